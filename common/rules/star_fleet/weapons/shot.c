#include "rules/star_fleet/weapons/shot.h"

enum { PHOTON_DAMAGE = 8, PROXIMITY_NEAREST = 9 };

const char *const SF_LOAD_NAMES[] = {"standard", "pseudo",    "enveloping", "shotgun",
                                     "overload", "proximity", NULL};

const char *sf_direct_fire_ban(PlasmaOptions rules, WeaponType type, Load load)
{
    if (rules.direct == DIRECT_OFF)
        return "plasma is not fired directly in this game: the option plasma-direct is off, which "
               "leaves out FP90.0";
    bool fp90 = rules.direct == DIRECT_FP90;
    if (load == LOAD_PSEUDO)
        return fp90 ? "a pseudo-plasma torpedo cannot be fired directly (FP90.21)"
                    : "a pseudo-plasma torpedo cannot be fired as a bolt (FP8.0)";
    if (load == LOAD_OVERLOAD)
        return fp90 ? "a plasma torpedo cannot be overloaded (FP90.34)"
                    : "a plasma bolt cannot be overloaded (FP8.0)";
    if (fp90 && load == LOAD_ENVELOPING)
        return "an enveloping torpedo cannot be fired directly (FP90.22)";
    if (fp90 && load == LOAD_SHOTGUN)
        return "a plasma shotgun cannot be fired directly (FP90.24)";
    return fp90 && type == PLASMA_F ? "a type-F torpedo cannot be fired directly (FP90.23)" : NULL;
}

static int die_needed(PlasmaOptions rules, const Shot *shot)
{
    if (shot->type == PHOTON)
        return sf_photon_needs(shot->effective, shot->load == LOAD_PROXIMITY);
    if (shot->type == DISRUPTOR)
        return sf_disruptor_needs(shot->effective);
    return (rules.direct == DIRECT_FP90 ? sf_fp90_needs : sf_fp8_needs)(shot->effective);
}

bool sf_shot_too_near(const Shot *shot)
{
    if (shot->load == LOAD_OVERLOAD || shot->type < PHOTON)
        return false;
    if (shot->load == LOAD_PROXIMITY)
        return shot->range < PROXIMITY_NEAREST;
    return shot->range < (shot->type == PHOTON ? 2 : 1);
}

bool sf_shot_too_far(PlasmaOptions rules, const Shot *shot)
{
    if (sf_is_phaser(shot->type))
        return shot->effective > sf_phaser_reach(shot->type);
    return die_needed(rules, shot) == 0 ||
           (shot->load == LOAD_OVERLOAD && shot->range > OVERLOAD_REACH);
}

static int strength_of(const Shot *shot)
{
    if (shot->type == PHOTON)
        return shot->load == LOAD_PROXIMITY ? PHOTON_DAMAGE / 2
                                            : PHOTON_DAMAGE + 2 * shot->overload;
    if (shot->type == DISRUPTOR)
        return sf_disruptor_damage(shot->range) * (shot->load == LOAD_OVERLOAD ? 2 : 1);
    return sf_warhead(shot->type, shot->range);
}

static bool is_fp90(PlasmaOptions rules, const Shot *shot)
{
    return sf_is_plasma(shot->type) && !shot->seeking && rules.direct == DIRECT_FP90;
}

static void roll_to_hit(PlasmaOptions rules, Shot *shot, Dice *dice)
{
    shot->hit_die = dice_roll(dice);
    if (sf_is_phaser(shot->type)) {
        shot->strength = sf_phaser_damage(shot->type, shot->effective, shot->hit_die, shot->shift);
        shot->hit = shot->strength > 0;
        return;
    }
    shot->needed = die_needed(rules, shot);
    shot->strength = strength_of(shot);
    shot->hit = shot->hit_die + (is_fp90(rules, shot) ? 0 : shot->shift) <= shot->needed;
}

void sf_roll_shot(PlasmaOptions rules, Shot *shot, Dice *dice)
{
    bool fp90 = is_fp90(rules, shot);
    bool jammed = !shot->cloak || (fp90 && !rules.cloak_replaces_ecm);
    shot->shift = jammed ? sf_shift(shot->ecm - shot->eccm) : 0;
    shot->ecm_share = shot->cloak_share = WHOLE_SHARE;
    shot->hit = true;
    if (!shot->seeking)
        roll_to_hit(rules, shot, dice);
    if (!shot->hit)
        return;
    if (shot->shift > 0 && (fp90 || shot->seeking)) {
        shot->ecm_die = dice_roll(dice);
        shot->ecm_share = sf_proximity_share(shot->ecm_die + shot->shift);
    }
    if (shot->cloak) {
        shot->cloak_die = dice_roll(dice);
        shot->cloak_share = sf_cloak_share(shot->cloak_die + shot->cloak - FULL_CLOAK_PENALTY);
    }
    int shares = shot->ecm_share * shot->cloak_share;
    int whole = WHOLE_SHARE * WHOLE_SHARE;
    // FP90.4 drops its fraction once, at the end. Every other weapon rounds its share.
    if (fp90)
        shot->damage = shot->strength * shares / (2 * whole);
    else if (sf_is_plasma(shot->type) && !shot->seeking)
        shot->damage = (shot->strength / 2 * shares + whole / 2) / whole;
    else
        shot->damage = (shot->strength * shares + whole / 2) / whole;
}

int sf_feedback(PlasmaOptions rules, const Shot *shot)
{
    if (!shot->hit)
        return 0;
    if (shot->type == PHOTON)
        return shot->range <= 1 ? shot->overload : 0;
    if (shot->range > 0 || sf_is_phaser(shot->type) || is_fp90(rules, shot))
        return 0;
    return shot->type == DISRUPTOR ? 2 : shot->strength / 4;
}

// Dice that run through every way that they could fall, like an odometer.
typedef struct {
    Dice dice;
    int faces[3];
} EveryThrow;

static int draw_in_turn(Dice *dice, int sides)
{
    (void)sides;
    return ((EveryThrow *)dice)->faces[dice->thrown - 1];
}

Chances sf_shot_chances(Arena *arena, PlasmaOptions rules, const Shot *shot)
{
    static const double CHANCE_OF[] = {1, 1 / 6.0, 1 / 36.0, 1 / 216.0};
    Chances chances = {0};
    EveryThrow every = {{draw_in_turn}};
    for (int wheel = 0; wheel >= 0;) {
        Shot rolled = *shot;
        every.dice.thrown = 0;
        sf_roll_shot(rules, &rolled, &every.dice);
        chances_add(arena, &chances, rolled.damage, CHANCE_OF[every.dice.thrown]);
        for (wheel = every.dice.thrown - 1; wheel >= 0 && ++every.faces[wheel] == 6; wheel--)
            every.faces[wheel] = 0;
    }
    return chances;
}
