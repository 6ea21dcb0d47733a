// Events in a referee's words, under a heading for each phase.
#include "rules/full_thrust/report/narrator.h"

// The heading that each kind of event goes under. A kind that is left out goes under whichever
// heading came before them.
static const char *const HEADINGS[EVENT_KIND_COUNT] = {
    [EVENT_STANDING] = "standing orders",
    [EVENT_MUSTER] = "fleets",
    [EVENT_INITIATIVE] = "initiative",
    [EVENT_WARM_UP] = "launches",
    [EVENT_LAUNCH_FIGHTERS] = "launches",
    [EVENT_LAUNCH] = "launches",
    [EVENT_TRANSMIT] = "launches",
    [EVENT_MOVE] = "movement",
    [EVENT_ROLL] = "movement",
    [EVENT_ARRIVE] = "movement",
    [EVENT_RECEIVE] = "transmitters",
    [EVENT_SMITE] = "transmitters",
    [EVENT_SCREENS] = "transmitters",
    [EVENT_TARGET] = "targets",
    [EVENT_DOGFIGHT] = "dogfights",
    [EVENT_ASSIGN] = "point defence",
    [EVENT_REVEAL] = "point defence",
    [EVENT_BROKEN] = "point defence",
    [EVENT_BURST] = "attacks",
    [EVENT_LOCK_ON] = "attacks",
    [EVENT_STRIKE] = "attacks",
    [EVENT_ASSAULT] = "boarding",
    [EVENT_FIRE] = "gunfire",
    [EVENT_NO_SHOT] = "gunfire",
    [EVENT_REPAIR] = "turn end",
    [EVENT_CORE] = "turn end",
    [EVENT_RECOVER] = "turn end",
    [EVENT_HULK] = "turn end",
    [EVENT_PRIZE] = "turn end",
    [EVENT_SCORE] = "final score",
};

const char *ft_dice_text(Arena *arena, Numbers dice, int first)
{
    Text text = {arena};
    for (int i = 0; i < dice.count; i++)
        text_add(&text, "%s%d", i == 0 ? "" : i == first ? ", re-roll " : " ", dice.items[i]);
    return text_format(arena, "[%s]", text_string(&text));
}

int ft_face(const Narrator *narrator)
{
    return narrator->event->dice.count > 0 ? narrator->event->dice.items[0] : 0;
}

static const char *target_name(const Narrator *narrator, const Event *event)
{
    const Battle *battle = narrator->battle;
    if (event->target != NONE)
        return battle->ships.items[event->target].name;
    if (event->target_group != NONE)
        return ft_group_name(narrator->arena, battle, &battle->groups.items[event->target_group]);
    if (event->target_marker != NONE)
        return ft_marker_name(narrator->arena, &battle->markers.items[event->target_marker]);
    return event->site == NONE ? narrator->party : battle->sites.items[event->site].name;
}

static void load_event(Narrator *narrator, const Event *event)
{
    Arena *arena = narrator->arena;
    const Battle *battle = narrator->battle;
    narrator->event = event;
    narrator->seat = event->seat == NONE ? "" : battle->seats.items[event->seat].name;
    narrator->group = event->group == NONE
                          ? ""
                          : ft_group_name(arena, battle, &battle->groups.items[event->group]);
    narrator->ship = event->ship == NONE ? narrator->group : battle->ships.items[event->ship].name;
    narrator->system =
        event->system == NONE
            ? ""
            : battle->ships.items[event->ship].design.systems.items[event->system].id;
    narrator->party = event->party == NONE ? "" : text_format(arena, "A%d", event->party + 1);
    narrator->target = target_name(narrator, event);
    narrator->marker = event->marker == NONE ? (Marker){0} : battle->markers.items[event->marker];
    narrator->marker_name = event->marker == NONE ? "" : ft_marker_name(arena, &narrator->marker);
    narrator->dice = ft_dice_text(arena, event->dice, NONE);
    narrator->at = point_rounded_text(arena, event->placed ? event->at : narrator->marker.at);
}

bool ft_next_is(Narrator *narrator, EventKind kind)
{
    const Event *now = narrator->event;
    const Event *next = now + 1;
    if (next == narrator->end || next->kind != kind || next->ship != now->ship ||
        next->marker != now->marker || next->group != now->group ||
        next->target_group != now->target_group)
        return false;
    load_event(narrator, next);
    return true;
}

int ft_story_turn(const Battle *battle)
{
    return battle->turn - (battle->window == WINDOW_PLOT);
}

static const char *heading_for(const Narrator *narrator, const Event *event)
{
    // A lot is drawn just before the event that it decides.
    if (event->kind == EVENT_LOT && event + 1 < narrator->end &&
        (event[1].kind == EVENT_TARGET || event[1].kind == EVENT_ARRIVE))
        event++;
    if (event->kind == EVENT_FLY)
        return event->count > 0 ? "targets" : "fighters";
    if (event->kind == EVENT_SEND || (event->kind == EVENT_FAIL && event->system != NONE))
        return event->placed ? "launches" : "transmitters";
    return HEADINGS[event->kind];
}

Passages ft_story(Arena *arena, const Battle *battle, Numbers *sources)
{
    if (battle->events.count == 0)
        return (Passages){0};
    Narrator narrator = {arena, battle, .end = battle->events.items + battle->events.count};
    const char *current = NULL;
    for (const Event *event = battle->events.items; event < narrator.end;
         event = narrator.event + 1) {
        const char *heading = heading_for(&narrator, event);
        if (!current || (heading && !text_equal(heading, current))) {
            current = heading ? heading : "events";
            *APPEND(arena, narrator.passages) =
                (Passage){text_format(arena, "Turn %d, %s", ft_story_turn(battle), current)};
        }
        load_event(&narrator, event);
        const Texts *lines = &narrator.passages.items[narrator.passages.count - 1].lines;
        int narrated = lines->count;
        ft_narrate_combat(&narrator);
        ft_narrate_action(&narrator);
        for (; sources && narrated < lines->count; narrated++)
            *APPEND(arena, *sources) = INDEX_IN(battle->events, event);
    }
    return narrator.passages;
}
