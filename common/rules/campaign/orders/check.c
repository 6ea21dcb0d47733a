// Checking a seat's orders, and splitting them into the parts that are sealed.
#include "rules/campaign/orders/orders.h"

#include "rules/campaign/play/play.h"
#include "rules/play.h"

// The size of a part is public. In a lone battle it follows from the fleets, but a campaign's
// fleets are secret, so here it is fixed.
static const struct {
    const char *name;
    Window window;
    int blocks;
} LATER_PARTS[] = {{LOAD_PART, WINDOW_DEFEND, 4},
                   {"allocate", WINDOW_ALLOCATE, 4},
                   {"defend", WINDOW_DEFEND, 4},
                   {"fire", WINDOW_FIRE, 8}};

PartShapes war_part_shapes(Arena *arena, const War *war)
{
    Place now = war_place(war);
    PartShapes shapes = {0};
    *APPEND(arena, shapes) = (PartShape){OPEN_PART, now};
    for (int i = 0; war->round > 0 && war->window == WINDOW_PLOT && i < COUNT_OF(LATER_PARTS); i++)
        *APPEND(arena, shapes) = (PartShape){LATER_PARTS[i].name,
                                             {now.turn, now.rank + (int)LATER_PARTS[i].window},
                                             LATER_PARTS[i].blocks * PART_BLOCK};
    return shapes;
}

static bool is_overruled(const OrderResult *result, const WeekOrder *order)
{
    const WeekOrder *end = result->orders.items + result->orders.count;
    for (const WeekOrder *later = order + 1; later < end; later++)
        if (order->kind >= WEEK_ORDER_TRUCE && war_same_subject(order, later))
            return true;
    return false;
}

static void check_week(Arena *arena, const WarFacts *facts, Typed typed, Checked *checked)
{
    OrderResult result = war_apply_orders(arena, &facts->war, facts->viewer, typed);
    Text sealed = {arena};
    Text restated = {arena};
    FOR_EACH (const WeekOrder, order, result.orders) {
        if (is_overruled(&result, order))
            continue;
        text_add(&sealed, "%s\n", order->text);
        text_add(&restated, "%s%s%s\n", order->text, order->comment ? "  # " : "",
                 order->comment ? order->comment : "");
    }
    FOR_EACH (const Force, force, result.power.forces) {
        const Vessel *straggler = war_straggler(force);
        if (force->star != NONE && force->route.count > 0 && straggler)
            remarks_add(arena, &result.warnings, 0,
                        "%s will not leave: %s has no working FTL drive", force->name,
                        straggler->name);
    }
    // A name that begins like a word of the order could read otherwise once it is written out.
    Remarks misread = war_apply_orders(arena, &facts->war, facts->viewer,
                                       (Typed){text_string(&sealed), text_lower})
                          .faults;
    FOR_EACH (const Remark, fault, misread)
        remarks_add(arena, &result.faults, 0, "a name here cannot be used as it stands: %s",
                    fault->text);
    checked->faults = result.faults;
    checked->warnings = result.warnings;
    checked->restated = text_string(&restated);
    FOR_EACH (Part, part, checked->parts) // A week has just the one.
        part->text = text_string(&sealed);
}

// A line for every battle may be at fault in each of them, but is reported once.
static void add_remarks(Arena *arena, Remarks *to, Remarks from)
{
    FOR_EACH (const Remark, remark, from) {
        bool reported = false;
        FOR_EACH (const Remark, earlier, *to)
            reported |= earlier->line == remark->line && text_equal(earlier->text, remark->text);
        if (!reported)
            remarks_add(arena, to, remark->line, "%s", remark->text);
    }
}

static void check_battle(Arena *arena, const WarFacts *facts, const WarBattle *battle, Typed typed,
                         Checked *checked)
{
    const War *war = &facts->war;
    const char *star = war->stars.items[battle->star].name;
    const Facts *battle_facts = war_battle_facts(arena, battle, facts->viewer);
    Remarks unplaced = {0};
    Typed own = {war_battle_text(arena, facts, battle, typed.text, typed.fold, &unplaced),
                 typed.fold};
    if (typed.earlier)
        own.earlier =
            war_battle_text(arena, facts, battle, typed.earlier, typed.fold, &(Remarks){0});
    Checked found = FULL_THRUST.check(arena, battle_facts, own);
    add_remarks(arena, &checked->faults, unplaced);
    add_remarks(arena, &checked->faults, found.faults);
    const char *restated = war_live_battle_count(facts) > 1
                               ? war_label_lines(arena, star, found.restated)
                               : found.restated;
    // A seat has one envelope. If it is playing another battle, the bot's orders go in with its
    // own.
    if (!*found.restated && war_leaves_to_bot(&war->powers.items[facts->viewer], battle->star) &&
        war_battle_due(arena, battle) & seat_bit(facts->viewer)) {
        const char *orders =
            FULL_THRUST.bot(arena, battle_facts, dice_seeded(arena, (uint64_t)war->round));
        found.parts = FULL_THRUST.check(arena, battle_facts, (Typed){orders, text_lower}).parts;
        restated = text_format(arena, "# The battle of %s is left to the bot.\n", star);
    } else {
        add_remarks(arena, &checked->warnings, found.warnings);
    }
    checked->restated = text_format(arena, "%s%s", checked->restated, restated);
    FOR_EACH (Part, part, checked->parts) {
        const Part *more =
            parts_find(found.parts, war_battle_seat(battle, facts->viewer), part->name);
        part->text = text_format(arena, "%s%s", part->text,
                                 war_label_lines(arena, star, more ? more->text : ""));
    }
}

static const char *why_no_orders(const WarFacts *facts)
{
    const War *war = &facts->war;
    if (war->over)
        return "the war is over";
    if (facts->viewer < 0)
        return "a spectator gives no orders";
    if (war->out & seat_bit(facts->viewer))
        return "you are out of the war";
    if (war->round > 0 && war_live_battle_count(facts) == 0)
        return "you have no battle, and this is the last week";
    return NULL;
}

Checked war_check(Arena *arena, const WarFacts *facts, Typed typed)
{
    WarFacts known = war_may_draft(facts) ? war_preview_next_week(arena, facts) : *facts;
    facts = &known;
    if (why_no_orders(facts))
        return checked_refusal(arena, why_no_orders(facts));
    Checked checked = {.restated = ""};
    PartShapes shapes = war_part_shapes(arena, &facts->war);
    FOR_EACH (const PartShape, shape, shapes)
        *APPEND(arena, checked.parts) = (Part){facts->viewer, shape->name, ""};
    if (facts->war.round == 0)
        check_week(arena, facts, typed, &checked);
    FOR_EACH (const WarBattle, battle, facts->war.battles)
        if (war_battle_is_live_for(battle, facts->viewer))
            check_battle(arena, facts, battle, typed, &checked);
    checked.notes = order_notes(arena, order_lines(arena, typed.text, typed.fold), checked.faults);
    checked_limit_parts(arena, &checked, shapes);
    return checked;
}
