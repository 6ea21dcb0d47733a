// Admission: finding a request's route, identifying its caller and applying the rate limit, all
// before its body is read or the cache is consulted.
#include "http/http_local.h"

#include <netinet/in.h>
#include <string.h>

enum { LONGEST_WAIT = 60 }; // Seconds.

const char *request_header(const Request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

static bool path_matches(const char *pattern, const char *url, GameId *id)
{
    for (; *pattern && *pattern != '*'; pattern++) {
        size_t size = *pattern == '@' ? strcspn(url, "/") : 1;
        if (*pattern != '@' && *pattern != *url)
            return false;
        // A malformed id must get the same answer as the id of a game that does not exist.
        if (*pattern == '@' && !game_id_parse(url, size, id))
            *id = (GameId){"-"};
        url += size;
    }
    return *pattern == '*' || !*url;
}

static bool find_route(Request *request, const char *url, const char *method, Error *error)
{
    if (text_equal(method, "HEAD"))
        method = "GET";
    bool path_known = false;
    for (const Route *route = ROUTES; route->method; route++) {
        GameId id = {0};
        if (!path_matches(route->path, url, &id))
            continue;
        path_known = true;
        if (text_equal(route->method, method)) {
            request->route = route;
            request->task.game_id = id;
            if (g_str_has_suffix(route->path, "*"))
                request->path_end = text_copy(request->task.arena, url + strlen(route->path) - 1);
            return true;
        }
    }
    return path_known ? refuse(error, ERROR_WRONG_METHOD, "this address does not take that method")
                      : refuse(error, ERROR_NOT_FOUND, "there is nothing at this address");
}

static bool admits_spectators(const Route *route)
{
    return route->audience == FOR_VIEWERS || route->audience == FOR_FOLLOWERS;
}

// Empty if the request has none.
static const char *bearer_token(const Request *request)
{
    static const char SCHEME[] = "Bearer ";
    const char *header = request_header(request, MHD_HTTP_HEADER_AUTHORIZATION);
    return header && g_ascii_strncasecmp(header, SCHEME, strlen(SCHEME)) == 0
               ? header + strlen(SCHEME)
               : "";
}

bool request_bears_host_token(const Request *request)
{
    return hash_equal(token_hash(bearer_token(request)), request->server->host_token);
}

// Sets the request's caller from its bearer token, and checks that the route is open to them.
static bool authorise(Request *request, Error *error)
{
    const Server *server = request->server;
    Audience audience = request->route->audience;
    const char *header = request_header(request, MHD_HTTP_HEADER_AUTHORIZATION);
    if (audience == FOR_ANYONE || (admits_spectators(request->route) && !header))
        return true;
    if (audience == FOR_HOST) {
        if (!request_bears_host_token(request))
            return refuse(error, ERROR_UNAUTHORISED, "this needs the host's token");
        request->caller = (Caller){CALLER_HOST};
        return true;
    }
    Session session;
    if (!tokens_find(server->sessions, bearer_token(request), &session) ||
        !text_equal(session.game.text, request->task.game_id.text))
        return refuse_stranger(error);
    request->caller = session.caller;
    if (session.caller.kind == CALLER_KEYHOLDER)
        return audience == FOR_FOLLOWERS || audience == FOR_CUSTODIANS ||
               refuse(error, ERROR_FORBIDDEN, "a keyholder sees only the ledger");
    return admits_spectators(request->route) || session.caller.kind == CALLER_SEAT ||
           refuse(error, ERROR_FORBIDDEN, "only a seated player may do this");
}

bool request_admit_to_game(const Request *request, const Game *game, Error *error)
{
    if (request->caller.kind == CALLER_ANONYMOUS && admits_spectators(request->route))
        return game->chain->terms.spectators == SPECTATORS_PUBLIC || refuse_stranger(error);
    return caller_is_current(request->caller, game->chain) || refuse_stranger(error);
}

// An IP address, or in IPv6 its network.
static Bytes network_of(const Request *request)
{
    const void *address =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    if (((const struct sockaddr *)address)->sa_family == AF_INET)
        return BYTES_OF(((const struct sockaddr_in *)address)->sin_addr);
    const struct in6_addr *host = &((const struct sockaddr_in6 *)address)->sin6_addr;
    return (Bytes){host->s6_addr, IN6_IS_ADDR_V4MAPPED(host) ? sizeof *host : sizeof *host / 2};
}

// The name under which a request counts towards the rate limit and the quotas. Each seat has its
// own; a game's spectators share one, and so do its keyholders. An anonymous caller is known by its
// address.
static const char *sender_name(const Request *request)
{
    Arena *arena = request->task.arena;
    Caller caller = request->caller;
    return caller.kind == CALLER_ANONYMOUS ? base64_text(arena, network_of(request))
                                           : text_format(arena, "%d/%d/%s", (int)caller.kind,
                                                         caller.seat, request->task.game_id.text);
}

// Behind a proxy all anonymous callers have one address. So that they do not all share one quota,
// the party's name also holds the game and the method, which separates signing in from reading.
Usage *request_usage(Request *request)
{
    if (request->usage.party)
        return &request->usage;
    const char *party = request->route->audience == FOR_HOST ? "host" : sender_name(request);
    if (request->route->audience != FOR_HOST && request->caller.kind == CALLER_ANONYMOUS)
        party = text_format(request->task.arena, "%s %s %s", party, request->task.game_id.text,
                            request->route->method);
    quota_attach(request->server->quotas, &request->usage, party, request->connection);
    return &request->usage;
}

static bool check_rate(const Request *request, Error *error)
{
    const Server *server = request->server;
    return request->route->body == BODY_NONE || request->route->audience == FOR_HOST ||
           throttle_allows(server->throttle, sender_name(request)) ||
           refuse(error, ERROR_TOO_FAST, "this is past the limit \"rate\" of %d requests a second",
                  server->referee.limits.of[LIMIT_RATE]);
}

// Reads a query parameter. The number is NONE if the parameter is absent, or `name` is NULL.
static bool read_number(const Request *request, const char *name, int *number, Error *error)
{
    const char *text =
        name ? MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name) : NULL;
    guint64 value;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, INT32_MAX - 1, &value, NULL))
        return fail(error, "%s: expected a whole number", name);
    *number = text ? (int)value : NONE;
    return true;
}

bool request_admit(Request *request, const char *url, const char *method, Error *error)
{
    int seconds = 0;
    if (!find_route(request, url, method, error) || !authorise(request, error) ||
        !check_rate(request, error) ||
        !read_number(request, request->route->parameter, &request->parameter, error) ||
        !read_number(request, "wait", &seconds, error))
        return false;
    if (seconds > 0)
        request->waiter.deadline = watch_deadline(smaller(seconds, LONGEST_WAIT));
    return true;
}
