-- Triggers keep the keyword and vector indexes in step with the rows, whoever writes them.
-- Each row has a vector row from the start; an empty embedder marks it as pending work.
-- A generation counts the changes, other than additions, that outdate a RAM cache.
CREATE TABLE vector_generations (name TEXT PRIMARY KEY, generation INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO vector_generations VALUES ('memory', 0), ('turn', 0);

CREATE VIEW memory_terms AS SELECT seq, terms FROM memories WHERE status = 'active';
CREATE VIRTUAL TABLE memory_words USING fts5 (
    terms, content = memory_terms, content_rowid = seq, tokenize = ascii, detail = none
);
INSERT INTO memory_words (memory_words, rank) VALUES ('secure-delete', 1);

CREATE TABLE memory_vectors (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    item INTEGER NOT NULL UNIQUE,
    active INTEGER NOT NULL,
    embedder TEXT NOT NULL DEFAULT '',
    signs BLOB,
    vector BLOB
);
CREATE INDEX memory_signs ON memory_vectors (active, embedder, serial, item, signs);

CREATE TRIGGER memory_inserted AFTER INSERT ON memories BEGIN
    INSERT INTO memory_words (rowid, terms) SELECT new.seq, new.terms WHERE new.status = 'active';
    INSERT INTO memory_vectors (item, active) VALUES (new.seq, new.status = 'active');
END;
CREATE TRIGGER memory_deleted AFTER DELETE ON memories BEGIN
    INSERT INTO memory_words (memory_words, rowid, terms)
        SELECT 'delete', old.seq, old.terms WHERE old.status = 'active';
    DELETE FROM memory_vectors WHERE item = old.seq;
    DELETE FROM recalls WHERE memory = old.id;
    DELETE FROM thread_places WHERE memory = old.seq;
END;
CREATE TRIGGER memory_reindexed AFTER UPDATE OF terms, status ON memories BEGIN
    INSERT INTO memory_words (memory_words, rowid, terms)
        SELECT 'delete', old.seq, old.terms WHERE old.status = 'active';
    INSERT INTO memory_words (rowid, terms) SELECT new.seq, new.terms WHERE new.status = 'active';
    UPDATE memory_vectors SET active = (new.status = 'active')
        WHERE item = new.seq AND active != (new.status = 'active');
END;
CREATE TRIGGER memory_reworded AFTER UPDATE OF text, heading ON memories
WHEN old.text != new.text OR old.heading != new.heading BEGIN
    UPDATE memory_vectors SET embedder = '', signs = NULL, vector = NULL WHERE item = new.seq;
END;
CREATE TRIGGER memory_vector_updated AFTER UPDATE ON memory_vectors WHEN old.embedder != '' BEGIN
    UPDATE vector_generations SET generation = generation + 1 WHERE name = 'memory';
END;
CREATE TRIGGER memory_vector_deleted AFTER DELETE ON memory_vectors WHEN old.embedder != '' BEGIN
    UPDATE vector_generations SET generation = generation + 1 WHERE name = 'memory';
END;

CREATE VIEW turn_terms AS SELECT seq, terms FROM turns;
CREATE VIRTUAL TABLE turn_words USING fts5 (
    terms, content = turn_terms, content_rowid = seq, tokenize = ascii, detail = none
);
INSERT INTO turn_words (turn_words, rank) VALUES ('secure-delete', 1);

CREATE TABLE turn_vectors (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    item INTEGER NOT NULL UNIQUE,
    active INTEGER NOT NULL,
    embedder TEXT NOT NULL DEFAULT '',
    signs BLOB,
    vector BLOB
);
CREATE INDEX turn_signs ON turn_vectors (active, embedder, serial, item, signs);

CREATE TRIGGER turn_inserted AFTER INSERT ON turns BEGIN
    INSERT INTO turn_words (rowid, terms) VALUES (new.seq, new.terms);
    INSERT INTO turn_vectors (item, active) VALUES (new.seq, new.status = 'done');
END;
CREATE TRIGGER turn_deleted AFTER DELETE ON turns BEGIN
    INSERT INTO turn_words (turn_words, rowid, terms) VALUES ('delete', old.seq, old.terms);
    DELETE FROM turn_vectors WHERE item = old.seq;
    DELETE FROM contexts WHERE turn = old.id;
    DELETE FROM superseded WHERE turn = old.id;
END;
CREATE TRIGGER turn_reindexed AFTER UPDATE OF terms ON turns WHEN old.terms != new.terms BEGIN
    INSERT INTO turn_words (turn_words, rowid, terms) VALUES ('delete', old.seq, old.terms);
    INSERT INTO turn_words (rowid, terms) VALUES (new.seq, new.terms);
END;
CREATE TRIGGER turn_changed AFTER UPDATE OF text, reply, status ON turns BEGIN
    UPDATE turn_vectors
        SET active = (new.status = 'done'), embedder = '', signs = NULL, vector = NULL
        WHERE item = new.seq;
END;
CREATE TRIGGER turn_vector_updated AFTER UPDATE ON turn_vectors WHEN old.embedder != '' BEGIN
    UPDATE vector_generations SET generation = generation + 1 WHERE name = 'turn';
END;
CREATE TRIGGER turn_vector_deleted AFTER DELETE ON turn_vectors WHEN old.embedder != '' BEGIN
    UPDATE vector_generations SET generation = generation + 1 WHERE name = 'turn';
END;
