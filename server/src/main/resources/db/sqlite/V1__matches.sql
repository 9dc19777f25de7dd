-- The blobs are messages of warptable/store/v1/store.proto.

CREATE TABLE player (
    id INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL
);

CREATE TABLE match_record (
    id INTEGER PRIMARY KEY,
    status INTEGER NOT NULL,
    creator INTEGER NOT NULL,
    request_id INTEGER NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (creator, request_id)
);
CREATE INDEX match_by_status ON match_record (status, id);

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
