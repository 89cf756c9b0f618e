-- Saved patterns. `content` is gzipped RLE or macrocell. `payer` and `charge` record what the row
-- takes from the quotas.
CREATE TABLE patterns (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    owner VARCHAR(64) NOT NULL,
    name VARCHAR(80) NOT NULL,
    search_name VARCHAR(191) NOT NULL,
    kind VARCHAR(16) NOT NULL,
    rule VARCHAR(191) NOT NULL,
    population VARCHAR(40) NOT NULL,
    is_public BIGINT NOT NULL,
    payer VARCHAR(64) NOT NULL,
    charge BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    content LONGBLOB NOT NULL,
    INDEX patterns_by_owner (owner, created_at, kind, search_name),
    INDEX patterns_in_gallery (is_public, created_at, kind, search_name)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
