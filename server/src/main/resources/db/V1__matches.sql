-- The blobs are messages of warptable/store/v1/store.proto.

CREATE TABLE player (
    id ${long} PRIMARY KEY,
    name TEXT NOT NULL,
    -- In lower case. Null for a guest, like the hash.
    username TEXT,
    password_hash TEXT,
    -- Bit n for the warptable.v1.Role with number n.
    roles ${long} NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX player_by_username ON player (username) WHERE username IS NOT NULL;

-- Sessions, API tokens and one-time links.
CREATE TABLE token (
    id ${long} PRIMARY KEY,
    hash ${bytes} NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    player ${long} NOT NULL,
    label TEXT NOT NULL,
    request_id ${long} NOT NULL,
    created_millis ${long} NOT NULL
);
CREATE INDEX token_by_player ON token (player);

CREATE TABLE match_record (
    id ${long} PRIMARY KEY,
    status ${long} NOT NULL,
    listed ${long} NOT NULL,
    creator ${long} NOT NULL,
    request_id ${long} NOT NULL,
    body ${bytes} NOT NULL,
    UNIQUE (creator, request_id)
);
CREATE INDEX match_by_status ON match_record (status, listed, id);

CREATE TABLE seat (
    player ${long} NOT NULL,
    finished ${long} NOT NULL,
    match_id ${long} NOT NULL,
    PRIMARY KEY (player, finished, match_id)
) ${by_key};

-- What a seat brought, until its match begins.
CREATE TABLE upload (
    match_id ${long} NOT NULL,
    seat ${long} NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (match_id, seat)
);

CREATE TABLE content (
    hash ${bytes} PRIMARY KEY,
    body ${bytes} NOT NULL
);

-- The hot table: one row for each commit, with the entries of all matches in order of arrival.
CREATE TABLE journal (
    batch ${long} PRIMARY KEY,
    body ${bytes} NOT NULL
);

-- Consecutive entries of one match, moved here from the hot table.
CREATE TABLE fold (
    match_id ${long} NOT NULL,
    last_entry ${long} NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (match_id, last_entry)
);

-- One row for each timed match in play.
CREATE TABLE clock (
    match_id ${long} PRIMARY KEY,
    -- The uptime at which the match must next be looked at.
    due ${long} NOT NULL,
    -- Whether a seat counts as present, which a restart makes untrue.
    attended ${long} NOT NULL,
    body ${bytes} NOT NULL
);
CREATE INDEX clock_by_due ON clock (due);

CREATE TABLE server (
    -- Milliseconds for which clocks have run.
    uptime ${long} NOT NULL,
    -- One higher in a backup than in its source, so that whoever serves the copy re-keys its matches.
    restores ${long} NOT NULL
);
INSERT INTO server (uptime, restores) VALUES (1, 0);
