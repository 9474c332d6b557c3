-- From this version on, topics and outcomes are stored with bets and hands by name. Version 1
-- stored them by label, and its rows stay as they are: see trainer/records/relabelling.

-- The topic as people were shown it, for when its game's file cannot be found.
-- It is NULL in a row that version 1 wrote.
ALTER TABLE schedule ADD COLUMN title TEXT;

-- Each set of labels that a game has been drilled under.
CREATE TABLE labellings (
    game TEXT NOT NULL REFERENCES games,
    -- JSON: for each bet and hand, "bet" or "hand", its label and its name.
    labels TEXT NOT NULL,
    first_used INTEGER NOT NULL,
    PRIMARY KEY (game, labels)
) WITHOUT ROWID;
