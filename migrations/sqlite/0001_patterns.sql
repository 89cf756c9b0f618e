-- Saved patterns. `content` is gzipped RLE or macrocell. `payer` and `charge` record what the row
-- takes from the quotas.
CREATE TABLE patterns (
    id TEXT NOT NULL PRIMARY KEY,
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    search_name TEXT NOT NULL,
    kind TEXT NOT NULL,
    rule TEXT NOT NULL,
    population TEXT NOT NULL,
    is_public BIGINT NOT NULL,
    payer TEXT NOT NULL,
    charge BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX patterns_by_owner ON patterns (owner, created_at, kind, search_name);
CREATE INDEX patterns_in_gallery ON patterns (is_public, created_at, kind, search_name);
