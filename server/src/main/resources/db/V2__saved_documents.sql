-- What players keep for later matches, such as armies.
CREATE TABLE saved_document (
    player ${long} NOT NULL,
    name TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    title TEXT NOT NULL,
    file_name TEXT NOT NULL,
    size_bytes ${long} NOT NULL,
    body ${bytes} NOT NULL,
    PRIMARY KEY (player, name)
);

-- The sum of size_bytes, so that the limit on it costs no scan.
ALTER TABLE server ADD COLUMN saved_bytes ${long} NOT NULL DEFAULT 0;
