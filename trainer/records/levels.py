"""The level that a trainee has earned. It is worked out from the answers, so it merges with them.

A level is never lost: a bad day brings its topics back, and `--level` gives an easier drill.
"""

import sqlite3
from collections import deque

from rules.keys.topics import OWN_ROUND
from trainer.dealing.stakes import LEVELS

# The next level takes this many right among so many of the latest answers about money.
RIGHT_NEEDED = 18
LATEST_ANSWERS = 20

_SITTINGS = """
    SELECT id, level FROM sittings
    WHERE trainee = ? AND game IN (SELECT value FROM json_each(?)) AND version > 1
    ORDER BY started, id
"""
_MONEY_ANSWERS = """
    SELECT correct FROM answers
    WHERE sitting = ? AND skill IN ('bet', 'payout', 'settle', 'settle-table', 'table')
    AND topic != ? ORDER BY number
"""

# Version 1 gave a level for 15, and then for 35, right among the last 40.
_RIGHT_NEEDED_IN_VERSION_1 = (15, 35)
_RIGHT_IN_VERSION_1 = """
    SELECT total(correct) FROM (
        SELECT correct FROM answers
        WHERE skill IN ('bet', 'payout', 'table') AND sitting IN (
            SELECT id FROM sittings
            WHERE trainee = ? AND game IN (SELECT value FROM json_each(?)) AND version = 1
            ORDER BY started DESC LIMIT 40
        )
        ORDER BY at DESC, number DESC LIMIT 40
    )
"""


def earned_level(db: sqlite3.Connection, trainee_key: str, game_ids: str) -> int:
    """A trainee's level at some recorded games, whose ids are given as JSON.

    Answers at an easier level than the trainee's own do not count towards the next.
    """
    level = _level_in_version_1(db, trainee_key, game_ids)
    latest: deque[int] = deque(maxlen=LATEST_ANSWERS)
    for sitting, dealt_at in db.execute(_SITTINGS, (trainee_key, game_ids)).fetchall():
        if level == LEVELS[-1]:
            break
        if dealt_at < level:
            continue
        # An instructor's own rounds can be learnt by heart, so they earn nothing.
        for (correct,) in db.execute(_MONEY_ANSWERS, [sitting, OWN_ROUND]).fetchall():
            latest.append(correct)
            if sum(latest) >= RIGHT_NEEDED:
                level += 1
                latest.clear()
                if dealt_at < level or level == LEVELS[-1]:
                    break
    return level


def _level_in_version_1(db: sqlite3.Connection, trainee_key: str, game_ids: str) -> int:
    """The level that version 1 of the records had given, which the trainee keeps."""
    (right,) = db.execute(_RIGHT_IN_VERSION_1, (trainee_key, game_ids)).fetchone()
    level = LEVELS[0]
    for higher, needed in zip(LEVELS[1:], _RIGHT_NEEDED_IN_VERSION_1, strict=True):
        if right >= needed:
            level = higher
    return level
