-- What the user has told the router. Only spicy ever holds rows here.
CREATE TABLE wall_rules (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind IN ('word', 'name', 'topic', 'private', 'ordinary')),
    text TEXT NOT NULL,
    at TEXT NOT NULL
);

-- Apart from the rule, so that rules stay plain JSON in revisions and exports.
CREATE TABLE wall_rule_vectors (
    rule TEXT PRIMARY KEY,
    embedder TEXT NOT NULL,
    vector BLOB NOT NULL
);
CREATE TRIGGER wall_rule_deleted AFTER DELETE ON wall_rules BEGIN
    DELETE FROM wall_rule_vectors WHERE rule = old.id;
END;
CREATE TRIGGER wall_rule_reworded AFTER UPDATE OF text ON wall_rules BEGIN
    DELETE FROM wall_rule_vectors WHERE rule = old.id;
END;
