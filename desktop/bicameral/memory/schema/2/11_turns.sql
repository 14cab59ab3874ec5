-- What the message does to memory, if anything: see TurnAct.
ALTER TABLE turns ADD COLUMN act TEXT NOT NULL DEFAULT '';
-- A note or a file that is in the archive without being part of a chat.
ALTER TABLE turns ADD COLUMN document INTEGER NOT NULL DEFAULT 0;
