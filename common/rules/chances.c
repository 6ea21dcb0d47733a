#include "rules/chances.h"

static Chances impossible(Arena *arena, int count)
{
    return (Chances){arena_allocate(arena, (size_t)count, sizeof(double)), count, count};
}

void chances_add(Arena *arena, Chances *chances, int amount, double chance)
{
    while (chances->count <= amount)
        *APPEND(arena, *chances) = 0;
    chances->items[amount] += chance;
}

void chances_add_case(Arena *arena, Chances *chances, Chances given, double chance)
{
    for (int amount = 0; amount < given.count; amount++)
        chances_add(arena, chances, amount, chance * given.items[amount]);
}

Chances chances_certain(Arena *arena, int amount)
{
    Chances certain = impossible(arena, amount + 1);
    certain.items[amount] = 1;
    return certain;
}

Chances chances_die(Arena *arena, const int scores[6])
{
    return chances_rerolled_die(arena, scores, 0);
}

Chances chances_rerolled_die(Arena *arena, const int scores[6], int rerolls)
{
    Chances die = {0};
    double chance = 1;
    for (int sixes = 0; sixes <= rerolls; sixes++) {
        chance /= 6;
        for (int face = 1; face <= (sixes == rerolls ? 6 : 5); face++)
            chances_add(arena, &die, sixes * scores[5] + scores[face - 1], chance);
    }
    return die;
}

Chances chances_sum(Arena *arena, Chances a, Chances b)
{
    Chances sum = impossible(arena, larger(0, a.count + b.count - 1));
    for (int i = 0; i < a.count; i++)
        for (int j = 0; a.items[i] > 0 && j < b.count; j++)
            sum.items[i + j] += a.items[i] * b.items[j];
    return sum;
}

Chances chances_repeat(Arena *arena, Chances each, int times)
{
    Chances total = chances_certain(arena, 0);
    while (times-- > 0)
        total = chances_sum(arena, total, each);
    return total;
}

Chances chances_compound(Arena *arena, Chances each, Chances times)
{
    Chances compound = {0};
    Chances total = chances_certain(arena, 0);
    FOR_EACH (const double, chance, times) {
        chances_add_case(arena, &compound, total, *chance);
        total = chances_sum(arena, total, each);
    }
    return compound;
}

Chances chances_less(Arena *arena, Chances from, Chances taken)
{
    Chances left = impossible(arena, from.count);
    for (int i = 0; i < from.count; i++)
        for (int j = 0; j < taken.count; j++)
            left.items[larger(0, i - j)] += from.items[i] * taken.items[j];
    return left;
}

double chances_of(Chances chances, int amount)
{
    return amount >= 0 && amount < chances.count ? chances.items[amount] : 0;
}

double chances_at_least(Chances chances, int amount)
{
    double total = 0;
    for (int i = chances.count - 1; i >= larger(0, amount); i--)
        total += chances.items[i];
    return total;
}

double chances_mean(Chances chances)
{
    double mean = 0;
    for (int amount = chances.count - 1; amount > 0; amount--)
        mean += amount * chances.items[amount];
    return mean;
}
