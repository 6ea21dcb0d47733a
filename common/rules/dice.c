#include "rules/dice.h"

typedef struct {
    Dice dice;
    uint64_t seed;
} SeededDice;

typedef struct {
    Dice dice;
    Numbers faces;
    int next;
} ListedDice;

int dice_roll(Dice *dice)
{
    dice->thrown++;
    return 1 + dice->draw(dice, 6);
}

int dice_lot(Dice *dice, int candidates)
{
    dice->thrown++;
    return dice->lots_go_first ? 0 : dice->draw(dice, candidates);
}

// SplitMix64: libc has no generator that gives the same numbers on every platform.
static int draw_seeded(Dice *dice, int sides)
{
    uint64_t bits = ((SeededDice *)dice)->seed += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (int)((bits ^ (bits >> 31)) % (uint64_t)sides);
}

Dice *dice_seeded(Arena *arena, uint64_t seed)
{
    SeededDice *seeded = NEW(arena, SeededDice);
    *seeded = (SeededDice){{.draw = draw_seeded}, seed};
    return &seeded->dice;
}

static int draw_listed(Dice *dice, int sides)
{
    ListedDice *listed = (ListedDice *)dice;
    return (listed->faces.items[listed->next++ % listed->faces.count] - 1) % sides;
}

Dice *dice_listed(Arena *arena, Numbers faces)
{
    ListedDice *listed = NEW(arena, ListedDice);
    *listed = (ListedDice){.dice = {.draw = draw_listed, .lots_go_first = true}, .faces = faces};
    return &listed->dice;
}
