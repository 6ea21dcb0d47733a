// What the referee seals and signs for a seat by mail.
#include "referee/steps.h"

MailedOrders game_mailed_orders(const Game *game, int seat)
{
    Arena *arena = game->arena;
    Envelope envelope;
    Parts parts = {0};
    Bytes stored = chain_bot_plays(game->chain, seat) ? (Bytes){0} : game_envelope(game, seat);
    if (!stored.size || !envelope_read(arena, game->chain, stored, &envelope, NEW(arena, Error)) ||
        !envelope_open_own(arena, game->chain, &game->referee->keys, &envelope, &parts))
        return (MailedOrders){0};
    return (MailedOrders){envelope.header.revision, envelope.header.ready, parts};
}

bool game_seal_mailed(Game *game, int seat, MailedOrders orders, Error *error)
{
    const Keys *keys = &game->referee->keys;
    EnvelopeContents contents = {seat,         orders.revision + 1, orders.ready,
                                 keys->public, orders.parts,        ""};
    Bytes envelope = envelope_seal(game->arena, game->chain, keys, &contents, error);
    return envelope.size && game_submit(game, seat, envelope, error);
}

Signed game_attest(const Game *game, const Value *request)
{
    return statement_sign(game->arena, &game->referee->keys, "request", request);
}

bool game_end_grace(Game *game, int seat, Error *error)
{
    Correspondent correspondent;
    if (!game_find_correspondent(game, seat, &correspondent) || !correspondent.ready_at ||
        correspondent.ready_at > game_now(game))
        return true;
    correspondent.receipt = correspondent.ready_at = 0;
    store_put_correspondent(game->store, &correspondent);
    MailedOrders orders = game_mailed_orders(game, seat);
    orders.ready = true;
    return !orders.revision || game_seal_mailed(game, seat, orders, error);
}
