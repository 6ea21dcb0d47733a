// Deciding, before any body is read or any cache is tried, whether a request may go on.
#include "http/http_local.h"

#include <netinet/in.h>
#include <string.h>

enum { LONGEST_WAIT = 60, SMALL_BODY = 8192, LEDGER_BODY = 4 * 1024 * 1024 };

enum { FREE_VALUES = 256, BYTES_FOR_A_VALUE = 128 };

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
        // A malformed id names no game, and gets the same answer as any other that does not.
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

static bool authorise(Request *request, Error *error)
{
    static const char SCHEME[] = "Bearer ";
    const Server *server = request->server;
    Audience audience = request->route->audience;
    const char *header = request_header(request, MHD_HTTP_HEADER_AUTHORIZATION);
    bool for_spectators = audience == FOR_VIEWERS || audience == FOR_FOLLOWERS;
    if (audience == FOR_ANYONE || (for_spectators && !header))
        return true;
    bool bearer = header && g_ascii_strncasecmp(header, SCHEME, strlen(SCHEME)) == 0;
    const char *token = bearer ? header + strlen(SCHEME) : "";
    if (audience == FOR_HOST)
        return hash_equal(token_hash(token), server->host_token) ||
               refuse(error, ERROR_UNAUTHORISED, "this needs the host's token");
    Ticket ticket;
    if (!tickets_find(server->sessions, token, &ticket) ||
        !text_equal(ticket.game.text, request->task.game_id.text))
        return refuse_stranger(error);
    request->viewer = ticket.viewer;
    request->holder = ticket.holder;
    if (ticket.viewer == KEYHOLDER)
        return audience == FOR_FOLLOWERS || audience == FOR_CUSTODIANS ||
               refuse(error, ERROR_FORBIDDEN, "a keyholder sees only the ledger");
    return for_spectators || ticket.viewer != SPECTATOR ||
           refuse(error, ERROR_FORBIDDEN, "only a seated player may do this");
}

// A seat is counted as itself; anyone else by address, and in IPv6 by network.
static Bytes sender(const Request *request)
{
    if (request->viewer != STRANGER)
        return bytes_of_text(
            text_format(request->task.arena, "%s/%d", request->task.game_id.text, request->viewer));
    const void *address =
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    if (((const struct sockaddr *)address)->sa_family == AF_INET)
        return BYTES_OF(((const struct sockaddr_in *)address)->sin_addr);
    const struct in6_addr *host = &((const struct sockaddr_in6 *)address)->sin6_addr;
    return (Bytes){host->s6_addr, IN6_IS_ADDR_V4MAPPED(host) ? sizeof *host : sizeof *host / 2};
}

// Behind a proxy all strangers have one address, so those who sign in are kept apart from those who
// read, and one game's from another's.
Ration *request_ration(Request *request)
{
    if (request->ration.party)
        return &request->ration;
    Arena *arena = request->task.arena;
    const char *party = "host";
    if (request->route->audience != FOR_HOST)
        party = text_format(arena, "%s %s %s", base64_text(arena, sender(request)),
                            request->task.game_id.text,
                            request->viewer == STRANGER ? request->route->method : "");
    ration_join(request->server->rations, &request->ration, party, request->connection);
    return &request->ration;
}

static bool check_rate(const Request *request, Error *error)
{
    const Server *server = request->server;
    return request->route->body == BODY_NONE || request->route->audience == FOR_HOST ||
           throttle_allows(server->throttle, sender(request)) ||
           refuse(error, ERROR_TOO_FAST, "this is past the limit \"rate\" of %d requests a second",
                  server->referee.limits.of[LIMIT_RATE]);
}

bool request_fits(const Request *request, uint64_t body_size, Error *error)
{
    const Limits *limits = &request->server->referee.limits;
    switch (request->route ? request->route->body : BODY_NONE) {
    case BODY_SCENARIO:
        return body_size <= (uint64_t)limits->of[LIMIT_SCENARIO] + SMALL_BODY ||
               refuse(error, ERROR_TOO_LARGE, "this is past the limit \"scenario\" of %d bytes",
                      limits->of[LIMIT_SCENARIO]);
    case BODY_LEDGER:
        return body_size <= LEDGER_BODY ||
               refuse(error, ERROR_TOO_LARGE, "hand back at most %d bytes at a time", LEDGER_BODY);
    case BODY_ENVELOPE:
        // Six full parts in base64, and their header.
        return body_size <= 8 * (uint64_t)LARGEST_PART + 4 * (uint64_t)SMALL_BODY ||
               refuse(error, ERROR_TOO_LARGE, "this is past the limit \"orders\" of %d bytes",
                      limits->of[LIMIT_ORDERS]);
    default:
        return body_size <= SMALL_BODY ||
               refuse(error, ERROR_TOO_LARGE, "this request takes at most %d bytes", SMALL_BODY);
    }
}

// Parsed, a body of tiny values takes 77 times its size. Only a host's scenario has so many.
bool request_is_light_to_parse(const Request *request, Error *error)
{
    if (request->route->audience == FOR_HOST)
        return true;
    Bytes body = text_bytes(&request->body);
    size_t values = 0;
    bool is_quoted = false;
    for (size_t at = 0; at < body.size; at++) {
        uint8_t byte = body.data[at];
        if (byte == '\\')
            at++;
        else if (byte == '"')
            is_quoted = !is_quoted;
        else if (!is_quoted)
            values += byte == ',' || byte == '[' || byte == '{';
    }
    return values <= FREE_VALUES + body.size / BYTES_FOR_A_VALUE ||
           fail(error, "this holds far more values than any request of its size");
}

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
