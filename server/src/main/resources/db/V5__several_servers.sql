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
