#include "client/orders.h"

#include <string.h>

#include <glib.h>

#include "client/custodian.h"
#include "client/custody.h"
#include "platform/armor.h"
#include "platform/files.h"
#include "platform/unicode.h"
#include "rules/heading.h"
#include "seal/custody/window_check.h"
#include "seal/ledger/receipt.h"
#include "seal/ledger/request.h"

bool player_expect_due(const Player *player, Error *error)
{
    const Chain *chain = player->chain;
    if (player->viewer == SPECTATOR)
        return fail(error, "you are watching this game, and a spectator gives no orders");
    if (chain_is_over(chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over. %s", chain->wait.result);
    if (chain->occupants[player->viewer].resigned)
        return refuse(error, ERROR_NOT_DUE, "you have resigned");
    if (chain->stage == STAGE_STEP)
        return refuse(error, ERROR_NOT_DUE,
                      "the window has closed, and waits for keys to be released; \"sealed status\" "
                      "says whose");
    if (!chain_is_due(chain, player->viewer) && chain->occupants[player->viewer].standing_in)
        return refuse(error, ERROR_NOT_DUE,
                      "nothing is wanted from you in this window; to take over from the bot that "
                      "stands in for you, run: sealed back");
    if (chain_is_delegated(chain, player->viewer))
        return refuse(error, ERROR_NOT_DUE, "your orders have left this window to the bot");
    return chain_is_due(chain, player->viewer) ||
           refuse(error, ERROR_NOT_DUE,
                  "nothing is wanted from %s in the %s window of %s %d; \"sealed report --wait\" "
                  "returns when something is",
                  player->membership.seat, chain->wait.window, turn_word(player->rules),
                  chain->wait.place.turn);
}

bool player_stored_orders(Arena *arena, Player *player, StoredOrders *stored, Error *error)
{
    const Field *reply = player_json(arena, player, (Call){"/orders"}, error);
    *stored = (StoredOrders){.text = "", .notes = ""};
    if (!reply || !field_present(field_at(reply, "envelope")))
        return reply;
    return stored_orders_read(field_at(reply, "envelope"), player->chain, player->viewer,
                              &player->keys, stored);
}

bool player_check(Arena *arena, const Player *player, const Facts *facts, const char *text,
                  const char *earlier, Checked *checked, Error *error)
{
    const Chain *chain = player->chain;
    if (!window_check(arena, chain, player->rules, facts, error))
        return false;
    Place ahead;
    bool is_ahead = chain_may_draft(chain, player->rules, facts, player->viewer, &ahead);
    text = heading_strip(arena, player->rules, chain->seats, text, unicode_fold,
                         (Heading){is_ahead ? ahead : chain->wait.place, player->viewer}, error);
    if (text)
        *checked = player->rules->check(arena, facts, (Typed){text, unicode_fold, earlier});
    return text;
}

// It may yet be in the post.
static int last_armored(Arena *arena, const Player *player)
{
    const char *note = file_read_line(arena, player_file(arena, player, "armored"), &(Error){0});
    const char *window = base64_text(arena, BYTES_OF(player->chain->opened));
    return note && g_str_has_prefix(note, window)
               ? (int)MIN(g_ascii_strtoull(note + strlen(window), NULL, 10), INT32_MAX / 2)
               : 0;
}

int player_next_revision(Arena *arena, const Player *player, const StoredOrders *stored)
{
    return 1 + larger(larger(stored->revision, last_armored(arena, player)),
                      receipts_last_revision(arena, player->chain,
                                             home_receipts(arena, player->home, player->chain->id),
                                             player->chain->opened, player->viewer));
}

// The bytes are empty after a fault.
static Bytes seal(Arena *arena, Player *player, const Checked *checked, int revision, bool ready,
                  Envelope *envelope, Error *error)
{
    const Chain *chain = player->chain;
    EnvelopeContents contents = {player->viewer, revision, ready, .parts = checked->parts,
                                 checked->notes};
    if (!player_custodian(arena, player, &contents.custodian, error))
        return (Bytes){0};
    Bytes sealed = envelope_seal(arena, chain, &player->keys, &contents, error);
    return sealed.size && envelope_read(arena, chain, sealed, envelope, error) &&
                   custodian_note_sealed(arena, player, &envelope->header, error)
               ? sealed
               : (Bytes){0};
}

const char *player_armor(Arena *arena, Player *player, const Checked *checked, int revision,
                         bool ready, Error *error)
{
    const Chain *chain = player->chain;
    const Occupant *occupant = &chain->occupants[player->viewer];
    Bytes sealed = seal(arena, player, checked, revision, ready, &(Envelope){0}, error);
    const char *note =
        text_format(arena, "%s %d", base64_text(arena, BYTES_OF(chain->opened)), revision);
    if (!sealed.size || !file_write_line(arena, player_file(arena, player, "armored"), note, error))
        return NULL;
    Value *block = value_new(arena, VALUE_OBJECT);
    wire_put_envelope(arena, block, "envelope", chain, sealed);
    if (occupant->standing_in) {
        const Value *back =
            request_new(arena, chain, player->viewer, NEWS_NAMES[NEWS_BACK], occupant->counter + 1);
        wire_put_signed(arena, block, "back",
                        statement_sign(arena, &player->keys, "request", back));
    }
    return armor_write(arena, ARMORED_ORDERS, block);
}

const Value *player_send(Arena *arena, Player *player, const Checked *checked, int revision,
                         bool ready, Error *error)
{
    const Chain *chain = player->chain;
    Envelope envelope;
    Bytes sealed = seal(arena, player, checked, revision, ready, &envelope, error);
    if (!sealed.size)
        return NULL;
    const Field *reply = player_json(arena, player, (Call){"/orders", .bytes = sealed}, error);
    if (!reply)
        return NULL;
    Receipt expected = receipt_for(&envelope.header);
    Receipt receipt;
    if (!receipt_read(reply, chain, &receipt) || !receipt_equal(receipt, expected)) {
        fail(error, "the server's receipt is not for the orders that were sent");
        return NULL;
    }
    const char *path = membership_file(arena, player->home, &player->membership, "receipts.jsonl");
    return file_append_line(path, value_print(arena, reply->value), error) ? reply->value : NULL;
}
