"""A hash of what affects play, and of nothing else.

The canonical form is a promise: old certificates and exam passes name games by its hash. A new
field may join it only where its value differs from the default, so that old forms stay as they are.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rules.cards import FULL_DECK, Shoe
from rules.conditions import AllOf, Chose, Compares, Condition, Has, Not
from rules.game import Bet, Deal, Decision, Game, Line, Lookup, Role
from rules.pays import PUSH, Pay
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Shape

FORM_VERSION = 1

Form = dict[str, Any]


def fingerprint(game: Game) -> str:
    return "sha256:" + hashlib.sha256(_text(canonical_form(game)).encode()).hexdigest()


def canonical_form(game: Game) -> Form:
    bets = {
        name: _bet(game, bet) | _money(game, bet) | _given(vars(bet.limits) | {"needs": bet.needs})
        for name, bet in game.bets.items()
    }
    return {"form": FORM_VERSION, "bets": bets, **_dealing(game)}


def headline_form(game: Game, opening: str, staked: bool) -> Form:
    """What one opening bet's figures rest on. Caps and rounding count only at a given stake."""
    bets = {
        bet.name: _bet(game, bet) | (_money(game, bet) if staked else {})
        for bet in game.counted_with(opening)
    }
    return {"bets": bets, **_dealing(game)}


def _text(form: Any) -> str:
    return json.dumps(form, sort_keys=True, separators=(",", ":"))


def _unordered(forms: Iterable[Any]) -> list[Any]:
    return sorted(forms, key=_text)


def _given(form: Form) -> Form:
    return {key: value for key, value in form.items() if value}


def _dealing(game: Game) -> Form:
    return {"shoe": _shoe(game.shoe), "round": [_step(step) for step in game.steps]}


def _shoe(shoe: Shoe) -> Form:
    if len(shoe.copies) == len(FULL_DECK) and len(set(shoe.copies.values())) == 1:
        return {"decks": shoe.size // len(FULL_DECK)}
    return {"cards": {str(card): copies for card, copies in shoe.copies.items()}}


def _step(step: Deal | Decision) -> Form:
    if isinstance(step, Deal):
        return _given({"deal": step.cards, "to": step.to, "face-up": step.face_up})
    choices = {
        name: _given({"folds": choice.folds, "bet": choice.bet, "times": choice.times})
        for name, choice in step.choices.items()
    }
    return {"decide": choices, "bet": step.bet}


def _money(game: Game, bet: Bet) -> Form:
    chip, direction = game.rounding.chip, game.rounding.direction
    return _given(
        {"cap": bet.cap, "chip": chip > 1 and chip, "round": direction != "down" and direction}
    )


def _bet(game: Game, bet: Bet) -> Form:
    rules = [
        {"when": _condition(game, rule.when), "pays": _pays(game, bet, rule.pays)}
        for rule in bet.rules
    ]
    return _given(
        {
            "settle": rules,
            "follows": bet.role is Role.RAISE and bet.opened_by,
            "paid-on": bet.role is Role.BONUS and bet.opened_by,
            "forfeited": bet.forfeited_by_fold,
        }
    )


def _pay(bet: Bet, pay: Pay) -> str:
    return str(max(pay, PUSH) if bet.role is Role.BONUS else pay)


def _pays(game: Game, bet: Bet, pays: Pay | Lookup) -> str | Form:
    if not isinstance(pays, Lookup):
        return _pay(bet, pays)
    otherwise = None if pays.otherwise is None else _pay(bet, pays.otherwise)
    lines = [
        [_matcher(line.matcher), _pay(bet, line.pay)]
        for line in _joined(pays.table.lines)
        if isinstance(line.matcher, Special) or _pay(bet, line.pay) != otherwise
    ]
    return _given(
        {"hand": hand_form(game, pays.hand), "lines": _unordered(lines), "else": otherwise}
    )


def _joined(lines: Iterable[Line]) -> list[Line]:
    """Neighbouring ranges with one pay are one line, however the file cuts them."""
    joined: list[Line] = []
    for line in lines:
        this, last = line.matcher, joined[-1].matcher if joined else None
        if isinstance(this, Score) and isinstance(last, Score) and line.pay == joined[-1].pay:
            low, high = min(this.low, last.low), max(this.high, last.high)
            if high - low == (this.high - this.low) + (last.high - last.low) + 1:
                joined[-1] = replace(line, matcher=Score(low, high))
                continue
        joined.append(line)
    return joined


def _condition(game: Game, condition: Condition) -> Form:
    if isinstance(condition, Has):
        return {"hand": hand_form(game, condition.hand), "has": _matcher(condition.matcher)}
    if isinstance(condition, Compares):
        hands = [hand_form(game, condition.first), hand_form(game, condition.second)]
        return {"compare": hands, "results": sorted(condition.results)}
    if isinstance(condition, Chose):
        return {"chose": condition.choice}
    if isinstance(condition, Not):
        return {"not": _condition(game, condition.part)}
    parts = _unordered(_condition(game, part) for part in condition.parts)
    return {"all" if isinstance(condition, AllOf) else "any": parts}


def _matcher(matcher: Matcher) -> Form:
    if isinstance(matcher, OfClass):
        return {"level": matcher.level}
    if isinstance(matcher, AtLeast):
        return {"at-least": list(matcher.floor)}
    if isinstance(matcher, Score):
        return {"points": [matcher.low, matcher.high]}
    level = {} if matcher.level is None else {"level": matcher.level}
    cards = _given({"ranks": list(matcher.ranks), "suits": list(matcher.suit_groups)})
    return {"special": level | cards}


def hand_form(game: Game, name: str) -> Form:
    hand = game.hands[name]
    ranking = hand.ranking
    form: Form = {"cards": list(hand.places), "ace": ranking.ace.value}
    if isinstance(ranking, PatternRanking):
        return form | {"best-of": ranking.best_of, "classes": list(map(_shape, ranking.classes))}
    return form | {
        "points": [points for _, points in sorted(ranking.points.items())],
        "low-wins": ranking.low_wins,
        "melds": _unordered(map(_shape, ranking.melds)),
    }


def _shape(shape: Shape) -> Form:
    return _given({"sets": list(shape.sets), "run": shape.run, "suited": shape.suited})
