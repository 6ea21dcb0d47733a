// Reading facts, checking orders, and playing on in a sandbox.
#include "engine.h"

#include <limits.h>

#include "platform/unicode.h"

#include "rules/heading.h"
#include "rules/play.h"
#include "rules/scenario.h"

static const Ruleset *request_rules(const Field *request)
{
    const char *name = field_text(field_at(request, "rules"));
    int revision = field_number(field_at(request, "revision"), 1, INT_MAX);
    const Ruleset *rules = ruleset_find(request->arena, name, revision);
    if (!rules)
        field_fail(request, "this page lacks revision %d of the %s rules", revision, name);
    return field_ok(request) ? rules : NULL;
}

const Facts *request_facts(const Field *request, const Ruleset **rules)
{
    *rules = request_rules(request);
    const Facts *facts =
        *rules ? facts_load(request->arena, *rules, wire_bytes(field_at(request, "facts"))) : NULL;
    if (!facts)
        field_fail(request, "these facts are damaged");
    return facts;
}

Typed request_typed(const Field *request)
{
    const Field *earlier = field_at(request, "earlier");
    return (Typed){field_text(field_at(request, "orders")), unicode_fold,
                   field_present(earlier) ? field_text(earlier) : NULL};
}

static void put_passages(Value *object, const char *key, Passages passages)
{
    Value *list = value_put(object, key, VALUE_LIST);
    FOR_EACH (const Passage, passage, passages) {
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "heading", passage->heading);
        value_put_texts(item, "lines", passage->lines);
        value_put_text(item, "form",
                       passage->is_table   ? "table"
                       : passage->is_prose ? "prose"
                                           : "items");
    }
}

static void put_ahead(Arena *arena, Value *reply, const Ruleset *rules, const Facts *facts)
{
    Place place;
    if (!rules->drafts_for || !rules->drafts_for(facts, &place))
        return;
    Value *ahead = value_put(reply, "ahead", VALUE_OBJECT);
    value_put_number(ahead, "turn", place.turn);
    value_put_text(ahead, "time", place_time(arena, rules, place));
    value_put_text(ahead, "when", place_words(arena, rules, place));
}

COMMAND(tell)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (!facts)
        return;
    value_put_copy(reply, "view", rules->view(arena, facts));
    Report report = rules->report(arena, facts);
    Value *object = value_put(reply, "report", VALUE_OBJECT);
    value_put_text(object, "summary", report.summary);
    put_passages(object, "story", report.story);
    put_passages(object, "records", report.records);
    value_put_text(object, "wanted", report.wanted);
    value_put_text(object, "orders", report.orders);
    put_ahead(arena, reply, rules, facts);
}

COMMAND(check)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (!facts)
        return;
    Checked checked = rules->check(arena, facts, request_typed(request));
    checked_put(reply, &checked);
    value_put_text(reply, "notes", checked.notes);
}

COMMAND(advise)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (facts)
        rules->advise(arena, facts, request_typed(request), field_at(request, "question"), reply);
}

static Dice *practice_dice(Arena *arena)
{
    Secret random = secret_random();
    uint64_t seed = 0;
    for (size_t i = 0; i < sizeof seed; i++)
        seed = seed << 8 | random.bytes[i];
    return dice_seeded(arena, seed);
}

COMMAND(bot)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (facts)
        value_put_text(reply, "orders", rules->bot(arena, facts, practice_dice(arena)));
}

// Gives the page a sandbox as its saved state, which the page hands back to play on.
static void put_sandbox(Arena *arena, Value *reply, const Ruleset *rules, const State *state,
                        Texts seats, Parts kept)
{
    Wait wait = rules->wait(arena, state);
    wire_put(arena, reply, "state", rules->save_state(arena, state));
    wire_put_seats(reply, "due", seats, wait.due);
    Value *facts = value_put(reply, "facts", VALUE_LIST);
    for (int seat = 0; seat < seats.count; seat++)
        wire_put(arena, facts, NULL, rules->save_facts(arena, state, seat));
    Value *parts = value_put(reply, "kept", VALUE_LIST);
    FOR_EACH (const Part, part, kept) {
        Value *item = value_put(parts, NULL, VALUE_OBJECT);
        value_put_number(item, "seat", part->seat);
        value_put_text(item, "name", part->name);
        value_put_text(item, "text", part->text);
    }
}

COMMAND(imagine)
{
    const Ruleset *rules;
    const Facts *facts = request_facts(request, &rules);
    if (facts)
        put_sandbox(arena, reply, rules, rules->guess_state(arena, facts),
                    field_texts(field_at(request, "seats")), (Parts){0});
}

static Parts read_parts(const Field *list)
{
    Parts parts = {0};
    for (int i = 0; i < field_count(list, 0, INT_MAX); i++) {
        const Field *item = field_item(list, i);
        *APPEND(list->arena, parts) =
            (Part){field_number(field_at(item, "seat"), 0, MOST_SEATS - 1),
                   field_text(field_at(item, "name")), field_text(field_at(item, "text"))};
    }
    return parts;
}

COMMAND(play)
{
    const Ruleset *rules = request_rules(request);
    State *state = rules ? state_load(arena, rules, wire_bytes(field_at(request, "state"))) : NULL;
    if (!state) {
        field_fail(request, "this sandbox is damaged");
        return;
    }
    Parts kept = read_parts(field_at(request, "kept"));
    Texts orders = field_texts(field_at(request, "orders"));
    Wait wait = rules->wait(arena, state);
    for (int seat = 0; seat < orders.count; seat++)
        if (wait.due & seat_bit(seat))
            parts_keep(arena, &kept,
                       rules
                           ->check(arena, play_facts(arena, rules, state, seat),
                                   (Typed){orders.items[seat], unicode_fold})
                           .parts);
    Dice *dice = practice_dice(arena);
    Step step = {parts_wanted(arena, kept, &wait, wait.due), dice, dice};
    while ((wait = play_step(arena, rules, state, &step).wait).kind == WAIT_FOR_PARTS)
        step.parts = parts_wanted(arena, kept, &wait, 0);
    put_sandbox(arena, reply, rules, state, field_texts(field_at(request, "seats")), kept);
}

// Describes a scenario for the host, who is choosing how to start it.
COMMAND(describe_scenario)
{
    Scenario scenario;
    Setup setup = {field_at(request, "scenario")->value, .fold = unicode_fold};
    if (!scenario_start(arena, &setup, &scenario, request->error))
        return;
    value_put_text(reply, "title", scenario.title);
    value_put_text(reply, "description", scenario.description);
    value_put_text(reply, "rules", scenario.rules->name);
    value_put_truth(reply, "fogged", scenario.rules->is_fogged);
    value_put_texts(reply, "seats", scenario.seats);
    value_put_copy(reply, "options", scenario.options);
    Value *choices = value_put(reply, "choices", VALUE_OBJECT);
    for (const Option *option = scenario.rules->options; option->name; option++)
        value_put_texts(choices, option->name, texts_of(option->choices));
}
