// What follows from a ship's boxes and its damage.
#include "rules/star_fleet/state/ship.h"

#include <string.h>

enum { STOPPED_IMPULSES = 16 };

const char *const SF_STATUS_NAMES[] = {"active", "crippled", "disengaged", "destroyed", NULL};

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

int sf_rating(const Ship *ship, TrackKind track)
{
    Box box = SF_TRACK_BOXES[track];
    return ship->design->tracks[track][ship->design->boxes[box] - ship->boxes[box]];
}

int sf_capacitor_size(const Ship *ship)
{
    int size = 0;
    FOR_EACH_WEAPON (phaser, ship->intact & ALL_PHASERS)
        size += sf_phaser_cost(ship->design->weapons[phaser].type);
    return size;
}

WeaponSet sf_powered_phasers(const Ship *ship)
{
    WeaponSet powered = 0;
    FOR_EACH_WEAPON (phaser, ship->intact & ALL_PHASERS)
        if (ship->secrets.capacitor >=
            larger(POINT, sf_phaser_cost(ship->design->weapons[phaser].type)))
            powered |= WEAPON_BIT(phaser);
    return powered;
}

// Hits on the shuttle boxes fall on the empty ones first.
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
    return __builtin_popcountll(weapons) + sf_boxes_in_group(boxes, GROUP_POWER) +
           sf_boxes_in_group(boxes, GROUP_HULL) + sf_boxes_in_group(boxes, GROUP_CONTROL) +
           sf_boxes_in_group(boxes, GROUP_OTHER);
}

// A ship is not crippled by lacking what it never had.
bool sf_is_crippled(const Ship *ship)
{
    const Design *design = ship->design;
    int warp = sf_warp_boxes(design->boxes);
    return ship->internals > 0 && ((warp > 0 && 10 * sf_warp_boxes(ship->boxes) <= warp) ||
                                   2 * interior_boxes(ship->boxes, ship->intact) <=
                                       interior_boxes(design->boxes, design->fitted) ||
                                   ship->boxes[BOX_EXCESS] < design->boxes[BOX_EXCESS] ||
                                   (sf_boxes_in_group(design->boxes, GROUP_CONTROL) > 0 &&
                                    sf_boxes_in_group(ship->boxes, GROUP_CONTROL) == 0) ||
                                   (design->fitted && !ship->intact));
}

bool sf_has_done(const Ship *ship, TestKind action, int since)
{
    return ship->last_done[action] > since;
}

bool sf_is_stopped(const Ship *ship, int time)
{
    return time > ship->stops_at && time <= ship->stops_at + STOPPED_IMPULSES;
}

bool sf_pays_for(const Ship *ship, Use use)
{
    return ship->secrets.form.uses[use] > 0;
}
