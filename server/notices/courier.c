#include "notices/courier.h"

#include <curl/curl.h>
#include <glib.h>

#include "notices/push.h"
#include "platform/log.h"
#include "platform/sleeper.h"

enum {
    AT_ONCE = 32,
    TIMEOUT = 10 * SECOND, // For one try. libcurl measures it, by the real clock.
    FIRST_REST = 2 * SECOND,
    LONGEST_REST = HOUR,
    SHELF_LIFE = 3 * DAY // A notice that has failed for this long is dropped.
};

typedef struct {
    Arena *arena;
    CURL *curl;
    struct curl_slist *headers;
    CURLM *transfers;
    int64_t rest_unit; // Of the header Retry-After.
    QueuedNotice queued_notice;
    const char *trouble; // Empty if it arrived.
    int64_t next_try;    // 0 if there is to be none.
    bool is_gone;        // The push service says that the subscription has ended.
} Delivery;

struct Courier {
    Job job; // The courier gives the workers one job at a time, and waits for it.
    Worker *readers, *writer;
    const Clock *clock;
    GThread *thread;
    Sleeper *sleeper;
    GAsyncQueue *answers;
    CURLM *transfers;
    int stopping;

    GHashTable *under_way; // Deliveries, by the number of their webhook.
    Arena *listing;
    QueuedNotices due;
    Secret push_key; // Read along with any notices that are due.
    const Delivery *finished;
};

static void hand_job_back(Job *job)
{
    g_async_queue_push(((Courier *)job)->answers, job);
}

static bool run_job(Courier *courier, Worker *worker, bool (*run)(Job *, Store *))
{
    courier->job = (Job){run, hand_job_back};
    worker_add(worker, &courier->job);
    g_async_queue_pop(courier->answers);
    return !courier->job.error.code;
}

static bool list_due(Job *job, Store *store)
{
    Courier *courier = (Courier *)job;
    courier->due =
        store_notices_due(courier->listing, store, courier->clock->now(courier->clock), AT_ONCE);
    if (courier->due.count > 0)
        courier->push_key = store_push_key(courier->listing, store);
    return true;
}

static bool record_outcome(Job *job, Store *store)
{
    const Delivery *delivery = ((Courier *)job)->finished;
    if (delivery->is_gone)
        store_drop_dead_webhook(store, delivery->queued_notice.webhook.number);
    else
        store_record_notice_attempt(store, &delivery->queued_notice, delivery->trouble,
                                    delivery->next_try);
    return true;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's.
static size_t discard(char *data, size_t size, size_t count, void *unused)
{
    (void)data, (void)unused;
    return size * count;
}

static void start_delivery(Courier *courier, const QueuedNotice *queued_notice)
{
    Arena *arena = arena_new();
    const Webhook *webhook = &queued_notice->webhook;
    Post post = webhook_is_device(webhook) ? push_post(arena, queued_notice, courier->push_key,
                                                       courier->clock->now(courier->clock))
                                           : webhook_post(arena, queued_notice);
    // At the addresses that Discord hands out, which name no version, Retry-After may be in
    // milliseconds. Where it is not, the doubling soon makes up the difference.
    int64_t rest_unit = webhook_settings(arena, webhook).form == FORM_DISCORD ? 1 : SECOND;
    Delivery *delivery = NEW(arena, Delivery);
    *delivery =
        (Delivery){arena, curl_easy_init(), NULL, courier->transfers, rest_unit, *queued_notice};
    delivery->queued_notice.webhook.destination = text_copy(arena, webhook->destination);
    delivery->queued_notice.webhook.device = text_copy(arena, webhook->device);
    FOR_EACH (const char *, header, post.headers)
        delivery->headers = curl_slist_append(delivery->headers, *header);
    CURL *curl = delivery->curl;
    // A post with no URL fails at once, and is recorded like any other failure.
    curl_easy_setopt(curl, CURLOPT_URL, post.url);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    // Without this, giving up on a slow name server would wait for it and hold up every webhook.
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, (long)TIMEOUT);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "sealed-orders");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, delivery->headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)post.body.size);
    curl_easy_setopt(curl, CURLOPT_COPYPOSTFIELDS, post.body.data);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl, CURLOPT_PRIVATE, delivery);
    curl_multi_add_handle(courier->transfers, curl);
    g_hash_table_insert(courier->under_way, &delivery->queued_notice.webhook.number, delivery);
}

static void free_delivery(void *data)
{
    Delivery *delivery = data;
    curl_multi_remove_handle(delivery->transfers, delivery->curl);
    curl_easy_cleanup(delivery->curl);
    curl_slist_free_all(delivery->headers);
    arena_free(delivery->arena);
}

// Sets the delivery's trouble, and the time of its next try if it is to have one.
static void judge_delivery(Delivery *delivery, CURLcode result, int64_t now)
{
    long status = 0;
    curl_off_t asked_rest = 0;
    curl_easy_getinfo(delivery->curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(delivery->curl, CURLINFO_RETRY_AFTER, &asked_rest);
    delivery->trouble = "";
    if (status / 100 == 2)
        return;
    delivery->trouble =
        !status ? curl_easy_strerror(result)
                : text_format(delivery->arena, "HTTP status %ld%s", status,
                              status / 100 == 3 ? ", a redirect, which is not followed" : "");
    bool is_temporary = !status || status == 408 || status == 429 || status >= 500;
    delivery->is_gone =
        webhook_is_device(&delivery->queued_notice.webhook) && (status == 404 || status == 410);
    int64_t rest = MAX((int64_t)FIRST_REST << MIN(delivery->queued_notice.webhook.failures, 20),
                       CLAMP(asked_rest, 0, LONGEST_REST) * delivery->rest_unit);
    if (is_temporary && now - delivery->queued_notice.due < SHELF_LIFE)
        delivery->next_try = now + MIN(rest, LONGEST_REST);
}

static void finish_delivery(Courier *courier, CURL *curl, CURLcode result)
{
    Delivery *delivery;
    curl_easy_getinfo(curl, CURLINFO_PRIVATE, &delivery);
    judge_delivery(delivery, result, courier->clock->now(courier->clock));
    const Webhook *webhook = &delivery->queued_notice.webhook;
    if (*delivery->trouble && webhook->failures == 0 && !delivery->is_gone)
        log_line(LOG_FAULTS, "game %.8s: a %s to %s is failing: %s", webhook->game.text,
                 webhook_is_device(webhook) ? "push" : "webhook", webhook->destination,
                 delivery->trouble);
    courier->finished = delivery;
    // Nothing more goes out until this is recorded, or a full disk would have it sent without end.
    while (!run_job(courier, courier->writer, record_outcome) &&
           !g_atomic_int_get(&courier->stopping))
        sleeper_sleep(courier->sleeper, SECOND);
    g_hash_table_remove(courier->under_way, &webhook->number);
}

static void send_what_is_due(Courier *courier)
{
    courier->listing = arena_new();
    if (run_job(courier, courier->readers, list_due)) {
        FOR_EACH (const QueuedNotice, queued_notice, courier->due)
            if (g_hash_table_size(courier->under_way) < 2 * AT_ONCE &&
                !g_hash_table_contains(courier->under_way, &queued_notice->webhook.number))
                start_delivery(courier, queued_notice);
    }
    arena_free(courier->listing);
}

static void *run_courier(void *data)
{
    Courier *courier = data;
    while (!g_atomic_int_get(&courier->stopping)) {
        curl_multi_perform(courier->transfers, &(int){0});
        for (const CURLMsg *done; (done = curl_multi_info_read(courier->transfers, &(int){0}));)
            finish_delivery(courier, done->easy_handle, done->data.result);
        send_what_is_due(courier);
        if (g_hash_table_size(courier->under_way) > 0)
            curl_multi_poll(courier->transfers, NULL, 0, SECOND, NULL);
        else if (!g_atomic_int_get(&courier->stopping))
            sleeper_sleep(courier->sleeper, SECOND);
    }
    return NULL;
}

Courier *courier_start(Worker *readers, Worker *writer, const Clock *clock)
{
    Courier *courier = g_new(Courier, 1);
    *courier = (Courier){
        .readers = readers,
        writer,
        clock,
        .sleeper = sleeper_new(),
        .answers = g_async_queue_new(),
        .transfers = curl_multi_init(),
        .under_way = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_delivery)};
    courier->thread = g_thread_new("courier", run_courier, courier);
    return courier;
}

void courier_stop(Courier *courier)
{
    if (!courier)
        return;
    g_atomic_int_set(&courier->stopping, true);
    curl_multi_wakeup(courier->transfers);
    sleeper_wake(courier->sleeper);
    g_thread_join(courier->thread);
    sleeper_free(courier->sleeper);
    g_hash_table_destroy(courier->under_way);
    curl_multi_cleanup(courier->transfers);
    g_async_queue_unref(courier->answers);
    g_free(courier);
}
