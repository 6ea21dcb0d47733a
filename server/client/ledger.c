#include "client/ledger.h"

#include <limits.h>
#include <string.h>

#include "client/ledger_file.h"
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
    vouched_follow(player->arena, &player->steps, chain, player->viewer,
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
    player->steps = (VouchedSteps){0};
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

const char *abandoned_path(Arena *arena, const char *home, GameId game)
{
    return text_format(arena, "%s/abandoned/%s.jsonl", home, game.text);
}

bool player_may_cross(Arena *arena, const Player *player, Texts ours, Texts theirs, Error *error)
{
    const char *path = abandoned_path(arena, player->home, player->membership.game);
    const char *left =
        file_exists(path) ? file_read_text(arena, path, LONGEST_LEDGER, "ledger", error) : "";
    return left && ledger_may_cross(arena, ours, theirs, left, error);
}

// For a player who came too late to hand their entries back. Those are kept aside.
static bool cross_to_restored(Arena *arena, Player *player, const char *served, int height,
                              Error *error)
{
    Texts ours = ledger_lines(arena, player_ledger(arena, player));
    Texts abandoned = {ours.items + height, ours.count - height};
    if (!player_may_cross(arena, player, ours, ledger_lines(arena, served), error))
        return error_in(error, "the server's ledger cannot be trusted");
    Player crossed = *player;
    crossed.chain = chain_new(player->arena);
    crossed.skipped = (Bytes){0};
    crossed.followed = (Text){player->arena};
    crossed.steps = (VouchedSteps){0};
    if (!take_lines(arena, &crossed, served, "the server's ledger", error) ||
        !folder_make(path_join(arena, player->home, "abandoned"), error) ||
        !file_append_line(abandoned_path(arena, player->home, player->membership.game),
                          text_join(arena, abandoned, "\n", "\n"), error))
        return false;
    // Callers keep pointers to the chain.
    *player->chain = *crossed.chain;
    player->skipped = crossed.skipped;
    player->followed = crossed.followed;
    player->steps = crossed.steps;
    player->kept_size = 0;
    player->bookmarked = 0;
    return true;
}

// The server does not have the last entry that this player saw.
static bool meet_gap(Arena *arena, Player *player, bool is_shorter, Error *error)
{
    Answer whole;
    if (!player_call(arena, player, (Call){"/ledger"}, &whole, error))
        return false;
    Texts served = ledger_lines(arena, whole.text);
    Texts ours = ledger_lines(arena, player_ledger(arena, player));
    int height = ledgers_part_at(ours, served);
    if (height == served.count && is_restoring(arena, player))
        return player_hand_back(arena, player, height, error);
    if (ledgers_part_at_restore(arena, ours, served))
        return is_restoring(arena, player)
                   ? refuse_while_restoring(error)
                   : cross_to_restored(arena, player, whole.text, height, error);
    player->rival_ledger = text_copy(player->arena, whole.text);
    return fail(error,
                "the server's ledger cannot be trusted: at line %d it %s the one seen before",
                player->chain->height, is_shorter ? "stops short of" : "is another history than");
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
            return meet_gap(arena, player, !*news, error);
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

bool player_follow_ledger(Arena *arena, Player *player, Error *error)
{
    const Chain *chain = player->chain;
    if (!player_read_ledger(arena, player, error))
        return false;
    Hash known = chain->head;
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
        if (step == vouched_last_step(player->steps, turn))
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
