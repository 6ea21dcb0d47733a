// The entries by which a seat steps out or back, asks for time, or ends the game.
#include "seal/ledger/chain_entries.h"

#include <limits.h>

#include "seal/ledger/request.h"

void chain_decide(Chain *chain, SeatSet winners, const char *why)
{
    // A step that is under way is never played.
    chain->step.number -= chain->stage == STAGE_STEP;
    chain->wait = (Wait){WAIT_FOR_NOTHING, chain->wait.place, "", .winners = winners};
    Texts names = chain_seat_names(chain->arena, chain, winners);
    chain->wait.result = winners ? text_format(chain->arena, "Victory goes to %s, %s.",
                                               text_join(chain->arena, names, ", ", " and "), why)
                                 : text_format(chain->arena, "It ends with no winner, %s.", why);
    chain->ended_early = true;
    chain->stage = STAGE_DECIDED;
}

static void see_if_decided(Chain *chain)
{
    SeatSet playing = 0;
    SeatSet unjoined = 0;
    SeatSet offering = 0;
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        playing |= occupant->resigned ? 0 : seat_bit(seat);
        unjoined |= occupant->kind == PLAYER_NONE ? seat_bit(seat) : 0;
        offering |= occupant->offers_draw ? seat_bit(seat) : 0;
    }
    for (int seat = 0; seat < chain->seats.count && !chain->ended_early; seat++)
        if (!(playing & ~chain->teams[seat]))
            chain_decide(chain, playing, "by resignation");
    // Bots have no say in a draw.
    if (!chain->ended_early && offering && offering == (chain_people(chain) | unjoined))
        chain_decide(chain, 0, "by agreement");
}

static bool faces_a_person(const Chain *chain, int seat)
{
    for (int other = 0; other < chain->seats.count; other++)
        if (!(chain->teams[seat] & seat_bit(other)) && chain->occupants[other].kind != PLAYER_BOT &&
            !chain->occupants[other].resigned)
            return true;
    return false;
}

// Why a seat cannot make this change now, or NULL if it can. A player reads these, as the refusal
// of a request.
static const char *what_forbids(const Chain *chain, int seat, NewsKind kind)
{
    const Occupant *occupant = &chain->occupants[seat];
    if (occupant->resigned)
        return "you have resigned";
    switch (kind) {
    case NEWS_STAND_IN:
        return occupant->kind != PLAYER_PERSON || occupant->standing_in ||
                       occupant->misses < MISSES_BEFORE_STAND_IN
                   ? "a bot stands in only for a player who has missed two windows running"
                   : NULL;
    case NEWS_BACK:
        return occupant->standing_in || instant_is_set(occupant->away_until)
                   ? NULL
                   : "you are not away, and no bot stands in for you";
    case NEWS_DRAW:
        if (!faces_a_person(chain, seat))
            return "a bot does not agree to draws; play on, or resign";
        return occupant->offers_draw ? "your offer of a draw already stands" : NULL;
    case NEWS_NO_DRAW:
        return occupant->offers_draw ? NULL : "you have no offer of a draw to withdraw";
    case NEWS_CONSENT:
        return chain_consents_awaited(chain) & seat_bit(seat) ? NULL
                                                              : "nothing waits for you to agree";
    default:
        return NULL;
    }
}

// The referee works out what an extension costs, since that needs the time zone database.
static Instant take_time(const NewEntry *entry, Occupant *occupant)
{
    const Chain *chain = entry->chain;
    occupant->allowance_spent +=
        field_number(field_at(entry->body, "seconds"), 0, INT_MAX - occupant->allowance_spent);
    Instant deadline = chain_read_deadline(entry);
    if (!instant_is_set(deadline))
        return deadline;
    if (!chain_deadline_runs(chain) || !instant_is_before(chain->pace.deadline, deadline))
        field_fail(entry->body, "a deadline can only be put later");
    chain_set_deadline(entry, deadline);
    return deadline;
}

static const Field *take_request(const NewEntry *entry, int seat, NewsKind kind)
{
    const Chain *chain = entry->chain;
    const Field *body = entry->body;
    Occupant *occupant = &entry->chain->occupants[seat];
    const Field *request =
        request_read(body->arena, chain, seat, wire_signed(field_at(body, "request")),
                     occupant->counter, body->error);
    occupant->counter = request_counter(request);
    // These are tied to their window, or the referee could keep one back for a moment that suits it
    // better.
    bool is_of_the_moment =
        kind == NEWS_DRAW || kind == NEWS_MORE_TIME || kind == NEWS_CONSENT || kind == NEWS_RESIGN;
    Hash opened = wire_hash(field_at(request, "opened"));
    if (request_is(request, NEWS_NAMES[kind]) && is_of_the_moment &&
        !hash_equal(opened, chain->opened))
        refuse(body->error, ERROR_STALE_WINDOW, "play has moved on since this was asked");
    return request;
}

void chain_take_status(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    int seat = wire_seat(field_at(body, "seat"), chain->seats);
    Occupant *occupant = &chain->occupants[seat];
    News news = {wire_status_kind(field_at(body, "status"), NEWS_STAND_IN),
                 .seats = seat_bit(seat)};
    const Field *request = news.kind == NEWS_STAND_IN ? NULL : take_request(entry, seat, news.kind);
    const char *fault = what_forbids(chain, seat, news.kind);
    if (fault)
        field_fail(body, "%s", fault);
    if (!field_ok(body))
        return;
    switch (news.kind) {
    case NEWS_STAND_IN:
        occupant->standing_in = true;
        break;
    case NEWS_BACK:
        occupant->standing_in = false;
        occupant->misses = 0;
        occupant->away_until = (Instant){0};
        chain->pace.missed &= ~news.seats;
        break;
    case NEWS_MORE_TIME:
        news.deadline = take_time(entry, occupant);
        break;
    case NEWS_AWAY:
        take_time(entry, occupant);
        news.deadline = occupant->away_until = wire_instant(field_at(request, "until"));
        break;
    case NEWS_RESIGN:
        // Where others fight on, a bot flies the ships.
        chain_dismiss_custodians(chain, seat);
        FOR_EACH (SealedPart, part, chain->held)
            part->is_void |= part->seat == seat && part->custodian != REFEREE_CUSTODIAN;
        occupant->resigned = occupant->standing_in = true;
        occupant->offers_draw = false;
        break;
    case NEWS_CONSENT:
        occupant->consented = true;
        break;
    case NEWS_ADMIT:
        chain_take_admission(entry, seat, request, &news);
        break;
    default:
        occupant->offers_draw = news.kind == NEWS_DRAW;
    }
    chain_add_news(chain, news);
    if (news.kind == NEWS_DRAW || news.kind == NEWS_RESIGN)
        see_if_decided(chain);
}
