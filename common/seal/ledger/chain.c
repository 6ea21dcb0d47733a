#include "seal/ledger/chain.h"

#include <limits.h>

#include "seal/ledger/chain_entries.h"

const char *const PLAYER_NAMES[] = {"none", "person", "bot", NULL};
const char *const CUSTODY_NAMES[] = {"referee", "self", "keyholder", "table", NULL};

enum {
    WAITING = 1 << STAGE_STEP | 1 << STAGE_OPEN,
    IN_PLAY = WAITING | 1 << STAGE_SETTING | 1 << STAGE_RESOLVED
};

static const struct {
    const char *type;
    int stages; // A bit for each in which it may come.
    void (*take)(const NewEntry *entry);
} ENTRY_TYPES[] = {
    {"created", 1 << STAGE_EMPTY, chain_take_created},
    {"seated", IN_PLAY, chain_take_seated},
    {"committed", IN_PLAY, chain_take_committed},
    {"table", WAITING, chain_take_table},
    {"status", WAITING, chain_take_status},
    {"ruling", WAITING, chain_take_ruling},
    {"restored", WAITING, chain_take_restored},
    {"rekeyed", WAITING, chain_take_rekeyed},
    {"opened", 1 << STAGE_RESOLVED | 1 << STAGE_RETURNED, chain_take_opened},
    {"closed", 1 << STAGE_RESOLVED | 1 << STAGE_OPEN, chain_take_closed},
    {"called", 1 << STAGE_RESOLVED, chain_take_called},
    {"released", 1 << STAGE_STEP, chain_take_released},
    {"resolved", 1 << STAGE_STEP | 1 << STAGE_SETTING, chain_take_resolved},
    {"ended", 1 << STAGE_RESOLVED | 1 << STAGE_DECIDED, chain_take_ended},
    {"disclosed", 1 << STAGE_ENDED, chain_take_disclosed},
};

Chain *chain_new(Arena *arena)
{
    Chain *chain = NEW(arena, Chain);
    chain->arena = arena;
    chain->table.current = NONE;
    return chain;
}

static void check_link(const NewEntry *entry, Signature signature)
{
    const Chain *chain = entry->chain;
    const Field *body = entry->body;
    int height = field_number(field_at(body, "height"), 0, INT_MAX);
    if (height != chain->height)
        field_fail(body, "this is entry %d, where entry %d belongs", height, chain->height);
    // The first entry names the key that signs it; the game's id, its hash, vouches for both.
    SigningKey referee =
        chain->height ? chain->referee.signing : wire_keys(field_at(body, "referee")).signing;
    if (entry->check_signatures && !signature_check(referee, entry->hash, signature))
        field_fail(body, "the referee's signature does not fit this entry, so it has been altered");
    if (chain->height && !hash_equal(wire_hash(field_at(body, "previous")), chain->head))
        field_fail(body, "this entry follows another history than the one before it");
}

static const Field *add(Arena *arena, Chain *chain, Entry entry, bool check_signatures,
                        Error *error)
{
    const Value *value = value_parse(arena, bytes_of_text(entry.text), error);
    const Field *body = field_root(arena, value, error);
    NewEntry added = {chain, body, entry.hash, check_signatures};
    check_link(&added, entry.signature);
    const char *type = field_text(field_at(body, "type"));
    int known = 0;
    while (known < COUNT_OF(ENTRY_TYPES) && !text_equal(ENTRY_TYPES[known].type, type))
        known++;
    if (known == COUNT_OF(ENTRY_TYPES))
        field_fail(body, "this program knows no entry \"%s\"; it may need an upgrade", type);
    else if (!(ENTRY_TYPES[known].stages & 1 << chain->stage))
        field_fail(body, "a \"%s\" entry cannot come at this point of a game", type);
    else if (field_ok(body))
        ENTRY_TYPES[known].take(&added);
    // An entry that raises the epoch is the first to carry the new one.
    field_number(field_at(body, "epoch"), chain->epoch, chain->epoch);
    if (field_ok(body))
        chain_review_table(chain);
    if (chain->pace.awaits_agreement && field_ok(body))
        chain->pace.awaits_agreement = !chain_is_agreed(chain);
    chain->height++;
    chain->head = entry.hash;
    return field_ok(body) ? body : NULL;
}

const Field *chain_add_line(Arena *arena, Chain *chain, const char *line, Error *error)
{
    Entry entry;
    return entry_of_line(arena, line, &entry, error) ? add(arena, chain, entry, true, error) : NULL;
}

const Field *chain_add_own(Arena *arena, Chain *chain, Entry entry, Error *error)
{
    return add(arena, chain, entry, false, error);
}

bool chain_is_due(const Chain *chain, int seat)
{
    return chain_takes_envelope(chain, seat) && !chain_is_delegated(chain, seat);
}

bool chain_is_delegated(const Chain *chain, int seat)
{
    return chain->stage == STAGE_OPEN && (chain->wait.delegated & seat_bit(seat));
}

bool chain_takes_envelope(const Chain *chain, int seat)
{
    return chain->stage == STAGE_OPEN && (chain->wait.due & seat_bit(seat));
}

bool chain_may_draft(const Chain *chain, const Ruleset *rules, const Facts *facts, int seat,
                     Place *place)
{
    return rules->drafts_for && chain_people(chain) & seat_bit(seat) && !chain_is_over(chain) &&
           !chain_is_due(chain, seat) && rules->drafts_for(facts, place);
}

bool chain_deadline_runs(const Chain *chain)
{
    return (WAITING & 1 << chain->stage) && !chain_is_on_hold(chain) &&
           instant_is_set(chain->pace.deadline);
}

bool chain_is_on_hold(const Chain *chain)
{
    return chain->pace.paused || chain->pace.awaits_agreement;
}

bool chain_is_over(const Chain *chain)
{
    return chain->stage >= STAGE_ENDED;
}

const Ruleset *chain_rules(const Chain *chain, Error *error)
{
    const Ruleset *rules = ruleset_find(chain->arena, chain->terms.rules, chain->terms.revision);
    if (!rules)
        fail(error, "this game is played by revision %d of the %s rules; upgrade this program",
             chain->terms.revision, chain->terms.rules);
    return rules;
}

Hash state_hash(Secret salt, Bytes state)
{
    return HASH("state", BYTES_OF(salt), state);
}

Hash facts_hash(Secret salt, Bytes facts)
{
    return HASH("facts", BYTES_OF(salt), facts);
}

Hash scenario_hash(Secret salt, const char *scenario)
{
    return HASH("scenario", BYTES_OF(salt), bytes_of_text(scenario));
}
