// Orders that come by mail ahead of their window. The referee keeps them until it opens.
#include "referee/steps.h"

#include "platform/unicode.h"
#include "rules/heading.h"
#include "rules/order_text.h"
#include "seal/basics/schedule.h"
#include "store/mail.h"

bool game_may_draft(const Game *game, int seat, Place *place)
{
    Error error = {0};
    const Ruleset *rules = chain_rules(game->chain, &error);
    // Most games, and most windows, are spared the reading of facts.
    if (!rules || !rules->drafts_for || chain_is_due(game->chain, seat))
        return false;
    const Facts *facts = game_facts(game, seat, LATEST_TURN, &rules, &error);
    return facts && chain_may_draft(game->chain, rules, facts, seat, place);
}

MailedDraft game_mailed_draft(const Game *game, const Correspondent *correspondent, Place place)
{
    MailedDraft draft;
    return store_draft(game->arena, game->store, correspondent->number, &draft) &&
                   place_compare(draft.place, place) == 0
               ? draft
               : (MailedDraft){place, .text = ""};
}

// Takes the place of the hash of an `opened` entry that has yet to be written.
static Hash window_to_come(const Chain *chain, Place place)
{
    return HASH("window-to-come", BYTES_OF_NUMBER(chain->epoch), BYTES_OF_NUMBER(place.turn),
                BYTES_OF_NUMBER(place.rank));
}

Hash game_token_window(const Game *game, int seat)
{
    Place place;
    return game_may_draft(game, seat, &place) ? window_to_come(game->chain, place)
                                              : game->chain->opened;
}

bool game_token_is_current(const Game *game, int seat, Hash window)
{
    const Chain *chain = game->chain;
    return hash_equal(window, chain->opened) ||
           hash_equal(window, window_to_come(chain, chain->wait.place)) ||
           hash_equal(window, game_token_window(game, seat));
}

static Mailing draft_receipt(const Game *game, const MailedDraft *draft, const Checked *checked,
                             bool ready)
{
    Arena *arena = game->arena;
    Mailing mailing = {ready ? "your orders are in" : "your move", .has_report = true};
    int64_t grace = game_mail_grace(game);
    if (ready && grace)
        mailing_say(arena, &mailing,
                    "The orders that you wrote ahead are in, and you will be ready %s after this "
                    "mail was sent. To change them, reply before then.",
                    duration_text(arena, grace));
    else if (ready)
        mailing_say(arena, &mailing, "The orders that you wrote ahead are in, and you are ready.");
    else
        mailing_say(arena, &mailing,
                    "The orders that you wrote ahead are stored as a draft, and you are not ready. "
                    "Reply with any changes, or with \"ready\".");
    if (checked->faults.count > 0)
        *APPEND(arena, mailing.words) =
            (Passage){"Lines that have gone bad, and are left out",
                      remarks_quoting(arena, checked->faults, draft->text)};
    *APPEND(arena, mailing.words) =
        restated_passage(arena, "Your orders as they stand", checked->restated);
    return mailing;
}

// Submits orders that were written ahead. If that fails, the player is called to play as usual.
static void submit_draft(Game *game, Correspondent *from, const MailedDraft *draft)
{
    Error error = {0};
    const Ruleset *rules;
    const Facts *facts = game_facts(game, from->seat, LATEST_TURN, &rules, &error);
    if (!facts)
        return;
    Checked checked = rules->check(game->arena, facts, (Typed){draft->text, unicode_fold});
    if (!game_seal_mailed(game, from->seat, (MailedOrders){.parts = checked.parts}, &error))
        return;
    bool ready = draft->ready && checked.faults.count == 0;
    // This mail takes the place of the call to play, and is the receipt that starts the grace.
    store_withdraw_mail(game->store, from->number, "turn");
    NoticeContext context = game_notice_context(game);
    int64_t receipt =
        mailing_queue(&context, from, "answer", draft_receipt(game, draft, &checked, ready),
                      (MailToken){.opened = game->chain->opened}, context.now);
    from->receipt = ready ? receipt : 0;
    store_put_correspondent(game->store, from);
    game_notify_change(game);
}

// A battle among bots alone is over before anyone could write ahead, so none is offered then.
static bool waits_for_a_player(const Chain *chain)
{
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain_is_due(chain, seat) && !chain_bot_plays(chain, seat))
            return true;
    return false;
}

static void update_draft(Game *game, Correspondent *each)
{
    const Chain *chain = game->chain;
    MailedDraft draft;
    if (store_draft(game->arena, game->store, each->number, &draft)) {
        int past = place_compare(chain->wait.place, draft.place);
        if (past < 0)
            return;
        store_drop_draft(game->store, each->number);
        if (past == 0 && *draft.text && chain_is_due(chain, each->seat) &&
            !chain_bot_plays(chain, each->seat))
            submit_draft(game, each, &draft);
    }
    Place place;
    if (!waits_for_a_player(chain) || !game_may_draft(game, each->seat, &place))
        return;
    store_put_draft(game->arena, game->store, each->number, &(MailedDraft){place, .text = ""});
    NoticeContext context = game_notice_context(game);
    notify_offer_draft(&context, each);
}

void game_update_mailed_drafts(Game *game)
{
    const Ruleset *rules = chain_rules(game->chain, &(Error){0});
    if (!rules || !rules->drafts_for || game->change != CHANGE_LEDGER)
        return;
    Correspondents all = store_correspondents(game->arena, game->store, game->number);
    FOR_EACH (Correspondent, each, all)
        if (each->standing == STANDING_CONFIRMED)
            update_draft(game, each);
}
