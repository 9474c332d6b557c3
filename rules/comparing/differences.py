"""How two games differ, by meaning and not by how their files are written."""

from collections.abc import Iterator
from dataclasses import replace

from rules.basics.currency import USD
from rules.comparing.contrast import contrast
from rules.comparing.difference import Difference
from rules.comparing.digest import full_form, rules_digest
from rules.comparing.game_terms import NOTHING, game_terms
from rules.comparing.other_names import names_in, names_that_clash
from rules.comparing.parts import Part, Parts, parts_of_game
from rules.comparing.paytable_lines import can_compare_lines, changed_lines
from rules.comparing.subjects import Subject, any_item_of
from rules.model.for_pays import without_for_pays
from rules.model.game import Game


def differences(old: Game, new: Game) -> list[Difference]:
    """Every way in which two games differ.

    It is empty exactly when they have one digest, and no name stands for two different things.
    """
    if rules_digest(old) == rules_digest(new):
        return _clashing_names(old, new)
    changes = _in_words(old, new)
    changes += _past_words(old, new, told=_subjects_told(changes))
    if not changes:
        # Only new names can hide a change from the parts, by keeping them from lining up.
        changes.append(Difference("the rules", *contrast(full_form(old), full_form(new))))
    return changes + _clashing_names(old, new)


def _in_words(old: Game, new: Game) -> list[Difference]:
    """The subjects on which the sentences of two games differ."""
    before = game_terms(old, other=new)
    after = game_terms(new, other=old)
    # Another way to write the same pay, or another sign before an amount, is no change of rule.
    plain_old, plain_new = without_for_pays(old), without_for_pays(new)
    if old.currency != new.currency:
        plain_old, plain_new = replace(plain_old, currency=USD), replace(plain_new, currency=USD)
    plain_before = before if plain_old is old else game_terms(plain_old, other=new)
    plain_after = after if plain_new is new else game_terms(plain_new, other=old)
    changes = []
    for what in before | after:
        if plain_before.get(what) != plain_after.get(what):
            changes.append(Difference(what, before.get(what, NOTHING), after.get(what, NOTHING)))
    for table in new.paytables:
        if can_compare_lines(old, new, table):
            changes += changed_lines(old, new, table)
    return changes


def _subjects_told(changes: list[Difference]) -> set[str]:
    """A change to one item, such as a paytable's line, also tells of the part that holds it."""
    told = set()
    for subject, _, _ in changes:
        told.add(subject)
        if isinstance(subject, Subject) and subject.item:
            told.add(any_item_of(subject.owner, subject.topic))
    return told


def _past_words(old: Game, new: Game, told: set[str]) -> list[Difference]:
    """The parts of the rules that differ, though their sentences read alike or they have none."""
    changes = []
    for before, after in _lined_up(parts_of_game(old, new), parts_of_game(new, old)):
        has_changed = before.own != after.own and before.full != after.full
        subjects = {before.subject, *before.told_under, *after.told_under}
        if has_changed and told.isdisjoint(subjects):
            changes.append(Difference(before.subject, *contrast(before.own, after.own)))
    return list(dict.fromkeys(changes))


def _lined_up(old: Parts, new: Parts) -> Iterator[tuple[Part, Part]]:
    for key, part in (old.held | new.held).items():
        missing = Part(part.subject, None, None)
        yield old.held.get(key, missing), new.held.get(key, missing)
    for key, part in old.used.items():
        if key in new.used:
            yield part, new.used[key]


def _clashing_names(old: Game, new: Game) -> list[Difference]:
    before, after = names_in(old), names_in(new)
    changes = []
    for sort, name in names_that_clash(before, after):
        what = f'the {sort} called "{name}"'
        changes.append(Difference(what, before[sort][name], after[sort][name]))
    return changes
