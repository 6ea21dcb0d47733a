#include "rules/script.h"

#include "rules/heading.h"
#include "rules/order_text.h"
#include "rules/play.h"

typedef struct {
    int line; // Of its heading.
    Heading heading;
    Text orders;
    bool reached;
} Section;

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    LIST(Section) sections;
    Place last;
    Parts kept;
    Dice *bot_dice; // For the bot, where a seat has left a window to it.
    ScriptResult result;
} Script;

static bool read_heading(Script *script, const char *line, Section *section, Error *error)
{
    if (!heading_read(script->arena, script->scenario->rules, script->scenario->seats, line,
                      script->scenario->fold, &section->heading, error))
        return false;
    FOR_EACH (const Section, earlier, script->sections)
        if (heading_equal(earlier->heading, section->heading))
            return fail(error, "this heading is already on line %d", earlier->line);
    return true;
}

static bool has_orders(Script *script, const char *text)
{
    OrderLines lines = order_lines(script->arena, text, script->scenario->fold);
    FOR_EACH (const OrderLine, line, lines)
        if (line->has_unit || line->orders.count > 0)
            return true;
    return false;
}

static void read_sections(Script *script, const char *text)
{
    Arena *arena = script->arena;
    Texts lines = lines_of(arena, text);
    for (int i = 0; i < lines.count && script->result.faults.count == 0; i++) {
        Section section = {.line = i + 1, .orders = {arena}};
        Error error = {0};
        if (is_heading(arena, lines.items[i], script->scenario->fold)) {
            if (read_heading(script, lines.items[i], &section, &error))
                *APPEND(arena, script->sections) = section;
            if (place_compare(section.heading.place, script->last) > 0)
                script->last = section.heading.place;
        } else if (script->sections.count > 0) {
            text_add(&script->sections.items[script->sections.count - 1].orders, "%s\n",
                     lines.items[i]);
        } else if (has_orders(script, lines.items[i])) {
            fail(&error, "orders need a heading above them: [TURN WINDOW SEAT]");
        }
        if (error.code)
            remarks_add(arena, &script->result.faults, i + 1, "%s", error.message);
    }
}

static void copy_remarks(Arena *arena, Remarks *to, Remarks from, const Section *section)
{
    FOR_EACH (const Remark, remark, from)
        remarks_add(arena, to, section->line + remark->line, "%s", remark->text);
}

// Returns the seats that answered.
static SeatSet take_orders(Script *script, const State *state, const Wait *wait)
{
    Arena *arena = script->arena;
    const Ruleset *rules = script->scenario->rules;
    SeatSet answered = 0;
    FOR_EACH (Section, section, script->sections) {
        if (place_compare(section->heading.place, wait->place) != 0)
            continue;
        section->reached = true;
        const char *orders = text_string(&section->orders);
        Checked checked =
            rules->check(arena, play_facts(arena, rules, state, section->heading.seat),
                         (Typed){orders, script->scenario->fold});
        copy_remarks(arena, &script->result.faults, checked.faults, section);
        if (wait->due & seat_bit(section->heading.seat)) {
            // A script leaves ships to their defaults on purpose.
            while (checked.warnings.count > 0 &&
                   !checked.warnings.items[checked.warnings.count - 1].line)
                checked.warnings.count--;
            copy_remarks(arena, &script->result.warnings, checked.warnings, section);
            parts_keep(arena, &script->kept, checked.parts);
            answered |= seat_bit(section->heading.seat);
        } else if (has_orders(script, orders)) {
            remarks_add(arena, &script->result.warnings, section->line,
                        "%s is not due in this window, so these orders are not used",
                        script->scenario->seats.items[section->heading.seat]);
        }
    }
    for (int seat = 0; seat < script->scenario->seats.count; seat++) {
        if (!(wait->delegated & ~answered & seat_bit(seat)))
            continue;
        const Facts *facts = play_facts(arena, rules, state, seat);
        Typed typed = {rules->bot(arena, facts, script->bot_dice), text_lower};
        parts_keep(arena, &script->kept, rules->check(arena, facts, typed).parts);
    }
    return answered | wait->delegated;
}

ScriptResult script_run(Arena *arena, const Scenario *scenario, State *state, const char *text,
                        Dice *dice, int viewer)
{
    const Ruleset *rules = scenario->rules;
    Script script = {.arena = arena, .scenario = scenario, .bot_dice = dice_seeded(arena, 1)};
    read_sections(&script, text);
    for (int turn = 1; script.result.faults.count == 0;) {
        Wait wait = rules->wait(arena, state);
        if (wait.kind == WAIT_FOR_NOTHING ||
            (wait.due & ~wait.delegated && place_compare(wait.place, script.last) > 0))
            break;
        if (wait.place.turn > turn) {
            Report report = rules->report(arena, play_facts(arena, rules, state, viewer));
            FOR_EACH (const Passage, passage, report.story)
                *APPEND(arena, script.result.earlier_turns) = *passage;
            turn = wait.place.turn;
        }
        SeatSet answered = wait.kind == WAIT_FOR_ORDERS ? take_orders(&script, state, &wait) : 0;
        rules->step(arena, state,
                    &(Step){parts_wanted(arena, script.kept, &wait, answered), dice, dice});
    }
    FOR_EACH (const Section, section, script.sections)
        if (!section->reached && script.result.faults.count == 0)
            remarks_add(arena, &script.result.warnings, section->line, "%s",
                        rules->wait(arena, state).kind == WAIT_FOR_NOTHING
                            ? "the game ends before this window"
                            : "this window never opens, so these orders are not used");
    return script.result;
}
