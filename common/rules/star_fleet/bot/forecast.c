// The bot tries a course by playing its movement out, in a duel with its nearest enemy.
#include "rules/star_fleet/bot/bot_local.h"

#include "rules/star_fleet/orders/preview.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/plasma.h"

enum { OWN, ENEMY };

// A forecast runs past the end of the turn. Damage that is n impulses ahead is discounted by n
// parts in FULL_TRUST.
enum { IMPULSES_PAST_TURN = 12, FULL_TRUST = 80 };

struct Forecaster {
    Arena *arena;
    Battle start;
    Estimates *estimates;
    WeaponSet ready[2];
    Order enemy_course; // Planning for the worst, the bot takes the enemy to pursue.
};

// The largest type that is launched at the strength which this torpedo showed.
static void guess_warhead(int revision, Torpedo *torpedo)
{
    WeaponTypes types = sf_plasma_types(revision);
    for (int doubled = 0; doubled <= 1; doubled++) {
        FOR_EACH (const WeaponType, type, types) {
            if (sf_warhead(*type, 0) << doubled == torpedo->first_strength) {
                torpedo->secrets.type = *type;
                torpedo->secrets.load = doubled ? LOAD_ENVELOPING : LOAD_STANDARD;
                return;
            }
        }
    }
    torpedo->secrets.type = PLASMA_G;
}

static Ship copy_for_duel(const Captain *captain, const Ship *ship, const Ship *other, int place)
{
    const Battle *battle = captain->battle;
    Ship copy = *ship;
    copy.secrets.plot = (Orders){0};
    copy.secrets.disengaging = false;
    copy.cloak.fade *= ship->cloak.running;
    if (ship->design->cloak) {
        RESERVE(captain->arena, copy.cloak.locks, 2);
        copy.cloak.locks.count = 2;
        copy.cloak.locks.items[1 - place] = ship->cloak.locks.items[INDEX_IN(battle->ships, other)];
    }
    return copy;
}

// Takes the enemy to have paid for all that it could have, and returns the weapons that it may use.
static WeaponSet guess_weapons(const Battle *battle, Ship *enemy)
{
    WeaponSet ready = enemy->intact & ALL_PHASERS;
    enemy->secrets.form.uses[USE_FIRE_CONTROL] = POINT;
    FOR_EACH_WEAPON (tube, enemy->design->fitted & ALL_TUBES) {
        enemy->secrets.charges[tube] = (Charge){enemy->design->weapons[tube].type};
        ready |= sf_may_be_armed(battle, enemy, tube) ? WEAPON_BIT(tube) : 0;
    }
    return ready;
}

Forecaster *sf_new_forecaster(const Captain *captain)
{
    Arena *arena = captain->arena;
    const Battle *battle = captain->battle;
    const Ship *ship = captain->ship;
    Forecaster *forecaster = NEW(arena, Forecaster);
    *forecaster = (Forecaster){arena,
                               *battle,
                               sf_new_estimates(arena),
                               {sf_ready_weapons(battle, ship)},
                               sf_order(VERB_PURSUE, ENEMY)};
    Battle *duel = &forecaster->start;
    RESERVE(arena, duel->ships, 2);
    duel->ships.count = 2;
    duel->ships.items[OWN] = copy_for_duel(captain, ship, captain->enemy, OWN);
    duel->ships.items[ENEMY] = copy_for_duel(captain, captain->enemy, ship, ENEMY);
    forecaster->ready[ENEMY] = guess_weapons(battle, &duel->ships.items[ENEMY]);
    RESERVE(arena, duel->torpedoes, battle->torpedoes.count);
    duel->torpedoes.count = 0;

    FOR_EACH (const Torpedo, torpedo, battle->torpedoes) {
        if (torpedo->target == INDEX_IN(battle->ships, ship) && !ship->weasel.is_out) {
            *APPEND(arena, duel->torpedoes) = *torpedo;
            guess_warhead(battle->revision, &duel->torpedoes.items[duel->torpedoes.count - 1]);
        }
    }
    forecaster->enemy_course.target = (Target){TARGET_SHIP, OWN};

    return forecaster;
}

// Damage that gets through the shield counts double.
static int weigh(const Ship *ship, int shield, int worth)
{
    return worth + larger(0, worth - HUNDREDTHS * ship->shields[shield]);
}

static void consider(Opportunity *best, Opportunity opportunity)
{
    if (opportunity.worth > best->worth)
        *best = opportunity;
}

// Notes each weapon's best opportunity so far, and returns what all could do together now.
static int note_opportunities(Forecaster *forecaster, const Battle *duel, int firer, int trust,
                              Forecast *forecast)
{
    const Ship *ship = &duel->ships.items[firer];
    const Ship *other = &duel->ships.items[1 - firer];
    int range = sf_range(&ship->counter, &other->counter);
    bool next_turn = duel->turn > forecaster->start.turn;
    int phasers = 0;
    int total = 0;
    FOR_EACH_WEAPON (weapon, forecaster->ready[firer]) {
        if (next_turn && weapon < MOST_TUBES && sf_cannot_be_held(&ship->secrets.charges[weapon]))
            continue;
        Opportunity now = {sf_estimate_fire(forecaster->estimates, duel, firer, weapon), range,
                           VERB_FIRE};
        if (weapon >= MOST_TUBES) {
            phasers += now.worth;
            continue;
        }
        if (sf_is_plasma(ship->design->weapons[weapon].type))
            consider(&now,
                     (Opportunity){sf_estimate_launch(forecaster->estimates, duel, firer, weapon),
                                   range, VERB_LAUNCH});
        total += now.worth;
        now.worth = now.worth * trust / FULL_TRUST;
        consider(&forecast->tubes[weapon], now);
    }
    consider(&forecast->phasers, (Opportunity){phasers * trust / FULL_TRUST, range, VERB_FIRE});
    return weigh(other, bearing_shield(sf_bearing(&other->counter, &ship->counter)),
                 total + phasers) *
           trust / FULL_TRUST;
}

static void fly_torpedoes(const Resolver *resolver, Forecast *forecast, int *defence)
{
    Ship *ship = &resolver->battle->ships.items[OWN];
    FOR_EACH (Torpedo, torpedo, resolver->battle->torpedoes) {
        if (torpedo->strength == 0)
            continue;
        if (sf_range(&torpedo->counter, &ship->counter) > 0)
            sf_fly(resolver, torpedo, ship->counter.at.hex);
        torpedo->strength = sf_strength_of(torpedo);
        if (sf_range(&torpedo->counter, &ship->counter) > 0)
            continue;
        int shield = sf_struck_shield(ship, torpedo);
        int stopped = smaller(*defence, torpedo->strength);
        int damage = torpedo->strength - stopped;
        *defence -= stopped;
        forecast->torpedo_harm +=
            weigh(ship, shield, HUNDREDTHS * damage) + HUNDREDTHS * stopped / 2;
        ship->shields[shield] = larger(0, ship->shields[shield] - damage);
        if (forecast->struck_shield == NONE && torpedo->strength > 0)
            forecast->struck_shield = shield;
        torpedo->strength = 0;
    }
}

static bool any_in_flight(const Battle *duel)
{
    FOR_EACH (const Torpedo, torpedo, duel->torpedoes)
        if (torpedo->strength > 0)
            return true;
    return false;
}

Forecast sf_forecast(Forecaster *forecaster, Order course)
{
    Battle duel = sf_copy_battle(forecaster->arena, &forecaster->start);
    Ship *ship = &duel.ships.items[OWN];
    course.target.number = ENEMY;
    *APPEND(forecaster->arena, ship->secrets.plot) = course;
    *APPEND(forecaster->arena, duel.ships.items[ENEMY].secrets.plot) = forecaster->enemy_course;
    Resolver resolver = {forecaster->arena, &duel, .discards_events = true};
    Forecast forecast = {.struck_shield = NONE};
    Forecast enemy = {0};
    int defence = sf_phaser_defence(&duel, ship);
    int horizon = IMPULSES - duel.impulse + IMPULSES_PAST_TURN;
    for (int ahead = 0; ahead <= horizon || any_in_flight(&duel); ahead++) {
        if (ahead <= horizon && (ahead > 0 || duel.mid_impulse)) {
            forecast.attack =
                larger(forecast.attack,
                       note_opportunities(forecaster, &duel, OWN, FULL_TRUST - ahead, &forecast));
            forecast.threat =
                larger(forecast.threat,
                       note_opportunities(forecaster, &duel, ENEMY, FULL_TRUST - ahead, &enemy));
            forecast.last_range = sf_range(&ship->counter, &duel.ships.items[ENEMY].counter);
        }
        if (duel.impulse == IMPULSES) {
            duel.turn++;
            duel.impulse = ship->secrets.form.change_count = 0;
        }
        int speed = ship->counter.speed;
        sf_preview_impulse(&resolver);
        forecast.meets_edge |= speed > 0 && ship->counter.speed == 0 && ship->run == FREE_TO_TURN;
        forecast.impulses_to_strike += forecast.struck_shield == NONE;
        fly_torpedoes(&resolver, &forecast, &defence);
    }
    return forecast;
}
