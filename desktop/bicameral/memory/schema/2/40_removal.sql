-- In spicy: the phrases of an erase, kept until they are out of the saved copies as well.
ALTER TABLE intents ADD COLUMN words TEXT NOT NULL DEFAULT '[]';

-- In safe: what each Stop sending holds back, so that lifting one leaves the others whole.
CREATE TABLE stops (chosen TEXT NOT NULL, item TEXT NOT NULL, PRIMARY KEY (chosen, item)) WITHOUT ROWID;
CREATE INDEX stops_by_item ON stops (item);
