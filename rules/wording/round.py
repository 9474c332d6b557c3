"""Dealing, deciding and paying, in plain words."""

from collections.abc import Iterator
from itertools import groupby
from typing import assert_never

from rules.basics.words import counted, listing, sentence
from rules.equipment.cards import (
    FULL_DECK,
    RANKS,
    SUITS,
    Card,
    Shoe,
    cards_text,
    rank_plural,
)
from rules.equipment.devices import WHEEL, Device, numbers_text
from rules.model.bets import Bet, Role
from rules.model.choices import Choice, Forfeit, Pull, Raise
from rules.model.conditions import ALWAYS, Condition
from rules.model.game import Game
from rules.model.pays import LOSES_HALF
from rules.model.steps import Deal, Decision, Draw
from rules.wording.bets import rounding_in_words
from rules.wording.conditions import condition_in_words


def shoe_in_words(shoe: Shoe) -> str:
    if isinstance(shoe, Device):
        kind = "A wheel of {} pockets" if shoe.name == WHEEL else "Dice of {} faces"
        return f"{kind.format(shoe.size)}: {numbers_text(shoe.copies)}."
    decks = set(shoe.copies.values())
    missing = [rank for rank in RANKS if not any(Card(rank, s) in shoe.copies for s in SUITS)]
    if len(decks) == 1 and len(shoe.copies) == len(FULL_DECK) - len(SUITS) * len(missing):
        without = f", without the {listing(map(rank_plural, missing))}" if missing else ""
        return f"{counted(decks.pop(), 'deck')} of {len(shoe.copies)} cards{without}."
    held = (f"{card}" if n == 1 else f"{card} x{n}" for card, n in shoe.copies.items())
    listed = cards_text(shoe.copies) if decks == {1} else ", ".join(held)
    return f"A shoe of {counted(shoe.size, 'card')}: {listed}."


def groups_in_words(device: Device) -> Iterator[str]:
    for name, faces in device.groups.items():
        yield f"{sentence(name)}: {numbers_text(faces)}."


def steps_in_words(game: Game, *, losses: bool = True) -> Iterator[str]:
    """With `losses`, a fold names the bets that it loses."""
    for step in game.steps:
        match step:
            case Deal():
                yield _only_if(game, step.when, _deal(game, step))
            case Decision():
                yield _only_if(game, step.when, _decision(game, step, losses))
            case Draw():
                yield from draw_in_words(game, step)
            case _:
                assert_never(step)


def _only_if(game: Game, when: Condition, text: str) -> str:
    if when is ALWAYS:
        return f"{sentence(text)}."
    return f"If {condition_in_words(game, when)}, {text}."


def _decision(game: Game, decision: Decision, losses: bool) -> str:
    choices = []
    for _, sizes in groupby(decision.choices.values(), lambda choice: choice.word):
        choices.append(_choice(game, list(sizes), losses))
    opening = game.bets[decision.bet].label
    return f"a player with the {opening} bet chooses {listing(choices, 'or')}"


def _deal(game: Game, deal: Deal) -> str:
    if game.device:
        dice = "one die is" if deal.cards == 1 else f"{deal.cards} dice are"
        return "the wheel is spun" if deal.to == WHEEL else f"{dice} rolled"
    face = ", face down" if not deal.face_up else ", face up" * deal.shared
    cards = counted(deal.cards, "more card" if deal.start else "card")
    return f"the {deal.to} gets {cards}{face}"


def draw_in_words(game: Game, draw: Draw) -> Iterator[str]:
    """The first sentence that fits is the one that counts."""
    for at, (when, on) in enumerate(draw.rules):
        does = f"the {draw.to} " + (f"draws a card on {on.name}" if on else "stands")
        if when is ALWAYS:
            yield f"Otherwise {does}." if at else f"{sentence(does)}."
        else:
            yield f"{'Or else, if' if at else 'If'} {condition_in_words(game, when)}, {does}."


def _choice(game: Game, sizes: list[Choice], losses: bool) -> str:
    """`sizes` are the choices of one word, such as "raise 3x" and "raise 4x"."""
    choice, notes = sizes[0], []
    for effect in choice.effects:
        match effect:
            case Raise():
                notes.append(_raising(game, game.bets[effect.bet], sizes))
            case Pull():
                notes.append(f"taking back the {game.bets[effect.bet].label} bet")
            case Forfeit():
                if effect.pay == LOSES_HALF:
                    notes.append(f"losing half of the {game.bets[effect.bet].label}")
                elif losses:
                    notes.append(f"losing {listing(_lost_by(game, choice))}")
            case _:
                assert_never(effect)
    if choice.when is not ALWAYS:
        notes.append(f"only if {condition_in_words(game, choice.when)}")
    if not notes:
        return choice.word
    return f"{choice.word} ({', '.join(notes)})"


def _raising(game: Game, bet: Bet, sizes: list[Choice]) -> str:
    opening = game.bets[bet.opened_by].label
    times = [choice.raises.times for choice in sizes if choice.raises]
    if times == [1]:
        return f"a {bet.label} bet equal to the {opening}"
    return f"a {bet.label} bet of {listing(map(str, times), 'or')} times the {opening}"


def _lost_by(game: Game, fold: Choice) -> list[str]:
    lost = []
    for bet in game.bets.values():
        if bet.forfeited_by_fold and bet.role in (Role.OPENING, Role.COMPANION):
            lost.append(bet.label)
    if any(choice.raises and choice.turn < fold.turn for choice in game.choices):
        lost.append("any raises")
    return lost


def paying_in_words(game: Game) -> Iterator[str]:
    procedure = game.procedure
    order = listing((game.bets[name].label for name in procedure.order), "and then")
    side = "right" if procedure.from_dealers_right else "left"
    yield f"Seats are settled from the dealer's {side}."
    losers = (
        "Losing bets are taken before winning bets are paid. " if procedure.losers_first else ""
    )
    yield f"{losers}The order at each seat is {order}."
    yield f"Each bet's payout is rounded {rounding_in_words(game.rounding)}."
