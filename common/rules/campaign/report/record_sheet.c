// The standing pages of a report: systems, treasury, forces and ships.
#include "rules/campaign/report/report.h"

#include "rules/campaign/orders/orders.h"

Passage war_systems_record(Arena *arena, const WarFacts *facts)
{
    const War *war = &facts->war;
    Passage record = {"Systems"};
    FOR_EACH (const Star, star, war->stars) {
        Sighting sighting = war_last_seen(arena, facts, INDEX_IN(war->stars, star));
        Text line = {arena};
        text_add(&line, "%s (%s): income %d%s, %s%s", star->name, hex_text(arena, star->at),
                 star->income, star->base ? ", base" : "",
                 star->owner == NONE ? "no owner" : "held by ",
                 star->owner == NONE ? "" : war_seat_name(war, star->owner));
        if (sighting.week <= 0)
            text_add(&line, "%s", war_story_week(war) > 0 ? " when the war began" : "");
        else if (sighting.week < war_story_week(war))
            text_add(&line, " as of week %d", sighting.week);
        FOR_EACH (const Contact, contact, sighting.contacts)
            text_add(&line, "; %s has %s", war_seat_name(war, contact->seat),
                     war_strength_text(arena, contact->strength));
        texts_add(arena, &record.lines, "%s.", text_string(&line));
    }
    return record;
}

static void add_seats_line(Arena *arena, const War *war, Texts *lines, const char *lead,
                           SeatSet seats)
{
    if (seats)
        texts_add(arena, lines, "%s %s.", lead, war_seats_text(arena, war, seats));
}

static Passage treasury_record(Arena *arena, const War *war, const Power *power)
{
    Passage record = {
        text_format(arena, "Treasury of %s: %d points", power->name, power->treasury)};
    Texts *lines = &record.lines;
    texts_add(arena, lines, "%s %d%s. The fleet is worth %d points.",
              war_story_week(war) ? "Last week's income was" : "Income is", power->income,
              war->winning_income ? text_format(arena, ", where %d wins", war->winning_income) : "",
              war_fleet_points(power));
    add_seats_line(arena, war, lines, "At truce with", power->truces);
    add_seats_line(arena, war, lines, "Truce offered to", power->offers & ~power->offered);
    add_seats_line(arena, war, lines, "Truce offered by", power->offered & ~power->offers);
    FOR_EACH (const Build, build, power->builds)
        texts_add(arena, lines, "%s is building %s, %s class, to be finished in week %d.",
                  war_star_name(war, build->star), build->name,
                  power->blueprints.items[build->design].design.name,
                  war_build_ready_week(war, power, build));
    FOR_EACH (const Blueprint, blueprint, power->blueprints)
        if (blueprint->kind != BLUEPRINT_BARRED && !war->over)
            texts_add(arena, lines, "%s class: MASS %d, %d points, %s to build.",
                      blueprint->design.name, blueprint->design.mass, blueprint->design.cost,
                      text_count(arena, war_build_weeks(war, &blueprint->design), "week"));
    return record;
}

static Passage forces_record(Arena *arena, const War *war, const Power *power)
{
    Passage record = {text_format(arena, "Forces of %s", power->name)};
    FOR_EACH (const Force, force, power->forces) {
        const char *timetable = war_timetable_text(arena, war, force);
        Texts ships = {0};
        FOR_EACH (const Vessel, vessel, force->ships)
            *APPEND(arena, ships) = vessel->name;
        texts_add(arena, &record.lines, "%s, %s %s: %s.", force->name,
                  force->star != NONE ? "at"
                  : force->retreating ? "withdrawing from"
                                      : "on its way from",
                  war_star_name(war, force->star == NONE ? force->from : force->star),
                  text_join(arena, ships, ", ", " and "));
        if (*timetable)
            texts_add(arena, &record.lines, "  Due at %s.", timetable);
        texts_add(arena, &record.lines, "  Stance: %s.%s", war_stance_text(arena, force),
                  force->automatic ? " The bot fights its battles." : "");
    }
    if (power->forces.count == 0)
        texts_add(arena, &record.lines, "None.");
    return record;
}

static const char *totals_text(Arena *arena, CombatTotals totals)
{
    return text_format(arena, "%s, %d damage dealt and %d taken",
                       text_count(arena, totals.kills, "kill"), totals.dealt, totals.taken);
}

static void add_service(Arena *arena, const War *war, Tours tours, Texts *lines)
{
    FOR_EACH (const Tour, tour, tours) {
        Text line = {arena};
        text_add(&line, "With %s since %s", war_seat_name(war, tour->seat),
                 tour->since ? text_format(arena, "week %d", tour->since) : "the war began");
        if (tour->taken_from != NONE)
            text_add(&line, ", taken from %s", war_seat_name(war, tour->taken_from));
        if (tour->battles > 0)
            text_add(&line, ": %s, %s", text_count(arena, tour->battles, "battle"),
                     totals_text(arena, tour->totals));
        texts_add(arena, lines, "%s.", text_string(&line));
        FOR_EACH (const Engagement, engagement, tour->latest)
            texts_add(arena, lines, "  Week %d, %s: %s.", engagement->week,
                      war_star_name(war, engagement->star), totals_text(arena, engagement->totals));
    }
}

static Passage vessel_record(Arena *arena, const War *war, const Power *power, const Force *force,
                             const Vessel *vessel)
{
    const ShipClass *design = war_design(power, vessel);
    ShipAbilities abilities = ft_abilities(vessel->record);
    Passage record = {text_format(arena, "%s (%s), %s class, %d points", vessel->name, power->name,
                                  design->name, design->points),
                      .unit = vessel->name};
    Texts *lines = &record.lines;
    texts_add(arena, lines, "With %s. Thrust %d.%s", force->name, abilities.thrust,
              abilities.can_jump ? "" : " It cannot jump.");
    ft_add_record_lines(arena, vessel->record, lines);
    Texts ranked = {0};
    FOR_EACH (const int, system, vessel->repairs)
        *APPEND(arena, ranked) = ft_system_ids(arena, design).items[*system];
    if (ranked.count > 0)
        texts_add(arena, lines, "Repairs begin with %s.",
                  text_join(arena, ranked, ", ", ", then "));
    add_service(arena, war, vessel->tours, lines);
    return record;
}

static Passage losses_record(Arena *arena, const War *war, const Power *power)
{
    Passage record = {text_format(arena, "Latest losses of %s", power->name)};
    FOR_EACH (const Loss, loss, power->losses) {
        const Tour *tour = &loss->tours.items[loss->tours.count - 1];
        texts_add(arena, &record.lines, "%s, %s class: %s in week %d%s%s, after %s and %s.",
                  loss->name, loss->design, WAR_FATE_NAMES[loss->fate], loss->week,
                  loss->star == NONE ? "" : " at ",
                  loss->star == NONE ? "" : war_star_name(war, loss->star),
                  text_count(arena, tour->battles, "battle"),
                  text_count(arena, tour->totals.kills, "kill"));
    }
    return record;
}

void war_add_affairs(Arena *arena, const War *war, const Power *power, Passages *records)
{
    *APPEND(arena, *records) = treasury_record(arena, war, power);
    *APPEND(arena, *records) = forces_record(arena, war, power);
}

void war_add_ship_records(Arena *arena, const War *war, const Power *power, Passages *records)
{
    FOR_EACH (const Force, force, power->forces)
        FOR_EACH (const Vessel, vessel, force->ships)
            *APPEND(arena, *records) = vessel_record(arena, war, power, force, vessel);
    if (power->losses.count > 0)
        *APPEND(arena, *records) = losses_record(arena, war, power);
}
