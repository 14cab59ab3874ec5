-- Passages take the place of the one vector a turn, which saw only its first lines.
DROP TRIGGER turn_inserted;
DROP TRIGGER turn_deleted;
DROP TRIGGER turn_changed;
DROP TABLE turn_vectors;
UPDATE vector_generations SET name = 'passage' WHERE name = 'turn';

-- A passage is a span of a turn: part 0 is the message, 1 the reply, and the rest are attachments.
-- It holds search terms and no text. Part -1 stands for a turn that is still to be cut up.
-- `near` has the terms of its surroundings, which come from the turns `before` and `opener`.
CREATE TABLE passages (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    turn INTEGER NOT NULL,
    part INTEGER NOT NULL DEFAULT -1,
    start INTEGER NOT NULL DEFAULT 0,
    stop INTEGER NOT NULL DEFAULT 0,
    tells REAL NOT NULL DEFAULT 0,
    before TEXT NOT NULL DEFAULT '',
    opener TEXT NOT NULL DEFAULT '',
    terms TEXT NOT NULL DEFAULT '',
    near TEXT NOT NULL DEFAULT ''
);
CREATE INDEX passages_by_turn ON passages (turn, part, start);
CREATE INDEX passages_uncut ON passages (turn) WHERE part = -1;
CREATE INDEX passages_by_before ON passages (before) WHERE before != '';
CREATE INDEX passages_by_opener ON passages (opener) WHERE opener != '';
CREATE INDEX turns_by_epoch ON turns (epoch);
INSERT INTO passages (turn) SELECT seq FROM turns ORDER BY seq;

CREATE VIEW passage_terms AS
    SELECT seq, terms || ' ' || near AS terms FROM passages WHERE part >= 0;
CREATE VIRTUAL TABLE passage_words USING fts5 (
    terms, content = passage_terms, content_rowid = seq, tokenize = ascii, detail = none
);
INSERT INTO passage_words (passage_words, rank) VALUES ('secure-delete', 1);

CREATE TABLE passage_vectors (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    item INTEGER NOT NULL UNIQUE,
    active INTEGER NOT NULL,
    embedder TEXT NOT NULL DEFAULT '',
    signs BLOB,
    vector BLOB
);
CREATE INDEX passage_signs ON passage_vectors (active, embedder, serial, item, signs);

CREATE TRIGGER passage_inserted AFTER INSERT ON passages WHEN new.part >= 0 BEGIN
    INSERT INTO passage_words (rowid, terms) VALUES (new.seq, new.terms || ' ' || new.near);
    INSERT INTO passage_vectors (item, active) VALUES (new.seq, 1);
END;
CREATE TRIGGER passages_outdated AFTER INSERT ON passages WHEN new.part = -1 BEGIN
    DELETE FROM passages WHERE turn = new.turn AND seq != new.seq;
END;
CREATE TRIGGER passage_deleted AFTER DELETE ON passages WHEN old.part >= 0 BEGIN
    INSERT INTO passage_words (passage_words, rowid, terms)
        VALUES ('delete', old.seq, old.terms || ' ' || old.near);
    DELETE FROM passage_vectors WHERE item = old.seq;
END;
CREATE TRIGGER passage_vector_updated AFTER UPDATE ON passage_vectors WHEN old.embedder != '' BEGIN
    UPDATE vector_generations SET generation = generation + 1 WHERE name = 'passage';
END;
CREATE TRIGGER passage_vector_deleted AFTER DELETE ON passage_vectors WHEN old.embedder != '' BEGIN
    UPDATE vector_generations SET generation = generation + 1 WHERE name = 'passage';
END;

-- Whatever happens to a turn's words happens at once to every passage that was indexed with them.
CREATE TRIGGER turn_inserted AFTER INSERT ON turns BEGIN
    INSERT INTO turn_words (rowid, terms) VALUES (new.seq, new.terms);
    INSERT INTO passages (turn) VALUES (new.seq);
END;
CREATE TRIGGER turn_deleted AFTER DELETE ON turns BEGIN
    INSERT INTO turn_words (turn_words, rowid, terms) VALUES ('delete', old.seq, old.terms);
    DELETE FROM contexts WHERE turn = old.id;
    DELETE FROM superseded WHERE turn = old.id;
    DELETE FROM passages WHERE turn = old.seq;
    INSERT INTO passages (turn)
        SELECT turn FROM passages WHERE before = old.id AND before != ''
        UNION SELECT turn FROM passages WHERE opener = old.id AND opener != '';
END;
CREATE TRIGGER turn_changed AFTER UPDATE OF text, attachments, reply, act ON turns
WHEN (old.text, old.attachments, old.reply, old.act)
    != (new.text, new.attachments, new.reply, new.act) BEGIN
    INSERT INTO passages (turn) SELECT new.seq
        UNION SELECT turn FROM passages WHERE before = old.id AND before != ''
        UNION SELECT turn FROM passages WHERE opener = old.id AND opener != '';
END;

CREATE INDEX withdrawals_by_wording ON withdrawals (wording);
