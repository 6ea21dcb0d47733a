#include "seal/custody/ledger_writer.h"

static Value *begin(LedgerWriter *ledger_writer, const char *type)
{
    const Chain *chain = ledger_writer->chain;
    Value *body = value_new(ledger_writer->arena, VALUE_OBJECT);
    value_put_text(body, "type", type);
    value_put_number(body, "height", chain->height);
    value_put_number(body, "epoch", chain->epoch);
    if (chain->height > 0)
        wire_put(ledger_writer->arena, body, "previous", BYTES_OF(chain->head));
    wire_put_instant(body, "time", ledger_writer->time);
    return body;
}

static void finish(LedgerWriter *ledger_writer, const Value *body)
{
    if (ledger_writer->error->code)
        return;
    Entry entry = entry_sign(ledger_writer->arena, ledger_writer->referee, body);
    if (chain_add_own(ledger_writer->arena, ledger_writer->chain, entry, ledger_writer->error))
        *APPEND(ledger_writer->arena, ledger_writer->lines) =
            entry_line(ledger_writer->arena, entry);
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

HiddenScenario write_created(LedgerWriter *ledger_writer, const Scenario *scenario)
{
    Arena *arena = ledger_writer->arena;
    Secret random = secret_random();
    Hash salt = HASH("salt", BYTES_OF(random));
    Hash commitment = share_commitment(share_derive(ledger_writer->referee, salt));
    Hash secret_dice = secret_dice_commitment(secret_dice_key(ledger_writer->referee, salt));
    Value *body = begin(ledger_writer, "created");
    value_put_number(body, "format", WIRE_FORMAT);
    value_put_text(body, "title", scenario->title);
    value_put_text(body, "rules", scenario->rules->name);
    value_put_number(body, "revision", scenario->rules->revision);
    value_put_copy(body, "options", scenario->options);
    wire_put_seats(body, "seats", scenario->seats, EVERY_SEAT);
    value_put_texts(body, "teams", scenario->teams);
    wire_put_keys(arena, body, "referee", ledger_writer->referee->public);
    wire_put(arena, body, "salt", BYTES_OF(salt));
    wire_put(arena, body, "commitment", BYTES_OF(commitment));
    wire_put(arena, body, "secret_dice", BYTES_OF(secret_dice));
    HiddenScenario hidden = put_scenario(arena, body, scenario);
    finish(ledger_writer, body);
    return hidden;
}

static Value *begin_seated(LedgerWriter *ledger_writer, int seat, PlayerKind kind)
{
    Value *body = begin(ledger_writer, "seated");
    value_put_text(body, "seat", ledger_writer->chain->seats.items[seat]);
    value_put_text(body, "player", PLAYER_NAMES[kind]);
    return body;
}

void write_seated_bot(LedgerWriter *ledger_writer, int seat)
{
    finish(ledger_writer, begin_seated(ledger_writer, seat, PLAYER_BOT));
}

void write_seated_by_mail(LedgerWriter *ledger_writer, int seat)
{
    Value *body = begin_seated(ledger_writer, seat, PLAYER_PERSON);
    value_put_truth(body, "by_mail", true);
    finish(ledger_writer, body);
}

void write_seated(LedgerWriter *ledger_writer, int seat, Signed claim)
{
    Value *body = begin_seated(ledger_writer, seat, PLAYER_PERSON);
    wire_put_signed(ledger_writer->arena, body, "claim", claim);
    finish(ledger_writer, body);
}

void write_committed(LedgerWriter *ledger_writer, Signed commitment)
{
    Value *body = begin(ledger_writer, "committed");
    wire_put_signed(ledger_writer->arena, body, "commitment", commitment);
    finish(ledger_writer, body);
}

void write_rekeyed(LedgerWriter *ledger_writer, const Keys *successor)
{
    Signature acceptance =
        signature_make(successor, rekey_statement(ledger_writer->chain, successor->public));
    Value *body = begin(ledger_writer, "rekeyed");
    wire_put_keys(ledger_writer->arena, body, "referee", successor->public);
    wire_put(ledger_writer->arena, body, "acceptance", BYTES_OF(acceptance));
    finish(ledger_writer, body);
    ledger_writer->referee = successor;
}

static Value *begin_ruling(LedgerWriter *ledger_writer, NewsKind kind, Instant deadline,
                           const char *reason)
{
    Value *body = begin(ledger_writer, "ruling");
    value_put_text(body, "ruling", NEWS_NAMES[kind]);
    wire_put_instant(body, "deadline", deadline);
    value_put_text(body, "reason", reason);
    return body;
}

void write_ruling(LedgerWriter *ledger_writer, NewsKind kind, int seat, Instant deadline,
                  const char *reason)
{
    Value *body = begin_ruling(ledger_writer, kind, deadline, reason);
    if (seat != NONE)
        value_put_text(body, "seat", ledger_writer->chain->seats.items[seat]);
    finish(ledger_writer, body);
}

static void finish_return(LedgerWriter *ledger_writer, Value *body, int step)
{
    value_put_number(body, "epoch", ledger_writer->chain->epoch + 1);
    value_put_number(body, "step", step);
    finish(ledger_writer, body);
}

void write_rollback(LedgerWriter *ledger_writer, int step, const char *reason)
{
    finish_return(ledger_writer, begin_ruling(ledger_writer, NEWS_ROLLBACK, (Instant){0}, reason),
                  step);
}

void write_restored(LedgerWriter *ledger_writer, int step)
{
    // So that two restores of one backup never share a hash, and with it their dice shares.
    Secret salt = secret_random();
    Value *body = begin(ledger_writer, "restored");
    wire_put(ledger_writer->arena, body, "salt", BYTES_OF(salt));
    finish_return(ledger_writer, body, step);
}

void write_status(LedgerWriter *ledger_writer, const StatusChange *change)
{
    Value *body = begin(ledger_writer, "status");
    value_put_text(body, "seat", ledger_writer->chain->seats.items[change->seat]);
    value_put_text(body, "status", NEWS_NAMES[change->kind]);
    if (change->request.text)
        wire_put_signed(ledger_writer->arena, body, "request", change->request);
    if (change->kind == NEWS_MORE_TIME || change->kind == NEWS_AWAY) {
        value_put_number(body, "seconds", change->seconds);
        wire_put_instant(body, "deadline", change->deadline);
    }
    finish(ledger_writer, body);
}

void write_closed(LedgerWriter *ledger_writer, Place place, SignedTexts headers, Instant deadline)
{
    Value *body = begin(ledger_writer, "closed");
    wire_put_place(body, place);
    wire_put_instant(body, "deadline", deadline);
    Value *list = value_put(body, "headers", VALUE_LIST);
    FOR_EACH (const Signed, header, headers)
        wire_put_signed(ledger_writer->arena, list, NULL, *header);
    finish(ledger_writer, body);
}

void write_released(LedgerWriter *ledger_writer, Signed release)
{
    Value *body = begin(ledger_writer, "released");
    wire_put_signed(ledger_writer->arena, body, "release", release);
    finish(ledger_writer, body);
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

void write_resolved(LedgerWriter *ledger_writer, const StepRecord *record)
{
    Arena *arena = ledger_writer->arena;
    Value *body = begin(ledger_writer, "resolved");
    value_put_number(body, "step", ledger_writer->chain->step);
    Value *shares = value_put(body, "shares", VALUE_LIST);
    FOR_EACH (const Secret, share, record->shares)
        wire_put(arena, shares, NULL, BYTES_OF(*share));
    value_put_number(body, "dice", record->dice);
    Hash hash = state_hash(record->state_salt, record->state);
    wire_put(arena, body, "state", BYTES_OF(hash));
    Value *facts = value_put(body, "facts", VALUE_LIST);
    for (int i = 0; i <= ledger_writer->chain->seats.count; i++) {
        hash = facts_hash(record->facts_salts[i], record->facts[i]);
        wire_put(arena, facts, NULL, BYTES_OF(hash));
    }
    finish(ledger_writer, body);
}

static Value *put_part(const LedgerWriter *ledger_writer, Value *list, Part part)
{
    Value *item = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(item, "seat", ledger_writer->chain->seats.items[part.seat]);
    value_put_text(item, "name", part.name);
    return item;
}

const Value *step_record_disclosure(const LedgerWriter *ledger_writer, const StepRecord *record)
{
    Arena *arena = ledger_writer->arena;
    const Chain *chain = ledger_writer->chain;
    Value *disclosure = value_new(arena, VALUE_OBJECT);
    if (chain->step == 0) {
        Secret key = secret_dice_key(ledger_writer->referee, chain->salt);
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
        Value *item = put_part(ledger_writer, parts, opened->part);
        wire_put(arena, item, "key", BYTES_OF(opened->key));
        wire_put(arena, item, "ciphertext", opened->ciphertext);
    }
    return disclosure;
}

static void write_opened(LedgerWriter *ledger_writer, const Wait *wait, Instant deadline)
{
    Value *body = begin(ledger_writer, "opened");
    wire_put_window(body, ledger_writer->chain->seats, wait);
    wire_put_instant(body, "deadline", deadline);
    finish(ledger_writer, body);
}

static void write_called(LedgerWriter *ledger_writer, const Wait *wait, Instant deadline)
{
    Value *body = begin(ledger_writer, "called");
    wire_put_instant(body, "deadline", deadline);
    Value *parts = value_put(body, "parts", VALUE_LIST);
    FOR_EACH (const Part, part, wait->called)
        put_part(ledger_writer, parts, *part);
    finish(ledger_writer, body);
}

static void write_ended(LedgerWriter *ledger_writer, const Wait *wait)
{
    Value *body = begin(ledger_writer, "ended");
    wire_put_seats(body, "winners", ledger_writer->chain->seats, wait->winners);
    value_put_text(body, "result", wait->result);
    finish(ledger_writer, body);
}

void write_progress(LedgerWriter *ledger_writer, const Progress *progress, Instant deadline)
{
    FOR_EACH (const Place, place, progress->skipped)
        write_closed(ledger_writer, *place, (SignedTexts){0}, (Instant){0});
    switch (progress->wait.kind) {
    case WAIT_FOR_ORDERS:
        write_opened(ledger_writer, &progress->wait, deadline);
        break;
    case WAIT_FOR_PARTS:
        write_called(ledger_writer, &progress->wait, deadline);
        break;
    case WAIT_FOR_NOTHING:
        write_ended(ledger_writer, &progress->wait);
        break;
    }
}

void write_disclosed(LedgerWriter *ledger_writer, const Value *disclosure)
{
    Value *body = begin(ledger_writer, "disclosed");
    value_put_number(body, "step", ledger_writer->chain->disclosed);
    value_put_copy(body, "secrets", disclosure);
    finish(ledger_writer, body);
}
