// Everything but the fighting: moves, launches, transmissions and their outcomes.
#include "rules/full_thrust/report/narrator.h"

static void narrate_initiative(Narrator *narrator)
{
    Texts rolls = {0};
    do
        texts_add(narrator->arena, &rolls, "%s rolls %s", narrator->seat, narrator->dice);
    while (ft_next_is(narrator, EVENT_INITIATIVE));
    bool by_lot = ft_next_is(narrator, EVENT_LOT);
    ft_next_is(narrator, EVENT_FIRST);
    narrate(narrator, "%s; %s has the initiative%s.", text_join(narrator->arena, rolls, ", ", ", "),
            narrator->seat, by_lot ? ", by lot" : "");
}

static void narrate_move(Narrator *narrator)
{
    const Event *event = narrator->event;
    Texts actions = {0};
    if (event->port > 0 || event->starboard > 0)
        texts_add(narrator->arena, &actions, "turns %d to %s",
                  larger(event->port, event->starboard), event->port > 0 ? "port" : "starboard");
    if (event->speed != event->old_speed)
        texts_add(narrator->arena, &actions,
                  event->speed > event->old_speed ? "speeds up" : "slows");
    if (actions.count == 0)
        texts_add(narrator->arena, &actions, event->speed > 0 ? "holds on" : "lies still");
    narrate(narrator, "%s %s: at %s, %s %d, speed %d.", narrator->ship,
            text_join(narrator->arena, actions, ", ", " and "), narrator->at,
            narrator->battle->settings.vector ? "facing" : "course", event->course, event->speed);
}

static void narrate_repair(Narrator *narrator)
{
    const Event *event = narrator->event;
    bool mended = event->dice.count > 0 && event->dice.items[0] >= event->needed;
    narrate(narrator, "%s puts %d %s on its %s, needing %d: %s %s.", narrator->ship, event->count,
            event->count == 1 ? "party" : "parties", narrator->system, event->needed,
            narrator->dice, mended ? "repaired" : "no luck");
}

static void narrate_transfer(Narrator *narrator)
{
    const Event *event = narrator->event;
    Arena *arena = narrator->arena;
    bool sends = event->kind == EVENT_SEND;
    bool craft = event->load == LOAD_CRAFT;
    const char *load = craft ? narrator->target
                             : ft_load_text(arena, (Load){larger(0, event->load), event->count});
    const char *far_end = event->placed      ? narrator->at
                          : *narrator->group ? narrator->group
                          : craft            ? "space"
                                             : narrator->target;
    narrate(narrator, "%s's %s %s %s %s %s%s.", narrator->ship, narrator->system,
            sends ? "sends" : "receives", load,
            !sends                         ? "from"
            : event->load == LOAD_BOARDERS ? "aboard"
                                           : "to",
            far_end,
            sends && *narrator->group ? text_format(arena, ", as %s", narrator->group) : "");
}

static void narrate_failure(Narrator *narrator)
{
    static const char *const REASONS[REASON_COUNT] = {
        [REASON_REACH] = "the far end is out of its range or arcs, and the load stays where it was",
        [REASON_MANOEUVRING] = "the other ship is manoeuvring, and the load stays where it was",
        [REASON_SCREENS] = "the target's screens stop it, and the boarders stay where they were",
        [REASON_NOTHING_THERE] = "what it wanted is no longer there",
        [REASON_NO_ROOM] = "there is no room for the load",
        [REASON_DISABLED] = "it is no longer able",
        [REASON_STANDING_BY] =
            "a ship that has sent a counter keeps its troops until the counter is turned over",
        [REASON_NOT_MATCHED] =
            "to board, it must end within 6 mu, 1 of speed and 1 point of course",
        [REASON_NOT_TOUCHING] = "to ram, it must end within 2 mu",
    };
    const char *object = *narrator->group ? narrator->group : narrator->target;
    narrate(narrator, "%s%s%s fails%s%s: %s.", narrator->ship, *narrator->system ? "'s " : "",
            narrator->system, *object ? " with " : "", object,
            REASONS[larger(0, narrator->event->reason)]);
}

static const char *landing_text(int face)
{
    return face == 1   ? "grounded for the rest of the battle"
           : face == 6 ? "ready next turn"
                       : "ready in two turns";
}

static const char *ram_text(const Narrator *narrator)
{
    const Event *event = narrator->event;
    if (event->attackers == NONE)
        return "its nerve fails";
    return text_format(narrator->arena, "with thrust, %d against %d: %s", event->attackers,
                       event->defenders,
                       event->attackers > event->defenders ? "they collide" : "a miss");
}

static const char *crisis_text(const Narrator *narrator)
{
    const char *turns = text_count(narrator->arena, ft_face(narrator), "turn");
    if (!text_equal(narrator->system, FT_SYSTEM_TYPES[SYSTEM_BRIDGE]->id_prefix))
        return text_format(narrator->arena, "has %s of air left", turns);
    return ft_face(narrator) == 6 ? "is out of control for good"
                                  : text_format(narrator->arena, "is out of control for %s", turns);
}

static void narrate_movement(Narrator *narrator)
{
    const Event *event = narrator->event;
    const char *ship = narrator->ship;
    const char *dice = narrator->dice;
    int face = ft_face(narrator);
    switch (event->kind) {
    case EVENT_MOVE:
        narrate_move(narrator);
        break;
    case EVENT_ROLL:
        narrate(narrator, "%s rolls %s.", ship, event->count ? "over" : "upright");
        break;
    case EVENT_WITHDRAW:
        narrate(narrator, "%s has left the table, and the battle.", ship);
        break;
    case EVENT_DODGE:
        narrate(narrator, "%s meets %s, %s.", ship,
                event->planet == NONE ? "" : narrator->battle->planets.items[event->planet].name,
                event->needed > 6 ? "too fast to dodge"
                : face
                    ? text_format(narrator->arena, "needing %d to dodge: %s", event->needed, dice)
                    : "and steers clear with ease");
        break;
    case EVENT_LAY:
        narrate(narrator, "%s lays a mine at %s.", ship, narrator->at);
        break;
    case EVENT_SWEEP:
        narrate(narrator, "%s sweeps for the mine at %s: %s %s.", ship, narrator->at, dice,
                face == 1   ? "it sets it off"
                : face == 2 ? "it is still there"
                            : "cleared");
        break;
    case EVENT_WARM_UP:
        narrate(narrator, "%s warms up its FTL drive.", ship);
        break;
    case EVENT_STAND_DOWN:
        narrate(narrator, "%s will not jump after all.", ship);
        break;
    case EVENT_CROWDED:
        narrate(narrator, "%s tries to jump in company: %s %s.", ship, dice,
                face == 1  ? "the drive balks, and it finishes its move"
                : face < 5 ? "a rough passage"
                           : "the drive explodes");
        break;
    case EVENT_JUMP:
        narrate(narrator, "%s jumps, and is gone.", ship);
        break;
    case EVENT_ARRIVE:
        narrate(narrator, "%s drops out of FTL at %s, after a scatter of %s mu.", ship,
                narrator->at, dice);
        break;
    case EVENT_FTL_DAMAGE:
        narrate(narrator, "The rift tears at %s: %s %d damage.", narrator->target, dice,
                event->damage);
        break;
    case EVENT_RAM:
        narrate(narrator, "%s tries to ram %s: %s %s.", ship, narrator->target, dice,
                ram_text(narrator));
        break;
    case EVENT_IMPACT:
        narrate(narrator, "  %s strikes with %d hull times %s: %d damage.", ship, event->count,
                dice, event->damage);
        break;
    default:
        break;
    }
}

void ft_narrate_action(Narrator *narrator)
{
    const Event *event = narrator->event;
    Arena *arena = narrator->arena;
    const char *ship = narrator->ship;
    const char *system = narrator->system;
    const char *factors = text_count(arena, event->count, "factor");
    switch (event->kind) {
    case EVENT_STANDING:
        narrate(narrator, "%s will %s in the %s window.", narrator->seat,
                event->count ? "not be waited for" : "be asked again",
                FT_WINDOW_NAMES[larger(0, event->window)]);
        break;
    case EVENT_MUSTER:
        narrate(narrator, "%s takes its place at %s, course %d, speed %d.", ship, narrator->at,
                event->course, event->speed);
        break;
    case EVENT_INITIATIVE:
        narrate_initiative(narrator);
        break;
    case EVENT_LOT:
        narrate(narrator,
                event + 1 < narrator->end && event[1].kind == EVENT_ARRIVE
                    ? "The direction of scatter is drawn from %d: %s."
                    : "A tie among %d goes by lot: %s.",
                event->count, narrator->dice);
        break;
    case EVENT_LAUNCH_FIGHTERS:
        narrate(narrator, "%s launches %s, %s.", ship, narrator->group,
                text_count(arena, event->count, "fighter"));
        break;
    case EVENT_FLY:
        narrate(narrator, "%s %s to %s.", ship, event->count ? "makes a secondary move" : "flies",
                narrator->at);
        break;
    case EVENT_LAUNCH:
        narrate(narrator, "%s's %s launches %s, %s, to %s.", ship, system, narrator->marker_name,
                ft_load_text(arena, narrator->marker.load), narrator->at);
        break;
    case EVENT_TRANSMIT:
        narrate(narrator, "%s's %s puts counter %s face down at %s.", ship, system,
                narrator->marker_name, narrator->at);
        break;
    case EVENT_SEND:
    case EVENT_RECEIVE:
        narrate_transfer(narrator);
        break;
    case EVENT_SMITE:
        narrate(narrator, "%s's SMITE moves %s%s to %s.", ship, narrator->group, narrator->target,
                narrator->at);
        break;
    case EVENT_FAIL:
        narrate_failure(narrator);
        break;
    case EVENT_SCREENS:
        narrate(narrator, "%s's %s tries %s's screens, needing %d: %s.", ship, system,
                narrator->target, event->needed, narrator->dice);
        break;
    case EVENT_LAND:
        narrate(narrator, "%s is back in its bay, and re-arms: %s %s.", narrator->group,
                narrator->dice, landing_text(ft_face(narrator)));
        break;
    case EVENT_BOARD:
        narrate(narrator, "%s comes alongside %s, and sends %s across.", ship, narrator->target,
                factors);
        break;
    case EVENT_CAPTURE:
        narrate(narrator, "%s CAPTURES %s, with %s left.", narrator->seat, narrator->target,
                factors);
        break;
    case EVENT_REPULSE:
        narrate(narrator, "%s is beaten off from %s, with %s left.", narrator->seat,
                narrator->target, factors);
        break;
    case EVENT_ADRIFT:
        narrate(narrator, "Party %s, %s, is adrift at %s.", narrator->party, factors, narrator->at);
        break;
    case EVENT_CRISIS:
        narrate(narrator, "  %s %s: %s.", ship, crisis_text(narrator), narrator->dice);
        break;
    case EVENT_COLOURS:
        narrate(narrator, "  Its captain strikes the colours on %d or more: %s.", event->needed,
                narrator->dice);
        break;
    case EVENT_SURRENDER:
        narrate(narrator, "%s SURRENDERS to %s.", ship, narrator->seat);
        break;
    case EVENT_REPAIR:
        narrate_repair(narrator);
        break;
    case EVENT_RECOVER:
        narrate(narrator, "%s is under control again.", ship);
        break;
    case EVENT_CORE:
        narrate(narrator, "%s's failed core explodes on 5 or 6: %s.", ship, narrator->dice);
        break;
    case EVENT_HULK:
        narrate(narrator, "%s is abandoned, a drifting hulk.", ship);
        break;
    case EVENT_PRIZE:
        narrate(narrator, "%s passes to %s as a prize.", ship, narrator->seat);
        break;
    case EVENT_SCORE:
        narrate(narrator, "%s scores %d.",
                narrator->battle->seats.items[larger(0, event->seat)].team, event->count);
        break;
    default:
        narrate_movement(narrator);
    }
}
