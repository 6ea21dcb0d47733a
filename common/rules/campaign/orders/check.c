// Checking a seat's orders, and splitting them into the parts that are sealed.
#include "rules/campaign/orders/orders.h"

#include <string.h>

#include "rules/campaign/play/play.h"
#include "rules/full_thrust/bot/bot.h"
#include "rules/play.h"

// Sizes are public. In a single battle they follow the fleets, which here are secret.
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

static bool is_overruled(const Obeyed *obeyed, const Directive *directive)
{
    const Directive *end = obeyed->directives.items + obeyed->directives.count;
    for (const Directive *later = directive + 1; later < end; later++)
        if (directive->kind >= DIRECTIVE_TRUCE && war_same_matter(directive, later))
            return true;
    return false;
}

static void check_week(Arena *arena, const Knowledge *knowledge, Typed typed, Checked *checked)
{
    Obeyed obeyed = war_obey(arena, &knowledge->war, knowledge->viewer, typed);
    Text sealed = {arena};
    Text restated = {arena};
    FOR_EACH (const Directive, directive, obeyed.directives) {
        if (is_overruled(&obeyed, directive))
            continue;
        text_add(&sealed, "%s\n", directive->text);
        text_add(&restated, "%s%s%s\n", directive->text, directive->comment ? "  # " : "",
                 directive->comment ? directive->comment : "");
    }
    FOR_EACH (const Force, force, obeyed.power.forces) {
        const Vessel *straggler = war_straggler(&obeyed.power, force);
        if (force->star != NONE && force->route.count > 0 && straggler)
            remarks_add(arena, &obeyed.warnings, 0,
                        "%s will not leave: %s has no working FTL drive", force->name,
                        straggler->name);
    }
    // A name that begins like a word of the order could read otherwise once it is written out.
    Remarks misread = war_obey(arena, &knowledge->war, knowledge->viewer,
                               (Typed){text_string(&sealed), text_lower})
                          .faults;
    FOR_EACH (const Remark, fault, misread)
        remarks_add(arena, &obeyed.faults, 0, "a name here cannot be used as it stands: %s",
                    fault->text);
    checked->faults = obeyed.faults;
    checked->warnings = obeyed.warnings;
    checked->restated = text_string(&restated);
    FOR_EACH (Part, part, checked->parts) // A week has just the one.
        part->text = text_string(&sealed);
}

// A line for every battle may be at fault in each of them, but is told of once.
static void add_remarks(Arena *arena, Remarks *to, Remarks from)
{
    FOR_EACH (const Remark, remark, from) {
        bool told = false;
        FOR_EACH (const Remark, earlier, *to)
            told |= earlier->line == remark->line && text_equal(earlier->text, remark->text);
        if (!told)
            remarks_add(arena, to, remark->line, "%s", remark->text);
    }
}

static void check_battle(Arena *arena, const Knowledge *knowledge, const Clash *clash, Typed typed,
                         Checked *checked)
{
    const War *war = &knowledge->war;
    const char *star = war->stars.items[clash->star].name;
    const Facts *facts = war_clash_facts(arena, clash, knowledge->viewer);
    Remarks unplaced = {0};
    Typed own = {war_battle_text(arena, knowledge, clash, typed.text, typed.fold, &unplaced),
                 typed.fold};
    if (typed.earlier)
        own.earlier =
            war_battle_text(arena, knowledge, clash, typed.earlier, typed.fold, &(Remarks){0});
    Checked found = ft_check(arena, facts, own);
    add_remarks(arena, &checked->faults, unplaced);
    add_remarks(arena, &checked->faults, found.faults);
    const char *restated = war_live_clash_count(knowledge) > 1
                               ? war_label_lines(arena, star, found.restated)
                               : found.restated;
    // A seat has one envelope. If it is playing another battle, the bot's orders go in with its
    // own.
    if (!*found.restated && war_leaves_to_bot(&war->powers.items[knowledge->viewer], clash->star) &&
        ft_seats_due(arena, &facts->battle) & seat_bit(facts->viewer)) {
        const char *orders = ft_bot(arena, facts, dice_seeded(arena, (uint64_t)war->round));
        found.parts = ft_check(arena, facts, (Typed){orders, text_lower}).parts;
        restated = text_format(arena, "# The battle of %s is left to the bot.\n", star);
    } else {
        add_remarks(arena, &checked->warnings, found.warnings);
    }
    checked->restated = text_format(arena, "%s%s", checked->restated, restated);
    FOR_EACH (Part, part, checked->parts) {
        const Part *more = parts_find(found.parts, facts->viewer, part->name);
        part->text = text_format(arena, "%s%s", part->text,
                                 war_label_lines(arena, star, more ? more->text : ""));
    }
}

static const char *why_no_orders(const Knowledge *knowledge)
{
    const War *war = &knowledge->war;
    if (war->over)
        return "the war is over";
    if (knowledge->viewer < 0)
        return "a spectator gives no orders";
    if (war->out & seat_bit(knowledge->viewer))
        return "you are out of the war";
    if (war->round > 0 && war_live_clash_count(knowledge) == 0)
        return "you have no battle, and this is the last week";
    return NULL;
}

Checked war_check(Arena *arena, const Facts *facts, Typed typed)
{
    Knowledge knowledge = *war_knowledge(facts);
    if (war_may_draft(&knowledge))
        knowledge = war_foresee(arena, &knowledge);
    Checked checked = {.restated = "", .notes = ""};
    if (why_no_orders(&knowledge)) {
        remarks_add(arena, &checked.faults, 0, "%s", why_no_orders(&knowledge));
        return checked;
    }
    PartShapes shapes = war_part_shapes(arena, &knowledge.war);
    FOR_EACH (const PartShape, shape, shapes)
        *APPEND(arena, checked.parts) = (Part){knowledge.viewer, shape->name, ""};
    if (knowledge.war.round == 0)
        check_week(arena, &knowledge, typed, &checked);
    FOR_EACH (const Clash, clash, knowledge.war.clashes)
        if (war_clash_is_live_for(clash, knowledge.viewer))
            check_battle(arena, &knowledge, clash, typed, &checked);
    checked.notes = order_notes(arena, order_lines(arena, typed.text, typed.fold), checked.faults);
    FOR_EACH (Part, part, checked.parts) {
        int size = shapes.items[INDEX_IN(checked.parts, part)].size;
        if (strlen(part->text) < (size_t)(size ? size : LARGEST_PART))
            continue;
        remarks_add(arena, &checked.faults, 0, "the %s part of these orders is too long to seal",
                    part->name);
        part->text = "";
    }
    return checked;
}
