// Types and functions private to the HTTP server. One thread answers every connection and never
// blocks: a request that needs the database is suspended and handed to the referee's threads.
#pragma once

#include <glib.h>
#include <microhttpd.h>

#include "http/cache.h"
#include "http/connections.h"
#include "http/meter.h"
#include "http/quotas.h"
#include "http/server.h"
#include "http/sessions.h"
#include "http/throttle.h"
#include "http/watch.h"
#include "referee/game.h"

struct Server {
    Arena *arena;
    Folder folder;
    Referee referee;
    const char *address, *url;
    Hash host_token;
    Meter meter;
    struct MHD_Daemon *daemon;

    TokenTable *challenges, *sessions;
    Watch *watch;
    Cache *cache;
    Throttle *throttle;
    Connections *connections;
    Quotas *quotas;

    GMutex lock; // Guards the next three fields.
    bool stopping;
    int busy;    // Requests that were handed to the referee, and are not yet answered.
    int in_line; // How many of the busy requests are queued behind another of their party.
    GCond idle;
};

enum { CHALLENGE_LIFETIME = 2 * MINUTE, SESSION_LIFETIME = HOUR };

typedef struct Request Request;

typedef enum {
    FOR_ANYONE,
    FOR_HOST,
    FOR_VIEWERS,   // Seats and spectators.
    FOR_FOLLOWERS, // Seats, spectators, and keyholders, who follow the ledger but see no facts.
    FOR_SEATS,
    FOR_CUSTODIANS // Seats and keyholders.
} Audience;
// Chooses the size limit for a route's request body.
typedef enum { BODY_NONE, BODY_SMALL, BODY_ENVELOPE, BODY_SCENARIO, BODY_LEDGER } BodyKind;

typedef enum {
    RUNS_AT_ONCE, // On the HTTP thread, with no game.
    RUNS_READING,
    RUNS_WRITING,
    RUNS_EVEN_IF_RESTORING, // Like RUNS_WRITING, but also allowed while the game is being restored.
    RUNS_CACHED // Like RUNS_READING, but cached until the game changes. Supports long polling.
} RunMode;

typedef struct {
    const char *method;
    const char *path; // `@` is a game's id; `*` is anything to the end.
    Audience audience;
    RunMode mode;
    bool (*handle)(Request *request, Game *game, Error *error);
    BodyKind body;
    Change follows; // For a cached route: the smallest kind of change that can alter the reply.
    const char *parameter; // The name of its numeric query parameter, if it has one.
    // For a route that writes: optional work to do first on a reader thread, which takes load off
    // the single writer.
    bool (*prepare)(Request *request, Game *game, Error *error);
} Route;

extern const Route ROUTES[]; // Ends with a NULL method.

struct Request {
    Task task; // Holds the request's game id, error and arena. The arena is replaced on reply.
    Server *server;
    struct MHD_Connection *connection;
    const char *path_end; // The part of the path that the route's `*` matched.
    const Route *route;
    Caller caller;
    int parameter; // The value of the route's query parameter, or NONE.
    Text body;
    size_t body_size; // Bytes received, including any that were discarded.
    // The route's `prepare` is yet to finish; `handle` runs after it.
    bool is_preparing;
    Submission *submission;
    int64_t handed_over; // When it was given to the referee, in monotonic microseconds.

    Usage usage;
    Waiter waiter;
    uint64_t version;  // The game's watch_version, taken before the game was read.
    bool counted_busy; // It is counted in Server.busy.
    bool is_queued;    // It is counted in Server.in_line.
    bool is_handled;   // Its handler has run, and the reply has yet to be sent.

    unsigned status;
    const char *content_type;
    Bytes content;
    struct MHD_Response *response; // Replaces the two fields above, for custom headers.
};

// libmicrohttpd's callbacks: the access handler, and the notice that a request has ended.
enum MHD_Result request_step(void *server, struct MHD_Connection *connection, const char *url,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state);
void request_end(void *server_data, struct MHD_Connection *connection, void **state,
                 enum MHD_RequestTerminationCode reason);

// Finds the route, and decides from the headers alone whether the client may use it.
bool request_admit(Request *request, const char *url, const char *method, Error *error);
// The checks that need the game loaded: that an anonymous caller may watch it, and that a signed-in
// caller still has its role in it.
bool request_admit_to_game(const Request *request, const Game *game, Error *error);

const char *request_header(const Request *request, const char *name);
bool request_bears_host_token(const Request *request);
// Refuses a body that is too large for the route.
bool request_fits(const Request *request, uint64_t body_size, Error *error);
// Refuses a body with so many JSON values that parsing it would take too much memory.
bool request_is_light_to_parse(const Request *request, Error *error);
// What the request holds against its party's quota. The first call attaches it to that party.
Usage *request_usage(Request *request);

// Parses the body. If it is not JSON, the field returned has already failed.
const Field *request_json(Request *request, Error *error);
// These set the reply that will be sent. They return true, so that a handler can end with one.
bool reply_json(Request *request, unsigned status, const Value *value);
bool reply_bytes(Request *request, const char *content_type, Bytes content);
bool reply_height(Request *request, const Game *game);
// Sets the reply from the request's error.
void reply_error(Request *request);
// A libmicrohttpd response with a copy of the content. `content_type` may be NULL.
struct MHD_Response *reply_response(const char *content_type, Bytes content);
