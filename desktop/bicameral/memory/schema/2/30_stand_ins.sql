-- The contact details that have left as placeholders. The sequence is the placeholder's number.
CREATE TABLE stand_ins (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    value TEXT NOT NULL
);

-- A value goes with any row that held it, so that move and erase reach it. If it is still
-- somewhere else, it gets a new number the next time it leaves.
CREATE TRIGGER stand_in_blanked AFTER UPDATE ON stand_ins BEGIN
    DELETE FROM stand_ins WHERE seq = old.seq;
END;
CREATE TRIGGER stand_in_turn_deleted AFTER DELETE ON turns BEGIN
    DELETE FROM stand_ins
        WHERE instr(old.text, value) OR instr(old.reply, value) OR instr(old.attachments, value);
END;
CREATE TRIGGER stand_in_turn_cut AFTER UPDATE OF text, reply, attachments ON turns
WHEN old.text != new.text OR old.attachments != new.attachments OR instr(new.reply, old.reply) = 0
BEGIN
    DELETE FROM stand_ins
        WHERE (instr(old.text, value) OR instr(old.reply, value) OR instr(old.attachments, value))
        AND NOT (instr(new.text, value) OR instr(new.reply, value) OR instr(new.attachments, value));
END;
CREATE TRIGGER stand_in_memory_deleted AFTER DELETE ON memories BEGIN
    DELETE FROM stand_ins WHERE instr(old.text, value) OR instr(old.excerpt, value);
END;
CREATE TRIGGER stand_in_memory_reworded AFTER UPDATE OF text ON memories BEGIN
    DELETE FROM stand_ins WHERE instr(old.text, value) AND NOT instr(new.text, value);
END;
CREATE TRIGGER stand_in_task_deleted AFTER DELETE ON tasks BEGIN
    DELETE FROM stand_ins WHERE instr(old.text, value);
END;
