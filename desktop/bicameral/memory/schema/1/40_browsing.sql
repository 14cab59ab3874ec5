-- All that the browser filters and sorts by, so that listing never decrypts the texts.
CREATE INDEX memories_to_browse ON memories (
    status, seq, at, entered_at, importance, kind, category, author, pinned, reviewed
);
