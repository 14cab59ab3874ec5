-- In spicy, a source may be a row of safe. Safe never names a row of spicy.
CREATE TABLE derived_from (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    item_table TEXT NOT NULL,
    item TEXT NOT NULL,
    source_table TEXT NOT NULL,
    source TEXT NOT NULL,
    relation TEXT NOT NULL
);
CREATE INDEX derived_from_by_item ON derived_from (item);
CREATE INDEX derived_from_by_source ON derived_from (source);

CREATE TABLE revisions (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    batch TEXT NOT NULL,
    action TEXT NOT NULL,
    author TEXT NOT NULL,
    reason TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    status TEXT NOT NULL,
    at TEXT NOT NULL,
    details TEXT NOT NULL,
    changes TEXT NOT NULL
);
CREATE INDEX revisions_by_batch ON revisions (batch);
CREATE INDEX revisions_proposed ON revisions (seq) WHERE status = 'proposed';

CREATE TABLE revision_items (
    item TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (item, revision)
) WITHOUT ROWID;
CREATE INDEX revision_items_by_revision ON revision_items (revision);
CREATE TRIGGER revision_deleted AFTER DELETE ON revisions BEGIN
    DELETE FROM revision_items WHERE revision = old.seq;
END;
