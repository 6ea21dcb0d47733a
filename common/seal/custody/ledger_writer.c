#include "seal/custody/ledger_writer.h"

static Value *begin(LedgerWriter *writer, const char *type)
{
    const Chain *chain = writer->chain;
    Value *body = value_new(writer->arena, VALUE_OBJECT);
    value_put_text(body, "type", type);
    value_put_number(body, "height", chain->height);
    value_put_number(body, "epoch", chain->epoch);
    if (chain->height > 0)
        wire_put(writer->arena, body, "previous", BYTES_OF(chain->head));
    wire_put_instant(body, "time", writer->time);
    return body;
}

static void finish(LedgerWriter *writer, const Value *body)
{
    if (writer->error->code)
        return;
    Entry entry = entry_sign(writer->arena, writer->referee, body);
    if (chain_add_own(writer->arena, writer->chain, entry, writer->error))
        *APPEND(writer->arena, writer->lines) = entry_line(writer->arena, entry);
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

HiddenScenario write_created(LedgerWriter *writer, const Scenario *scenario)
{
    Arena *arena = writer->arena;
    Secret random = secret_random();
    Hash salt = HASH("salt", BYTES_OF(random));
    Hash commitment = share_commitment(share_derive(writer->referee, salt));
    Hash secret_dice = secret_dice_commitment(secret_dice_key(writer->referee, salt));
    Value *body = begin(writer, "created");
    value_put_number(body, "format", WIRE_FORMAT);
    value_put_text(body, "title", scenario->title);
    value_put_text(body, "rules", scenario->rules->name);
    value_put_number(body, "revision", scenario->rules->revision);
    value_put_copy(body, "options", scenario->options);
    wire_put_seats(body, "seats", scenario->seats, EVERY_SEAT);
    value_put_texts(body, "teams", scenario->teams);
    wire_put_keys(arena, body, "referee", writer->referee->public);
    wire_put(arena, body, "salt", BYTES_OF(salt));
    wire_put(arena, body, "commitment", BYTES_OF(commitment));
    wire_put(arena, body, "secret_dice", BYTES_OF(secret_dice));
    HiddenScenario hidden = put_scenario(arena, body, scenario);
    finish(writer, body);
    return hidden;
}

static Value *begin_seated(LedgerWriter *writer, int seat, PlayerKind kind)
{
    Value *body = begin(writer, "seated");
    value_put_text(body, "seat", writer->chain->seats.items[seat]);
    value_put_text(body, "player", PLAYER_NAMES[kind]);
    return body;
}

void write_seated_bot(LedgerWriter *writer, int seat)
{
    finish(writer, begin_seated(writer, seat, PLAYER_BOT));
}

void write_seated_by_mail(LedgerWriter *writer, int seat)
{
    Value *body = begin_seated(writer, seat, PLAYER_PERSON);
    value_put_truth(body, "by_mail", true);
    finish(writer, body);
}

void write_seated(LedgerWriter *writer, int seat, Signed claim)
{
    Value *body = begin_seated(writer, seat, PLAYER_PERSON);
    wire_put_signed(writer->arena, body, "claim", claim);
    finish(writer, body);
}

void write_committed(LedgerWriter *writer, Signed commitment)
{
    Value *body = begin(writer, "committed");
    wire_put_signed(writer->arena, body, "commitment", commitment);
    finish(writer, body);
}

void write_table(LedgerWriter *writer, Signed key)
{
    Value *body = begin(writer, "table");
    wire_put_signed(writer->arena, body, "key", key);
    finish(writer, body);
}

void write_rekeyed(LedgerWriter *writer, const Keys *successor)
{
    Signature acceptance =
        signature_make(successor, rekey_statement(writer->chain, successor->public));
    Value *body = begin(writer, "rekeyed");
    wire_put_keys(writer->arena, body, "referee", successor->public);
    wire_put(writer->arena, body, "acceptance", BYTES_OF(acceptance));
    finish(writer, body);
    writer->referee = successor;
}

static Value *begin_ruling(LedgerWriter *writer, NewsKind kind, Instant deadline,
                           const char *reason)
{
    Value *body = begin(writer, "ruling");
    value_put_text(body, "ruling", NEWS_NAMES[kind]);
    wire_put_instant(body, "deadline", deadline);
    value_put_text(body, "reason", reason);
    return body;
}

void write_ruling(LedgerWriter *writer, NewsKind kind, int seat, Instant deadline,
                  const char *reason)
{
    Value *body = begin_ruling(writer, kind, deadline, reason);
    if (seat != NONE)
        value_put_text(body, "seat", writer->chain->seats.items[seat]);
    finish(writer, body);
}

static void finish_return(LedgerWriter *writer, Value *body, int step)
{
    value_put_number(body, "epoch", writer->chain->epoch + 1);
    value_put_number(body, "step", step);
    finish(writer, body);
}

void write_rollback(LedgerWriter *writer, int step, const char *reason)
{
    finish_return(writer, begin_ruling(writer, NEWS_ROLLBACK, (Instant){0}, reason), step);
}

void write_restored(LedgerWriter *writer, int step)
{
    // So that two restores of one backup never share a hash, and with it their dice shares.
    Secret salt = secret_random();
    Value *body = begin(writer, "restored");
    wire_put(writer->arena, body, "salt", BYTES_OF(salt));
    finish_return(writer, body, step);
}

void write_status(LedgerWriter *writer, const StatusChange *change)
{
    Value *body = begin(writer, "status");
    value_put_text(body, "seat", writer->chain->seats.items[change->seat]);
    value_put_text(body, "status", NEWS_NAMES[change->kind]);
    if (change->request.text)
        wire_put_signed(writer->arena, body, "request", change->request);
    if (change->kind == NEWS_MORE_TIME || change->kind == NEWS_AWAY) {
        value_put_number(body, "seconds", change->seconds);
        wire_put_instant(body, "deadline", change->deadline);
    }
    finish(writer, body);
}

void write_closed(LedgerWriter *writer, Place place, Headers headers, Instant deadline)
{
    Value *body = begin(writer, "closed");
    wire_put_place(body, place);
    wire_put_instant(body, "deadline", deadline);
    Value *list = value_put(body, "headers", VALUE_LIST);
    FOR_EACH (const Header, header, headers)
        wire_put_header(writer->arena, list, writer->chain, header);
    finish(writer, body);
}

void write_released(LedgerWriter *writer, Signed release)
{
    Value *body = begin(writer, "released");
    wire_put_signed(writer->arena, body, "release", release);
    finish(writer, body);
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

void write_resolved(LedgerWriter *writer, const StepRecord *record)
{
    Arena *arena = writer->arena;
    Value *body = begin(writer, "resolved");
    value_put_number(body, "step", writer->chain->step.number);
    Value *shares = value_put(body, "shares", VALUE_LIST);
    FOR_EACH (const Secret, share, record->shares)
        wire_put(arena, shares, NULL, BYTES_OF(*share));
    value_put_number(body, "dice", record->dice);
    Hash hash = state_hash(record->state_salt, record->state);
    wire_put(arena, body, "state", BYTES_OF(hash));
    Value *facts = value_put(body, "facts", VALUE_LIST);
    for (int i = 0; i <= writer->chain->seats.count; i++) {
        hash = facts_hash(record->facts_salts[i], record->facts[i]);
        wire_put(arena, facts, NULL, BYTES_OF(hash));
    }
    finish(writer, body);
}

static Value *put_part(const LedgerWriter *writer, Value *list, Part part)
{
    Value *item = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(item, "seat", writer->chain->seats.items[part.seat]);
    value_put_text(item, "name", part.name);
    return item;
}

const Value *step_record_disclosure(const LedgerWriter *writer, const StepRecord *record)
{
    Arena *arena = writer->arena;
    const Chain *chain = writer->chain;
    Value *disclosure = value_new(arena, VALUE_OBJECT);
    if (chain->step.number == 0) {
        Secret key = secret_dice_key(writer->referee, chain->terms.salt);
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
        Value *item = put_part(writer, parts, opened->part);
        wire_put(arena, item, "key", BYTES_OF(opened->halves.custodians));
        if (opened->is_split)
            wire_put(arena, item, "referee_key", BYTES_OF(opened->halves.referees));
        wire_put(arena, item, "ciphertext", opened->ciphertext);
    }
    return disclosure;
}

static void write_opened(LedgerWriter *writer, const Wait *wait, Instant deadline)
{
    Value *body = begin(writer, "opened");
    wire_put_window(body, writer->chain->seats, wait);
    wire_put_instant(body, "deadline", deadline);
    finish(writer, body);
}

static void write_called(LedgerWriter *writer, const Wait *wait, Instant deadline)
{
    Value *body = begin(writer, "called");
    wire_put_instant(body, "deadline", deadline);
    Value *parts = value_put(body, "parts", VALUE_LIST);
    FOR_EACH (const Part, part, wait->called)
        put_part(writer, parts, *part);
    finish(writer, body);
}

static void write_ended(LedgerWriter *writer, const Wait *wait)
{
    Value *body = begin(writer, "ended");
    wire_put_seats(body, "winners", writer->chain->seats, wait->winners);
    value_put_text(body, "result", wait->result);
    finish(writer, body);
}

void write_progress(LedgerWriter *writer, const Progress *progress, Instant deadline)
{
    FOR_EACH (const Place, place, progress->skipped)
        write_closed(writer, *place, (Headers){0}, (Instant){0});
    switch (progress->wait.kind) {
    case WAIT_FOR_ORDERS:
        write_opened(writer, &progress->wait, deadline);
        break;
    case WAIT_FOR_PARTS:
        write_called(writer, &progress->wait, deadline);
        break;
    case WAIT_FOR_NOTHING:
        write_ended(writer, &progress->wait);
        break;
    }
}

void write_disclosed(LedgerWriter *writer, const Value *disclosure)
{
    Value *body = begin(writer, "disclosed");
    value_put_number(body, "step", writer->chain->disclosed);
    value_put_copy(body, "secrets", disclosure);
    finish(writer, body);
}
