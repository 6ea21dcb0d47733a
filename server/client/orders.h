// A player's own orders: checking them, sealing and sending them, and reading them back.
#pragma once

#include "client/ledger.h"
#include "seal/ledger/envelope.h"

// These work on the open window, so call player_facts first.
bool player_expect_due(const Player *player, Error *error);
bool player_stored_orders(Arena *arena, Player *player, StoredOrders *stored, Error *error);

// Checks orders for the open window, or the one that the player may write ahead for.
// `earlier` is as in Typed. False only if the orders are not for this window at all.
bool player_check(Arena *arena, const Player *player, const Facts *facts, const char *text,
                  const char *earlier, Checked *checked, Error *error);

// Seals and sends orders. Returns the receipt, checked and kept.
const Value *player_send(Arena *arena, Player *player, const Checked *checked, int revision,
                         bool ready, Error *error);

// Seals orders as a block of text, to go by mail. It takes over from any bot that stands in.
const char *player_armor(Arena *arena, Player *player, const Checked *checked, int revision,
                         bool ready, Error *error);

// The number for the player's next envelope. It is above their own receipts too, or a server could
// have their last orders numbered below older ones.
int player_next_revision(Arena *arena, const Player *player, const StoredOrders *stored);
