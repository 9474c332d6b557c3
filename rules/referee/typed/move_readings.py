"""Finds the one way to read a round's moves, where people say more or less than was needed."""

from collections.abc import Callable, Iterator
from itertools import combinations

from rules.basics.errors import InputError
from rules.model.game import Game
from rules.model.moves import moves_in
from rules.model.steps import EVEN_MONEY
from rules.referee.moves import WrongMoveError
from rules.referee.settlement import Round, Settlement
from rules.referee.state import Over
from rules.referee.typed.move_names import read_moves
from rules.referee.typed.moves import GivenMoves
from rules.referee.unfinished import against_every_ending


def walked_with_moves(game: Game, round: Round, walk: Callable[[GivenMoves], Over]) -> Over:
    """Reads the moves strictly. Only if that fails are the stands of some hands read loosely."""
    strictly = GivenMoves(game, round)
    most_hands = strictly.most_hands
    try:
        return walk(strictly)
    except InputError as error:
        fault, furthest = error, strictly.progress
    endings = []
    for loosely in _sets_of_hands(most_hands):
        reading = GivenMoves(game, round, loosely)
        try:
            endings.append(walk(reading))
        except InputError as error:
            if reading.progress > furthest:
                fault, furthest = error, reading.progress
    if not endings:
        raise fault
    if any(_as_played(game, ending) != _as_played(game, endings[0]) for ending in endings):
        raise InputError(
            "These choices can be shared out among the hands in more than one way. Give a "
            "choice wherever a hand had one, and none for a hand that had no choice left."
        )
    return endings[0]


def _sets_of_hands(most_hands: int) -> Iterator[tuple[int, ...]]:
    for how_many in range(1, most_hands + 1):
        yield from combinations(range(most_hands), how_many)


def _as_played(game: Game, over: Over) -> list[object]:
    """All that bears on the result of each hand."""
    boxes = over.so_far.boxes.all if over.so_far.boxes else ()
    return [(box.cards, box.stake, game.lasting_moves(box.moves)) for box in boxes]


def check_even_money(settlement: Settlement) -> None:
    """Refuses "even money" where taking the offer in full is not that, as it is not at 6 to 5."""
    game = settlement.game
    money = game.currency.amount
    typed = read_moves(game, settlement.round.choices)
    said = {move.word for move in typed if move.is_said_to_be_even_money}
    for offer in game.offers:
        if offer.word not in said:
            continue
        stake = settlement.history.wagers[offer.goes_with].stake
        # It must be sure, and not only what this hole card happens to give.
        nets = set()
        for possible in against_every_ending(settlement):
            nets.add(possible.nets[offer.goes_with] + possible.nets[offer.bet])
        if nets != {stake} or moves_in(settlement.choices):
            raise WrongMoveError(
                f'"{EVEN_MONEY}" is allowed only where the {game.bets[offer.bet].label} bet in '
                f"full makes a win of {money(stake)} sure, and with this hand at this table it "
                f'does not. To make that bet, choose "{offer.word}".'
            )
