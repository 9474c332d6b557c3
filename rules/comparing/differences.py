"""How two games differ, by meaning and not by how their files are written."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.basics.money import dollars
from rules.basics.words import listing
from rules.comparing.fingerprint import fingerprint, hand_form
from rules.equipment.devices import numbers_text
from rules.model.bets import Bet, Lookup
from rules.model.game import Game
from rules.model.pays import Pay, pay_text
from rules.model.paytables import differing_lines
from rules.rankings.matchers import threshold_name
from rules.wording.bets import (
    bet_in_words,
    bet_pay_text,
    commission_text,
    limits_text,
    paytable_rows,
    rounding_in_words,
    rules_in_turn,
)
from rules.wording.hands import hand_in_words, ranking_in_words, specials_in_words
from rules.wording.round import shoe_in_words, steps_in_words

NOTHING = "none"


class Difference(NamedTuple):
    what: str
    before: str
    after: str


def differences(old: Game, new: Game) -> list[Difference]:
    """Empty exactly when the two have one fingerprint."""
    if fingerprint(old) == fingerprint(new):
        return []
    before, after = _facts(old, new), _facts(new, old)
    found = [
        Difference(what, before.get(what, NOTHING), after.get(what, NOTHING))
        for what in before | after
        if before.get(what) != after.get(what)
    ]
    found += [
        line for name in new.paytables if name in old.paytables for line in _lines(old, new, name)
    ]
    return found or [Difference("the details of a ranking or a condition", "one way", "another")]


def _dealing(game: Game, other: Game) -> dict[str, str]:
    facts = {
        game.device.name if game.device else "deck": shoe_in_words(game.shoe),
    }
    steps, others = (list(steps_in_words(each, losses=False)) for each in (game, other))
    if len(steps) == len(others):
        facts |= {f"round, step {at}": text for at, text in enumerate(steps, start=1)}
    else:
        facts["round"] = " ".join(steps)
    if game.device:
        facts |= {name: numbers_text(faces) for name, faces in game.device.groups.items()}
    return facts


def _facts(game: Game, other: Game) -> dict[str, str]:
    facts = _dealing(game, other)
    if showdown := game.showdown:
        facts["qualifier"] = threshold_name(showdown.qualifier) if showdown.qualifier else NOTHING
        facts["ties"] = showdown.ties
    for name in (name for name in game.hands if name in other.hands):
        if hand_form(game, name) != hand_form(other, name):
            hand = game.hands[name]
            facts[f"{name} hand"] = " ".join(
                [f"{hand_in_words(hand)}:", *ranking_in_words(hand.ranking)]
            )
    facts["rounding"] = rounding_in_words(game.rounding)
    for name, bet in game.bets.items():
        if name not in other.bets:
            facts[f"{name} bet"] = " ".join(bet_in_words(game, bet))
            continue
        facts[f"{name} limits"] = limits_text(bet.limits)
        facts[f"{name} cap"] = dollars(bet.cap) if bet.cap else NOTHING
        facts[f"{name} needs"] = bet.needs or NOTHING
        facts[f"{name} after a fold"] = "forfeited" if bet.forfeited_by_fold else "live"
        facts |= _terms(game, bet, other.bets[name])
    for text in specials_in_words(game):
        name, _, meaning = text.partition(" means ")
        if any(each.startswith(f"{name} means ") for each in specials_in_words(other)):
            facts[name.lower()] = meaning
    for name in (name for name in game.paytables if not _comparable(game, other, name)):
        rows = paytable_rows(game, name)
        facts[f"{name} paytable"] = ", ".join(f"{hand} {pay}" for hand, pay in rows)
    return facts


def _terms(game: Game, bet: Bet, other: Bet) -> dict[str, str]:
    name, win = bet.name, bet.winning_rule
    own = [spot.name for spot in bet.spots if spot.faces not in [s.faces for s in other.spots]]
    terms = {
        f"{name} commission": commission_text(bet),
        f"{name} spots, apart from those shared": listing(own),
    }

    if win and isinstance(win.pays, Pay) and other.winning_rule:
        # A changed pay is told on its own, and not again as a change to all the lines.
        terms[f"{name} pays"] = pay_text(win.pays)
        if _but_for_its_pay(bet) == _but_for_its_pay(other):
            return terms
    return terms | {f"{name} settlement": " ".join(rules_in_turn(game, bet, bet.rules))}


def _but_for_its_pay(bet: Bet) -> list[object]:
    return [rule.when if rule is bet.winning_rule else rule for rule in bet.rules]


def _comparable(game: Game, other: Game, table: str) -> bool:
    def named(each: Game, lookup: Lookup) -> list[str]:
        classes = getattr(each.hands[lookup.hand].ranking, "classes", ())
        return [shape.name for shape in classes]

    both = table in game.paytables and table in other.paytables
    return both and named(game, game.paytables[table]) == named(other, other.paytables[table])


def _lines(old: Game, new: Game, table: str) -> Iterator[Difference]:
    def text(pay: Pay | None) -> str:
        return bet_pay_text(new.bet_paid_by(table), pay)

    if _comparable(old, new, table):
        for hand, before, after in differing_lines(new, old.paytables[table], new.paytables[table]):
            if text(before) != text(after):
                yield Difference(f"{table}: {hand}", text(before), text(after))
