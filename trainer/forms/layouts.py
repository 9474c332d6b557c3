"""The forms for a wheel's or a dice table's layout: the bets that win, and call bets."""

from itertools import zip_longest
from random import Random

from rules.equipment.devices import Spot, spot_of
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.sharing import number_of_parts, placed_shares
from trainer.forms.form import NUMBER, Chips, Key, Keypad, KeypadEntry, Option, Picks, Pile
from trainer.forms.keys import NET_KEYS, money_keypad
from trainer.questions.calls.paying import CallPayQuestion
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.layouts.winners import WinnersQuestion

_SPOTS_OFFERED = 12
_FEWEST_WRONG_SPOTS = 3


def winners(question: WinnersQuestion) -> Picks:
    options = [Option(result.bet.label, letter) for letter, result in question.offered.items()]
    return Picks(options, None, " ", none="none")


def win_of_a_call(question: CallPayQuestion) -> Keypad:
    (result,) = question.dealt.bets.values()
    entry = KeypadEntry(result.bet.label, NET_KEYS, spot=result.bet.name)
    return money_keypad(question.dealt.game.currency, [entry])


def placing(question: PlacingQuestion) -> Keypad | Chips:
    """Single numbers are keyed in. Spots of several are too many to list, so some are offered."""
    game, bet = question.game, question.bet
    if is_keyed_in(game, bet):
        chips = range(1, number_of_parts(bet) + 1)
        return Keypad([KeypadEntry(f"Chip {chip}", [Key("Place", NUMBER)]) for chip in chips])
    own = _spots_of(game, bet)
    wanted = max(_SPOTS_OFFERED, len(own) + _FEWEST_WRONG_SPOTS)
    offered = list(dict.fromkeys([*own, *_spots_like(game, bet)]))[:wanted]
    offered.sort(key=lambda spot: spot.numbers)
    return Chips([Pile(spot.name, None, f"{NUMBER} on {spot.name}") for spot in offered], ", ")


def is_keyed_in(game: Game, call: Bet) -> bool:
    """Whether a call is of single numbers, on a wheel with none such as 00 that digits miss."""
    assert game.device
    labels = [str(face) for face in game.device.copies]
    are_plain = all(label.isdecimal() and label == str(int(label)) for label in labels)
    return are_plain and all(len(spot.numbers) == 1 for spot in _spots_of(game, call))


def _spots_of(game: Game, call: Bet) -> list[Spot]:
    spots = [spot_of(part.spot.numbers) for part, _ in placed_shares(game, call) if part.spot]
    return list(dict.fromkeys(spots))


def _spots_like(game: Game, call: Bet) -> list[Spot]:
    """Spots that could be taken for a call's: those of other calls, and those that overlap it."""
    own = _spots_of(game, call)
    sizes = {len(spot.numbers) for spot in own}
    covered = {face for spot in own for face in spot.faces}
    called = []
    for bet in game.bets.values():
        if bet.shares and not bet.spots:
            called += _spots_of(game, bet)
    alike = [spot_of(spot.numbers) for bet in game.shared_among(call) for spot in bet.spots]
    # In the layout's order, the wrong spots would all be at one end of it.
    Random(call.name).shuffle(alike)
    alike.sort(key=lambda spot: spot.faces.isdisjoint(covered) and spot not in called)
    # One of each size in turn, so that no right spot stands out by its size.
    by_size = []
    for size in sorted(sizes):
        by_size.append([spot for spot in alike if len(spot.numbers) == size and spot not in own])
    return [spot for spots in zip_longest(*by_size) for spot in spots if spot]
