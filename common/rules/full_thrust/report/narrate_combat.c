// The fighting, with its dice.
#include "rules/full_thrust/report/narrator.h"

static const char *list_text(const Narrator *narrator, Texts items)
{
    return text_join(narrator->arena, items, ", ", " and ");
}

static void narrate_target(Narrator *narrator)
{
    const char *marker = narrator->marker_name;
    if (!*marker)
        narrate(narrator, narrator->event->target == NONE ? "%s engages %s." : "%s dives on %s.",
                narrator->group, narrator->target);
    else if (narrator->event->target != NONE)
        narrate(narrator, narrator->marker.is_counter ? "%s is aimed at %s." : "%s homes on %s.",
                marker, narrator->target);
    else
        narrate(narrator, "%s has no enemy ship in reach%s.", marker,
                narrator->marker.is_counter ? "" : ", and is lost");
}

static Texts systems_in_a_row(Narrator *narrator)
{
    Texts systems = {0};
    do
        *APPEND(narrator->arena, systems) = narrator->system;
    while (ft_next_is(narrator, narrator->event->kind));
    return systems;
}

static void narrate_reveal(Narrator *narrator)
{
    Load load = narrator->marker.load;
    bool lost = load.kind == LOAD_SALVO && narrator->marker.target == NONE;
    narrate(narrator, "%s is turned over: %s%s", narrator->marker_name,
            *narrator->group ? text_format(narrator->arena, "%s, %s", narrator->group,
                                           ft_load_text(narrator->arena, load))
                             : ft_load_text(narrator->arena, load),
            lost ? ", lost for want of a target." : "!");
}

static void narrate_defence(Narrator *narrator, const char *threat)
{
    Arena *arena = narrator->arena;
    Texts rolls = {0};
    int kills = 0;
    do {
        texts_add(arena, &rolls, "%s%s", narrator->system,
                  ft_dice_text(arena, narrator->event->dice, narrator->event->attackers));
        kills += smaller(narrator->event->count, 1000);
    } while (ft_next_is(narrator, EVENT_DEFEND));
    const char *result = kills == 0 ? "no effect"
                         : narrator->marker.load.kind == LOAD_PLASMA
                             ? text_format(arena, "%d off its strength", kills)
                             : text_count(arena, kills, "kill");
    narrate(narrator, "%s fires at %s: %s %s.", narrator->ship, threat,
            text_join(arena, rolls, " ", " "), result);
}

static const char *screen_text(const Narrator *narrator)
{
    int screen = narrator->event->screen;
    return screen > 0 ? text_format(narrator->arena, " through screen %d", screen) : "";
}

static const char *damage_text(const Narrator *narrator)
{
    int damage = narrator->event->damage;
    return damage > 0 ? text_format(narrator->arena, "%d damage", damage) : "no damage";
}

static void narrate_plasma(Narrator *narrator)
{
    const Event *event = narrator->event;
    narrate(narrator, "  It burns %s%s: %s %s.", narrator->target, screen_text(narrator),
            narrator->dice,
            event->target == NONE ? text_count(narrator->arena, event->damage, "kill")
                                  : damage_text(narrator));
}

static void narrate_lock_on(Narrator *narrator)
{
    int64_t locked = 0;
    FOR_EACH (const int, face, narrator->event->dice)
        locked += *face;
    Text line = {narrator->arena};
    text_add(&line, "%s attacks %s: %s %s on", narrator->marker_name, narrator->target,
             narrator->dice,
             locked == 1 ? "1 missile locks"
                         : text_format(narrator->arena, "%d missiles lock", (int)locked));
    if (narrator->event->count == 0)
        text_add(&line, ", and none gets through");
    else if (narrator->marker.kills > 0)
        text_add(&line, ", less %d destroyed", narrator->marker.kills);
    narrate(narrator, "%s.", text_string(&line));
}

static void narrate_shot(Narrator *narrator)
{
    const Event *event = narrator->event;
    Arena *arena = narrator->arena;
    const Event *before = event > narrator->battle->events.items ? event - 1 : NULL;
    if (!before || before->kind != EVENT_FIRE || before->ship != event->ship ||
        before->target != event->target)
        narrate(narrator, "%s fires at %s, range %s:", narrator->ship, narrator->target,
                length_rounded_text(arena, event->range));
    if (event->needed == NONE)
        narrate(narrator, "  %s%s: %s %s.", narrator->system, screen_text(narrator),
                ft_dice_text(arena, event->dice, event->count), damage_text(narrator));
    else
        narrate(narrator, "  %s%s%s, needing %d: %s %s.", narrator->system,
                event->target_system == NONE ? "" : " at its ",
                event->target_system == NONE ? ""
                                             : narrator->battle->ships.items[event->target]
                                                   .design.systems.items[event->target_system]
                                                   .id,
                event->needed, narrator->dice,
                event->damage > 0 ? text_format(arena, "a hit for %d", event->damage) : "a miss");
}

static void narrate_damage(Narrator *narrator)
{
    const Event *event = narrator->event;
    Texts losses = {0};
    if (event->armour > 0)
        texts_add(narrator->arena, &losses, "%d armour", event->armour);
    if (event->hull > 0)
        texts_add(narrator->arena, &losses, "%d hull", event->hull);
    if (ft_next_is(narrator, EVENT_DESTROYED))
        narrate(narrator, "%s loses %s, and is DESTROYED.", narrator->ship,
                list_text(narrator, losses));
    else
        narrate(narrator, "%s loses %s, leaving %d hull.", narrator->ship,
                list_text(narrator, losses), event->count);
}

static void narrate_threshold(Narrator *narrator)
{
    narrate(narrator,
            "%s has lost hull row %d, and checks each system, failing on %d%s:", narrator->ship,
            narrator->event->count, narrator->event->needed,
            narrator->event->needed < 6 ? " or more" : "");
    Texts rolls = {0};
    Texts lost = {0};
    while (ft_next_is(narrator, EVENT_CHECK)) {
        texts_add(narrator->arena, &rolls, "%s%s", narrator->system, narrator->dice);
        if (narrator->event->count > 0)
            *APPEND(narrator->arena, lost) = narrator->system;
    }
    narrate(narrator, "  %s", text_join(narrator->arena, rolls, " ", " "));
    if (lost.count > 0)
        narrate(narrator, "  Hit: %s.", list_text(narrator, lost));
    else
        narrate(narrator, "  All hold.");
}

static void narrate_melee(Narrator *narrator)
{
    const Event *event = narrator->event;
    int split = smaller(larger(0, event->attackers), event->dice.count);
    long totals[2] = {0};
    Text dice[2] = {{narrator->arena}, {narrator->arena}};
    for (int i = 0; i < event->dice.count; i++) {
        totals[i >= split] += event->dice.items[i];
        text_add(&dice[i >= split], "%s%d", i == 0 || i == split ? "" : " ", event->dice.items[i]);
    }
    narrate(narrator, "  %ld [%s] against %ld [%s].", totals[0], text_string(&dice[0]), totals[1],
            text_string(&dice[1]));
}

void ft_narrate_combat(Narrator *narrator)
{
    const Event *event = narrator->event;
    Arena *arena = narrator->arena;
    const char *ship = narrator->ship;
    const char *marker = narrator->marker_name;
    const char *threat = *marker ? marker : narrator->target;
    switch (event->kind) {
    case EVENT_TARGET:
        narrate_target(narrator);
        break;
    case EVENT_DOGFIGHT:
        narrate(narrator, "%s fires at %s: %s %s.", ship, *threat ? threat : "its foes",
                ft_dice_text(arena, event->dice, event->attackers),
                text_count(arena, event->count, "kill"));
        break;
    case EVENT_LOSSES:
        narrate(narrator, "%s loses %s, %s.", ship, text_count(arena, event->damage, "fighter"),
                event->count ? text_format(arena, "leaving %d", event->count) : "and is gone");
        break;
    case EVENT_ASSIGN:
        if (event->ship == NONE)
            narrate(narrator, "%s goes after %s.", ship, threat);
        else
            narrate(narrator, "%s assigns %s to %s.", ship,
                    list_text(narrator, systems_in_a_row(narrator)), threat);
        break;
    case EVENT_REVEAL:
        narrate_reveal(narrator);
        break;
    case EVENT_BROKEN:
        narrate(
            narrator,
            "%s has no legal load under it. This is a broken declaration, and %s's %s is knocked "
            "out.",
            marker, ship, narrator->system);
        break;
    case EVENT_DEFEND:
        narrate_defence(narrator, threat);
        break;
    case EVENT_WASTED:
        narrate(narrator, "%s can do nothing against %s%s%s.", ship, threat,
                event->ship == NONE ? "" : " with ",
                list_text(narrator, systems_in_a_row(narrator)));
        break;
    case EVENT_FLAK:
        narrate(narrator, "  It flies through the blasts, losing one on each 6: %s.",
                narrator->dice);
        break;
    case EVENT_BURST:
        if (event->count > 0)
            narrate(narrator, "%s bursts at %s with strength %d.", marker, narrator->at,
                    event->count);
        else
            narrate(narrator, "%s has been shot to nothing.", marker);
        break;
    case EVENT_PLASMA:
        narrate_plasma(narrator);
        break;
    case EVENT_LOCK_ON:
        narrate_lock_on(narrator);
        break;
    case EVENT_MISSILES:
        narrate(narrator, "  %s: %s %s.", text_count(arena, event->dice.count, "hit"),
                narrator->dice, damage_text(narrator));
        break;
    case EVENT_MINE:
    case EVENT_STRIKE:
        narrate(narrator, "%s %s %s%s: %s %s.",
                event->kind == EVENT_MINE ? text_format(arena, "The mine at %s", narrator->at)
                                          : ship,
                event->needed == NONE ? "attacks" : "looses its torpedoes at", narrator->target,
                screen_text(narrator), ft_dice_text(arena, event->dice, event->count),
                damage_text(narrator));
        break;
    case EVENT_ASSAULT:
        narrate(narrator, "%s storms %s with %s against %d.", narrator->seat, narrator->target,
                text_count(arena, event->attackers, "factor"), event->defenders);
        break;
    case EVENT_MELEE:
        narrate_melee(narrator);
        break;
    case EVENT_FIRE:
        narrate_shot(narrator);
        break;
    case EVENT_NO_SHOT:
        narrate(narrator, "%s has no shot with %s.", ship,
                list_text(narrator, systems_in_a_row(narrator)));
        break;
    case EVENT_DAMAGE:
        narrate_damage(narrator);
        break;
    case EVENT_DESTROYED:
        narrate(narrator, "%s is DESTROYED.", ship);
        break;
    case EVENT_NEEDLED:
        narrate(narrator, "%s's %s is hit beyond repair.", ship, narrator->system);
        break;
    case EVENT_THRESHOLD:
        narrate_threshold(narrator);
        break;
    default:
        break;
    }
}
