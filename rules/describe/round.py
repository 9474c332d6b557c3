"""Dealing, deciding and paying, in plain words."""

from collections.abc import Iterator

from rules.cards import (
    FULL_DECK,
    RANKS,
    SUITS,
    Card,
    Shoe,
    cards_text,
    rank_plural,
)
from rules.game import (
    PLAYER,
    Choice,
    Deal,
    Game,
    Rounding,
)
from rules.money import dollars
from rules.words import counted, listing


def shoe_in_words(shoe: Shoe) -> str:
    decks = set(shoe.copies.values())
    missing = [rank for rank in RANKS if not any(Card(rank, s) in shoe.copies for s in SUITS)]
    if len(decks) == 1 and len(shoe.copies) == len(FULL_DECK) - len(SUITS) * len(missing):
        without = f", without the {listing(map(rank_plural, missing))}" if missing else ""
        return f"{counted(decks.pop(), 'deck')} of {len(shoe.copies)} cards{without}."
    held = (f"{card}" if n == 1 else f"{card} x{n}" for card, n in shoe.copies.items())
    listed = cards_text(shoe.copies) if decks == {1} else ", ".join(held)
    return f"A shoe of {counted(shoe.size, 'card')}: {listed}."


def steps_in_words(game: Game, *, losses: bool = True) -> Iterator[str]:
    for step in game.steps:
        if isinstance(step, Deal):
            face = ", face down" if not step.face_up else ", face up" * (step.to != PLAYER)
            yield f"The {step.to} gets {counted(step.cards, 'card')}{face}."
        else:
            choices = listing(
                (_choice(game, step.bet, each, losses) for each in step.choices.values()), "or"
            )
            yield f"A player with the {game.bets[step.bet].label} bet chooses {choices}."


def _choice(game: Game, opening: str, choice: Choice, losses: bool) -> str:
    if choice.folds and losses:
        lost = (bet.label for bet in game.opening_bets.values() if bet.forfeited_by_fold)
        return f"{choice.name} (losing {listing(lost)})"
    if choice.bet:
        size = "equal to" if choice.times == 1 else f"of {choice.times} times"
        label = game.bets[choice.bet].label
        return f"{choice.name} (a {label} bet {size} the {game.bets[opening].label})"
    return choice.name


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


def rounding_in_words(rounding: Rounding) -> str:
    way = "to the nearest" if rounding.direction == "nearest" else f"{rounding.direction} to a"
    unit = "cent" if rounding.chip == 1 else f"multiple of {dollars(rounding.chip)}"
    return f"{way} {unit}"
