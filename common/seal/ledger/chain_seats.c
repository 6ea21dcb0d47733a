// The entries that say who takes part.
#include "seal/ledger/chain_entries.h"

#include <limits.h>

#include "rules/scenario.h"
#include "seal/ledger/claim.h"

static const char *kept_option(Chain *chain, const Field *body, const char *name)
{
    const Field *option = field_at(field_at(body, "options"), name);
    return field_present(option) ? text_copy(chain->arena, field_title(option)) : "";
}

static void read_teams(Chain *chain, const Field *teams)
{
    int count = field_count(teams, chain->seats.count, chain->seats.count);
    for (int seat = 0; seat < smaller(count, chain->seats.count); seat++)
        for (int other = 0; other < count; other++)
            if (text_equal(field_text(field_item(teams, seat)),
                           field_text(field_item(teams, other))))
                chain->teams[seat] |= seat_bit(other);
}

void chain_take_created(const NewEntry *entry)
{
    static const char *const SPECTATORS[] = {"invited", "public", "none", NULL};
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    chain->terms.format = field_number(field_at(body, "format"), FORMAT_FIRST, INT_MAX);
    if (chain->terms.format > WIRE_FORMAT)
        field_fail(body, "this ledger is in format %d; upgrade this program", chain->terms.format);
    chain->id = game_id_of(entry->hash);
    chain->terms.title = text_copy(chain->arena, field_title(field_at(body, "title")));
    chain->terms.rules = text_copy(chain->arena, field_title(field_at(body, "rules")));
    chain->terms.revision = field_number(field_at(body, "revision"), 1, INT_MAX);
    chain->terms.spectators =
        field_choice(field_at(field_at(body, "options"), "spectators"), texts_of(SPECTATORS));
    chain->terms.schedule = kept_option(chain, body, "deadline");
    chain->terms.short_schedule = kept_option(chain, body, "short-deadline");
    chain->terms.key_schedule = kept_option(chain, body, "key-deadline");
    chain->terms.allowance = kept_option(chain, body, "allowance");
    chain->terms.mail_grace = kept_option(chain, body, "mail-grace");
    chain->referee = wire_keys(field_at(body, "referee"));
    chain->terms.salt = wire_hash(field_at(body, "salt"));
    chain->terms.secret_dice = wire_hash(field_at(body, "secret_dice"));
    const Field *seats = field_at(body, "seats");
    for (int i = 0; i < field_count(seats, 2, MOST_SEATS); i++) {
        const char *name = field_title(field_item(seats, i));
        if (texts_find(chain->seats, name) != NONE)
            field_fail(seats, "\"%s\" is there twice", name);
        *APPEND(chain->arena, chain->seats) = text_copy(chain->arena, name);
    }
    read_teams(chain, field_at(body, "teams"));
    const Field *host_seat = field_at(field_at(body, "options"), "host-seat");
    chain->terms.host_seat = field_present(host_seat) ? wire_seat(host_seat, chain->seats) : NONE;
    *APPEND(chain->arena, chain->custodians) =
        (Custodian){.keys = chain->referee,
                    .committed = true,
                    .anchor = chain->terms.salt,
                    .commitment = wire_hash(field_at(body, "commitment"))};
    // Setting the table is step 0. It awaits nobody, and throws no dice.
    chain->stage = STAGE_SETTING;
    chain->step.returns_to = NONE;
    chain->step.start = entry->hash;
    chain->closed = (Place){0, NONE};
}

// A host who held a custodian's key could read its orders, while the audit called them safe.
static void check_host_holds_no_keys(const NewEntry *entry, const Claim *claim, bool is_hosts_seat)
{
    const Chain *chain = entry->chain;
    bool names_custodian = claim->custody == CUSTODY_SELF || claim->custody == CUSTODY_KEYHOLDER;
    if (is_hosts_seat && names_custodian)
        field_fail(entry->body, "the host's own seat is always in the referee's custody");
    bool holds_keys =
        is_hosts_seat && chain_find_custodian(chain, claim->keys.signing) > REFEREE_CUSTODIAN;
    for (int seat = 0; seat < chain->seats.count && names_custodian; seat++)
        holds_keys |=
            chain_host_seats(chain) & seat_bit(seat) &&
            signing_key_equal(claim->custodian.signing, chain->occupants[seat].keys.signing);
    if (holds_keys)
        field_fail(entry->body, "the host cannot be a keyholder in their own game");
}

void chain_take_seated(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    int seat = wire_seat(field_at(body, "seat"), chain->seats);
    Occupant occupant = chain->occupants[seat];
    occupant.kind = field_choice(field_at(body, "player"), texts_of(PLAYER_NAMES));
    Claim claim = {seat, chain->referee, CUSTODY_REFEREE, chain->referee};
    occupant.by_mail =
        occupant.kind == PLAYER_PERSON && field_truth_or_false(field_at(body, "by_mail"));
    if (occupant.kind == PLAYER_PERSON && !occupant.by_mail)
        claim_read(body->arena, chain, wire_signed(field_at(body, "claim")), &claim, body->error);
    if (claim.seat != seat || occupant.kind == PLAYER_NONE)
        field_fail(body, "nobody claimed this seat");
    const Occupant *earlier = &chain->occupants[seat];
    bool is_change = earlier->kind == PLAYER_PERSON && !earlier->by_mail &&
                     occupant.kind == PLAYER_PERSON &&
                     signing_key_equal(earlier->keys.signing, claim.keys.signing);
    if (earlier->kind != PLAYER_NONE && !is_change)
        field_fail(body, "%s is seated twice", chain->seats.items[seat]);
    if (claim.change != (is_change ? earlier->changes + 1 : 0))
        field_fail(body, "this claim of %s's is out of its turn", chain->seats.items[seat]);
    occupant.is_host |= claim.is_host;
    check_host_holds_no_keys(entry, &claim, occupant.is_host || seat == chain->terms.host_seat);
    if (!field_ok(body))
        return;
    occupant.keys = claim.keys;
    occupant.custody = claim.custody;
    occupant.custodian_box = claim.custodian.box;
    occupant.changes = claim.change;
    occupant.custodian = chain_find_custodian(chain, claim.custodian.signing);
    if (occupant.custodian != NONE && chain->custodians.items[occupant.custodian].is_table_key)
        field_fail(body, "a table key is nobody's keyholder");
    if (occupant.custodian == NONE) {
        occupant.custodian = chain->custodians.count;
        *APPEND(chain->arena, chain->custodians) =
            (Custodian){.keys = claim.custodian, .asked = entry->hash};
    }
    chain->occupants[seat] = occupant;
}

void chain_vacate_seat(Chain *chain, int seat)
{
    chain_dismiss_custodians(chain, seat);
    Occupant *occupant = &chain->occupants[seat];
    if (occupant->kind == PLAYER_PERSON)
        *APPEND(chain->arena, chain->former_keys) = (FormerKey){seat, occupant->keys.signing};
    *occupant = (Occupant){.tenure = occupant->tenure + 1,
                           .counter = occupant->counter,
                           .is_newcomer = occupant->is_newcomer || occupant->kind != PLAYER_NONE};
    chain->pace.missed &= ~seat_bit(seat);
    for (int other = 0; other < chain->seats.count; other++) {
        // Any offer of a draw was made to the player who has left.
        chain->occupants[other].offers_draw = false;
        chain->occupants[other].admitted_by &= ~seat_bit(seat);
    }
    FOR_EACH (SealedPart, part, chain->held)
        part->is_void |= part->seat == seat;
}

Hash rekey_statement(const Chain *chain, PublicKeys keys)
{
    return HASH("rekey", bytes_of_text(chain->id.text), BYTES_OF(chain->head), BYTES_OF(keys));
}

void chain_take_rekeyed(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    PublicKeys keys = wire_keys(field_at(body, "referee"));
    Signature signature;
    wire_fixed(field_at(body, "acceptance"), &signature, sizeof signature);
    if (!field_ok(body) || !signature_check(keys.signing, rekey_statement(chain, keys), signature))
        field_fail(body, "the referee's new key has not signed this");
    if (chain_find_custodian(chain, keys.signing) != NONE)
        field_fail(body, "the referee's new key is already a custodian's");
    // Having seen the other shares, the referee could then commit to one that gives the dice it
    // wants.
    chain->step.is_tainted |= chain_step_awaits(chain, REFEREE_CUSTODIAN);
    if (chain->step.is_tainted && chain->terms.format >= FORMAT_TABLE_CUSTODY)
        field_fail(body, "the referee changes its key in a step before it has released its share");
    *APPEND(chain->arena, chain->former_keys) = (FormerKey){NONE, chain->referee.signing};
    Custodian *referee = &chain->custodians.items[REFEREE_CUSTODIAN];
    chain->referee = referee->keys = keys;
    // Whoever has the old key knows the share that it committed to.
    chain_ask_commitment(entry, referee);
    for (Occupant *each = chain->occupants; each < chain->occupants + chain->seats.count; each++) {
        if (each->by_mail)
            *APPEND(chain->arena, chain->former_keys) =
                (FormerKey){(int)(each - chain->occupants), each->keys.signing};
        if (each->kind == PLAYER_BOT || each->by_mail)
            each->keys = keys;
        if (each->custodian == REFEREE_CUSTODIAN)
            each->custodian_box = keys.box;
    }
    chain_add_news(chain, (News){NEWS_REKEYED});
}

bool chain_had_key(const Chain *chain, int seat, SigningKey key)
{
    FOR_EACH (const FormerKey, former, chain->former_keys)
        if (former->seat == seat && signing_key_equal(former->key, key))
            return true;
    return false;
}

bool chain_was_signed_by(const Chain *chain, int seat, Hash statement, Signature signature)
{
    const PublicKeys *now = seat == NONE ? &chain->referee : &chain->occupants[seat].keys;
    bool fits = signature_check(now->signing, statement, signature);
    FOR_EACH (const FormerKey, former, chain->former_keys)
        fits = fits || (former->seat == seat && signature_check(former->key, statement, signature));
    return fits;
}

bool chain_bot_plays(const Chain *chain, int seat)
{
    return chain->occupants[seat].kind == PLAYER_BOT || chain->occupants[seat].standing_in ||
           chain_is_delegated(chain, seat);
}

SeatSet chain_people(const Chain *chain)
{
    SeatSet people = 0;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].kind == PLAYER_PERSON && !chain->occupants[seat].resigned)
            people |= seat_bit(seat);
    return people;
}

SeatSet chain_host_seats(const Chain *chain)
{
    SeatSet seats = seat_bit(chain->terms.host_seat);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].is_host)
            seats |= seat_bit(seat);
    return seats;
}

Texts chain_seat_names(Arena *arena, const Chain *chain, SeatSet seats)
{
    Texts names = {0};
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (seats & seat_bit(seat))
            *APPEND(arena, names) = chain->seats.items[seat];
    return names;
}
