// A state that fits one viewer's facts, for the sandbox.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/play/ordnance.h"

// A state has no room for a hidden load, so the guess lies face up. It is as much as the ship has
// of the first weapon that it could have sent.
static void guess_load(Battle *battle, Marker *counter)
{
    static const LoadKind LOADS[] = {FT_ATTACK_LOADS};
    Ship *sender = &battle->ships.items[counter->ship];
    for (int i = 0; i < COUNT_OF(LOADS); i++) {
        counter->load =
            (Load){LOADS[i], ft_largest_load(battle, sender, counter->system, LOADS[i])};
        if (counter->load.amount > 0) {
            ft_take_load(battle, sender, counter->load);
            return;
        }
    }
    counter->load = (Load){LOAD_DECOY};
}

BattleState *ft_guess_state(Arena *arena, const BattleFacts *facts)
{
    // Saving and loading makes a copy that shares nothing with the facts.
    BattleState *state = ft_load_state(arena, facts->battle.revision,
                                       ft_save_state(arena, &(BattleState){facts->battle}));
    FOR_EACH (Marker, marker, state->battle.markers)
        if (marker->load.kind == LOAD_HIDDEN)
            guess_load(&state->battle, marker);
    return state;
}
