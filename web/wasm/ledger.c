// Following a ledger, by the same judge as the referee and the audit.
#include "engine.h"

#include <limits.h>

#include "rules/heading.h"
#include "seal/audit/audit.h"
#include "seal/audit/history.h"
#include "seal/ledger/awaited.h"
#include "seal/ledger/claim.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"
#include "seal/ledger/table.h"

Ledger *request_ledger(const Field *request)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in WebAssembly is a small number.
    return (Ledger *)(uintptr_t)value_number(field_at(request, "ledger")->value);
}

Identity ledger_identity(const Ledger *ledger)
{
    return (Identity){&ledger->keys, ledger->viewer};
}

COMMAND(open_ledger)
{
    (void)arena;
    Arena *own = arena_new();
    Ledger *ledger = NEW(own, Ledger);
    const Field *seat = field_at(request, "seat");
    *ledger =
        (Ledger){chain_new(own), .keys = keys_from_seed(wire_secret(field_at(request, "seed"))),
                 field_present(seat) ? text_copy(own, field_text(seat)) : NULL, SPECTATOR};
    value_put_number(reply, "ledger", (double)(uintptr_t)ledger);
}

COMMAND(close_ledger)
{
    (void)arena, (void)reply;
    arena_free(request_ledger(request)->chain->arena);
}

static void put_seat(Arena *arena, Value *object, const Chain *chain, int seat)
{
    const Occupant *occupant = &chain->occupants[seat];
    value_put_text(object, "name", chain->seats.items[seat]);
    value_put_text(object, "player", PLAYER_NAMES[occupant->kind]);
    wire_put_seats(object, "allies", chain->seats, chain->teams[seat] & ~seat_bit(seat));
    value_put_text(object, "custody",
                   custody_choice_text(arena, custody_choice_in_ledger(chain, seat)));
    value_put_truth(object, "custodian_awaited", chain_awaited(chain, 0).keys & seat_bit(seat));
    value_put_truth(object, "is_host", chain_host_seats(chain) & seat_bit(seat));
    value_put_truth(object, "holds_table_key", table_members(chain) & seat_bit(seat));
    value_put_truth(object, "awaits_admission",
                    table_members(chain) & ~table_guardians(chain) & seat_bit(seat));
    value_put_truth(object, "due", chain_is_due(chain, seat));
    value_put_truth(object, "delegated", chain_is_delegated(chain, seat));
    value_put_truth(object, "stand_in", occupant->standing_in);
    value_put_truth(object, "resigned", occupant->resigned);
    value_put_truth(object, "offers_draw", occupant->offers_draw);
    wire_put_instant(object, "away_until", occupant->away_until);
    value_put_number(object, "changes", occupant->changes);
    value_put_number(object, "counter", occupant->counter);
}

static void put_standing(Arena *arena, Value *reply, const Ledger *ledger, const Ruleset *rules)
{
    const Chain *chain = ledger->chain;
    const StepSeen *last = &ledger->steps.items[ledger->steps.count - 1];
    value_put_text(reply, "game", chain->id.text);
    value_put_text(reply, "title", chain->terms.title);
    value_put_text(reply, "rules", chain->terms.rules);
    value_put_number(reply, "revision", chain->terms.revision);
    value_put_number(reply, "epoch", chain->epoch);
    value_put_number(reply, "step", ledger->steps.count - 1);
    value_put_number(reply, "turns_played", last->turn);
    value_put_number(reply, "turn", chain->wait.place.turn);
    value_put_text(reply, "time", place_time(arena, rules, chain->wait.place));
    value_put_text(reply, "when", place_words(arena, rules, chain->wait.place));
    value_put_text(reply, "turn_word", turn_word(rules));
    value_put_truth(reply, "is_fogged", rules->is_fogged);
    value_put_truth(reply, "has_sandbox", rules->guess_state != NULL);
    value_put_text(reply, "window", chain->stage == STAGE_OPEN ? chain->wait.window : NULL);
    wire_put(arena, reply, "opened", BYTES_OF(chain->opened));
    value_put_text(reply, "result", chain_is_over(chain) ? chain->wait.result : NULL);
    value_put_truth(reply, "is_whole", chain->stage == STAGE_DISCLOSED);
    value_put_truth(reply, "has_deadlines",
                    *chain->terms.schedule || *chain->terms.short_schedule ||
                        *chain->terms.key_schedule);
    value_put_truth(reply, "has_spectators", chain->terms.spectators != SPECTATORS_NONE);
    value_put_number(reply, "format", chain->terms.format);
    value_put_text(reply, "hosting", hosting_text(arena, chain, ledger->viewer));
    wire_put_seats(reply, "newcomers_to_admit", chain->seats,
                   table_newcomers_for(chain, ledger->viewer));
    value_put_truth(reply, "is_own_seat",
                    ledger->viewer == SPECTATOR ||
                        signing_key_equal(chain->occupants[ledger->viewer].keys.signing,
                                          ledger->keys.public.signing));
    wire_put_pace(arena, reply, chain);
    Value *news = value_put(reply, "news", VALUE_LIST);
    FOR_EACH (const News, each, chain->news)
        if (each->kind != NEWS_START)
            value_put_text(news, NULL, news_text(arena, chain, each, NULL));
    Value *seats = value_put(reply, "seats", VALUE_LIST);
    for (int seat = 0; seat < chain->seats.count; seat++)
        put_seat(arena, value_put(seats, NULL, VALUE_OBJECT), chain, seat);
}

// After a fault the ledger is good for nothing.
COMMAND(follow)
{
    Ledger *ledger = request_ledger(request);
    Chain *chain = ledger->chain;
    Texts lines = field_texts(field_at(request, "lines"));
    FOR_EACH (const char *, line, lines) {
        int number = chain->height + 1;
        if (!chain_add_line(arena, chain, *line, request->error)) {
            error_in(request->error, "line %d", number);
            return;
        }
        ledger->viewer = ledger->seat ? texts_find(chain->seats, ledger->seat) : SPECTATOR;
        steps_seen_follow(chain->arena, &ledger->steps, chain, ledger->viewer,
                          ledger->keys.public.signing);
    }
    if (ledger->steps.count == 0 || (ledger->seat && ledger->viewer == NONE)) {
        field_fail(request, "it has no such seat, or stops before the game begins");
        return;
    }
    const Ruleset *rules = chain_rules(chain, request->error);
    if (rules)
        put_standing(arena, reply, ledger, rules);
}

// Whether facts are what the ledger vouches for, and the latest of their turn.
COMMAND(vouch)
{
    (void)arena;
    const Ledger *ledger = request_ledger(request);
    int step = steps_seen_last(ledger->steps,
                               field_number_or(field_at(request, "turn"), 0, INT_MAX, NONE));
    Hash hash =
        facts_hash(wire_secret(field_at(request, "salt")), wire_bytes(field_at(request, "facts")));
    value_put_truth(reply, "is_sound", hash_equal(hash, ledger->steps.items[step].facts));
}

COMMAND(judge_history)
{
    static const char *const VERDICTS[] = {[HISTORY_AGREES] = "agrees",
                                           [HISTORY_BEHIND] = "behind",
                                           [HISTORY_RESTORED] = "restored",
                                           [HISTORY_FORKED] = "forked",
                                           [HISTORY_REFUSED] = "refused"};
    HistoryJudgement judgement = history_judge(arena, field_texts(field_at(request, "ours")),
                                               field_texts(field_at(request, "theirs")),
                                               field_text(field_at(request, "abandoned")));
    value_put_text(reply, "verdict", VERDICTS[judgement.verdict]);
    value_put_number(reply, "shared", judgement.shared);
    value_put_truth(reply, "forks_at_restore", judgement.forks_at_restore);
    value_put_text(reply, "reason", judgement.reason);
}

COMMAND(audit)
{
    Audit audit;
    if (!audit_ledger(arena, field_texts(field_at(request, "lines")),
                      field_texts(field_at(request, "receipts")), &audit, request->error))
        return;
    const Ledger *ledger = request_ledger(request);
    value_put_text(reply, "verdict", audit_verdict(arena, &audit, ledger->viewer));
    value_put_number(reply, "steps", audit.steps);
    value_put_number(reply, "dice", audit.chain->outcome.dice);
    value_put_number(reply, "open_dice", audit.open_dice.count);
    value_put_number(reply, "cut_off", audit.cut_off);
    value_put_number(reply, "void_parts", audit.void_parts);
    wire_put_seats(reply, "exposed", audit.chain->seats, audit.exposed);
    wire_put_seats(reply, "unvouched", audit.chain->seats,
                   audit.chain->table.unvouched & ~seat_bit(ledger->viewer));
    value_put_number(reply, "lost", audit.lost.count);
}
