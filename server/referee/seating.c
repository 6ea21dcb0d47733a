// Creating a game, and admitting its players and spectators by their invitations.
#include "referee/steps.h"

#include "platform/unicode.h"
#include "rules/scenario.h"
#include "seal/ledger/claim.h"

enum { MOST_CUSTODY_CHANGES = 50 };

// Which of a game's invitations is meant. The database holds these numbers, so they cannot change.
// A key is not a viewer, and must never be used to look up facts.
typedef struct {
    int stored;
} InvitationKey;

// The host's invitation to a seat, or with SPECTATOR the host's link for spectators.
static InvitationKey host_invitation(int viewer)
{
    return (InvitationKey){viewer};
}

// The link for spectators that this seat's player has given out: -2 for seat 0, -3 for seat 1...
static InvitationKey guest_invitation(int seat)
{
    return (InvitationKey){SPECTATOR - 1 - seat};
}

static Hash invitation_hash(const char *secret)
{
    return HASH("invitation", bytes_of_text(secret));
}

static const char *issue_invitation(Game *game, InvitationKey key)
{
    Secret random = secret_random();
    const char *secret = base64_text(game->arena, (Bytes){random.bytes, 18});
    store_put_invitation(game->store, game->number, key.stored, invitation_hash(secret));
    return secret;
}

static bool invitation_fits(const Game *game, InvitationKey key, const char *secret)
{
    return store_has_invitation(game->store, game->number, key.stored, invitation_hash(secret));
}

static void drop_invitation(Game *game, InvitationKey key)
{
    store_drop_invitation(game->store, game->number, key.stored);
}

const char *game_invite(Game *game, int viewer)
{
    return issue_invitation(game, host_invitation(viewer));
}

static State *start_scenario(const Game *game, const NewGame *request, Scenario *scenario,
                             Error *error)
{
    Arena *arena = game->arena;
    const Limits *limits = &game->referee->limits;
    // The game starts from the scenario as the ledger will print it, since that is what replays.
    Bytes printed = bytes_of_text(value_print(arena, request->scenario));
    if (printed.size > (size_t)limits->of[LIMIT_SCENARIO]) {
        refuse(error, ERROR_TOO_LARGE, "the scenario is past the limit \"scenario\" of %d bytes",
               limits->of[LIMIT_SCENARIO]);
        return NULL;
    }
    Setup setup = {.source = value_parse(arena, printed, error),
                   .options = request->options,
                   .fold = unicode_fold,
                   .most_seats = limits->of[LIMIT_SEATS],
                   .most_ships = limits->of[LIMIT_SHIPS]};
    return scenario_start(arena, &setup, scenario, error);
}

static bool invite_by_mail(Game *game, MailSeat typed, Invitations *invitations, Error *error)
{
    int seat;
    if (!seat_named(game->arena, game->chain->seats, typed.seat, unicode_fold, &seat, error))
        return false;
    if (!invitations->secrets[viewer_index(seat)])
        return fail(error, "the seat %s is given twice", game->chain->seats.items[seat]);
    invitations->secrets[viewer_index(seat)] = NULL;
    drop_invitation(game, host_invitation(seat));
    return game_invite_by_mail(game, seat, typed.address, &(Correspondent){0}, error);
}

bool game_create(Game *game, const NewGame *request, Invitations *invitations, Error *error)
{
    Arena *arena = game->arena;
    Scenario scenario;
    const State *state = start_scenario(game, request, &scenario, error);
    if (!state)
        return false;
    SeatSet bots = 0;
    FOR_EACH (const char *, name, request->bots) {
        int seat;
        if (!seat_named(arena, scenario.seats, *name, unicode_fold, &seat, error))
            return error_in(error, "bot");
        bots |= seat_bit(seat);
    }

    game->chain = chain_new(arena);
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    StepRecord record = {.scenario = write_created(&ledger_writer, &scenario)};
    if (!error->code && !game_check_schedules(game, error))
        return false;
    game->number = store_add_game(game->store, game->chain->id);
    *invitations = (Invitations){0};
    for (int viewer = SPECTATOR; viewer < scenario.seats.count; viewer++) {
        if (bots & seat_bit(viewer))
            write_seated_bot(&ledger_writer, viewer);
        else if (viewer != SPECTATOR || game->chain->terms.spectators != SPECTATORS_NONE)
            invitations->secrets[viewer_index(viewer)] = game_invite(game, viewer);
    }
    // The first window opens at once, so whoever joins first need not wait for the others.
    Progress progress = {.wait = scenario.rules->wait(arena, state)};
    game_finish_step(game, &ledger_writer, scenario.rules, state, &record, &progress);
    if (!game_store_entries(game, &ledger_writer))
        return false;
    FOR_EACH (const MailSeat, typed, request->by_mail)
        if (!invite_by_mail(game, *typed, invitations, error))
            return error_in(error, "mail");
    return true;
}

static bool record_claim(Game *game, const Claim *claim, Signed claim_text, Error *error)
{
    if (chain_is_over(game->chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_seated(&ledger_writer, claim->seat, claim_text);
    return game_store_if_allowed(game, &ledger_writer) && game_play_on(game, error);
}

bool game_find_invitation(const Game *game, const char *secret, int *seat, Error *error)
{
    for (*seat = 0; *seat < game->chain->seats.count; ++*seat)
        if (store_has_invitation(game->store, game->number, *seat, invitation_hash(secret)))
            return true;
    // Until the secret fits, nothing may tell a stranger that the game or a seat exists.
    return refuse_stranger(error);
}

bool game_seat(Game *game, int seat, Signed claim_text, bool is_host, Error *error)
{
    const Chain *chain = game->chain;
    Claim claim;
    if (!claim_read(game->arena, chain, claim_text, &claim, error))
        return false;
    const Occupant *occupant = &chain->occupants[seat];
    const char *name = chain->seats.items[seat];
    if (claim.seat != seat)
        return refuse(error, ERROR_FORBIDDEN, "this invitation is for the seat %s", name);
    if (claim.is_host && !is_host)
        return refuse(error, ERROR_FORBIDDEN,
                      "only the host's token can claim a seat as the host's");
    if (occupant->kind != PLAYER_NONE)
        return signing_key_equal(occupant->keys.signing, claim.keys.signing) ||
               refuse(error, ERROR_SEAT_TAKEN,
                      "this invitation has been used: someone else sits as %s", name);
    return record_claim(game, &claim, claim_text, error);
}

bool game_change_custody(Game *game, int seat, Signed claim_text, Error *error)
{
    Claim claim;
    if (!claim_read(game->arena, game->chain, claim_text, &claim, error))
        return false;
    if (claim.seat != seat)
        return refuse(error, ERROR_FORBIDDEN, "this claim is for another seat than yours");
    if (claim.is_host)
        return refuse(error, ERROR_FORBIDDEN, "a seat is declared the host's only as it is taken");
    if (claim.change > MOST_CUSTODY_CHANGES)
        return refuse(error, ERROR_FORBIDDEN, "a seat changes its custody at most %d times",
                      MOST_CUSTODY_CHANGES);
    // Orders that have a receipt must count, and they are sealed to the old custodian.
    if (game_envelope(game, seat).size && !chain_bot_plays(game->chain, seat))
        return refuse(error, ERROR_FORBIDDEN,
                      "you have sent orders for this window, so your custody can change only once "
                      "it has closed");
    return record_claim(game, &claim, claim_text, error);
}

void game_clear_seat(Game *game, int seat)
{
    drop_invitation(game, host_invitation(seat));
    drop_invitation(game, guest_invitation(seat));
    store_hide_messages(game->store, game->number, seat);
    game_dismiss_correspondent(game, seat);
}

bool game_invite_spectators(Game *game, int seat, Invitations *invitations, Error *error)
{
    if (game->chain->terms.spectators == SPECTATORS_NONE)
        return refuse(error, ERROR_FORBIDDEN, "this game has no spectators");
    invitations->secrets[viewer_index(SPECTATOR)] = issue_invitation(game, guest_invitation(seat));
    return true;
}

bool game_admits_spectator(const Game *game, const char *secret)
{
    bool admits = invitation_fits(game, host_invitation(SPECTATOR), secret);
    for (int seat = 0; seat < game->chain->seats.count && !admits; seat++)
        admits = invitation_fits(game, guest_invitation(seat), secret);
    return admits;
}
