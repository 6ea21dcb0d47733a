// A request's life: admitted, read, handed to the referee or found in the cache, and answered.
#include "http/http_local.h"

#include <string.h>

#include "platform/log.h"

// The rest of a refused body is read and discarded, up to this size. Then the connection is closed.
enum { MOST_DISCARDED = 32 * 1024 * 1024 };
// A body takes up to three times its size: its buffer doubles, and the arena keeps the old ones.
enum { BODY_OVERHEAD = 3 };

static Error *error_of(Request *request)
{
    return &request->task.job.error;
}

// Building a reply takes many times the memory of the reply itself, and the request may then live
// on for long, in a long poll or with a slow client.
static void free_scratch_memory(Request *request)
{
    arena_free(request->task.arena);
    request->task.arena = arena_new();
    request->body = (Text){request->task.arena};
}

static enum MHD_Result send_response(Request *request, unsigned status,
                                     struct MHD_Response *response, size_t size)
{
    Quotas *quotas = request->server->quotas;
    quota_release(quotas, &request->usage);
    if (size > LARGE_CONTENT)
        quota_hold_bytes(quotas, request_usage(request), response, size);
    free_scratch_memory(request);
    connection_refresh(request->connection, false);
    log_line(LOG_REQUESTS, "%s %s %.8s %u %s", request->route ? request->route->method : "-",
             request->route ? request->route->path : "-", request->task.game_id.text, status,
             status < MHD_HTTP_BAD_REQUEST ? "ok" : error_code_name(request->task.job.error.code));
    meter_reply(&request->server->meter,
                request->route ? (int)(request->route - ROUTES) : MOST_ROUTES, status,
                request->task.job.error.code);
    return MHD_queue_response(request->connection, status, response);
}

static enum MHD_Result send_reply(Request *request)
{
    if (error_of(request)->code)
        reply_error(request);
    struct MHD_Response *response = request->response;
    if (!response) {
        response = reply_response(request->content_type, request->content);
        MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    }
    if (request->status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer");
    if (request->status == MHD_HTTP_TOO_MANY_REQUESTS)
        MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, "1");
    enum MHD_Result result =
        send_response(request, request->status, response, request->content.size);
    MHD_destroy_response(response);
    return result;
}

static bool run_handler(Task *task, Game *game, Error *error)
{
    Request *request = (Request *)task;
    const Route *route = request->route;
    return request_admit_to_game(request, game, error) &&
           (request->is_preparing ? route->prepare : route->handle)(request, game, error);
}

// Runs on a referee thread. Once the connection is resumed, the request belongs to the HTTP thread
// again and must not be touched here.
static void on_task_done(Task *task)
{
    Request *request = (Request *)task;
    if (request->is_preparing && !task->job.error.code) {
        request->is_preparing = false;
        referee_write(&request->server->referee, task);
        return;
    }
    Meter *meter = &request->server->meter;
    RunMode mode = request->route->mode;
    meter_task(mode == RUNS_READING || mode == RUNS_CACHED ? &meter->reads : &meter->writes,
               g_get_monotonic_time() - request->handed_over);
    if (mode == RUNS_CACHED && !error_of(request)->code)
        watch_note_height(request->server->watch, task->game_id, task->game.chain->height);
    request->is_handled = true;
    MHD_resume_connection(request->connection);
}

// Counts the request among those that server_stop waits for. False if the server is already
// stopping. Call it with the server's lock held.
static bool count_busy(Request *request)
{
    Server *server = request->server;
    if (server->stopping)
        return false;
    server->busy += !request->counted_busy;
    request->counted_busy = true;
    return true;
}

static bool allow_suspend(Request *request)
{
    connection_refresh(request->connection, true);
    return quota_allow_suspend(request->server->quotas, request_usage(request), error_of(request));
}

static void leave_queue(Request *request)
{
    Server *server = request->server;
    if (!request->is_queued)
        return;
    request->is_queued = false;
    g_mutex_lock(&server->lock);
    if (--server->in_line == 0)
        g_cond_signal(&server->idle);
    g_mutex_unlock(&server->lock);
}

static enum MHD_Result hand_to_referee(Request *request)
{
    Server *server = request->server;
    if (!allow_suspend(request))
        return send_reply(request);
    g_mutex_lock(&server->lock);
    bool taken = count_busy(request);
    // Requests with a body do not take turns, since the limit "rate" restrains them.
    if (taken && request->route->body == BODY_NONE && !quota_take_turn(&request->usage)) {
        request->is_queued = true;
        server->in_line++;
        MHD_suspend_connection(request->connection);
    } else if (taken) {
        request->task.run = run_handler;
        request->task.done = on_task_done;
        request->handed_over = g_get_monotonic_time();
        request->is_preparing = request->route->prepare;
        MHD_suspend_connection(request->connection);
        if (request->route->mode == RUNS_WRITING && !request->is_preparing)
            referee_write(&server->referee, &request->task);
        else if (request->route->mode == RUNS_EVEN_IF_RESTORING)
            referee_write_even_if_restoring(&server->referee, &request->task);
        else
            referee_read(&server->referee, &request->task);
    }
    g_mutex_unlock(&server->lock);
    if (taken)
        return MHD_YES;
    refuse(error_of(request), ERROR_UNAVAILABLE, "the server is stopping");
    return send_reply(request);
}

// Starts a long poll: suspends the request until the game changes from `version`.
static Parking park(Request *request, uint64_t version)
{
    Server *server = request->server;
    quota_end_turn(&request->usage);
    g_mutex_lock(&server->lock);
    bool may_wait = count_busy(request);
    g_mutex_unlock(&server->lock);
    request->waiter.connection = request->connection;
    return may_wait ? watch_park(server->watch, request->task.game_id, request->route->follows,
                                 version, &request->waiter)
                    : PARKING_OVER;
}

// Answers from the cache, has the referee fill it, or waits for the game to change. It runs again
// each time that the request is resumed.
static enum MHD_Result serve_cached(Request *request)
{
    Server *server = request->server;
    CacheKey key = {request->task.game_id, (int)(request->route - ROUTES), request->caller,
                    request->parameter};
    uint64_t version = request->version;
    const Cached *cached = NULL;
    if (request->is_handled) {
        cached = cache_put(server->cache, &key, version, request->content_type, request->content);
        free_scratch_memory(request);
    }
    request->is_handled = false;
    for (;; cached = NULL) {
        if (!cached) {
            version = request->version =
                watch_version(server->watch, key.game, request->route->follows);
            cached = cache_find(server->cache, &key, version);
        }
        if (!cached)
            return hand_to_referee(request);
        const char *known = request_header(request, MHD_HTTP_HEADER_IF_NONE_MATCH);
        if (!known || !strstr(known, cached->tag))
            return send_response(request, MHD_HTTP_OK, cached->whole, cached->size);
        if (request->waiter.deadline && !allow_suspend(request))
            return send_reply(request);
        Parking parking = request->waiter.deadline ? park(request, version) : PARKING_OVER;
        if (parking == PARKING_OVER)
            return send_response(request, MHD_HTTP_NOT_MODIFIED, cached->unchanged, 0);
        if (parking == PARKED)
            return MHD_YES;
    }
}

static enum MHD_Result answer(Request *request)
{
    leave_queue(request);
    if (error_of(request)->code ||
        (!request->is_handled && !request_is_light_to_parse(request, error_of(request))))
        return send_reply(request);
    if (request->route->mode == RUNS_CACHED)
        return serve_cached(request);
    if (request->route->mode == RUNS_AT_ONCE)
        request->route->handle(request, NULL, error_of(request));
    else if (!request->is_handled)
        return hand_to_referee(request);
    return send_reply(request);
}

// Handles the headers. Replying before the body has been read closes the connection, so most
// refusals wait; only a body that is too large or in an unknown encoding is refused here.
static enum MHD_Result begin(Request *request, const char *url, const char *method)
{
    request_admit(request, url, method, error_of(request));
    const char *encoding = request_header(request, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    const char *length = request_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    Error fault;
    if (encoding ? text_equal_ignoring_case(encoding, "chunked") ||
                       fail(&fault, "the only transfer encoding taken is chunked")
                 : !length || request_fits(request, g_ascii_strtoull(length, NULL, 10), &fault))
        return MHD_YES;
    *error_of(request) = fault;
    return send_reply(request);
}

static bool make_room_for_body(Request *request)
{
    if (request->body_size <= LARGE_CONTENT || request->route->audience == FOR_HOST)
        return true;
    if (!quota_allow_large_body(request_usage(request), error_of(request))) {
        free_scratch_memory(request);
        return false;
    }
    quota_hold_bytes(request->server->quotas, &request->usage, request,
                     BODY_OVERHEAD * request->body_size);
    return true;
}

static enum MHD_Result take_upload(Request *request, Bytes piece)
{
    request->body_size += piece.size;
    if (!error_of(request)->code && request_fits(request, request->body_size, error_of(request)) &&
        make_room_for_body(request))
        text_append(&request->body, piece);
    return request->body_size < MOST_DISCARDED ? MHD_YES : MHD_NO;
}

enum MHD_Result request_step(void *server, struct MHD_Connection *connection, const char *url,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state)
{
    (void)version;
    Request *request = *state;
    if (!request) {
        *state = request = g_new0(Request, 1);
        request->task.arena = request->body.arena = arena_new();
        connection_refresh(connection, false);
        request->server = server;
        request->connection = connection;
        request->caller = (Caller){CALLER_ANONYMOUS};
        return begin(request, url, method);
    }

    Bytes piece = {(const uint8_t *)upload, *upload_size};
    *upload_size = 0;
    return piece.size ? take_upload(request, piece) : answer(request);
}

void request_end(void *server_data, struct MHD_Connection *connection, void **state,
                 enum MHD_RequestTerminationCode reason)
{
    (void)reason;
    Server *server = server_data;
    Request *request = g_steal_pointer(state);
    if (!request)
        return;
    connection_refresh(connection, false);
    leave_queue(request);
    quota_release(server->quotas, &request->usage);
    if (request->counted_busy) {
        g_mutex_lock(&server->lock);
        if (--server->busy == 0)
            g_cond_signal(&server->idle);
        g_mutex_unlock(&server->lock);
    }
    arena_free(request->task.arena);
    g_free(request);
}
