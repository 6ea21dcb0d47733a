// Putting a viewer's report together.
#include "rules/full_thrust/report/report.h"

#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/seats_due.h"
#include "rules/full_thrust/play/victory.h"
#include "rules/order_text.h"

static const char *summary(Arena *arena, const Battle *battle)
{
    if (battle->over)
        return text_format(arena, "The battle ended on turn %d. %s", battle->turn,
                           ft_result_text(arena, battle));
    Texts due = {0};
    SeatSet seats = ft_seats_due(arena, battle);
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (seats & seat_bit(seat))
            *APPEND(arena, due) = battle->seats.items[seat].name;
    if (battle->window == WINDOW_MUSTER)
        return text_format(arena, "The muster window is open, for %s.",
                           text_join(arena, due, ", ", " and "));
    return text_format(arena, "Turn %d of %d. The %s window is open, for %s.", battle->turn,
                       battle->settings.last_turn, FT_WINDOW_NAMES[battle->window],
                       text_join(arena, due, ", ", " and "));
}

static Passage briefing(Arena *arena, const Battle *battle)
{
    Passage passage = {"Briefing", .is_prose = true};
    Point table = battle->settings.table;
    passage.lines = lines_of(arena, battle->description);
    FOR_EACH (const Seat, seat, battle->seats)
        if (!text_equal(seat->team, seat->name))
            texts_add(arena, &passage.lines, "%s plays for %s.", seat->name, seat->team);
    if (table.x)
        texts_add(arena, &passage.lines,
                  "The table is %s by %s mu, centred on 0,0. A ship that leaves it is lost.",
                  length_text(arena, table.x), length_text(arena, table.y));
    const Settings *settings = &battle->settings;
    Texts prizes = {0};
    if (settings->scored & SCORE_SHIPS)
        texts_add(arena, &prizes, "harm to enemy ships");
    if (settings->scored & SCORE_SITES)
        texts_add(arena, &prizes, "sites held");
    if (settings->scored & SCORE_CARGO)
        texts_add(arena, &prizes, "cargo brought out, at %d a MASS", settings->cargo_points);
    if (prizes.count > 0)
        texts_add(arena, &passage.lines, "The best score wins, by the end of turn %d: for %s.",
                  settings->last_turn, text_join(arena, prizes, "; ", "; and "));
    else
        texts_add(
            arena, &passage.lines,
            "The last side on the table wins, or after turn %d the side that has done most harm.",
            settings->last_turn);
    return passage;
}

static const char *group_line(Arena *arena, const Battle *battle, const Group *group)
{
    const char *target =
        group->mission == MISSION_INTERCEPT
            ? ft_group_name(arena, battle, &battle->groups.items[group->mission_target])
        : group->mission ? battle->ships.items[group->mission_target].name
                         : NULL;
    return text_format(
        arena, "%s (%s): %d %s, at %s, endurance %d%s%s.", ft_group_name(arena, battle, group),
        battle->seats.items[group->seat].name, group->count,
        FT_FIGHTER_NAMES[ft_group_type(battle, group)], point_rounded_text(arena, group->at),
        group->endurance, group->torpedoes_spent ? ", torpedoes spent" : "",
        target ? text_format(arena, ", told to %s%s %s", FT_MISSION_NAMES[group->mission],
                             group->mission == MISSION_LAND ? " on" : "", target)
               : "");
}

static void add_small_units(Arena *arena, const Battle *battle, Report *report)
{
    Passage passage = {"Fighters, parties and mines"};
    FOR_EACH (const Group, group, battle->groups) {
        if (group->count == 0)
            continue;
        *APPEND(arena, passage.lines) = group_line(arena, battle, group);
        *APPEND(arena, report->map) = (Mark){MARK_UNIT, ft_group_name(arena, battle, group),
                                             battle->seats.items[group->seat].name, group->at};
    }
    FOR_EACH (const Party, party, battle->parties) {
        if (party->factors == 0)
            continue;
        const char *name = text_format(arena, "A%d", INDEX_IN(battle->parties, party) + 1);
        texts_add(arena, &passage.lines, "%s (%s): %s adrift at %s.", name,
                  battle->seats.items[party->seat].name,
                  text_count(arena, party->factors, "factor"),
                  point_rounded_text(arena, party->at));
        *APPEND(arena, report->map) =
            (Mark){MARK_MARKER, name, battle->seats.items[party->seat].name, party->at};
    }
    for (int seat = 0; seat < battle->seats.count; seat++) {
        Texts places = {0};
        FOR_EACH (const Mine, mine, battle->mines) {
            if (mine->seat != seat)
                continue;
            *APPEND(arena, places) = point_rounded_text(arena, mine->at);
            *APPEND(arena, report->map) =
                (Mark){MARK_HAZARD, "mine", battle->seats.items[seat].name, mine->at};
        }
        if (places.count > 0)
            texts_add(arena, &passage.lines, "Mines (%s) at %s.", battle->seats.items[seat].name,
                      text_join(arena, places, "; ", "; "));
    }
    if (passage.lines.count > 0)
        *APPEND(arena, report->records) = passage;
}

static void add_planets(Arena *arena, const Battle *battle, Report *report)
{
    FOR_EACH (const Planet, planet, battle->planets) {
        Passage passage = {text_format(arena, "%s, a planet of radius %s at %s", planet->name,
                                       length_text(arena, planet->radius),
                                       point_text(arena, planet->at))};
        *APPEND(arena, report->map) =
            (Mark){MARK_BODY, planet->name, .at = planet->at, .radius = planet->radius};
        FOR_EACH (const Site, site, battle->sites) {
            if (site->planet != INDEX_IN(battle->planets, planet))
                continue;
            const char *holder =
                site->seat == NONE ? "nobody's" : battle->seats.items[site->seat].name;
            texts_add(arena, &passage.lines, "%s (%s), at %s: %sgarrison %d, cargo %d, worth %d.",
                      site->name, holder, point_text(arena, site->at), site->dry ? "" : "not dry, ",
                      site->garrison, site->cargo, site->points);
            *APPEND(arena, report->map) = (Mark){MARK_UNIT, site->name, holder, site->at};
        }
        *APPEND(arena, report->records) = passage;
    }
}

static Mark ship_mark(const Battle *battle, const Ship *ship)
{
    Point next = ft_straight_on(battle, ship).at;
    return (Mark){MARK_UNIT, ship->name,   battle->seats.items[ship->seat].name,
                  ship->at,  ship->facing, .run = {next.x - ship->at.x, next.y - ship->at.y}};
}

Report ft_report(Arena *arena, const BattleFacts *facts)
{
    const Battle *battle = &facts->battle;
    Report report = {.title = battle->title, .summary = summary(arena, battle)};
    report.edge = (Point){battle->settings.table.x / 2, battle->settings.table.y / 2};
    report.story = ft_story(arena, battle, NULL);
    if (ft_story_turn(battle) == 0)
        *APPEND(arena, report.story) = briefing(arena, battle);
    FOR_EACH (const Design, design, battle->designs)
        *APPEND(arena, report.records) = ft_offer_record(arena, design);
    // The viewer's own ships come first.
    for (int others = 0; others <= 1; others++) {
        FOR_EACH (const Ship, ship, battle->ships) {
            if ((ship->seat != facts->viewer) != others)
                continue;
            *APPEND(arena, report.records) = ft_ship_record(arena, battle, ship);
            if (ship->status == SHIP_ACTIVE)
                *APPEND(arena, report.map) = ship_mark(battle, ship);
        }
    }
    add_small_units(arena, battle, &report);
    add_planets(arena, battle, &report);
    FOR_EACH (const Marker, marker, battle->markers)
        if (ft_markers_in_play(battle) && battle->window != WINDOW_FIRE)
            *APPEND(arena, report.map) = (Mark){MARK_MARKER, ft_marker_name(arena, marker),
                                                battle->seats.items[marker->seat].name, marker->at};
    ft_prompt(arena, facts, &report);
    return report;
}
