// One ship's energy form: its sums, and for each change to it the whole line that would then be
// written, or null if the form would no longer add up.
#include "rules/star_fleet/advice/advice_local.h"

#include "rules/star_fleet/orders/draft_form.h"
#include "rules/star_fleet/orders/form_text.h"
#include "rules/star_fleet/report/report.h"
#include "rules/star_fleet/weapons/plasma.h"

typedef struct {
    const Adviser *adviser;
    Arena *arena;
    const Ship *ship;
    Budget budget;
    Orders orders; // This ship's, which always give a speed.
} FormEditor;

static Order entry(const FormEditor *editor, Verb verb, int amount)
{
    Order order = sf_order(verb, editor->adviser->number);
    order.amount = amount;
    return order;
}

// The ship's orders, less the entry for that verb and shield, or any for those tubes.
static Orders without(const FormEditor *editor, const Order *gone)
{
    Orders orders = {0};
    FOR_EACH (const Order, order, editor->orders) {
        Order kept = *order;
        if (sf_survives(&kept, gone))
            *APPEND(editor->arena, orders) = kept;
    }
    return orders;
}

static const char *line_of(const FormEditor *editor, Orders orders)
{
    Text text = {editor->arena};
    sf_write_ship(&text, editor->adviser->battle, editor->adviser->number, orders);
    return sf_is_accepted(editor->adviser, text_string(&text)) ? text_string(&text) : NULL;
}

static const char *line_with(const FormEditor *editor, Order order, bool is_written)
{
    Orders orders = without(editor, &order);
    if (is_written)
        sf_insert_entry(editor->arena, &orders, order);
    return line_of(editor, orders);
}

// A ship with any order at all loses its default form, so that form is first written out as orders.
static void write_out_defaults(FormEditor *editor)
{
    const Form *form = &editor->budget.form;
    const Secrets *secrets = &editor->ship->secrets;
    Orders *orders = &editor->orders;
    Order drop = entry(editor, VERB_DROP, 0);
    FOR_EACH_WEAPON (tube, editor->ship->intact & ALL_TUBES)
        if (secrets->charges[tube].turns > 0 && editor->budget.charges[tube].turns == 0)
            drop.weapons |= WEAPON_BIT(tube);
    if (drop.weapons)
        sf_insert_entry(editor->arena, orders, drop);
    if (form->uses[USE_ECM])
        sf_insert_entry(editor->arena, orders,
                        entry(editor, VERB_ECM, form->uses[USE_ECM] / POINT));
    if (form->uses[USE_ECCM])
        sf_insert_entry(editor->arena, orders,
                        entry(editor, VERB_ECCM, form->uses[USE_ECCM] / POINT));
    if (secrets->capacitor + form->uses[USE_PHASERS] < sf_capacitor_size(editor->ship))
        sf_insert_entry(editor->arena, orders, entry(editor, VERB_PHASERS, 0));
    if (!form->uses[USE_FIRE_CONTROL])
        sf_insert_entry(editor->arena, orders, entry(editor, VERB_NO_FIRE_CONTROL, 0));
    if (form->minimum_shields)
        sf_insert_entry(editor->arena, orders, entry(editor, VERB_MINIMUM_SHIELDS, 0));
}

static const Order *written(const FormEditor *editor, Verb verb)
{
    return sf_find_order(editor->orders, editor->adviser->number, VERB_BIT(verb), 0);
}

static void put_sums(const FormEditor *editor, Value *answer)
{
    const Form *form = &editor->budget.form;
    sf_put_power(answer, "power", sf_supply(form));
    sf_put_power(answer, "unspent", sf_supply(form) - sf_spent(form));
    Value *uses = value_put(answer, "uses", VALUE_OBJECT);
    for (int use = 0; use < USES; use++)
        sf_put_power(uses, SF_USES[use].key, form->uses[use]);
    value_put_number(answer, "turn_mode",
                     sf_turn_mode(editor->ship->design->turn_category, form->speed));
    Value *moves = value_put(answer, "moves", VALUE_LIST);
    for (int impulse = 1; impulse <= IMPULSES; impulse++)
        value_put_truth(moves, NULL, sf_moves_on(sf_planned_speed(form, impulse), impulse));
}

// The speed order cut or grown to `count` figures. A new change keeps the speed that it finds.
static const char *speed_line(const FormEditor *editor, int count, int index, int figure)
{
    Numbers steps = written(editor, VERB_SPEED)->steps;
    Order order = entry(editor, VERB_SPEED, 0);
    for (int i = 0; i < count; i++)
        *APPEND(editor->arena, order.steps) =
            i == index ? figure : steps.items[smaller(i, steps.count - 1)];
    return figure < 0 ? NULL : line_with(editor, order, true);
}

static void put_figure(const FormEditor *editor, Value *dial, Numbers steps, int index)
{
    value_put_number(dial, "value", steps.items[index]);
    value_put_text(dial, "less", speed_line(editor, steps.count, index, steps.items[index] - 1));
    value_put_text(dial, "more", speed_line(editor, steps.count, index, steps.items[index] + 1));
}

static void put_speeds(const FormEditor *editor, Value *answer)
{
    Numbers steps = written(editor, VERB_SPEED)->steps;
    put_figure(editor, value_put(answer, "speed", VALUE_OBJECT), steps, 0);
    Value *speeds = value_put(answer, "speeds", VALUE_LIST);
    for (int speed = 0; speed <= TOP_SPEED; speed++)
        value_put_text(speeds, NULL, speed_line(editor, steps.count, 0, speed));
    Value *changes = value_put(answer, "changes", VALUE_LIST);
    for (int i = 1; i < steps.count; i += 2) {
        Value *change = value_put(changes, NULL, VALUE_OBJECT);
        put_figure(editor, value_put(change, "impulse", VALUE_OBJECT), steps, i);
        put_figure(editor, value_put(change, "speed", VALUE_OBJECT), steps, i + 1);
    }
    const char *longer = NULL;
    for (int impulse = FIRST_CHANGE; impulse <= IMPULSES && !longer; impulse++)
        longer = speed_line(editor, steps.count + 2, steps.count, impulse);
    value_put_text(answer, "another_change", longer);
    value_put_text(answer, "one_change_fewer",
                   steps.count > 1 ? speed_line(editor, steps.count - 2, NONE, 0) : NULL);
}

// `unasked` is the amount that needs no order.
static void put_dial(const FormEditor *editor, Value *dial, Order order, int unasked)
{
    int step = order.verb == VERB_GENERAL || order.verb == VERB_REPAIR ? 2 : 1;
    int most = order.verb == VERB_PHASERS ? unasked : MOST_BOXES;
    int value = unasked;
    FOR_EACH (const Order, each, editor->orders)
        if (each->verb == order.verb && each->shield == order.shield)
            value = smaller(most, each->amount);
    value_put_number(dial, "value", value);
    for (int sign = -1; sign <= 1; sign += 2) {
        order.amount = larger(0, smaller(most, value + sign * step));
        value_put_text(dial, sign < 0 ? "less" : "more",
                       order.amount == value ? NULL
                                             : line_with(editor, order, order.amount != unasked));
    }
}

static void put_dials(const FormEditor *editor, Value *answer)
{
    static const Verb PLAIN[] = {VERB_TACTICAL, VERB_ECM, VERB_ECCM, VERB_GENERAL, VERB_BATTERIES};
    static const Verb BY_SHIELD[] = {VERB_REINFORCE, VERB_REPAIR};
    for (int i = 0; i < COUNT_OF(PLAIN); i++)
        put_dial(editor, value_put(answer, SF_VERBS[PLAIN[i]].words, VALUE_OBJECT),
                 entry(editor, PLAIN[i], 0), 0);
    for (int i = 0; i < COUNT_OF(BY_SHIELD); i++) {
        Value *list = value_put(answer, SF_VERBS[BY_SHIELD[i]].words, VALUE_LIST);
        Order order = entry(editor, BY_SHIELD[i], 0);
        for (order.shield = 0; order.shield < SHIELDS; order.shield++)
            put_dial(editor, value_put(list, NULL, VALUE_OBJECT), order, 0);
    }
    int room = sf_capacitor_size(editor->ship) - editor->ship->secrets.capacitor;
    put_dial(editor, value_put(answer, "phasers", VALUE_OBJECT), entry(editor, VERB_PHASERS, 0),
             (room + POINT - 1) / POINT);
}

static void put_switches(const FormEditor *editor, Value *list)
{
    static const Verb SWITCHES[] = {VERB_PAY_CLOAK, VERB_PAY_WEASEL, VERB_PAY_ERRATIC,
                                    VERB_MINIMUM_SHIELDS, VERB_NO_FIRE_CONTROL};
    for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
        Verb verb = SWITCHES[i];
        if (verb == VERB_PAY_CLOAK && !editor->ship->design->cloak)
            continue;
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "name", SF_VERBS[verb].words);
        value_put_truth(object, "chosen", written(editor, verb));
        value_put_text(object, "line",
                       line_with(editor, entry(editor, verb, 0), !written(editor, verb)));
    }
}

static void add_loads(const FormEditor *editor, int type, Orders *ways)
{
    Order order = entry(editor, VERB_ARM, 0);
    order.type = type;
    for (order.load = 0; order.load < LOADS; order.load++)
        if (sf_has_load(editor->adviser->battle->revision, order.load))
            *APPEND(editor->arena, *ways) = order;
}

// Every way to write an order for a tube, the plainest first. The tube's rules refuse most of them.
static Orders ways_to_arm(const FormEditor *editor, WeaponType tube)
{
    Orders ways = {0};
    add_loads(editor, NONE, &ways);
    WeaponTypes plasma = sf_plasma_types(editor->adviser->battle->revision);
    FOR_EACH (const WeaponType, type, plasma)
        add_loads(editor, (int)*type, &ways);
    Order order = entry(editor, VERB_ARM, 1);
    for (order.load = LOAD_OVERLOAD; order.amount < SF_WEAPONS[tube]->heavy.most_overload;
         order.amount++)
        *APPEND(editor->arena, ways) = order;
    order = entry(editor, VERB_ARM, 0);
    order.says_standard = true;
    *APPEND(editor->arena, ways) = order;
    *APPEND(editor->arena, ways) = entry(editor, VERB_DELAY, 0);
    return ways;
}

// Ways that come to the same thing are offered once. With no `way` the tube is left to itself.
static void offer_way(const FormEditor *editor, int tube, bool drops, const Order *way,
                      Texts *offered, Value *list)
{
    Arena *arena = editor->arena;
    Charge charge = editor->ship->secrets.charges[tube];
    if (drops)
        sf_empty_tube(&charge);
    Payment payment = sf_pay_as_ordered(&editor->ship->design->weapons[tube], charge, way);
    const char *name = sf_charge_text(arena, &payment.charge);
    if (payment.fault || texts_find(*offered, name) != NONE)
        return;
    *APPEND(arena, *offered) = name;
    Order order = entry(editor, VERB_DROP, 0);
    order.weapons = WEAPON_BIT(tube);
    Orders orders = without(editor, &order);
    if (drops)
        sf_insert_entry(arena, &orders, order);
    if (way) {
        order = *way;
        order.weapons = WEAPON_BIT(tube);
        sf_insert_entry(arena, &orders, order);
    }
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "name", name);
    value_put_number(object, "power", payment.points);
    value_put_truth(object, "drops", drops);
    value_put_truth(object, "chosen",
                    text_equal(name, sf_charge_text(arena, &editor->budget.charges[tube])));
    value_put_text(object, "line", line_of(editor, orders));
}

static void put_tubes(const FormEditor *editor, Value *list)
{
    FOR_EACH_WEAPON (tube, editor->ship->intact & ALL_TUBES) {
        Orders ways = ways_to_arm(editor, editor->ship->design->weapons[tube].type);
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "name", sf_weapon_title(editor->arena, editor->ship->design, tube));
        Value *choices = value_put(object, "choices", VALUE_LIST);
        Texts offered = {0};
        for (int drops = 0; drops <= 1; drops++) {
            offer_way(editor, tube, drops, NULL, &offered, choices);
            FOR_EACH (const Order, way, ways)
                offer_way(editor, tube, drops, way, &offered, choices);
        }
    }
}

// The line that also arms every tube which would otherwise stay empty. NULL if there is none.
static const char *line_arming_the_rest(const FormEditor *editor)
{
    Order order = entry(editor, VERB_ARM, 0);
    FOR_EACH_WEAPON (tube, editor->ship->intact & ALL_TUBES)
        if (editor->budget.charges[tube].turns == 0 &&
            editor->ship->secrets.charges[tube].turns == 0)
            order.weapons |= WEAPON_BIT(tube);
    return order.weapons ? line_with(editor, order, true) : NULL;
}

void sf_advise_energy(const Adviser *adviser, Value *answer)
{
    FormEditor editor = {adviser, adviser->arena, adviser->ship,
                         sf_budget(adviser->battle, adviser->ship, adviser->orders)};
    FOR_EACH (const Order, order, adviser->orders)
        if (order->ship == adviser->number)
            sf_insert_entry(editor.arena, &editor.orders, *order);
    if (editor.orders.count == 0)
        write_out_defaults(&editor);
    if (!written(&editor, VERB_SPEED)) {
        Order speed = entry(&editor, VERB_SPEED, 0);
        *APPEND(editor.arena, speed.steps) = editor.budget.form.speed;
        sf_insert_entry(editor.arena, &editor.orders, speed);
    }
    put_sums(&editor, answer);
    put_speeds(&editor, answer);
    put_dials(&editor, answer);
    put_switches(&editor, value_put(answer, "switches", VALUE_LIST));
    put_tubes(&editor, value_put(answer, "tubes", VALUE_LIST));
    value_put_text(answer, "arm_the_rest", line_arming_the_rest(&editor));
}
