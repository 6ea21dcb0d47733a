#include "http/http_local.h"

#include <sys/resource.h>
#include <unistd.h>

#include "http/listen.h"

enum {
    IDLE_SECONDS = 30,
    GRACE_SECONDS = 3,
    // Half of libmicrohttpd's default, and still twice the longest header that nginx passes on.
    CONNECTION_MEMORY = 16 * 1024,
    SPARE_FILES = 160,     // For the database, webhooks, mail and the connections below.
    SPARE_CONNECTIONS = 32 // For new clients, while those dropped for them are closing.
};

// Raises the limit on open files, and returns how many of these connections will then fit.
static int make_room_for(int connections)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = MIN(files.rlim_max, MAX(files.rlim_cur, (rlim_t)connections + SPARE_FILES));
    setrlimit(RLIMIT_NOFILE, &files);
    return (int)MIN((rlim_t)connections, MAX(files.rlim_cur, 3 * SPARE_FILES / 2) - SPARE_FILES);
}

static bool start_listening(Server *server, const ServerSettings *settings, Error *error)
{
    Listener listener;
    if (!listen_on(server->arena, settings->listen, &listener, error))
        return false;
    server->address = listener.address;
    server->url = settings->url ? settings->url : listener.url;
    if (!folder_write_access(server->arena, &server->folder, server->address, error)) {
        close(listener.socket);
        return false;
    }
    int connections = make_room_for(settings->limits.of[LIMIT_CONNECTIONS]);
    server->connections = connections_new(connections);
    server->quotas = quotas_new(connections);
    // clang-format off
    server->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, request_step, server,
        MHD_OPTION_LISTEN_SOCKET, listener.socket,
        MHD_OPTION_NOTIFY_COMPLETED, request_end, server,
        MHD_OPTION_NOTIFY_CONNECTION, connections_notice, server->connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(connections + SPARE_CONNECTIONS),
        MHD_OPTION_END);
    // clang-format on
    return server->daemon || fail(error, "cannot serve HTTP on %s", server->address);
}

Server *server_start(const ServerSettings *settings, Error *error)
{
    Arena *arena = arena_new();
    Server *server = NEW(arena, Server);
    server->arena = arena;
    server->meter.started = settings->clock->now(settings->clock);
    g_mutex_init(&server->lock);
    g_cond_init(&server->idle);
    server->challenges = tokens_new(settings->clock, CHALLENGE_LIFETIME);
    server->sessions = tokens_new(settings->clock, SESSION_LIFETIME);
    server->throttle = throttle_new(settings->clock, settings->limits.of[LIMIT_RATE]);
    server->watch = watch_new();
    server->cache = cache_new();
    if (folder_open(arena, settings->data, &server->folder, error)) {
        server->host_token = token_hash(host_token(arena, &server->folder.referee));
        server->referee =
            (Referee){server->folder.referee, settings->limits, settings->clock,
                      watch_change,           server->watch,    settings->mail_progress};
        if (referee_start(arena, &server->referee, &server->folder, error) &&
            start_listening(server, settings, error))
            return server;
    }
    server_stop(server);
    return NULL;
}

// libmicrohttpd aborts if it is stopped with a connection suspended, and drops the reply of one
// that was only just resumed. So: take no more, let the rest finish, and only then stop it.
void server_stop(Server *server)
{
    int listening = server->daemon ? MHD_quiesce_daemon(server->daemon) : -1;
    g_mutex_lock(&server->lock);
    server->stopping = true;
    g_mutex_unlock(&server->lock);
    watch_stop(server->watch);
    referee_stop(&server->referee);

    int64_t deadline = g_get_monotonic_time() + GRACE_SECONDS * G_TIME_SPAN_SECOND;
    g_mutex_lock(&server->lock);
    while (server->busy > 0 && g_cond_wait_until(&server->idle, &server->lock, deadline))
        continue;
    while (server->in_line > 0)
        g_cond_wait(&server->idle, &server->lock);
    g_mutex_unlock(&server->lock);
    if (server->daemon) {
        MHD_stop_daemon(server->daemon);
        close(listening);
    }

    quotas_free(server->quotas);
    connections_free(server->connections);
    cache_free(server->cache);
    watch_free(server->watch);
    throttle_free(server->throttle);
    tokens_free(server->sessions);
    tokens_free(server->challenges);
    g_cond_clear(&server->idle);
    g_mutex_clear(&server->lock);
    arena_free(server->arena);
}

const char *server_address(const Server *server)
{
    return server->address;
}

const Referee *server_referee(const Server *server)
{
    return &server->referee;
}

const Folder *server_folder(const Server *server)
{
    return &server->folder;
}
