// The steps of a week. week.c has them in order.
#pragma once

#include "rules/campaign/state/war.h"

Wait war_wait(Arena *arena, const War *war);
void war_step(Arena *arena, War *war, const Step *step);

// Whether the viewer has no battle to play, and so may draft next week's orders.
bool war_may_draft(const Knowledge *knowledge);
// The viewer's facts as next week would find them, were nothing to go wrong meanwhile.
Knowledge war_foresee(Arena *arena, const Knowledge *knowledge);

// voyages.c
void war_move(Arena *arena, War *war, int seat);
// The nearest other star that the seat owns, or NONE.
int war_refuge(const War *war, int seat, int star);
// Sends a force to its refuge, if it has one. Ships that cannot jump stay, as a new force.
void war_retreat(Arena *arena, War *war, int seat, int force);
void war_end_retreats(Arena *arena, War *war, int seat);

// meetings.c: contacts and stances at one star. Returns the seats that must fight there.
SeatSet war_meet(Arena *arena, War *war, int star, Dice *dice);

// clashes.c
void war_begin_clash(Arena *arena, War *war, int star, SeatSet seats);
// The battle's own number for a seat, or NONE.
int war_clash_seat(const Clash *clash, int seat);
// The war's seats for some of the battle's.
SeatSet war_clash_seats(const Clash *clash, SeatSet battle_seats);
bool war_clash_is_live_for(const Clash *clash, int seat);
// As Full Thrust would tell them. Anyone who is not in the battle is a spectator.
const Facts *war_clash_facts(Arena *arena, const Clash *clash, int viewer);
// Whether every force of the seat's at that star is left to the bot.
bool war_leaves_to_bot(const Power *power, int star);
Parts war_clash_calls(Arena *arena, const Clash *clash);
void war_step_clash(Arena *arena, War *war, Clash *clash, Parts parts, Dice *dice);

// Each of the battle's ships that came as a vessel, and that vessel. Not once the battle is over.
typedef struct {
    int seat;
    Vessel *vessel;
    Ship *ship;
} Combatant;

typedef LIST(Combatant) Combatants;

Combatants war_combatants(Arena *arena, War *war, Clash *clash);
// Whether each ship in a battle is the vessel to which its damage will be carried back.
bool war_tables_match_forces(Arena *arena, War *war);

// service.c: enters the turn that has just ended in the ships' records.
void war_log_turn(Arena *arena, War *war, Clash *clash);

// aftermath.c
void war_carry_back(Arena *arena, War *war, Clash *clash);

// yards.c. `owners` has who owned each star when the week began.
void war_repair(Arena *arena, War *war, int seat, Numbers owners, Dice *dice);
void war_build(Arena *arena, War *war, int seat);

// reckoning.c
void war_capture(Arena *arena, War *war, int star);
void war_collect(Arena *arena, War *war, int seat, Numbers owners);
void war_take_sample(Arena *arena, War *war, int seat);
void war_eliminate(War *war);
bool war_is_decided(const War *war);
SeatSet war_winners(const War *war); // None in a draw.
const char *war_result_text(Arena *arena, const War *war);
