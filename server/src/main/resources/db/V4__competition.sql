-- The bodies are messages of warptable/store/v1/competition.proto. Times are the wall clock's, and 2^63 - 1 is never.

CREATE TABLE tournament (
    id ${long} PRIMARY KEY,
    organiser ${long} NOT NULL,
    listed INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    -- When it must next be looked at.
    due ${long} NOT NULL,
    body ${bytes} NOT NULL
);
CREATE INDEX tournament_by_due ON tournament (due);
CREATE INDEX tournament_by_organiser ON tournament (organiser, id);

CREATE TABLE entrant (
    tournament ${long} NOT NULL,
    number INTEGER NOT NULL,
    player ${long} NOT NULL,
    -- Equal for names that differ only in case or spacing.
    name_key TEXT NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX entrant_by_player ON entrant (player, tournament);
CREATE INDEX entrant_by_name ON entrant (tournament, name_key);

CREATE TABLE entrant_list (
    tournament ${long} NOT NULL,
    entrant INTEGER NOT NULL,
    body ${bytes} NOT NULL,
    -- A warptable.v1.Document.
    document ${bytes} NOT NULL,
    PRIMARY KEY (tournament, entrant)
);

CREATE TABLE pairing (
    tournament ${long} NOT NULL,
    round_number INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    -- Entrants. The second is zero for a bye.
    a INTEGER NOT NULL,
    b INTEGER NOT NULL,
    called INTEGER NOT NULL,
    due ${long} NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (tournament, round_number, table_number)
);
CREATE INDEX pairing_by_a ON pairing (tournament, a);
CREATE INDEX pairing_by_b ON pairing (tournament, b);
CREATE INDEX pairing_by_call ON pairing (tournament, called) WHERE called = 1;
CREATE INDEX pairing_by_due ON pairing (tournament, due, round_number, table_number);

CREATE TABLE tournament_line (
    tournament ${long} NOT NULL,
    number INTEGER NOT NULL,
    announcement INTEGER NOT NULL,
    -- A warptable.v1.LogLine.
    body ${bytes} NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX tournament_announcement ON tournament_line (tournament, number) WHERE announcement = 1;

-- The last week's requests about tournaments and matchmaking, so that a retry applies once.
CREATE TABLE receipt (
    player ${long} NOT NULL,
    request_id ${long} NOT NULL,
    -- The id or number of what it made.
    made ${long} NOT NULL,
    created_millis ${long} NOT NULL,
    PRIMARY KEY (player, request_id)
);
CREATE INDEX receipt_by_age ON receipt (created_millis);

-- Places in the queue, and challenges.
CREATE TABLE seek (
    id ${long} PRIMARY KEY,
    player ${long} NOT NULL,
    -- Zero in the queue.
    opponent ${long} NOT NULL,
    expires ${long} NOT NULL,
    body ${bytes} NOT NULL,
    -- A warptable.v1.Document.
    document ${bytes} NOT NULL
);
CREATE INDEX seek_by_player ON seek (player);
CREATE INDEX seek_by_opponent ON seek (opponent, id);
CREATE INDEX seek_by_expiry ON seek (expires);

-- One row for each seat of an unfinished match that the server arranged.
CREATE TABLE appointment (
    player ${long} NOT NULL,
    match_id ${long} NOT NULL,
    -- When the match is called off if it has not begun.
    lapses ${long} NOT NULL,
    PRIMARY KEY (player, match_id)
);
CREATE INDEX appointment_by_match ON appointment (match_id);
CREATE INDEX appointment_by_lapse ON appointment (lapses);

CREATE TABLE rating (
    player ${long} NOT NULL,
    -- A ruleset's id, and then "/people" or "/bots".
    ladder TEXT NOT NULL,
    -- In thousandths: the rating less twice its deviation.
    standing ${long} NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (player, ladder)
);
CREATE INDEX rating_by_standing ON rating (ladder, standing, player);
