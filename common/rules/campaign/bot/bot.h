// A player that sees one seat's facts and writes ordinary orders.
//
// Its orders go into the ledger like anyone's, so it is free to improve without a new revision.
#pragma once

#include "rules/campaign/state/war.h"
#include "rules/playtest.h"

const char *war_bot(Arena *arena, const Facts *facts, Dice *bot_dice);

// For playtests: it sends everything at the nearest system that is not its own.
const char *war_plain_bot(Arena *arena, const Facts *facts, Dice *bot_dice);

// For playtests: the bot, held to one of the plans that a person might try.
extern const char *const WAR_OPENING_NAMES[];
const char *war_opening_bot(Arena *arena, const Facts *facts, Dice *bot_dice, int opening);

// For playtests: tally.c.
void war_count_deeds(Arena *arena, const State *state, Tallies *counts);
