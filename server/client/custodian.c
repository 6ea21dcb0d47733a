#include "client/custodian.h"

#include "client/device_files.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "seal/custody/custodian.h"

bool custodian_note_sealed(Arena *arena, const Player *player, const Header *header, Error *error)
{
    if (!signing_key_equal(header->custodian, player->keys.public.signing))
        return true;
    Texts commitments = {0};
    FOR_EACH (const SealedPart, part, header->parts)
        *APPEND(arena, commitments) = base64_text(arena, BYTES_OF(part->commitment));
    return folder_make(device_file(arena, player, ""), error) &&
           file_append_line(device_file(arena, player, "sealed"),
                            text_join(arena, commitments, " ", " "), error);
}

bool custodian_remember(Arena *arena, const Player *player, Error *error)
{
    bool may_hold_keys = player->membership.custody.kind == CUSTODY_TABLE ||
                         chain_find_custodian(player->chain, player->keys.public.signing) != NONE;
    return !may_hold_keys || folder_make(device_file(arena, player, ""), error);
}

bool custodian_has_served(Arena *arena, const char *home, GameId game)
{
    return file_exists(device_file(arena, &(Player){.home = home, .membership.game = game}, ""));
}

static bool follow(Arena *arena, Player *player, Error *error)
{
    return device_check_no_fork_is_kept(arena, player, error) &&
           player_follow_ledger(arena, player, error);
}

// Stores the history that it is about to answer for, durably, unless it has answered for another.
// `is_current` is false if another process of this home has stored more of it than this one has
// seen.
static bool pin_history(const Player *player, bool *is_current, Error *error)
{
    Arena *arena = arena_new();
    const char *folder = device_file(arena, player, "");
    const char *ledger = player_ledger(arena, player);
    const char *pinned = folder_make(folder, error) && folder_lock(arena, folder, error)
                             ? device_read(arena, player, "ledger.jsonl", error)
                             : NULL;
    HistoryJudgement judgement;
    bool pins = pinned && device_judge_history(arena, player, ledger_lines(arena, pinned),
                                               ledger_lines(arena, ledger), &judgement, error);
    *is_current = pins && !judgement.reason;
    if (*is_current)
        pins = file_write(device_file(arena, player, "ledger.jsonl"), bytes_of_text(ledger), error);
    arena_free(arena);
    return pins;
}

static bool make_answer(Arena *arena, const Player *player, Duty duty, bool approved,
                        DutyAnswer *answer, Error *error)
{
    DeviceRecord record = {SYSTEM_CLOCK.now(&SYSTEM_CLOCK), device_watch(arena, player),
                           home_receipts(arena, player->home, player->chain->id),
                           device_read(arena, player, "sealed", error), approved};
    if (!record.sealed)
        return false;
    if (custodian_answer_duty(arena, player->chain, player_identity(player), duty, &record, answer,
                              error))
        return true;
    return answer->needs_approval &&
           refuse(error, error->code,
                  "%s. Answer from there, or if those were your last orders, run: sealed keyholder "
                  "--once --approve",
                  text_copy(arena, error->message));
}

// The ledger cannot tell that a keyholder's key and the key of the host's seat are one person's.
static bool check_is_not_host(Arena *arena, const Player *player, Error *error)
{
    const Chain *chain = player->chain;
    Memberships seats =
        player->membership.is_keyholder ? home_list(arena, player->home) : (Memberships){0};
    FOR_EACH (const Membership, each, seats)
        if (each->seat && text_equal(each->game.text, chain->id.text) &&
            chain_host_seats(chain) & seat_bit(texts_find(chain->seats, each->seat)))
            return refuse(error, ERROR_FORBIDDEN,
                          "the host cannot be a keyholder in their own game");
    return true;
}

static bool do_duty(Arena *arena, Player *player, Duty duty, bool approved, Error *error)
{
    bool is_current;
    if (!check_is_not_host(arena, player, error) || !pin_history(player, &is_current, error))
        return false;
    // The server must now show this process all that it has shown the other.
    Hash head = player->chain->head;
    if (!is_current)
        return follow(arena, player, error) &&
               (!hash_equal(player->chain->head, head) ||
                fail(error, "the server's ledger stops short of the one seen before"));
    DutyAnswer answer;
    if (!make_answer(arena, player, duty, approved, &answer, error))
        return false;
    bool was_taken = player_json(arena, player, (Call){answer.path, .body = answer.body}, error);
    if (!was_taken && error->code != ERROR_STALE_WINDOW)
        return false;
    *error = (Error){0};
    return follow(arena, player, error) &&
           custodian_check_entered(arena, player->chain, player->steps, player_identity(player),
                                   duty, was_taken, error);
}

bool custodian_answer(Arena *arena, Player *player, bool approved, bool *answered, Error *error)
{
    *answered = false;
    if (!follow(arena, player, error))
        return false;
    for (Duty duty;
         (duty = custodian_next_duty(arena, player->chain, player_identity(player))).kind;
         *answered = true)
        if (!do_duty(arena, player, duty, approved, error))
            return false;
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
