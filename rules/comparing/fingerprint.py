"""The hash by which a game is named. It leaves out a few things that `digest.py` holds.

The canonical form is a promise: old certificates and exam passes name games by its hash. A new
field may join it only where its value differs from the default, so that old forms stay as they are.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias, assert_never

from rules.equipment.cards import FULL_DECK, Card, Shoe
from rules.equipment.devices import Device
from rules.model.bets import Bet, Line, Lookup, Role, Rule, Share
from rules.model.choices import Accept, Choice, Forfeit, Pull, Raise
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    WinsEveryPart,
)
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.pays import LOSES_HALF, PUSH, Pay, pay_form
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, DrawRule, Offer, Step, Turn
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.holdings import Holding
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.shapes import AceLowRun, Shape

if TYPE_CHECKING:
    from rules.model.lasting.terms import Lasting

FORM_VERSION = 1

# A part of the canonical form, as plain data that JSON can hold.
Form: TypeAlias = dict[str, Any]

# The key under which a bet names the opening bet that it comes from.
_OPENER_KEYS = {Role.RAISE: "follows", Role.BONUS: "paid-on", Role.COMPANION: "beside"}


def fingerprint(game: Game) -> str:
    """The hash of a game's canonical form."""
    text = _as_json(canonical_form(game))
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


def canonical_form(game: Game) -> Form:
    """All that affects play, in one form however the game's files spell it."""
    bets = {}
    for name, bet in game.bets.items():
        bets[name] = _bet(game, bet) | _cap_and_rounding(game, bet) | _terms_of_staking(bet)
    return {"form": FORM_VERSION, "bets": bets, **_dealing(game), **_marks(game), **_caps(game)}


def _caps(game: Game) -> Form:
    if game.caps is None:
        return {}
    return _without_defaults(
        {"cap-per-hand": game.caps.per_hand, "cap-per-table": game.caps.per_table}
    )


def _as_json(form: Any) -> str:
    return json.dumps(form, sort_keys=True, separators=(",", ":"))


def _unordered(forms: Iterable[Any]) -> list[Any]:
    """Forms whose order means nothing, put in a fixed order."""
    return sorted(forms, key=_as_json)


def _without_defaults(form: Form) -> Form:
    """A form without the fields that are None, False, 0 or empty."""
    return {key: value for key, value in form.items() if value}


# The shoe and the round.


def _dealing(game: Game) -> Form:
    form: Form = {"shoe": _shoe(game.shoe), "round": [_step(game, step) for step in game.steps]}
    if game.setting:
        from rules.comparing.setting_forms import line_form

        form["parts"] = [_ranking(part.ranking) for part in game.setting.parts]
        form["house-way"] = [line_form(line) for line in game.setting.house_way]
    return form


def _marks(game: Game) -> Form:
    marks = {}
    for mark in game.marks:
        marks[mark.name] = [
            {"sets": change.sets, "called": change.called} | _when(game, change.when)
            for change in mark.changes
        ]
    return _without_defaults({"table": marks})


def _shoe(shoe: Shoe) -> Form:
    if isinstance(shoe, Device):
        return {shoe.name: _labels(shoe.contents)}
    has_every_card = shoe.copies.keys() == set(FULL_DECK)
    has_as_many_of_each = len(set(shoe.copies.values())) == 1
    if has_every_card and has_as_many_of_each:
        return {"decks": shoe.size // len(FULL_DECK)}
    return {"cards": {str(card): copies for card, copies in shoe.copies.items()}}


def _labels(faces: Iterable[Card]) -> list[str]:
    return sorted(map(str, faces))


def _step(game: Game, step: Step) -> Form:
    match step:
        case Deal():
            deal = _without_defaults({"deal": step.cards, "to": step.to, "face-up": step.face_up})
            if step.until is not ALWAYS:
                deal["until"] = _condition(game, step.until)
            return deal | _when(game, step.when)
        case DealUntil():
            return {"in-turn": list(step.to), "matches": step.matches, "in": step.likeness.value}
        case Decision():
            choices = {name: _choice(game, choice) for name, choice in step.choices.items()}
            return {"decide": choices, "bet": step.bet} | _when(game, step.when)
        case Offer():
            offer = {"offer": step.bet, "choice": step.word, "up-to": str(step.share)}
            return offer | _when(game, step.when)
        case Turn():
            return _turn(game, step)
        case Arrange():
            return _without_defaults({"set": step.hand, "by-choice": step.by_choice})
        case Draw():
            rules = [_draw_rule(game, rule) for rule in step.rules]
            draw = {"draw": hand_form(game, step.to), "table": rules}
            return draw | _without_defaults({"repeats": step.repeats})
        case _:
            assert_never(step)


def _turn(game: Game, turn: Turn) -> Form:
    form = {
        "turn": hand_form(game, turn.hand),
        "bet": turn.bet,
        "moves": {word: _move(game, move) for word, move in turn.moves.items()},
        "until": _unordered(_condition(game, condition) for condition in turn.until),
        "peek": turn.peek and _condition(game, turn.peek),
    }
    return _without_defaults(form)


def _move(game: Game, move: Move) -> Form:
    form: Form = {
        "card": move.takes_a_card,
        "adds": move.adds,
        "for-less": move.for_less,
        "gives-up": move.gives_up,
        "free": move.free_when and _condition(game, move.free_when),
    }
    if move.splits:
        form |= {"hands": move.splits.most_hands, "by-rank": move.splits.by_rank}
    if move.then is not None:
        form["then"] = sorted(move.then)
    return _without_defaults(form) | _when(game, move.when)


def _draw_rule(game: Game, rule: DrawRule) -> list[Form | None]:
    draws_on = None if rule.on is None else _matcher(rule.on)
    return [_when(game, rule.when), draws_on]


def _choice(game: Game, choice: Choice) -> Form:
    form = _when(game, choice.when)
    for effect in choice.effects:
        match effect:
            case Raise():
                form |= {"bet": effect.bet, "times": effect.times}
            case Pull():
                form |= {"pulls": effect.bet}
            case Forfeit():
                form |= _without_defaults({"folds": True, "half": effect.pay == LOSES_HALF})
            case Accept():
                form |= {"accepts": effect.bet, "up-to": str(effect.share)}
            case _:
                assert_never(effect)
    return form


def _when(game: Game, condition: Condition) -> Form:
    if condition is ALWAYS:
        return {}
    return {"when": _condition(game, condition)}


# The bets.


def _bet(game: Game, bet: Bet) -> Form:
    """How a bet is settled, whatever its stake."""
    form: Form = {
        "settle": [_rule(game, bet, rule) for rule in bet.rules],
        "forfeited": bet.forfeited_by_fold,
        "spots": _unordered(spot.total or _labels(spot.numbers) for spot in bet.spots),
        "lasts": bet.lasting and _lasting(game, bet.lasting),
    }
    form["shares"] = _unordered(map(_share, bet.shares))
    if bet.role is Role.OFFERED:
        form["offered-with"] = bet.needs
    elif bet.role is not Role.OPENING:
        form[_OPENER_KEYS[bet.role]] = bet.opened_by
    if bet.commission:
        form["commission"] = str(bet.commission.rate)
        form["commission-of-the-stake"] = bet.commission.of_the_stake
        form["commission-when-bet"] = bet.commission.when_bet
    return _without_defaults(form | _prize_terms(game, bet))


def _prize_terms(game: Game, bet: Bet) -> Form:
    """A meter is given by its rules, and never by what it reads."""
    form: Form = {"stake": bet.stake}
    if meter := bet.meter:
        form["meter"] = {
            "seed": meter.seed,
            "contribution": str(meter.contribution),
            "pays-fixed-prizes": meter.pays_fixed_prizes,
            "shared": meter.is_shared,
            "unit": meter.unit,
        }
    if envy := bet.envy:
        form["envy"] = {
            "pays": _lookup(game, bet, envy.lookup),
            "from-stake": envy.from_stake,
            "holder-must-bet": envy.holder_must_bet,
        }
    return form


def _lasting(game: Game, terms: "Lasting") -> Form:
    form: Form = {
        "made-when": _condition(game, terms.made_when),
        "made-after": _condition(game, terms.made_after),
        "added-to": terms.added_to and _condition(game, terms.added_to),
        "taken-down": _condition(game, terms.taken_down),
        "off-when": _condition(game, terms.off_when),
        "called": terms.can_be_called,
        "stays-up": terms.stays_up,
        "moves": terms.moves,
        "its-number": terms.number_from,
        "prison": _condition(game, terms.imprisoned_when),
    }
    if terms.collects:
        form["collects"] = [sorted(terms.collects.totals), _condition(game, terms.collects.when)]
    if terms.behind:
        limits = {str(number): str(times) for number, times in terms.behind.limits}
        form["behind"] = [terms.behind.bet, limits]
    return _without_defaults(form)


def _share(share: Share) -> Form:
    form: Form = {"bet": share.bet, "parts": share.parts, "on-each-number": share.on_each_number}
    if share.spot:
        form["spot"] = _labels(share.spot.numbers)
    return _without_defaults(form)


def _cap_and_rounding(game: Game, bet: Bet) -> Form:
    form: Form = {}
    if bet.cap:
        form["cap"] = bet.cap
    if game.rounding.chip > 1:
        form["chip"] = game.rounding.chip
    if bet.role is Role.OFFERED and game.offers_rounded_to > 1:
        form["stake-rounding"] = game.offers_rounded_to
    if game.rounding.direction != "down":
        form["round"] = game.rounding.direction
    if bet.commission and bet.commission.rounding:
        rounding = bet.commission.rounding
        form["commission-rounding"] = [rounding.chip, rounding.direction]
    if bet.commission and bet.commission.least:
        form["least-commission"] = bet.commission.least
    return form


def _terms_of_staking(bet: Bet) -> Form:
    terms = {"minimum": bet.limits.minimum, "maximum": bet.limits.maximum, "needs": bet.needs}
    return _without_defaults(terms)


def _rule(game: Game, bet: Bet, rule: Rule) -> Form:
    form = {"when": _condition(game, rule.when)}
    form |= _without_defaults({"first-stake-only": rule.first_stake_only})
    if isinstance(rule.pays, Lookup):
        return form | {"pays": _lookup(game, bet, rule.pays)}
    return form | {"pays": _pay(bet, rule.pays)}


def _pay(bet: Bet, pay: Pay) -> str:
    """A bonus has no stake to lose, so for it a loss and a push are the same."""
    if bet.role is Role.BONUS:
        return str(max(pay, PUSH))
    return pay_form(pay)


def _lookup(game: Game, bet: Bet, lookup: Lookup) -> Form:
    """A paytable, without the lines that say no more than its "otherwise" does."""
    otherwise = None if lookup.otherwise is None else _pay(bet, lookup.otherwise)
    has_threshold = any(isinstance(line.matcher, AtLeast) for line in lookup.table.lines)
    lines = []
    for line in _joined(lookup.table.lines):
        pay = _pay(bet, line.pay)
        # Without its line, such a hand could be paid by another line, and not by "otherwise".
        may_fit_another_line = has_threshold or isinstance(line.matcher, Special)
        if may_fit_another_line or lookup.table.by_best_line or pay != otherwise:
            lines.append([_matcher(line.matcher), pay])
    hand = hand_form(game, lookup.hand)
    form: Form = {"hand": hand, "lines": _unordered(lines), "else": otherwise}
    form["by-best-line"] = lookup.table.by_best_line
    if lookup.by:
        form["by"] = lookup.by.name.lower()
    return _without_defaults(form)


def _joined(lines: Iterable[Line]) -> list[Line]:
    """The lines with neighbouring ranges of one pay made into one, however the file cuts them."""
    joined: list[Line] = []
    for line in lines:
        if joined and (both := _as_one_line(joined[-1], line)):
            joined[-1] = both
        else:
            joined.append(line)
    return joined


def _as_one_line(earlier: Line, later: Line) -> Line | None:
    """One line for two ranges that touch and pay alike. None for any other two."""
    first = earlier.matcher
    second = later.matcher
    if not isinstance(first, Score) or not isinstance(second, Score):
        return None
    if pay_form(earlier.pay) != pay_form(later.pay):
        return None
    if first.high + 1 != second.low and second.high + 1 != first.low:
        return None
    both = Score(min(first.low, second.low), max(first.high, second.high), second.of)
    return replace(later, matcher=both)


# Conditions, and the hands that they look at.


def _condition(game: Game, condition: Condition) -> Form:  # noqa: C901 (one case for each kind)
    match condition:
        case Always():
            return {"all": []}
        case Has(hand, matcher):
            return {"hand": hand_form(game, hand), "has": _matcher(matcher)}
        case Qualifies(hand, qualifier):
            meaning = ALWAYS if qualifier is None else Has(hand, qualifier)
            return _condition(game, meaning)
        case Compares(first, second, results):
            hands = [hand_form(game, first), hand_form(game, second)]
            return {"compare": hands, "results": sorted(results)}
        case Chose(choice):
            return {"chose": choice}
        case Recalls(memory, name):
            return _without_defaults({"recalls": memory.name.lower(), "of": name})
        case Fouls(hand):
            return {"fouls": hand}
        case WinsEveryPart(hand, rival, wins_ties):
            return {"wins-every-part": [hand, rival], "wins-ties": wins_ties}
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
    match matcher:
        case OfClass():
            return {"level": matcher.level}
        case AtLeast():
            ends = {"at-least": list(matcher.floor), "at-most": list(matcher.ceiling)}
            return _without_defaults(ends)
        case Shows():
            return {"shows": _labels(matcher.faces)}
        case Score():
            return {matcher.of.value: [matcher.low, matcher.high]}
        case Special():
            return {"special": _special(matcher)}
        case _:
            assert_never(matcher)


def _special(special: Special) -> Form:
    form = _without_defaults(
        {"ranks": list(special.ranks), "suits": list(special.suit_groups), "size": special.size}
    )
    form |= _without_defaults(
        {"most-cards": special.most_cards, "alike": special.alike, "unsplit": special.unsplit}
    )
    if special.level is not None:
        form["level"] = special.level
    if special.score is not None:
        form["score"] = _matcher(special.score)
    if special.from_any_cards:
        form["from"] = "any cards"
    if special.holds:
        form["holds"] = _holding(special.holds)
    if special.natural is not None:
        form["natural"] = special.natural
    if special.run:
        form["run"] = [special.run.length, special.run.ace.value]
    if special.beside:
        form["beside"] = [list(special.beside.ranks), list(special.beside.suit_groups)]
    return form


def _holding(holding: Holding) -> Form:
    form: Form = {holding.feature.value: [holding.low, holding.high]}
    which = {"ranks": list(holding.ranks), "suits": holding.suits, "ace": holding.ace}
    return form | _without_defaults(which)


def hand_form(game: Game, name: str) -> Form:
    """A hand by its cards and its ranking, and not by its name."""
    hand = game.hands[name]
    parts = [list(part) for part in hand.parts]
    return _without_defaults({"cards": list(hand.places), "parts": parts}) | _ranking(hand.ranking)


def _ranking(ranking: Ranking) -> Form:
    match ranking:
        case FacesRanking():
            return {}
        case LengthRanking():
            return {"in-turn": list(ranking.places)}
        case PatternRanking():
            classes = [_shape(shape) for shape in ranking.classes]
            form: Form = {"ace": ranking.ace.value, "best-of": ranking.best_of, "classes": classes}
            if ranking.ace_low_run is not AceLowRun.LOWEST:
                form["ace-low-run"] = ranking.ace_low_run.value
            if wild := ranking.wild:
                form["wild"] = {"jokers": wild.jokers, "ranks": list(wild.ranks)}
                if wild.completes is not None:
                    form["bug"] = {"completes": list(wild.completes), "otherwise": wild.otherwise}
            return form
        case PointsRanking():
            form = {
                "ace": ranking.ace.value,
                "points": [ranking.points[rank] for rank in sorted(ranking.points)],
                "low-wins": ranking.low_wins,
                "melds": _unordered(map(_shape, ranking.melds)),
            }
            if ranking.busting:
                form["bust"] = _busting(ranking.busting)
            return form | _without_defaults({"modulo": ranking.modulo})
        case _:
            assert_never(ranking)


def _busting(busting: Busting) -> Form:
    return {
        "over": busting.limit,
        "soft": [sorted(busting.soft_ranks), busting.soft_extra],
        "above-scores": [_special(special) for special in busting.above_scores],
    }


def _shape(shape: Shape) -> Form:
    return _without_defaults({"sets": list(shape.sets), "run": shape.run, "suited": shape.suited})
