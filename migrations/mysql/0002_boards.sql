-- Embeddable boards. `pattern` is RLE, with the size and generation. `version` counts changes.
CREATE TABLE boards (
    id VARCHAR(32) NOT NULL PRIMARY KEY,
    owner VARCHAR(64) NOT NULL,
    pattern VARCHAR(8000) NOT NULL,
    version BIGINT NOT NULL,
    return_to VARCHAR(1000) NOT NULL,
    payer VARCHAR(64) NOT NULL,
    charge BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    INDEX boards_by_owner (owner, created_at)
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
