-- When a session's life last began anew. Zero for an older session until a server first sees it, so that an upgrade ends none.
ALTER TABLE token ADD COLUMN renewed_millis ${long} NOT NULL DEFAULT 0;

-- How many of the present players first came from each address.
CREATE TABLE address_share (
    address TEXT PRIMARY KEY,
    players ${long} NOT NULL
) ${by_key};
INSERT INTO address_share (address, players) SELECT address, count(*) FROM player WHERE address <> '' GROUP BY address;
