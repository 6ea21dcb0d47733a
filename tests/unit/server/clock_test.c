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

TEST(a_token_expires_and_can_be_spent_only_once)
{
    TokenTable *table = tokens_new(&CLOCK, MINUTE);
    const char *kept = tokens_issue(arena, table, (Session){.caller = {CALLER_SEAT, 3}});
    const char *spent = tokens_issue(arena, table, (Session){0});
    Session found;
    now += MINUTE - 1;
    EXPECT(tokens_find(table, kept, &found) && caller_seat(found.caller) == 3);
    EXPECT(tokens_spend(table, spent));
    EXPECT(!tokens_spend(table, spent));
    now += 1;
    EXPECT(!tokens_find(table, kept, &found));
    tokens_free(table);
}

static int allowed_in_a_row(Throttle *throttle, const char *sender)
{
    int allowed = 0;
    while (allowed < 1000 && throttle_allows(throttle, sender))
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
