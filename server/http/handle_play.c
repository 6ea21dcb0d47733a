// Playing: sending orders, and reading what a viewer may know.
#include "http/door.h"

#include "report/plain.h"
#include "rules/heading.h"
#include "seal/pace.h"

static int viewer_of(const Request *request)
{
    return larger(SPECTATOR, request->viewer);
}

static const char *seat_of(const Request *request, const Chain *chain)
{
    return viewer_of(request) == SPECTATOR ? NULL : chain->seats.items[request->viewer];
}

static int turn_of(const Request *request)
{
    return request->parameter == NONE ? LATEST_TURN : request->parameter;
}

bool handle_submit(Request *request, Game *game, Error *error)
{
    const Field *body = request_json(request, error);
    const Value *receipt =
        field_ok(body) ? game_submit(game, request->viewer, body->value, error) : NULL;
    return receipt && reply_json(request, MHD_HTTP_OK, receipt);
}

bool handle_own_orders(Request *request, Game *game, Error *error)
{
    (void)error;
    const char *envelope = game_envelope(game, request->viewer);
    const char *json = text_format(game->arena, "{\"envelope\":%s}", envelope ? envelope : "null");
    return reply_bytes(request, "application/json", bytes_of_text(json));
}

bool handle_status(Request *request, Game *game, Error *error)
{
    const Chain *chain = game->chain;
    const Ruleset *rules = chain_rules(chain, error);
    if (!rules)
        return false;
    bool over = chain_is_over(chain);
    Value *status = value_new(game->arena, VALUE_OBJECT);
    value_put_text(status, "game", chain->id.text);
    value_put_text(status, "title", chain->title);
    value_put_text(status, "rules", chain->rules);
    value_put_text(status, "seat", seat_of(request, chain));
    value_put_number(status, "height", chain->height);
    value_put_number(status, "turn", chain->wait.place.turn);
    value_put_text(status, "time", place_time(game->arena, rules, chain->wait.place));
    value_put_text(status, "window", chain->stage == STAGE_OPEN ? chain->wait.window : NULL);
    value_put_text(status, "result", over ? chain->wait.result : NULL);
    wire_put_pace(status, pace_of(game->arena, chain));
    SeatSet ready = game_ready_seats(game);
    Value *seats = value_put(status, "seats", VALUE_LIST);
    for (int number = 0; number < chain->seats.count; number++) {
        const Occupant *occupant = &chain->occupants[number];
        Value *seat = value_put(seats, NULL, VALUE_OBJECT);
        value_put_text(seat, "name", chain->seats.items[number]);
        value_put_text(seat, "player", PLAYER_NAMES[occupant->kind]);
        value_put_text(seat, "custody", CUSTODY_NAMES[occupant->custody]);
        value_put_truth(seat, "custodian_awaited",
                        chain_awaits_custodian(chain, occupant->custodian));
        value_put_truth(seat, "due", chain_is_due(chain, number));
        value_put_truth(seat, "ready", ready & seat_bit(number));
    }
    return reply_json(request, MHD_HTTP_OK, status);
}

bool handle_view(Request *request, Game *game, Error *error)
{
    const Ruleset *rules;
    const Facts *facts = game_facts(game, viewer_of(request), turn_of(request), &rules, error);
    return facts && reply_json(request, MHD_HTTP_OK, rules->view(game->arena, facts));
}

bool handle_report(Request *request, Game *game, Error *error)
{
    const Chain *chain = game->chain;
    const Ruleset *rules;
    const Facts *facts = game_facts(game, viewer_of(request), turn_of(request), &rules, error);
    if (!facts)
        return false;
    Report report = rules->report(game->arena, facts);
    if (turn_of(request) != LATEST_TURN)
        plain_look_back(game->arena, &report);
    else if (chain->stage == STAGE_STEP)
        plain_await_custodians(&report);
    const char *text = plain_report(game->arena, &report, seat_of(request, chain));
    return reply_bytes(request, "text/plain; charset=utf-8", bytes_of_text(text));
}

bool handle_facts(Request *request, Game *game, Error *error)
{
    StoredFacts stored;
    if (!game_stored_facts(game, viewer_of(request), turn_of(request), &stored, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_number(reply, "step", stored.step);
    wire_put(game->arena, reply, "salt", BYTES_OF(stored.salt));
    wire_put(game->arena, reply, "facts", stored.bytes);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_ledger(Request *request, Game *game, Error *error)
{
    (void)error;
    return reply_bytes(
        request, "application/jsonl",
        store_ledger(game->arena, game->store, game->number, larger(0, request->parameter)));
}
