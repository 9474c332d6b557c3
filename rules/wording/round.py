"""Dealing, deciding and paying, in plain words."""

from collections.abc import Iterator
from itertools import groupby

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
from rules.model.bets import Role
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import LOSES_HALF
from rules.model.steps import Choice, Deal, Draw
from rules.wording.bets import condition_in_words, rounding_in_words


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
    for step in game.steps:
        if isinstance(step, Draw):
            yield from draw_in_words(step)
            continue
        if isinstance(step, Deal):
            text = _deal(game, step)
        else:
            sizes = (list(alike) for _, alike in groupby(step.choices.values(), lambda c: c.word))
            choices = listing((_choice(game, step.bet, each, losses) for each in sizes), "or")
            text = f"a player with the {game.bets[step.bet].label} bet chooses {choices}"
        when = "" if step.when is ALWAYS else f"if {condition_in_words(step.when)}, "
        yield f"{sentence(when + text)}."


def _deal(game: Game, deal: Deal) -> str:
    if game.device:
        dice = "one die is" if deal.cards == 1 else f"{deal.cards} dice are"
        return "the wheel is spun" if deal.to == WHEEL else f"{dice} rolled"
    face = ", face down" if not deal.face_up else ", face up" * deal.shared
    cards = counted(deal.cards, "more card" if deal.start else "card")
    return f"the {deal.to} gets {cards}{face}"


def draw_in_words(draw: Draw) -> Iterator[str]:
    """The first sentence that fits is the one that counts."""
    for at, (when, on) in enumerate(draw.rules):
        does = f"the {draw.to} " + (f"draws a card on {on.name}" if on else "stands")
        if when is ALWAYS:
            yield f"Otherwise {does}." if at else f"{sentence(does)}."
        else:
            yield f"{'Or else, if' if at else 'If'} {condition_in_words(when)}, {does}."


def _choice(game: Game, opening: str, sizes: list[Choice], losses: bool) -> str:
    choice, notes = sizes[0], []
    if choice.forfeit == LOSES_HALF:
        notes.append(f"losing half of the {game.bets[opening].label}")
    elif choice.folds and losses:
        staked = (b for b in game.bets.values() if b.role in (Role.OPENING, Role.COMPANION))
        lost = [bet.label for bet in staked if bet.forfeited_by_fold]
        earlier = (c for each in game.decisions[: choice.turn] for c in each.choices.values())
        notes.append(f"losing {listing(lost + ['any raises'] * any(c.bet for c in earlier))}")
    elif choice.bet:
        times = listing((str(each.times) for each in sizes), "or")
        size = "equal to" if times == "1" else f"of {times} times"
        notes.append(f"a {game.bets[choice.bet].label} bet {size} the {game.bets[opening].label}")
    elif choice.pulls:
        notes.append(f"taking back the {game.bets[choice.pulls].label} bet")
    if choice.when is not ALWAYS:
        notes.append(f"only if {condition_in_words(choice.when)}")
    return choice.word + f" ({', '.join(notes)})" * bool(notes)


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
