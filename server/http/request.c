// A request's life: admitted, read, handed to the referee or found in the cache, and answered.
#include "http/http_local.h"

#include <string.h>

#include "platform/log.h"

// Past this a body that was refused is no longer worth reading to its end.
enum { MOST_DISCARDED = 32 * 1024 * 1024 };
// A body doubles as it grows, and its arena keeps each smaller copy.
enum { BODY_OVERHEAD = 3 };

static Error *error_of(Request *request)
{
    return &request->task.job.error;
}

// What it took to make a reply is many times the reply, and a client may wait or dawdle for long.
static void forget_work(Request *request)
{
    arena_free(request->task.arena);
    request->task.arena = arena_new();
    request->body = (Text){request->task.arena};
}

static enum MHD_Result send_response(Request *request, unsigned status,
                                     struct MHD_Response *response, size_t size)
{
    Rations *rations = request->server->rations;
    ration_leave(rations, &request->ration);
    if (size > LARGE_CONTENT)
        ration_hold_bytes(rations, request_ration(request), response, size);
    forget_work(request);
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
    Audience audience = request->route->audience;
    if ((audience == FOR_VIEWERS || audience == FOR_FOLLOWERS) && request->viewer == STRANGER &&
        game->chain->spectators != SPECTATORS_PUBLIC)
        return refuse_stranger(error);
    if (request->viewer == KEYHOLDER
            ? !chain_employs_custodian(game->chain, request->holder)
            : request->viewer > SPECTATOR &&
                  request->holder != game->chain->occupants[request->viewer].tenure)
        return refuse_stranger(error);
    return (request->is_preparing ? request->route->prepare : request->route->handle)(request, game,
                                                                                      error);
}

// Once resumed, the request belongs to the HTTP thread again.
static void pass_on(Task *task)
{
    Request *request = (Request *)task;
    if (request->is_preparing && !task->job.error.code) {
        request->is_preparing = false;
        referee_write(&request->server->referee, task);
        return;
    }
    Meter *meter = &request->server->meter;
    Running running = request->route->running;
    meter_task(running == RUNS_READING || running == RUNS_CACHED ? &meter->reads : &meter->writes,
               g_get_monotonic_time() - request->handed_over);
    request->worked = true;
    MHD_resume_connection(request->connection);
}

// With the server's lock held. A server that is stopping waits for those it has counted.
static bool count_busy(Request *request)
{
    Server *server = request->server;
    if (server->stopping)
        return false;
    server->busy += !request->counted_busy;
    request->counted_busy = true;
    return true;
}

static bool hold_over(Request *request)
{
    connection_refresh(request->connection, true);
    return ration_hold_over(request->server->rations, request_ration(request), error_of(request));
}

static void leave_line(Request *request)
{
    Server *server = request->server;
    if (!request->is_in_line)
        return;
    request->is_in_line = false;
    g_mutex_lock(&server->lock);
    if (--server->in_line == 0)
        g_cond_signal(&server->idle);
    g_mutex_unlock(&server->lock);
}

static enum MHD_Result hand_to_referee(Request *request)
{
    Server *server = request->server;
    if (!hold_over(request))
        return send_reply(request);
    g_mutex_lock(&server->lock);
    bool taken = count_busy(request);
    // Whatever has a body is held to the limit "rate" instead.
    if (taken && request->route->body == BODY_NONE && !ration_take_turn(&request->ration)) {
        request->is_in_line = true;
        server->in_line++;
        MHD_suspend_connection(request->connection);
    } else if (taken) {
        request->task.run = run_handler;
        request->task.done = pass_on;
        request->handed_over = g_get_monotonic_time();
        request->is_preparing = request->route->prepare;
        MHD_suspend_connection(request->connection);
        if (request->route->running == RUNS_WRITING && !request->is_preparing)
            referee_write(&server->referee, &request->task);
        else if (request->route->running == RUNS_EVEN_IF_RESTORING)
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

static Parking park(Request *request, uint64_t version)
{
    Server *server = request->server;
    ration_end_turn(&request->ration);
    g_mutex_lock(&server->lock);
    bool may_wait = count_busy(request);
    g_mutex_unlock(&server->lock);
    request->waiter.connection = request->connection;
    return may_wait ? watch_park(server->watch, request->task.game_id, request->route->follows,
                                 version, &request->waiter)
                    : PARKING_OVER;
}

static enum MHD_Result serve_cached(Request *request)
{
    Server *server = request->server;
    CacheKey key = {request->task.game_id, (int)(request->route - ROUTES), request->viewer,
                    request->holder, request->parameter};
    uint64_t version = request->version;
    const Cached *cached = NULL;
    if (request->worked) {
        cached = cache_put(server->cache, &key, version, request->content_type, request->content);
        forget_work(request);
    }
    request->worked = false;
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
        if (request->waiter.deadline && !hold_over(request))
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
    leave_line(request);
    if (error_of(request)->code ||
        (!request->worked && !request_is_light_to_parse(request, error_of(request))))
        return send_reply(request);
    if (request->route->running == RUNS_CACHED)
        return serve_cached(request);
    if (request->route->running == RUNS_AT_ONCE)
        request->route->handle(request, NULL, error_of(request));
    else if (!request->worked)
        return hand_to_referee(request);
    return send_reply(request);
}

// Answering before the last call costs the connection, so only a body not worth reading is.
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
    if (!ration_take_large_body(request_ration(request), error_of(request))) {
        forget_work(request);
        return false;
    }
    ration_hold_bytes(request->server->rations, &request->ration, request,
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
        request->viewer = STRANGER;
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
    leave_line(request);
    ration_leave(server->rations, &request->ration);
    if (request->counted_busy) {
        g_mutex_lock(&server->lock);
        if (--server->busy == 0)
            g_cond_signal(&server->idle);
        g_mutex_unlock(&server->lock);
    }
    arena_free(request->task.arena);
    g_free(request);
}
