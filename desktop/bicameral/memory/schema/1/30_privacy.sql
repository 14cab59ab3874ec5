-- Both tables are used only in spicy.
-- A move or an erase that has begun. Its plan holds the words to hunt, and is blanked once used.
CREATE TABLE intents (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    action TEXT NOT NULL,
    plan TEXT NOT NULL
);

-- Ids alone, so that a restored backup can redo what was erased or made private after it.
CREATE TABLE removals (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    action TEXT NOT NULL,
    item_table TEXT NOT NULL,
    item TEXT NOT NULL,
    UNIQUE (item, action)
);
