// A turn's events in words, each under its time, as a moderator would write them.
#include "rules/star_fleet/report/report.h"

#include <stdlib.h>

#include "rules/star_fleet/orders/write.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Event *event, *end;
    const char *ship; // The name of the event's ship.
    Texts lines;
} Narrator;

#define SAY(narrator, ...) texts_add((narrator)->arena, &(narrator)->lines, __VA_ARGS__)

static const char *weapon_title(const Narrator *narrator, const Event *event)
{
    return sf_weapon_title(narrator->arena, narrator->battle->ships.items[event->ship].design,
                           event->weapon);
}

static void narrate_speed(Narrator *narrator)
{
    const Event *event = narrator->event;
    const Event *next = event + 1;
    if (event->impulse > 0) {
        SAY(narrator, "%s announces speed %d from the next impulse.", narrator->ship,
            event->amount);
    } else if (next < narrator->end && next->kind == EVENT_EW) {
        SAY(narrator, "%s: speed %d, ECM %d, ECCM %d.", narrator->ship, event->amount, next->amount,
            next->other);
        narrator->event++;
    }
}

static void narrate_lock_on(Narrator *narrator)
{
    Arena *arena = narrator->arena;
    const Event *event = narrator->event;
    const char *roll = event->dice[0] ? text_format(arena, "needs %d or less, rolls [%d]",
                                                    event->amount, event->dice[0])
                       : event->other ? "it cannot fail"
                                      : "no roll could do it";
    const char *seeker =
        event->torpedo ? text_format(arena, "P%d", event->torpedo) : narrator->ship;
    if (event->target.kind == TARGET_NONE)
        SAY(narrator, "%s has %slock-on this turn: %s.", seeker, event->other ? "" : "NO ", roll);
    else
        SAY(narrator, "%s has %slock-on to the cloaked %s%s: %s.", seeker,
            event->other ? "" : "no ", sf_target_name(arena, narrator->battle, event->target),
            event->torpedo && !event->other ? ", and is lost" : "", roll);
}

static void narrate_volley(Narrator *narrator)
{
    Arena *arena = narrator->arena;
    const Event *event = narrator->event;
    const Absorbed *volley = event->volley;
    Texts parts = {0};
    if (volley->general)
        texts_add(arena, &parts, "%d on general reinforcement", volley->general);
    if (volley->specific)
        texts_add(arena, &parts, "%d on reinforcement", volley->specific);
    if (volley->shield && event->shield == NONE)
        texts_add(arena, &parts, "%d on the shields", volley->shield);
    else if (volley->shield)
        texts_add(arena, &parts, "%d on the shield (%s)", volley->shield,
                  volley->shield_left ? text_format(arena, "%d left", volley->shield_left)
                                      : "now down");
    if (volley->armour)
        texts_add(arena, &parts, "%d on armour", volley->armour);
    if (volley->internal)
        texts_add(arena, &parts, "%d internal", volley->internal);
    SAY(narrator, "%s takes %d %s: %s.", narrator->ship, event->amount,
        event->shield == NONE ? "all round" : text_format(arena, "on #%d", event->shield + 1),
        text_join(arena, parts, ", ", ", "));
}

static void narrate_internals(Narrator *narrator)
{
    Arena *arena = narrator->arena;
    Texts hits = {0};
    for (const Event *event = narrator->event;
         event < narrator->end && event->kind == EVENT_INTERNAL; event++) {
        const char *box = event->weapon != NONE ? weapon_title(narrator, event)
                          : event->box != NONE  ? SF_BOXES[event->box].title
                                                : "nothing left to hit";
        texts_add(arena, &hits, "[%d] %s", event->dice[0] + event->dice[1], box);
        narrator->event = event;
    }
    SAY(narrator, "  %s.", text_join(arena, hits, ", ", ", "));
}

static void narrate_shift(Narrator *narrator)
{
    const Event *event = narrator->event;
    Texts ways = {0};
    if (event->amount)
        texts_add(narrator->arena, &ways, "%s %s",
                  text_count(narrator->arena, abs(event->amount), "column"),
                  event->amount > 0 ? "right" : "left");
    if (event->other)
        texts_add(narrator->arena, &ways, "%s %s",
                  text_count(narrator->arena, abs(event->other), "row"),
                  event->other > 0 ? "down" : "up");
    SAY(narrator, "The map floats: everything shifts %s.",
        text_join(narrator->arena, ways, "", " and "));
}

static void narrate_reserve(Narrator *narrator)
{
    const Event *event = narrator->event;
    const char *use = "";
    if (event->weapon != NONE)
        use = text_format(narrator->arena, " on %s", weapon_title(narrator, event));
    else if (event->shield != NONE)
        use = text_format(narrator->arena, " on #%d", event->shield + 1);
    SAY(narrator, "(Only you know: %s spends %d of reserve power%s.)", narrator->ship,
        event->amount, use);
}

static void narrate_not_done(Narrator *narrator)
{
    const Event *event = narrator->event;
    Verb verb = event->amount;
    const char *action = verb == VERB_RESERVE  ? "spend reserve power"
                         : verb == VERB_WEASEL ? "launch its weasel"
                                               : SF_VERBS[verb].words;
    if (event->weapon != NONE)
        action = text_format(narrator->arena, "%s%s %s", action, verb == VERB_RESERVE ? " on" : "",
                             weapon_title(narrator, event));
    SAY(narrator, "(Only you know: %s's order to %s was not carried out, as %s.)", narrator->ship,
        action, SF_REASON_WORDS[event->other]);
}

// Some events are narrated together. This leaves `narrator->event` at the last that it has used.
static void narrate_event(Narrator *narrator)
{
    static const char *const MOVES[MANOEUVRES] = {[TURN_LEFT] = "turns left",
                                                  [TURN_RIGHT] = "turns right",
                                                  [SLIP_LEFT] = "slips left",
                                                  [SLIP_RIGHT] = "slips right"};
    const Battle *battle = narrator->battle;
    const Event *event = narrator->event;
    const char *ship = narrator->ship =
        event->ship == NONE ? "" : battle->ships.items[event->ship].name;
    // Most events are a ship going straight on, or a torpedo homing, and the map shows those.
    if ((event->kind == EVENT_MOVE && event->amount == AHEAD) ||
        (event->kind == EVENT_FLIGHT && !event->other))
        return;
    const char *at = position_text(narrator->arena, event->at);
    const char *target = sf_target_name(narrator->arena, battle, event->target);
    switch (event->kind) {
    case EVENT_STANDING:
        SAY(narrator, "%s %s.", battle->seats.items[larger(0, event->seat)].name,
            event->amount ? "waives its breaks" : "will take its breaks again");
        break;
    case EVENT_SPEED:
        narrate_speed(narrator);
        break;
    case EVENT_EW:
        SAY(narrator, "%s now has ECM %d and ECCM %d.", ship, event->amount, event->other);
        break;
    case EVENT_LOCK_ON:
        narrate_lock_on(narrator);
        break;
    case EVENT_FIRE:
    case EVENT_STRIKE:
        narrator->event += sf_narrate_shots(narrator->arena, battle, event, &narrator->lines) - 1;
        break;
    case EVENT_MOVE:
        SAY(narrator, "%s %s, to %s.", ship, MOVES[event->amount], at);
        break;
    case EVENT_TACTICAL:
        SAY(narrator, "%s turns where it lies, to %s.", ship, at);
        break;
    case EVENT_EDGE:
        SAY(narrator, "%s stops at the edge of the map, at %s.", ship, at);
        break;
    case EVENT_DISENGAGE:
        SAY(narrator, "%s DISENGAGES, from %s.", ship, at);
        break;
    case EVENT_SHIFT:
        narrate_shift(narrator);
        break;
    case EVENT_ERRATIC:
        SAY(narrator, "%s %s erratic manoeuvres.", ship, event->amount ? "begins" : "ends");
        break;
    case EVENT_CALL_STOP:
        SAY(narrator, "%s announces an emergency stop.", ship);
        break;
    case EVENT_STOP:
        SAY(narrator, "%s stops dead at %s, for 16 impulses.", ship, at);
        break;
    case EVENT_CLOAK:
        SAY(narrator, "%s starts to %s.", ship, event->amount ? "cloak" : "uncloak");
        break;
    case EVENT_FADED:
        SAY(narrator, "%s is fully %s, at %s.", ship, event->amount ? "cloaked" : "visible", at);
        break;
    case EVENT_LAUNCH:
        SAY(narrator, "%s launches P%d from tube %s at %s, range %d: strength %d, at %s.", ship,
            event->torpedo, sf_weapon_name(narrator->arena, event->weapon), target, event->other,
            event->amount, at);
        break;
    case EVENT_FLIGHT:
        SAY(narrator, "P%d makes its high-energy turn, to %s.", event->torpedo, at);
        break;
    case EVENT_SPENT:
        SAY(narrator, "P%d burns out at %s.", event->torpedo,
            hex_text(narrator->arena, event->at.hex));
        break;
    case EVENT_PSEUDO:
        SAY(narrator, "P%d reaches %s, and is a PSEUDO-PLASMA.", event->torpedo, target);
        break;
    case EVENT_WEASEL:
        SAY(narrator, "%s launches a wild weasel at %s.", ship,
            hex_text(narrator->arena, event->at.hex));
        break;
    case EVENT_WEASEL_DESTROYED:
        SAY(narrator, "%s's weasel is destroyed, but draws torpedoes for 4 impulses more.", ship);
        break;
    case EVENT_WEASEL_ENDS:
        SAY(narrator, "%s's weasel no longer hides it.", ship);
        break;
    case EVENT_WEAKENED:
        if (event->amount)
            SAY(narrator, "P%d is down to strength %d.", event->torpedo, event->amount);
        else
            SAY(narrator, "P%d is shot to nothing.", event->torpedo);
        break;
    case EVENT_FEEDBACK:
        SAY(narrator, "%d damage feeds back on %s's #%d.", event->amount, ship, event->shield + 1);
        break;
    case EVENT_BLAST:
        SAY(narrator, "The blast of %s does %d to %s's #%d.", target, event->amount, ship,
            event->shield + 1);
        break;
    case EVENT_VOLLEY:
        narrate_volley(narrator);
        break;
    case EVENT_INTERNAL:
        narrate_internals(narrator);
        break;
    case EVENT_CRIPPLED:
        SAY(narrator, "%s is CRIPPLED.", ship);
        break;
    case EVENT_DESTROYED:
        SAY(narrator, "%s is DESTROYED at %s%s.", ship, at,
            event->amount
                ? text_format(narrator->arena, ", and explodes with strength %d", event->amount)
                : "");
        break;
    case EVENT_REPAIR:
        SAY(narrator, "%s mends %d of shield #%d.", ship, event->amount, event->shield + 1);
        break;
    case EVENT_BREAK:
        SAY(narrator, "Play breaks %s.",
            event->other ? "after movement" : "at the end of the impulse");
        break;
    case EVENT_RESERVE:
        narrate_reserve(narrator);
        break;
    case EVENT_CHARGE_LOST:
        SAY(narrator, "(Only you know: %s loses the torpedo in %s.)", ship,
            event->weapon == NONE ? "a tube" : weapon_title(narrator, event));
        break;
    case EVENT_NOT_DONE:
        narrate_not_done(narrator);
        break;
    case EVENT_KIND_COUNT:
        break;
    }
}

static void narrate_with_time(Narrator *narrator)
{
    int first = narrator->lines.count;
    int impulse = narrator->event->impulse;
    narrate_event(narrator);
    for (int i = first; i < narrator->lines.count && impulse > 0; i++) {
        const char **line = &narrator->lines.items[i];
        if (**line != ' ')
            *line = text_format(narrator->arena, "%d.%d %s", narrator->battle->events_turn, impulse,
                                *line);
    }
}

static void end_passage(Narrator *narrator, Passages *story, const char *heading)
{
    if (narrator->lines.count == 0)
        SAY(narrator, "Every ship holds its course, and nothing is fired.");
    *APPEND(narrator->arena, *story) = (Passage){
        text_format(narrator->arena, "Turn %d, %s", narrator->battle->events_turn, heading),
        narrator->lines};
    narrator->lines = (Texts){0};
}

static const char *impulses(Arena *arena, int first, int last)
{
    return first == last ? text_format(arena, "impulse %d", first)
                         : text_format(arena, "impulses %d to %d", first, last);
}

Passages sf_narrate(Arena *arena, const Battle *battle)
{
    Passages story = {0};
    if (battle->events.count == 0)
        return story;
    Narrator narrator = {arena, battle, battle->events.items,
                         battle->events.items + battle->events.count};
    for (; narrator.event < narrator.end && narrator.event->impulse == 0; narrator.event++)
        narrate_event(&narrator);
    end_passage(&narrator, &story, "energy");
    int first = 1;
    for (; narrator.event < narrator.end; narrator.event++) {
        narrate_with_time(&narrator);
        if (narrator.event->kind == EVENT_BREAK) {
            end_passage(&narrator, &story, impulses(arena, first, narrator.event->impulse));
            first = narrator.event->impulse + !narrator.event->other;
        }
    }
    if (battle->over || battle->window == WINDOW_ENERGY)
        end_passage(&narrator, &story,
                    impulses(arena, first, battle->over ? battle->impulse : IMPULSES));
    return story;
}
