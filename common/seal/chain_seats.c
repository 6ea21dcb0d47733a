// The entries that say who takes part.
#include "seal/chain_entries.h"

#include <limits.h>

#include "rules/scenario.h"
#include "seal/claim.h"

static const char *kept_option(Chain *chain, const Field *body, const char *name)
{
    const Field *option = field_at(field_at(body, "options"), name);
    return field_present(option) ? text_copy(chain->arena, field_title(option)) : "";
}

void chain_take_created(const Arrival *arrival)
{
    static const char *const SPECTATORS[] = {"invited", "public", "none", NULL};
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    int format = field_number(field_at(body, "format"), 1, INT_MAX);
    if (format != WIRE_FORMAT)
        field_fail(body, "this ledger is in format %d; upgrade this program", format);
    chain->id = game_id_of(arrival->hash);
    chain->title = text_copy(chain->arena, field_title(field_at(body, "title")));
    chain->rules = text_copy(chain->arena, field_title(field_at(body, "rules")));
    chain->revision = field_number(field_at(body, "revision"), 1, INT_MAX);
    chain->spectators =
        field_choice(field_at(field_at(body, "options"), "spectators"), texts_of(SPECTATORS));
    chain->schedule = kept_option(chain, body, "deadline");
    chain->short_schedule = kept_option(chain, body, "short-deadline");
    chain->referee = wire_keys(field_at(body, "referee"));
    chain->salt = wire_hash(field_at(body, "salt"));
    chain->secret_dice = wire_hash(field_at(body, "secret_dice"));
    const Field *seats = field_at(body, "seats");
    for (int i = 0; i < field_count(seats, 2, MOST_SEATS); i++) {
        const char *name = field_title(field_item(seats, i));
        if (texts_find(chain->seats, name) != NONE)
            field_fail(seats, "\"%s\" is there twice", name);
        *APPEND(chain->arena, chain->seats) = text_copy(chain->arena, name);
    }
    const Field *host_seat = field_at(field_at(body, "options"), "host-seat");
    chain->host_seat = field_present(host_seat) ? wire_seat(host_seat, chain->seats) : NONE;
    *APPEND(chain->arena, chain->custodians) =
        (Custodian){.keys = chain->referee,
                    .committed = true,
                    .anchor = chain->salt,
                    .commitment = wire_hash(field_at(body, "commitment"))};
    // Setting the table is step 0. It awaits nobody, and throws no dice.
    chain->stage = STAGE_STEP;
    chain->step_start = arrival->hash;
    chain->closed = (Place){0, NONE};
}

void chain_take_seated(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    int seat = wire_seat(field_at(body, "seat"), chain->seats);
    Occupant occupant = {.kind = field_choice(field_at(body, "player"), texts_of(PLAYER_NAMES)),
                         .keys = chain->referee};
    Claim claim = {seat, chain->referee, CUSTODY_REFEREE, chain->referee};
    if (occupant.kind == PLAYER_PERSON)
        claim_read(body->arena, chain, wire_signed(field_at(body, "claim")), &claim, body->error);
    if (claim.seat != seat || occupant.kind == PLAYER_NONE)
        field_fail(body, "nobody claimed this seat");
    const Occupant *earlier = &chain->occupants[seat];
    bool is_change = earlier->kind == PLAYER_PERSON && occupant.kind == PLAYER_PERSON &&
                     signing_key_equal(earlier->keys.signing, claim.keys.signing);
    if (earlier->kind != PLAYER_NONE && !is_change)
        field_fail(body, "%s is seated twice", chain->seats.items[seat]);
    if (claim.change != (is_change ? earlier->changes + 1 : 0))
        field_fail(body, "this claim of %s's is out of its turn", chain->seats.items[seat]);
    if (seat == chain->host_seat && claim.custody != CUSTODY_REFEREE)
        field_fail(body, "the host's own seat is always in the referee's custody");
    int known = chain_find_custodian(chain, seat == chain->host_seat ? claim.keys.signing
                                                                     : claim.custodian.signing);
    bool is_hosts_key =
        chain->host_seat != NONE &&
        signing_key_equal(claim.custodian.signing, chain->occupants[chain->host_seat].keys.signing);
    if (seat == chain->host_seat ? known > REFEREE_CUSTODIAN
                                 : is_hosts_key && claim.custody != CUSTODY_REFEREE)
        field_fail(body, "the host cannot be a keyholder in their own game");
    if (!field_ok(body))
        return;
    occupant.keys = claim.keys;
    occupant.custody = claim.custody;
    occupant.custodian_box = claim.custodian.box;
    occupant.changes = claim.change;
    occupant.custodian = chain_find_custodian(chain, claim.custodian.signing);
    if (occupant.custodian == NONE) {
        occupant.custodian = chain->custodians.count;
        *APPEND(chain->arena, chain->custodians) = (Custodian){.keys = claim.custodian};
    }
    chain->occupants[seat] = occupant;
}

void chain_take_committed(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    Signed signed_text = wire_signed(field_at(body, "commitment"));
    const Field *statement = statement_read(body->arena, signed_text, chain->id, body->error);
    SigningKey key = wire_signing_key(field_at(statement, "custodian"));
    int number = chain_find_custodian(chain, key);
    if (number == NONE || chain->custodians.items[number].committed) {
        field_fail(body, "no seat waits for this custodian to commit");
        return;
    }
    Custodian *custodian = &chain->custodians.items[number];
    custodian->committed = statement_check(signed_text, "commitment", key, body->error);
    custodian->anchor = wire_hash(field_at(statement, "head"));
    custodian->commitment = wire_hash(field_at(statement, "commitment"));
}
