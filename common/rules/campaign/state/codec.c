// A war's bytes. They are hashed into ledgers, so they are frozen with the rules revision.
#include "rules/campaign/state/war.h"

#include <limits.h>

// No leg or build takes longer than this many weeks.
enum { LATEST = MOST_WEEKS + LARGEST_MASS };

#define CODE_FLAG(codec, field) CODE(codec, field, 0, 1)
#define CODE_COUNT(codec, field) CODE(codec, field, 0, MOST_TREASURY)
#define CODE_WEEK(codec, field) CODE(codec, field, 0, LATEST)
#define CODE_SEATS(codec, field) CODE(codec, field, 0, (1 << war->powers.count) - 1)

// From NONE if it may point at nothing.
#define CODE_STAR(codec, field, lowest) CODE(codec, field, lowest, war->stars.count - 1)
#define CODE_SEAT(codec, field, lowest) CODE(codec, field, lowest, war->powers.count - 1)

// A list whose length is known, or bounded. Past a fault its items cannot be trusted to match.
#define CODE_BOUNDED(codec, list, fewest, most)                                                    \
    (CODE_LIST(codec, list), (codec)->failed |= (list).count < (fewest) || (list).count > (most),  \
     (list).count = (codec)->failed ? 0 : (list).count)

static void code_condition(Codec *codec, const Design *design, int least_hull, Condition *condition)
{
    CODE(codec, condition->hull, least_hull, design->hull);
    CODE(codec, condition->armour, 0, design->armour);
    CODE(codec, condition->factors_gained, -MOST_FACTORS, MOST_FACTORS);
    CODE_FLAG(codec, condition->prize_crewed);
    CODE_BOUNDED(codec, condition->systems, design->systems.count, design->systems.count);
    FOR_EACH (Wear, wear, condition->systems) {
        const System *system = &design->systems.items[INDEX_IN(condition->systems, wear)];
        CODE(codec, wear->lost, 0, ft_system_sections(system));
        CODE(codec, wear->stock, 0, ft_most_stock(system));
        CODE(codec, wear->extended, 0, LARGEST_MASS);
    }
}

static void code_deeds(Codec *codec, Deeds *deeds)
{
    CODE_COUNT(codec, deeds->kills);
    CODE_COUNT(codec, deeds->dealt);
    CODE_COUNT(codec, deeds->taken);
}

static void code_tours(Codec *codec, const War *war, Tours *tours)
{
    CODE_BOUNDED(codec, *tours, 1, MOST_TOURS);
    FOR_EACH (Tour, tour, *tours) {
        CODE_SEAT(codec, tour->seat, 0);
        CODE_WEEK(codec, tour->since);
        CODE_SEAT(codec, tour->taken_from, NONE);
        CODE_WEEK(codec, tour->battles);
        code_deeds(codec, &tour->deeds);
        CODE_BOUNDED(codec, tour->latest, 0, MOST_ENGAGEMENTS);
        FOR_EACH (Engagement, engagement, tour->latest) {
            CODE_WEEK(codec, engagement->week);
            CODE_STAR(codec, engagement->star, 0);
            code_deeds(codec, &engagement->deeds);
        }
    }
}

static void code_vessel(Codec *codec, const War *war, const Power *power, Vessel *vessel)
{
    codec_text(codec, &vessel->name);
    CODE(codec, vessel->design, 0, power->plans.count - 1);
    if (codec->failed)
        return;
    const Design *design = war_design(power, vessel);
    code_condition(codec, design, 1, &vessel->condition);
    CODE_BOUNDED(codec, vessel->craft, design->craft.count, design->craft.count);
    for (int i = 0; i < vessel->craft.count; i++)
        code_condition(codec, design->craft.items[i].design, 0, &vessel->craft.items[i]);
    CODE_LIST(codec, vessel->repairs);
    FOR_EACH (int, system, vessel->repairs)
        CODE(codec, *system, 0, design->systems.count - 1);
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
    CODE_BOUNDED(codec, force->provisos, 0, MOST_PROVISOS);
    FOR_EACH (Proviso, proviso, force->provisos) {
        CODE(codec, proviso->stance, 0, STANCE_FIGHT);
        CODE(codec, proviso->counted, 0, COUNT_OUTNUMBERED);
        CODE(codec, proviso->comparison, 0, EXACTLY);
        CODE_COUNT(codec, proviso->number);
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

static void code_dispatch(Codec *codec, const War *war, Dispatch *dispatch)
{
    CODE(codec, dispatch->kind, 0, DISPATCH_KIND_COUNT - 1);
    CODE_STAR(codec, dispatch->star, NONE);
    CODE_SEAT(codec, dispatch->seat, NONE);
    codec_text(codec, &dispatch->name);
    codec_text(codec, &dispatch->detail);
    CODE_COUNT(codec, dispatch->count);
    CODE(codec, dispatch->die, 0, 6);
    CODE(codec, dispatch->needed, 0, 6);
    if (dispatch->kind == DISPATCH_CONTACT)
        code_strength(codec, &dispatch->strength);
}

static void code_memories(Codec *codec, const War *war, Power *power)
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
    FOR_EACH (Sample, sample, power->history) {
        CODE_WEEK(codec, sample->week);
        CODE_COUNT(codec, sample->income);
        CODE_COUNT(codec, sample->treasury);
        CODE_COUNT(codec, sample->points);
        CODE_COUNT(codec, sample->stars);
    }
    CODE_LIST(codec, power->journal);
    FOR_EACH (Dispatch, dispatch, power->journal)
        code_dispatch(codec, war, dispatch);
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
    CODE_LIST(codec, power->plans);
    FOR_EACH (Plan, plan, power->plans) {
        ft_code_design(codec, &plan->design);
        CODE(codec, plan->kind, 0, PLAN_BARRED);
    }
    CODE_LIST(codec, power->forces);
    FOR_EACH (Force, force, power->forces)
        code_force(codec, war, power, force);
    CODE_LIST(codec, power->builds);
    FOR_EACH (Build, build, power->builds) {
        codec_text(codec, &build->name);
        CODE_STAR(codec, build->star, 0);
        CODE(codec, build->design, 0, power->plans.count - 1);
        CODE_WEEK(codec, build->weeks_done);
    }
    code_memories(codec, war, power);
}

Power war_copy_power(Arena *arena, const War *war, int seat)
{
    Arena *scratch = arena_new();
    Power power = war->powers.items[seat];
    Codec writer = codec_writer(scratch);
    code_power(&writer, war, &power);
    Power copy = {0};
    Codec reader = codec_reader(arena, codec_written(&writer));
    code_power(&reader, war, &copy);
    arena_free(scratch);
    return copy;
}

static void code_clash(Codec *codec, const War *war, Clash *clash)
{
    Battle *battle = &clash->state.battle;
    CODE_STAR(codec, clash->star, 0);
    CODE(codec, clash->dice_thrown, 0, INT_MAX);
    ft_code_state(codec, &clash->state);
    CODE_BOUNDED(codec, clash->seats, battle->seats.count, battle->seats.count);
    for (int i = 0; i < clash->seats.count; i++) {
        CODE_SEAT(codec, clash->seats.items[i], i > 0 ? clash->seats.items[i - 1] + 1 : 0);
        CODE(codec, battle->seats.items[i].truces, 0, EVERY_SEAT);
    }
}

static void code_terms(Codec *codec, War *war)
{
    codec_text(codec, &war->title);
    codec_text(codec, &war->description);
    CODE(codec, war->economy.speed, 1, MOST_POINTS);
    CODE(codec, war->economy.build_mass, 1, LARGEST_MASS);
    CODE(codec, war->economy.upkeep, 0, 100);
    CODE(codec, war->economy.pursuit, 1, 6);
    CODE_FLAG(codec, war->economy.armed_blockade);
    ft_code_settings(codec, &war->battle);
    CODE(codec, war->range, 0, FARTHEST_START * MU);
    CODE(codec, war->speed, 0, FASTEST_START);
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
}

static bool ends_with(Tours tours, int seat)
{
    return tours.count > 0 && tours.items[tours.count - 1].seat == seat;
}

// The fog shows a seat only its own tours, and a ship's record cannot be empty.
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
    CODE_LIST(codec, war->clashes);
    FOR_EACH (Clash, clash, war->clashes)
        code_clash(codec, war, clash);
}
