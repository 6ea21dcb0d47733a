#include "client/custodian.h"

#include <string.h>

#include <glib.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "seal/basics/schedule.h"
#include "seal/custody/release.h"
#include "seal/ledger/receipt.h"

static const char *record_path(Arena *arena, const Player *player, const char *name)
{
    return text_format(arena, "%s/custody/%s/%s", player->home, player->membership.game.text, name);
}

static int own_number(const Player *player)
{
    return chain_find_custodian(player->chain, player->keys.public.signing);
}

// Empty if there is none yet.
static const char *read_record(Arena *arena, const Player *player, const char *name, Error *error)
{
    const char *path = record_path(arena, player, name);
    return file_exists(path) ? file_read_text(arena, path, INT32_MAX, name, error) : "";
}

bool custodian_note_sealed(Arena *arena, const Player *player, const Header *header, Error *error)
{
    if (!signing_key_equal(header->custodian, player->keys.public.signing))
        return true;
    Texts commitments = {0};
    FOR_EACH (const SealedPart, part, header->parts)
        *APPEND(arena, commitments) = base64_text(arena, BYTES_OF(part->commitment));
    return folder_make(record_path(arena, player, ""), error) &&
           file_append_line(record_path(arena, player, "sealed"),
                            text_join(arena, commitments, " ", " "), error);
}

bool custodian_remember(Arena *arena, const Player *player, Error *error)
{
    return own_number(player) == NONE || folder_make(record_path(arena, player, ""), error);
}

bool custodian_has_served(Arena *arena, const char *home, GameId game)
{
    return file_exists(record_path(arena, &(Player){.home = home, .membership.game = game}, ""));
}

static bool refuse_fork(Arena *arena, const Player *player, Error *error)
{
    return refuse(error, ERROR_FORBIDDEN,
                  "the referee has signed two histories of this game, so nothing more will be "
                  "released. The proof is in %s",
                  record_path(arena, player, "fork.jsonl"));
}

// Two entries at one height, each signed by the referee, prove that it cheated. Returns true, with
// the error left alone, if the two ledgers hold no such pair.
static bool check_no_fork(Arena *arena, const Player *player, const char *ours, const char *theirs,
                          Error *error)
{
    Texts a = ledger_lines(arena, ours);
    Texts b = ledger_lines(arena, theirs);
    int height = ledgers_part_at(a, b);
    if (height == smaller(a.count, b.count) || ledgers_part_at_restore(arena, a, b))
        return true;
    Chain *other = chain_new(arena);
    for (int i = 0; i <= height; i++)
        if (!chain_add_line(arena, other, b.items[i], &(Error){0}) ||
            !text_equal(other->id.text, player->membership.game.text))
            return true;
    const char *proof = text_format(arena, "%s\n%s", a.items[height], b.items[height]);
    Error unkept = {0};
    if (!folder_make(record_path(arena, player, ""), &unkept) ||
        !file_write_line(arena, record_path(arena, player, "fork.jsonl"), proof, &unkept))
        return fail(error,
                    "the referee has signed two histories of this game, and the proof could not be "
                    "kept: %s",
                    unkept.message);
    return refuse_fork(arena, player, error);
}

static bool follow(Arena *arena, Player *player, Error *error)
{
    if (file_exists(record_path(arena, player, "fork.jsonl")))
        return refuse_fork(arena, player, error);
    if (player_follow_ledger(arena, player, error))
        return true;
    if (player->rival_ledger)
        check_no_fork(arena, player, player_ledger(arena, player), player->rival_ledger, error);
    return false;
}

static bool follows_on(Arena *arena, const Player *player, const char *pinned)
{
    Texts earlier = ledger_lines(arena, pinned);
    Texts now = ledger_lines(arena, player_ledger(arena, player));
    return ledgers_part_at(earlier, now) == earlier.count ||
           (ledgers_part_at_restore(arena, earlier, now) &&
            player_may_cross(arena, player, earlier, now, &(Error){0}));
}

// Stores the history that it is about to release for, durably, unless it has released for another.
static bool pin_history(const Player *player, bool *is_current, Error *error)
{
    Arena *arena = arena_new();
    const char *folder = record_path(arena, player, "");
    const char *ledger = player_ledger(arena, player);
    const char *pinned = folder_make(folder, error) && folder_lock(arena, folder, error)
                             ? read_record(arena, player, "ledger.jsonl", error)
                             : NULL;
    bool pins = pinned && check_no_fork(arena, player, pinned, ledger, error);
    *is_current = pins && follows_on(arena, player, pinned);
    if (*is_current)
        pins = file_write(record_path(arena, player, "ledger.jsonl"), bytes_of_text(ledger), error);
    arena_free(arena);
    return pins;
}

int custodian_last_receipt(Arena *arena, const Player *player, Hash opened, int seat)
{
    const char *window = base64_text(arena, BYTES_OF(opened));
    Texts receipts = home_receipts(arena, player->home, player->chain->id);
    int last = 0;
    FOR_EACH (const char *, line, receipts) {
        Receipt receipt;
        Error unread = {0};
        const Value *value =
            strstr(*line, window) ? value_parse(arena, bytes_of_text(*line), &unread) : NULL;
        if (value && receipt_read(field_root(arena, value, &unread), player->chain, &receipt) &&
            hash_equal(receipt.opened, opened) && receipt.seat == seat)
            last = larger(last, receipt.revision);
    }
    return last;
}

static bool check_own_part(Arena *arena, const Player *player, const SealedPart *part,
                           bool approved, Error *error)
{
    const Chain *chain = player->chain;
    const char *seat = chain->seats.items[part->seat];
    int last = custodian_last_receipt(arena, player, part->opened, part->seat);
    if (last > part->revision)
        return refuse(error, ERROR_FORBIDDEN,
                      "the referee closed the window on revision %d of %s's orders, though it gave "
                      "a receipt for revision %d, so they are not released",
                      part->revision, seat, last);
    const char *sealed = read_record(arena, player, "sealed", error);
    return sealed &&
           (approved || strstr(sealed, base64_text(arena, BYTES_OF(part->commitment))) ||
            refuse(error, ERROR_FORBIDDEN,
                   "revision %d of %s's orders was sealed on another device. Answer from there, or "
                   "if those were your last orders, run: sealed keyholder --once --approve",
                   part->revision, seat));
}

// Two clocks never quite agree.
static bool has_come(int64_t time)
{
    return time <= SYSTEM_CLOCK.now(&SYSTEM_CLOCK) + MINUTE;
}

static bool check_has_come(Arena *arena, Instant deadline, const char *deed, Error *error)
{
    return has_come(instant_time(deadline)) ||
           refuse(error, ERROR_UNAVAILABLE,
                  "the referee %s for a deadline, %s, that has not come by this device's clock, so "
                  "nothing is released until it has",
                  deed, instant_local_text(arena, deadline));
}

// The window opened after this custodian's last release, whatever time the referee has put on it.
static bool check_schedule(Arena *arena, const Player *player, Error *error)
{
    const Chain *chain = player->chain;
    const char *released =
        file_read_line(arena, record_path(arena, player, "released-at"), &(Error){0});
    if (!released || chain->wait.kind != WAIT_FOR_ORDERS)
        return true;
    const char *const texts[] = {chain->schedule, chain->short_schedule};
    int64_t opened = g_ascii_strtoll(released, NULL, 10) - (int64_t)5 * MINUTE;
    int64_t earliest = INT64_MAX;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Schedule schedule;
        if (*texts[i])
            earliest = schedule_read(arena, texts[i], &schedule, &(Error){0})
                           ? MIN(earliest, schedule_next(&schedule, opened))
                           : 0;
    }
    return earliest == INT64_MAX || has_come(earliest) ||
           refuse(error, ERROR_UNAVAILABLE,
                  "the referee closed the window sooner than the game's schedule allows, so "
                  "nothing is released until %s",
                  instant_local_text(arena, instant_at(earliest)));
}

static bool check_deadline(Arena *arena, const Player *player, Error *error)
{
    const Chain *chain = player->chain;
    if (!check_has_come(arena, chain->closed_by, "closed the window", error) ||
        !check_schedule(arena, player, error))
        return false;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->missed & seat_bit(seat) &&
            custodian_last_receipt(arena, player, chain->opened, seat) > 0)
            return refuse(error, ERROR_FORBIDDEN,
                          "the referee says that %s sent nothing, though it gave a receipt for "
                          "its orders, so nothing is released",
                          chain->seats.items[seat]);
    return true;
}

static bool is_awaited(const Player *player, bool (*awaits)(const Chain *chain, int custodian))
{
    return own_number(player) > REFEREE_CUSTODIAN && awaits(player->chain, own_number(player));
}

static Value *release_body(Arena *arena, const Player *player, bool approved, Error *error)
{
    const Chain *chain = player->chain;
    if (instant_is_set(chain->closed_by) && !check_deadline(arena, player, error))
        return NULL;
    FOR_EACH (const SealedPart, part, chain->wanted)
        if (part->custodian == own_number(player) && !part->is_void &&
            signing_key_equal(part->author, player->keys.public.signing) &&
            !check_own_part(arena, player, part, approved, error))
            return NULL;
    Release release;
    if (!custody_release(arena, chain, &player->keys, &release, error))
        return NULL;
    Value *body = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, body, "release", release.statement);
    wire_put(arena, body, "secrets", release.secrets);
    return body;
}

static bool release(Arena *arena, Player *player, bool approved, Error *error)
{
    const Chain *chain = player->chain;
    int step = chain->step;
    bool is_current;
    if (!pin_history(player, &is_current, error))
        return false;
    // Another process of this home has seen more, which the server must now show this one too.
    Hash head = chain->head;
    if (!is_current)
        return follow(arena, player, error) &&
               (!hash_equal(chain->head, head) ||
                fail(error, "the server's ledger stops short of the one seen before"));
    const Value *body = release_body(arena, player, approved, error);
    const char *now = text_format(arena, "%" G_GINT64_FORMAT, SYSTEM_CLOCK.now(&SYSTEM_CLOCK));
    bool taken = body && player_json(arena, player, (Call){"/releases", .body = body}, error);
    if (!taken && (!body || error->code != ERROR_STALE_WINDOW))
        return false;
    *error = (Error){0};
    if (!follow(arena, player, error))
        return false;
    bool is_missing = player->steps.count > step
                          ? taken && player->steps.items[step].lacks_own_release
                          : chain->step == step && is_awaited(player, chain_step_awaits);
    if (is_missing)
        return fail(error,
                    "the keys for step %d were released, but the server's ledger does not show it; "
                    "the host may have seen the result",
                    step);
    return !taken || file_write_line(arena, record_path(arena, player, "released-at"), now, error);
}

static bool has_yet_to_commit(const Chain *chain, int custodian)
{
    return chain_awaits_custodian(chain, custodian) &&
           !chain->custodians.items[custodian].committed;
}

static bool commit(Arena *arena, Player *player, Error *error)
{
    const Chain *chain = player->chain;
    int epoch = chain->epoch;
    int step = chain->step;
    Value *body = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, body, "commitment", custody_commit(arena, chain, &player->keys));
    return player_json(arena, player, (Call){"/commitments", .body = body}, error) &&
           follow(arena, player, error) &&
           (!is_awaited(player, has_yet_to_commit) || chain->epoch != epoch ||
            chain->step != step ||
            fail(error,
                 "the server took a commitment to the dice, but its ledger does not show it"));
}

bool custodian_answer(Arena *arena, Player *player, bool approved, bool *answered, Error *error)
{
    *answered = false;
    if (!follow(arena, player, error))
        return false;
    while (is_awaited(player, chain_awaits_custodian)) {
        if (!check_has_come(arena, player->chain->lapsed_by, "gave up on a custodian", error) ||
            !(is_awaited(player, chain_step_awaits) ? release(arena, player, approved, error)
                                                    : commit(arena, player, error)))
            return false;
        *answered = true;
    }
    return true;
}

bool custodian_wait(Arena *arena, Player *player, Error *error)
{
    Answer answer;
    if (!player_call(arena, player, (Call){""}, &answer, error))
        return false;
    const Value *status = value_parse(arena, bytes_of_text(answer.text), error);
    return status &&
           (value_number(value_field(status, "height")) != player->chain->height ||
            player_call(arena, player, (Call){"", .tag = answer.tag, .wait = LONGEST_POLL}, &answer,
                        error));
}
