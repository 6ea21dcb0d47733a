// schema/openapi.yaml describes each of these.
#include "http/door.h"

#define GAME "/api/v1/games/@"

const Route ROUTES[] = {
    {"GET", GAME "/view", FOR_VIEWERS, RUNS_CACHED, handle_view, BODY_NONE, CHANGE_LEDGER, "turn"},
    {"GET", GAME, FOR_FOLLOWERS, RUNS_CACHED, handle_status, BODY_NONE, CHANGE_ORDERS},
    {"GET", GAME "/report", FOR_VIEWERS, RUNS_CACHED, handle_report, BODY_NONE, CHANGE_LEDGER,
     "turn"},
    {"GET", GAME "/facts", FOR_VIEWERS, RUNS_CACHED, handle_facts, BODY_NONE, CHANGE_LEDGER,
     "turn"},
    {"GET", GAME "/ledger", FOR_FOLLOWERS, RUNS_CACHED, handle_ledger, BODY_NONE, CHANGE_LEDGER,
     "from"},
    {"GET", GAME "/orders", FOR_SEATS, RUNS_CACHED, handle_own_orders, BODY_NONE, CHANGE_ORDERS},
    {"POST", GAME "/orders", FOR_SEATS, RUNS_WRITING, handle_submit, BODY_ENVELOPE},
    {"POST", GAME "/custody", FOR_SEATS, RUNS_WRITING, handle_custody, BODY_SMALL},
    {"POST", GAME "/commitments", FOR_CUSTODIANS, RUNS_WRITING, handle_commitment, BODY_SMALL},
    {"POST", GAME "/releases", FOR_CUSTODIANS, RUNS_WRITING, handle_release, BODY_ENVELOPE},
    {"POST", GAME "/seats", FOR_ANYONE, RUNS_WRITING, handle_seat, BODY_SMALL},
    {"POST", GAME "/sessions", FOR_ANYONE, RUNS_READING, handle_sign_in, BODY_SMALL},
    {"POST", "/api/v1/challenges", FOR_ANYONE, RUNS_AT_ONCE, handle_challenge, BODY_SMALL},
    {"POST", "/api/v1/games", FOR_HOST, RUNS_WRITING, handle_create, BODY_SCENARIO},
    {"GET", "/api/v1/games", FOR_HOST, RUNS_READING, handle_find_games},
    {"POST", GAME "/rulings", FOR_HOST, RUNS_WRITING, handle_ruling, BODY_SMALL},
    {"GET", "/healthz", FOR_ANYONE, RUNS_AT_ONCE, handle_health},
    {"GET", "/join/*", FOR_ANYONE, RUNS_AT_ONCE, handle_join_page},
    {"GET", "/watch/*", FOR_ANYONE, RUNS_AT_ONCE, handle_join_page},
    {0},
};
