// Events in a referee's words.
#include "rules/full_thrust/telling.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Event *event, *end;
    Passages passages;

    // The event in hand, by name.
    const char *seat, *ship, *system, *target, *marker_name, *dice;
    Marker marker;
} Teller;

#define tell(teller, ...)                                                                          \
    texts_add((teller)->arena, &(teller)->passages.items[(teller)->passages.count - 1].lines,      \
              __VA_ARGS__)

// Those left out belong under whichever heading came before them.
static const char *const HEADINGS[EVENT_KIND_COUNT] = {
    [EVENT_INITIATIVE] = "initiative",
    [EVENT_LAUNCH] = "launches",
    [EVENT_TRANSMIT] = "launches",
    [EVENT_MOVE] = "movement",
    [EVENT_TARGET] = "targets",
    [EVENT_ASSIGN] = "point defence",
    [EVENT_REVEAL] = "point defence",
    [EVENT_BROKEN] = "point defence",
    [EVENT_BURST] = "missiles and plasma",
    [EVENT_LOCK_ON] = "missiles and plasma",
    [EVENT_FIRE] = "gunfire",
    [EVENT_NO_SHOT] = "gunfire",
    [EVENT_REPAIR] = "damage control",
    [EVENT_STANDING] = "standing orders",
    [EVENT_SCORE] = "final score",
};

static const char *ship_name(const Teller *teller, int ship)
{
    return ship == NONE ? "" : teller->battle->ships.items[ship].name;
}

static const char *system_id(const Teller *teller, int ship, int system)
{
    return system == NONE ? "" : teller->battle->ships.items[ship].design.systems.items[system].id;
}

// "[2 6, re-roll 4]", where `first` dice were thrown before any re-roll.
static const char *dice_text(Arena *arena, Numbers dice, int first)
{
    Text text = {arena};
    for (int i = 0; i < dice.count; i++)
        text_add(&text, "%s%d", i == 0 ? "" : i == first ? ", re-roll " : " ", dice.items[i]);
    return text_format(arena, "[%s]", text_string(&text));
}

static void take_up(Teller *teller, const Event *event)
{
    const Battle *battle = teller->battle;
    teller->event = event;
    teller->seat = event->seat == NONE ? "" : battle->seats.items[event->seat].name;
    teller->ship = ship_name(teller, event->ship);
    teller->system = system_id(teller, event->ship, event->system);
    teller->target = ship_name(teller, event->target);
    teller->marker = event->marker == NONE ? (Marker){0} : battle->markers.items[event->marker];
    teller->marker_name = ft_marker_name(teller->arena, &teller->marker);
    teller->dice = dice_text(teller->arena, event->dice, NONE);
}

// Moves on to the next event if it is of that kind, and about the same ship and marker.
static bool next_is(Teller *teller, EventKind kind)
{
    const Event *next = teller->event + 1;
    if (next == teller->end || next->kind != kind || next->ship != teller->event->ship ||
        next->marker != teller->event->marker)
        return false;
    take_up(teller, next);
    return true;
}

static const char *list_text(const Teller *teller, Texts items)
{
    return text_join(teller->arena, items, ", ", " and ");
}

static void tell_initiative(Teller *teller)
{
    Texts rolls = {0};
    do
        texts_add(teller->arena, &rolls, "%s rolls %s", teller->seat, teller->dice);
    while (next_is(teller, EVENT_INITIATIVE));
    bool by_lot = next_is(teller, EVENT_LOT);
    next_is(teller, EVENT_FIRST);
    tell(teller, "%s; %s has the initiative%s.", text_join(teller->arena, rolls, ", ", ", "),
         teller->seat, by_lot ? ", by lot" : "");
}

static void tell_move(Teller *teller)
{
    const Event *event = teller->event;
    Texts deeds = {0};
    if (event->port > 0 || event->starboard > 0)
        texts_add(teller->arena, &deeds, "turns %d to %s", larger(event->port, event->starboard),
                  event->port > 0 ? "port" : "starboard");
    if (event->speed != event->old_speed)
        texts_add(teller->arena, &deeds, event->speed > event->old_speed ? "speeds up" : "slows");
    if (deeds.count == 0)
        texts_add(teller->arena, &deeds, event->speed > 0 ? "holds on" : "lies still");
    tell(teller, "%s %s: at %s, course %d, speed %d.", teller->ship, list_text(teller, deeds),
         point_rounded_text(teller->arena, event->at), event->course, event->speed);
}

static void tell_target(Teller *teller)
{
    const char *marker = teller->marker_name;
    if (teller->event->target != NONE)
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
    while (next_is(teller, teller->event->kind));
    return systems;
}

static void tell_reveal(Teller *teller)
{
    Load load = teller->marker.load;
    bool lost = load.kind == LOAD_SALVO && teller->marker.target == NONE;
    tell(teller, "%s is turned over: %s%s", teller->marker_name,
         load.kind == LOAD_DECOY ? "a decoy" : ft_load_text(teller->arena, load),
         lost ? ", lost for want of a target." : "!");
}

static void tell_defence(Teller *teller)
{
    Arena *arena = teller->arena;
    Texts rolls = {0};
    int kills = 0;
    do {
        texts_add(arena, &rolls, "%s%s", teller->system, dice_text(arena, teller->event->dice, 1));
        kills += smaller(teller->event->count, 1000);
    } while (next_is(teller, EVENT_DEFEND));
    const char *result = kills == 0 ? "no effect"
                         : teller->marker.load.kind == LOAD_PLASMA
                             ? text_format(arena, "%d off its strength", kills)
                             : text_count(arena, kills, "kill");
    tell(teller, "%s fires at %s: %s %s.", teller->ship, teller->marker_name,
         text_join(arena, rolls, " ", " "), result);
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
    if (event->target_marker == NONE)
        tell(teller, "  It burns %s%s: %s %s.", teller->target, screen_text(teller), teller->dice,
             damage_text(teller));
    else
        tell(teller, "  It catches the missiles of %s: %s %s.",
             ft_marker_name(teller->arena, &teller->battle->markers.items[event->target_marker]),
             teller->dice, text_count(teller->arena, event->damage, "kill"));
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
             dice_text(arena, event->dice, event->count), damage_text(teller));
    else
        tell(teller, "  %s%s%s, needing %d: %s %s.", teller->system,
             event->target_system == NONE ? "" : " at its ",
             system_id(teller, event->target, event->target_system), event->needed, teller->dice,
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
    if (next_is(teller, EVENT_DESTROYED))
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
    while (next_is(teller, EVENT_CHECK)) {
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

static void tell_repair(Teller *teller)
{
    const Event *event = teller->event;
    bool mended = event->dice.count > 0 && event->dice.items[0] >= event->needed;
    tell(teller, "%s puts %d %s on its %s, needing %d: %s %s.", teller->ship, event->count,
         event->count == 1 ? "party" : "parties", teller->system, event->needed, teller->dice,
         mended ? "repaired" : "no luck");
}

static void tell_event(Teller *teller)
{
    const Event *event = teller->event;
    Arena *arena = teller->arena;
    const char *ship = teller->ship;
    const char *system = teller->system;
    const char *marker = teller->marker_name;
    const char *at = point_rounded_text(arena, teller->marker.at);
    switch (event->kind) {
    case EVENT_STANDING:
        tell(teller, "%s will %s in the %s window.", teller->seat,
             event->count ? "not be waited for" : "be asked again",
             FT_WINDOW_NAMES[larger(0, event->window)]);
        break;
    case EVENT_INITIATIVE:
        tell_initiative(teller);
        break;
    case EVENT_LOT:
        tell(teller, "A tie among %d is settled by lot.", event->count);
        break;
    case EVENT_LAUNCH:
        tell(teller, "%s's %s launches %s, %s, to %s.", ship, system, marker,
             ft_load_text(arena, teller->marker.load), at);
        break;
    case EVENT_TRANSMIT:
        tell(teller, "%s's %s puts counter %s face down at %s.", ship, system, marker, at);
        break;
    case EVENT_MOVE:
        tell_move(teller);
        break;
    case EVENT_WITHDRAW:
        tell(teller, "  %s has left the table, and the battle.", ship);
        break;
    case EVENT_TARGET:
        tell_target(teller);
        break;
    case EVENT_ASSIGN:
        tell(teller, "%s assigns %s to %s.", ship, list_text(teller, systems_in_a_row(teller)),
             marker);
        break;
    case EVENT_REVEAL:
        tell_reveal(teller);
        break;
    case EVENT_BROKEN:
        tell(teller,
             "%s has no legal load under it. This is a broken declaration, and %s's %s is "
             "knocked out.",
             marker, ship, system);
        break;
    case EVENT_DEFEND:
        tell_defence(teller);
        break;
    case EVENT_WASTED:
        tell(teller, "%s can do nothing against %s with %s.", ship, marker,
             list_text(teller, systems_in_a_row(teller)));
        break;
    case EVENT_BURST:
        if (event->count > 0)
            tell(teller, "%s bursts at %s with strength %d.", marker, at, event->count);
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
    case EVENT_FIRE:
        tell_shot(teller);
        break;
    case EVENT_NO_SHOT:
        tell(teller, "%s has no shot with %s.", ship, list_text(teller, systems_in_a_row(teller)));
        break;
    case EVENT_DAMAGE:
        tell_damage(teller);
        break;
    case EVENT_NEEDLED:
        tell(teller, "%s's %s is hit beyond repair.", ship, system);
        break;
    case EVENT_THRESHOLD:
        tell_threshold(teller);
        break;
    case EVENT_REPAIR:
        tell_repair(teller);
        break;
    case EVENT_SCORE:
        tell(teller, "%s scores %d.", teller->battle->seats.items[larger(0, event->seat)].team,
             event->count);
        break;
    default:
        break; // Told with the event before it.
    }
}

int ft_story_turn(const Battle *battle)
{
    return battle->turn - (battle->window == WINDOW_PLOT);
}

// A lot is drawn just before the event that it decides.
static const char *heading_for(const Teller *teller, const Event *event)
{
    bool decides_target =
        event->kind == EVENT_LOT && event + 1 < teller->end && event[1].kind == EVENT_TARGET;
    return HEADINGS[event[decides_target].kind];
}

Passages ft_story(Arena *arena, const Battle *battle)
{
    if (battle->events.count == 0)
        return (Passages){0};
    Teller teller = {arena, battle, .end = battle->events.items + battle->events.count};
    const char *current = NULL;
    for (const Event *event = battle->events.items; event < teller.end; event = teller.event + 1) {
        const char *heading = heading_for(&teller, event);
        if (!current || (heading && !text_equal(heading, current))) {
            current = heading ? heading : "events";
            *APPEND(arena, teller.passages) =
                (Passage){text_format(arena, "Turn %d, %s", ft_story_turn(battle), current)};
        }
        take_up(&teller, event);
        tell_event(&teller);
    }
    return teller.passages;
}
