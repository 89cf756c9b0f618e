-- Embeddable boards. `pattern` is RLE, with the size and generation. `version` counts changes.
CREATE TABLE boards (
    id TEXT NOT NULL PRIMARY KEY,
    owner TEXT NOT NULL,
    pattern TEXT NOT NULL,
    version BIGINT NOT NULL,
    return_to TEXT NOT NULL,
    payer TEXT NOT NULL,
    charge BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX boards_by_owner ON boards (owner, created_at);
