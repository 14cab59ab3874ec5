-- What each memory claims. A fact is never stored: it is read off the claims in order of rank, so
-- editing, trashing, undoing or importing out of order cannot leave a fact behind.
-- Keys are digests. A claim holds only its own memory's words, so one that ends or doubts
-- another memory's fact has keys and no words.
CREATE TABLE claims (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    memory TEXT NOT NULL,
    act TEXT NOT NULL,
    rank TEXT NOT NULL,
    at TEXT NOT NULL,
    author TEXT NOT NULL,
    subject_key TEXT NOT NULL,
    relation_key TEXT NOT NULL,
    value_key TEXT NOT NULL,
    role_key TEXT NOT NULL,
    exclusive INTEGER NOT NULL,
    subject TEXT NOT NULL,
    relation TEXT NOT NULL,
    value TEXT NOT NULL,
    saying INTEGER NOT NULL,
    search TEXT NOT NULL
);
CREATE INDEX claims_by_memory ON claims (memory);
CREATE INDEX claims_by_fact ON claims (value_key, subject_key, relation_key, rank);
CREATE INDEX claims_by_slot ON claims (subject_key, relation_key, exclusive, rank);
CREATE INDEX claims_by_subject ON claims (subject_key, rank);
CREATE INDEX claims_by_act ON claims (act, rank);
CREATE INDEX claims_by_role ON claims (role_key, value_key) WHERE role_key != '';

CREATE TABLE claim_terms (
    term TEXT NOT NULL,
    act TEXT NOT NULL,
    rank TEXT NOT NULL,
    claim INTEGER NOT NULL,
    PRIMARY KEY (term, act, rank, claim)
) WITHOUT ROWID;
CREATE INDEX claim_terms_by_claim ON claim_terms (claim);
CREATE TRIGGER claim_inserted AFTER INSERT ON claims BEGIN
    INSERT OR IGNORE INTO claim_terms
        SELECT value, new.act, new.rank, new.seq FROM json_each(new.search);
END;
CREATE TRIGGER claim_deleted AFTER DELETE ON claims BEGIN
    DELETE FROM claim_terms WHERE claim = old.seq;
END;

-- A line is a rule in the user's words, or a pointer to facts, which has keys and no words.
CREATE TABLE sheet_lines (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    memory TEXT NOT NULL,
    text TEXT NOT NULL,
    subject_key TEXT NOT NULL,
    relation_key TEXT NOT NULL,
    place TEXT NOT NULL,
    at TEXT NOT NULL
);
CREATE INDEX sheet_lines_by_memory ON sheet_lines (memory);
