// Everything but the fighting: moves, launches, transmissions and their outcomes.
#include "rules/full_thrust/report/narrator.h"

static void tell_initiative(Teller *teller)
{
    Texts rolls = {0};
    do
        texts_add(teller->arena, &rolls, "%s rolls %s", teller->seat, teller->dice);
    while (ft_next_is(teller, EVENT_INITIATIVE));
    bool by_lot = ft_next_is(teller, EVENT_LOT);
    ft_next_is(teller, EVENT_FIRST);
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
    tell(teller, "%s %s: at %s, %s %d, speed %d.", teller->ship,
         text_join(teller->arena, deeds, ", ", " and "), teller->at,
         teller->battle->settings.vector ? "facing" : "course", event->course, event->speed);
}

static void tell_repair(Teller *teller)
{
    const Event *event = teller->event;
    bool mended = event->dice.count > 0 && event->dice.items[0] >= event->needed;
    tell(teller, "%s puts %d %s on its %s, needing %d: %s %s.", teller->ship, event->count,
         event->count == 1 ? "party" : "parties", teller->system, event->needed, teller->dice,
         mended ? "repaired" : "no luck");
}

static void tell_transfer(Teller *teller)
{
    const Event *event = teller->event;
    Arena *arena = teller->arena;
    bool sends = event->kind == EVENT_SEND;
    bool craft = event->load == LOAD_CRAFT;
    const char *load =
        craft ? teller->target : ft_load_text(arena, (Load){larger(0, event->load), event->count});
    const char *far_end = event->placed    ? teller->at
                          : *teller->group ? teller->group
                          : craft          ? "space"
                                           : teller->target;
    tell(teller, "%s's %s %s %s %s %s%s.", teller->ship, teller->system,
         sends ? "sends" : "receives", load,
         !sends                         ? "from"
         : event->load == LOAD_BOARDERS ? "aboard"
                                        : "to",
         far_end, sends && *teller->group ? text_format(arena, ", as %s", teller->group) : "");
}

static void tell_failure(Teller *teller)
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
    const char *object = *teller->group ? teller->group : teller->target;
    tell(teller, "%s%s%s fails%s%s: %s.", teller->ship, *teller->system ? "'s " : "",
         teller->system, *object ? " with " : "", object,
         REASONS[larger(0, teller->event->reason)]);
}

static const char *landing_text(int face)
{
    return face == 1   ? "grounded for the rest of the battle"
           : face == 6 ? "ready next turn"
                       : "ready in two turns";
}

static const char *ram_text(const Teller *teller)
{
    const Event *event = teller->event;
    if (event->attackers == NONE)
        return "its nerve fails";
    return text_format(teller->arena, "with thrust, %d against %d: %s", event->attackers,
                       event->defenders,
                       event->attackers > event->defenders ? "they collide" : "a miss");
}

static const char *crisis_text(const Teller *teller)
{
    const char *turns = text_count(teller->arena, ft_face(teller), "turn");
    if (!text_equal(teller->system, FT_SYSTEM_TYPES[SYSTEM_BRIDGE].prefix))
        return text_format(teller->arena, "has %s of air left", turns);
    return ft_face(teller) == 6 ? "is out of control for good"
                                : text_format(teller->arena, "is out of control for %s", turns);
}

static void tell_voyage(Teller *teller)
{
    const Event *event = teller->event;
    const char *ship = teller->ship;
    const char *dice = teller->dice;
    int face = ft_face(teller);
    switch (event->kind) {
    case EVENT_MOVE:
        tell_move(teller);
        break;
    case EVENT_ROLL:
        tell(teller, "%s rolls %s.", ship, event->count ? "over" : "upright");
        break;
    case EVENT_WITHDRAW:
        tell(teller, "%s has left the table, and the battle.", ship);
        break;
    case EVENT_DODGE:
        tell(teller, "%s meets %s, %s.", ship,
             event->planet == NONE ? "" : teller->battle->planets.items[event->planet].name,
             event->needed > 6 ? "too fast to dodge"
             : face ? text_format(teller->arena, "needing %d to dodge: %s", event->needed, dice)
                    : "and steers clear with ease");
        break;
    case EVENT_LAY:
        tell(teller, "%s lays a mine at %s.", ship, teller->at);
        break;
    case EVENT_SWEEP:
        tell(teller, "%s sweeps for the mine at %s: %s %s.", ship, teller->at, dice,
             face == 1   ? "it sets it off"
             : face == 2 ? "it is still there"
                         : "cleared");
        break;
    case EVENT_WARM_UP:
        tell(teller, "%s warms up its FTL drive.", ship);
        break;
    case EVENT_STAND_DOWN:
        tell(teller, "%s will not jump after all.", ship);
        break;
    case EVENT_CROWDED:
        tell(teller, "%s tries to jump in company: %s %s.", ship, dice,
             face == 1  ? "the drive balks, and it finishes its move"
             : face < 5 ? "a rough passage"
                        : "the drive explodes");
        break;
    case EVENT_JUMP:
        tell(teller, "%s jumps, and is gone.", ship);
        break;
    case EVENT_ARRIVE:
        tell(teller, "%s drops out of FTL at %s, after a scatter of %s mu.", ship, teller->at,
             dice);
        break;
    case EVENT_RIFT:
        tell(teller, "The rift tears at %s: %s %d damage.", teller->target, dice, event->damage);
        break;
    case EVENT_RAM:
        tell(teller, "%s tries to ram %s: %s %s.", ship, teller->target, dice, ram_text(teller));
        break;
    case EVENT_IMPACT:
        tell(teller, "  %s strikes with %d hull times %s: %d damage.", ship, event->count, dice,
             event->damage);
        break;
    default:
        break;
    }
}

void ft_tell_deed(Teller *teller)
{
    const Event *event = teller->event;
    Arena *arena = teller->arena;
    const char *ship = teller->ship;
    const char *system = teller->system;
    const char *factors = text_count(arena, event->count, "factor");
    switch (event->kind) {
    case EVENT_STANDING:
        tell(teller, "%s will %s in the %s window.", teller->seat,
             event->count ? "not be waited for" : "be asked again",
             FT_WINDOW_NAMES[larger(0, event->window)]);
        break;
    case EVENT_MUSTER:
        tell(teller, "%s takes its place at %s, course %d, speed %d.", ship, teller->at,
             event->course, event->speed);
        break;
    case EVENT_INITIATIVE:
        tell_initiative(teller);
        break;
    case EVENT_LOT:
        tell(teller,
             event + 1 < teller->end && event[1].kind == EVENT_ARRIVE
                 ? "The direction of scatter is drawn from %d: %s."
                 : "A tie among %d goes by lot: %s.",
             event->count, teller->dice);
        break;
    case EVENT_SCRAMBLE:
        tell(teller, "%s launches %s, %s.", ship, teller->group,
             text_count(arena, event->count, "fighter"));
        break;
    case EVENT_FLY:
        tell(teller, "%s %s to %s.", ship, event->count ? "makes a secondary move" : "flies",
             teller->at);
        break;
    case EVENT_LAUNCH:
        tell(teller, "%s's %s launches %s, %s, to %s.", ship, system, teller->marker_name,
             ft_load_text(arena, teller->marker.load), teller->at);
        break;
    case EVENT_TRANSMIT:
        tell(teller, "%s's %s puts counter %s face down at %s.", ship, system, teller->marker_name,
             teller->at);
        break;
    case EVENT_SEND:
    case EVENT_RECEIVE:
        tell_transfer(teller);
        break;
    case EVENT_SMITE:
        tell(teller, "%s's SMITE moves %s%s to %s.", ship, teller->group, teller->target,
             teller->at);
        break;
    case EVENT_FAIL:
        tell_failure(teller);
        break;
    case EVENT_SCREENS:
        tell(teller, "%s's %s tries %s's screens, needing %d: %s.", ship, system, teller->target,
             event->needed, teller->dice);
        break;
    case EVENT_LAND:
        tell(teller, "%s is back in its bay, and re-arms: %s %s.", teller->group, teller->dice,
             landing_text(ft_face(teller)));
        break;
    case EVENT_BOARD:
        tell(teller, "%s comes alongside %s, and sends %s across.", ship, teller->target, factors);
        break;
    case EVENT_CAPTURE:
        tell(teller, "%s CAPTURES %s, with %s left.", teller->seat, teller->target, factors);
        break;
    case EVENT_REPULSE:
        tell(teller, "%s is beaten off from %s, with %s left.", teller->seat, teller->target,
             factors);
        break;
    case EVENT_ADRIFT:
        tell(teller, "Party %s, %s, is adrift at %s.", teller->party, factors, teller->at);
        break;
    case EVENT_CRISIS:
        tell(teller, "  %s %s: %s.", ship, crisis_text(teller), teller->dice);
        break;
    case EVENT_COLOURS:
        tell(teller, "  Its captain strikes the colours on %d or more: %s.", event->needed,
             teller->dice);
        break;
    case EVENT_SURRENDER:
        tell(teller, "%s SURRENDERS to %s.", ship, teller->seat);
        break;
    case EVENT_REPAIR:
        tell_repair(teller);
        break;
    case EVENT_RECOVER:
        tell(teller, "%s is under control again.", ship);
        break;
    case EVENT_CORE:
        tell(teller, "%s's failed core explodes on 5 or 6: %s.", ship, teller->dice);
        break;
    case EVENT_HULK:
        tell(teller, "%s is abandoned, a drifting hulk.", ship);
        break;
    case EVENT_PRIZE:
        tell(teller, "%s passes to %s as a prize.", ship, teller->seat);
        break;
    case EVENT_SCORE:
        tell(teller, "%s scores %d.", teller->battle->seats.items[larger(0, event->seat)].team,
             event->count);
        break;
    default:
        tell_voyage(teller);
    }
}
