// Saving and inspecting a battle that a campaign holds.
#include "rules/full_thrust/campaign_api.h"

#include "rules/full_thrust/campaign_api/ship_record.h"
#include "rules/full_thrust/report/report.h"

void ft_code_battle(Codec *codec, State **battle, Numbers *seats, int seat_limit)
{
    if (codec->reading)
        *battle = (State *)NEW(codec->arena, BattleState);
    BattleState *state = (BattleState *)*battle;
    ft_code_state(codec, state);
    CODE_LIST(codec, *seats);
    codec->failed |= seats->count != state->battle.seats.count;
    if (codec->failed)
        seats->count = 0;
    for (int i = 0; i < seats->count; i++) {
        CODE(codec, seats->items[i], i > 0 ? seats->items[i - 1] + 1 : 0, seat_limit - 1);
        CODE(codec, state->battle.seats.items[i].truces, 0, EVERY_SEAT);
    }
}

BattleProgress ft_progress(const State *battle)
{
    const BattleState *state = (const BattleState *)battle;
    return (BattleProgress){state->battle.turn, state->battle.window, state->battle.over,
                            state->closed};
}

const Facts *ft_battle_facts(Arena *arena, const State *battle, int viewer)
{
    BattleFacts *facts = NEW(arena, BattleFacts);
    *facts = (BattleFacts){viewer, *ft_battle_of(battle)};
    return (const Facts *)facts;
}

State *ft_without_secrets(Arena *arena, const State *battle)
{
    BattleState *state = NEW(arena, BattleState);
    state->battle = *ft_battle_of(battle);
    return (State *)state;
}

Texts ft_unit_names(Arena *arena, const State *battle, int seat)
{
    const Battle *table = ft_battle_of(battle);
    Texts names = {0};
    FOR_EACH (const Ship, ship, table->ships)
        if (ship->seat == seat)
            *APPEND(arena, names) = ship->name;
    FOR_EACH (const Marker, marker, table->markers)
        if (marker->seat == seat && ft_markers_in_play(table))
            *APPEND(arena, names) = ft_marker_name(arena, marker);
    return names;
}

Passages ft_battle_story(Arena *arena, const State *battle)
{
    Battle table = *ft_battle_of(battle);
    while (table.events.count > 0 && table.events.items[table.events.count - 1].kind == EVENT_SCORE)
        table.events.count--;
    return ft_story(arena, &table, NULL);
}
