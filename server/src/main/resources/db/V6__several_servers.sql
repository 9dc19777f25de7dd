-- One row for each server that shares the database. A server on SQLite has none.
CREATE TABLE node (
    -- New each time that a server connects, and never used again.
    epoch ${long} PRIMARY KEY,
    -- Where other servers reach it, and what they prove that they know.
    host TEXT NOT NULL,
    port ${long} NOT NULL,
    secret TEXT NOT NULL,
    -- By the database's clock.
    expires_millis ${long} NOT NULL,
    -- As of its last commit.
    uptime ${long} NOT NULL
);

-- The one server that may write to a match, or drive a tournament.
CREATE TABLE owner (
    subject ${long} PRIMARY KEY,
    epoch ${long} NOT NULL
);
CREATE INDEX owner_by_epoch ON owner (epoch);

-- A table of its own, since every server writes it without waiting for its turn.
CREATE TABLE uptime (
    -- For how long clocks have run.
    millis ${long} NOT NULL,
    -- The database's clock at that moment, when it is shared.
    at_millis ${long} NOT NULL
);
INSERT INTO uptime (millis, at_millis) SELECT uptime, 0 FROM server;
ALTER TABLE server DROP COLUMN uptime;

ALTER TABLE server ADD COLUMN last_epoch ${long} NOT NULL DEFAULT 0;
-- Which copy of a PostgreSQL database this is. It differs in a restored one.
ALTER TABLE server ADD COLUMN lineage TEXT NOT NULL DEFAULT '';
-- Counts, so that the limits on them cost no scan.
ALTER TABLE server ADD COLUMN players ${long} NOT NULL DEFAULT 0;
ALTER TABLE server ADD COLUMN unfinished ${long} NOT NULL DEFAULT 0;
UPDATE server SET
    players = (SELECT count(*) FROM player),
    unfinished = (SELECT count(*) FROM match_record WHERE status <> 3);
