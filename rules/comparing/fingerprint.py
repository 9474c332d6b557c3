"""A hash of what affects play, and of nothing else.

The canonical form is a promise: old certificates and exam passes name games by its hash. A new
field may join it only where its value differs from the default, so that old forms stay as they are.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, assert_never

from rules.equipment.cards import FULL_DECK, Card, Shoe
from rules.equipment.devices import Device
from rules.model.bets import Bet, Line, Lookup, Role
from rules.model.choices import Choice, Forfeit, Pull, Raise
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Not,
    Placed,
    Qualifies,
)
from rules.model.game import Game
from rules.model.pays import LOSES_HALF, PUSH, Pay
from rules.model.steps import Deal, Decision, Draw, Step
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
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
    return {"shoe": _shoe(game.shoe), "round": [_step(game, step) for step in game.steps]}


def _shoe(shoe: Shoe) -> Form:
    if isinstance(shoe, Device):
        return {shoe.name: _labels(shoe.copies)}
    if len(shoe.copies) == len(FULL_DECK) and len(set(shoe.copies.values())) == 1:
        return {"decks": shoe.size // len(FULL_DECK)}
    return {"cards": {str(card): copies for card, copies in shoe.copies.items()}}


def _labels(faces: Iterable[Card]) -> list[str]:
    return sorted(map(str, faces))


def _step(game: Game, step: Step) -> Form:
    match step:
        case Deal():
            deal = _given({"deal": step.cards, "to": step.to, "face-up": step.face_up})
            return deal | _when(game, step.when)
        case Decision():
            choices = {name: _choice(game, choice) for name, choice in step.choices.items()}
            return {"decide": choices, "bet": step.bet} | _when(game, step.when)
        case Draw():
            rules = [[_when(game, when), on and _matcher(on)] for when, on in step.rules]
            return {"draw": hand_form(game, step.to), "table": rules}
        case _:
            assert_never(step)


def _choice(game: Game, choice: Choice) -> Form:
    form = _when(game, choice.when)
    for effect in choice.effects:
        match effect:
            case Raise():
                form |= {"bet": effect.bet, "times": effect.times}
            case Pull():
                form |= {"pulls": effect.bet}
            case Forfeit():
                form |= _given({"folds": True, "half": effect.pay == LOSES_HALF})
            case _:
                assert_never(effect)
    return form


def _when(game: Game, condition: Condition) -> Form:
    return {} if condition is ALWAYS else {"when": _condition(game, condition)}


def _money(game: Game, bet: Bet) -> Form:
    own = bet.commission and bet.commission.rounding
    commission = {"commission-rounding": own and [own.chip, own.direction]}
    chip, direction = game.rounding.chip, game.rounding.direction
    rounding = {"chip": chip > 1 and chip, "round": direction != "down" and direction}
    return _given({"cap": bet.cap, **rounding, **commission})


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
            "beside": bet.role is Role.COMPANION and bet.opened_by,
            "forfeited": bet.forfeited_by_fold,
            "commission": bet.commission and str(bet.commission.rate),
            "spots": _unordered(_labels(spot.faces) for spot in bet.spots),
        }
    )


def _pay(bet: Bet, pay: Pay) -> str:
    return str(max(pay, PUSH) if bet.role is Role.BONUS else pay)


def _pays(game: Game, bet: Bet, pays: Pay | Lookup) -> str | Form:
    if not isinstance(pays, Lookup):
        return _pay(bet, pays)
    otherwise = None if pays.otherwise is None else _pay(bet, pays.otherwise)
    # Where a threshold would catch a hand, a line at the pay of "otherwise" still means something.
    caught = any(isinstance(line.matcher, AtLeast) for line in pays.table.lines)
    lines = [
        [_matcher(line.matcher), _pay(bet, line.pay)]
        for line in _joined(pays.table.lines)
        if caught or isinstance(line.matcher, Special) or _pay(bet, line.pay) != otherwise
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
                joined[-1] = replace(line, matcher=Score(low, high, this.of))
                continue
        joined.append(line)
    return joined


def _condition(game: Game, condition: Condition) -> Form:
    match condition:
        case Always():
            return {"all": []}
        case Has(hand, matcher):
            return {"hand": hand_form(game, hand), "has": _matcher(matcher)}
        case Qualifies(hand, qualifier):
            return _condition(game, Has(hand, qualifier) if qualifier else ALWAYS)
        case Compares(first, second, results):
            hands = [hand_form(game, first), hand_form(game, second)]
            return {"compare": hands, "results": sorted(results)}
        case Chose(choice):
            return {"chose": choice}
        case Placed(bet):
            return {"placed": bet}
        case Not(part):
            return {"not": _condition(game, part)}
        case AllOf(parts):
            return {"all": _unordered(_condition(game, part) for part in parts)}
        case AnyOf(parts):
            return {"any": _unordered(_condition(game, part) for part in parts)}
        case _:
            assert_never(condition)


def _matcher(matcher: Matcher) -> Form:
    if isinstance(matcher, OfClass):
        return {"level": matcher.level}
    if isinstance(matcher, AtLeast):
        return _given({"at-least": list(matcher.floor), "at-most": list(matcher.ceiling)})
    if isinstance(matcher, Shows):
        return {"shows": _labels(matcher.faces)}
    if isinstance(matcher, Score):
        return {matcher.of.value: [matcher.low, matcher.high]}
    level = {} if matcher.level is None else {"level": matcher.level}
    cards = _given({"ranks": list(matcher.ranks), "suits": list(matcher.suit_groups)})
    cards |= _given({"score": matcher.score and _matcher(matcher.score), "size": matcher.size})
    return {"special": level | cards}


def hand_form(game: Game, name: str) -> Form:
    hand = game.hands[name]
    ranking = hand.ranking
    form = _given({"cards": list(hand.places), "parts": list(map(list, hand.parts))})
    if isinstance(ranking, FacesRanking):
        return form
    form |= _given({"ace": ranking.ace.value, "modulo": getattr(ranking, "modulo", 0)})
    if isinstance(ranking, PatternRanking):
        return form | {"best-of": ranking.best_of, "classes": list(map(_shape, ranking.classes))}
    return form | {
        "points": [points for _, points in sorted(ranking.points.items())],
        "low-wins": ranking.low_wins,
        "melds": _unordered(map(_shape, ranking.melds)),
    }


def _shape(shape: Shape) -> Form:
    return _given({"sets": list(shape.sets), "run": shape.run, "suited": shape.suited})
