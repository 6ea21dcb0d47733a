// The steps of a week. turn.c has them in order.
#pragma once

#include "rules/campaign/state/war.h"

// Movement: movement.c.

// Moves each of the seat's forces a week along its route.
void war_move(Arena *arena, War *war, int seat);
// Where a force withdraws to: the nearest other star that the seat owns, or NONE.
int war_refuge(const War *war, int seat, int star);
// Sends a force to its refuge, if it has one. Ships that cannot jump stay, as a new force.
void war_retreat(Arena *arena, War *war, int seat, int force);
// Forces that were withdrawing arrive, if they are due.
void war_end_retreats(Arena *arena, War *war, int seat);

// Sightings and stances at one star: meetings.c. Returns the seats that must fight there.
SeatSet war_meet(Arena *arena, War *war, int star, Dice *dice);

// Battles: battles.c.

void war_begin_battle(Arena *arena, War *war, int star, SeatSet seats);
// The sealed parts that the battle waits for, by the war's seat numbers.
Parts war_battle_calls(Arena *arena, const WarBattle *battle);
// Gives the battle its share of the parts. If that ends it, its outcome is carried back.
void war_step_battle(Arena *arena, War *war, WarBattle *battle, Parts parts, Dice *dice);

// Carries a battle's damage, losses, prizes and retreats back to the fleets: aftermath.c.
void war_carry_back(Arena *arena, War *war, const WarBattle *battle);

// Repair, resupply and building: yards.c. `owners` has who owned each star when the week began.
void war_repair(Arena *arena, War *war, int seat, Numbers owners, Dice *dice);
void war_build(Arena *arena, War *war, int seat);

// The end of the week: week_end.c.

// Each star's owner, or NONE.
Numbers war_owners(Arena *arena, const War *war);
// The star changes hands if only its owner's enemies have armed ships there.
void war_capture(Arena *arena, War *war, int star);
// Collects the seat's income, and pays its upkeep.
void war_collect(Arena *arena, War *war, int seat, Numbers owners);
// Ends the seat's retreats and broken truces, and readies its forces for the next week.
void war_reset_week(Arena *arena, War *war, int seat);
// Puts out of the war each seat that has no ship and no base.
void war_eliminate(War *war);
bool war_is_decided(const War *war);
SeatSet war_winners(const War *war); // None in a draw.
const char *war_result_text(Arena *arena, const War *war);

// Drafting next week's orders while others fight: drafts.c.

// Whether the viewer has no battle to play, and so may draft.
bool war_may_draft(const WarFacts *facts);
// The viewer's facts as next week would find them, if nothing went wrong meanwhile.
WarFacts war_preview_next_week(Arena *arena, const WarFacts *facts);
