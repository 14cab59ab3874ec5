ALTER TABLE imports ADD COLUMN documents INTEGER NOT NULL DEFAULT 0;
-- Pieces of notes that a later version no longer has, and whole files that were not read.
ALTER TABLE imports ADD COLUMN replaced INTEGER NOT NULL DEFAULT 0;
ALTER TABLE imports ADD COLUMN unread INTEGER NOT NULL DEFAULT 0;
-- The people who speak in its chats, as a JSON list.
ALTER TABLE imports ADD COLUMN speakers TEXT NOT NULL DEFAULT '[]';

CREATE INDEX turns_of_documents ON turns (conversation) WHERE document;
