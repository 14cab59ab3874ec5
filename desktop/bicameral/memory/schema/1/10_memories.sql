-- Every item has a random id, kept through move and export, and a sequence for order in this file.
CREATE TABLE memories (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    text TEXT NOT NULL,
    kind TEXT NOT NULL,
    category TEXT NOT NULL,
    importance INTEGER NOT NULL CHECK (importance BETWEEN 1 AND 10),
    at TEXT NOT NULL,
    entered_at TEXT NOT NULL,
    author TEXT NOT NULL,
    status TEXT NOT NULL,
    speaker TEXT NOT NULL,
    thread TEXT NOT NULL,
    ref TEXT NOT NULL,
    heading TEXT NOT NULL,
    origin TEXT NOT NULL,
    excerpt TEXT NOT NULL,
    batch TEXT NOT NULL,
    by_hand INTEGER NOT NULL,
    pinned INTEGER NOT NULL,
    reviewed INTEGER NOT NULL,
    consolidated INTEGER NOT NULL,
    mined INTEGER NOT NULL,
    terms TEXT NOT NULL,
    epoch INTEGER GENERATED ALWAYS AS (unixepoch(at)) VIRTUAL
);
CREATE INDEX memories_by_time ON memories (status, epoch);
CREATE INDEX memories_by_thread ON memories (thread, seq) WHERE thread != '' AND status = 'active';
CREATE INDEX memories_by_batch ON memories (batch);
CREATE INDEX memories_to_dream ON memories (seq) WHERE consolidated = 0 AND status = 'active';
CREATE INDEX memories_to_mine ON memories (seq) WHERE mined = 0 AND status = 'active';

-- In spicy: the sequence number of the safe memory that came before this one in its thread.
CREATE TABLE thread_places (memory INTEGER PRIMARY KEY, after INTEGER NOT NULL);

-- Apart from the memory, so that being recalled is never a change to it.
CREATE TABLE recalls (
    memory TEXT PRIMARY KEY,
    times INTEGER NOT NULL,
    days INTEGER NOT NULL,
    last_day TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE links (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    first TEXT NOT NULL,
    second TEXT NOT NULL
);
CREATE INDEX links_by_first ON links (first);
CREATE INDEX links_by_second ON links (second);

-- Wording that the user edited away or deleted, which must not return through the transcript.
CREATE TABLE withdrawals (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    memory TEXT NOT NULL,
    wording TEXT NOT NULL,
    at TEXT NOT NULL,
    last_turn INTEGER NOT NULL
);
CREATE INDEX withdrawals_by_memory ON withdrawals (memory);

CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
