-- Drills and exams that are under way, so that they can be resumed. Their rows go when they end.
-- They belong to this PC alone, and are neither exported nor merged.

-- The id is that of the sitting, which for a drill is not written until the first answer.
CREATE TABLE open_quizzes (
    id TEXT NOT NULL PRIMARY KEY,
    started INTEGER NOT NULL,
    -- JSON, with a format number of its own.
    plan TEXT NOT NULL
) WITHOUT ROWID;

-- Each question that has been shown, and what the trainee has done with it.
CREATE TABLE turns (
    quiz TEXT NOT NULL REFERENCES open_quizzes ON DELETE CASCADE,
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
