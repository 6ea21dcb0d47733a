#include "rules/campaign/advice/advise.h"

#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/campaign/report/report.h"
#include "rules/full_thrust/report/report.h"

typedef struct {
    Arena *arena;
    Knowledge knowledge; // For a seat that is drafting, as next week would find it.
    Typed typed;
    Obeyed obeyed; // While battles are fought, just the viewer's Power.
    const Field *question;
    Value *answer;
} Counsel;

static const char *const DIRECTIVE_NAMES[] = {
    [DIRECTIVE_DESIGN] = "design", [DIRECTIVE_DETACH] = "detach", [DIRECTIVE_JOIN] = "join",
    [DIRECTIVE_BUILD] = "build",   [DIRECTIVE_CANCEL] = "cancel", [DIRECTIVE_SCUTTLE] = "scuttle",
    [DIRECTIVE_GIVE] = "give",     [DIRECTIVE_TRUCE] = "truce",   [DIRECTIVE_ROUTE] = "route",
    [DIRECTIVE_STANCE] = "stance", [DIRECTIVE_AUTO] = "auto",     [DIRECTIVE_REPAIR] = "repair"};

// The seat's affairs once its orders are carried out, and each order as it was understood.
static void advise_plan(const Counsel *counsel)
{
    war_put_power(counsel->arena, &counsel->knowledge.war, &counsel->obeyed.power, counsel->answer);
    value_put_number(counsel->answer, "week", counsel->knowledge.war.week);
    Value *orders = value_put(counsel->answer, "orders", VALUE_LIST);
    FOR_EACH (const Directive, directive, counsel->obeyed.directives) {
        Value *object = value_put(orders, NULL, VALUE_OBJECT);
        value_put_text(object, "kind", DIRECTIVE_NAMES[directive->kind]);
        value_put_text(object, "subject", directive->subject);
        value_put_text(object, "line", directive->text);
        value_put_text(object, "comment", directive->comment);
    }
}

// For each system, the week in which a force would get there if that were its next stop.
// There are none for a force that cannot leave.
static void advise_arrivals(const Counsel *counsel)
{
    const War *war = &counsel->knowledge.war;
    const Field *name = field_at(counsel->question, "force");
    FOR_EACH (const Force, force, counsel->obeyed.power.forces) {
        if (!text_equal(force->name, field_text(name)))
            continue;
        Value *weeks = value_put(counsel->answer, "weeks", VALUE_LIST);
        bool can_leave = !war_straggler(&counsel->obeyed.power, force);
        for (int star = 0; can_leave && star < war->stars.count; star++) {
            Force trial = *force;
            trial.route = (Numbers){0};
            FOR_EACH (const int, stop, force->route)
                *APPEND(counsel->arena, trial.route) = *stop;
            *APPEND(counsel->arena, trial.route) = star;
            Stops stops = war_timetable(counsel->arena, war, &trial);
            value_put_number(weeks, NULL, stops.items[stops.count - 1].week);
        }
        return;
    }
    field_fail(name, "there is no such force");
}

static Star star_at(const Field *hex)
{
    enum { FARTHEST = 100000 };
    return (Star){.at = {field_number(field_at(hex, "column"), -FARTHEST, FARTHEST),
                         field_number(field_at(hex, "row"), -FARTHEST, FARTHEST)}};
}

// Between any two hexes, as if each held a system.
static void advise_leg(const Counsel *counsel)
{
    Star ends[] = {star_at(field_at(counsel->question, "from")),
                   star_at(field_at(counsel->question, "to"))};
    War war = counsel->knowledge.war;
    war.stars.items = ends;
    war.stars.count = COUNT_OF(ends);
    value_put_number(counsel->answer, "hexes", hex_range(ends[0].at, ends[1].at));
    value_put_number(counsel->answer, "weeks", war_leg_weeks(&war, 0, 1));
}

// What a record sheet needs beyond the view, for every ship that the viewer knows as its owner
// does.
static void advise_sheets(const Counsel *counsel)
{
    Value *sheets = value_put(counsel->answer, "sheets", VALUE_LIST);
    FOR_EACH (const Power, power, counsel->knowledge.war.powers) {
        FOR_EACH (const Force, force, power->forces) {
            FOR_EACH (const Vessel, vessel, force->ships) {
                Ship ship = war_ship(counsel->arena, power, vessel);
                Value *sheet = value_put(sheets, NULL, VALUE_OBJECT);
                value_put_text(sheet, "seat", power->name);
                value_put_text(sheet, "ship", vessel->name);
                ft_put_sheet(counsel->arena, &ship.design, 1, sheet);
            }
        }
    }
}

// A ship as it would leave the slips.
static void advise_design(const Counsel *counsel)
{
    const Field *name = field_at(counsel->question, "design");
    FOR_EACH (const Plan, plan, counsel->obeyed.power.plans) {
        const Design *design = &plan->design;
        if (plan->kind == PLAN_BARRED || !text_equal(design->name, field_text(name)))
            continue;
        Vessel vessel = {design->name, INDEX_IN(counsel->obeyed.power.plans, plan),
                         war_fresh_condition(counsel->arena, design)};
        Ship ship = war_ship(counsel->arena, &counsel->obeyed.power, &vessel);
        ft_put_condition(counsel->arena, &ship, 1,
                         value_put(counsel->answer, "ship", VALUE_OBJECT));
        ft_put_sheet(counsel->arena, design, 1, value_put(counsel->answer, "sheet", VALUE_OBJECT));
        return;
    }
    field_fail(name, "there is no such design");
}

// The seat's battles, each with its share of the typed orders.
static void advise_battles(const Counsel *counsel)
{
    Arena *arena = counsel->arena;
    const Knowledge *knowledge = &counsel->knowledge;
    Value *battles = value_put(counsel->answer, "battles", VALUE_LIST);
    FOR_EACH (const Clash, clash, knowledge->war.clashes) {
        if (!war_clash_is_live_for(clash, knowledge->viewer))
            continue;
        SeatSet due = war_clash_seats(clash, ft_seats_due(arena, &clash->state.battle));
        Value *object = value_put(battles, NULL, VALUE_OBJECT);
        value_put_text(object, "system", war_star_name(&knowledge->war, clash->star));
        value_put_truth(object, "due", due & seat_bit(knowledge->viewer));
        value_put_truth(object, "auto", war_leaves_to_bot(&counsel->obeyed.power, clash->star));
        value_put_text(object, "orders",
                       war_battle_text(arena, knowledge, clash, counsel->typed.text,
                                       counsel->typed.fold, &(Remarks){0}));
    }
}

static const struct {
    const char *ask;
    void (*answer)(const Counsel *counsel);
} QUESTIONS[] = {{"plan", advise_plan},     {"arrivals", advise_arrivals},
                 {"leg", advise_leg},       {"sheets", advise_sheets},
                 {"design", advise_design}, {"battles", advise_battles}};

bool war_advise(Arena *arena, const Facts *facts, Typed typed, const Field *question, Value *answer)
{
    Counsel counsel = {arena, *war_knowledge(facts), typed, .question = question, answer};
    if (war_may_draft(&counsel.knowledge))
        counsel.knowledge = war_foresee(arena, &counsel.knowledge);
    const War *war = &counsel.knowledge.war;
    int seat = counsel.knowledge.viewer;
    if (seat >= 0)
        counsel.obeyed = war->round == 0 && !war->over ? war_obey(arena, war, seat, typed)
                                                       : (Obeyed){war->powers.items[seat]};
    const Field *ask = field_at(question, "ask");
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++) {
        if (text_equal(QUESTIONS[i].ask, field_text(ask))) {
            QUESTIONS[i].answer(&counsel);
            return field_ok(question);
        }
    }
    return field_fail(ask, "there is no such question");
}
