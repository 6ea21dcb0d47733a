// The host's metrics, in Prometheus's text format. They are totals, and name no game or player.
#include "http/handlers/handlers.h"

#include <inttypes.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "platform/release.h"
#include "store/statistics.h"
#include "store/tables.h"

static void declare(Text *text, const char *name, const char *type, const char *help)
{
    text_add(text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void add_gauge(Text *text, const char *name, const char *help, int64_t value)
{
    declare(text, name, "gauge", help);
    text_add(text, "%s %" PRId64 "\n", name, value);
}

static void add_route(Text *text, const _Atomic int64_t *counts, const char *method,
                      const char *path)
{
    for (int class = 0; class < STATUS_CLASSES; class ++)
        if (counts[class])
            text_add(text,
                     "sealed_http_requests_total{method=\"%s\",route=\"%s\",status=\"%dxx\"} "
                     "%" PRId64 "\n",
                     method, path, class, (int64_t)counts[class]);
}

static void add_requests(Text *text, const Meter *meter)
{
    declare(text, "sealed_http_requests_total", "counter", "Requests answered.");
    for (const Route *route = ROUTES; route->method; route++)
        add_route(text, meter->replies[route - ROUTES], route->method, route->path);
    add_route(text, meter->replies[MOST_ROUTES], "none", "none");
    declare(text, "sealed_refusals_total", "counter", "Requests refused, by error code.");
    for (ErrorCode code = ERROR_NONE + 1; code < ERROR_CODE_COUNT; code++)
        text_add(text, "sealed_refusals_total{error=\"%s\"} %" PRId64 "\n", error_code_name(code),
                 (int64_t)meter->refusals[code]);
}

static void add_task_times(Text *text, const char *kind, const TaskTimes *times)
{
    int64_t count = 0;
    for (int i = 0; i < TASK_BUCKETS; i++) {
        count += times->buckets[i];
        const char *end =
            i == TASK_BUCKETS - 1
                ? "+Inf"
                : text_format(text->arena, "%g", (double)TASK_BUCKET_ENDS[i] / G_USEC_PER_SEC);
        text_add(text, "sealed_task_seconds_bucket{kind=\"%s\",le=\"%s\"} %" PRId64 "\n", kind, end,
                 count);
    }
    text_add(text, "sealed_task_seconds_sum{kind=\"%s\"} %.6f\n", kind,
             (double)times->microseconds / G_USEC_PER_SEC);
    text_add(text, "sealed_task_seconds_count{kind=\"%s\"} %" PRId64 "\n", kind, count);
}

static void add_games(Text *text, const Game *game)
{
    enum { RUNNING, HALTED, OVER, DAMAGED, STATE_COUNT };
    static const char *const NAMES[STATE_COUNT] = {"running", "halted", "over", "damaged"};
    int counts[STATE_COUNT] = {0};
    GameIds ids = store_newest_games(game->arena, game->store, INT_MAX);
    FOR_EACH (const GameId, id, ids) {
        Game each = {arena_new(), game->referee, game->store};
        counts[!game_load(&each, *id, &(Error){0})              ? DAMAGED
               : chain_is_over(each.chain)                      ? OVER
               : each.restoring || chain_is_on_hold(each.chain) ? HALTED
                                                                : RUNNING]++;
        arena_free(each.arena);
    }
    declare(text, "sealed_games", "gauge", "Games, by state.");
    for (int state = 0; state < STATE_COUNT; state++)
        text_add(text, "sealed_games{state=\"%s\"} %d\n", NAMES[state], counts[state]);
}

static void add_storage(Text *text, const Game *game, const char *folder)
{
    StoreStatistics statistics = store_statistics(game->store, game_now(game));
    add_gauge(text, "sealed_ledger_entries", "Entries in all ledgers.", statistics.entries);
    add_gauge(text, "sealed_mails_waiting", "Mails that are due to go.", statistics.mails);
    add_gauge(text, "sealed_mail_wait_seconds", "How long the oldest of them has been due.",
              statistics.longest_mail_wait / SECOND);
    add_gauge(text, "sealed_notices_waiting",
              "Notices that are due at a webhook or a push service.", statistics.notices);
    add_gauge(text, "sealed_notice_wait_seconds", "How long the oldest of them has been due.",
              statistics.longest_notice_wait / SECOND);
    add_gauge(text, "sealed_push_devices", "Push subscriptions.", statistics.devices);
    add_gauge(text, "sealed_push_devices_failing", "Those whose last push did not go.",
              statistics.failing_devices);
    add_gauge(text, "sealed_database_bytes", "The size of the database.", statistics.bytes);
    struct statvfs disk;
    if (statvfs(folder, &disk) == 0)
        add_gauge(text, "sealed_disk_free_bytes", "Room on the data folder's disk.",
                  (int64_t)(disk.f_bavail * disk.f_frsize));
}

static void add_process(Text *text, const Meter *meter)
{
    add_gauge(text, "process_start_time_seconds", "When the server started, since 1970.",
              meter->started / SECOND);
    declare(text, "process_cpu_seconds_total", "counter", "Processor time used.");
    text_add(text, "process_cpu_seconds_total %.3f\n", (double)clock() / CLOCKS_PER_SEC);
    g_autofree char *pages = NULL; // The total pages, then the resident pages.
    if (g_file_get_contents("/proc/self/statm", &pages, NULL, NULL))
        add_gauge(text, "process_resident_memory_bytes", "Memory in use.",
                  g_ascii_strtoll(pages + strcspn(pages, " "), NULL, 10) * sysconf(_SC_PAGESIZE));
}

bool handle_metrics(Request *request, Game *game, Error *error)
{
    (void)error;
    const Server *server = request->server;
    Text text = {game->arena};
    declare(&text, "sealed_build_info", "gauge", "The release that is running.");
    text_add(&text, "sealed_build_info{release=\"%s\"} 1\n", RELEASE);
    add_games(&text, game);
    add_storage(&text, game, server->folder.path);
    add_requests(&text, &server->meter);
    declare(&text, "sealed_task_seconds", "histogram",
            "How long requests spent with the referee, queueing and committing included.");
    add_task_times(&text, "read", &server->meter.reads);
    add_task_times(&text, "write", &server->meter.writes);
    add_process(&text, &server->meter);
    return reply_bytes(request, "text/plain; version=0.0.4; charset=utf-8", text_bytes(&text));
}
