// The entries by which the game master, or the referee's clock, steps in.
#include "seal/ledger/chain_entries.h"

#include "rules/scenario.h"

void chain_add_news(Chain *chain, News news)
{
    news.turn = chain->wait.place.turn;
    news.reason = text_copy(chain->arena, news.reason ? news.reason : "");
    news.part = news.part ? news.part : "";
    *APPEND(chain->arena, chain->news) = news;
}

Instant chain_read_deadline(const NewEntry *entry)
{
    const Chain *chain = entry->chain;
    const Field *field = field_at(entry->body, "deadline");
    Instant deadline = wire_instant(field);
    if (!instant_is_set(deadline))
        return deadline;
    if (!*chain->terms.schedule && !*chain->terms.short_schedule && !*chain->terms.key_schedule)
        field_fail(field, "this game was started without deadlines");
    else if (!instant_is_before(wire_instant(field_at(entry->body, "time")), deadline))
        field_fail(field, "has already passed");
    return deadline;
}

void chain_set_deadline(const NewEntry *entry, Instant deadline)
{
    entry->chain->pace.deadline = deadline;
    entry->chain->pace.deadline_set = wire_instant(field_at(entry->body, "time"));
}

// Why a ruling cannot be made now, or NULL if it can.
static const char *what_forbids(const Chain *chain, const News *ruling)
{
    bool runs = chain_deadline_runs(chain);
    bool sets = instant_is_set(ruling->deadline);
    if (ruling->kind <= NEWS_EXTEND && chain->pace.paused != (ruling->kind == NEWS_RESUME))
        return chain->pace.paused ? "the game is paused" : "the game is not paused";
    if (sets && chain->pace.awaits_agreement)
        return "no deadline runs until the players have agreed to go back";
    switch (ruling->kind) {
    case NEWS_START:
        return runs || !sets ? "a start must give the window its first deadline" : NULL;
    case NEWS_EXTEND:
        return runs && instant_is_before(chain->pace.deadline, ruling->deadline)
                   ? NULL
                   : "a deadline can only be put later";
    case NEWS_RESUME:
        return NULL;
    default:
        return sets ? "this ruling sets no deadline" : NULL;
    }
}

void chain_take_ruling(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    News ruling = {wire_news_kind(field_at(body, "ruling"), NEWS_START, NEWS_END)};
    ruling.deadline = chain_read_deadline(entry);
    ruling.reason = field_title(field_at(body, "reason"));
    const Field *named = field_at(body, "seat");
    int seat =
        ruling.kind == NEWS_REPLACE || field_present(named) ? wire_seat(named, chain->seats) : NONE;
    ruling.seats = seat_bit(seat);
    const char *fault = what_forbids(chain, &ruling);
    if (fault)
        field_fail(body, "%s", fault);
    if (!field_ok(body))
        return;
    switch (ruling.kind) {
    case NEWS_PAUSE:
        chain->pace.paused = true;
        break;
    case NEWS_REPLACE:
        chain_vacate_seat(chain, seat);
        // The newcomer gets a whole deadline, from when they join.
        if (chain->stage == STAGE_OPEN)
            chain->pace.deadline = (Instant){0};
        break;
    case NEWS_ROLLBACK:
        chain_roll_back(entry);
        break;
    case NEWS_END:
        chain_decide(chain, seat == NONE ? 0 : chain->teams[seat], "by the game master's ruling");
        break;
    default:
        chain->pace.paused = false;
        chain_set_deadline(entry, ruling.deadline);
    }
    chain_add_news(chain, ruling);
}
