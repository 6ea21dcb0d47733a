// A real game's dice. Each custodian commits to a secret share before a step, and the step's dice
// come from all the shares together, so no one of them can foresee or choose a roll.
#pragma once

#include "rules/dice.h"
#include "seal/basics/wire.h"

typedef LIST(Secret) Shares;

// A custodian's share. `anchor` is the ledger's head when it commits to the share, so the share can
// be derived again and need never be stored.
Secret share_derive(const Keys *custodian, Hash anchor);
Hash share_commitment(Secret share);

Hash dice_seed(GameId game, int step, Shares shares);

// `thrown` is how many dice the game has thrown before this step.
Dice *dice_from_seed(Arena *arena, Hash seed, int thrown);

// The key of the secret dice: rolls that no player can work out, even from a step's seed, until the
// key is disclosed at the end of the game.
Secret secret_dice_key(const Keys *referee, Hash salt);
// That key, from whichever of the referee's present and former keys began the game.
Secret secret_dice_key_for(const Keys *referee, Hash salt, Hash commitment);
Hash secret_dice_commitment(Secret key);
Dice *secret_dice_from_seed(Arena *arena, Hash seed, Secret key);
