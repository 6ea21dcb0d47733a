#include "rules/campaign/advice/advise.h"

#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/campaign/report/report.h"

typedef struct {
    Arena *arena;
    WarFacts facts; // For a seat that is drafting, as next week would find it.
    Typed typed;
    OrderResult result; // While battles are fought, just the viewer's Power.
    const Field *question;
    Value *answer;
} Adviser;

static const char *const WEEK_ORDER_NAMES[] = {
    [WEEK_ORDER_DESIGN] = "design", [WEEK_ORDER_DETACH] = "detach",
    [WEEK_ORDER_JOIN] = "join",     [WEEK_ORDER_BUILD] = "build",
    [WEEK_ORDER_CANCEL] = "cancel", [WEEK_ORDER_SCUTTLE] = "scuttle",
    [WEEK_ORDER_GIVE] = "give",     [WEEK_ORDER_TRUCE] = "truce",
    [WEEK_ORDER_ROUTE] = "route",   [WEEK_ORDER_STANCE] = "stance",
    [WEEK_ORDER_AUTO] = "auto",     [WEEK_ORDER_REPAIR] = "repair"};

// The seat's affairs once its orders are carried out, and each order as it was understood.
static void advise_plan(const Adviser *adviser)
{
    war_put_power(adviser->arena, &adviser->facts.war, &adviser->result.power, adviser->answer);
    value_put_number(adviser->answer, "week", adviser->facts.war.week);
    Value *orders = value_put(adviser->answer, "orders", VALUE_LIST);
    FOR_EACH (const WeekOrder, order, adviser->result.orders) {
        Value *object = value_put(orders, NULL, VALUE_OBJECT);
        value_put_text(object, "kind", WEEK_ORDER_NAMES[order->kind]);
        value_put_text(object, "subject", order->subject);
        value_put_text(object, "line", order->text);
        value_put_text(object, "comment", order->comment);
    }
}

// For each system, the week in which a force would get there if that were its next stop.
// There are none for a force that cannot leave.
static void advise_arrivals(const Adviser *adviser)
{
    const War *war = &adviser->facts.war;
    const Field *name = field_at(adviser->question, "force");
    FOR_EACH (const Force, force, adviser->result.power.forces) {
        if (!text_equal(force->name, field_text(name)))
            continue;
        Value *weeks = value_put(adviser->answer, "weeks", VALUE_LIST);
        bool can_leave = !war_straggler(force);
        for (int star = 0; can_leave && star < war->stars.count; star++) {
            Force trial = *force;
            trial.route = (Numbers){0};
            FOR_EACH (const int, stop, force->route)
                *APPEND(adviser->arena, trial.route) = *stop;
            *APPEND(adviser->arena, trial.route) = star;
            Stops stops = war_timetable(adviser->arena, war, &trial);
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

// The length of a leg between any two hexes, as if each held a system.
static void advise_leg(const Adviser *adviser)
{
    Star ends[] = {star_at(field_at(adviser->question, "from")),
                   star_at(field_at(adviser->question, "to"))};
    War war = adviser->facts.war;
    war.stars.items = ends;
    war.stars.count = COUNT_OF(ends);
    value_put_number(adviser->answer, "hexes", hex_range(ends[0].at, ends[1].at));
    value_put_number(adviser->answer, "weeks", war_leg_weeks(&war, 0, 1));
}

// What a record sheet needs beyond the view, for every ship that the viewer knows as its owner
// does.
static void advise_sheets(const Adviser *adviser)
{
    Value *sheets = value_put(adviser->answer, "sheets", VALUE_LIST);
    FOR_EACH (const Power, power, adviser->facts.war.powers) {
        FOR_EACH (const Force, force, power->forces) {
            FOR_EACH (const Vessel, vessel, force->ships) {
                Value *sheet = value_put(sheets, NULL, VALUE_OBJECT);
                value_put_text(sheet, "seat", power->name);
                value_put_text(sheet, "ship", vessel->name);
                ft_put_record(adviser->arena, vessel->record, NULL, sheet);
            }
        }
    }
}

// A newly built ship of one design.
static void advise_design(const Adviser *adviser)
{
    const Field *name = field_at(adviser->question, "design");
    FOR_EACH (const Blueprint, blueprint, adviser->result.power.blueprints) {
        const ShipClass *design = &blueprint->design;
        if (blueprint->kind == BLUEPRINT_BARRED || !text_equal(design->name, field_text(name)))
            continue;
        Value *ship = value_put(adviser->answer, "ship", VALUE_OBJECT);
        Value *sheet = value_put(adviser->answer, "sheet", VALUE_OBJECT);
        ft_put_record(adviser->arena, ft_new_record(adviser->arena, design), ship, sheet);
        return;
    }
    field_fail(name, "there is no such design");
}

// The seat's battles, each with its share of the typed orders.
static void advise_battles(const Adviser *adviser)
{
    Arena *arena = adviser->arena;
    const WarFacts *facts = &adviser->facts;
    Value *battles = value_put(adviser->answer, "battles", VALUE_LIST);
    FOR_EACH (const WarBattle, battle, facts->war.battles) {
        if (!war_battle_is_live_for(battle, facts->viewer))
            continue;
        SeatSet due = war_battle_due(arena, battle);
        Value *object = value_put(battles, NULL, VALUE_OBJECT);
        value_put_text(object, "system", war_star_name(&facts->war, battle->star));
        value_put_truth(object, "due", due & seat_bit(facts->viewer));
        value_put_truth(object, "auto", war_leaves_to_bot(&adviser->result.power, battle->star));
        value_put_text(object, "orders",
                       war_battle_text(arena, facts, battle, adviser->typed.text,
                                       adviser->typed.fold, &(Remarks){0}));
    }
}

static const struct {
    const char *ask;
    void (*answer)(const Adviser *adviser);
} QUESTIONS[] = {{"plan", advise_plan},     {"arrivals", advise_arrivals},
                 {"leg", advise_leg},       {"sheets", advise_sheets},
                 {"design", advise_design}, {"battles", advise_battles}};

bool war_advise(Arena *arena, const WarFacts *facts, Typed typed, const Field *question,
                Value *answer)
{
    Adviser adviser = {arena, *facts, typed, .question = question, answer};
    if (war_may_draft(&adviser.facts))
        adviser.facts = war_preview_next_week(arena, &adviser.facts);
    const War *war = &adviser.facts.war;
    int seat = adviser.facts.viewer;
    if (seat >= 0)
        adviser.result = war->round == 0 && !war->over ? war_apply_orders(arena, war, seat, typed)
                                                       : (OrderResult){war->powers.items[seat]};
    const Field *ask = field_at(question, "ask");
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++) {
        if (text_equal(QUESTIONS[i].ask, field_text(ask))) {
            QUESTIONS[i].answer(&adviser);
            return field_ok(question);
        }
    }
    return field_fail(ask, "there is no such question");
}
