"""Every field of the model is either in the digest, or listed as harmless."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace

from rules.comparing.fields import harmless_fields
from rules.comparing.full_form import FullForm
from tests.support import GAMES

# A field that gives a hand's name must give the digest that hand in full, as `FullForm.hand` does.
# Anything else that is read from `game.hands` or `game.showdown` needs the same care.
NAMING_A_HAND = {
    "Has.hand",
    "Qualifies.hand",
    "Compares.first",
    "Compares.second",
    "Lookup.hand",
    "Turn.hand",
    "Draw.to",
}
# These hold the name of a place or a bet, which may be that of a hand too.
# A hand that is set is all of its own place, and its parts have their rankings in the setting.
NAMING_SOMETHING_ELSE = {"Deal.to", "Device.name", "Bet.name", "Bet.opened_by", "Setting.ties"}
# The digest takes these by what they mean, and other tests change them.
TAKEN_BY_MEANING = {"Has.matcher", "Qualifies.qualifier", "Lookup.table", "Bet.rules"}


def parts_in(value):
    """Every dataclass under a value, by way of the fields that are not harmless."""
    if is_dataclass(value):
        yield value
        for name in counted_fields(value):
            yield from parts_in(getattr(value, name))
    elif isinstance(value, Mapping):
        yield from parts_in(list(value.values()))
    elif isinstance(value, tuple | list):
        for entry in value:
            yield from parts_in(entry)


def counted_fields(part):
    return [each.name for each in fields(part) if each.name not in harmless_fields(type(part))]


def every_part():
    for game in GAMES.values():
        for part in parts_in([game, *game.hands.values()]):
            yield game, part


def one_of_each_class():
    return {type(part): (game, part) for game, part in every_part()}.values()


def test_changing_any_field_that_is_not_harmless_changes_the_form():
    changed = set()
    for game, part in one_of_each_class():
        kind = type(part).__name__
        for name in counted_fields(part):
            if f"{kind}.{name}" in NAMING_A_HAND | TAKEN_BY_MEANING or kind == "Paytable":
                continue
            other = replace(part, **{name: another(getattr(part, name))})
            assert FullForm(game).of(other) != FullForm(game).of(part), f"{kind}.{name}"
            changed.add(f"{kind}.{name}")
    assert {"Deal.shared", "Choice.word", "Special.suit_groups", "Game.rounding"} <= changed


def another(value):
    if isinstance(value, Mapping):
        return {}
    return ("another",)


def test_a_field_that_names_a_hand_is_known():
    found = set()
    for game, part in every_part():
        for name in counted_fields(part):
            value = getattr(part, name)
            if isinstance(value, str) and value in game.hands:
                found.add(f"{type(part).__name__}.{name}")
    assert found - NAMING_SOMETHING_ELSE == NAMING_A_HAND


def test_the_parts_that_are_not_walked_field_by_field_have_gained_none():
    known = {
        "Qualifies": ["hand", "qualifier"],
        "Paytable": ["lines"],
        "Line": ["matcher", "pay"],
        "Showdown": ["first", "second", "qualifier", "ties"],
    }
    parts = [part for _, part in one_of_each_class()] + [GAMES["three-card-poker"].showdown]
    found = {type(part).__name__: counted_fields(part) for part in parts}
    assert {name: found[name] for name in known} == known


def test_each_harmless_field_exists():
    for _, part in one_of_each_class():
        names = {each.name for each in fields(part)}
        assert harmless_fields(type(part)) <= names, type(part).__name__
