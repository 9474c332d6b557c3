-- From this version on, topics and outcomes are stored with bets and hands by name. Version 1
-- stored them by label, and its rows stay as they are: see trainer/records/relabelling.

-- The version of the records that a sitting was written in, which tells how its keys are spelled.
ALTER TABLE sittings ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

-- The rules digest of the game as it was sat, which tells apart games that share a fingerprint.
-- For an exam, also what each of the game's other names stood for, as JSON.
-- Both are NULL in a row that version 1 wrote, which is compared by its fingerprint alone.
ALTER TABLE sittings ADD COLUMN rules_digest TEXT;
ALTER TABLE exams ADD COLUMN other_names TEXT;

-- The ISO 4217 code of the amounts in a sitting's answers and payments.
ALTER TABLE sittings ADD COLUMN currency TEXT NOT NULL DEFAULT 'USD';

-- The time allowed for each question. It is NULL where only the whole exam was timed.
ALTER TABLE exams ADD COLUMN seconds_a_question INTEGER;

-- The level that a sitting's questions were dealt at. It is NULL in a row that version 1 wrote.
ALTER TABLE sittings ADD COLUMN level INTEGER;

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

-- Drills and exams of the last few days, so that they can be resumed, or their last reply repeated.
-- They belong to this PC alone, and are neither exported nor merged.

-- The id is that of the sitting. A drill's sitting and trainee are not written until its first
-- answer, so nothing here refers to them.
CREATE TABLE quizzes (
    id TEXT NOT NULL PRIMARY KEY,
    -- The trainee's key, and the game's name.
    trainee TEXT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    started INTEGER NOT NULL,
    last_step INTEGER NOT NULL,
    -- NULL while the quiz is under way.
    ending TEXT,
    -- JSON, with a format number of its own.
    plan TEXT NOT NULL
) WITHOUT ROWID;

-- Each question that has been shown, and what the trainee has done with it.
CREATE TABLE turns (
    quiz TEXT NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    digest TEXT NOT NULL,
    shown REAL NOT NULL,
    peeked INTEGER NOT NULL,
    -- The answer so far. Unlike answers.given it is never cut, because it is marked again.
    given TEXT,
    answered REAL,
    correct INTEGER,
    PRIMARY KEY (quiz, number)
) WITHOUT ROWID;

-- Each time that a trainee mastered a step of a game's course, or began the course again.
-- Rows never change, so that they merge in any order: see trainer/learning/standing.py.
CREATE TABLE lessons (
    trainee TEXT NOT NULL REFERENCES trainees,
    game TEXT NOT NULL REFERENCES games,
    -- The step's key. It is empty in a row that begins the course again.
    step TEXT NOT NULL,
    -- A hash of the rule that was mastered, so that a changed rule is taught again.
    digest TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (trainee, game, step, digest, at)
) WITHOUT ROWID;

-- Who is who. Rows of these three tables merge in any order: see trainer/records/people.

-- What has been said of a trainee. Rows never change, and the latest of each field stands.
CREATE TABLE details (
    trainee TEXT NOT NULL REFERENCES trainees,
    field TEXT NOT NULL,
    at INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (trainee, field, at, value)
) WITHOUT ROWID;

-- Every key of a trainee who has several. `trainee` is the first of them in order.
CREATE TABLE aliases (
    key TEXT NOT NULL PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees,
    -- When the key was first theirs.
    at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE INDEX aliases_by_trainee ON aliases (trainee);

-- One row for each key of an erased trainee. All that was under it until then is gone.
CREATE TABLE tombstones (
    -- A hash of the time and the key.
    digest TEXT NOT NULL,
    at INTEGER NOT NULL,
    -- Whether the trainee had a staff number.
    numbered INTEGER NOT NULL CHECK (numbered IN (0, 1)),
    PRIMARY KEY (digest, at, numbered)
) WITHOUT ROWID;

-- The classroom: see trainer/records/classroom.py. These three tables belong to this PC alone, and
-- are neither exported nor merged.

-- What lets a phone into the class. It has one row at most.
CREATE TABLE class_keys (
    token TEXT NOT NULL PRIMARY KEY,
    short_code TEXT NOT NULL,
    last_opened INTEGER NOT NULL
) WITHOUT ROWID;

-- Each browser that has opened an instructor's link, by a hash of its secret.
CREATE TABLE instructors (
    digest TEXT NOT NULL PRIMARY KEY,
    since INTEGER NOT NULL
) WITHOUT ROWID;

-- Each phone that has a trainee's name or has asked for one, by a hash of its secret.
CREATE TABLE phones (
    digest TEXT NOT NULL PRIMARY KEY,
    -- A key. The trainee is not written until their first answer, so this refers to nothing.
    trainee TEXT NOT NULL,
    -- The name as it was typed.
    typed TEXT NOT NULL,
    -- 0 while the phone waits for the instructor.
    admitted INTEGER NOT NULL CHECK (admitted IN (0, 1)),
    at INTEGER NOT NULL
) WITHOUT ROWID;

-- What each trainee has on their phone in a classroom: see trainer/records/desks.py.
-- Like quizzes, these rows belong to this PC alone.

-- The quizzes that were begun from a phone, or set for one, in the order of their rowids.
CREATE TABLE desk_quizzes (
    quiz TEXT NOT NULL PRIMARY KEY REFERENCES quizzes ON DELETE CASCADE,
    -- The id of the request that began it. It is NULL for an exam.
    request TEXT,
    stage TEXT NOT NULL
);

-- The page that a trainee is reading, if it is not their home page.
CREATE TABLE desk_pages (
    trainee TEXT NOT NULL PRIMARY KEY,
    at INTEGER NOT NULL,
    screen TEXT NOT NULL,
    -- The game, as it is served.
    served_as TEXT NOT NULL,
    -- For a lesson, its step's number and the seed of its example.
    step INTEGER,
    seed INTEGER
) WITHOUT ROWID;
