// Webhooks, and the notices that wait to go to them. Times are as a Clock gives them.
#pragma once

#include "seal/basics/wire.h"
#include "store/store.h"

typedef struct {
    int64_t number;
    GameId game;
    int viewer; // SPECTATOR for the game's own.
    const char *destination;
    const char *settings; // JSON.
    bool approved;
    int failures;        // Running.
    const char *trouble; // Why the last notice did not arrive; or empty.
} Webhook;

typedef LIST(Webhook) Webhooks;

enum { EVERY_GAME = 0 };

// In place of the viewer's earlier one, and of whatever waited for that.
void store_put_webhook(Arena *arena, Store *store, int64_t game, const Webhook *webhook);
void store_drop_webhook(Store *store, int64_t game, int viewer);
void store_retire_webhook(Store *store, int64_t game, int viewer); // Once its notices have gone.
Webhooks store_webhooks(Arena *arena, Store *store, int64_t game);

void store_approve_destination(Store *store, const char *name, bool approved);
Texts store_destinations(Arena *arena, Store *store);

void store_add_notice(Arena *arena, Store *store, int64_t webhook, const char *kind, int64_t due,
                      const char *body);
bool store_drop_notices(Store *store, int64_t webhook, const char *kind); // Whether there were any.
void store_drop_all_notices(Store *store);

typedef struct {
    int64_t number, due;
    Webhook webhook;
    const char *body;
} Parcel;

typedef LIST(Parcel) Parcels;

// The oldest that is due for each webhook, those of sound webhooks first.
Parcels store_parcels_due(Arena *arena, Store *store, int64_t now, int most);

// `trouble` is empty if it arrived. With a `next_try` of 0 the notice is done with.
void store_settle_parcel(Store *store, const Parcel *parcel, const char *trouble, int64_t next_try);
