// A ship between battles: its bytes, what it can do, its repair and its record sheet.
#include "rules/full_thrust/campaign_api/ship_record.h"

#include "rules/full_thrust/play/damage.h"
#include "rules/full_thrust/report/report.h"

// Codes the length of a list that must match the design's. After a fault the list is left empty.
#define CODE_EXACTLY(codec, list, length)                                                          \
    (CODE_LIST(codec, list), (codec)->failed |= (list).count != (length),                          \
     (list).count = (codec)->failed ? 0 : (list).count)

// Core systems come after the design's own, and are put right once a battle is over.
Condition ft_condition_of(Arena *arena, const Ship *ship, const Design *design)
{
    Condition condition = {ship->hull, ship->armour, ship->factors_gained, ship->prize_crewed};
    RESERVE(arena, condition.systems, design->systems.count);
    for (int i = 0; i < design->systems.count; i++) {
        const System *system = &ship->design.systems.items[i];
        *APPEND(arena, condition.systems) =
            (SystemCondition){system->lost, system->stock, system->extended};
    }
    return condition;
}

static Condition fresh_condition(Arena *arena, const Design *design)
{
    Ship ship = {.design = *design, .hull = design->hull, .armour = design->armour};
    return ft_condition_of(arena, &ship, design);
}

void ft_apply_condition(Ship *ship, const Condition *condition)
{
    ship->hull = condition->hull;
    ship->armour = condition->armour;
    ship->factors_gained = condition->factors_gained;
    ship->prize_crewed = condition->prize_crewed;
    FOR_EACH (const SystemCondition, kept, condition->systems) {
        System *system = &ship->design.systems.items[INDEX_IN(condition->systems, kept)];
        system->lost = kept->lost;
        system->stock = kept->stock;
        system->extended = kept->extended;
    }
}

Ship ft_recorded_ship(Arena *arena, const ShipRecord *record)
{
    Ship ship = ft_copy_ship(arena, &(Ship){.design = *record->design, .captor = NONE});
    ft_apply_condition(&ship, &record->condition);
    return ship;
}

ShipRecord *ft_new_record(Arena *arena, const ShipClass *class)
{
    ShipRecord *record = NEW(arena, ShipRecord);
    *record = (ShipRecord){class->details, fresh_condition(arena, class->details)};
    FOR_EACH (const Craft, craft, class->details->craft)
        *APPEND(arena, record->craft) = fresh_condition(arena, craft->design);
    return record;
}

static void code_condition(Codec *codec, const Design *design, int least_hull, Condition *condition)
{
    CODE(codec, condition->hull, least_hull, design->hull);
    CODE(codec, condition->armour, 0, design->armour);
    CODE(codec, condition->factors_gained, -MOST_FACTORS, MOST_FACTORS);
    CODE(codec, condition->prize_crewed, 0, 1);
    CODE_EXACTLY(codec, condition->systems, design->systems.count);
    FOR_EACH (SystemCondition, kept, condition->systems) {
        const System *system = &design->systems.items[INDEX_IN(condition->systems, kept)];
        CODE(codec, kept->lost, 0, ft_system_sections(system));
        CODE(codec, kept->stock, 0, ft_most_stock(system));
        CODE(codec, kept->extended, 0, LARGEST_MASS);
    }
}

void ft_code_record(Codec *codec, const ShipClass *class, ShipRecord **record)
{
    const Design *design = class->details;
    if (codec->reading) {
        *record = NEW(codec->arena, ShipRecord);
        (*record)->design = design;
    }
    code_condition(codec, design, 1, &(*record)->condition);
    CODE_EXACTLY(codec, (*record)->craft, design->craft.count);
    for (int i = 0; i < (*record)->craft.count; i++)
        code_condition(codec, design->craft.items[i].design, 0, &(*record)->craft.items[i]);
}

static bool is_weapon(const System *system)
{
    return ft_is_gun(system) || ft_is_launcher(system) || ft_transmits_weapons(system) ||
           (system->kind == SYSTEM_FIGHTER_BAY && system->stock > 0);
}

ShipAbilities ft_abilities(const ShipRecord *record)
{
    ShipAbilities abilities = {0};
    FOR_EACH (const SystemCondition, kept, record->condition.systems) {
        System system = record->design->systems.items[INDEX_IN(record->condition.systems, kept)];
        system.lost = kept->lost;
        system.stock = kept->stock;
        system.extended = kept->extended;
        if (system.kind == SYSTEM_DRIVE)
            abilities.thrust = ft_thrust(&(Ship){.design.systems = {&system, 1}});
        else if (system.kind == SYSTEM_FTL)
            abilities.can_jump |= ft_system_works(&system);
        else if (!abilities.is_armed)
            abilities.is_armed = is_weapon(&system) && ft_system_works(&system);
    }
    return abilities;
}

ShipDamage ft_damage(Arena *arena, const ShipRecord *record)
{
    Ship ship = ft_recorded_ship(arena, record);
    ShipDamage damage = {ship.design.hull - ship.hull + ship.design.armour - ship.armour,
                         .ftl = NONE};
    bool *listed = arena_allocate(arena, (size_t)ship.design.systems.count, sizeof(bool));
    for (int system; (system = ft_most_urgent_repair(&ship, listed)) != NONE;) {
        listed[system] = true;
        *APPEND(arena, damage.systems) = system;
        if (ship.design.systems.items[system].kind == SYSTEM_FTL)
            damage.ftl = system;
    }
    return damage;
}

int ft_repair_boxes(ShipRecord *record, int most)
{
    Condition *condition = &record->condition;
    int hull = smaller(most, record->design->hull - condition->hull);
    int armour = smaller(most - hull, record->design->armour - condition->armour);
    condition->hull += hull;
    condition->armour += armour;
    return hull + armour;
}

void ft_repair_system(ShipRecord *record, int system)
{
    record->condition.systems.items[system].lost--;
}

// Whatever is knocked out stays empty until it is mended. Returns whether anything was lacking.
static bool refill(Condition *condition, const Design *design)
{
    bool lacked = condition->prize_crewed || condition->factors_gained < 0;
    condition->factors_gained = lacked ? 0 : condition->factors_gained;
    condition->prize_crewed = false;
    FOR_EACH (SystemCondition, kept, condition->systems) {
        const System *full = &design->systems.items[INDEX_IN(condition->systems, kept)];
        if (kept->lost)
            continue;
        lacked |= kept->stock < full->stock || kept->extended < full->extended;
        *kept = (SystemCondition){0, full->stock, full->extended};
    }
    return lacked;
}

bool ft_resupply(Arena *arena, ShipRecord *record)
{
    bool lacked = refill(&record->condition, record->design);
    for (int i = 0; i < record->craft.count; i++) {
        const Craft *craft = &record->design->craft.items[i];
        if (record->condition.systems.items[craft->hangar].lost)
            continue;
        lacked |= record->craft.items[i].hull < craft->design->hull;
        record->craft.items[i] = fresh_condition(arena, craft->design);
    }
    return lacked;
}

void ft_add_record_lines(Arena *arena, const ShipRecord *record, Texts *lines)
{
    Ship ship = ft_recorded_ship(arena, record);
    ft_add_condition_lines(arena, &ship, 1, lines);
    for (int i = 0; i < record->craft.count; i++) {
        const Craft *craft = &record->design->craft.items[i];
        int hull = record->craft.items[i].hull;
        texts_add(arena, lines, "  %s: %s", craft->name,
                  hull ? text_format(arena, "hull %d of %d", hull, craft->design->hull) : "lost");
    }
}

void ft_put_record(Arena *arena, const ShipRecord *record, Value *view, Value *sheet)
{
    Ship ship = ft_recorded_ship(arena, record);
    if (sheet)
        ft_put_sheet(arena, &ship.design, 1, sheet);
    if (!view)
        return;
    ft_put_condition(arena, &ship, 1, view);
    Value *craft = value_put(view, "craft", VALUE_LIST);
    for (int i = 0; i < record->craft.count; i++) {
        Value *item = value_put(craft, NULL, VALUE_OBJECT);
        value_put_text(item, "name", record->design->craft.items[i].name);
        value_put_number(item, "hull", record->craft.items[i].hull);
    }
}
