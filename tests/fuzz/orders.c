// Order text, as it is checked for a player and as a step meets it. The first byte chooses the
// position, and the two flags below.
#include "fuzz/exercise.h"
#include "fuzz/positions.h"
#include "fuzz/target.h"
#include "platform/unicode.h"
#include "rules/play.h"

enum {
    AMENDS = MOST_POSITIONS,       // Earlier orders stand.
    UNCHECKED = 2 * MOST_POSITIONS // A client of a player's own making seals any bytes at all.
};

// Enough to open every later part of an envelope.
enum { MOST_STEPS = 6 };

static const Subject *subject;
static Positions positions;

static void start(Arena *arena, const Subject *chosen)
{
    subject = chosen;
    positions = positions_of(arena, subject);
    Dice *dice = dice_seeded(arena, 1);
    for (int i = 0; i < positions.count; i++) {
        const Position *position = &positions.items[i];
        const Facts *facts = facts_load(arena, subject->rules, position->facts);
        const char *random_orders = subject->orders(arena, facts, dice, &(Numbers){0});
        seed_add_choice(arena, i, bytes_of_text(subject->rules->report(arena, facts).orders));
        seed_add_choice(arena, i | AMENDS, bytes_of_text(random_orders));
        seed_add_choice(arena, i | UNCHECKED, bytes_of_text(position->restated));
    }
    Texts examples = files_read(arena, "examples/*.orders");
    FOR_EACH (const char *, example, examples)
        seed_add_choice(arena, 0, bytes_of_text(*example));
}

static Parts checked_parts(Arena *arena, const Position *position, Bytes input, bool amends)
{
    const Facts *facts = facts_load(arena, subject->rules, position->facts);
    Typed typed = {typed_text(arena, input), unicode_fold, amends ? position->restated : NULL};
    Checked checked = subject->rules->check(arena, facts, typed);
    checked_put(value_new(arena, VALUE_OBJECT), &checked);
    return checked.parts;
}

static Parts unchecked_parts(Arena *arena, int seat, PartShapes shapes, Bytes input)
{
    Parts parts = {0};
    FOR_EACH (const PartShape, shape, shapes) {
        size_t most = (size_t)(shape->size ? shape->size : LARGEST_PART) - 1;
        Bytes fitting = {input.data, input.size < most ? input.size : most};
        *APPEND(arena, parts) = (Part){seat, shape->name, text_of_bytes(arena, fitting)};
    }
    return parts;
}

static void run(Arena *arena, Bytes input)
{
    const Ruleset *rules = subject->rules;
    int choice = take_choice(&input);
    const Position *position = &positions.items[choice % MOST_POSITIONS % positions.count];
    State *state = state_load(arena, rules, position->state);
    Wait wait = rules->wait(arena, state);
    Parts kept = {0};
    parts_keep(arena, &kept, position->kept);
    parts_keep(arena, &kept,
               choice & UNCHECKED ? unchecked_parts(arena, position->seat, wait.shapes, input)
                                  : checked_parts(arena, position, input, choice & AMENDS));

    Dice *dice = dice_seeded(arena, 1);
    dice->thrown = position->thrown;
    Place last = wait.shapes.items[wait.shapes.count - 1].place;
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        Step step = {parts_wanted(arena, kept, &wait, steps == 0 ? wait.due : 0), dice, dice};
        wait = play_step(arena, rules, state, &step).wait;
        const char *broken = subject->inspect(state, &(Coverage){0});
        require(!broken, "broken: %s", broken);
        if (wait.kind == WAIT_FOR_NOTHING ||
            (wait.kind == WAIT_FOR_ORDERS && place_compare(wait.place, last) > 0))
            break;
    }
    // Building a view costs more than all the rest, so only some inputs do it.
    if (input.size % 4 == 0)
        exercise_save_and_load(arena, rules, state, position->seat);
    else
        require(state_load(arena, rules, rules->save_state(arena, state)),
                "the state that was saved does not load");
}

static void start_full_thrust(Arena *arena)
{
    start(arena, &RANDOM_BATTLES);
}

static void start_star_fleet(Arena *arena)
{
    start(arena, &RANDOM_DUELS);
}

static void start_campaign(Arena *arena)
{
    start(arena, &RANDOM_WARS);
}

const Target FULL_THRUST_ORDERS = {"full-thrust-orders", start_full_thrust, run};
const Target STAR_FLEET_ORDERS = {"star-fleet-orders", start_star_fleet, run};
const Target CAMPAIGN_ORDERS = {"campaign-orders", start_campaign, run};
