-- The bytes stored without an account: a row for each hashed address, and one named 'total'.
CREATE TABLE quotas (
    payer TEXT NOT NULL PRIMARY KEY,
    used BIGINT NOT NULL
);
