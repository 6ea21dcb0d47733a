// What a gun can reach, and what it does there.
#include "rules/full_thrust/play/gunnery.h"

int ft_gun_range(const System *gun)
{
    RangeBands bands = ft_type_of(gun)->gun->bands(gun);
    return bands.width * bands.count;
}

GunDice ft_gun_dice(const System *gun, Point from, Point to)
{
    const Gun *rules = ft_type_of(gun)->gun;
    RangeBands bands = rules->bands(gun);
    int band = ft_band(from, to, bands.width, bands.count);
    return band < bands.count ? rules->dice(gun, band) : (GunDice){0, NONE};
}

// Nothing fires through the aft arc or through a planet. A transmitter does not fire, and so is
// exempt from both.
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
    GunShot aimed = {gun, ft_gun_dice(gun, firer->at, target->at), ft_screen_level(target),
                     shot.target.system};
    event->needed = aimed.dice.needed;
    event->target_system = aimed.target_system;
    ft_type_of(gun)->gun->fire(resolver, event, &aimed, attack);
    gun->ready_turn = battle->turn + 1;
    if (ft_is_one_shot(gun))
        gun->stock = 0;
}
