// A turn's events in words, each under its time, as a moderator would write them.
#include "rules/star_fleet/report/report.h"

#include <stdlib.h>

#include "rules/star_fleet/orders/parse.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Event *event, *end;
    const char *ship; // The name of the event's.
    Texts lines;
} Teller;

#define SAY(teller, ...) texts_add((teller)->arena, &(teller)->lines, __VA_ARGS__)

static const char *weapon_title(const Teller *teller, const Event *event)
{
    return sf_weapon_title(teller->arena, teller->battle->ships.items[event->ship].design,
                           event->weapon);
}

static void tell_speed(Teller *teller)
{
    const Event *event = teller->event;
    const Event *next = event + 1;
    if (event->impulse > 0) {
        SAY(teller, "%s announces speed %d from the next impulse.", teller->ship, event->amount);
    } else if (next < teller->end && next->kind == EVENT_EW) {
        SAY(teller, "%s: speed %d, ECM %d, ECCM %d.", teller->ship, event->amount, next->amount,
            next->other);
        teller->event++;
    }
}

static void tell_lock_on(Teller *teller)
{
    Arena *arena = teller->arena;
    const Event *event = teller->event;
    const char *roll = event->dice[0] ? text_format(arena, "needs %d or less, rolls [%d]",
                                                    event->amount, event->dice[0])
                       : event->other ? "it cannot fail"
                                      : "no roll could do it";
    const char *seeker = event->torpedo ? text_format(arena, "P%d", event->torpedo) : teller->ship;
    if (event->target.kind == TARGET_NONE)
        SAY(teller, "%s has %slock-on this turn: %s.", seeker, event->other ? "" : "NO ", roll);
    else
        SAY(teller, "%s has %slock-on to the cloaked %s%s: %s.", seeker, event->other ? "" : "no ",
            sf_target_name(arena, teller->battle, event->target),
            event->torpedo && !event->other ? ", and is lost" : "", roll);
}

static void tell_volley(Teller *teller)
{
    Arena *arena = teller->arena;
    const Event *event = teller->event;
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
    SAY(teller, "%s takes %d %s: %s.", teller->ship, event->amount,
        event->shield == NONE ? "all round" : text_format(arena, "on #%d", event->shield + 1),
        text_join(arena, parts, ", ", ", "));
}

static void tell_internals(Teller *teller)
{
    Arena *arena = teller->arena;
    Texts hits = {0};
    for (const Event *event = teller->event; event < teller->end && event->kind == EVENT_INTERNAL;
         event++) {
        const char *box = event->weapon != NONE ? weapon_title(teller, event)
                          : event->box != NONE  ? SF_BOX_TITLES[event->box]
                                                : "nothing left to hit";
        texts_add(arena, &hits, "[%d] %s", event->dice[0] + event->dice[1], box);
        teller->event = event;
    }
    SAY(teller, "  %s.", text_join(arena, hits, ", ", ", "));
}

static void tell_shift(Teller *teller)
{
    const Event *event = teller->event;
    Texts ways = {0};
    if (event->amount)
        texts_add(teller->arena, &ways, "%s %s",
                  text_count(teller->arena, abs(event->amount), "column"),
                  event->amount > 0 ? "right" : "left");
    if (event->other)
        texts_add(teller->arena, &ways, "%s %s",
                  text_count(teller->arena, abs(event->other), "row"),
                  event->other > 0 ? "down" : "up");
    SAY(teller, "The map floats: everything shifts %s.",
        text_join(teller->arena, ways, "", " and "));
}

static void tell_of_helm(Teller *teller, const char *at)
{
    static const char *const MOVES[MANOEUVRES] = {"", "turns left", "turns right", "slips left",
                                                  "slips right"};
    const Event *event = teller->event;
    const char *ship = teller->ship;
    switch (event->kind) {
    case EVENT_MOVE:
        if (event->amount != AHEAD)
            SAY(teller, "%s %s, to %s.", ship, MOVES[event->amount], at);
        break;
    case EVENT_TACTICAL:
        SAY(teller, "%s turns where it lies, to %s.", ship, at);
        break;
    case EVENT_EDGE:
        SAY(teller, "%s stops at the edge of the map, at %s.", ship, at);
        break;
    case EVENT_DISENGAGE:
        SAY(teller, "%s DISENGAGES, from %s.", ship, at);
        break;
    case EVENT_SHIFT:
        tell_shift(teller);
        break;
    case EVENT_ERRATIC:
        SAY(teller, "%s %s erratic manoeuvres.", ship, event->amount ? "begins" : "ends");
        break;
    case EVENT_CALL_STOP:
        SAY(teller, "%s announces an emergency stop.", ship);
        break;
    default:
        SAY(teller, "%s stops dead at %s, for 16 impulses.", ship, at);
    }
}

static void tell_of_decoys_and_torpedoes(Teller *teller, const char *at, const char *target)
{
    const Event *event = teller->event;
    const char *ship = teller->ship;
    switch (event->kind) {
    case EVENT_CLOAK:
        SAY(teller, "%s starts to %s.", ship, event->amount ? "cloak" : "uncloak");
        break;
    case EVENT_FADED:
        SAY(teller, "%s is fully %s, at %s.", ship, event->amount ? "cloaked" : "visible", at);
        break;
    case EVENT_LAUNCH:
        SAY(teller, "%s launches P%d from tube %s at %s, range %d: strength %d, at %s.", ship,
            event->torpedo, sf_weapon_name(teller->arena, event->weapon), target, event->other,
            event->amount, at);
        break;
    case EVENT_FLIGHT:
        if (event->other)
            SAY(teller, "P%d makes its high-energy turn, to %s.", event->torpedo, at);
        break;
    case EVENT_SPENT:
        SAY(teller, "P%d burns out at %s.", event->torpedo, hex_text(teller->arena, event->at.hex));
        break;
    case EVENT_PSEUDO:
        SAY(teller, "P%d reaches %s, and is a PSEUDO-PLASMA.", event->torpedo, target);
        break;
    case EVENT_WEASEL:
        SAY(teller, "%s launches a wild weasel at %s.", ship,
            hex_text(teller->arena, event->at.hex));
        break;
    case EVENT_WEASEL_DESTROYED:
        SAY(teller, "%s's weasel is destroyed, but draws torpedoes for 4 impulses more.", ship);
        break;
    default:
        SAY(teller, "%s's weasel no longer hides it.", ship);
    }
}

static void tell_of_damage(Teller *teller, const char *at, const char *target)
{
    const Event *event = teller->event;
    const char *ship = teller->ship;
    switch (event->kind) {
    case EVENT_WEAKENED:
        if (event->amount)
            SAY(teller, "P%d is down to strength %d.", event->torpedo, event->amount);
        else
            SAY(teller, "P%d is shot to nothing.", event->torpedo);
        break;
    case EVENT_FEEDBACK:
        SAY(teller, "%d damage feeds back on %s's #%d.", event->amount, ship, event->shield + 1);
        break;
    case EVENT_BLAST:
        SAY(teller, "The blast of %s does %d to %s's #%d.", target, event->amount, ship,
            event->shield + 1);
        break;
    case EVENT_VOLLEY:
        tell_volley(teller);
        break;
    case EVENT_INTERNAL:
        tell_internals(teller);
        break;
    case EVENT_CRIPPLED:
        SAY(teller, "%s is CRIPPLED.", ship);
        break;
    case EVENT_DESTROYED:
        SAY(teller, "%s is DESTROYED at %s%s.", ship, at,
            event->amount
                ? text_format(teller->arena, ", and explodes with strength %d", event->amount)
                : "");
        break;
    default:
        SAY(teller, "%s mends %d of shield #%d.", ship, event->amount, event->shield + 1);
    }
}

static void tell_privately(Teller *teller)
{
    Arena *arena = teller->arena;
    const Event *event = teller->event;
    const char *weapon = event->weapon == NONE ? NULL : weapon_title(teller, event);
    if (event->kind == EVENT_RESERVE)
        SAY(teller, "(Only you know: %s spends %d of reserve power%s%s.)", teller->ship,
            event->amount, weapon || event->shield != NONE ? " on " : "",
            weapon                  ? weapon
            : event->shield != NONE ? text_format(arena, "#%d", event->shield + 1)
                                    : "");
    else if (event->kind == EVENT_CHARGE_LOST)
        SAY(teller, "(Only you know: %s loses the torpedo in %s.)", teller->ship,
            weapon ? weapon : "a tube");
    else
        SAY(teller, "(Only you know: %s's order to %s%s%s was not carried out, as %s.)",
            teller->ship,
            event->amount == VERB_RESERVE  ? "spend reserve power"
            : event->amount == VERB_WEASEL ? "launch its weasel"
                                           : SF_VERB_WORDS[event->amount],
            !weapon                         ? ""
            : event->amount == VERB_RESERVE ? " on "
                                            : " ",
            weapon ? weapon : "", SF_REASON_WORDS[event->other]);
}

// Leaves `event` at the last one that it has told.
static void tell(Teller *teller)
{
    const Battle *battle = teller->battle;
    const Event *event = teller->event;
    EventKind kind = event->kind;
    teller->ship = event->ship == NONE ? "" : battle->ships.items[event->ship].name;
    if (kind == EVENT_FLIGHT && !event->other)
        return;
    const char *at = position_text(teller->arena, event->at);
    const char *target = sf_target_name(teller->arena, battle, event->target);
    if (kind == EVENT_STANDING)
        SAY(teller, "%s %s.", battle->seats.items[larger(0, event->seat)].name,
            event->amount ? "waives its breaks" : "will take its breaks again");
    else if (kind == EVENT_SPEED)
        tell_speed(teller);
    else if (kind == EVENT_EW)
        SAY(teller, "%s now has ECM %d and ECCM %d.", teller->ship, event->amount, event->other);
    else if (kind == EVENT_LOCK_ON)
        tell_lock_on(teller);
    else if (sf_event_has_shot(kind))
        teller->event += sf_tell_shots(teller->arena, battle, event, &teller->lines) - 1;
    else if (kind <= EVENT_STOP)
        tell_of_helm(teller, at);
    else if (kind <= EVENT_WEASEL_ENDS)
        tell_of_decoys_and_torpedoes(teller, at, target);
    else if (kind <= EVENT_REPAIR)
        tell_of_damage(teller, at, target);
    else if (kind == EVENT_BREAK)
        SAY(teller, "Play breaks %s.",
            event->other ? "after movement" : "at the end of the impulse");
    else
        tell_privately(teller);
}

static void tell_with_time(Teller *teller)
{
    int first = teller->lines.count;
    int impulse = teller->event->impulse;
    tell(teller);
    for (int i = first; i < teller->lines.count && impulse > 0; i++) {
        const char **line = &teller->lines.items[i];
        if (**line != ' ')
            *line =
                text_format(teller->arena, "%d.%d %s", teller->battle->story_turn, impulse, *line);
    }
}

static void end_passage(Teller *teller, Passages *story, const char *heading)
{
    if (teller->lines.count == 0)
        SAY(teller, "Every ship holds its course, and nothing is fired.");
    *APPEND(teller->arena, *story) =
        (Passage){text_format(teller->arena, "Turn %d, %s", teller->battle->story_turn, heading),
                  teller->lines};
    teller->lines = (Texts){0};
}

static const char *impulses(Arena *arena, int first, int last)
{
    return first == last ? text_format(arena, "impulse %d", first)
                         : text_format(arena, "impulses %d to %d", first, last);
}

Passages sf_story(Arena *arena, const Battle *battle)
{
    Passages story = {0};
    if (battle->events.count == 0)
        return story;
    Teller teller = {arena, battle, battle->events.items,
                     battle->events.items + battle->events.count};
    for (; teller.event < teller.end && teller.event->impulse == 0; teller.event++)
        tell(&teller);
    end_passage(&teller, &story, "energy");
    int first = 1;
    for (; teller.event < teller.end; teller.event++) {
        tell_with_time(&teller);
        if (teller.event->kind == EVENT_BREAK) {
            end_passage(&teller, &story, impulses(arena, first, teller.event->impulse));
            first = teller.event->impulse + !teller.event->other;
        }
    }
    if (battle->over || battle->window == WINDOW_ENERGY)
        end_passage(&teller, &story,
                    impulses(arena, first, battle->over ? battle->impulse : IMPULSES));
    return story;
}
