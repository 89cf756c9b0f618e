-- The bytes stored without an account: a row for each hashed address, and one named 'total'.
CREATE TABLE quotas (
    payer VARCHAR(64) NOT NULL PRIMARY KEY,
    used BIGINT NOT NULL
) ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
