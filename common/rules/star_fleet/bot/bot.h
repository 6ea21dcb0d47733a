// The bot. It sees only its seat's facts, and writes the orders that a player would.
#pragma once

#include "rules/star_fleet/state/battle.h"

const char *sf_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice);

// A bot that just closes and fires, to measure the real one against.
const char *sf_plain_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice);
