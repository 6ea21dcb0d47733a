// The parameters and the answer of `sealed odds plasma`.
#include "rules/star_fleet/odds/direct_plasma_odds.h"

#include "rules/star_fleet/odds/shot_odds.h"
#include "rules/star_fleet/state/read_scenario.h"
#include "rules/star_fleet/weapons/direct_plasma.h"
#include "rules/star_fleet/weapons/plasma.h"

enum { TYPE, RANGE, EFFECTIVE, ECM, ECCM, CLOAKED, LOAD };

// In the order of the choices below.
static const WeaponType TYPE_CHOICES[] = {PLASMA_R, PLASMA_S, PLASMA_G, PLASMA_F};
static const Load LOAD_CHOICES[] = {LOAD_STANDARD, LOAD_PSEUDO, LOAD_ENVELOPING, LOAD_SHOTGUN,
                                    LOAD_OVERLOAD};

static const OddsParameter PARAMETERS[] = {
    [TYPE] = {"type", "The torpedo", PARAMETER_CHOICE, .required = true,
              .choices = CHOICES("R", "S", "G", "F")},
    [RANGE] = {"range", "The true range, in hexes", PARAMETER_NUMBER, 0, 999, .required = true},
    [EFFECTIVE] = {"effective", "The effective range, if it differs", PARAMETER_NUMBER, 0, 999},
    [ECM] = {"ecm", "The target's ECM, from every source", PARAMETER_NUMBER, 0, 99},
    [ECCM] = {"eccm", "The firer's ECCM", PARAMETER_NUMBER, 0, 99},
    [CLOAKED] = {"cloaked", "Add the cloak's damage roll", PARAMETER_SWITCH},
    [LOAD] = {"load", "How the tube is loaded", PARAMETER_CHOICE,
              .choices = CHOICES("standard", "pseudo", "enveloping", "shotgun", "overload")},
    {0},
};

static bool well_formed(const OddsAsked *asked, Error *error)
{
    const OddsArgument *given = asked->arguments;
    return !given[EFFECTIVE].given || given[EFFECTIVE].number >= given[RANGE].number ||
           fail(error, "the effective range is never less than the true range");
}

static const char *describe(Arena *arena, PlasmaOptions options, const Shot *shot)
{
    Text text = {arena};
    text_add(&text, "A %s torpedo fired directly under %s at range %d",
             SF_WEAPONS[shot->type]->title, options.direct == DIRECT_FP90 ? "FP90.0" : "FP8.0",
             shot->range);
    if (shot->effective != shot->range)
        text_add(&text, " (effective %d)", shot->effective);
    if (shot->ecm || shot->eccm)
        text_add(&text, ", with ECCM %d against ECM %d", shot->eccm, shot->ecm);
    if (shot->cloak)
        text_add(&text, ", at a cloaked ship");
    if (sf_warhead(shot->type, shot->range) < 2)
        text_add(&text, ". At that range even a hit does nothing");
    return text_string(&text);
}

static bool compute(Arena *arena, const OddsAsked *asked, Odds *odds, Error *error)
{
    const OddsArgument *given = asked->arguments;
    PlasmaOptions options = {asked->options[OPTION_PLASMA_DIRECT],
                             asked->options[OPTION_CLOAK_AND_ECM]};
    Shot shot = {.type = TYPE_CHOICES[given[TYPE].number],
                 .load = LOAD_CHOICES[given[LOAD].number],
                 .range = given[RANGE].number,
                 .effective = given[given[EFFECTIVE].given ? EFFECTIVE : RANGE].number,
                 .ecm = given[ECM].number,
                 .eccm = given[ECCM].number,
                 .cloak = given[CLOAKED].given ? FULL_CLOAK_PENALTY : 0};
    const char *ban = sf_direct_fire_ban(options, shot.type, shot.load);
    if (ban)
        return fail(error, "%s", ban);
    if (sf_shot_too_far(options, &shot))
        return fail(error, "effective range %d is past the table, which ends at %s", shot.effective,
                    options.direct == DIRECT_FP90 ? "31 (FP90.4)" : "30 (FP8.0)");
    odds->attack = describe(arena, options, &shot);
    odds->damage = sf_shot_chances(arena, options, &shot);
    return true;
}

const OddsQuestion SF_ODDS[] = {
    {"plasma", "A plasma torpedo fired directly", PARAMETERS, compute, well_formed},
    {0},
};
