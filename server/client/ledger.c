#include "client/ledger.h"

#include <limits.h>
#include <string.h>

#include "client/device_files.h"
#include "client/ledger_file.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "rules/play.h"

enum { LONGEST_LEDGER = INT_MAX, HANDFUL = 256 * 1024 };

static bool find_own_seat(Player *player, Error *error)
{
    const char *seat = player->membership.seat;
    if (!text_equal(player->chain->id.text, player->membership.game.text))
        return fail(error, "it is the ledger of another game");
    player->viewer = seat ? texts_find(player->chain->seats, seat) : SPECTATOR;
    return !seat || player->viewer != NONE || fail(error, "it has no seat %s", seat);
}

static bool take_line(Arena *arena, Player *player, const char *line, Error *error)
{
    Chain *chain = player->chain;
    if (!chain_add_line(arena, chain, line, error) ||
        (chain->height == 1 && !find_own_seat(player, error)))
        return false;
    steps_seen_follow(player->arena, &player->steps, chain, player->viewer,
                      player->keys.public.signing);
    text_add(&player->followed, "%s\n", line);
    return true;
}

static bool take_each_line(Arena *arena, Player *player, const char *text, const char *source,
                           Error *error)
{
    Texts lines = ledger_lines(arena, text);
    FOR_EACH (const char *, line, lines) {
        int height = player->chain->height;
        if (!take_line(arena, player, *line, error))
            return error_in(error, "%s cannot be trusted, at line %d", source, height + 1);
    }
    return true;
}

static bool take_lines(Arena *arena, Player *player, const char *text, const char *source,
                       Error *error)
{
    size_t known = player->skipped.size + player->followed.size;
    bool taken = take_each_line(arena, player, text, source, error);
    if (taken || player->skipped.size == 0)
        return taken;
    // A bookmark has forgotten the windows that an entry may go back to, so start again.
    const char *whole =
        text_format(arena, "%.*s%s", (int)known, player_ledger(arena, player), text);
    *error = (Error){0};
    *player->chain = *chain_new(player->arena);
    player->skipped = (Bytes){0};
    player->followed = (Text){player->arena};
    player->steps = (StepsSeen){0};
    return take_each_line(arena, player, whole, source, error);
}

bool player_hand_back(Arena *arena, Player *player, int from_height, Error *error)
{
    Texts lines = ledger_lines(arena, player_ledger(arena, player));
    for (int next = from_height; next < lines.count;) {
        Value *body = value_new(arena, VALUE_OBJECT);
        Value *list = value_put(body, "lines", VALUE_LIST);
        for (size_t size = 0; size < HANDFUL && next < lines.count; next++) {
            value_put_text(list, NULL, lines.items[next]);
            size += strlen(lines.items[next]);
        }
        if (!player_json(arena, player, (Call){"/ledger", .body = body}, error))
            return error_in(error, "handing lost entries back to the server");
    }
    return true;
}

static bool is_restoring(Arena *arena, Player *player)
{
    Error unanswered = {0};
    const Field *status = player_json(arena, player, (Call){""}, &unanswered);
    return status && value_truth(value_field(status->value, "restoring"));
}

// Takes the server's history in place of the player's own, from `height` on. This is for a player
// who came too late to hand their entries back to a restored server. Those entries are kept aside.
static bool switch_to_restored(Arena *arena, Player *player, const char *served, int height,
                               Error *error)
{
    Texts ours = ledger_lines(arena, player_ledger(arena, player));
    Texts abandoned = {ours.items + height, ours.count - height};
    Player switched = *player;
    switched.chain = chain_new(player->arena);
    switched.skipped = (Bytes){0};
    switched.followed = (Text){player->arena};
    switched.steps = (StepsSeen){0};
    if (!take_lines(arena, &switched, served, "the server's ledger", error) ||
        !folder_make(path_join(arena, player->home, "abandoned"), error) ||
        !file_append_line(abandoned_path(arena, player->home, player->membership.game),
                          text_join(arena, abandoned, "\n", "\n"), error))
        return false;
    // Callers keep pointers to the chain.
    *player->chain = *switched.chain;
    player->skipped = switched.skipped;
    player->followed = switched.followed;
    player->steps = switched.steps;
    player->kept_size = 0;
    player->bookmarked = 0;
    return true;
}

// Called when the server does not have the last entry that this player saw.
static bool reconcile(Arena *arena, Player *player, Error *error)
{
    Answer whole;
    HistoryJudgement judgement;
    if (!player_call(arena, player, (Call){"/ledger"}, &whole, error) ||
        !device_judge_history(arena, player, ledger_lines(arena, player_ledger(arena, player)),
                              ledger_lines(arena, whole.text), &judgement, error))
        return false;
    if (judgement.verdict == HISTORY_BEHIND && is_restoring(arena, player))
        return player_hand_back(arena, player, judgement.shared, error);
    if (judgement.forks_at_restore && is_restoring(arena, player))
        return refuse_while_restoring(error);
    if (judgement.reason)
        return fail(error, "the server's ledger cannot be trusted: %s", judgement.reason);
    // They agree after all if another player has just handed the lost entries back.
    return judgement.verdict == HISTORY_AGREES ||
           switch_to_restored(arena, player, whole.text, judgement.shared, error);
}

// The last entry already seen is asked for again, to show that the server still has it.
static bool fetch_lines(Arena *arena, Player *player, Error *error)
{
    int height = player->chain->height;
    Answer answer;
    if (!player_call(arena, player,
                     (Call){text_format(arena, "/ledger?from=%d", larger(0, height - 1))}, &answer,
                     error))
        return false;
    const char *news = answer.text;
    if (height > 0) {
        size_t size = strcspn(news, "\n");
        Entry entry;
        if (!entry_of_line(arena, text_format(arena, "%.*s", (int)size, news), &entry,
                           &(Error){0}) ||
            !hash_equal(entry.hash, player->chain->head))
            return reconcile(arena, player, error);
        news += size;
    }
    return take_lines(arena, player, news, "the server's ledger", error);
}

bool player_read_ledger(Arena *arena, Player *player, Error *error)
{
    if (player->chain->height > 0)
        return true;
    const char *unchecked = ledger_file_read(arena, player, error);
    return unchecked && (player->skipped.size == 0 || find_own_seat(player, error)) &&
           take_lines(arena, player, unchecked, player_file(arena, player, "ledger.jsonl"), error);
}

static void note_look(Arena *arena, const Player *player, int64_t asked_at)
{
    WindowWatch watch = device_watch(arena, player);
    if (!chain_is_over(player->chain) && window_watch_note(&watch, player->chain, asked_at))
        device_keep_watch(arena, player, watch);
}

bool player_follow_ledger(Arena *arena, Player *player, Error *error)
{
    const Chain *chain = player->chain;
    if (!player_read_ledger(arena, player, error))
        return false;
    Hash known = chain->head;
    int64_t asked_at = SYSTEM_CLOCK.now(&SYSTEM_CLOCK);
    // A finished ledger is whole, so it can still be exported when its server is gone.
    if ((chain->stage != STAGE_DISCLOSED && !fetch_lines(arena, player, error)) ||
        (!hash_equal(chain->head, known) && !ledger_file_keep(player, error)))
        return false;
    if (chain->height == 0)
        return fail(error, "the server's ledger is empty");
    if (player->viewer != SPECTATOR &&
        !signing_key_equal(chain->occupants[player->viewer].keys.signing,
                           player->keys.public.signing))
        return fail(error, "the ledger gives the seat %s to another key than the one in %s",
                    player->membership.seat, player->home);
    if (player->viewer != SPECTATOR || player->membership.is_keyholder)
        note_look(arena, player, asked_at);
    // A keyholder needs no rules, and so serves games that are newer than its program.
    if (player->membership.is_keyholder)
        return true;
    player->rules = chain_rules(chain, error);
    return player->rules;
}

bool player_check_end_is_known(const Player *player, const Value *status, Error *error)
{
    return player->chain->stage != STAGE_DISCLOSED ||
           value_kind(value_field(status, "result")) != VALUE_NULL ||
           value_truth(value_field(status, "restoring")) ||
           fail(error,
                "your signed ledger shows that this game is over. %s The server has gone back to "
                "before that, perhaps to a "
                "backup; \"sealed export\" gives the proof, and the host can record the result "
                "with \"sealed gm\"",
                player->chain->wait.result);
}

const Facts *player_facts(Arena *arena, Player *player, int turn, Error *error)
{
    // The game may move on between the two calls. Then ask again, for facts that match the ledger.
    // Bots can keep it moving for a while, so only tries that bring no new step are counted.
    for (int tries = 0, known = 0; tries < 20; tries += player->steps.count == known) {
        known = player->steps.count;
        const char *path = turn == NONE ? "/facts" : text_format(arena, "/facts?turn=%d", turn);
        const Field *reply = player_json(arena, player, (Call){path}, error);
        if (!reply || !player_follow_ledger(arena, player, error))
            return NULL;
        int step = field_number(field_at(reply, "step"), 0, player->steps.count - 1);
        Secret salt = wire_secret(field_at(reply, "salt"));
        Bytes bytes = wire_bytes(field_at(reply, "facts"));
        bool is_vouched = field_ok(reply) && player->steps.items &&
                          hash_equal(facts_hash(salt, bytes), player->steps.items[step].facts);
        const Facts *facts = is_vouched ? facts_load(arena, player->rules, bytes) : NULL;
        if (!facts)
            break;
        if (step == steps_seen_last(player->steps, turn))
            return facts;
        if (is_restoring(arena, player)) {
            refuse_while_restoring(error);
            return NULL;
        }
    }
    Error unanswered = {0};
    const Field *status = player_json(arena, player, (Call){""}, &unanswered);
    if (!status || player_check_end_is_known(player, status->value, error))
        fail(error, "the server sent other facts than its own ledger vouches for");
    return NULL;
}
