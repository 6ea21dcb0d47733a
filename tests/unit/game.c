#include "unit/game.h"

#include "platform/files.h"
#include "platform/unicode.h"
#include "report/plain.h"
#include "rules/heading.h"
#include "rules/play.h"
#include "rules/scenario.h"
#include "rules/script.h"

State *state;
static Scenario scenario;

const Value *json(const char *text)
{
    // Also drops the comma before a closing bracket, which spares the macros from knowing the last.
    Text proper = {arena};
    for (; *text; text++)
        if (*text != ',' || text[1] != ']')
            text_add(&proper, "%c", *text == '\'' ? '"' : *text);
    Error error = {0};
    const Value *value = value_parse(arena, text_bytes(&proper), &error);
    REQUIRE(value, error.message);
    return value;
}

const Value *json_file(const char *path)
{
    Error error = {0};
    const Value *value = file_read_json(arena, path, 1 << 20, "test", &error);
    REQUIRE(value, error.message);
    return value;
}

const char *scenario_fault(const Value *source)
{
    Error error = {0};
    state = scenario_start(arena, &(Setup){source, .fold = unicode_fold}, &scenario, &error);
    return text_copy(arena, error.message);
}

void table_set(const Value *source)
{
    const char *fault = scenario_fault(source);
    REQUIRE(state, fault);
}

typedef struct {
    const int *faces;
    int ones_first;
} Load;

typedef struct {
    Dice dice;
    Load *load; // Shared with its branches.
} LoadedDice;

static int draw_loaded(Dice *dice, int sides)
{
    (void)sides;
    Load *loaded = ((LoadedDice *)dice)->load;
    if (loaded->ones_first-- > 0)
        return 0;
    int face = *loaded->faces;
    loaded->faces += loaded->faces[1] != 0;
    return face - 1;
}

static Dice *branch_loaded(Arena *own, Dice *dice, const char *key)
{
    (void)key;
    return arena_copy(own, dice, 1, sizeof(LoadedDice));
}

static const char *first_fault(Remarks faults)
{
    return faults.count ? text_format(arena, "%d: %s", faults.items[0].line, faults.items[0].text)
                        : "";
}

static const char *run(const char *script, const int *faces, int ones_first)
{
    LoadedDice dice = {{draw_loaded, branch_loaded, .lots_go_first = true},
                       &(Load){faces, ones_first}};
    return first_fault(script_run(arena, &scenario, state, script, &dice.dice, SPECTATOR).faults);
}

void game_play(const char *script, const int *faces, int ones_first)
{
    const char *fault = run(script, faces, ones_first);
    REQUIRE(!*fault, fault);
}

const char *fault_of(const char *script)
{
    Bytes before = scenario.rules->save_state(arena, state);
    const char *fault = run(script, (const int[]){1, 0}, 0);
    state = state_load(arena, scenario.rules, before);
    return fault;
}

const Facts *facts_for(const char *seat)
{
    return play_facts(arena, scenario.rules, state,
                      seat ? texts_find(scenario.seats, seat) : SPECTATOR);
}

Checked check_orders(const char *seat, const char *text)
{
    return scenario.rules->check(arena, facts_for(seat), (Typed){text, unicode_fold});
}

const char *fault_in(const char *seat, const char *text)
{
    return first_fault(check_orders(seat, text).faults);
}

const char *warnings_in(const char *seat, const char *text)
{
    Text all = {arena};
    Checked checked = check_orders(seat, text);
    FOR_EACH (const Remark, warning, checked.warnings)
        text_add(&all, "%s\n", warning->text);
    return text_string(&all);
}

const char *window(void)
{
    Wait wait = scenario.rules->wait(arena, state);
    if (wait.kind == WAIT_FOR_NOTHING)
        return wait.result;
    Text text = {arena};
    text_add(&text, "%s %s", place_time(arena, scenario.rules, wait.place), wait.window);
    for (int seat = 0; seat < scenario.seats.count; seat++)
        if (wait.due & seat_bit(seat))
            text_add(&text, " %s", scenario.seats.items[seat]);
    return text_string(&text);
}

const char *story(void)
{
    Text text = {arena};
    Report report = scenario.rules->report(arena, facts_for(NULL));
    FOR_EACH (const Passage, passage, report.story)
        text_add(&text, "%s\n", text_join(arena, passage->lines, "\n", "\n"));
    return text_string(&text);
}

const char *report_for(const char *seat)
{
    Report report = scenario.rules->report(arena, facts_for(seat));
    return plain_report(arena, &report, seat);
}

void expect_damaged_facts_harmless(int seat, const char *orders)
{
    const Ruleset *rules = scenario.rules;
    Bytes sound = rules->save_facts(arena, state, seat);
    Dice *dice = dice_seeded(arena, 1);
    int refused = 0;
    // Every byte of small facts, and a spread of those of large ones.
    for (size_t at = 0; at < sound.size; at += 1 + sound.size / 1000) {
        Arena *own = arena_new();
        uint8_t *damaged = arena_copy(own, sound.data, sound.size, 1);
        damaged[at] = (uint8_t)dice_lot(dice, dice_roll(dice) > 2 ? 12 : 70);
        const Facts *facts = facts_load(own, rules, (Bytes){damaged, sound.size});
        refused += !facts;
        if (facts) {
            rules->report(own, facts);
            rules->view(own, facts);
            rules->check(own, facts, (Typed){orders, text_lower});
        }
        EXPECT(!facts_load(own, rules, (Bytes){sound.data, at}));
        arena_free(own);
    }
    EXPECT(refused > 0 && refused < (int)sound.size);
}
