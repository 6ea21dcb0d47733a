// Odds come from running the real roll with every possible throw, so they cannot differ from play.
#include "rules/star_fleet/odds/shot_odds.h"

// Dice that run through every way that they could fall, like an odometer.
typedef struct {
    Dice dice;
    int faces[3]; // A shot throws at most one die each to hit, for ECM and for a cloak.
} EveryThrow;

static int draw_in_turn(Dice *dice, int sides)
{
    (void)sides;
    return ((EveryThrow *)dice)->faces[dice->thrown - 1];
}

Chances sf_shot_chances(Arena *arena, PlasmaOptions options, const Shot *shot)
{
    static const double CHANCE_OF[] = {1, 1 / 6.0, 1 / 36.0, 1 / 216.0};
    Chances chances = {0};
    EveryThrow every = {{draw_in_turn}};
    for (int wheel = 0; wheel >= 0;) {
        Shot rolled = *shot;
        every.dice.thrown = 0;
        sf_roll_shot(options, &rolled, &every.dice);
        chances_add(arena, &chances, rolled.damage, CHANCE_OF[every.dice.thrown]);
        for (wheel = every.dice.thrown - 1; wheel >= 0 && ++every.faces[wheel] == 6; wheel--)
            every.faces[wheel] = 0;
    }
    return chances;
}
