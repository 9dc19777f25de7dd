-- What counts against each player's room in the store, and against that of the address that they first came from.
CREATE TABLE holding (
    -- Such as "upload/12/0" for what was brought to a seat of an open match.
    item TEXT NOT NULL,
    player ${long} NOT NULL,
    address TEXT NOT NULL,
    bytes ${long} NOT NULL,
    -- When it stops counting, by the wall clock. 2^63 - 1 is never.
    lapses ${long} NOT NULL,
    PRIMARY KEY (item, player)
) ${by_key};
CREATE INDEX holding_by_player ON holding (player, bytes);
CREATE INDEX holding_by_address ON holding (address, bytes);
CREATE INDEX holding_by_lapse ON holding (lapses);

INSERT INTO holding (item, player, address, bytes, lapses)
SELECT 'saved/' || player || '/' || saved_document.name, player, address, size_bytes, 9223372036854775807
FROM saved_document JOIN player ON player.id = saved_document.player;

INSERT INTO holding (item, player, address, bytes, lapses)
SELECT 'upload/' || match_id || '/' || seat, creator, address, length(upload.body), 9223372036854775807
FROM upload JOIN match_record ON match_record.id = match_id JOIN player ON player.id = creator;
