#include "rules/campaign/state/war.h"

#include "rules/names.h"

const char *const WAR_WINDOW_NAMES[] = {"orders", "plot", "allocate", "defend", "fire", NULL};
const char *const WAR_STANCE_NAMES[] = {"withdraw", "stand off", "fight", NULL};
const char *const WAR_COUNTED_NAMES[] = {"escorts", "cruisers",    "capitals",
                                         "ships",   "outnumbered", NULL};
const char *const WAR_COMPARISON_NAMES[] = {">=", "<=", ">", "<", "=", NULL};

Place war_place(const War *war)
{
    return (Place){war->week,
                   war->round ? 1 + (war->round - 1) * WINDOW_COUNT + (int)war->window : 0};
}

bool war_allied(const War *war, int seat, int other_seat_or_none)
{
    return other_seat_or_none != NONE &&
           war->powers.items[seat].side == war->powers.items[other_seat_or_none].side;
}

bool war_hostile(const War *war, int seat, int other_seat)
{
    return !war_allied(war, seat, other_seat) &&
           !(war->powers.items[seat].truces & seat_bit(other_seat));
}

const char *war_window_name(const War *war)
{
    return WAR_WINDOW_NAMES[war->round ? 1 + war->window : 0];
}

const char *war_star_name(const War *war, int star)
{
    return star < 0 ? NULL : war->stars.items[star].name;
}

const char *war_seat_name(const War *war, int seat)
{
    return seat < 0 ? NULL : war->powers.items[seat].name;
}

const char *war_seats_text(Arena *arena, const War *war, SeatSet seats)
{
    return text_join(arena, war_seat_names(arena, war, seats), ", ", " and ");
}

Texts war_seat_names(Arena *arena, const War *war, SeatSet seats)
{
    Texts names = {0};
    FOR_EACH (const Power, power, war->powers)
        if (seats & seat_bit(INDEX_IN(war->powers, power)))
            *APPEND(arena, names) = power->name;
    return names;
}

int war_leg_weeks(const War *war, int from, int to)
{
    int hexes = hex_range(war->stars.items[from].at, war->stars.items[to].at);
    return larger(1, (hexes + war->economy.speed - 1) / war->economy.speed);
}

int war_build_weeks(const War *war, const ShipClass *design)
{
    return (design->mass + war->economy.build_mass - 1) / war->economy.build_mass;
}

int war_build_ready_week(const War *war, const Power *power, const Build *build)
{
    int week = war->week - 1 + war->over;
    for (const Build *ahead = power->builds.items; ahead <= build; ahead++)
        if (ahead->star == build->star)
            week += war_build_weeks(war, &power->blueprints.items[ahead->design].design) -
                    ahead->weeks_done;
    return week;
}

SeatSet war_present(const War *war, int star)
{
    SeatSet seats = 0;
    FOR_EACH (const Power, power, war->powers)
        FOR_EACH (const Force, force, power->forces)
            if (force->star == star)
                seats |= seat_bit(INDEX_IN(war->powers, power));
    return seats;
}

bool war_enemy_present(const War *war, int seat, int star)
{
    SeatSet present = war_present(war, star);
    for (int other = 0; other < war->powers.count; other++)
        if (present & seat_bit(other) && war_hostile(war, seat, other))
            return true;
    return false;
}

int war_armed_points(const Power *power, int star)
{
    int points = 0;
    FOR_EACH (const Force, force, power->forces)
        FOR_EACH (const Vessel, vessel, force->ships)
            if (force->star == star && ft_abilities(vessel->record).is_armed)
                points = smaller(MOST_TREASURY, points + war_design(power, vessel)->points);
    return points;
}

bool war_is_blockaded(const War *war, int seat, int star)
{
    if (!war->economy.armed_blockade)
        return war_enemy_present(war, seat, star);
    for (int other = 0; other < war->powers.count; other++)
        if (war_hostile(war, seat, other) && war_armed_points(&war->powers.items[other], star) > 0)
            return true;
    return false;
}

Strength war_strength(const Power *power, int star)
{
    Strength strength = {0};
    FOR_EACH (const Force, force, power->forces) {
        for (int i = 0; force->star == star && i < force->ships.count; i++) {
            int mass = war_design(power, &force->ships.items[i])->mass;
            strength.escorts += mass < CRUISER_MASS;
            strength.cruisers += mass >= CRUISER_MASS && mass < CAPITAL_MASS;
            strength.capitals += mass >= CAPITAL_MASS;
        }
    }
    return strength;
}

int war_ship_count(Strength strength)
{
    return strength.escorts + strength.cruisers + strength.capitals;
}

int war_fleet_points(const Power *power)
{
    int points = 0;
    FOR_EACH (const Force, force, power->forces)
        FOR_EACH (const Vessel, vessel, force->ships)
            points = smaller(MOST_TREASURY, points + war_design(power, vessel)->points);
    return points;
}

int war_hulls(const Power *power)
{
    int hulls = 0;
    FOR_EACH (const Force, force, power->forces)
        FOR_EACH (const Vessel, vessel, force->ships)
            hulls += 1 + war_design(power, vessel)->craft_count;
    FOR_EACH (const Build, build, power->builds)
        hulls += 1 + power->blueprints.items[build->design].design.craft_count;
    return hulls;
}

int war_most_hulls(const War *war)
{
    return MOST_HULLS / war->powers.count;
}

Force *war_add_force(Arena *arena, Power *power, const char *name, int star)
{
    Force *force = APPEND(arena, power->forces);
    *force = (Force){name, star, .from = NONE, .to = NONE, .stance = STANCE_STAND_OFF};
    return force;
}

Force *war_add_force_like(Arena *arena, Power *power, const char *name, Force model)
{
    Force *force = war_add_force(arena, power, name, model.star);
    force->has_moved = model.has_moved;
    force->stance = model.stance;
    force->conditions = model.conditions;
    force->automatic = model.automatic;
    return force;
}

void war_drop_empty_forces(Power *power)
{
    int kept = 0;
    FOR_EACH (const Force, force, power->forces)
        if (force->ships.count > 0)
            power->forces.items[kept++] = *force;
    power->forces.count = kept;
}

static const char *find_holder(Arena *arena, const War *war, const Power *power, const char *name,
                               NameUse use, Fold *fold)
{
    const char *key = name_key(arena, name, fold);
    FOR_EACH (const Star, star, war->stars)
        if (text_equal(key, name_key(arena, star->name, fold)))
            return "a system";
    FOR_EACH (const Build, build, power->builds)
        if (text_equal(key, name_key(arena, build->name, fold)))
            return "a ship that you are building";
    FOR_EACH (const Force, force, power->forces) {
        for (int i = 0; use != NAME_OF_FORCE && i < force->ships.count; i++)
            if (text_equal(key, name_key(arena, force->ships.items[i].name, fold)))
                return "a ship of yours";
        if (use != NAME_OF_SHIP && text_equal(key, name_key(arena, force->name, fold)))
            return "a force of yours";
    }
    return NULL;
}

const char *war_name_holder(const War *war, const Power *power, const char *name, NameUse use,
                            Fold *fold)
{
    Arena *scratch = arena_new();
    const char *holder = find_holder(scratch, war, power, name, use, fold);
    arena_free(scratch);
    return holder;
}

const char *war_free_name(Arena *arena, const War *war, const Power *power, const char *name,
                          NameUse use)
{
    const char *free_name = name;
    for (int count = 2; war_name_holder(war, power, free_name, use, text_lower); count++)
        free_name = text_format(arena, "%s %d", name, count);
    return free_name;
}

WarEvent *war_record(Arena *arena, Power *power, WarEventKind kind, int star, const char *name)
{
    WarEvent *event = APPEND(arena, power->events);
    *event = (WarEvent){kind, star, NONE, name};
    return event;
}

// As the war lengthens, older samples are thinned to every second week, then every fourth.
void war_add_history(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    int spacing = 1;
    while (war->week / spacing >= MOST_HISTORY)
        spacing *= 2;
    int kept = 0;
    FOR_EACH (const HistoryEntry, entry, power->history)
        if (entry->week % spacing == 0)
            power->history.items[kept++] = *entry;
    power->history.count = kept;
    HistoryEntry entry = {war->week, power->income, power->treasury, war_fleet_points(power)};
    FOR_EACH (const Star, star, war->stars)
        entry.stars += star->owner == seat;
    *APPEND(arena, power->history) = entry;
}
