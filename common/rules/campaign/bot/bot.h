// The bot: a player that sees one seat's facts and writes ordinary orders.
//
// Its orders go into the ledger like anyone's, so it may change without a new revision.
#pragma once

#include "rules/campaign/state/war.h"

// The Ruleset's `bot`.
const char *war_bot(Arena *arena, const WarFacts *facts, Dice *bot_dice);

// A baseline for playtests, which sends everything at the nearest system that is not its own.
const char *war_plain_bot(Arena *arena, const WarFacts *facts, Dice *bot_dice);

// For playtests: the bot, held to one of the openings that a person might try.
extern const char *const WAR_OPENING_NAMES[];
const char *war_opening_bot(Arena *arena, const WarFacts *facts, Dice *bot_dice, int opening);
