#include "seal/basics/dice.h"

typedef struct {
    Dice dice;
    Hash seed;
} HashDice;

Secret share_derive(const Keys *custodian, Hash anchor)
{
    return secret_of_hash(HASH("share", BYTES_OF(custodian->seed), BYTES_OF(anchor)));
}

Hash share_commitment(Secret share)
{
    return HASH("share-commitment", BYTES_OF(share));
}

Hash dice_seed(GameId game, int step, Shares shares)
{
    Bytes joined = {(const uint8_t *)shares.items, (size_t)shares.count * sizeof(Secret)};
    return HASH("dice-seed", bytes_of_text(game.text), BYTES_OF_NUMBER(step), joined);
}

static int draw(Dice *dice, int sides)
{
    const Hash *seed = &((HashDice *)dice)->seed;
    // Numbers past the last whole run of faces would favour the low ones.
    uint64_t fair = (UINT64_C(1) << 32) / (uint64_t)sides * (uint64_t)sides;
    for (int attempt = 0;; attempt++) {
        Hash hash =
            HASH("die", BYTES_OF(*seed), BYTES_OF_NUMBER(dice->thrown), BYTES_OF_NUMBER(attempt));
        uint64_t number = 0;
        for (int i = 0; i < 4; i++)
            number = number << 8 | hash.bytes[i];
        if (number < fair)
            return (int)(number % (uint64_t)sides);
    }
}

static Dice *branch(Arena *arena, Dice *dice, const char *key)
{
    const Hash *seed = &((HashDice *)dice)->seed;
    return dice_from_seed(arena, HASH("dice-branch", BYTES_OF(*seed), bytes_of_text(key)), 0);
}

Dice *dice_from_seed(Arena *arena, Hash seed, int thrown)
{
    HashDice *dice = NEW(arena, HashDice);
    *dice = (HashDice){{draw, branch, .thrown = thrown}, seed};
    return &dice->dice;
}

Secret secret_dice_key(const Keys *referee, Hash salt)
{
    return secret_of_hash(HASH("secret-dice-key", BYTES_OF(referee->seed), BYTES_OF(salt)));
}

Secret secret_dice_key_for(const Keys *referee, Hash salt, Hash commitment)
{
    while (referee->former &&
           !hash_equal(secret_dice_commitment(secret_dice_key(referee, salt)), commitment))
        referee = referee->former;
    return secret_dice_key(referee, salt);
}

Hash secret_dice_commitment(Secret key)
{
    return HASH("secret-dice-commitment", BYTES_OF(key));
}

Dice *secret_dice_from_seed(Arena *arena, Hash seed, Secret key)
{
    return dice_from_seed(arena, HASH("secret-dice-seed", BYTES_OF(seed), BYTES_OF(key)), 0);
}
