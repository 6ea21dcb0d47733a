// The handler of each route in routes.c.
//
// A handler is called once the request is admitted and its body is read. It sets a reply and
// returns true, or fills `error` and returns false. `game` is NULL on a route that is RUNS_AT_ONCE,
// and has no game loaded in it if the route's path names none.
#pragma once

#include "http/http_local.h"

// Fills in a game's status as the named seat sees it, or with NULL as anyone does.
bool status_put(Value *status, const Game *game, const char *seat_name, Error *error);

// The URL that invites a viewer to the game, or NULL if `invitations` has none for that viewer.
const char *invitation_link(const Request *request, const Chain *chain,
                            const Invitations *invitations, int viewer);

// Records that the change about to be made comes from the caller's own device, which so needs no
// push at once.
static inline void note_visitor(const Request *request, Game *game)
{
    game->notified.visitor = seat_bit(caller_viewer(request->caller));
}

// about.c
bool handle_health(Request *request, Game *game, Error *error);
bool handle_about(Request *request, Game *game, Error *error);

// custody.c
bool handle_custody(Request *request, Game *game, Error *error);
bool handle_commitment(Request *request, Game *game, Error *error);
bool handle_table_key(Request *request, Game *game, Error *error);
bool handle_release(Request *request, Game *game, Error *error);
bool handle_take_back(Request *request, Game *game, Error *error);

// mail.c
bool handle_own_mail(Request *request, Game *game, Error *error);
bool handle_set_mail(Request *request, Game *game, Error *error);
bool handle_list_mail(Request *request, Game *game, Error *error);
bool handle_unsubscribe_page(Request *request, Game *game, Error *error);
bool handle_unsubscribe(Request *request, Game *game, Error *error);

// metrics.c
bool handle_metrics(Request *request, Game *game, Error *error);

// page.c
bool handle_page(Request *request, Game *game, Error *error);
bool handle_page_file(Request *request, Game *game, Error *error);
bool handle_join_page(Request *request, Game *game, Error *error);
bool handle_scenarios(Request *request, Game *game, Error *error);

// play.c
bool prepare_submit(Request *request, Game *game, Error *error);
bool handle_submit(Request *request, Game *game, Error *error);
bool handle_own_orders(Request *request, Game *game, Error *error);
bool handle_status(Request *request, Game *game, Error *error);
bool handle_view(Request *request, Game *game, Error *error);
bool handle_report(Request *request, Game *game, Error *error);
bool handle_gazette(Request *request, Game *game, Error *error);
bool handle_facts(Request *request, Game *game, Error *error);
bool handle_ledger(Request *request, Game *game, Error *error);

// push.c
bool handle_push_key(Request *request, Game *game, Error *error);
bool handle_set_push(Request *request, Game *game, Error *error);

// requests.c
bool handle_status_request(Request *request, Game *game, Error *error);
bool handle_rematch(Request *request, Game *game, Error *error);
bool handle_say(Request *request, Game *game, Error *error);
bool handle_chat(Request *request, Game *game, Error *error);

// rulings.c
bool handle_find_games(Request *request, Game *game, Error *error);
bool handle_overview(Request *request, Game *game, Error *error);
bool handle_ruling(Request *request, Game *game, Error *error);

// seating.c
bool handle_create(Request *request, Game *game, Error *error);
bool handle_invitation(Request *request, Game *game, Error *error);
bool handle_seat(Request *request, Game *game, Error *error);
bool handle_invite_spectators(Request *request, Game *game, Error *error);

// sign_in.c
bool handle_challenge(Request *request, Game *game, Error *error);
bool handle_sign_in(Request *request, Game *game, Error *error);

// webhooks.c
bool handle_own_webhook(Request *request, Game *game, Error *error);
bool handle_set_webhook(Request *request, Game *game, Error *error);
bool handle_list_webhooks(Request *request, Game *game, Error *error);
bool handle_destination(Request *request, Game *game, Error *error);
