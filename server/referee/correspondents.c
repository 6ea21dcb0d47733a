// A game's mail addresses: inviting, confirming, muting and dismissing them.
#include "referee/steps.h"

#include <inttypes.h>

#include "platform/address.h"
#include "platform/log.h"
#include "rules/scenario.h"
#include "store/mail.h"

enum { MOST_INVITATIONS_A_DAY = 5 }; // For each seat.

bool game_find_correspondent(const Game *game, int seat, Correspondent *correspondent)
{
    Correspondents all = store_correspondents(game->arena, game->store, game->number);
    FOR_EACH (const Correspondent, each, all) {
        *correspondent = *each;
        if (each->seat == seat)
            return true;
    }
    return false;
}

static Mailing invitation(const Game *game, int seat)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    const char *name = chain->seats.items[seat];
    bool is_to_play = chain->occupants[seat].kind == PLAYER_NONE;
    Mailing mailing = {
        .subject =
            text_format(arena, "%s (%.8s): %s %s", chain->terms.title, chain->id.text,
                        is_to_play ? "an invitation to play" : "confirm this address for", name)};
    if (is_to_play) {
        mailing_say(arena, &mailing,
                    "You are invited to play %s in %s, a space battle that is played by mail.",
                    name, chain->terms.title);
        mailing_say(
            arena, &mailing,
            "To take the seat, reply with \"yes\". You will get a report, with a map and orders "
            "ready to edit, each time that it is your move. There is nothing to install.");
    } else {
        mailing_say(arena, &mailing,
                    "The player of %s in %s has asked for the game's reports and notices to come "
                    "to this address.",
                    name, chain->terms.title);
        mailing_say(arena, &mailing, "If that is you, reply with \"yes\".");
    }
    mailing_say(arena, &mailing, "If you do not answer, nothing more will be sent.");
    return mailing;
}

bool game_invite_by_mail(Game *game, int seat, const char *typed_address, Correspondent *invited,
                         Error *error)
{
    Mailing mailing = invitation(game, seat);
    mailing.token = mail_token_new(game->arena);
    *invited = (Correspondent){.game = game->chain->id,
                               seat,
                               address_read(game->arena, typed_address, error),
                               mailing.token,
                               .zone = "",
                               .trouble = ""};
    if (!invited->address)
        return false;
    store_add_correspondent(game->arena, game->store, game->number, invited);
    NoticeContext context = game_notice_context(game);
    mailing_queue(&context, invited, "invitation", mailing, (MailToken){.purpose = TOKEN_TO_ACCEPT},
                  context.now);
    return true;
}

bool game_accept_invitation(Game *game, Correspondent *correspondent, Error *error)
{
    if (chain_is_over(game->chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    if (game->chain->occupants[correspondent->seat].kind == PLAYER_NONE) {
        LedgerWriter ledger_writer = game_ledger_writer(game, error);
        write_seated_by_mail(&ledger_writer, correspondent->seat);
        if (!game_store_if_allowed(game, &ledger_writer) || !game_play_on(game, error))
            return false;
        // Notify the others before the newcomer is confirmed, whose first report will say it all.
        game_notify_change(game);
    }
    correspondent->standing = STANDING_CONFIRMED;
    store_put_correspondent(game->store, correspondent);
    NoticeContext context = game_notice_context(game);
    notify_reset_reminder(&context, correspondent);
    return true;
}

void game_mute(Game *game, Correspondent *correspondent, int muted)
{
    correspondent->muted = muted;
    store_put_correspondent(game->store, correspondent);
    NoticeContext context = game_notice_context(game);
    notify_reset_reminder(&context, correspondent);
}

static int read_muted(const Field *list)
{
    int muted = 0;
    for (int i = 0; i < field_count_or_none(list, texts_of(MUTE_NAMES).count); i++)
        muted |= 1 << field_choice(field_item(list, i), texts_of(MUTE_NAMES));
    return muted;
}

bool game_set_mail(Game *game, int seat, const Field *settings)
{
    Error *error = settings->error;
    const Field *zone = field_at(settings, "zone");
    const Field *muted = field_at(settings, "muted");
    if (field_allow(settings, "address muted zone") &&
        !field_present(field_at(settings, "address"))) {
        store_drop_correspondent(game->store, game->number, seat);
        return true;
    }
    if (field_present(zone) && !zone_exists(field_title(zone)))
        field_fail(zone, "is not UTC or a name such as America/New_York");
    const char *typed = field_text(field_at(settings, "address"));
    const char *address = field_ok(settings) ? address_read(game->arena, typed, error) : NULL;
    if (!address)
        return false;
    Correspondent own;
    bool is_known = game_find_correspondent(game, seat, &own) && text_equal(own.address, address);
    // Giving the address alone once more asks for another invitation.
    if (!is_known || (own.standing == STANDING_INVITED && !field_present(muted))) {
        const char *quota =
            text_format(game->arena, "invitations %" PRId64 " %d", game->number, seat);
        if (store_spend_quota(game->store, quota, 1, game_now(game), DAY) > MOST_INVITATIONS_A_DAY)
            return refuse(error, ERROR_TOO_FAST, "a seat names at most %d addresses in a day",
                          MOST_INVITATIONS_A_DAY);
        if (!game_invite_by_mail(game, seat, address, &own, error))
            return false;
    }
    own.failures = 0;
    own.trouble = "";
    if (field_present(zone))
        own.zone = field_text(zone);
    game_mute(game, &own, field_present(muted) ? read_muted(muted) : own.muted);
    return field_ok(settings);
}

bool games_unsubscribe(Game *game, const char *token_for_stopping, Error *error)
{
    MailToken token;
    Correspondent correspondent;
    if (!store_find_token(game->arena, game->store, mail_token_hash(token_for_stopping), &token) ||
        !store_correspondent(game->arena, game->store, token.correspondent, &correspondent))
        return refuse(error, ERROR_NOT_FOUND, "no mail is sent for this link");
    if (!game_load(game, correspondent.game, error))
        return false;
    game_mute(game, &correspondent, MUTE_ALL);
    return true;
}

void game_note_mail_trouble(Game *game, Correspondent *correspondent, const char *trouble)
{
    if (!*correspondent->trouble && correspondent->standing != STANDING_FORMER) {
        const char *seat = game->chain->seats.items[correspondent->seat];
        log_line(LOG_FAULTS,
                 "game %.8s: there is trouble with the mail for %s; see \"sealed mail\"",
                 game->chain->id.text, seat);
        NoticeContext context = game_notice_context(game);
        notify_mail_trouble(&context, correspondent->seat,
                            text_format(game->arena, "The address of %s is %s, and %s.", seat,
                                        correspondent->address, trouble));
    }
    correspondent->trouble = trouble;
    store_put_correspondent(game->store, correspondent);
}

void game_dismiss_correspondent(Game *game, int seat)
{
    Correspondent former;
    if (!game_find_correspondent(game, seat, &former))
        return;
    if (former.standing == STANDING_INVITED) {
        store_drop_correspondent(game->store, game->number, seat);
        return;
    }
    former.standing = STANDING_FORMER;
    store_put_correspondent(game->store, &former);
    store_withdraw_mail(game->store, former.number, NULL);
    Mailing mailing = {"your seat has been given away"};
    mailing_say(game->arena, &mailing,
                "The game master has given the seat %s to a new player. No more of this game's "
                "mail will come here.",
                game->chain->seats.items[seat]);
    NoticeContext context = game_notice_context(game);
    if (former.muted != MUTE_ALL)
        mailing_queue(&context, &former, "farewell", mailing, (MailToken){0}, context.now);
}

void game_carry_correspondents(const Game *game, Game *rematch)
{
    Correspondents all = store_correspondents(game->arena, game->store, game->number);
    FOR_EACH (const Correspondent, earlier, all) {
        Correspondent again;
        if (!game->chain->occupants[earlier->seat].by_mail || earlier->muted == MUTE_ALL ||
            !game_invite_by_mail(rematch, earlier->seat, earlier->address, &again, &(Error){0}))
            continue;
        store_drop_invitation(game->store, rematch->number, earlier->seat);
        again.zone = earlier->zone;
        game_mute(rematch, &again, earlier->muted);
    }
}
