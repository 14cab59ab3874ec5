-- When a task is first due, and how it repeats: see base/schedule.py.
ALTER TABLE tasks ADD COLUMN due TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN repeat TEXT NOT NULL DEFAULT '';
-- The latest occurrences that were finished and announced, as local times without an offset.
ALTER TABLE tasks ADD COLUMN done_through TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN announced TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN snoozed_until TEXT NOT NULL DEFAULT '';
