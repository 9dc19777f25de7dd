-- The blobs are messages of warptable/store/v1/store.proto.

CREATE TABLE player (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- In lower case. Null for a guest, like the hash.
    username TEXT,
    password_hash TEXT,
    -- Bit n for the warptable.v1.Role with number n.
    roles INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX player_by_username ON player (username) WHERE username IS NOT NULL;

-- Sessions, API tokens and one-time links.
CREATE TABLE token (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    player INTEGER NOT NULL,
    label TEXT NOT NULL,
    request_id INTEGER NOT NULL,
    created_millis INTEGER NOT NULL
);
CREATE INDEX token_by_player ON token (player);

CREATE TABLE match_record (
    id INTEGER PRIMARY KEY,
    status INTEGER NOT NULL,
    listed INTEGER NOT NULL,
    creator INTEGER NOT NULL,
    request_id INTEGER NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (creator, request_id)
);
CREATE INDEX match_by_status ON match_record (status, listed, id);

CREATE TABLE seat (
    player INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    PRIMARY KEY (player, finished, match_id)
) WITHOUT ROWID;

-- What a seat brought, until its match begins.
CREATE TABLE upload (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (match_id, seat)
);

CREATE TABLE content (
    hash BLOB PRIMARY KEY,
    body BLOB NOT NULL
);

-- The hot table: one row for each commit, with the entries of all matches in order of arrival.
CREATE TABLE journal (
    batch INTEGER PRIMARY KEY,
    body BLOB NOT NULL
);

-- Consecutive entries of one match, moved here from the hot table.
CREATE TABLE fold (
    match_id INTEGER NOT NULL,
    last_entry INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (match_id, last_entry)
);

-- One row for each timed match in play.
CREATE TABLE clock (
    match_id INTEGER PRIMARY KEY,
    -- The uptime at which the match must next be looked at.
    due INTEGER NOT NULL,
    -- Whether a seat counts as present, which a restart makes untrue.
    attended INTEGER NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX clock_by_due ON clock (due);

CREATE TABLE server (
    -- Milliseconds for which clocks have run.
    uptime INTEGER NOT NULL,
    -- One higher in a backup than in its source, so that whoever serves the copy re-keys its matches.
    restores INTEGER NOT NULL
);
INSERT INTO server (uptime, restores) VALUES (1, 0);
