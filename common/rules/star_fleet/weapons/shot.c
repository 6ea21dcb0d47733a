// Rolling a shot, by the procedure of its weapon's family.
#include "rules/star_fleet/weapons/shot.h"

#include <stdlib.h>

#include "rules/star_fleet/weapons/direct_plasma.h"
#include "rules/star_fleet/weapons/rolls.h"

int sf_phaser_reach(WeaponType type)
{
    const int *range = SF_WEAPONS[type]->phaser.table->ranges;
    while (range[1])
        range++;
    return *range;
}

int sf_phaser_damage(WeaponType type, int effective_range, int die, int shift)
{
    const PhaserTable *table = SF_WEAPONS[type]->phaser.table;
    int row = smaller(6, die + shift);
    int column = sf_chart_column(table->ranges, effective_range) + die + shift - row;
    return column < PHASER_COLUMNS ? table->damage[row - 1][column] : 0;
}

bool sf_shot_too_near(const Shot *shot)
{
    const WeaponRules *weapon = SF_WEAPONS[shot->type];
    switch (weapon->family) {
    case FAMILY_HEAVY:
        return shot->range < weapon->heavy.least_range(shot->load);
    case FAMILY_PHASER:
    case FAMILY_PLASMA:
        return false;
    }
    abort();
}

bool sf_shot_too_far(PlasmaOptions options, const Shot *shot)
{
    const WeaponRules *weapon = SF_WEAPONS[shot->type];
    switch (weapon->family) {
    case FAMILY_PHASER:
        return shot->effective > sf_phaser_reach(shot->type);
    case FAMILY_HEAVY:
        return weapon->heavy.die_needed(shot) == 0;
    case FAMILY_PLASMA:
        return sf_direct_plasma_needs(options, shot->effective) == 0;
    }
    abort();
}

static void score_hit(Shot *shot, Dice *dice)
{
    sf_roll_cloak_share(shot, dice);
    shot->damage = sf_rounded_share(shot, shot->strength);
}

static void roll_phaser(Shot *shot, Dice *dice)
{
    shot->hit_die = dice_roll(dice);
    shot->strength = sf_phaser_damage(shot->type, shot->effective, shot->hit_die, shot->shift);
    shot->hit = shot->strength > 0;
    if (shot->hit)
        score_hit(shot, dice);
}

static void roll_heavy_weapon(Shot *shot, Dice *dice)
{
    const HeavyRules *heavy = &SF_WEAPONS[shot->type]->heavy;
    shot->strength = heavy->damage(shot);
    if (sf_roll_to_hit(shot, heavy->die_needed(shot), shot->shift, dice))
        score_hit(shot, dice);
}

static void roll_seeking_plasma(Shot *shot, Dice *dice)
{
    shot->hit = true;
    sf_roll_ecm_share(shot, dice);
    score_hit(shot, dice);
}

void sf_roll_shot(PlasmaOptions options, Shot *shot, Dice *dice)
{
    // The cloak's chart takes the place of ECM.
    shot->shift = shot->cloak ? 0 : sf_shift(shot->ecm - shot->eccm);
    shot->ecm_share = shot->cloak_share = WHOLE_SHARE;
    switch (SF_WEAPONS[shot->type]->family) {
    case FAMILY_PHASER:
        roll_phaser(shot, dice);
        break;
    case FAMILY_HEAVY:
        roll_heavy_weapon(shot, dice);
        break;
    case FAMILY_PLASMA:
        if (shot->seeking)
            roll_seeking_plasma(shot, dice);
        else
            sf_roll_direct_plasma(options, shot, dice);
        break;
    }
}

int sf_feedback(PlasmaOptions options, const Shot *shot)
{
    const WeaponRules *weapon = SF_WEAPONS[shot->type];
    if (!shot->hit)
        return 0;
    switch (weapon->family) {
    case FAMILY_PHASER:
        return 0;
    case FAMILY_HEAVY:
        return weapon->heavy.feedback(shot);
    case FAMILY_PLASMA:
        return sf_direct_plasma_feedback(options, shot);
    }
    abort();
}
