-- SQLite's commits that wrote something. A file beside the database has the same number, unless some were lost.
ALTER TABLE server ADD COLUMN commits ${long} NOT NULL DEFAULT 0;

-- 1 while the file's unused space may hold something of a deleted player. Before this column, nothing was overwritten.
ALTER TABLE server ADD COLUMN residue ${long} NOT NULL DEFAULT 0;
UPDATE server SET residue = 1 WHERE EXISTS (SELECT 1 FROM player);

-- The CRC-32C of the body, which is no message and so cannot carry one. Null in rows from before this column.
ALTER TABLE saved_document ADD COLUMN checksum ${long};
