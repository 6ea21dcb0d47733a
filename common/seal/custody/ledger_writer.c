#include "seal/custody/ledger_writer.h"

static Value *begin(Scribe *scribe, const char *type)
{
    const Chain *chain = scribe->chain;
    Value *body = value_new(scribe->arena, VALUE_OBJECT);
    value_put_text(body, "type", type);
    value_put_number(body, "height", chain->height);
    value_put_number(body, "epoch", chain->epoch);
    if (chain->height > 0)
        wire_put(scribe->arena, body, "previous", BYTES_OF(chain->head));
    wire_put_instant(body, "time", scribe->time);
    return body;
}

static void finish(Scribe *scribe, const Value *body)
{
    if (scribe->error->code)
        return;
    Entry entry = entry_sign(scribe->arena, scribe->referee, body);
    if (chain_add_own(scribe->arena, scribe->chain, entry, scribe->error))
        *APPEND(scribe->arena, scribe->lines) = entry_line(scribe->arena, entry);
}

static HiddenScenario put_scenario(Arena *arena, Value *body, const Scenario *scenario)
{
    if (!scenario->rules->is_fogged) {
        value_put_copy(body, "scenario", scenario->source->value);
        return (HiddenScenario){0};
    }
    HiddenScenario hidden = {value_print(arena, scenario->source->value), secret_random()};
    Hash hash = scenario_hash(hidden.salt, hidden.text);
    wire_put(arena, body, "scenario_hash", BYTES_OF(hash));
    return hidden;
}

HiddenScenario scribe_created(Scribe *scribe, const Scenario *scenario)
{
    Arena *arena = scribe->arena;
    Secret random = secret_random();
    Hash salt = HASH("salt", BYTES_OF(random));
    Hash commitment = share_commitment(share_derive(scribe->referee, salt));
    Hash secret_dice = secret_dice_commitment(secret_dice_key(scribe->referee, salt));
    Value *body = begin(scribe, "created");
    value_put_number(body, "format", WIRE_FORMAT);
    value_put_text(body, "title", scenario->title);
    value_put_text(body, "rules", scenario->rules->name);
    value_put_number(body, "revision", scenario->rules->revision);
    value_put_copy(body, "options", scenario->options);
    wire_put_seats(body, "seats", scenario->seats, EVERY_SEAT);
    value_put_texts(body, "teams", scenario->teams);
    wire_put_keys(arena, body, "referee", scribe->referee->public);
    wire_put(arena, body, "salt", BYTES_OF(salt));
    wire_put(arena, body, "commitment", BYTES_OF(commitment));
    wire_put(arena, body, "secret_dice", BYTES_OF(secret_dice));
    HiddenScenario hidden = put_scenario(arena, body, scenario);
    finish(scribe, body);
    return hidden;
}

static Value *begin_seated(Scribe *scribe, int seat, PlayerKind kind)
{
    Value *body = begin(scribe, "seated");
    value_put_text(body, "seat", scribe->chain->seats.items[seat]);
    value_put_text(body, "player", PLAYER_NAMES[kind]);
    return body;
}

void scribe_seated_bot(Scribe *scribe, int seat)
{
    finish(scribe, begin_seated(scribe, seat, PLAYER_BOT));
}

void scribe_seated_by_mail(Scribe *scribe, int seat)
{
    Value *body = begin_seated(scribe, seat, PLAYER_PERSON);
    value_put_truth(body, "by_mail", true);
    finish(scribe, body);
}

void scribe_seated(Scribe *scribe, int seat, Signed claim)
{
    Value *body = begin_seated(scribe, seat, PLAYER_PERSON);
    wire_put_signed(scribe->arena, body, "claim", claim);
    finish(scribe, body);
}

void scribe_committed(Scribe *scribe, Signed commitment)
{
    Value *body = begin(scribe, "committed");
    wire_put_signed(scribe->arena, body, "commitment", commitment);
    finish(scribe, body);
}

void scribe_rekeyed(Scribe *scribe, const Keys *successor)
{
    Signature acceptance =
        signature_make(successor, rekey_statement(scribe->chain, successor->public));
    Value *body = begin(scribe, "rekeyed");
    wire_put_keys(scribe->arena, body, "referee", successor->public);
    wire_put(scribe->arena, body, "acceptance", BYTES_OF(acceptance));
    finish(scribe, body);
    scribe->referee = successor;
}

static Value *begin_ruling(Scribe *scribe, NewsKind kind, Instant deadline, const char *reason)
{
    Value *body = begin(scribe, "ruling");
    value_put_text(body, "ruling", NEWS_NAMES[kind]);
    wire_put_instant(body, "deadline", deadline);
    value_put_text(body, "reason", reason);
    return body;
}

void scribe_ruling(Scribe *scribe, NewsKind kind, int seat, Instant deadline, const char *reason)
{
    Value *body = begin_ruling(scribe, kind, deadline, reason);
    if (seat != NONE)
        value_put_text(body, "seat", scribe->chain->seats.items[seat]);
    finish(scribe, body);
}

static void finish_return(Scribe *scribe, Value *body, int step)
{
    value_put_number(body, "epoch", scribe->chain->epoch + 1);
    value_put_number(body, "step", step);
    finish(scribe, body);
}

void scribe_rollback(Scribe *scribe, int step, const char *reason)
{
    finish_return(scribe, begin_ruling(scribe, NEWS_ROLLBACK, (Instant){0}, reason), step);
}

void scribe_restored(Scribe *scribe, int step)
{
    // So that two restores of one backup never share a hash, and with it their dice shares.
    Secret salt = secret_random();
    Value *body = begin(scribe, "restored");
    wire_put(scribe->arena, body, "salt", BYTES_OF(salt));
    finish_return(scribe, body, step);
}

void scribe_status(Scribe *scribe, const StatusChange *change)
{
    Value *body = begin(scribe, "status");
    value_put_text(body, "seat", scribe->chain->seats.items[change->seat]);
    value_put_text(body, "status", NEWS_NAMES[change->kind]);
    if (change->request.text)
        wire_put_signed(scribe->arena, body, "request", change->request);
    if (change->kind == NEWS_MORE_TIME || change->kind == NEWS_AWAY) {
        value_put_number(body, "seconds", change->seconds);
        wire_put_instant(body, "deadline", change->deadline);
    }
    finish(scribe, body);
}

void scribe_closed(Scribe *scribe, Place place, SignedTexts headers, Instant deadline)
{
    Value *body = begin(scribe, "closed");
    wire_put_place(body, place);
    wire_put_instant(body, "deadline", deadline);
    Value *list = value_put(body, "headers", VALUE_LIST);
    FOR_EACH (const Signed, header, headers)
        wire_put_signed(scribe->arena, list, NULL, *header);
    finish(scribe, body);
}

void scribe_released(Scribe *scribe, Signed release)
{
    Value *body = begin(scribe, "released");
    wire_put_signed(scribe->arena, body, "release", release);
    finish(scribe, body);
}

void step_record_state(Arena *arena, StepRecord *record, const Ruleset *rules, const State *state,
                       int seats)
{
    record->state = rules->save_state(arena, state);
    record->state_salt = secret_random();
    for (int viewer = SPECTATOR; viewer < seats; viewer++) {
        record->facts[viewer_index(viewer)] = rules->save_facts(arena, state, viewer);
        record->facts_salts[viewer_index(viewer)] = secret_random();
    }
}

void scribe_resolved(Scribe *scribe, const StepRecord *record)
{
    Arena *arena = scribe->arena;
    Value *body = begin(scribe, "resolved");
    value_put_number(body, "step", scribe->chain->step);
    Value *shares = value_put(body, "shares", VALUE_LIST);
    FOR_EACH (const Secret, share, record->shares)
        wire_put(arena, shares, NULL, BYTES_OF(*share));
    value_put_number(body, "dice", record->dice);
    Hash hash = state_hash(record->state_salt, record->state);
    wire_put(arena, body, "state", BYTES_OF(hash));
    Value *facts = value_put(body, "facts", VALUE_LIST);
    for (int i = 0; i <= scribe->chain->seats.count; i++) {
        hash = facts_hash(record->facts_salts[i], record->facts[i]);
        wire_put(arena, facts, NULL, BYTES_OF(hash));
    }
    finish(scribe, body);
}

static Value *put_part(const Scribe *scribe, Value *list, Part part)
{
    Value *item = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(item, "seat", scribe->chain->seats.items[part.seat]);
    value_put_text(item, "name", part.name);
    return item;
}

const Value *step_record_disclosure(const Scribe *scribe, const StepRecord *record)
{
    Arena *arena = scribe->arena;
    const Chain *chain = scribe->chain;
    Value *disclosure = value_new(arena, VALUE_OBJECT);
    if (chain->step == 0) {
        Secret key = secret_dice_key(scribe->referee, chain->salt);
        wire_put(arena, disclosure, "secret_dice_key", BYTES_OF(key));
    }
    if (record->scenario.text) {
        value_put_text(disclosure, "scenario", record->scenario.text);
        wire_put(arena, disclosure, "scenario_salt", BYTES_OF(record->scenario.salt));
    }
    wire_put(arena, disclosure, "state_salt", BYTES_OF(record->state_salt));
    Value *salts = value_put(disclosure, "facts_salts", VALUE_LIST);
    for (int i = 0; i <= chain->seats.count; i++)
        wire_put(arena, salts, NULL, BYTES_OF(record->facts_salts[i]));
    Value *parts = value_put(disclosure, "parts", VALUE_LIST);
    FOR_EACH (const OpenedPart, opened, record->parts) {
        Value *item = put_part(scribe, parts, opened->part);
        wire_put(arena, item, "key", BYTES_OF(opened->key));
        wire_put(arena, item, "ciphertext", opened->ciphertext);
    }
    return disclosure;
}

static void write_opened(Scribe *scribe, const Wait *wait, Instant deadline)
{
    Value *body = begin(scribe, "opened");
    wire_put_window(body, scribe->chain->seats, wait);
    wire_put_instant(body, "deadline", deadline);
    finish(scribe, body);
}

static void write_called(Scribe *scribe, const Wait *wait, Instant deadline)
{
    Value *body = begin(scribe, "called");
    wire_put_instant(body, "deadline", deadline);
    Value *parts = value_put(body, "parts", VALUE_LIST);
    FOR_EACH (const Part, part, wait->called)
        put_part(scribe, parts, *part);
    finish(scribe, body);
}

static void write_ended(Scribe *scribe, const Wait *wait)
{
    Value *body = begin(scribe, "ended");
    wire_put_seats(body, "winners", scribe->chain->seats, wait->winners);
    value_put_text(body, "result", wait->result);
    finish(scribe, body);
}

void scribe_progress(Scribe *scribe, const Progress *progress, Instant deadline)
{
    FOR_EACH (const Place, place, progress->skipped)
        scribe_closed(scribe, *place, (SignedTexts){0}, (Instant){0});
    switch (progress->wait.kind) {
    case WAIT_FOR_ORDERS:
        write_opened(scribe, &progress->wait, deadline);
        break;
    case WAIT_FOR_PARTS:
        write_called(scribe, &progress->wait, deadline);
        break;
    case WAIT_FOR_NOTHING:
        write_ended(scribe, &progress->wait);
        break;
    }
}

void scribe_disclosed(Scribe *scribe, const Value *disclosure)
{
    Value *body = begin(scribe, "disclosed");
    value_put_number(body, "step", scribe->chain->disclosed);
    value_put_copy(body, "secrets", disclosure);
    finish(scribe, body);
}
