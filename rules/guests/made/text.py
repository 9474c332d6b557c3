"""The whole of what a guest is told of a game that has no wording."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import assert_never

from rules.equipment.cards import FULL_DECK
from rules.guests.guest_text import GuestText
from rules.guests.made.bets import bet_sentences
from rules.guests.made.choices import arrange_in_words, decision_in_words, offer_in_words
from rules.guests.made.dealing import (
    deal_until_in_words,
    deals_in_words,
    drawing_totals,
    draws_in_words,
)
from rules.guests.made.hands import counting_of_cards, hands_above_any_total, making_of_hands
from rules.guests.made.names import joined
from rules.guests.made.opening import placing_step, welcome
from rules.guests.made.results import result_steps
from rules.guests.made.turn_results import exceptions_to_the_showdown
from rules.guests.made.turns import notes_on_a_turn, turn_in_words
from rules.model.game import Game
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Step, Turn
from rules.wording.draws import draw_in_words
from rules.wording.round import shoe_in_words


def made_text(game: Game) -> GuestText:
    steps = [placing_step(game), *_playing_steps(game), *result_steps(game)]
    return GuestText(
        welcome=welcome(game),
        steps=tuple(filter(None, steps)),
        bets=bet_sentences(game),
        notes=tuple(filter(None, _notes(game))),
    )


def _playing_steps(game: Game) -> list[str]:
    """The round, in which each deal but the first shares a step with what comes after it."""
    steps: list[str] = []
    follows_a_deal = False
    for kind, alike in groupby(game.steps, type):
        first, *others = _in_words(game, list(alike))
        if follows_a_deal:
            first = joined([steps.pop(), first])
        follows_a_deal = kind is Deal and bool(steps)
        steps += [first, *others]
    if counting := counting_of_cards(game):
        steps.insert(1, counting)
    making = making_of_hands(game)
    if follows_a_deal:
        making = joined([steps.pop(), making])
    steps.append(making)
    if game.marks:
        from rules.guests.made.runs import mark_step

        steps += [mark_step(game, mark) for mark in game.marks]
    return steps


def _in_words(game: Game, alike: Sequence[Step]) -> list[str]:
    """A guest's steps for some steps of one kind that follow one another."""
    told = []
    for step in alike:
        match step:
            case Deal():
                return [deals_in_words(game, [deal for deal in alike if isinstance(deal, Deal)])]
            case Draw():
                return [draws_in_words(game, [draw for draw in alike if isinstance(draw, Draw)])]
            case DealUntil():
                told.append(deal_until_in_words(game, step))
            case Decision():
                told.append(decision_in_words(game, step))
            case Offer():
                told.append(offer_in_words(game, step))
            case Turn():
                told.append(turn_in_words(step))
            case Arrange():
                told.append(arrange_in_words(game, step))
            case _:
                assert_never(step)
    return told


def _notes(game: Game) -> Iterator[str]:
    """What the steps leave out, unless the card has it among its house rules or its tables."""
    yield from hands_above_any_total(game)
    is_one_plain_deck = game.shoe.copies == dict.fromkeys(FULL_DECK, 1)
    if game.turn:
        yield from notes_on_a_turn(game, game.turn)
        yield exceptions_to_the_showdown(game, game.turn)
        for draw in game.draws:
            if not drawing_totals(game, draw):
                yield joined(draw_in_words(game, draw))
    elif not game.device and not is_one_plain_deck:
        yield shoe_in_words(game.shoe)
