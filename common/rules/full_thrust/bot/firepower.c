// The bot's estimate of what guns will do. It comes from each gun's real odds.
#include "rules/full_thrust/bot/bot.h"

#include <math.h>

#include "rules/full_thrust/odds/gun.h"
#include "rules/full_thrust/play/gunnery.h"

enum {
    MOST_TRIALS = 43,       // Enough for two dice in full, or a chain of six re-rolls.
    WORTH_OF_A_SYSTEM = 160 // Of destroying one outright, in hundredths of a point of damage.
};

static int die_worth(const Bot *bot, const System *gun, int needed, int screen)
{
    DieWorths *known = &bot->die_worths[gun->kind];
    FOR_EACH (const DieWorth, die, *known)
        if (die->rating == gun->rating && die->needed == needed && die->screen == screen)
            return die->worth;
    double mean = 0;
    DieOutcomes outcomes = ft_die_outcomes(bot->arena, gun, needed, screen, MOST_TRIALS);
    FOR_EACH (const DieOutcome, outcome, outcomes)
        mean += outcome->chance * (100 * (outcome->blunt + outcome->penetrating) +
                                   WORTH_OF_A_SYSTEM * outcome->systems_destroyed);
    int worth = (int)lround(mean);
    *APPEND(bot->arena, *known) = (DieWorth){gun->rating, needed, screen, worth};
    return worth;
}

static int gun_damage(const Bot *bot, const System *gun, Point from, Point to, int screen)
{
    GunDice dice = ft_gun_dice(gun, from, to);
    return dice.count ? dice.count * die_worth(bot, gun, dice.needed, screen) : 0;
}

int ft_bot_firepower(const Bot *bot, const Ship *ship, Position from, Point to, int screen)
{
    // Finding the arcs is the costly part, and most places that the bot weighs are out of range.
    int longest = 0;
    FOR_EACH (const System, gun, ship->design.systems)
        if (ft_is_gun(gun))
            longest = larger(longest, ft_gun_range(gun));
    if (!ft_within(from.at, to, longest))
        return 0;
    Arcs arcs = ft_arcs_holding(from.at, from.facing, to) & ~ARC_AFT;
    if (from.inverted)
        arcs = ft_arcs_mirrored(arcs);
    int damage = 0;
    FOR_EACH (const System, gun, ship->design.systems)
        if ((gun->arcs & arcs) && ft_is_gun(gun) && ft_system_works(gun))
            damage += gun_damage(bot, gun, from.at, to, screen);
    return damage;
}
