// Putting a viewer's report together.
#include "rules/campaign/report/report.h"

#include "rules/campaign/play/play.h"
#include "rules/order_text.h"

static const char *summary(Arena *arena, const WarFacts *facts)
{
    const War *war = &facts->war;
    if (war->over)
        return text_format(arena, "The war ended in week %d. %s", war->week,
                           war_result_text(arena, war));
    const char *aside = war->out & seat_bit(facts->viewer) ? " You are out of the war."
                        : war_may_draft(facts)
                            ? " You have no battle, and may draft next week's orders."
                            : "";
    return text_format(
        arena, "Week %d of %d%s. The %s window is open, for %s.%s", war->week, war->last_week,
        war->round ? text_format(arena, ", battle turn %d of %d", war->round, war->terms.last_turn)
                   : "",
        war_window_name(war), war_seats_text(arena, war, war->due), aside);
}

static Passage briefing(Arena *arena, const War *war)
{
    Passage passage = {"Briefing", lines_of(arena, war->description), .is_prose = true};
    FOR_EACH (const Power, power, war->powers)
        if (!text_equal(power->team, power->name))
            texts_add(arena, &passage.lines, "%s plays for %s.", power->name, power->team);
    texts_add(arena, &passage.lines,
              "The last side left wins%s. After week %d the highest income wins.",
              war->winning_income ? text_format(arena, ", or the first to collect %d in a week",
                                                war->winning_income)
                                  : "",
              war->last_week);
    texts_add(
        arena, &passage.lines,
        "A force covers %d hexes a week, and a base builds %d MASS a week.%s A battle lasts "
        "at most %s.",
        war->economy.speed, war->economy.build_mass,
        war->economy.upkeep
            ? text_format(arena, " Upkeep is %d%% of a fleet's points a week.", war->economy.upkeep)
            : "",
        text_count(arena, war->terms.last_turn, "turn"));
    if (war->terms.table)
        texts_add(arena, &passage.lines,
                  "The table is %s mu square, and a ship that leaves it withdraws.",
                  length_text(arena, war->terms.table));
    if (war->economy.armed_blockade)
        texts_add(arena, &passage.lines,
                  "It takes an armed ship to stop a system's income or work.");
    return passage;
}

// The main map is that of the first battle in which the seat has something to do. The rest are
// insets.
static void add_battles(Arena *arena, const WarFacts *facts, const Report *battle_reports,
                        Report *report)
{
    const War *war = &facts->war;
    int best = NONE;
    FOR_EACH (const WarBattle, battle, war->battles) {
        if (!war_battle_is_live_for(battle, facts->viewer))
            continue;
        const char *star = war_star_name(war, battle->star);
        Report fought = battle_reports[INDEX_IN(war->battles, battle)];
        FOR_EACH (Passage, record, fought.records) {
            record->heading = text_format(arena, "%s, at %s", record->heading, star);
            *APPEND(arena, report->records) = *record;
        }
        // Every ship may have left the table before the turn is out.
        if (fought.map.count == 0)
            continue;
        int claim = (fought.wanted != NULL) +
                    2 * !war_leaves_to_bot(&war->powers.items[facts->viewer], battle->star);
        Inset map = {star, fought.map};
        if (claim > best) {
            Inset displaced = {report->map_title, report->map};
            report->map_title = map.title;
            report->map = map.marks;
            map = displaced;
            report->edge = fought.edge;
            best = claim;
        }
        if (map.title)
            *APPEND(arena, report->insets) = map;
    }
}

static void add_strategy(Arena *arena, const WarFacts *facts, Report *report)
{
    const War *war = &facts->war;
    const Power *own = facts->viewer < 0 ? NULL : &war->powers.items[facts->viewer];
    if (own)
        war_add_affairs(arena, war, own, &report->records);
    *APPEND(arena, report->records) = war_systems_record(arena, facts);
    if (own)
        war_add_ship_records(arena, war, own, &report->records);
    FOR_EACH (const Power, power, war->powers)
        if (power != own && power->is_known)
            war_add_affairs(arena, war, power, &report->records);
    war_draw_map(arena, facts, report);
}

Report war_report(Arena *arena, const WarFacts *facts)
{
    const War *war = &facts->war;
    Report report = {war->title, summary(arena, facts), war_story(arena, facts)};
    if (war_story_week(war) == 0)
        *APPEND(arena, report.story) = briefing(arena, war);
    Report *battle_reports = arena_allocate(arena, (size_t)war->battles.count, sizeof(Report));
    FOR_EACH (const WarBattle, battle, war->battles)
        if (war_battle_is_live_for(battle, facts->viewer))
            battle_reports[INDEX_IN(war->battles, battle)] =
                FULL_THRUST.report(arena, war_battle_facts(arena, battle, facts->viewer));
    if (war->fighting & seat_bit(facts->viewer))
        add_battles(arena, facts, battle_reports, &report);
    else
        add_strategy(arena, facts, &report);
    war_prompt(arena, facts, battle_reports, &report);
    return report;
}
