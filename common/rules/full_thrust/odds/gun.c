#include "rules/full_thrust/odds/gun.h"

#include "rules/full_thrust/play/damage.h"

enum { FACES = 6 };

// The first faces that a shot throws.
typedef struct {
    Numbers faces;
    double chance;
} Trial;

static Numbers followed_by(Arena *arena, Numbers faces, int face)
{
    Numbers longer = {0};
    RESERVE(arena, longer, faces.count + 1);
    FOR_EACH (const int, earlier, faces)
        *APPEND(arena, longer) = *earlier;
    *APPEND(arena, longer) = face;
    return longer;
}

DieOutcomes ft_die_outcomes(Arena *arena, const System *gun, int needed, int screen,
                            int most_trials)
{
    GunShot shot = {gun, {1, needed}, screen, ft_aims_at_systems(gun) ? 0 : NONE};
    DieOutcomes outcomes = {0};
    LIST(Trial) trials = {0};
    *APPEND(arena, trials) = (Trial){.chance = 1};
    for (int next = 0; next < trials.count; next++) {
        Trial trial = trials.items[next];
        // Listed dice repeat their last face for as long as more are wanted.
        Dice *dice = dice_listed(arena, followed_by(arena, trial.faces, 1));
        Event event = ft_event(EVENT_FIRE);
        Attack attack = {0};
        ft_type_of(gun)->gun->fire(&(Resolver){arena, NULL, dice}, &event, &shot, &attack);
        if (dice->thrown <= trial.faces.count || trials.count + FACES > most_trials) {
            *APPEND(arena, outcomes) =
                (DieOutcome){trial.chance, attack.blunt, attack.penetrating, attack.needled.count};
            continue;
        }
        for (int face = 1; face <= FACES; face++)
            *APPEND(arena, trials) =
                (Trial){followed_by(arena, trial.faces, face), trial.chance / FACES};
    }
    return outcomes;
}
