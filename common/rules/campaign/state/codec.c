// A war's bytes. They are hashed into ledgers, so those of a released revision can never change.
// Put a new field under `if (codec_since(codec, WAR_ITS_NAME))`, and raise the bound of an enum in
// the same way.
#include "rules/campaign/state/war.h"

#include <limits.h>

// No leg or build ends later than this week.
enum { LATEST = MOST_WEEKS + LARGEST_BUILD };

#define CODE_FLAG(codec, field) CODE(codec, field, 0, 1)
#define CODE_COUNT(codec, field) CODE(codec, field, 0, MOST_TREASURY)
#define CODE_WEEK(codec, field) CODE(codec, field, 0, LATEST)
#define CODE_SEATS(codec, field) CODE(codec, field, 0, (1 << war->powers.count) - 1)

// For these two, `lowest` is NONE if the field may point at nothing, and otherwise 0.
#define CODE_STAR(codec, field, lowest) CODE(codec, field, lowest, war->stars.count - 1)
#define CODE_SEAT(codec, field, lowest) CODE(codec, field, lowest, war->powers.count - 1)

// A list whose length is known, or bounded. Past a fault its items cannot be trusted to match.
#define CODE_BOUNDED(codec, list, fewest, most)                                                    \
    (CODE_LIST(codec, list), (codec)->failed |= (list).count < (fewest) || (list).count > (most),  \
     (list).count = (codec)->failed ? 0 : (list).count)

// Makes a call that codes some of Full Thrust's bytes, which go by that ruleset's own revision.
#define AS_FULL_THRUST(codec, war, call)                                                           \
    ((codec)->revision = war_battle_revision((war)->revision), call,                               \
     (codec)->revision = (war)->revision)

static void code_totals(Codec *codec, CombatTotals *totals)
{
    CODE_COUNT(codec, totals->kills);
    CODE_COUNT(codec, totals->dealt);
    CODE_COUNT(codec, totals->taken);
}

static void code_tours(Codec *codec, const War *war, Tours *tours)
{
    CODE_BOUNDED(codec, *tours, 1, MOST_TOURS);
    FOR_EACH (Tour, tour, *tours) {
        CODE_SEAT(codec, tour->seat, 0);
        CODE_WEEK(codec, tour->since);
        CODE_SEAT(codec, tour->taken_from, NONE);
        CODE_WEEK(codec, tour->battles);
        code_totals(codec, &tour->totals);
        CODE_BOUNDED(codec, tour->latest, 0, MOST_ENGAGEMENTS);
        FOR_EACH (Engagement, engagement, tour->latest) {
            CODE_WEEK(codec, engagement->week);
            CODE_STAR(codec, engagement->star, 0);
            code_totals(codec, &engagement->totals);
        }
    }
}

static void code_vessel(Codec *codec, const War *war, const Power *power, Vessel *vessel)
{
    codec_text(codec, &vessel->name);
    CODE(codec, vessel->design, 0, power->blueprints.count - 1);
    if (codec->failed)
        return;
    const ShipClass *design = war_design(power, vessel);
    AS_FULL_THRUST(codec, war, ft_code_record(codec, design, &vessel->record));
    CODE_LIST(codec, vessel->repairs);
    FOR_EACH (int, system, vessel->repairs)
        CODE(codec, *system, 0, ft_system_ids(codec->arena, design).count - 1);
    code_tours(codec, war, &vessel->tours);
}

static void code_force(Codec *codec, const War *war, const Power *power, Force *force)
{
    codec_text(codec, &force->name);
    if (CODE_STAR(codec, force->star, NONE) == NONE) {
        CODE_STAR(codec, force->from, 0);
        CODE_STAR(codec, force->to, 0);
        CODE_WEEK(codec, force->arrives);
        CODE_FLAG(codec, force->retreating);
    }
    CODE_FLAG(codec, force->has_moved);
    CODE_BOUNDED(codec, force->route, 0, MOST_STOPS);
    FOR_EACH (int, stop, force->route)
        CODE_STAR(codec, *stop, 0);
    CODE(codec, force->stance, 0, STANCE_FIGHT);
    CODE_BOUNDED(codec, force->conditions, 0, MOST_CONDITIONS);
    FOR_EACH (StanceCondition, condition, force->conditions) {
        CODE(codec, condition->stance, 0, STANCE_FIGHT);
        CODE(codec, condition->counted, 0, COUNT_OUTNUMBERED);
        CODE(codec, condition->comparison, 0, EXACTLY);
        CODE_COUNT(codec, condition->number);
    }
    CODE_FLAG(codec, force->automatic);
    CODE_BOUNDED(codec, force->ships, 1, INT_MAX);
    FOR_EACH (Vessel, vessel, force->ships)
        code_vessel(codec, war, power, vessel);
}

static void code_strength(Codec *codec, Strength *strength)
{
    CODE_COUNT(codec, strength->escorts);
    CODE_COUNT(codec, strength->cruisers);
    CODE_COUNT(codec, strength->capitals);
}

static void code_sighting(Codec *codec, const War *war, Sighting *sighting)
{
    CODE(codec, sighting->week, NONE, MOST_WEEKS);
    CODE_SEAT(codec, sighting->owner, NONE);
    CODE_LIST(codec, sighting->contacts);
    FOR_EACH (Contact, contact, sighting->contacts) {
        CODE_SEAT(codec, contact->seat, 0);
        code_strength(codec, &contact->strength);
    }
}

static void code_event(Codec *codec, const War *war, WarEvent *event)
{
    CODE(codec, event->kind, 0, WAR_EVENT_KIND_COUNT - 1);
    CODE_STAR(codec, event->star, NONE);
    CODE_SEAT(codec, event->seat, NONE);
    codec_text(codec, &event->name);
    codec_text(codec, &event->detail);
    CODE_COUNT(codec, event->count);
    CODE(codec, event->die, 0, 6);
    CODE(codec, event->needed, 0, 6);
    if (event->kind == WAR_EVENT_CONTACT)
        code_strength(codec, &event->strength);
}

static void code_past(Codec *codec, const War *war, Power *power)
{
    CODE_BOUNDED(codec, power->sightings, war->stars.count, war->stars.count);
    FOR_EACH (Sighting, sighting, power->sightings)
        code_sighting(codec, war, sighting);
    CODE_LIST(codec, power->losses);
    FOR_EACH (Loss, loss, power->losses) {
        codec_text(codec, &loss->name);
        codec_text(codec, &loss->design);
        CODE_WEEK(codec, loss->week);
        CODE_STAR(codec, loss->star, NONE);
        CODE(codec, loss->fate, 0, FATE_SCUTTLED);
        code_tours(codec, war, &loss->tours);
    }
    CODE_LIST(codec, power->history);
    FOR_EACH (HistoryEntry, entry, power->history) {
        CODE_WEEK(codec, entry->week);
        CODE_COUNT(codec, entry->income);
        CODE_COUNT(codec, entry->treasury);
        CODE_COUNT(codec, entry->points);
        CODE_COUNT(codec, entry->stars);
    }
    CODE_LIST(codec, power->events);
    FOR_EACH (WarEvent, event, power->events)
        code_event(codec, war, event);
}

static void code_power(Codec *codec, const War *war, Power *power)
{
    codec_text(codec, &power->name);
    codec_text(codec, &power->team);
    CODE_SEAT(codec, power->side, 0);
    if (!CODE_FLAG(codec, power->is_known))
        return;
    CODE_COUNT(codec, power->treasury);
    CODE_COUNT(codec, power->income);
    CODE_SEATS(codec, power->offers);
    CODE_SEATS(codec, power->offered);
    CODE_SEATS(codec, power->truces);
    for (int window = WINDOW_ALLOCATE; window < WINDOW_COUNT; window++)
        CODE_FLAG(codec, power->automatic[window]);
    CODE_LIST(codec, power->blueprints);
    FOR_EACH (Blueprint, blueprint, power->blueprints) {
        AS_FULL_THRUST(codec, war, ft_code_class(codec, &blueprint->design));
        CODE(codec, blueprint->kind, 0, BLUEPRINT_BARRED);
    }
    CODE_LIST(codec, power->forces);
    FOR_EACH (Force, force, power->forces)
        code_force(codec, war, power, force);
    CODE_LIST(codec, power->builds);
    FOR_EACH (Build, build, power->builds) {
        codec_text(codec, &build->name);
        CODE_STAR(codec, build->star, 0);
        CODE(codec, build->design, 0, power->blueprints.count - 1);
        CODE_WEEK(codec, build->weeks_done);
    }
    code_past(codec, war, power);
}

Power war_copy_power(Arena *arena, const War *war, int seat)
{
    Arena *scratch = arena_new();
    Power power = war->powers.items[seat];
    Codec writer = codec_writer(scratch);
    writer.revision = war->revision;
    code_power(&writer, war, &power);
    Power copy = {0};
    Codec reader = codec_reader(arena, codec_written(&writer));
    reader.revision = war->revision;
    code_power(&reader, war, &copy);
    arena_free(scratch);
    return copy;
}

static void code_battle(Codec *codec, const War *war, WarBattle *battle)
{
    CODE_STAR(codec, battle->star, 0);
    CODE(codec, battle->dice_thrown, 0, INT_MAX);
    AS_FULL_THRUST(codec, war,
                   ft_code_battle(codec, &battle->state, &battle->seats, war->powers.count));
}

static void code_terms(Codec *codec, War *war)
{
    codec_text(codec, &war->title);
    codec_text(codec, &war->description);
    CODE(codec, war->economy.speed, 1, FASTEST_FORCE);
    CODE(codec, war->economy.build_mass, 1, LARGEST_BUILD);
    CODE(codec, war->economy.upkeep, 0, 100);
    CODE(codec, war->economy.pursuit, 1, 6);
    CODE_FLAG(codec, war->economy.armed_blockade);
    AS_FULL_THRUST(codec, war, ft_code_terms(codec, &war->terms));
    CODE_COUNT(codec, war->winning_income);
    CODE(codec, war->last_week, 1, MOST_WEEKS);
}

static void code_progress(Codec *codec, War *war)
{
    CODE(codec, war->week, 1, war->last_week);
    CODE(codec, war->round, 0, MOST_BATTLE_TURNS);
    CODE(codec, war->window, 0, WINDOW_FIRE);
    CODE_SEATS(codec, war->due);
    CODE_SEATS(codec, war->delegated);
    CODE_SEATS(codec, war->fighting);
    CODE_SEATS(codec, war->out);
    CODE_SEATS(codec, war->fought);
    CODE_SEATS(codec, war->fallen);
    CODE(codec, war->rounds_fought, 0, MOST_BATTLE_TURNS);
    CODE_FLAG(codec, war->over);
    if (codec_since(codec, WAR_CALLS_EVERY_LOAD)) {
        CODE_SEATS(codec, war->plotted);
        CODE_FLAG(codec, war->calls_loads);
    }
}

static bool ends_with(Tours tours, int seat)
{
    return tours.count > 0 && tours.items[tours.count - 1].seat == seat;
}

// A seat's facts keep only its own tours, and a list of tours cannot be empty. So each ship's last
// tour must be with its owner.
static bool last_tours_are_own(const Power *power, int seat)
{
    bool own = true;
    FOR_EACH (const Force, force, power->forces)
        FOR_EACH (const Vessel, vessel, force->ships)
            own &= ends_with(vessel->tours, seat);
    FOR_EACH (const Loss, loss, power->losses)
        own &= ends_with(loss->tours, seat);
    return own;
}

void war_code(Codec *codec, War *war)
{
    if (codec->reading)
        war->revision = codec->revision;
    assert(war->revision == codec->revision);
    code_terms(codec, war);
    CODE_BOUNDED(codec, war->powers, 2, MOST_SEATS);
    code_progress(codec, war);
    CODE_BOUNDED(codec, war->stars, 1, MOST_STARS);
    FOR_EACH (Star, star, war->stars) {
        codec_text(codec, &star->name);
        CODE(codec, star->at.column, 1, 99);
        CODE(codec, star->at.row, 1, 99);
        CODE(codec, star->income, 0, MOST_INCOME);
        CODE_FLAG(codec, star->base);
        CODE_SEAT(codec, star->first_owner, NONE);
        CODE_SEAT(codec, star->owner, NONE);
    }
    FOR_EACH (Power, power, war->powers) {
        code_power(codec, war, power);
        codec->failed |= !last_tours_are_own(power, INDEX_IN(war->powers, power));
    }
    CODE_LIST(codec, war->battles);
    FOR_EACH (WarBattle, battle, war->battles)
        code_battle(codec, war, battle);
}

void war_code_facts(Codec *codec, WarFacts *facts)
{
    // Hindsight is saved in the place of a viewer.
    enum { HINDSIGHT = -2 };
    war_code(codec, &facts->war);
    int viewer = codec_number(codec, facts->in_hindsight ? HINDSIGHT : facts->viewer, HINDSIGHT,
                              facts->war.powers.count - 1);
    facts->in_hindsight = viewer == HINDSIGHT;
    facts->viewer = facts->in_hindsight ? SPECTATOR : viewer;
}

static Bytes design_bytes(Arena *arena, const War *war, ShipClass design)
{
    Codec codec = codec_writer(arena);
    AS_FULL_THRUST(&codec, war, ft_code_class(&codec, &design));
    return codec_written(&codec);
}

bool war_same_design(Arena *arena, const War *war, ShipClass one, ShipClass other)
{
    return bytes_equal(design_bytes(arena, war, one), design_bytes(arena, war, other));
}
