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
