-- One row, stating the format of everything else in this database.
CREATE TABLE installation (
    id     BIGINT PRIMARY KEY CHECK (id = 1),
    format BIGINT NOT NULL
);

INSERT INTO installation (id, format) VALUES (1, 1);
