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
