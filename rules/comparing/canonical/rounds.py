"""The canonical form of the shoe, the steps of a round, and the table's marks."""

from typing import assert_never

from rules.comparing.canonical.conditions import condition_form, when_form
from rules.comparing.canonical.forms import Form, sorted_labels, unordered, without_defaults
from rules.comparing.canonical.hands import hand_form, matcher_form, ranking_form
from rules.equipment.cards import FULL_DECK, Shoe
from rules.equipment.devices import Device
from rules.model.choices import Accept, Choice, Forfeit, Pull, Raise
from rules.model.conditions import (
    ALWAYS,
)
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.pays import LOSES_HALF
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, DrawRule, Offer, Step, Turn


def dealing_form(game: Game) -> Form:
    form: Form = {"shoe": _shoe(game.shoe), "round": [_step(game, step) for step in game.steps]}
    if game.setting:
        from rules.comparing.canonical.house_way import line_form

        form["parts"] = [ranking_form(part.ranking) for part in game.setting.parts]
        form["house-way"] = [line_form(line) for line in game.setting.house_way]
    return form


def marks_form(game: Game) -> Form:
    marks = {}
    for mark in game.marks:
        marks[mark.name] = [
            {"sets": change.sets, "called": change.called} | when_form(game, change.when)
            for change in mark.changes
        ]
    return without_defaults({"table": marks})


def _shoe(shoe: Shoe) -> Form:
    if isinstance(shoe, Device):
        return {shoe.name: sorted_labels(shoe.contents)}
    has_every_card = shoe.copies.keys() == set(FULL_DECK)
    has_as_many_of_each = len(set(shoe.copies.values())) == 1
    if has_every_card and has_as_many_of_each:
        return {"decks": shoe.size // len(FULL_DECK)}
    return {"cards": {str(card): copies for card, copies in shoe.copies.items()}}


def _step(game: Game, step: Step) -> Form:
    match step:
        case Deal():
            deal = without_defaults({"deal": step.cards, "to": step.to, "face-up": step.face_up})
            if step.until is not ALWAYS:
                deal["until"] = condition_form(game, step.until)
            return deal | when_form(game, step.when)
        case DealUntil():
            return {"in-turn": list(step.to), "matches": step.matches, "in": step.likeness.value}
        case Decision():
            choices = {name: _choice(game, choice) for name, choice in step.choices.items()}
            return {"decide": choices, "bet": step.bet} | when_form(game, step.when)
        case Offer():
            offer = {"offer": step.bet, "choice": step.word, "up-to": str(step.share)}
            return offer | when_form(game, step.when)
        case Turn():
            return _turn(game, step)
        case Arrange():
            return without_defaults({"set": step.hand, "by-choice": step.by_choice})
        case Draw():
            rules = [_draw_rule(game, rule) for rule in step.rules]
            draw = {"draw": hand_form(game, step.to), "table": rules}
            return draw | without_defaults({"repeats": step.repeats})
        case _:
            assert_never(step)


def _turn(game: Game, turn: Turn) -> Form:
    form = {
        "turn": hand_form(game, turn.hand),
        "bet": turn.bet,
        "moves": {word: _move(game, move) for word, move in turn.moves.items()},
        "until": unordered(condition_form(game, condition) for condition in turn.until),
        "peek": turn.peek and condition_form(game, turn.peek),
    }
    return without_defaults(form)


def _move(game: Game, move: Move) -> Form:
    form: Form = {
        "card": move.takes_a_card,
        "adds": move.adds,
        "for-less": move.for_less,
        "gives-up": move.gives_up,
        "free": move.free_when and condition_form(game, move.free_when),
    }
    if move.splits:
        form |= {"hands": move.splits.most_hands, "by-rank": move.splits.by_rank}
    if move.then is not None:
        form["then"] = sorted(move.then)
    return without_defaults(form) | when_form(game, move.when)


def _draw_rule(game: Game, rule: DrawRule) -> list[Form | None]:
    draws_on = None if rule.on is None else matcher_form(rule.on)
    return [when_form(game, rule.when), draws_on]


def _choice(game: Game, choice: Choice) -> Form:
    form = when_form(game, choice.when)
    for effect in choice.effects:
        match effect:
            case Raise():
                form |= {"bet": effect.bet, "times": effect.times}
            case Pull():
                form |= {"pulls": effect.bet}
            case Forfeit():
                form |= without_defaults({"folds": True, "half": effect.pay == LOSES_HALF})
            case Accept():
                form |= {"accepts": effect.bet, "up-to": str(effect.share)}
            case _:
                assert_never(effect)
    return form
