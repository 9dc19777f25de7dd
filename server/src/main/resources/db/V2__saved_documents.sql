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
