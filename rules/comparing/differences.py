"""How two games differ, by meaning and not by how their files are written."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from rules.basics.money import dollars
from rules.basics.words import listing
from rules.comparing.fingerprint import fingerprint, hand_form
from rules.equipment.devices import numbers_text
from rules.model.bets import Bet, Rule
from rules.model.conditions import Condition
from rules.model.game import Game
from rules.model.pays import Pay, pay_text
from rules.model.paytables import differing_lines
from rules.rankings.patterns import PatternRanking
from rules.wording.bets import (
    bet_in_words,
    bet_pay_text,
    commission_text,
    limits_text,
    paytable_rows,
    rounding_in_words,
    rules_in_turn,
)
from rules.wording.hand_titles import threshold_title
from rules.wording.hands import hand_in_words, ranking_in_words
from rules.wording.round import shoe_in_words, steps_in_words
from rules.wording.specials import special_meanings

NOTHING = "none"

# For each subject, such as "ante cap", what one game's rules say of it.
_Terms: TypeAlias = dict[str, str]


class Difference(NamedTuple):
    """One subject on which two games differ, and what each says of it."""

    what: str
    before: str
    after: str


def differences(old: Game, new: Game) -> list[Difference]:
    """Every way in which two games differ. Empty exactly when the two have one fingerprint."""
    if fingerprint(old) == fingerprint(new):
        return []
    before = _terms(old, other=new)
    after = _terms(new, other=old)
    changes = []
    for what in before | after:
        if before.get(what) != after.get(what):
            changes.append(Difference(what, before.get(what, NOTHING), after.get(what, NOTHING)))
    for table in new.paytables:
        if _can_compare_lines(old, new, table):
            changes += _changed_lines(old, new, table)
    if not changes:
        return [Difference("the details of a ranking or a condition", "one way", "another")]
    return changes


def _terms(game: Game, other: Game) -> _Terms:
    """A game's rules in words, cut into subjects that line up with the other game's."""
    terms = _dealing_terms(game, other)
    terms |= _showdown_terms(game)
    terms |= _hand_terms(game, other)
    terms["rounding"] = rounding_in_words(game.rounding)
    for name, bet in game.bets.items():
        if name in other.bets:
            terms |= _staking_terms(bet, other.bets[name])
            terms |= _settling_terms(game, bet, other.bets[name])
        else:
            terms[f"{name} bet"] = " ".join(bet_in_words(game, bet))
    terms |= _special_terms(game, other)
    terms |= _whole_paytable_terms(game, other)
    return terms


def _dealing_terms(game: Game, other: Game) -> _Terms:
    equipment = game.device.name if game.device else "deck"
    terms = {equipment: shoe_in_words(game.shoe)}
    steps = list(steps_in_words(game, losses=False))
    other_steps = list(steps_in_words(other, losses=False))
    if len(steps) == len(other_steps):
        for number, step in enumerate(steps, start=1):
            terms[f"round, step {number}"] = step
    else:
        terms["round"] = " ".join(steps)
    if game.device:
        for group, faces in game.device.groups.items():
            terms[group] = numbers_text(faces)
    return terms


def _showdown_terms(game: Game) -> _Terms:
    showdown = game.showdown
    if showdown is None:
        return {}
    qualifier = threshold_title(showdown.qualifier) if showdown.qualifier else NOTHING
    return {"qualifier": qualifier, "ties": showdown.ties}


def _hand_terms(game: Game, other: Game) -> _Terms:
    """The hands that both games have, and make up or rank differently."""
    terms = {}
    for name, hand in game.hands.items():
        if name in other.hands and hand_form(game, name) != hand_form(other, name):
            ranking = " ".join(ranking_in_words(hand.ranking))
            terms[f"{name} hand"] = f"{hand_in_words(hand)}: {ranking}"
    return terms


def _staking_terms(bet: Bet, other: Bet) -> _Terms:
    """Everything about a bet but its rules. `other` is its namesake in the other game."""
    name = bet.name
    cap = dollars(bet.cap) if bet.cap else NOTHING
    after_a_fold = "forfeited" if bet.forfeited_by_fold else "live"
    others_numbers = {spot.faces for spot in other.spots}
    unshared_spots = [spot.name for spot in bet.spots if spot.faces not in others_numbers]
    return {
        f"{name} limits": limits_text(bet.limits),
        f"{name} cap": cap,
        f"{name} needs": bet.needs or NOTHING,
        f"{name} after a fold": after_a_fold,
        f"{name} commission": commission_text(bet),
        f"{name} spots, apart from those shared": listing(unshared_spots),
    }


def _settling_terms(game: Game, bet: Bet, other: Bet) -> _Terms:
    terms = {}
    win = bet.winning_rule
    if win and isinstance(win.pays, Pay) and other.winning_rule:
        # A changed pay is told on its own, and not again as a change to all the lines.
        terms[f"{bet.name} pays"] = pay_text(win.pays)
        if _rules_without_winning_pay(bet) == _rules_without_winning_pay(other):
            return terms
    terms[f"{bet.name} settlement"] = " ".join(rules_in_turn(game, bet, bet.rules))
    return terms


def _rules_without_winning_pay(bet: Bet) -> list[Rule | Condition]:
    """The bet's rules, with only the condition of the one that wins it."""
    rules: list[Rule | Condition] = []
    for rule in bet.rules:
        if rule is bet.winning_rule:
            rules.append(rule.when)
        else:
            rules.append(rule)
    return rules


def _special_terms(game: Game, other: Game) -> _Terms:
    """The meaning of each special hand that both games name."""
    others_titles = {special.title for special in special_meanings(other)}
    terms = {}
    for special in special_meanings(game):
        if special.title in others_titles:
            terms[special.title.lower()] = f"{special.meaning}."
    return terms


def _whole_paytable_terms(game: Game, other: Game) -> _Terms:
    """Each paytable that cannot be compared line by line, written out in full."""
    terms = {}
    for table in game.paytables:
        if not _can_compare_lines(game, other, table):
            rows = [f"{hand} {pay}" for hand, pay in paytable_rows(game, table)]
            terms[f"{table} paytable"] = ", ".join(rows)
    return terms


def _can_compare_lines(game: Game, other: Game, table: str) -> bool:
    """Whether both games have this paytable, and read it on hands of the same classes."""
    if table not in game.paytables or table not in other.paytables:
        return False
    return _class_names(game, table) == _class_names(other, table)


def _class_names(game: Game, table: str) -> list[str]:
    ranking = game.hands[game.paytables[table].hand].ranking
    if not isinstance(ranking, PatternRanking):
        return []
    return [shape.name for shape in ranking.classes]


def _changed_lines(old: Game, new: Game, table: str) -> Iterator[Difference]:
    bet = new.bet_paid_by(table)
    for hand, old_pay, new_pay in differing_lines(new, old.paytables[table], new.paytables[table]):
        before = bet_pay_text(bet, old_pay)
        after = bet_pay_text(bet, new_pay)
        # A push and a loss are the same to a bonus.
        if before != after:
            yield Difference(f"{table}: {hand}", before, after)
