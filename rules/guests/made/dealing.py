"""The steps at which cards are dealt or drawn, a wheel is spun or dice are rolled."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rules.basics.words import listing, number_in_words, sentence
from rules.equipment.devices import VERBS, WHEEL
from rules.guests.made.clauses import clause
from rules.guests.made.names import (
    is_you,
    joined,
    shared_place,
    so_many,
    who,
    whose,
)
from rules.guests.made.overlaps import always_holds, can_hold
from rules.model.conditions import Condition, Not
from rules.model.game import Game
from rules.model.steps import Deal, DealUntil, Draw
from rules.wording.turns.standing_totals import soft_rule, standing_totals


def only_if(game: Game, when: Condition, words: str) -> str:
    """Some words as a sentence, after the condition on which they hold. Empty if it never does."""
    if not can_hold(when):
        return ""
    if always_holds(when):
        return f"{sentence(words)}."
    return f"If {clause(game, when)}, {words}."


def deals_in_words(game: Game, deals: Sequence[Deal]) -> str:
    """The sentences for deals that follow one another with nothing between."""
    if game.device:
        return joined(_spin_or_roll(game, deal) for deal in deals)
    sentences = []
    for when, alike in groupby(deals, lambda deal: deal.when):
        clauses = _dealt_together(game, list(alike))
        if always_holds(when):
            sentences += [f"{sentence(words)}." for words in clauses]
        else:
            sentences.append(only_if(game, when, ", and ".join(clauses)))
    return joined(sentences)


def _dealt_together(game: Game, deals: list[Deal]) -> list[str]:
    by_place: dict[str, list[Deal]] = {}
    for deal in deals:
        by_place.setdefault(deal.to, []).append(deal)
    shared = by_place.pop(shared_place(game) or "", [])
    held = [deal for dealt in by_place.values() for deal in dealt]
    if len(held) == len(by_place) > 1 and _are_alike(game, held):
        clauses = [_each_gets(game, held)]
    else:
        clauses = [_one_place_gets(game, place, dealt) for place, dealt in by_place.items()]
    for deal in shared:
        cards = so_many(deal.cards, "more shared card" if deal.start else "shared card")
        verb = "is" if deal.cards == 1 else "are"
        clauses.append(f"{cards} {verb} dealt {_face(deal)}")
    return clauses


def _are_alike(game: Game, deals: list[Deal]) -> bool:
    """Whether one clause serves for all: as many cards each, and no face to be told apart."""
    if len({_cards(deal) for deal in deals}) > 1:
        return False
    if not any(is_you(game, deal.to) for deal in deals):
        return all(deal.face_up for deal in deals)
    return all(deal.face_up == is_you(game, deal.to) for deal in deals)


def _each_gets(game: Game, deals: list[Deal]) -> str:
    you_first = sorted(deals, key=lambda deal: not is_you(game, deal.to))
    words = f"{listing(who(game, deal.to) for deal in you_first)} each get {_cards(deals[0])}"
    if all(deal.face_up for deal in deals):
        return f"{words}, face up"
    return words


def _one_place_gets(game: Game, place: str, deals: list[Deal]) -> str:
    if is_you(game, place) and all(deal.face_up for deal in deals):
        return f"you get {_cards(replace(deals[0], cards=sum(deal.cards for deal in deals)))}"
    parts: list[str] = []
    for _, alike in groupby(deals, lambda deal: deal.face_up):
        first, *later = alike
        together = replace(first, cards=first.cards + sum(deal.cards for deal in later))
        cards = number_in_words(together.cards) if parts else _cards(together)
        parts.append(f"{cards} {_face(together)}")
    verb = "get" if is_you(game, place) else "gets"
    return f"{who(game, place)} {verb} {listing(parts)}"


def _cards(deal: Deal) -> str:
    return so_many(deal.cards, "more card" if deal.start else "card")


def _face(deal: Deal) -> str:
    return "face up" if deal.face_up else "face down"


def _spin_or_roll(game: Game, deal: Deal) -> str:
    if deal.to == WHEEL:
        words = "The wheel is spun."
    elif deal.cards == 1:
        words = "One die is rolled."
    else:
        words = f"{sentence(number_in_words(deal.cards))} dice are rolled."
    if always_holds(deal.until):
        return words
    verb = VERBS[deal.to]
    if isinstance(deal.until, Not):
        again = f"If {clause(game, deal.until.part)}, that {verb} does not count"
    else:
        again = f"Unless {clause(game, deal.until)}, that {verb} does not count"
    return f"{words} {again}, and is made again."


def deal_until_in_words(game: Game, step: DealUntil) -> str:
    places = listing(who(game, place) for place in step.to)
    if len(step.to) > 1:
        places += f" in turn, starting with {who(game, step.to[0])}"
    return (
        f"Cards are dealt one at a time to {places}, until one matches the {step.likeness} of "
        f"{whose(game, step.matches)} card."
    )


def draws_in_words(game: Game, draws: Sequence[Draw]) -> str:
    """The sentences for draws that follow one another. A table is told only in brief."""
    sentences = []
    for repeats, alike in groupby(draws, lambda draw: draw.repeats):
        drawn = list(alike)
        drawing = listing([who(game, draw.to) for draw in drawn], "and then")
        if not repeats:
            sentences.append(f"{sentence(drawing)} may get another card, by fixed rules.")
        else:  # A round has one draw at most that repeats.
            by_rules = f"{sentence(drawing)} may get more cards, by fixed rules."
            sentences.append(drawing_totals(game, drawn[0]) or by_rules)
    return joined(sentences)


def drawing_totals(game: Game, draw: Draw) -> str:
    """A table as the felt puts it. Empty for one that two totals cannot sum up."""
    totals = standing_totals(game, draw) if draw.repeats else None
    if totals is None or is_you(game, draw.to):
        return ""
    return f"{sentence(who(game, draw.to))} draws to {totals.hard - 1} and {soft_rule(totals)}."
