// The outbox of a database in format 1, whose tables the next format makes again.
#include "unit/check.h"

#include "base/embedded.h"
#include "platform/files.h"
#include "store/encryption.h"
#include "store/outbox.h"

static void write_first_format(const char *path, const Keys *referee)
{
    Store *store = store_connect(path, referee, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    store_succeeded(store, sqlite3_exec(store->database, MIGRATIONS[0].text, NULL, NULL, NULL));
    query_row(query_start(store, "PRAGMA user_version = 1", NULL, 0));
    store_begin(store);
    EXECUTE(store, "INSERT INTO server VALUES (?)", AS_BLOB(BYTES_OF(referee->public.signing)));
    EXECUTE(store, "INSERT INTO games (number, id, chain, bot_due) VALUES (3, ?, x'', 0)",
            AS_TEXT("abc"));
    Bytes settings =
        store_encrypt(arena, store, row_label(arena, "webhook", 3, 0, 0), bytes_of_text("{}"));
    EXECUTE(store, "INSERT INTO webhooks VALUES (7, 3, -1, 'example.org', ?, 2, 50, 'down')",
            AS_BLOB(settings));
    store_add_notice(arena, store, 7, "news", 40, "Hello");
    EXPECT(store_commit(store, &(Error){0}));
    store_close(store);
}

TEST(a_webhook_and_its_waiting_notice_outlast_the_upgrade)
{
    g_autofree char *folder = g_dir_make_tmp("sealed-outbox-XXXXXX", NULL);
    REQUIRE(folder, "a temporary folder");
    const char *path = path_join(arena, folder, "sealed.db");
    Keys referee = keys_from_seed(secret_random());
    write_first_format(path, &referee);
    Error error = {0};
    Store *store = store_open(path, &referee, true, &error);
    REQUIRE(store, error.message);

    EXPECT_NUMBER(store_notices_due(arena, store, 49, 1).count, 0);
    QueuedNotices due = store_notices_due(arena, store, 50, 1);
    REQUIRE(due.count == 1, "the notice");
    EXPECT_TEXT(due.items[0].body, "Hello");
    EXPECT_TEXT(due.items[0].webhook.settings, "{}");
    EXPECT_TEXT(due.items[0].webhook.trouble, "down");
    EXPECT(!webhook_is_device(&due.items[0].webhook));

    store_drop_webhook(store, 3, SPECTATOR);
    EXPECT_NUMBER(query_number_or(query_start(store, "SELECT count(*) FROM outbox", NULL, 0), NONE),
                  0);
    store_close(store);
    folder_remove(folder);
}
