// Beginning a battle, handing it its orders, and keeping its ships' service records.
#include "rules/campaign/play/play.h"

#include <string.h>

#include "rules/order_text.h"
#include "rules/play.h"

static BattleSeats battle_seats(Arena *arena, const War *war, const WarBattle *battle)
{
    BattleSeats seats = {0};
    FOR_EACH (const int, number, battle->seats) {
        const Power *power = &war->powers.items[*number];
        BattleSeat seat = {power->name, power->team};
        while (!war_allied(war, *number, battle->seats.items[seat.side]))
            seat.side++;
        FOR_EACH (const int, other, battle->seats)
            if (power->truces & seat_bit(*other))
                seat.truces |= seat_bit(INDEX_IN(battle->seats, other));
        for (int window = 0; window < WINDOW_COUNT; window++)
            seat.automatic[window] = power->automatic[window];
        *APPEND(arena, seats) = seat;
    }
    return seats;
}

static void open_record(Arena *arena, const War *war, Vessel *vessel, int star)
{
    Tour *tour = &vessel->tours.items[vessel->tours.count - 1];
    if (tour->latest.count == MOST_ENGAGEMENTS)
        REMOVE(tour->latest, 0);
    *APPEND(arena, tour->latest) = (Engagement){war->week, star};
    tour->battles++;
}

void war_begin_battle(Arena *arena, War *war, int star, SeatSet seats)
{
    WarBattle *battle = APPEND(arena, war->battles);
    *battle = (WarBattle){star};
    for (int seat = 0; seat < war->powers.count; seat++) {
        if (seats & seat_bit(seat)) {
            *APPEND(arena, battle->seats) = seat;
            war_record(arena, &war->powers.items[seat], WAR_EVENT_BATTLE, star, NULL);
        }
    }
    Combatants combatants = war_combatants(arena, war, battle);
    const char *title = text_format(arena, "The battle of %s", war_star_name(war, star));
    battle->state = ft_begin_battle(arena, title, &war->terms, battle_seats(arena, war, battle),
                                    combatants.ships);
    FOR_EACH (Vessel *, vessel, combatants.vessels)
        open_record(arena, war, *vessel, star);
}

Parts war_battle_calls(Arena *arena, const WarBattle *battle)
{
    Parts called = ft_progress(battle->state).awaits_parts
                       ? FULL_THRUST.wait(arena, battle->state).called
                       : (Parts){0};
    FOR_EACH (Part, part, called)
        part->seat = battle->seats.items[part->seat];
    return called;
}

// The lines of a sealed part that begin `STAR/`, without that label.
static const char *lines_for(Arena *arena, const char *star, const char *part)
{
    Text own = {arena};
    size_t size = strlen(star);
    Texts lines = lines_of(arena, part);
    FOR_EACH (const char *, line, lines)
        if (strncmp(*line, star, size) == 0 && (*line)[size] == '/')
            text_add(&own, "%s\n", *line + size + 1);
    return text_string(&own);
}

// An envelope answers for a battle only if the seat was due there or wrote to it. Elsewhere its
// early orders still stand.
static Parts parts_for(Arena *arena, const War *war, const WarBattle *battle, Parts parts)
{
    Parts called = war_battle_calls(arena, battle);
    bool awaits_parts = ft_progress(battle->state).awaits_parts;
    SeatSet due = awaits_parts ? 0 : war_battle_due(arena, battle);
    Parts own = {0};
    FOR_EACH (const Part, part, parts) {
        int seat = war_battle_seat(battle, part->seat);
        if (seat == NONE)
            continue;
        const char *text = lines_for(arena, war->stars.items[battle->star].name, part->text);
        if (awaits_parts ? parts_find(called, part->seat, part->name) != NULL
                         : *text || due & seat_bit(part->seat))
            *APPEND(arena, own) = (Part){seat, part->name, text};
    }
    return own;
}

static void add_totals(CombatTotals *total, CombatTotals more)
{
    total->kills = smaller(MOST_TREASURY, total->kills + more.kills);
    total->dealt = smaller(MOST_TREASURY, total->dealt + more.dealt);
    total->taken = smaller(MOST_TREASURY, total->taken + more.taken);
}

// Adds the turn that has just ended to each ship's service record.
static void record_service(Arena *arena, const War *war, const WarBattle *battle)
{
    const CombatTotals *totals = ft_turn_totals(arena, battle->state);
    Combatants combatants = war_combatants(arena, war, battle);
    for (int i = 0; i < combatants.vessels.count; i++) {
        const Vessel *vessel = combatants.vessels.items[i];
        Tour *tour = &vessel->tours.items[vessel->tours.count - 1];
        add_totals(&tour->totals, totals[i]);
        if (tour->latest.count > 0)
            add_totals(&tour->latest.items[tour->latest.count - 1].totals, totals[i]);
    }
}

void war_step_battle(Arena *arena, War *war, WarBattle *battle, Parts parts, Dice *dice)
{
    bool is_last_window = ft_progress(battle->state).window == WINDOW_FIRE;
    FULL_THRUST.step(arena, battle->state, &(Step){parts_for(arena, war, battle, parts), dice});
    battle->dice_thrown = dice->thrown;
    BattleProgress progress = ft_progress(battle->state);
    if (is_last_window && !progress.awaits_parts)
        record_service(arena, war, battle);
    if (progress.over)
        war_carry_back(arena, war, battle);
}
