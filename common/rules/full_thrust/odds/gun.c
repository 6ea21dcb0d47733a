#include "rules/full_thrust/odds/gun.h"

#include "rules/full_thrust/play/damage.h"

enum { FACES = 6, LONGEST_RUN = 23 };

// The first faces that a shot throws, counting from 0.
typedef struct {
    uint8_t count, faces[LONGEST_RUN];
    double chance;
} Trial;

// Dice that show a trial's faces, and after those only 1s.
typedef struct {
    Dice dice;
    const Trial *trial;
} TrialDice;

static int draw(Dice *dice, int sides)
{
    assert(sides == FACES);
    const Trial *trial = ((TrialDice *)dice)->trial;
    return dice->thrown <= trial->count ? trial->faces[dice->thrown - 1] : 0;
}

DieOutcomes ft_die_outcomes(Arena *arena, const System *gun, int needed, int screen,
                            int most_trials)
{
    GunShot shot = {gun, {1, needed}, screen, ft_aims_at_systems(gun) ? 0 : NONE};
    DieOutcomes outcomes = {0};
    RESERVE(arena, outcomes, most_trials);
    Trial *trials = arena_allocate(arena, (size_t)most_trials, sizeof(Trial));
    trials[0].chance = 1;
    int queued = 1;
    Event event = ft_event(EVENT_FIRE);
    for (const Trial *trial = trials; trial < trials + queued; trial++) {
        TrialDice loaded = {{draw}, trial};
        Attack attack = {0};
        event.dice.count = 0;
        ft_type_of(gun)->gun->fire(&(Resolver){arena, NULL, &loaded.dice}, &event, &shot, &attack);
        if (loaded.dice.thrown <= trial->count || trial->count == LONGEST_RUN ||
            queued + FACES > most_trials) {
            outcomes.items[outcomes.count++] =
                (DieOutcome){trial->chance, attack.blunt, attack.penetrating, attack.needled.count};
            continue;
        }
        // The shot wanted another die, so try each face of it.
        for (int face = 0; face < FACES; face++) {
            Trial *longer = &trials[queued++];
            *longer = *trial;
            longer->faces[longer->count++] = (uint8_t)face;
            longer->chance /= FACES;
        }
    }
    return outcomes;
}
