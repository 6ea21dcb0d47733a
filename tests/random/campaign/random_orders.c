#include "random/campaign/subject.h"

#include "random/blanks.h"
#include "random/full_thrust/subject.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"

const char *const WEEK_FORMS[] = {
    "{force}: move to {star}",
    "{force}: move to {star}, then {star}; fight",
    "{force}: hold",
    "{force}: fight",
    "{force}: stand off",
    "{force}: withdraw",
    "{force}: fight, withdraw if outnumbered",
    "{force}: withdraw, fight if ships <= {n}, stand off if capitals > {n}",
    "{force}: auto",
    "{force}: ask",
    "all: fight",
    "{force}: detach {ship} as Wing {n}",
    "{force}: detach {ship}; join {force}",
    "{force}: join {force}",
    "Sloop {n}: design mass 20 hull 6 thrust 4 ftl, with fire-control, with beam class 1",
    "{base}: build {design} as Newcomer {n}",
    "{base}: build {design}",
    "{base}: cancel {build}",
    "{ship}: repair drive",
    "{seldom}{ship}: scuttle",
    "truce {seat}",
    "truce {seat}; truce {seat}",
    "war {seat}",
    "give {seat} {n}0",
    NULL};

typedef struct {
    Arena *arena;
    const WarFacts *facts;
    Dice *dice;
} Monkey;

static const char *fill(void *context, const char *blank)
{
    const Monkey *monkey = context;
    Arena *arena = monkey->arena;
    const War *war = &monkey->facts->war;
    const Power *power = &war->powers.items[monkey->facts->viewer];
    if (text_equal(blank, "n"))
        return text_format(arena, "%d", dice_roll(monkey->dice));
    if (text_equal(blank, "seldom"))
        return dice_roll(monkey->dice) == 1 ? "" : "never ";
    Texts choices = text_equal(blank, "seat") ? war_seat_names(arena, war, EVERY_SEAT) : (Texts){0};
    FOR_EACH (const Star, star, war->stars)
        if (text_equal(blank, "star") ||
            (text_equal(blank, "base") && star->owner == monkey->facts->viewer))
            *APPEND(arena, choices) = star->name;
    FOR_EACH (const Force, force, power->forces) {
        if (text_equal(blank, "force"))
            *APPEND(arena, choices) = force->name;
        for (int i = 0; text_equal(blank, "ship") && i < force->ships.count; i++)
            *APPEND(arena, choices) = force->ships.items[i].name;
    }
    for (int i = 0; text_equal(blank, "design") && i < power->blueprints.count; i++)
        *APPEND(arena, choices) = power->blueprints.items[i].design.name;
    for (int i = 0; text_equal(blank, "build") && i < power->builds.count; i++)
        *APPEND(arena, choices) = power->builds.items[i].name;
    return choices.count ? choices.items[dice_lot(monkey->dice, choices.count)] : "nothing";
}

const char *random_war_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms)
{
    const WarFacts *known = (const WarFacts *)facts;
    Text text = {arena};
    FOR_EACH (const WarBattle, battle, known->war.battles) {
        if (!war_battle_is_live_for(battle, known->viewer))
            continue;
        const char *orders = random_orders(arena, war_battle_facts(arena, battle, known->viewer),
                                           dice, &(Numbers){0});
        text_add(&text, "%s",
                 dice_roll(dice) <= 3
                     ? orders
                     : war_label_lines(arena, war_star_name(&known->war, battle->star), orders));
    }
    for (int lines = known->war.round ? 0 : dice_lot(dice, 14); forms->count < lines;) {
        int form = *APPEND(arena, *forms) = dice_lot(dice, COUNT_OF(WEEK_FORMS) - 1);
        fill_blanks(&text, WEEK_FORMS[form], fill, &(Monkey){arena, known, dice});
    }
    return text_string(&text);
}
