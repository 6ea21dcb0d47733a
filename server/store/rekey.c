// Changing the server's secret, and loading the earlier secrets that this leaves behind.
#include "store/maintenance.h"

#include <string.h>

#include "store/encryption.h"

void store_load_former_keys(Arena *arena, Store *store, Keys *referee)
{
    Query query = query_start(store, "SELECT seed FROM former_keys ORDER BY number", NULL, 0);
    while (query_row(query)) {
        Secret seed = {0};
        Bytes plain = query_decrypt(arena, query, 0, row_label(arena, "seed", 0, 0, 0));
        memcpy(&seed, plain.data, MIN(plain.size, sizeof seed));
        Keys *keys = NEW(arena, Keys);
        *keys = keys_from_seed(seed);
        keys->former = referee->former;
        referee->former = keys;
    }
}

typedef struct {
    Store *store;
    Secret key;
} KeyChange;

// The SQL function relock(value, what, row, first, second), which decrypts a value and encrypts it
// under the new key. The last four arguments are those of row_label.
static void relock(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    const KeyChange *change = sqlite3_user_data(context);
    Arena *arena = arena_new();
    const char *label = row_label(arena, (const char *)sqlite3_value_text(values[1]),
                                  sqlite3_value_int64(values[2]), sqlite3_value_int(values[3]),
                                  sqlite3_value_int(values[4]));
    const uint8_t *data = sqlite3_value_blob(values[0]);
    Bytes plain = store_decrypt(arena, change->store, label,
                                (Bytes){data, (size_t)sqlite3_value_bytes(values[0])});
    Bytes encrypted = encrypt_with_key(arena, change->key, label, plain);
    sqlite3_result_blob64(context, encrypted.data, encrypted.size, SQLITE_TRANSIENT);
    arena_free(arena);
}

void store_change_keys(Arena *arena, Store *store, const Keys *referee, const Keys *successor)
{
    // Every column that the schema marks "locked".
    static const char *const UPDATES[] = {
        "UPDATE former_keys SET seed = relock(seed, 'seed', 0, 0, 0)",
        "UPDATE states SET state = relock(state, 'state', game, step, 0)",
        "UPDATE disclosures SET secrets = relock(secrets, 'disclosure', game, step, 0)",
        "UPDATE facts SET facts = relock(facts, 'facts', game, step, viewer)",
        "UPDATE messages SET message = relock(message, 'message', game, seat, counter)",
        "UPDATE webhooks SET settings = relock(settings, 'webhook', game, 0, 0)",
        "UPDATE correspondents SET thread = relock(thread, 'thread', game, seat, 0)",
        "UPDATE drafts SET orders = relock(orders, 'draft', correspondent, turn, rank)",
        "UPDATE mailings SET body = relock(body, 'mailing', game, 0, 0)",
        "UPDATE push_key SET secret = relock(secret, 'push-key', 0, 0, 0)",
        "UPDATE outbox SET body = relock(body, 'notice', webhook, 0, 0)"};
    KeyChange *change = NEW(arena, KeyChange);
    *change = (KeyChange){store, encryption_key_of(successor)};
    sqlite3_create_function(store->database, "relock", 5, SQLITE_UTF8, change, relock, NULL, NULL);
    Bytes seed =
        store_encrypt(arena, store, row_label(arena, "seed", 0, 0, 0), BYTES_OF(referee->seed));
    EXECUTE(store, "INSERT INTO former_keys VALUES (NULL, ?)", AS_BLOB(seed));
    for (int i = 0; i < COUNT_OF(UPDATES); i++)
        query_row(query_start(store, UPDATES[i], NULL, 0));
    EXECUTE(store, "UPDATE server SET referee_key = ?",
            AS_BLOB(BYTES_OF(successor->public.signing)));
    store->encryption_key = change->key;
}
