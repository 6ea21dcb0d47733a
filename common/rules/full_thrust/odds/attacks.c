// The scores for ordnance and point defence are restated here as tables. The unit tests check them
// against real play.
#include "rules/full_thrust/odds/attacks.h"

#include "rules/full_thrust/odds/boarding.h"
#include "rules/full_thrust/play/gunnery.h"

enum { MOST_DICE = 100, MOST_CLASS = 36, MOST_ARMOUR = 1000, MOST_BOARDERS = 200 };

// What each face scores. The first table has a row for each screen level.
static const int PLASMA_DAMAGE[][6] = {{1, 2, 3, 4, 5, 6}, {1, 2, 3, 4, 5, 0}, {1, 2, 3, 4, 0, 0}};
static const int PIPS[] = {1, 2, 3, 4, 5, 6};
static const int SIXES[] = {0, 0, 0, 0, 0, 1};
static const int PDS_KILLS[] = {0, 0, 0, 1, 1, 2};
static const int LIGHT_KILLS[] = {0, 0, 0, 0, 1, 1}; // Class-1 beams and fighters.

#define SCREEN_PARAMETER                                                                           \
    {                                                                                              \
        "screen", "The target's screen level", .highest = 2                                        \
    }
#define ARMOUR_PARAMETER                                                                           \
    {                                                                                              \
        "armour", "The target's armour, to show hull damage too", .highest = MOST_ARMOUR           \
    }
#define DEFENCE_PARAMETER(name, help)                                                              \
    {                                                                                              \
        name, help, .highest = MOST_DICE                                                           \
    }

// What stands in an attack's way, for its description.
typedef struct {
    int factors, pds, beams, fighters, screen, armour;
} Obstacles;

static const char *against(Arena *arena, const char *attack, Obstacles obstacles)
{
    Texts list = {0};
    if (obstacles.factors)
        *APPEND(arena, list) = text_count(arena, obstacles.factors, "defending factor");
    if (obstacles.pds)
        texts_add(arena, &list, "%d PDS", obstacles.pds);
    if (obstacles.beams)
        *APPEND(arena, list) = text_count(arena, obstacles.beams, "class-1 beam");
    if (obstacles.fighters)
        *APPEND(arena, list) = text_count(arena, obstacles.fighters, "fighter");
    if (obstacles.screen)
        texts_add(arena, &list, "screen %d", obstacles.screen);
    if (obstacles.armour)
        texts_add(arena, &list, "armour %d", obstacles.armour);
    return text_format(arena, "%s against %s", attack,
                       list.count ? text_join(arena, list, ", ", " and ") : "no defences");
}

static Chances missile_kills(Arena *arena, Obstacles obstacles)
{
    Chances pds = chances_rerolled_die(arena, PDS_KILLS, MOST_REROLLS);
    Chances light = chances_rerolled_die(arena, LIGHT_KILLS, MOST_REROLLS);
    return chances_sum(arena, chances_repeat(arena, pds, obstacles.pds),
                       chances_repeat(arena, light, obstacles.beams + obstacles.fighters));
}

Chances ft_missile_kills(Arena *arena, int pds, int beams)
{
    return missile_kills(arena, (Obstacles){.pds = pds, .beams = beams});
}

Chances ft_bolt_hits(Arena *arena, int dice)
{
    return chances_repeat(arena, chances_die(arena, SIXES), dice);
}

static Chances hull_by_half_rule(Arena *arena, Chances damage, int armour)
{
    Chances hull = {0};
    for (int amount = 0; amount < damage.count; amount++)
        chances_add(arena, &hull, amount - smaller(armour, amount - amount / 2),
                    damage.items[amount]);
    return hull;
}

enum { BEAM_DICE, BEAM_CLASS, BEAM_RANGE, BEAM_SCREEN, BEAM_ARMOUR };

static const OddsParameter BEAM_PARAMETERS[] = {
    [BEAM_DICE] = {"dice", "Beam dice in the volley", .lowest = 1, .highest = MOST_DICE},
    [BEAM_CLASS] = {"class", "Or each beam's class, such as 2,2,3", PARAMETER_NUMBERS, 1,
                    MOST_CLASS},
    [BEAM_RANGE] = {"range", "The range in mu, for --class", PARAMETER_LENGTH, 0, 1000},
    [BEAM_SCREEN] = SCREEN_PARAMETER,
    [BEAM_ARMOUR] = ARMOUR_PARAMETER,
    {0},
};

static int beam_dice(const OddsArgument *arguments)
{
    int dice = arguments[BEAM_DICE].number;
    Point target = {arguments[BEAM_RANGE].number, 0};
    FOR_EACH (const int, rating, arguments[BEAM_CLASS].numbers)
        dice += ft_gun_dice(&(System){SYSTEM_BEAM, .rating = *rating}, (Point){0}, target).count;
    return dice;
}

static bool beam_well_formed(const OddsAsked *asked, Error *error)
{
    const OddsArgument *arguments = asked->arguments;
    if (arguments[BEAM_DICE].given == arguments[BEAM_CLASS].given ||
        arguments[BEAM_CLASS].given != arguments[BEAM_RANGE].given)
        return fail(error, "a volley needs either --dice, or --class with --range");
    return beam_dice(arguments) <= MOST_DICE ||
           fail(error, "those beams roll %d dice, and the most is %d", beam_dice(arguments),
                MOST_DICE);
}

// Armour stops only the first roll, which depends on the re-rolls through the number of sixes
// alone. So each number of sixes is a case in which the two are independent.
static Chances volley(Arena *arena, int dice, int screen, int armour)
{
    int scores[6];
    int unscreened[6];
    for (int face = 1; face <= 6; face++) {
        scores[face - 1] = ft_beam_damage(face, screen);
        unscreened[face - 1] = ft_beam_damage(face, 0);
    }
    Chances sixes = chances_repeat(arena, chances_die(arena, SIXES), dice);
    Chances chain = chances_rerolled_die(arena, unscreened, MOST_REROLLS - 1);
    Chances other_face = {0};
    for (int face = 1; face <= 5; face++)
        chances_add(arena, &other_face, scores[face - 1], 1.0 / 5);

    Chances total = {0};
    Chances penetrating = chances_certain(arena, 0);
    for (int count = 0; count <= dice; count++) {
        Chances blunt = chances_sum(arena, chances_certain(arena, count * scores[5]),
                                    chances_repeat(arena, other_face, dice - count));
        Chances spilled = chances_less(arena, blunt, chances_certain(arena, armour));
        chances_add_case(arena, &total, chances_sum(arena, spilled, penetrating),
                         chances_of(sixes, count));
        penetrating = chances_sum(arena, penetrating, chain);
    }
    return total;
}

static bool beam_odds(Arena *arena, const OddsAsked *asked, Odds *odds, Error *error)
{
    (void)error;
    const OddsArgument *arguments = asked->arguments;
    Obstacles obstacles = {.screen = arguments[BEAM_SCREEN].number,
                           .armour = arguments[BEAM_ARMOUR].number};
    int dice = beam_dice(arguments);
    const char *attack = dice ? text_format(arena, "%d beam %s", dice, dice == 1 ? "die" : "dice")
                              : "Beams out of range";
    odds->attack = against(arena, attack, obstacles);
    odds->damage = volley(arena, dice, obstacles.screen, 0);
    if (arguments[BEAM_ARMOUR].given)
        odds->hull = volley(arena, dice, obstacles.screen, obstacles.armour);
    return true;
}

enum { SALVO_COUNT, SALVO_PDS, SALVO_BEAMS, SALVO_FIGHTERS, SALVO_ARMOUR };

static const OddsParameter SALVO_PARAMETERS[] = {
    [SALVO_COUNT] = {"salvos", "Salvos under one counter", .lowest = 1, .highest = MOST_CLASS,
                     .otherwise = 1},
    [SALVO_PDS] = DEFENCE_PARAMETER("pds", "PDS that fire at them"),
    [SALVO_BEAMS] = DEFENCE_PARAMETER("beams", "Class-1 beams that fire at them"),
    [SALVO_FIGHTERS] = DEFENCE_PARAMETER("fighters", "Fighters that fire at them"),
    [SALVO_ARMOUR] = ARMOUR_PARAMETER,
    {0},
};

static bool salvo_odds(Arena *arena, const OddsAsked *asked, Odds *odds, Error *error)
{
    (void)error;
    const OddsArgument *arguments = asked->arguments;
    Obstacles obstacles = {.pds = arguments[SALVO_PDS].number,
                           .beams = arguments[SALVO_BEAMS].number,
                           .fighters = arguments[SALVO_FIGHTERS].number,
                           .armour = arguments[SALVO_ARMOUR].number};
    int salvos = arguments[SALVO_COUNT].number;
    Chances die = chances_die(arena, PIPS);
    Chances missiles =
        chances_less(arena, chances_repeat(arena, die, salvos), missile_kills(arena, obstacles));
    odds->attack = against(arena, text_count(arena, salvos, "salvo"), obstacles);
    odds->damage = chances_compound(arena, die, missiles);
    if (arguments[SALVO_ARMOUR].given)
        odds->hull = hull_by_half_rule(arena, odds->damage, obstacles.armour);
    return true;
}

enum { BOLT_STRENGTH, BOLT_PDS, BOLT_FIGHTERS, BOLT_SCREEN, BOLT_ARMOUR };

static const OddsParameter BOLT_PARAMETERS[] = {
    [BOLT_STRENGTH] = {"strength", "The bolt's strength", .lowest = 1, .highest = MOST_CLASS,
                       .required = true},
    [BOLT_PDS] = DEFENCE_PARAMETER("pds", "PDS that fire at it"),
    [BOLT_FIGHTERS] = DEFENCE_PARAMETER("fighters", "Fighters that fire at it"),
    [BOLT_SCREEN] = SCREEN_PARAMETER,
    [BOLT_ARMOUR] = ARMOUR_PARAMETER,
    {0},
};

static bool bolt_odds(Arena *arena, const OddsAsked *asked, Odds *odds, Error *error)
{
    (void)error;
    const OddsArgument *arguments = asked->arguments;
    Obstacles obstacles = {.pds = arguments[BOLT_PDS].number,
                           .fighters = arguments[BOLT_FIGHTERS].number,
                           .screen = arguments[BOLT_SCREEN].number,
                           .armour = arguments[BOLT_ARMOUR].number};
    int strength = arguments[BOLT_STRENGTH].number;
    Chances hits = ft_bolt_hits(arena, obstacles.pds + obstacles.fighters);
    odds->attack = against(arena, text_format(arena, "A strength-%d bolt", strength), obstacles);
    odds->damage = chances_compound(arena, chances_die(arena, PLASMA_DAMAGE[obstacles.screen]),
                                    chances_less(arena, chances_certain(arena, strength), hits));
    if (arguments[BOLT_ARMOUR].given)
        odds->hull = hull_by_half_rule(arena, odds->damage, obstacles.armour);
    return true;
}

enum { BOARDING_ATTACKERS, BOARDING_DEFENDERS, BOARDING_PDS, BOARDING_BEAMS, BOARDING_FIGHTERS };

static const OddsParameter BOARDING_PARAMETERS[] = {
    [BOARDING_ATTACKERS] = {"attackers", "Boarding factors sent", .lowest = 1,
                            .highest = MOST_BOARDERS, .required = true},
    [BOARDING_DEFENDERS] = {"defenders", "Factors that defend the ship", .highest = MOST_BOARDERS,
                            .required = true},
    [BOARDING_PDS] = DEFENCE_PARAMETER("pds", "PDS that fire at a party on suit thrusters"),
    [BOARDING_BEAMS] = DEFENCE_PARAMETER("beams", "Class-1 beams that fire at it"),
    [BOARDING_FIGHTERS] = DEFENCE_PARAMETER("fighters", "Fighters that fire at it"),
    {0},
};

static bool boarding_odds(Arena *arena, const OddsAsked *asked, Odds *odds, Error *error)
{
    (void)error;
    const OddsArgument *arguments = asked->arguments;
    Obstacles obstacles = {.factors = arguments[BOARDING_DEFENDERS].number,
                           .pds = arguments[BOARDING_PDS].number,
                           .beams = arguments[BOARDING_BEAMS].number,
                           .fighters = arguments[BOARDING_FIGHTERS].number};
    int sent = arguments[BOARDING_ATTACKERS].number;
    Chances aboard =
        chances_less(arena, chances_certain(arena, sent), missile_kills(arena, obstacles));
    odds->attack = against(arena, text_count(arena, sent, "boarding factor"), obstacles);
    odds->outcome = "capture";
    odds->chance = ft_capture_chance(arena, aboard, obstacles.factors);
    return true;
}

const OddsQuestion FT_ODDS[] = {
    {"beam", "The damage of a beam volley", BEAM_PARAMETERS, beam_odds, beam_well_formed},
    {"salvo", "The damage of salvo missiles", SALVO_PARAMETERS, salvo_odds},
    {"bolt", "The damage of a plasma bolt to one ship", BOLT_PARAMETERS, bolt_odds},
    {"boarding", "The chance that boarders take a ship", BOARDING_PARAMETERS, boarding_odds},
    {0},
};
