#include "client/custodian.h"

#include <string.h>

#include <glib.h>

#include "platform/clock.h"
#include "platform/files.h"
#include "seal/custody.h"
#include "seal/receipt.h"

static const char *record_path(Arena *arena, const Player *player, const char *name)
{
    return text_format(arena, "%s/custody/%s/%s", player->home, player->membership.game.text, name);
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
    return chain_find_custodian(player->chain, player->keys.public.signing) == NONE ||
           folder_make(record_path(arena, player, ""), error);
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
    int height = 0;
    while (height < smaller(a.count, b.count) && text_equal(a.items[height], b.items[height]))
        height++;
    if (height == smaller(a.count, b.count))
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
    Answer whole;
    if (player->saw_fork && player_call(arena, player, (Call){"/ledger"}, &whole, &(Error){0}))
        check_no_fork(arena, player, text_string(&player->ledger), whole.text, error);
    return false;
}

// Stores the history that it is about to release for, durably, unless it has released for another.
static bool pin_history(const Player *player, bool *is_current, Error *error)
{
    Arena *arena = arena_new();
    const char *folder = record_path(arena, player, "");
    const char *ledger = text_string(&player->ledger);
    const char *pinned = folder_make(folder, error) && folder_lock(arena, folder, error)
                             ? read_record(arena, player, "ledger.jsonl", error)
                             : NULL;
    bool pins = pinned && check_no_fork(arena, player, pinned, ledger, error);
    *is_current = pins && g_str_has_prefix(ledger, pinned);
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

static bool check_deadline(Arena *arena, const Player *player, Error *error)
{
    const Chain *chain = player->chain;
    // Two clocks never quite agree.
    Instant latest = instant_at(SYSTEM_CLOCK.now(&SYSTEM_CLOCK) + MINUTE);
    if (instant_is_before(latest, chain->deadline))
        return refuse(error, ERROR_UNAVAILABLE,
                      "the referee closed the window for a deadline, %s, that has not come by this "
                      "device's clock, so nothing is released until it has",
                      instant_local_text(arena, chain->deadline));
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->missed & seat_bit(seat) &&
            custodian_last_receipt(arena, player, chain->opened, seat) > 0)
            return refuse(error, ERROR_FORBIDDEN,
                          "the referee says that %s sent nothing, though it gave a receipt for "
                          "its orders, so nothing is released",
                          chain->seats.items[seat]);
    return true;
}

static Value *release_body(Arena *arena, const Player *player, int number, bool approved,
                           Error *error)
{
    const Chain *chain = player->chain;
    if (chain->closed_by_it && !check_deadline(arena, player, error))
        return NULL;
    FOR_EACH (const SealedPart, part, chain->wanted)
        if (part->custodian == number &&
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

static bool release(Arena *arena, Player *player, int number, bool approved, Error *error)
{
    const Chain *chain = player->chain;
    int step = chain->step;
    bool is_current;
    if (!pin_history(player, &is_current, error))
        return false;
    // Another process of this home has seen more, which the server must now show this one too.
    int height = chain->height;
    if (!is_current)
        return follow(arena, player, error) &&
               (chain->height > height ||
                fail(error, "the server's ledger stops short of the one seen before"));
    const Value *body = release_body(arena, player, number, approved, error);
    if (!body || (!player_json(arena, player, (Call){"/releases", .body = body}, error) &&
                  error->code != ERROR_STALE_WINDOW))
        return false;
    *error = (Error){0};
    return follow(arena, player, error) &&
           (chain->step > step || !chain_awaits_custodian(chain, number) ||
            fail(error,
                 "the keys for step %d were released, but the server's ledger does not show it; "
                 "the host may have seen the result",
                 step));
}

static bool commit(Arena *arena, Player *player, int number, Error *error)
{
    Value *body = value_new(arena, VALUE_OBJECT);
    wire_put_signed(arena, body, "commitment", custody_commit(arena, player->chain, &player->keys));
    return player_json(arena, player, (Call){"/commitments", .body = body}, error) &&
           follow(arena, player, error) &&
           (player->chain->custodians.items[number].committed || chain_is_over(player->chain) ||
            fail(error,
                 "the server took a commitment to the dice, but its ledger does not show it"));
}

bool custodian_answer(Arena *arena, Player *player, bool approved, bool *answered, Error *error)
{
    const Chain *chain = player->chain;
    *answered = false;
    if (!follow(arena, player, error))
        return false;
    int number = chain_find_custodian(chain, player->keys.public.signing);
    while (number > REFEREE_CUSTODIAN && chain_awaits_custodian(chain, number)) {
        if (!(chain->custodians.items[number].committed
                  ? release(arena, player, number, approved, error)
                  : commit(arena, player, number, error)))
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
