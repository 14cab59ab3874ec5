-- A memory is labelled by its wording as it is stored, and waits here to be read by meaning.
-- Its id is the memory's. Memories of format 1 have no row, and keep the claims that they have.
CREATE TABLE fact_labels (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    labelled INTEGER NOT NULL
);
CREATE INDEX fact_labels_pending ON fact_labels (id) WHERE labelled = 0;

-- The second reading is in no revision, so undoing the first must take its claims away too.
CREATE TRIGGER fact_label_deleted AFTER DELETE ON fact_labels BEGIN
    DELETE FROM derived_from
        WHERE item IN (SELECT id FROM claims WHERE memory = old.id AND author = 'rule');
    DELETE FROM claims WHERE memory = old.id AND author = 'rule';
END;
CREATE TRIGGER labelled_memory_deleted AFTER DELETE ON memories BEGIN
    DELETE FROM fact_labels WHERE id = old.id;
END;
