#include "mail/contents.h"

#include <glib.h>

#include "mail/reading/incoming.h"
#include "mail/sent_mark.h"
#include "mail/waiting.h"
#include "platform/armor.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/docket.h"
#include "seal/ledger/news_text.h"

static const char *docket_text(const Game *game, int seat, Error *error)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    StoredFacts stored;
    if (!game_stored_facts(game, seat, LATEST_TURN, &stored, error))
        return NULL;
    Docket docket = {seat, store_revision(game->store, (Slot){game->number, chain->opened, seat}),
                     stored.bytes};
    Value *object = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, object, "docket",
                    docket_sign(arena, chain, &game->referee->keys, &docket));
    return armor_write(arena, ARMORED_DOCKET, object);
}

bool outgoing_gather(const Game *game, const QueuedMail *queued, Outgoing *outgoing, Error *error)
{
    const Chain *chain = game->chain;
    Correspondent *to = NEW(game->arena, Correspondent);
    *outgoing = (Outgoing){.chain = chain,
                           .sent_mark = sent_mark_new(game->arena, &game->referee->keys),
                           .is_restoring = game->restoring};
    outgoing->is_call = text_equal(queued->kind, "turn") || text_equal(queued->kind, "reminder");
    if (!mailing_load(game->arena, queued->body, &outgoing->mailing))
        return refuse(error, ERROR_INTERNAL, "game %.8s has a damaged mail", chain->id.text);
    if (!store_correspondent(game->arena, game->store, queued->correspondent, to))
        return true;
    outgoing->to = to;
    int turn = outgoing->mailing.turn;
    if (!outgoing->mailing.has_report || to->standing != STANDING_CONFIRMED)
        return true;
    outgoing->is_ready = to->receipt || (game_ready_seats(game) & seat_bit(to->seat) &&
                                         !chain_bot_plays(chain, to->seat));
    outgoing->facts =
        game_facts(game, to->seat, turn ? turn : LATEST_TURN, &outgoing->rules, error);
    if (outgoing->facts && !turn && !chain->occupants[to->seat].by_mail &&
        chain_is_due(chain, to->seat))
        outgoing->docket = docket_text(game, to->seat, error);
    return !error->code;
}

static Passage prose(Arena *arena, const char *paragraph)
{
    Passage passage = {.is_prose = true};
    *APPEND(arena, passage.lines) = paragraph;
    return passage;
}

static void add_report(Arena *arena, const Outgoing *outgoing, int64_t now, MailBody *mail_body)
{
    const Chain *chain = outgoing->chain;
    const Correspondent *to = outgoing->to;
    int turn = outgoing->mailing.turn;
    Report *report = NEW(arena, Report);
    *report = outgoing->rules->report(arena, outgoing->facts);
    Place ahead;
    if (chain_may_draft(chain, outgoing->rules, outgoing->facts, to->seat, &ahead))
        report_offer_draft(arena, outgoing->rules, report, ahead);
    Texts news = report_take_news(arena, chain, report, to->seat, turn ? turn : NONE,
                                  *to->zone ? to->zone : NULL);
    if (!turn && chain->stage == STAGE_STEP) {
        // This says all that a call or a reminder was queued to say, and as things now stand.
        if (outgoing->is_call)
            mail_body->lead.count = 0;
        *APPEND(arena, mail_body->lead) =
            prose(arena, waiting_for_unlocking_text(arena, chain, to->seat));
        report->summary = NULL;
    }
    int64_t left = instant_time(chain->pace.deadline) - now;
    if (!turn && chain_deadline_runs(chain) && left > MINUTE)
        news.items[news.count - 1] =
            text_format(arena, "%s That is in %s.", news.items[news.count - 1],
                        duration_text(arena, (left + MINUTE / 2) / MINUTE * MINUTE));
    if (!turn && outgoing->is_ready)
        texts_add(arena, &news, "Your orders are in.");
    if (outgoing->is_ready || outgoing->is_restoring)
        report->wanted = NULL;
    *APPEND(arena, mail_body->lead) = (Passage){.lines = news, .is_prose = true};
    mail_body->report = report;
}

static Texts footer_lines(Arena *arena, const Outgoing *outgoing)
{
    const Correspondent *to = outgoing->to;
    Texts lines = {0};
    if (!to || to->standing != STANDING_CONFIRMED)
        return lines;
    if (outgoing->docket)
        texts_add(arena, &lines,
                  "To answer by sealed mail, save the attachment and reply with what this prints: "
                  "sealed order FILE --armor --docket " DOCKET_FILE);
    texts_add(arena, &lines,
              "Reply \"help\" for all that a reply can do, or \"stop\" to stop this game's mail. "
              "Keep this mail to yourself: it is your seat's.");
    return lines;
}

// It is worded as the mail is sent, since the host may take a seat after inviting the others.
static Passage hosting_passage(Arena *arena, const Chain *chain, int seat)
{
    const char *hosting = hosting_text(arena, chain, seat);
    bool host_is_rival = chain_host_seats(chain) & ~seat_bit(seat);
    return prose(
        arena,
        host_is_rival
            ? text_format(arena,
                          "%s A host can read orders that come by mail. If you mind that, ask "
                          "them for a link to play in your browser instead.",
                          hosting)
            : hosting);
}

static bool is_invitation_to_play(const Outgoing *outgoing)
{
    const Correspondent *to = outgoing->to;
    return to && text_equal(outgoing->mailing.token, to->thread) &&
           outgoing->chain->occupants[to->seat].kind == PLAYER_NONE;
}

MailBody outgoing_mail_body(Arena *arena, const Outgoing *outgoing, const char *url, int64_t now)
{
    const Chain *chain = outgoing->chain;
    const Correspondent *to = outgoing->to;
    MailBody mail_body = {OUR_FIRST_LINE, OUR_LAST_LINE, chain->terms.title,
                          .footer = footer_lines(arena, outgoing)};
    FOR_EACH (const Passage, passage, outgoing->mailing.words) {
        *APPEND(arena, mail_body.lead) = *passage;
        if (passage == outgoing->mailing.words.items && is_invitation_to_play(outgoing))
            *APPEND(arena, mail_body.lead) = hosting_passage(arena, chain, to->seat);
    }
    if (!to)
        return mail_body;
    mail_body.viewer = chain->seats.items[to->seat];
    if (url && to->standing == STANDING_CONFIRMED && !chain->occupants[to->seat].by_mail) {
        g_autofree char *seat = g_uri_escape_string(mail_body.viewer, NULL, false);
        mail_body.link = text_format(arena, "%s/#/play/%s/%s", url, chain->id.text, seat);
    }
    if (outgoing->facts)
        add_report(arena, outgoing, now, &mail_body);
    return mail_body;
}
