// Playing: sending orders, and reading what a viewer may know.
#include "http/handlers/handlers.h"

#include "report/plain.h"
#include "rules/heading.h"
#include "seal/ledger/awaited.h"
#include "seal/ledger/news_text.h"
#include "seal/ledger/pace.h"

static const char *seat_name_or_null(Caller caller, const Chain *chain)
{
    return caller.kind == CALLER_SEAT ? chain->seats.items[caller.seat] : NULL;
}

static int turn_of(const Request *request)
{
    return request->parameter == NONE ? LATEST_TURN : request->parameter;
}

bool prepare_submit(Request *request, Game *game, Error *error)
{
    request->submission = NEW(game->arena, Submission);
    *request->submission = (Submission){caller_seat(request->caller), text_bytes(&request->body)};
    return game_examine(game, request->submission, error) &&
           reply_json(request, MHD_HTTP_OK, request->submission->receipt);
}

bool handle_submit(Request *request, Game *game, Error *error)
{
    note_visitor(request, game);
    return game_accept(game, request->submission, error);
}

bool handle_own_orders(Request *request, Game *game, Error *error)
{
    (void)error;
    int seat = caller_seat(request->caller);
    Bytes envelope = chain_bot_plays(game->chain, seat) ? (Bytes){0} : game_envelope(game, seat);
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    if (envelope.size)
        wire_put_envelope(game->arena, reply, "envelope", game->chain, envelope);
    else
        value_put(reply, "envelope", VALUE_NULL);
    return reply_json(request, MHD_HTTP_OK, reply);
}

static void put_seat(Value *object, const Game *game, int seat, Awaited awaited)
{
    const Chain *chain = game->chain;
    const Occupant *occupant = &chain->occupants[seat];
    int64_t allowance = game_allowance_left(game, seat) / SECOND;
    value_put_text(object, "name", chain->seats.items[seat]);
    value_put_text(object, "player", PLAYER_NAMES[occupant->kind]);
    value_put_truth(object, "by_mail", occupant->by_mail);
    value_put_text(object, "custody", CUSTODY_NAMES[occupant->custody]);
    value_put_truth(object, "custodian_awaited", awaited.keys & seat_bit(seat));
    value_put_truth(object, "due", chain_is_due(chain, seat));
    value_put_truth(object, "delegated", chain_is_delegated(chain, seat));
    value_put_truth(object, "ready",
                    chain_is_due(chain, seat) && !(awaited.orders & seat_bit(seat)));
    value_put_truth(object, "stand_in", occupant->standing_in);
    value_put_truth(object, "resigned", occupant->resigned);
    value_put_truth(object, "offers_draw", occupant->offers_draw);
    wire_put_instant(object, "away_until", occupant->away_until);
    value_put_number(object, "allowance", (double)allowance);
}

bool status_put(Value *status, const Game *game, const char *seat_name, Error *error)
{
    const Chain *chain = game->chain;
    const Ruleset *rules = chain_rules(chain, error);
    if (!rules)
        return false;
    bool over = chain_is_over(chain);

    value_put_text(status, "game", chain->id.text);
    value_put_text(status, "title", chain->terms.title);
    value_put_text(status, "rules", chain->terms.rules);
    value_put_text(status, "seat", seat_name);
    value_put_text(status, "hosting",
                   hosting_text(game->arena, chain,
                                seat_name ? texts_find(chain->seats, seat_name) : SPECTATOR));
    value_put_number(status, "height", chain->height);
    value_put_number(status, "turn", chain->wait.place.turn);
    value_put_text(status, "time", place_time(game->arena, rules, chain->wait.place));
    value_put_text(status, "when", place_words(game->arena, rules, chain->wait.place));
    value_put_text(status, "window", chain->stage == STAGE_OPEN ? chain->wait.window : NULL);
    value_put_text(status, "result", over ? chain->wait.result : NULL);
    wire_put_pace(game->arena, status, chain);
    value_put_truth(status, "restoring", game->restoring);
    if (game->restoring)
        wire_put_standstill(status);
    GameId rematch;
    value_put_text(status, "rematch",
                   over && store_find_rematch(game->arena, game->store, game->number, &rematch)
                       ? rematch.text
                       : NULL);
    Awaited awaited = chain_awaited(chain, game_ready_seats(game));
    wire_put_seats(status, "orders_awaited", chain->seats, awaited.orders);
    value_put_truth(status, "waits_for_you",
                    seat_name && !game->restoring &&
                        awaited_wants_player(chain, awaited, texts_find(chain->seats, seat_name)));
    Value *seats = value_put(status, "seats", VALUE_LIST);
    for (int seat = 0; seat < chain->seats.count; seat++)
        put_seat(value_put(seats, NULL, VALUE_OBJECT), game, seat, awaited);
    return true;
}

bool handle_status(Request *request, Game *game, Error *error)
{
    Value *status = value_new(game->arena, VALUE_OBJECT);
    return status_put(status, game, seat_name_or_null(request->caller, game->chain), error) &&
           reply_json(request, MHD_HTTP_OK, status);
}

bool handle_view(Request *request, Game *game, Error *error)
{
    const Ruleset *rules;
    const Facts *facts =
        game_facts(game, caller_viewer(request->caller), turn_of(request), &rules, error);
    if (!facts)
        return false;
    Value *view = rules->view(game->arena, facts);
    if (request->parameter == NONE)
        view_note_ending(view, game->chain);
    return reply_json(request, MHD_HTTP_OK, view);
}

bool handle_report(Request *request, Game *game, Error *error)
{
    const Chain *chain = game->chain;
    const Ruleset *rules;
    const Facts *facts =
        game_facts(game, caller_viewer(request->caller), turn_of(request), &rules, error);
    if (!facts)
        return false;
    Report report = rules->report(game->arena, facts);
    const char *text = report_with_news(game->arena, chain, &report, caller_viewer(request->caller),
                                        request->parameter);
    return reply_bytes(request, "text/plain; charset=utf-8", bytes_of_text(text));
}

bool handle_gazette(Request *request, Game *game, Error *error)
{
    int turn = turn_of(request);
    Passage gazette;
    if (!game_gazette(game, &turn, &gazette, error))
        return false;
    Value *reply = value_new(game->arena, VALUE_OBJECT);
    value_put_number(reply, "turn", turn);
    value_put_text(reply, "heading", gazette.heading ? gazette.heading : "");
    value_put_texts(reply, "lines", gazette.lines);
    return reply_json(request, MHD_HTTP_OK, reply);
}

bool handle_facts(Request *request, Game *game, Error *error)
{
    StoredFacts stored;
    if (!game_stored_facts(game, caller_viewer(request->caller), turn_of(request), &stored, error))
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
