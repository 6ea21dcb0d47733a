-- A column marked "locked" is encrypted under the server's secret, which is not in this file.

CREATE TABLE server (
    -- Tells whether a secret is the one that this database was written with.
    referee_key BLOB NOT NULL
) STRICT;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- Where the ledger stands. Like states and facts, it could be rebuilt from the ledger.
    chain BLOB NOT NULL,
    -- Whether the open window waits for a bot, so that bots carry on after a restart.
    bot_due INTEGER NOT NULL,
    deadline TEXT -- As in the ledger, while it runs.
) STRICT;

CREATE INDEX games_with_bot_due ON games (number) WHERE bot_due;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE states (
    game INTEGER PRIMARY KEY REFERENCES games,
    state BLOB NOT NULL -- locked
) STRICT;

CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games,
    height INTEGER NOT NULL,
    line TEXT NOT NULL,
    UNIQUE (game, height)
) STRICT;

CREATE TABLE invitations (
    game INTEGER NOT NULL REFERENCES games,
    viewer INTEGER NOT NULL, -- A seat, or -1 for spectators.
    secret_hash BLOB NOT NULL,
    PRIMARY KEY (game, viewer)
) STRICT, WITHOUT ROWID;

-- Each seat's highest revision for each window.
CREATE TABLE envelopes (
    game INTEGER NOT NULL REFERENCES games,
    opened BLOB NOT NULL,
    seat INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    ready INTEGER NOT NULL,
    envelope TEXT NOT NULL,
    UNIQUE (game, opened, seat)
) STRICT;

-- Every header ever accepted, so that sending one again gets its receipt again.
CREATE TABLE receipts (
    game INTEGER NOT NULL REFERENCES games,
    opened BLOB NOT NULL,
    seat INTEGER NOT NULL,
    header_hash BLOB NOT NULL,
    PRIMARY KEY (game, opened, seat, header_hash)
) STRICT, WITHOUT ROWID;

-- What custodians have released for the step under way.
CREATE TABLE releases (
    game INTEGER NOT NULL REFERENCES games,
    custodian INTEGER NOT NULL,
    secrets BLOB NOT NULL, -- A box sealed to the referee.
    UNIQUE (game, custodian)
) STRICT;

-- Each step's keys and salts, until the game ends and they move into its ledger.
CREATE TABLE disclosures (
    game INTEGER NOT NULL REFERENCES games,
    step INTEGER NOT NULL,
    secrets BLOB NOT NULL, -- locked
    UNIQUE (game, step)
) STRICT;

-- The latest facts of each turn. Turn 0 is the table as it was set.
CREATE TABLE facts (
    game INTEGER NOT NULL REFERENCES games,
    viewer INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    step INTEGER NOT NULL,
    facts BLOB NOT NULL, -- locked: the salt, then the facts.
    UNIQUE (game, viewer, turn)
) STRICT;
