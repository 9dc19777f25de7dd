-- Where a player first came from, so that a ban can cover new guests from there.
ALTER TABLE player ADD COLUMN address TEXT NOT NULL DEFAULT '';
-- A deleted player's row stays, without a name. 1 while their matches are still being cleared, and then 2.
ALTER TABLE player ADD COLUMN deleted ${long} NOT NULL DEFAULT 0;
CREATE INDEX player_being_deleted ON player (id) WHERE deleted = 1;

CREATE TABLE ban (
    player ${long} PRIMARY KEY,
    -- Empty unless new guests from there are refused too.
    address TEXT NOT NULL,
    -- Since 1970. 2^63 - 1 is never.
    until_millis ${long} NOT NULL,
    -- A warptable.v1.Ban.
    body ${bytes} NOT NULL
);
CREATE INDEX ban_by_address ON ban (address);

-- How many matches and tournaments have pinned each content. Apart from the body, which counting would rewrite.
CREATE TABLE content_use (
    hash ${bytes} PRIMARY KEY,
    uses ${long} NOT NULL
) ${by_key};
-- What was pinned before anything counted is kept for good.
INSERT INTO content_use (hash, uses) SELECT hash, 1000000000000 FROM content;

CREATE INDEX chat_line_by_speaker ON chat_line (speaker);
