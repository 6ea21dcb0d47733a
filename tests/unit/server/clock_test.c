// What depends on the time, with a clock that the test moves.
#include "http/sessions.h"
#include "http/throttle.h"
#include "unit/check.h"

static int64_t now;

static int64_t read_now(const Clock *clock)
{
    (void)clock;
    return now;
}

static const Clock CLOCK = {read_now};

TEST(a_ticket_expires_and_can_be_spent_only_once)
{
    Tickets *tickets = tickets_new(&CLOCK, MINUTE);
    const char *kept = tickets_issue(arena, tickets, (Ticket){.viewer = 3});
    const char *spent = tickets_issue(arena, tickets, (Ticket){0});
    Ticket found;
    now += MINUTE - 1;
    EXPECT(tickets_find(tickets, kept, &found) && found.viewer == 3);
    EXPECT(tickets_spend(tickets, spent));
    EXPECT(!tickets_spend(tickets, spent));
    now += 1;
    EXPECT(!tickets_find(tickets, kept, &found));
    tickets_free(tickets);
}

static int allowed_in_a_row(Throttle *throttle, const char *sender)
{
    int allowed = 0;
    while (allowed < 1000 && throttle_allows(throttle, bytes_of_text(sender)))
        allowed++;
    return allowed;
}

TEST(a_sender_gets_a_burst_and_then_the_rate_whatever_others_do)
{
    Throttle *throttle = throttle_new(&CLOCK, 5);
    EXPECT_NUMBER(allowed_in_a_row(throttle, "red"), 5L * BURST_SECONDS);
    EXPECT_NUMBER(allowed_in_a_row(throttle, "blue"), 5L * BURST_SECONDS);
    now += SECOND;
    EXPECT_NUMBER(allowed_in_a_row(throttle, "red"), 5);
    now -= HOUR;
    allowed_in_a_row(throttle, "red");
    now += SECOND;
    EXPECT_NUMBER(allowed_in_a_row(throttle, "red"), 5);
    throttle_free(throttle);
}
