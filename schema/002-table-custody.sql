-- Envelopes are bytes. Those of ledger format 1 are the bytes of their JSON.
CREATE TABLE binary_envelopes (
    game INTEGER NOT NULL REFERENCES games,
    opened BLOB NOT NULL,
    seat INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    ready INTEGER NOT NULL,
    envelope BLOB NOT NULL,
    UNIQUE (game, opened, seat)
) STRICT;

INSERT INTO binary_envelopes
SELECT game, opened, seat, revision, ready, CAST(envelope AS BLOB) FROM envelopes;

DROP TABLE envelopes;

ALTER TABLE binary_envelopes RENAME TO envelopes;

-- A browser's push subscription is a kind of webhook, and a seat may have several. SQLite cannot
-- change a UNIQUE in place, so both tables are made again.
CREATE TABLE new_webhooks (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games,
    viewer INTEGER, -- -1 for the game's own. NULL while its last notices go out.
    destination TEXT NOT NULL,
    settings BLOB NOT NULL, -- locked, since whoever has the URL can post to it.
    failures INTEGER NOT NULL DEFAULT 0,
    next_try INTEGER NOT NULL DEFAULT 0, -- Milliseconds since 1970.
    trouble TEXT NOT NULL DEFAULT '',
    device TEXT NOT NULL DEFAULT '', -- For a push subscription, a hash of its URL.
    UNIQUE (game, viewer, device)
) STRICT;

CREATE TABLE new_outbox (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook INTEGER NOT NULL REFERENCES new_webhooks ON DELETE CASCADE,
    kind TEXT NOT NULL,
    due INTEGER NOT NULL, -- Milliseconds since 1970.
    body BLOB NOT NULL -- locked
) STRICT;

INSERT INTO new_webhooks SELECT *, '' FROM webhooks;
INSERT INTO new_outbox SELECT * FROM outbox;

DROP TABLE outbox;
DROP TABLE webhooks;

ALTER TABLE new_webhooks RENAME TO webhooks;
ALTER TABLE new_outbox RENAME TO outbox;

CREATE INDEX outbox_by_webhook ON outbox (webhook, kind);
CREATE INDEX outbox_by_due ON outbox (due);

-- The one key that signs pushes. A subscription works only with the key that it was made for, so
-- this does not change with the server's secret.
CREATE TABLE push_key (
    secret BLOB NOT NULL -- locked
) STRICT;
