// A real game's dice: from shares that were each committed to before any was shown.
#pragma once

#include "rules/dice.h"
#include "seal/basics/wire.h"

typedef LIST(Secret) Shares;

// `anchor` is the head at which the custodian commits to it, so it need never be stored.
Secret share_derive(const Keys *custodian, Hash anchor);
Hash share_commitment(Secret share);

Hash dice_seed(GameId game, int step, Shares shares);

// `thrown` is how many dice the game has thrown before this step.
Dice *dice_from_seed(Arena *arena, Hash seed, int thrown);

// The second stream stays unknown, though its seed is shown, until its key is disclosed.
Secret secret_dice_key(const Keys *referee, Hash salt);
// The same, from whichever of the referee's keys began the game.
Secret secret_dice_key_for(const Keys *referee, Hash salt, Hash commitment);
Hash secret_dice_commitment(Secret key);
Dice *secret_dice_from_seed(Arena *arena, Hash seed, Secret key);
