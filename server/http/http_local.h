// What the files of the HTTP door share. One thread answers every connection, and never blocks:
// whatever needs the database is suspended and handed to the referee.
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

    Tickets *challenges, *sessions;
    Watch *watch;
    Cache *cache;
    Throttle *throttle;
    Connections *connections;
    Rations *rations;

    GMutex lock; // Over these three.
    bool stopping;
    int busy;    // Requests that were handed to the referee, and are not yet answered.
    int in_line; // Those of them that wait for their party's turn.
    GCond idle;
};

enum { CHALLENGE_LIFETIME = 2 * MINUTE, SESSION_LIFETIME = HOUR };

typedef struct Request Request;

typedef enum {
    FOR_ANYONE,
    FOR_HOST,
    FOR_VIEWERS,   // Seats and spectators.
    FOR_FOLLOWERS, // Those, and keyholders, who follow the ledger and see no facts.
    FOR_SEATS,
    FOR_CUSTODIANS // Seats and keyholders.
} Audience;
typedef enum { BODY_NONE, BODY_SMALL, BODY_ENVELOPE, BODY_SCENARIO, BODY_LEDGER } BodyKind;

typedef enum {
    RUNS_AT_ONCE, // On the HTTP thread, with no game.
    RUNS_READING,
    RUNS_WRITING,
    RUNS_EVEN_IF_RESTORING, // And writes.
    RUNS_CACHED // Read once, and served as bytes until the game changes. Clients may wait on it.
} Running;

typedef struct {
    const char *method;
    const char *path; // `@` is a game's id; `*` is anything to the end.
    Audience audience;
    Running running;
    bool (*handle)(Request *request, Game *game, Error *error);
    BodyKind body;
    Change follows;        // For a cached route: the least change that can alter it.
    const char *parameter; // The number that its query may carry.
    // For a route that writes: what can be done first on a reader, to spare the one writer.
    bool (*prepare)(Request *request, Game *game, Error *error);
} Route;

extern const Route ROUTES[]; // Ends with a NULL method.

// Viewers who are neither a seat nor a spectator. A stranger has no credentials, and may see only a
// public game.
enum { STRANGER = SPECTATOR - 1, KEYHOLDER = SPECTATOR - 2 };

struct Request {
    Task task; // Its game id and error are the request's. Its arena is renewed after each reply.
    Server *server;
    struct MHD_Connection *connection;
    const char *path_end; // What its route's `*` stands for.
    const Route *route;
    int viewer, holder;
    int parameter; // NONE if the query has none.
    Text body;
    size_t body_size; // Including any that was thrown away.
    bool is_preparing;
    Submission *submission;
    int64_t handed_over; // To the referee, in monotonic microseconds.

    Ration ration;
    Waiter waiter;
    uint64_t version; // Of the game, before it was read.
    bool counted_busy, is_in_line, worked;

    unsigned status;
    const char *content_type;
    Bytes content;
    struct MHD_Response *response; // In place of those two, if it has headers of its own.
};

// libmicrohttpd's two callbacks.
enum MHD_Result request_step(void *server, struct MHD_Connection *connection, const char *url,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state);
void request_end(void *server_data, struct MHD_Connection *connection, void **state,
                 enum MHD_RequestTerminationCode reason);

// Finds the route, and decides from the headers alone whether the client may use it.
bool request_admit(Request *request, const char *url, const char *method, Error *error);
const char *request_header(const Request *request, const char *name);
bool request_fits(const Request *request, uint64_t body_size, Error *error);
bool request_is_light_to_parse(const Request *request, Error *error);
// Its ration, as a member of its party.
Ration *request_ration(Request *request);

// For handlers. Each reply returns true.
const Field *request_json(Request *request, Error *error);
bool reply_json(Request *request, unsigned status, const Value *value);
bool reply_bytes(Request *request, const char *content_type, Bytes content);
// The game's status, for a seat or with NULL for anyone.
bool status_put(Value *status, const Game *game, const char *seat_name, Error *error);
bool reply_height(Request *request, const Game *game);
// NULL if there is no invitation for that viewer.
const char *invitation_link(const Request *request, const Chain *chain,
                            const Invitations *invitations, int viewer);
void reply_error(Request *request);
struct MHD_Response *reply_response(const char *content_type, Bytes content);

bool handle_health(Request *request, Game *game, Error *error);
bool handle_about(Request *request, Game *game, Error *error);
bool handle_metrics(Request *request, Game *game, Error *error);
bool handle_join_page(Request *request, Game *game, Error *error);
bool handle_create(Request *request, Game *game, Error *error);
bool handle_find_games(Request *request, Game *game, Error *error);
bool handle_ruling(Request *request, Game *game, Error *error);
bool handle_seat(Request *request, Game *game, Error *error);
bool handle_challenge(Request *request, Game *game, Error *error);
bool handle_sign_in(Request *request, Game *game, Error *error);
bool handle_custody(Request *request, Game *game, Error *error);
bool handle_commitment(Request *request, Game *game, Error *error);
bool handle_release(Request *request, Game *game, Error *error);
bool prepare_submit(Request *request, Game *game, Error *error);
bool handle_submit(Request *request, Game *game, Error *error);
bool handle_own_orders(Request *request, Game *game, Error *error);
bool handle_status(Request *request, Game *game, Error *error);
bool handle_view(Request *request, Game *game, Error *error);
bool handle_report(Request *request, Game *game, Error *error);
bool handle_gazette(Request *request, Game *game, Error *error);
bool handle_facts(Request *request, Game *game, Error *error);
bool handle_ledger(Request *request, Game *game, Error *error);
bool handle_take_back(Request *request, Game *game, Error *error);
bool handle_status_request(Request *request, Game *game, Error *error);
bool handle_say(Request *request, Game *game, Error *error);
bool handle_chat(Request *request, Game *game, Error *error);
bool handle_rematch(Request *request, Game *game, Error *error);
bool handle_own_webhook(Request *request, Game *game, Error *error);
bool handle_set_webhook(Request *request, Game *game, Error *error);
bool handle_list_webhooks(Request *request, Game *game, Error *error);
bool handle_destination(Request *request, Game *game, Error *error);
bool handle_own_mail(Request *request, Game *game, Error *error);
bool handle_set_mail(Request *request, Game *game, Error *error);
bool handle_list_mail(Request *request, Game *game, Error *error);
bool handle_unsubscribe_page(Request *request, Game *game, Error *error);
bool handle_unsubscribe(Request *request, Game *game, Error *error);
bool handle_page(Request *request, Game *game, Error *error);
bool handle_page_file(Request *request, Game *game, Error *error);
bool handle_scenarios(Request *request, Game *game, Error *error);
bool handle_overview(Request *request, Game *game, Error *error);
bool handle_invite_spectators(Request *request, Game *game, Error *error);
