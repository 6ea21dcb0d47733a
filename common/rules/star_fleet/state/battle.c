#include "rules/star_fleet/state/battle.h"

#include <string.h>

enum { STOPPED_IMPULSES = 16 };

#define AS_EVENT_NAME(kind, name, amount) name,

const char *const SF_EVENT_NAMES[] = {SF_EVENT_KINDS(AS_EVENT_NAME) NULL};
const char *const SF_WINDOW_NAMES[] = {"energy", "plot", "break", NULL};
const char *const SF_USE_KEYS[] = {"life_support", "fire_control", "shields",       "phasers",
                                   "weapons",      "movement",     "erratic",       "ecm",
                                   "eccm",         "general",      "reinforcement", "repair",
                                   "cloak",        "weasel",       "recharge"};
const char *const SF_USE_TITLES[] = {
    "life support",  "fire control",       "shields", "phasers",     "arming",
    "movement",      "erratic manoeuvres", "ECM",     "ECCM",        "general reinforcement",
    "reinforcement", "shield repair",      "cloak",   "wild weasel", "batteries"};
const char *const SF_STATUS_NAMES[] = {"active", "crippled", "disengaged", "destroyed", NULL};

#define COPY_LIST(arena, list)                                                                     \
    ((list).items = arena_copy(arena, (list).items, (size_t)((list).capacity = (list).count),      \
                               sizeof *(list).items))

Battle sf_copy_battle(Arena *arena, const Battle *battle)
{
    Battle copy = *battle;
    copy.events = (Events){0};
    COPY_LIST(arena, copy.seats);
    COPY_LIST(arena, copy.ships);
    COPY_LIST(arena, copy.torpedoes);
    COPY_LIST(arena, copy.asteroids);
    FOR_EACH (Ship, ship, copy.ships) {
        COPY_LIST(arena, ship->secrets.plot);
        COPY_LIST(arena, ship->cloak.locks);
    }
    return copy;
}

int sf_time_of(const Battle *battle, int impulse)
{
    return battle->turn * IMPULSES + impulse;
}

int sf_now(const Battle *battle)
{
    return sf_time_of(battle, battle->impulse);
}

int sf_half_impulses(const Battle *battle)
{
    return 2 * sf_now(battle) + !battle->mid_impulse;
}

int sf_next_impulse(const Battle *battle)
{
    return battle->impulse + !battle->mid_impulse;
}

Place sf_place(const Battle *battle)
{
    int rank = (int)battle->window;
    return (Place){battle->turn,
                   battle->window == WINDOW_BREAK ? rank + battle->impulse - 1 : rank};
}

SeatSet sf_seats_due(const Battle *battle)
{
    SeatSet due = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (sf_in_play(ship) &&
            !(battle->window == WINDOW_BREAK && battle->seats.items[ship->seat].waives_breaks))
            due |= seat_bit(ship->seat);
    return battle->over ? 0 : due;
}

Ship sf_new_ship(const Design *design)
{
    Ship ship = {
        .design = design, .run = FREE_TO_TURN, .armour = design->armour, .intact = design->fitted};
    memcpy(ship.shields, design->shields, sizeof ship.shields);
    memcpy(ship.boxes, design->boxes, sizeof ship.boxes);
    ship.secrets.batteries = design->boxes[BOX_BATTERY];
    ship.secrets.capacitor = sf_capacitor_size(&ship);
    return ship;
}

bool sf_in_play(const Ship *ship)
{
    return ship->status <= SHIP_CRIPPLED;
}

bool sf_opposed(const Battle *battle, int seat, int other_seat)
{
    return battle->seats.items[seat].side != battle->seats.items[other_seat].side;
}

bool sf_is_enemy(const Battle *battle, const Ship *ship, const Ship *other)
{
    return sf_in_play(other) && sf_opposed(battle, ship->seat, other->seat);
}

Torpedo *sf_torpedo(const Battle *battle, int number)
{
    FOR_EACH (Torpedo, torpedo, battle->torpedoes)
        if (torpedo->number == number)
            return torpedo;
    return NULL;
}

bool sf_is_hostile(const Battle *battle, const Ship *ship, const Torpedo *torpedo)
{
    return sf_opposed(battle, ship->seat, battle->ships.items[torpedo->ship].seat);
}

int sf_rating(const Ship *ship, Box track)
{
    return ship->design
        ->tracks[track - BOX_SENSOR][ship->design->boxes[track] - ship->boxes[track]];
}

int sf_warp_boxes(const int *boxes)
{
    return boxes[BOX_LEFT_WARP] + boxes[BOX_RIGHT_WARP] + boxes[BOX_CENTRE_WARP];
}

int sf_capacitor_size(const Ship *ship)
{
    int size = 0;
    FOR_EACH_WEAPON (phaser, ship->intact & ALL_PHASERS)
        size += sf_phaser_cost(ship->design->weapons[phaser].type);
    return size;
}

// Hits fall on empty bays first.
int sf_shuttles(const Ship *ship)
{
    return smaller(ship->boxes[BOX_SHUTTLE], ship->design->boxes[BOX_SHUTTLE] - ship->weasels_used);
}

int sf_top_speed(const Ship *ship)
{
    int warp = POINT * sf_warp_boxes(ship->boxes) / ship->design->move_cost;
    return smaller(TOP_WARP_SPEED, warp) + (ship->boxes[BOX_IMPULSE] > 0);
}

int sf_ship_turn_mode(const Ship *ship)
{
    return sf_turn_mode(ship->design->turn_category, ship->counter.speed) + ship->erratic;
}

static int interior_boxes(const int *boxes, WeaponSet weapons)
{
    int count = __builtin_popcountll(weapons);
    for (int box = 0; box < BOX_EXCESS; box++)
        count += boxes[box];
    return count;
}

static int control_boxes(const int *boxes)
{
    return boxes[BOX_BRIDGE] + boxes[BOX_FLAG] + boxes[BOX_AUXCON] + boxes[BOX_EMERGENCY];
}

// A ship is not crippled by lacking what it never had.
bool sf_is_crippled(const Ship *ship)
{
    const Design *design = ship->design;
    int warp = sf_warp_boxes(design->boxes);
    return ship->internals > 0 &&
           ((warp > 0 && 10 * sf_warp_boxes(ship->boxes) <= warp) ||
            2 * interior_boxes(ship->boxes, ship->intact) <=
                interior_boxes(design->boxes, design->fitted) ||
            ship->boxes[BOX_EXCESS] < design->boxes[BOX_EXCESS] ||
            (control_boxes(design->boxes) > 0 && control_boxes(ship->boxes) == 0) ||
            (design->fitted && !ship->intact));
}

bool sf_has_done(const Ship *ship, TestKind action, int since)
{
    return ship->last_done[action - TEST_LAUNCHED] > since;
}

bool sf_is_stopped(const Ship *ship, int time)
{
    return time > ship->stops_at && time <= ship->stops_at + STOPPED_IMPULSES;
}

bool sf_pays_for(const Ship *ship, Use use)
{
    return ship->secrets.form.uses[use] > 0;
}

bool sf_is_armed(const Charge *charge)
{
    return charge->turns == sf_arming_turns(charge->type);
}

void sf_empty_tube(Charge *charge)
{
    *charge = (Charge){charge->type, .pseudo = charge->pseudo};
}

int sf_planned_speed(const Form *form, int impulse)
{
    int speed = form->speed;
    for (int i = 0; i < form->change_count && form->changes[i].impulse <= impulse; i++)
        speed = form->changes[i].speed;
    return speed;
}
