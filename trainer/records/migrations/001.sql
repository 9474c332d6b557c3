-- Times are milliseconds since 1970 in UTC, and money is in cents.
-- Every key is the same on every PC, so that records can be merged without doubling.

CREATE TABLE trainees (
    key TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    source TEXT NOT NULL,
    fingerprint TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE sittings (
    id TEXT NOT NULL PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees,
    game TEXT NOT NULL REFERENCES games,
    mode TEXT NOT NULL,
    seed TEXT NOT NULL,
    started INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX sittings_by_trainee ON sittings (trainee);

CREATE TABLE answers (
    sitting TEXT NOT NULL REFERENCES sittings,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    skill TEXT NOT NULL,
    topic TEXT NOT NULL,
    correct INTEGER NOT NULL CHECK (correct IN (0, 1)),
    millis INTEGER NOT NULL,
    peeked INTEGER NOT NULL,
    given TEXT NOT NULL,
    expected TEXT NOT NULL,
    mistake TEXT,
    overpaid INTEGER NOT NULL,
    -- For a miss in an exam: what lay on the table, and every mistake that fits.
    review TEXT,
    PRIMARY KEY (sitting, number)
) WITHOUT ROWID;

-- How each opening bet of a settled seat was paid, under the analyser's name for its outcome.
CREATE TABLE payments (
    sitting TEXT NOT NULL REFERENCES sittings,
    number INTEGER NOT NULL,
    part INTEGER NOT NULL,
    bet TEXT NOT NULL,
    outcome TEXT NOT NULL,
    tricky INTEGER NOT NULL,
    stake INTEGER NOT NULL CHECK (stake > 0),
    overpaid INTEGER NOT NULL,
    PRIMARY KEY (sitting, number, part)
) WITHOUT ROWID;

CREATE TABLE exams (
    sitting TEXT NOT NULL PRIMARY KEY REFERENCES sittings,
    blueprint TEXT NOT NULL,
    questions INTEGER NOT NULL CHECK (questions > 0),
    seconds INTEGER NOT NULL,
    pass_mark TEXT NOT NULL
) WITHOUT ROWID;

-- An exam with no row here was abandoned.
CREATE TABLE verdicts (
    sitting TEXT NOT NULL PRIMARY KEY REFERENCES exams,
    ended INTEGER NOT NULL,
    passed INTEGER NOT NULL,
    reason TEXT NOT NULL
) WITHOUT ROWID;

-- The FSRS state of each topic.
CREATE TABLE schedule (
    trainee TEXT NOT NULL REFERENCES trainees,
    game TEXT NOT NULL REFERENCES games,
    skill TEXT NOT NULL,
    topic TEXT NOT NULL,
    reviewed INTEGER NOT NULL,
    due INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    state INTEGER NOT NULL CHECK (state IN (1, 2, 3)),
    step INTEGER,
    stability REAL NOT NULL CHECK (stability > 0),
    difficulty REAL NOT NULL,
    PRIMARY KEY (trainee, game, skill, topic)
) WITHOUT ROWID;
