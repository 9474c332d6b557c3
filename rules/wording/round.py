"""Dealing, deciding and paying, in plain words."""

from collections.abc import Iterator
from itertools import groupby
from typing import assert_never

from rules.basics.words import counted, listing, sentence
from rules.equipment.cards import (
    FULL_DECK,
    JOKER,
    RANKS,
    SUITS,
    Card,
    Shoe,
    rank_plural,
)
from rules.equipment.devices import VERBS, WHEEL, Device, numbers_text
from rules.model.bets import Bet, Role
from rules.model.choices import Accept, Choice, Forfeit, Pull, Raise
from rules.model.conditions import ALWAYS, Not
from rules.model.game import Game
from rules.model.pays import LOSES_HALF
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Turn
from rules.wording.bets.terms import rounding_in_words
from rules.wording.conditions import condition_in_words, only_if
from rules.wording.draws import draw_in_words
from rules.wording.notation import written_card, written_cards
from rules.wording.turns.moves import offer_in_words, turn_in_words


def shoe_in_words(shoe: Shoe) -> str:
    """A sentence that says what the game is played with: its decks, its wheel or its dice."""
    if isinstance(shoe, Device):
        return _device_in_words(shoe)
    if JOKER in shoe.copies:
        others = Shoe({card: copies for card, copies in shoe.copies.items() if card != JOKER})
        jokers = counted(shoe.copies[JOKER], "joker")
        return f"{_cards_in_words(others)}, and {jokers}."
    return f"{_cards_in_words(shoe)}."


def _cards_in_words(shoe: Shoe) -> str:
    missing_ranks = [rank for rank in RANKS if not _holds_rank(shoe, rank)]
    has_whole_ranks = len(shoe.copies) == len(FULL_DECK) - len(SUITS) * len(missing_ranks)
    numbers_of_copies = set(shoe.copies.values())
    if not has_whole_ranks or len(numbers_of_copies) != 1:
        return _card_by_card(shoe)
    decks = f"{counted(numbers_of_copies.pop(), 'deck')} of {len(shoe.copies)} cards"
    if missing_ranks:
        return f"{decks}, without the {listing(map(rank_plural, missing_ranks))}"
    return decks


def _device_in_words(device: Device) -> str:
    if device.has_signs:
        signs = [f"{sign} on {pockets}" for sign, pockets in device.copies.items()]
        return f"A wheel of {device.size} pockets, with {listing(signs)}."
    numbers = numbers_text(device.copies)
    if device.name == WHEEL:
        return f"A wheel of {device.size} pockets: {numbers}."
    return f"Dice of {device.size} faces: {numbers}."


def _holds_rank(shoe: Shoe, rank: int) -> bool:
    return any(Card(rank, suit) in shoe.copies for suit in SUITS)


def _card_by_card(shoe: Shoe) -> str:
    size = counted(shoe.size, "card")
    if set(shoe.copies.values()) == {1}:
        return f"A shoe of {size}: {written_cards(shoe.copies)}"
    entries = []
    for card, copies in shoe.copies.items():
        if copies == 1:
            entries.append(written_card(card))
        else:
            entries.append(f"{written_card(card)} x{copies}")
    return f"A shoe of {size}: {', '.join(entries)}"


def groups_in_words(device: Device) -> Iterator[str]:
    """A sentence for each named group of numbers, such as the reds."""
    for name, faces in device.groups.items():
        yield f"{sentence(name)}: {numbers_text(faces)}."


def steps_in_words(game: Game, *, losses: bool = True) -> Iterator[str]:
    """The sentences for the steps of a round. With `losses`, a fold names the bets it loses."""
    for step in game.steps:
        match step:
            case Deal():
                yield only_if(game, step.when, _deal(game, step))
            case DealUntil():
                yield _deal_until(step)
            case Decision():
                yield only_if(game, step.when, _decision(game, step, losses))
            case Offer():
                yield only_if(game, step.when, offer_in_words(game, step))
            case Turn():
                yield from turn_in_words(game, step)
            case Arrange():
                from rules.wording.setting.rules import arrange_in_words

                yield only_if(game, ALWAYS, arrange_in_words(game, step))
            case Draw():
                yield from draw_in_words(game, step)
            case _:
                assert_never(step)


def _decision(game: Game, decision: Decision, losses: bool) -> str:
    choices = []
    for _, sizes in groupby(decision.choices.values(), lambda choice: choice.word):
        choices.append(_choice(game, list(sizes), losses))
    opening = game.bets[decision.bet].label
    return f"a player with the {opening} bet chooses {listing(choices, 'or')}"


def _deal(game: Game, deal: Deal) -> str:
    if deal.until is not ALWAYS:
        again = f"again {going_again(game, deal)}"
        return f"{_spin_or_roll(deal)}, and {again}. Only the last {VERBS[deal.to]} counts"
    if game.device:
        return _spin_or_roll(deal)
    noun = "more card" if deal.start else "card"
    dealt = f"the {deal.to} gets {counted(deal.cards, noun)}"
    if not deal.face_up:
        return f"{dealt}, face down"
    if deal.shared:
        return f"{dealt}, face up"
    return dealt


def _deal_until(step: DealUntil) -> str:
    places = listing([f"the {place}" for place in step.to], "and then")
    if len(step.to) > 1:
        places += ", in turn"
    return (
        f"Cards are dealt face up, one at a time, to {places}, until one matches the "
        f"{step.matches}'s card in {step.likeness}."
    )


def going_again(game: Game, deal: Deal) -> str:
    """How long a spin or a roll is repeated: "for as long as the wheel shows respin"."""
    if isinstance(deal.until, Not):
        return f"for as long as {condition_in_words(game, deal.until.part)}"
    return f"until {condition_in_words(game, deal.until)}"


def _spin_or_roll(deal: Deal) -> str:
    if deal.to == WHEEL:
        return "the wheel is spun"
    if deal.cards == 1:
        return "one die is rolled"
    return f"{deal.cards} dice are rolled"


def _choice(game: Game, sizes: list[Choice], losses: bool) -> str:
    """A choice's word, and in brackets what it does to the bets.

    `sizes` are the choices of one word, such as "raise 3x" and "raise 4x".
    """
    choice = sizes[0]
    notes = []
    for effect in choice.effects:
        match effect:
            case Raise():
                notes.append(_raising(game, game.bets[effect.bet], sizes))
            case Accept():
                notes.append(f"making the {game.bets[effect.bet].label} bet")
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
    """What a fold gives up, for a list in a sentence."""
    lost = []
    for bet in game.bets.values():
        if bet.forfeited_by_fold and bet.role in (Role.OPENING, Role.COMPANION):
            lost.append(bet.label)
    if any(choice.raises and choice.turn < fold.turn for choice in game.choices):
        lost.append("any raises")
    return lost


def paying_in_words(game: Game) -> Iterator[str]:
    """The sentences on the order in which seats and bets are settled, and on rounding."""
    procedure = game.procedure
    side = "right" if procedure.from_dealers_right else "left"
    yield f"Seats are settled from the dealer's {side}."
    labels = [game.bets[name].label for name in procedure.order]
    order = f"The order at each seat is {listing(labels, 'and then')}."
    if len(labels) == 1 and game.turn:
        yield "Each of a seat's hands is taken or paid on its own."
    elif procedure.losers_first:
        yield f"Losing bets are taken before winning bets are paid. {order}"
    else:
        yield order
    yield f"Each bet's payout is rounded {rounding_in_words(game.rounding, game.currency)}."
    if game.caps:
        from rules.wording.caps import caps_in_words

        yield from caps_in_words(game)
