-- The blobs are messages of warptable/store/v1/store.proto.

CREATE TABLE player (
    id ${long} PRIMARY KEY,
    name TEXT NOT NULL,
    -- In lower case. Null for a guest, like the hash.
    username TEXT,
    password_hash TEXT,
    -- Bit n for the warptable.v1.Role with number n.
    roles ${long} NOT NULL DEFAULT 0,
    -- Where they first came from, so that a ban can cover new guests from there.
    address TEXT NOT NULL DEFAULT '',
    -- A deleted player's row stays, without a name. 1 while their matches are still being cleared, and then 2.
    deleted ${long} NOT NULL DEFAULT 0
);
CREATE INDEX player_being_deleted ON player (id) WHERE deleted = 1;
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

-- How many matches and tournaments have pinned each content. Apart from the body, which counting would rewrite.
CREATE TABLE content_use (
    hash ${bytes} PRIMARY KEY,
    uses ${long} NOT NULL
) ${by_key};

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

-- One row, apart from the server's, since every server writes it without waiting for its turn.
CREATE TABLE uptime (
    -- For how long clocks have run.
    millis ${long} NOT NULL,
    -- The database's clock at that moment, when it is shared.
    at_millis ${long} NOT NULL
);
INSERT INTO uptime (millis, at_millis) VALUES (1, 0);

-- One row.
CREATE TABLE server (
    -- One higher in a backup than in its source, so that whoever serves the copy re-keys its matches.
    restores ${long} NOT NULL,
    -- Which copy of a PostgreSQL database this is. It differs in a restored one.
    lineage TEXT NOT NULL,
    last_epoch ${long} NOT NULL,
    -- Totals, so that the limits on them cost no scan: players, matches and the size of saved documents.
    players ${long} NOT NULL,
    unfinished ${long} NOT NULL,
    saved_bytes ${long} NOT NULL
);
INSERT INTO server (restores, lineage, last_epoch, players, unfinished, saved_bytes) VALUES (0, '', 0, 0, 0, 0);
