-- The account that an entry stays with while a guest holds it. Otherwise zero.
ALTER TABLE entrant ADD COLUMN account ${long} NOT NULL DEFAULT 0;
CREATE INDEX entrant_by_account ON entrant (account, tournament);

-- Tells a retry from another request under the same id. Zero in receipts from before this column.
ALTER TABLE receipt ADD COLUMN fingerprint ${long} NOT NULL DEFAULT 0;
