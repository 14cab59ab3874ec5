-- Learned labels. An empty `time` marks a memory that is still to be labelled.
ALTER TABLE memories ADD COLUMN whose TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN time TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN about TEXT NOT NULL DEFAULT '';
-- When it happened, as local dates; the end is the first day after it.
ALTER TABLE memories ADD COLUMN event_start TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN event_end TEXT NOT NULL DEFAULT '';
-- The user's own verdicts: on its line in About you, and on whether it was worth keeping.
ALTER TABLE memories ADD COLUMN about_choice TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN lesson INTEGER NOT NULL DEFAULT 0;
-- The earlier turn that makes it clear. Its words are quoted from there and never copied, so
-- whatever happens to that turn happens to the context.
ALTER TABLE memories ADD COLUMN context_turn TEXT NOT NULL DEFAULT '';
ALTER TABLE memories ADD COLUMN context_role TEXT NOT NULL DEFAULT '';

CREATE INDEX memories_to_label ON memories (seq) WHERE time = '' AND status = 'active';
CREATE INDEX memories_about ON memories (about, status, seq) WHERE about != '';
CREATE INDEX memories_chosen ON memories (about_choice) WHERE about_choice != '';
CREATE INDEX memories_by_weight ON memories (status, pinned, importance, time = 'lasting', seq)
    WHERE speaker = '';
CREATE INDEX memories_by_event ON memories (event_end, event_start) WHERE event_end != '';
CREATE INDEX memories_teaching ON memories (seq) WHERE lesson != 0;
CREATE INDEX memories_by_context ON memories (context_turn) WHERE context_turn != '';

CREATE TRIGGER context_turn_deleted AFTER DELETE ON turns BEGIN
    UPDATE memories SET context_turn = '', context_role = ''
        WHERE context_turn = old.id AND context_turn != '';
END;

-- Items that stay where they are, but are given to no provider.
CREATE TABLE withheld (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    item TEXT NOT NULL,
    reason TEXT NOT NULL
);
CREATE INDEX withheld_by_item ON withheld (item);
CREATE TRIGGER withheld_turn_deleted AFTER DELETE ON turns BEGIN
    DELETE FROM withheld WHERE item = old.id;
END;
CREATE TRIGGER withheld_memory_deleted AFTER DELETE ON memories BEGIN
    DELETE FROM withheld WHERE item = old.id;
END;

-- SQLite cannot read an offset that has seconds, as a date from before standard time does.
UPDATE memories SET at = substr(at, 1, length(at) - 3) WHERE epoch IS NULL;
UPDATE turns SET at = substr(at, 1, length(at) - 3) WHERE epoch IS NULL;
