// What a gun can reach, and what it does there.
#include "rules/full_thrust/play/gunnery.h"

enum { BEAM_BAND = 12, SHORT_BAND = 6, SUBMUNITION_DICE = 3, TORPEDO_BANDS = 5, NEEDLE_RANGE = 12 };

int ft_gun_range(const System *gun)
{
    switch (gun->kind) {
    case SYSTEM_BEAM:
        return gun->rating * BEAM_BAND;
    case SYSTEM_PULSE_TORPEDO:
        return TORPEDO_BANDS * SHORT_BAND;
    case SYSTEM_SUBMUNITION:
        return SUBMUNITION_DICE * SHORT_BAND;
    default:
        return NEEDLE_RANGE;
    }
}

int ft_gun_dice(const System *gun, Point from, Point to)
{
    if (gun->kind == SYSTEM_BEAM)
        return gun->rating - ft_band(from, to, BEAM_BAND, gun->rating);
    if (gun->kind == SYSTEM_SUBMUNITION)
        return SUBMUNITION_DICE - ft_band(from, to, SHORT_BAND, SUBMUNITION_DICE);
    return ft_within(from, to, ft_gun_range(gun));
}

int ft_torpedo_needs(Point from, Point to)
{
    return 2 + ft_band(from, to, SHORT_BAND, TORPEDO_BANDS);
}

// Nothing fires through the aft arc or through a planet, but a transmitter does not fire.
Arcs ft_usable_arcs(const Ship *ship, const System *mount)
{
    return ft_mount_arcs(ship, mount) & (mount->kind == SYSTEM_TRANSMITTER ? EVERY_ARC : ~ARC_AFT);
}

bool ft_bears(const Battle *battle, const Ship *ship, const System *mount, int range, Point point)
{
    bool fires = mount->kind != SYSTEM_TRANSMITTER;
    Arcs usable = ft_usable_arcs(ship, mount);
    return ft_within(ship->at, point, range) &&
           (ft_arcs_holding(ship->at, ship->facing, point) & usable) &&
           !(fires && battle->planets.count > 0 && ft_planet_between(battle, ship->at, point));
}

bool ft_expect_bearing(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                       int range, Point point, const char *what, Error *error)
{
    if (ft_bears(battle, ship, mount, range, point))
        return true;
    if (!ft_within(ship->at, point, range))
        return fail(error, "%s is %s mu away, out of range: %s reaches %d", what,
                    length_text(arena, (distance_between(ship->at, point) + 5) / 10 * 10),
                    mount->id, range);
    Arcs arcs = ft_arcs_holding(ship->at, ship->facing, point);
    Arcs covered = ft_mount_arcs(ship, mount);
    if (!(arcs & covered))
        return fail(error, "%s is in arc %s, and %s covers %s%s%s", what, ft_arcs_text(arena, arcs),
                    mount->id, ft_arcs_text(arena, covered),
                    ship->inverted ? " while inverted" : "",
                    mount->kind == SYSTEM_TRANSMITTER ? " (MT2)" : "");
    const Planet *planet = ft_planet_between(battle, ship->at, point);
    if (planet)
        return fail(error, "%s is behind the planet %s", what, planet->name);
    return fail(error, "%s is in the aft arc, through which no weapon fires", what);
}

bool ft_gun_has_target(const Battle *battle, const Ship *ship, const System *gun)
{
    int range = ft_gun_range(gun);
    FOR_EACH (const Ship, other, battle->ships)
        if (ft_is_enemy(battle, ship->seat, other) && ft_bears(battle, ship, gun, range, other->at))
            return true;
    return false;
}

bool ft_can_fire(const Battle *battle, const Ship *ship)
{
    if (!ft_may_attack(ship) || !ft_count_ready(ship, SYSTEM_FIRE_CONTROL, battle->turn))
        return false;
    FOR_EACH (const System, gun, ship->design.systems)
        if (ft_is_gun(gun) && ft_system_ready(gun, battle->turn) &&
            ft_gun_has_target(battle, ship, gun))
            return true;
    return false;
}

int ft_beam_damage(int face, int screen)
{
    if (face == 6)
        return screen == 2 ? 1 : 2;
    return face == 5 || (face == 4 && screen == 0);
}

void ft_roll_beam_dice(Resolver *resolver, Event *event, int dice, int bonus, int screen,
                       Attack *attack)
{
    event->count = dice;
    event->screen = screen;
    event->damage = 0;
    for (int round = 0; round <= MOST_REROLLS; round++) {
        int sixes = 0;
        while (dice-- > 0) {
            int face = ft_roll(resolver, event);
            // Re-rolls are already through the screen and the armour.
            int damage = round == 0 ? ft_beam_damage(smaller(6, face + bonus), screen)
                                    : ft_beam_damage(face, 0);
            *(round == 0 ? &attack->blunt : &attack->penetrating) += damage;
            event->damage += damage;
            sixes += face == 6;
        }
        dice = sixes;
    }
}

static void fire_torpedo(Resolver *resolver, Event *event, int needed, Attack *attack)
{
    event->needed = needed;
    event->damage = ft_roll(resolver, event) >= needed ? ft_roll(resolver, event) : 0;
    ft_add_by_half_rule(attack, event->damage);
}

static void fire_needle(Resolver *resolver, Event *event, int system, Attack *attack)
{
    int face = ft_roll(resolver, event);
    event->needed = NEEDLE_NEEDS;
    event->target_system = system;
    event->damage = face >= event->needed;
    attack->penetrating += event->damage;
    if (face == 6 && system != NONE)
        *APPEND(resolver->arena, attack->needled) = system;
}

void ft_fire_shot(Resolver *resolver, int ship, Shot shot, Attack *attack)
{
    Battle *battle = resolver->battle;
    const Ship *firer = &battle->ships.items[ship];
    const Ship *target = &battle->ships.items[shot.target.ship];
    System *gun = &firer->design.systems.items[shot.mount];
    Event *event = ft_record_mount(resolver, EVENT_FIRE, ship, shot.mount);
    event->target = shot.target.ship;
    event->range = distance_between(firer->at, target->at);
    event->count = 1;
    if (gun->kind == SYSTEM_PULSE_TORPEDO)
        fire_torpedo(resolver, event, ft_torpedo_needs(firer->at, target->at), attack);
    else if (gun->kind == SYSTEM_NEEDLE)
        fire_needle(resolver, event, shot.target.system, attack);
    else
        ft_roll_beam_dice(resolver, event, ft_gun_dice(gun, firer->at, target->at), 0,
                          gun->kind == SYSTEM_BEAM ? ft_screen_level(target) : 0, attack);
    gun->ready_turn = battle->turn + 1;
    if (ft_is_one_shot(gun))
        gun->stock = 0;
}
