-- In safe, a conversation has only the title of its first safe turn. What the user sets on one
-- (a name, a label, a pin, a draft, the private flag) is not routed, so it lives in spicy's row.
CREATE TABLE conversations (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL DEFAULT '',
    name TEXT NOT NULL DEFAULT '',
    label TEXT NOT NULL DEFAULT '',
    draft TEXT NOT NULL DEFAULT '',
    pinned INTEGER NOT NULL DEFAULT 0,
    private INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX conversations_by_label ON conversations (label) WHERE label != '';

CREATE TABLE turns (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    conversation TEXT NOT NULL,
    position REAL NOT NULL,
    follows TEXT NOT NULL,
    at TEXT NOT NULL,
    text TEXT NOT NULL,
    attachments TEXT NOT NULL,
    reply TEXT NOT NULL,
    thinking TEXT NOT NULL,
    tool_uses TEXT NOT NULL,
    status TEXT NOT NULL,
    answered_by TEXT NOT NULL,
    model TEXT NOT NULL,
    reason TEXT NOT NULL,
    error TEXT NOT NULL,
    resumes TEXT NOT NULL,
    batch TEXT NOT NULL,
    terms TEXT NOT NULL,
    epoch INTEGER GENERATED ALWAYS AS (unixepoch(at)) VIRTUAL
);
CREATE INDEX turns_in_order ON turns (conversation, position);
CREATE INDEX turns_by_time ON turns (conversation, epoch);
CREATE INDEX turns_unanswered ON turns (status) WHERE status IN ('waiting', 'streaming');

-- Turns that a resend or a regeneration replaced. Spicy's table may name safe turns too.
CREATE TABLE superseded (
    turn TEXT PRIMARY KEY,
    conversation TEXT NOT NULL,
    replacement TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX superseded_by_conversation ON superseded (conversation);

-- What each reply was given. The layout is JSON that names pieces, which a conversation's turns
-- share, so that keeping every messages array costs linear space.
CREATE TABLE contexts (turn TEXT PRIMARY KEY, layout TEXT NOT NULL);
CREATE TABLE context_pieces (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX context_pieces_by_size ON context_pieces (conversation, length(text));

CREATE TABLE relays (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    conversation TEXT NOT NULL,
    after_turn TEXT NOT NULL,
    note TEXT NOT NULL,
    task TEXT NOT NULL,
    at TEXT NOT NULL,
    consumed_by TEXT NOT NULL
);
CREATE INDEX relays_by_conversation ON relays (conversation);

CREATE TABLE tasks (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    text TEXT NOT NULL,
    status TEXT NOT NULL,
    conversation TEXT NOT NULL,
    author TEXT NOT NULL,
    at TEXT NOT NULL,
    unattended INTEGER NOT NULL
);
CREATE INDEX tasks_by_status ON tasks (status);
