// A real server, whose clock the test moves.
#include <stdatomic.h>

#include <glib.h>

#include "client/host.h"
#include "client/seat.h"
#include "client/status.h"
#include "http/server.h"
#include "platform/files.h"
#include "unit/check.h"

static _Atomic int64_t now;

static int64_t read_now(const Clock *clock)
{
    (void)clock;
    return now;
}

static const Clock CLOCK = {read_now};

static Player *start_game(const char *folder, const char *deadline, Error *error)
{
    Value *words = value_new(arena, VALUE_OBJECT);
    value_put_text(words, "scenario", "first-watch");
    Value *options = value_put(words, "options", VALUE_OBJECT);
    value_put_text(options, "deadline", deadline);
    const Value *game = host_new_game(arena, folder, value_field(words, "scenario"), options,
                                      (Texts){(const char *[]){"blue"}, 1}, NULL, error);
    REQUIRE(game, error->message);
    const char *link = value_text(arena, value_field(value_field(game, "invites"), "red"));
    Player *red =
        player_join(arena, path_join(arena, folder, "red"), link, (JoinChoices){0}, error);
    REQUIRE(red, error->message);
    return red;
}

static int misses(const Status *status)
{
    return value_count(value_field(status->json, "missed"));
}

static bool has_news(const Status *status)
{
    return value_count(value_field(status->json, "rulings")) > 1 || misses(status) > 0;
}

// What red is told once the clock has moved on by so much.
static Status after(const char *deadline, int64_t jump)
{
    Error error = {0};
    now = instant_time((Instant){"2027-01-01T12:00:00Z"});
    const char *folder = arena_adopt(arena, g_dir_make_tmp("sealed-test-XXXXXX", NULL));
    api_start();
    Server *server = server_start(
        &(ServerSettings){folder, "127.0.0.1:0", NULL, limits_default(), &CLOCK}, &error);
    REQUIRE(server, error.message);
    Player *red = start_game(folder, deadline, &error);
    now += jump;
    Status status = {0};
    EXPECT(player_status(arena, red, has_news, 60, &status, &error));
    server_stop(server);
    folder_remove(folder);
    return status;
}

TEST(a_clock_that_jumps_a_year_closes_nothing)
{
    Status status = after("1 day", (int64_t)365 * DAY);
    EXPECT_NUMBER(misses(&status), 0);
    EXPECT_TEXT(status.when, "Turn 1");
    EXPECT_TEXT(status.window, "plot");
    EXPECT_TEXT(value_text(arena, value_field(status.json, "deadline")), "2028-01-02T12:00:00Z");
}

TEST(a_clock_that_runs_to_the_deadline_closes_the_window)
{
    Status status = after("30 seconds", (int64_t)30 * SECOND);
    REQUIRE(misses(&status) == 1, "nobody missed");
    EXPECT_TEXT(value_text(arena, value_item(value_field(status.json, "missed"), 0)), "red");
}
