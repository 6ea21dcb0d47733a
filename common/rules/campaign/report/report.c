// Putting a viewer's report together.
#include "rules/campaign/report/report.h"

#include "rules/campaign/play/play.h"
#include "rules/full_thrust/report/report.h"
#include "rules/order_text.h"

static const char *summary(Arena *arena, const Knowledge *knowledge)
{
    const War *war = &knowledge->war;
    if (war->over)
        return text_format(arena, "The war ended in week %d. %s", war->week,
                           war_result_text(arena, war));
    const char *aside = war->out & seat_bit(knowledge->viewer) ? " You are out of the war."
                        : war_may_draft(knowledge)
                            ? " You have no battle, and may draft next week's orders."
                            : "";
    return text_format(
        arena, "Week %d of %d%s. The %s window is open, for %s.%s", war->week, war->last_week,
        war->round ? text_format(arena, ", battle turn %d of %d", war->round, war->battle.last_turn)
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
        text_count(arena, war->battle.last_turn, "turn"));
    if (war->battle.table.x)
        texts_add(arena, &passage.lines,
                  "The table is %s mu square, and a ship that leaves it withdraws.",
                  length_text(arena, war->battle.table.x));
    if (war->economy.armed_blockade)
        texts_add(arena, &passage.lines,
                  "It takes an armed ship to stop a system's income or work.");
    return passage;
}

// The first map is that of the first battle in which the seat has something to do.
static void add_battles(Arena *arena, const Knowledge *knowledge, Report *report)
{
    const War *war = &knowledge->war;
    int best = NONE;
    FOR_EACH (const Clash, clash, war->clashes) {
        if (!war_clash_is_live_for(clash, knowledge->viewer))
            continue;
        const char *star = war_star_name(war, clash->star);
        Report battle = ft_report(arena, war_clash_facts(arena, clash, knowledge->viewer));
        FOR_EACH (Passage, record, battle.records) {
            record->heading = text_format(arena, "%s, at %s", record->heading, star);
            *APPEND(arena, report->records) = *record;
        }
        // Every ship may have left the table before the turn is out.
        if (battle.map.count == 0)
            continue;
        int claim = (battle.wanted != NULL) +
                    2 * !war_leaves_to_bot(&war->powers.items[knowledge->viewer], clash->star);
        Inset map = {star, battle.map};
        if (claim > best) {
            Inset displaced = {report->map_title, report->map};
            report->map_title = map.title;
            report->map = map.marks;
            map = displaced;
            report->edge = battle.edge;
            best = claim;
        }
        if (map.title)
            *APPEND(arena, report->insets) = map;
    }
}

static void add_strategy(Arena *arena, const Knowledge *knowledge, Report *report)
{
    const War *war = &knowledge->war;
    const Power *own = knowledge->viewer < 0 ? NULL : &war->powers.items[knowledge->viewer];
    if (own)
        war_add_affairs(arena, war, own, &report->records);
    *APPEND(arena, report->records) = war_systems_record(arena, knowledge);
    if (own)
        war_add_ship_records(arena, war, own, &report->records);
    FOR_EACH (const Power, power, war->powers)
        if (power != own && power->is_known)
            war_add_affairs(arena, war, power, &report->records);
    war_draw_map(arena, knowledge, report);
}

Report war_report(Arena *arena, const Facts *facts)
{
    const Knowledge *knowledge = war_knowledge(facts);
    const War *war = &knowledge->war;
    Report report = {war->title, summary(arena, knowledge), war_story(arena, knowledge)};
    if (war_story_week(war) == 0)
        *APPEND(arena, report.story) = briefing(arena, war);
    if (war->fighting & seat_bit(knowledge->viewer))
        add_battles(arena, knowledge, &report);
    else
        add_strategy(arena, knowledge, &report);
    war_prompt(arena, knowledge, &report);
    return report;
}
