#include "rules/full_thrust/odds/boarding.h"

// What one side may roll.
typedef struct {
    Chances exactly, at_least;
} Total;

// Item n is the total of n dice.
static const Total *totals_up_to(Arena *arena, int most)
{
    Total *totals = arena_allocate(arena, (size_t)most + 1, sizeof *totals);
    Chances die = chances_die(arena, (const int[]){1, 2, 3, 4, 5, 6});
    Chances exactly = chances_certain(arena, 0);
    for (int dice = 0; dice <= most; dice++) {
        totals[dice].exactly = exactly;
        double tail = 0;
        for (int amount = exactly.count - 1; amount >= 0; amount--) {
            tail += exactly.items[amount];
            chances_add(arena, &totals[dice].at_least, amount, tail);
        }
        exactly = chances_sum(arena, exactly, die);
    }
    return totals;
}

// The chance that one side rolls more than `times` what the other does.
static double exceeds(const Total *side, const Total *other, int times)
{
    double chance = 0;
    for (int roll = 0; roll < other->exactly.count; roll++)
        chance += other->exactly.items[roll] * chances_of(side->at_least, times * roll + 1);
    return chance;
}

// Equal totals are rolled again, so only the rounds that change something are weighed.
static double after_round(const Total *attack, const Total *defence, double if_defender_falls,
                          double if_attacker_falls)
{
    double higher = exceeds(attack, defence, 1);
    double lower = exceeds(defence, attack, 1);
    double wins = exceeds(attack, defence, 2);
    double loses = exceeds(defence, attack, 2);
    return (wins + (higher - wins) * if_defender_falls + (lower - loses) * if_attacker_falls) /
           (higher + lower);
}

double ft_capture_chance(Arena *arena, Chances attackers, int defenders)
{
    const Total *totals = totals_up_to(arena, larger(attackers.count, defenders));
    // The chance of capture, by defenders left. The row is rewritten in place for each larger
    // party, starting from nobody.
    double *capture = arena_allocate(arena, (size_t)defenders + 1, sizeof *capture);
    double chance = 0;
    for (int party = 1; party < attackers.count; party++) {
        capture[0] = 1;
        for (int crew = 1; crew <= defenders; crew++)
            capture[crew] =
                after_round(&totals[party], &totals[crew], capture[crew - 1], capture[crew]);
        chance += attackers.items[party] * capture[defenders];
    }
    return chance < 1 ? chance : 1;
}
