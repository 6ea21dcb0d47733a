// Putting a viewer's report together.
#include "rules/star_fleet/report/report.h"

#include "rules/order_text.h"
#include "rules/star_fleet/play/targeting.h"
#include "rules/star_fleet/play/victory.h"

static const char *summary(Arena *arena, const Battle *battle)
{
    if (battle->over)
        return text_format(arena, "The battle ended at %d.%d. %s", battle->turn, battle->impulse,
                           sf_result_text(arena, battle));
    Texts names = {0};
    SeatSet seats = sf_seats_due(battle);
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (seats & seat_bit(seat))
            *APPEND(arena, names) = battle->seats.items[seat].name;
    const char *due = text_join(arena, names, ", ", " and ");
    if (battle->window == WINDOW_BREAK)
        return text_format(
            arena, "Turn %d of %d. Play stands at %d.%d, %s. The break window is open, for %s.",
            battle->turn, battle->settings.last_turn, battle->turn, battle->impulse,
            battle->mid_impulse ? "after movement and before launches and fire"
                                : "at the end of the impulse",
            due);
    return text_format(arena, "Turn %d of %d. The %s window is open, for %s.", battle->turn,
                       battle->settings.last_turn, SF_WINDOW_NAMES[battle->window], due);
}

static Passage briefing(Arena *arena, const Battle *battle)
{
    static const char *const DIRECT[] = {
        [DIRECT_FP90] = "A plasma torpedo may be launched, or fired directly under FP90.0.",
        [DIRECT_FP8] = "A plasma torpedo may be launched, or fired directly as an FP8.0 bolt.",
        [DIRECT_OFF] = "Plasma torpedoes are only launched, and never fired directly."};
    const Settings *settings = &battle->settings;
    Passage passage = {"Briefing", lines_of(arena, battle->description), .is_prose = true};
    FOR_EACH (const Seat, seat, battle->seats)
        if (!text_equal(seat->team, seat->name))
            texts_add(arena, &passage.lines, "%s plays for %s.", seat->name, seat->team);
    texts_add(arena, &passage.lines, "%s The map is %s.%s", DIRECT[settings->plasma.direct],
              settings->floating ? "floating" : "fixed, from 0101 to 4230",
              settings->nebula ? " A nebula gives every target 9 ECM." : "");
    texts_add(arena, &passage.lines,
              "Each seat may break play %s a turn. Victory points decide it, when one side is left "
              "or after turn %d.",
              settings->breaks == 1 ? "once" : text_count(arena, settings->breaks, "time"),
              settings->last_turn);
    return passage;
}

static const char *ship_notes(Arena *arena, const Battle *battle, const Ship *ship)
{
    Texts notes = {0};
    if (ship->status == SHIP_CRIPPLED)
        texts_add(arena, &notes, "crippled");
    if (ship->cloak.fade == FULLY_CLOAKED)
        texts_add(arena, &notes, "cloaked");
    else if (ship->cloak.fade > 0)
        texts_add(arena, &notes, "fading %s +%d", ship->cloak.running ? "out" : "in",
                  ship->cloak.fade);
    if (ship->erratic)
        texts_add(arena, &notes, "erratic");
    if (ship->stops_at > sf_now(battle) || sf_is_stopped(ship, sf_now(battle) + 1))
        texts_add(arena, &notes, ship->stops_at > sf_now(battle) ? "stopping" : "stopped");
    if (!ship->locked_on && battle->window != WINDOW_ENERGY)
        texts_add(arena, &notes, "no lock-on");
    return text_join(arena, notes, ", ", ", ");
}

static void add_ship(Arena *arena, const Battle *battle, const Ship *ship, Passage *table,
                     Marks *map)
{
    const char *seat = battle->seats.items[ship->seat].name;
    Position at = ship->counter.at;
    const int *shields = ship->shields;
    texts_add(arena, &table->lines, "%s\t%s\t%s\t%d\t%d/%d\t%d %d %d %d %d %d\t%s", ship->name,
              seat, position_text(arena, at), ship->counter.speed, ship->ecm, ship->eccm,
              shields[0], shields[1], shields[2], shields[3], shields[4], shields[5],
              ship_notes(arena, battle, ship));
    *APPEND(arena, *map) = (Mark){
        MARK_UNIT, ship->name, seat, {at.hex.column, at.hex.row}, clock_turn(12, 2 * at.facing)};
}

static void add_small_units(Arena *arena, const BattleFacts *facts, Passage *table, Marks *map)
{
    const Battle *battle = &facts->battle;
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes) {
        const char *name = text_format(arena, "P%d", torpedo->number);
        const char *seat = battle->seats.items[battle->ships.items[torpedo->ship].seat].name;
        Position at = torpedo->counter.at;
        texts_add(arena, &table->lines, "%s\t%s\t%s\t32\t\tstrength %d\tat %s%s", name, seat,
                  position_text(arena, at), torpedo->strength,
                  battle->ships.items[torpedo->target].name,
                  torpedo->secrets.load == LOAD_PSEUDO ? ", pseudo" : "");
        *APPEND(arena, *map) = (Mark){
            MARK_MARKER, name, seat, {at.hex.column, at.hex.row}, clock_turn(12, 2 * at.facing)};
    }
    FOR_EACH (const Ship, ship, battle->ships) {
        const char *seat = battle->seats.items[ship->seat].name;
        Hex hex = ship->weasel.counter.at.hex;
        if (!ship->weasel.is_out)
            continue;
        texts_add(arena, &table->lines, "Weasel\t%s\t%s\t0\t\t%s\tfor %s", seat,
                  hex_text(arena, hex), ship->weasel.destroyed_at ? "destroyed" : "", ship->name);
        *APPEND(arena, *map) = (Mark){MARK_MARKER, "W", seat, {hex.column, hex.row}};
    }
    FOR_EACH (const Hex, hex, battle->asteroids)
        *APPEND(arena, *map) = (Mark){MARK_HAZARD, "asteroids", .at = {hex->column, hex->row}};
}

// The ranges and facing shields that a player would otherwise count out on the map.
static Passage ranges(Arena *arena, const BattleFacts *facts)
{
    enum { MOST_LINES = 12 };
    const Battle *battle = &facts->battle;
    Passage passage = {"Ranges"};
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != larger(0, facts->viewer) || !sf_in_play(ship) ||
            passage.lines.count >= MOST_LINES)
            continue;
        const Ship *enemy = sf_ship_of(
            battle, sf_find_target(battle, ship, (Target){TARGET_NEAREST_SHIP}, ALL_ROUND));
        if (enemy)
            texts_add(arena, &passage.lines, "%s to %s: %d hexes, #%d facing its #%d.", ship->name,
                      enemy->name, sf_range(&ship->counter, &enemy->counter),
                      sf_facing_shield(battle, ship, &enemy->counter) + 1,
                      sf_facing_shield(battle, enemy, &ship->counter) + 1);
        FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
            if (torpedo->target == INDEX_IN(battle->ships, ship))
                texts_add(arena, &passage.lines, "%s to P%d: %d hexes, off #%d.", ship->name,
                          torpedo->number, sf_range(&ship->counter, &torpedo->counter),
                          bearing_shield(sf_bearing(&ship->counter, &torpedo->counter)) + 1);
    }
    return passage;
}

static Passage scores(Arena *arena, const Battle *battle)
{
    Passage passage = {"Victory points"};
    FOR_EACH (const Seat, seat, battle->seats) {
        int number = INDEX_IN(battle->seats, seat);
        int percent = sf_score_percent(battle, number);
        if (seat->side == number)
            texts_add(arena, &passage.lines, "%s: %d%s.", seat->team, sf_score(battle, number),
                      battle->over
                          ? text_format(arena, "; %d%%, %s", percent, sf_victory_level(percent))
                          : "");
    }
    return passage;
}

Report sf_report(Arena *arena, const Ruleset *rules, const BattleFacts *facts)
{
    const Battle *battle = &facts->battle;
    Report report = {battle->title, summary(arena, battle), sf_narrate(arena, battle),
                     .on_hexes = true};
    if (!battle->settings.floating)
        report.edge = (Point){MAP_COLUMNS, MAP_ROWS};
    if (battle->events_turn == 0)
        *APPEND(arena, report.story) = briefing(arena, battle);

    Passage table = {"Units", .is_table = true};
    texts_add(arena, &table.lines, "Unit\tSeat\tAt\tSpeed\tEW\tShields");
    FOR_EACH (const Ship, ship, battle->ships)
        if (sf_in_play(ship))
            add_ship(arena, battle, ship, &table, &report.map);
    add_small_units(arena, facts, &table, &report.map);
    const Passage overview[] = {table, ranges(arena, facts), scores(arena, battle)};
    for (int i = 0; i < COUNT_OF(overview); i++)
        if (overview[i].lines.count > overview[i].is_table)
            *APPEND(arena, report.records) = overview[i];
    // The viewer's own ships come first.
    for (int others = 0; others <= 1; others++)
        FOR_EACH (const Ship, ship, battle->ships)
            if ((ship->seat != facts->viewer) == others)
                *APPEND(arena, report.records) = sf_ship_record(arena, facts, ship);
    sf_prompt(arena, rules, facts, &report);
    return report;
}
