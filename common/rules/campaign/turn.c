#include "rules/campaign/turn.h"

#include "rules/campaign/orders/orders.h"
#include "rules/campaign/play/play.h"
#include "rules/play.h"

#define FOR_EACH_SEAT_IN_PLAY(war, seat)                                                           \
    for (int seat = 0; (seat) < (war)->powers.count; (seat)++)                                     \
        if (!((war)->out & seat_bit(seat)))

// Each meeting, battle and seat's repairs has its own branch of the secret dice, so that no roll
// reveals anything of another.
static Dice *dice_for(Arena *arena, const War *war, const Step *step, const char *purpose,
                      int which, int thrown)
{
    Place place = war_place(war);
    return dice_branch(arena, step->secret_dice,
                       text_format(arena, "%s %d %d.%d", purpose, which, place.turn, place.rank),
                       thrown);
}

// Gifts arrive once everyone has paid, since no order may count on what another seat does.
static void pass_gifts(Arena *arena, War *war, int seat, const OrderResult *result)
{
    FOR_EACH (Power, other, war->powers) {
        int gift = result->gifts[INDEX_IN(war->powers, other)];
        if (gift == 0)
            continue;
        other->treasury = smaller(MOST_TREASURY, other->treasury + gift);
        WarEvent *event = war_record(arena, other, WAR_EVENT_RECEIVE, NONE, NULL);
        event->seat = seat;
        event->count = gift;
    }
}

static void settle_truce(Arena *arena, War *war, int seat, int other, bool war_declared)
{
    Power *power = &war->powers.items[seat];
    SeatSet them = seat_bit(other);
    bool is_offered = war->powers.items[other].offers & seat_bit(seat);
    bool is_agreed = is_offered && power->offers & them;
    if (power->truces & them) {
        if (war_declared)
            war_record(arena, power, WAR_EVENT_NOTICE, NONE, NULL)->seat = other;
    } else if (is_agreed) {
        power->truces |= them;
        war_record(arena, power, WAR_EVENT_TRUCE, NONE, NULL)->seat = other;
    } else if (is_offered && !(power->offered & them)) {
        war_record(arena, power, WAR_EVENT_OFFER, NONE, NULL)->seat = other;
    } else if (!is_offered && power->offered & them) {
        war_record(arena, power, WAR_EVENT_NO_OFFER, NONE, NULL)->seat = other;
    }
    power->offered = is_offered ? power->offered | them : power->offered & ~them;
}

static void carry_out_orders(Arena *arena, War *war, Parts parts)
{
    OrderResult result[MOST_SEATS] = {0};
    FOR_EACH (Power, power, war->powers)
        power->events.count = 0;
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        const Part *part = parts_find(parts, seat, OPEN_PART);
        if (!part)
            continue;
        result[seat] = war_apply_orders(arena, war, seat, (Typed){part->text, text_lower});
        war->powers.items[seat] = result[seat].power;
    }
    // A truce that either side breaks must be offered afresh by both.
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        pass_gifts(arena, war, seat, &result[seat]);
        FOR_EACH_SEAT_IN_PLAY (war, other)
            if (result[other].wars_declared & seat_bit(seat))
                war->powers.items[seat].offers &= ~seat_bit(other);
    }
    FOR_EACH_SEAT_IN_PLAY (war, seat)
        FOR_EACH_SEAT_IN_PLAY (war, other)
            settle_truce(arena, war, seat, other,
                         result[seat].wars_declared & seat_bit(other) ||
                             result[other].wars_declared & seat_bit(seat));
}

// Steps 1 to 3: orders, movement and meetings.
static void begin_week(Arena *arena, War *war, const Step *step)
{
    war->battles.count = 0;
    war->fought = war->fallen = 0;
    war->rounds_fought = 0;
    carry_out_orders(arena, war, step->parts);
    FOR_EACH_SEAT_IN_PLAY (war, seat)
        war_move(arena, war, seat);
    for (int star = 0; star < war->stars.count; star++) {
        SeatSet seats = war_meet(arena, war, star, dice_for(arena, war, step, "meeting", star, 0));
        if (seats)
            war_begin_battle(arena, war, star, seats);
        war->fought |= seats;
    }
}

static bool awaits_parts(const War *war)
{
    FOR_EACH (const WarBattle, battle, war->battles)
        if (ft_progress(battle->state).awaits_parts)
            return true;
    return war->calls_loads;
}

// Notes who has sealed a load as the plot closes, and calls for them all as the defences close.
static void track_loads(War *war, const Step *step, bool closing)
{
    if (war->calls_loads)
        war->plotted = 0;
    FOR_EACH (const Part, part, step->parts)
        if (closing && war->window == WINDOW_PLOT)
            war->plotted |= seat_bit(part->seat);
    war->calls_loads = closing && war->window == WINDOW_DEFEND && war->plotted;
}

// Step 4: battles. They keep in step: one that calls for no parts waits for those that do.
static void fight(Arena *arena, War *war, const Step *step)
{
    bool closing = !awaits_parts(war);
    FOR_EACH (WarBattle, battle, war->battles)
        if (!ft_progress(battle->state).over &&
            (closing || ft_progress(battle->state).awaits_parts))
            war_step_battle(
                arena, war, battle, step->parts,
                dice_for(arena, war, step, "battle", battle->star, battle->dice_thrown));
    war->rounds_fought = war->round;
    if (war->revision >= WAR_CALLS_EVERY_LOAD)
        track_loads(war, step, closing);
}

static void update_sightings(Arena *arena, War *war, Numbers owners)
{
    FOR_EACH (const Star, star, war->stars) {
        int number = INDEX_IN(war->stars, star);
        SeatSet watchers =
            war_present(war, number) | seat_bit(star->owner) | seat_bit(owners.items[number]);
        for (int seat = 0; seat < war->powers.count; seat++)
            if (watchers & seat_bit(seat))
                war_sight(arena, war, seat, number);
    }
}

// Steps 5 to 7: captures, the yards, and income.
static void end_week(Arena *arena, War *war, const Step *step)
{
    Numbers owners = war_owners(arena, war);
    war->round = 0;
    war->plotted = 0;
    war->window = WINDOW_PLOT;
    for (int star = 0; star < war->stars.count; star++)
        war_capture(arena, war, star);
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        war_repair(arena, war, seat, owners, dice_for(arena, war, step, "repair", seat, 0));
        war_build(arena, war, seat);
    }
    FOR_EACH_SEAT_IN_PLAY (war, seat)
        war_collect(arena, war, seat, owners);
    FOR_EACH_SEAT_IN_PLAY (war, seat) {
        war_reset_week(arena, war, seat);
        war_add_history(arena, war, seat);
    }
    SeatSet out = war->out;
    war_eliminate(war);
    war->fallen = war->out & ~out;
    update_sightings(arena, war, owners);
    war->over = war_is_decided(war);
    war->week += !war->over;
}

static void find_seats_due(Arena *arena, War *war)
{
    SeatSet in_person = 0;
    war->due = war->fighting = 0;
    FOR_EACH (const WarBattle, battle, war->battles) {
        BattleProgress progress = ft_progress(battle->state);
        if (progress.over)
            continue;
        war->round = progress.turn;
        war->window = progress.window;
        SeatSet due = war_battle_due(arena, battle);
        FOR_EACH (const int, seat, battle->seats)
            if (!war_leaves_to_bot(&war->powers.items[*seat], battle->star))
                in_person |= due & seat_bit(*seat);
        war->due |= due;
        war->fighting |= war_battle_seats(battle, EVERY_SEAT);
    }
    war->delegated = war->due & ~in_person;
}

void war_step(Arena *arena, War *war, const Step *step)
{
    if (war->round == 0)
        begin_week(arena, war, step);
    else
        fight(arena, war, step);
    if (awaits_parts(war))
        return;
    find_seats_due(arena, war);
    if (war->fighting)
        return;
    end_week(arena, war, step);
    war->due = war->over ? 0 : ((1 << war->powers.count) - 1) & ~war->out;
}

// The parts are listed by seat and then by name, so that their order does not reveal who shares a
// battle.
static Parts parts_called(Arena *arena, const War *war)
{
    Parts calls = {0};
    FOR_EACH (const WarBattle, battle, war->battles)
        parts_keep(arena, &calls, war_battle_calls(arena, battle));
    Parts called = {0};
    for (int seat = 0; seat < war->powers.count; seat++) {
        if (parts_find(calls, seat, war_window_name(war)))
            *APPEND(arena, called) = (Part){seat, war_window_name(war)};
        if (parts_find(calls, seat, LOAD_PART) ||
            (war->calls_loads && war->plotted & seat_bit(seat)))
            *APPEND(arena, called) = (Part){seat, LOAD_PART};
    }
    return called;
}

Wait war_wait(Arena *arena, const War *war)
{
    Wait wait = {.place = war_place(war), .window = war_window_name(war)};
    if (war->over) {
        wait.kind = WAIT_FOR_NOTHING;
        wait.place.rank = war->rounds_fought * WINDOW_COUNT;
        wait.winners = war_winners(war);
        wait.result = war_result_text(arena, war);
    } else if (awaits_parts(war)) {
        wait.kind = WAIT_FOR_PARTS;
        wait.called = parts_called(arena, war);
    } else {
        wait.due = war->due;
        wait.delegated = war->delegated;
        wait.shapes = war_part_shapes(arena, war);
    }
    return wait;
}

Wait war_known_window(Arena *arena, const WarFacts *facts)
{
    const War *war = &facts->war;
    // For battles that the fog hides, a seat must take the referee's word on who is due.
    Wait known = {.place = war_place(war), .due = war->due, .shapes = war_part_shapes(arena, war)};
    if (war->round == 0)
        known.due = ((1 << war->powers.count) - 1) & ~war->out;
    FOR_EACH (const WarBattle, battle, war->battles)
        if (war_battle_is_live_for(battle, facts->viewer))
            known.due |= war_battle_due(arena, battle);
    return known;
}
