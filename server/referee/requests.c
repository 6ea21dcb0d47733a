// A seat's requests other than orders: more time, a draw or resignation, chat, and a rematch.
#include "referee/steps.h"

#include <glib.h>

#include "rules/scenario.h"
#include "seal/audit/replay.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/awaited.h"

// A limit on each seat's status requests, since each goes into the ledger and to every player.
enum { MOST_IN_A_TURN = 20 };

// Takes a length of time out of the seat's allowance.
static bool charge(const Game *game, StatusChange *change, int64_t length, Error *error)
{
    int64_t left = game_allowance_left(game, change->seat);
    change->seconds = (int)(MIN(MAX(length, 0), left) / SECOND);
    return length <= left ||
           refuse(
               error, ERROR_FORBIDDEN,
               "that takes %s, and you have %s left of the host's allowance; ask the host for more",
               duration_text(game->arena, length), duration_text(game->arena, left));
}

static bool charge_extension(const Game *game, const Field *request, StatusChange *change)
{
    int64_t length;
    const char *by = field_title(field_at(request, "by"));
    return field_ok(request) &&
           game_later_deadline(game, by, &change->deadline, &length, request->error) &&
           charge(game, change, length, request->error);
}

static bool charge_absence(const Game *game, const Field *request, StatusChange *change)
{
    const Chain *chain = game->chain;
    Instant until = wire_instant(field_at(request, "until"));
    if (!*chain->terms.schedule && !*chain->terms.short_schedule && !*chain->terms.key_schedule)
        return field_fail(request, "this game has no deadlines, so it will wait for you anyway");
    if (instant_time(until) <= game_now(game))
        return field_fail(request, "an absence must end in the future");
    const Occupant *occupant = &chain->occupants[change->seat];
    int64_t length = instant_time(until) - MAX(game_now(game), instant_time(occupant->away_until));
    if (!field_ok(request) || !charge(game, change, length, request->error))
        return false;
    // A deadline that is running moves by just as much as the allowance was charged.
    bool is_needed =
        chain_is_due(chain, change->seat) ||
        (chain->stage == STAGE_STEP && chain_awaited(chain, 0).keys & seat_bit(change->seat));
    if (is_needed && chain_deadline_runs(chain) && change->seconds > 0)
        change->deadline = instant_at(MAX(instant_time(chain->pace.deadline), game_now(game)) +
                                      (int64_t)change->seconds * SECOND);
    return true;
}

static bool check_request_limit(const Chain *chain, const StatusChange *change, Error *error)
{
    int count = 0;
    FOR_EACH (const News, news, chain->news)
        count += news->turn == chain->wait.place.turn && news->seats == seat_bit(change->seat);
    return count < MOST_IN_A_TURN || change->kind == NEWS_BACK || change->kind >= NEWS_RESIGN ||
           refuse(error, ERROR_FORBIDDEN, "a seat makes at most %d such requests in a turn",
                  MOST_IN_A_TURN);
}

bool game_change_status(Game *game, int seat, Signed request_text, Error *error)
{
    const Chain *chain = game->chain;
    const Occupant *occupant = &chain->occupants[seat];
    const Field *request =
        request_read(game->arena, chain, seat, request_text, occupant->counter, error);
    StatusChange change = {wire_status_kind(field_at(request, "request"), NEWS_BACK), seat,
                           request_text};
    if (!field_ok(request))
        return false;
    if (chain_is_over(chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    if (!check_request_limit(chain, &change, error) ||
        (change.kind == NEWS_MORE_TIME && !charge_extension(game, request, &change)) ||
        (change.kind == NEWS_AWAY && !charge_absence(game, request, &change)))
        return false;
    bool stood_in = occupant->standing_in;
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_status(&ledger_writer, &change);
    // The seat has passed between its player and the bot, so the other's stored orders must go.
    if (occupant->standing_in != stood_in)
        game_drop_envelope(game, seat);
    return game_store_if_allowed(game, &ledger_writer) && game_play_on(game, error);
}

bool game_say(Game *game, int seat, Signed request_text, Error *error)
{
    Arena *arena = game->arena;
    Message message;
    const Field *request = request_read(arena, game->chain, seat, request_text,
                                        store_last_counter(game->store, game->number, seat), error);
    field_allow(request, "format game epoch opened seat counter request to text");
    if (!message_read(request, game->chain, &message))
        return false;
    int most = game->referee->limits.of[LIMIT_MESSAGES];
    if (store_count_messages(game->store, game->number, seat) >= most)
        return refuse(error, ERROR_TOO_LARGE,
                      "this is past the limit \"messages\" of %d for one seat", most);
    Value *stored = value_new(arena, VALUE_OBJECT);
    wire_put_instant(stored, "time", instant_at(game_now(game)));
    wire_put_signed(arena, stored, "request", request_text);
    store_add_message(arena, game->store, game->number, seat, request_counter(request),
                      message.to ? message.to | seat_bit(seat) : 0, value_print(arena, stored));
    NoticeContext context = game_notice_context(game);
    notify_message(&context, &message);
    game->change = CHANGE_ORDERS;
    return true;
}

static const Field *stored_entry(const Game *game, int height, Error *error)
{
    Arena *arena = game->arena;
    Bytes line = bytes_of_text(store_entry(arena, game->store, game->number, height));
    return field_at(field_root(arena, value_parse(arena, line, error), error), "entry");
}

static bool start_rematch(Game *game, int seat, Invitations *invitations, Error *error)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    const Value *created = stored_entry(game, 0, error)->value;
    // The ledger ends with one disclosure for each step.
    const Field *first_disclosed = stored_entry(game, chain->height - chain->disclosed, error);
    // A host who declared their seat as they joined may take it again from a device without their
    // token.
    Value *options = value_new(arena, VALUE_OBJECT);
    value_put_fields(arena, options, value_field(created, "options"));
    Texts host_seats = chain_seat_names(arena, chain, chain_host_seats(chain));
    if (host_seats.count > 0 && chain->terms.host_seat == NONE)
        value_put_text(options, "host-seat", host_seats.items[0]);
    NewGame again = {scenario_disclosed(arena, created, field_at(first_disclosed, "secrets")),
                     options};
    for (int other = 0; other < chain->seats.count; other++)
        if (chain->occupants[other].kind == PLAYER_BOT)
            *APPEND(arena, again.bots) = chain->seats.items[other];
    Invitations all;
    if (error->code || !game_create(game->rematch, &again, &all, error))
        return false;
    invitations->secrets[viewer_index(SPECTATOR)] = all.secrets[viewer_index(SPECTATOR)];
    int most = game->referee->limits.of[LIMIT_REMATCHES];
    if (store_link_rematch(game->store, game->rematch->number, game->number) > most)
        return refuse(
            error, ERROR_TOO_LARGE,
            "this is past the limit \"rematches\" of %d in a row; ask the host for a new game",
            most);
    NoticeContext context = game_notice_context(game);
    notify_all(&context, "rematch",
               text_format(arena,
                           "%s has started a rematch. To join it, use the web page or run: "
                           "sealed rematch --game %.8s",
                           chain->seats.items[seat], chain->id.text));
    FOR_EACH (const Webhook, webhook, context.webhooks)
        store_put_webhook(arena, game->store, game->rematch->number, webhook);
    game_carry_correspondents(game, game->rematch);
    game->change = CHANGE_ORDERS;
    return true;
}

bool game_rematch(Game *game, int seat, Signed request_text, Invitations *invitations, Error *error)
{
    *invitations = (Invitations){0};
    // Asking twice does no harm, so any counter will do.
    if (!request_is(request_read(game->arena, game->chain, seat, request_text, 0, error),
                    "rematch"))
        return false;
    if (!chain_is_over(game->chain))
        return fail(error, "a rematch must wait until this game is over");
    Game *rematch = game->rematch = NEW(game->arena, Game);
    *rematch = (Game){game->arena, game->referee, game->store};
    GameId id;
    if (store_find_rematch(game->arena, game->store, game->number, &id)
            ? !game_load(rematch, id, error)
            : !start_rematch(game, seat, invitations, error))
        return false;
    if (rematch->chain->occupants[seat].tenure > 0)
        return refuse(error, ERROR_SEAT_TAKEN,
                      "the host has given your seat in the rematch to another player");
    invitations->secrets[viewer_index(seat)] = game_invite(rematch, seat);
    return true;
}
