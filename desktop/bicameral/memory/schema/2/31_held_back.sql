-- What an older router let in is checked again. Only safe acts on this; see privacy/held_back.py.
INSERT INTO state SELECT 'upgraded', 'true'
    WHERE EXISTS (SELECT 1 FROM memories) OR EXISTS (SELECT 1 FROM turns);
CREATE INDEX withheld_by_reason ON withheld (reason, seq);

-- An edit or an undo can put an always-private word into a memory, or take one out.
CREATE TABLE reworded (memory TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TRIGGER reworded_memory_noted AFTER UPDATE OF text ON memories WHEN old.text != new.text BEGIN
    INSERT OR IGNORE INTO reworded VALUES (new.id);
END;
CREATE TRIGGER reworded_memory_deleted AFTER DELETE ON memories BEGIN
    DELETE FROM reworded WHERE memory = old.id;
END;
