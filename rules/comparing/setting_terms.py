"""A setting, in the words by which two games are told apart."""

from typing import Any

from rules.comparing.canonical.house_way import line_form
from rules.comparing.subjects import Subject
from rules.model.game import Game
from rules.model.setting.parts import Setting
from rules.wording.setting.house_way import line_in_words
from rules.wording.setting.rules import low_ranking_in_words, parts_in_words


def setting_terms(game: Game, other: Game) -> dict[str, str]:
    """A setting in words, cut into subjects that line up with the other game's."""
    setting = game.setting
    assert setting
    terms = {
        "setting": parts_in_words(setting),
        "low hand": low_ranking_in_words(setting),
        "ties": setting.ties,
    }
    if other.setting and _forms(setting) == _forms(other.setting):
        return terms  # New names alone change nothing.
    for line in setting.house_way:
        terms[Subject("house way", item=line.name.lower())] = line_in_words(setting, line)
    if other.setting and _shared(setting, other.setting) != _shared(other.setting, setting):
        terms[Subject("house way", item="the order of its lines")] = "; ".join(_names(setting))
    return terms


def _forms(setting: Setting) -> list[dict[str, Any]]:
    return [line_form(line) for line in setting.house_way]


def _names(setting: Setting) -> list[str]:
    return [line.name.lower() for line in setting.house_way]


def _shared(setting: Setting, other: Setting) -> list[str]:
    """The names of the lines that both have, in the first one's order."""
    return [name for name in _names(setting) if name in _names(other)]
