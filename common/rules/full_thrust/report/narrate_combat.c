// The fighting, with its dice.
#include "rules/full_thrust/report/narrator.h"

static const char *list_text(const Teller *teller, Texts items)
{
    return text_join(teller->arena, items, ", ", " and ");
}

static void tell_target(Teller *teller)
{
    const char *marker = teller->marker_name;
    if (!*marker)
        tell(teller, teller->event->target == NONE ? "%s engages %s." : "%s dives on %s.",
             teller->group, teller->target);
    else if (teller->event->target != NONE)
        tell(teller, teller->marker.is_counter ? "%s is aimed at %s." : "%s homes on %s.", marker,
             teller->target);
    else
        tell(teller, "%s has no enemy ship in reach%s.", marker,
             teller->marker.is_counter ? "" : ", and is lost");
}

static Texts systems_in_a_row(Teller *teller)
{
    Texts systems = {0};
    do
        *APPEND(teller->arena, systems) = teller->system;
    while (ft_next_is(teller, teller->event->kind));
    return systems;
}

static void tell_reveal(Teller *teller)
{
    Load load = teller->marker.load;
    bool lost = load.kind == LOAD_SALVO && teller->marker.target == NONE;
    tell(teller, "%s is turned over: %s%s", teller->marker_name,
         *teller->group ? text_format(teller->arena, "%s, %s", teller->group,
                                      ft_load_text(teller->arena, load))
                        : ft_load_text(teller->arena, load),
         lost ? ", lost for want of a target." : "!");
}

static void tell_defence(Teller *teller, const char *threat)
{
    Arena *arena = teller->arena;
    Texts rolls = {0};
    int kills = 0;
    do {
        texts_add(arena, &rolls, "%s%s", teller->system,
                  ft_dice_text(arena, teller->event->dice, teller->event->attackers));
        kills += smaller(teller->event->count, 1000);
    } while (ft_next_is(teller, EVENT_DEFEND));
    const char *result = kills == 0 ? "no effect"
                         : teller->marker.load.kind == LOAD_PLASMA
                             ? text_format(arena, "%d off its strength", kills)
                             : text_count(arena, kills, "kill");
    tell(teller, "%s fires at %s: %s %s.", teller->ship, threat, text_join(arena, rolls, " ", " "),
         result);
}

static const char *screen_text(const Teller *teller)
{
    int screen = teller->event->screen;
    return screen > 0 ? text_format(teller->arena, " through screen %d", screen) : "";
}

static const char *damage_text(const Teller *teller)
{
    int damage = teller->event->damage;
    return damage > 0 ? text_format(teller->arena, "%d damage", damage) : "no damage";
}

static void tell_plasma(Teller *teller)
{
    const Event *event = teller->event;
    tell(teller, "  It burns %s%s: %s %s.", teller->target, screen_text(teller), teller->dice,
         event->target == NONE ? text_count(teller->arena, event->damage, "kill")
                               : damage_text(teller));
}

static void tell_lock_on(Teller *teller)
{
    int64_t locked = 0;
    FOR_EACH (const int, face, teller->event->dice)
        locked += *face;
    Text line = {teller->arena};
    text_add(&line, "%s attacks %s: %s %s on", teller->marker_name, teller->target, teller->dice,
             locked == 1 ? "1 missile locks"
                         : text_format(teller->arena, "%d missiles lock", (int)locked));
    if (teller->event->count == 0)
        text_add(&line, ", and none gets through");
    else if (teller->marker.kills > 0)
        text_add(&line, ", less %d destroyed", teller->marker.kills);
    tell(teller, "%s.", text_string(&line));
}

static void tell_shot(Teller *teller)
{
    const Event *event = teller->event;
    Arena *arena = teller->arena;
    const Event *before = event > teller->battle->events.items ? event - 1 : NULL;
    if (!before || before->kind != EVENT_FIRE || before->ship != event->ship ||
        before->target != event->target)
        tell(teller, "%s fires at %s, range %s:", teller->ship, teller->target,
             length_rounded_text(arena, event->range));
    if (event->needed == NONE)
        tell(teller, "  %s%s: %s %s.", teller->system, screen_text(teller),
             ft_dice_text(arena, event->dice, event->count), damage_text(teller));
    else
        tell(teller, "  %s%s%s, needing %d: %s %s.", teller->system,
             event->target_system == NONE ? "" : " at its ",
             event->target_system == NONE ? ""
                                          : teller->battle->ships.items[event->target]
                                                .design.systems.items[event->target_system]
                                                .id,
             event->needed, teller->dice,
             event->damage > 0 ? text_format(arena, "a hit for %d", event->damage) : "a miss");
}

static void tell_damage(Teller *teller)
{
    const Event *event = teller->event;
    Texts losses = {0};
    if (event->armour > 0)
        texts_add(teller->arena, &losses, "%d armour", event->armour);
    if (event->hull > 0)
        texts_add(teller->arena, &losses, "%d hull", event->hull);
    if (ft_next_is(teller, EVENT_DESTROYED))
        tell(teller, "%s loses %s, and is DESTROYED.", teller->ship, list_text(teller, losses));
    else
        tell(teller, "%s loses %s, leaving %d hull.", teller->ship, list_text(teller, losses),
             event->count);
}

static void tell_threshold(Teller *teller)
{
    tell(teller, "%s has lost hull row %d, and checks each system, failing on %d%s:", teller->ship,
         teller->event->count, teller->event->needed, teller->event->needed < 6 ? " or more" : "");
    Texts rolls = {0};
    Texts lost = {0};
    while (ft_next_is(teller, EVENT_CHECK)) {
        texts_add(teller->arena, &rolls, "%s%s", teller->system, teller->dice);
        if (teller->event->count > 0)
            *APPEND(teller->arena, lost) = teller->system;
    }
    tell(teller, "  %s", text_join(teller->arena, rolls, " ", " "));
    if (lost.count > 0)
        tell(teller, "  Hit: %s.", list_text(teller, lost));
    else
        tell(teller, "  All hold.");
}

static void tell_melee(Teller *teller)
{
    const Event *event = teller->event;
    int split = smaller(larger(0, event->attackers), event->dice.count);
    long totals[2] = {0};
    Text dice[2] = {{teller->arena}, {teller->arena}};
    for (int i = 0; i < event->dice.count; i++) {
        totals[i >= split] += event->dice.items[i];
        text_add(&dice[i >= split], "%s%d", i == 0 || i == split ? "" : " ", event->dice.items[i]);
    }
    tell(teller, "  %ld [%s] against %ld [%s].", totals[0], text_string(&dice[0]), totals[1],
         text_string(&dice[1]));
}

void ft_tell_combat(Teller *teller)
{
    const Event *event = teller->event;
    Arena *arena = teller->arena;
    const char *ship = teller->ship;
    const char *marker = teller->marker_name;
    const char *threat = *marker ? marker : teller->target;
    switch (event->kind) {
    case EVENT_TARGET:
        tell_target(teller);
        break;
    case EVENT_DOGFIGHT:
        tell(teller, "%s fires at %s: %s %s.", ship, *threat ? threat : "its foes",
             ft_dice_text(arena, event->dice, event->attackers),
             text_count(arena, event->count, "kill"));
        break;
    case EVENT_LOSSES:
        tell(teller, "%s loses %s, %s.", ship, text_count(arena, event->damage, "fighter"),
             event->count ? text_format(arena, "leaving %d", event->count) : "and is gone");
        break;
    case EVENT_ASSIGN:
        if (event->ship == NONE)
            tell(teller, "%s goes after %s.", ship, threat);
        else
            tell(teller, "%s assigns %s to %s.", ship, list_text(teller, systems_in_a_row(teller)),
                 threat);
        break;
    case EVENT_REVEAL:
        tell_reveal(teller);
        break;
    case EVENT_BROKEN:
        tell(teller,
             "%s has no legal load under it. This is a broken declaration, and %s's %s is knocked "
             "out.",
             marker, ship, teller->system);
        break;
    case EVENT_DEFEND:
        tell_defence(teller, threat);
        break;
    case EVENT_WASTED:
        tell(teller, "%s can do nothing against %s%s%s.", ship, threat,
             event->ship == NONE ? "" : " with ", list_text(teller, systems_in_a_row(teller)));
        break;
    case EVENT_FLAK:
        tell(teller, "  It flies through the blasts, losing one on each 6: %s.", teller->dice);
        break;
    case EVENT_BURST:
        if (event->count > 0)
            tell(teller, "%s bursts at %s with strength %d.", marker, teller->at, event->count);
        else
            tell(teller, "%s has been shot to nothing.", marker);
        break;
    case EVENT_PLASMA:
        tell_plasma(teller);
        break;
    case EVENT_LOCK_ON:
        tell_lock_on(teller);
        break;
    case EVENT_MISSILES:
        tell(teller, "  %s: %s %s.", text_count(arena, event->dice.count, "hit"), teller->dice,
             damage_text(teller));
        break;
    case EVENT_MINE:
    case EVENT_STRIKE:
        tell(teller, "%s %s %s%s: %s %s.",
             event->kind == EVENT_MINE ? text_format(arena, "The mine at %s", teller->at) : ship,
             event->needed == NONE ? "attacks" : "looses its torpedoes at", teller->target,
             screen_text(teller), ft_dice_text(arena, event->dice, event->count),
             damage_text(teller));
        break;
    case EVENT_ASSAULT:
        tell(teller, "%s storms %s with %s against %d.", teller->seat, teller->target,
             text_count(arena, event->attackers, "factor"), event->defenders);
        break;
    case EVENT_MELEE:
        tell_melee(teller);
        break;
    case EVENT_FIRE:
        tell_shot(teller);
        break;
    case EVENT_NO_SHOT:
        tell(teller, "%s has no shot with %s.", ship, list_text(teller, systems_in_a_row(teller)));
        break;
    case EVENT_DAMAGE:
        tell_damage(teller);
        break;
    case EVENT_DESTROYED:
        tell(teller, "%s is DESTROYED.", ship);
        break;
    case EVENT_NEEDLED:
        tell(teller, "%s's %s is hit beyond repair.", ship, teller->system);
        break;
    case EVENT_THRESHOLD:
        tell_threshold(teller);
        break;
    default:
        break;
    }
}
