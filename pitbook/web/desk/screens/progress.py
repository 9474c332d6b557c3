"""The screen of a trainee's progress at one game.

It leaves out what their mistakes would cost, since that needs a count, and the room would wait.
"""

import sqlite3
from collections import Counter
from typing import Any

from pitbook.web.desk.screens import Screen
from rules.basics.numbers import percent
from rules.basics.words import counted, sentence
from rules.model.game import Game
from trainer.progress.skills import GameProgress, Period, game_progress, tallies_by_game
from trainer.records.history import History
from trainer.records.identity import GameRecord, Trainee
from trainer.titles.kinds import commonest_mistakes, skill_title

_MOST_TOPICS_LISTED = 10


def progress_screen(
    records: sqlite3.Connection, trainee: Trainee, game: Game, now: float
) -> Screen:
    sentences = ["You have answered nothing at this game yet."]
    tables = []
    for record, tallies in tallies_by_game(records, trainee, GameRecord.of(game)):
        progress = game_progress(record, tallies, History.at(records, trainee, game), int(now))
        sentences = _sentences(progress)
        tables = [_skills_table(progress)]
        if progress.due:
            tables.append(_due_table(progress))
    return {"screen": "progress", "title": game.name, "sentences": sentences, "tables": tables}


def _sentences(progress: GameProgress) -> list[str]:
    total = progress.total
    right = percent(total.accuracy, 0)
    sentences = [f"{counted(total.answers, 'answer')}, {right} right, level {progress.level}."]
    if progress.mistakes:
        sentences.append(f"Commonest mistakes: {commonest_mistakes(progress.mistakes)}.")
    if progress.due:
        sentences.append(f"{counted(len(progress.due), 'topic')} due.")
    else:
        sentences.append(progress.nothing_due_in_words)
    return sentences


def _skills_table(progress: GameProgress) -> dict[str, Any]:
    due_by_skill = Counter(topic.skill for topic in progress.due)
    rows = []
    for skill, periods in progress.skills.items():
        total = Period.over(periods)
        right = percent(total.accuracy, 0)
        due = str(due_by_skill[skill])
        rows.append([skill_title(skill), f"{total.answers:,}", right, total.seconds_text, due])
    headers = ["Skill", "Answers", "Right", "Seconds", "Due"]
    return {"title": "Skills", "headers": headers, "rows": rows}


def _due_table(progress: GameProgress) -> dict[str, Any]:
    weakest = progress.due[:_MOST_TOPICS_LISTED]
    rows = [[sentence(topic.title), skill_title(topic.skill)] for topic in weakest]
    return {"title": "The weakest that are due", "headers": ["Topic", "Skill"], "rows": rows}
