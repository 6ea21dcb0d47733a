// Putting a viewer's report together.
#include "rules/full_thrust/telling.h"

#include "rules/full_thrust/turn.h"
#include "rules/full_thrust/victory.h"
#include "rules/order_text.h"

static const char *summary(Arena *arena, const Battle *battle)
{
    if (battle->over)
        return text_format(arena, "The battle ended on turn %d. %s", battle->turn,
                           ft_result_text(arena, battle));
    Texts due = {0};
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (ft_is_due(arena, battle, seat))
            *APPEND(arena, due) = battle->seats.items[seat].name;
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
    texts_add(arena, &passage.lines,
              "The last side on the table wins, or after turn %d the side that has done most harm.",
              battle->settings.last_turn);
    return passage;
}

Report ft_report(Arena *arena, const Facts *facts)
{
    const Battle *battle = &facts->battle;
    Report report = {.title = battle->title, .summary = summary(arena, battle)};
    report.story = ft_story(arena, battle);
    if (ft_story_turn(battle) == 0)
        *APPEND(arena, report.story) = briefing(arena, battle);
    // The viewer's own ships come first.
    for (int others = 0; others <= 1; others++) {
        FOR_EACH (const Ship, ship, battle->ships) {
            if ((ship->seat != facts->viewer) != others)
                continue;
            *APPEND(arena, report.records) = ft_ship_record(arena, battle, ship);
            if (ship->status == SHIP_ACTIVE)
                *APPEND(arena, report.map) = (Mark){
                    ship->name, battle->seats.items[ship->seat].name, ship->at, ship->course};
        }
    }
    FOR_EACH (const Marker, marker, battle->markers)
        if (ft_markers_in_play(battle) && battle->window != WINDOW_FIRE)
            *APPEND(arena, report.map) =
                (Mark){.name = ft_marker_name(arena, marker), .at = marker->at};
    ft_prompt(arena, facts, &report);
    return report;
}
