"""Full tables whose winnings pass the table's cap, so that the seats must share it."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from rules.keys.topics import GeneralTopic
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.caps import claim_on_the_table
from rules.referee.settlement import Settlement
from trainer.dealing.cap_cases import greatest_wins
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.questions.base import Question
from trainer.questions.settling.seat import CHIPS_ONLY_LEVEL
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import TableQuestion, settled_together
from trainer.questions.topics import Topic
from trainer.titles import topics as titles

# Each further seat is the best of this many, unless an earlier one takes the table past its cap.
_HANDS_TRIED = 40
_TIMES_TRIED = 4


def capped_table_topics(game: Game, cases: Sequence[Case]) -> Iterator[Topic]:
    """There are none unless a table within the limits is readily brought to its cap."""
    wins = greatest_wins(game, cases)
    if game.procedure.seats == 1 or not _capped_table(wins, Dealer(game, 1, Random(0))):
        return
    wins *= _TIMES_TRIED
    name = titles.general(GeneralTopic.TABLE_REACHES_THE_CAP)

    def ask_bets(dealer: Dealer) -> Question | None:
        seats = _capped_table(wins, dealer)
        chips_only = dealer.level >= CHIPS_ONLY_LEVEL
        return SettleTableQuestion(name, seats, chips_only) if seats else None

    def ask_nets(dealer: Dealer) -> Question | None:
        seats = _capped_table(wins, dealer)
        return TableQuestion(name, seats) if seats else None

    yield Topic(SettleTableQuestion.skill, name, ask_bets)
    if game.seats_hold_cards:
        yield Topic(TableQuestion.skill, name, ask_nets)


def _capped_table(wins: Sequence[Case], dealer: Dealer) -> dict[int, Settlement] | None:
    procedure = dealer.game.procedure
    for case in wins:
        dealt = dealer.deal(case, briefly=True)
        if dealt and (players := _with_other_winners(case, dealt, dealer)):
            numbers = dealer.rng.sample(range(1, procedure.seats + 1), len(players))
            seated = dict(zip(numbers, players, strict=True))
            order = sorted(numbers, reverse=procedure.from_dealers_right)
            return settled_together({seat: seated[seat] for seat in order})
    return None


def _with_other_winners(case: Case, first: Settlement, dealer: Dealer) -> list[Settlement] | None:
    """One seat, and as many more with its stakes as it takes to pass the cap."""
    game = dealer.game
    assert game.caps
    assert game.caps.per_table
    shared = dealer.completed(first.round.cards) if game.seats_hold_cards else first.round.cards
    gone = list(chain(*shared.values()))
    players = [first]
    room = game.caps.per_table - claim_on_the_table(first)
    while len(players) < game.procedure.seats:
        if game.seats_hold_cards and len(gone) + game.places[PLAYER] > game.shoe.size:
            break
        tried = []
        for _ in range(_HANDS_TRIED):
            tried.append(dealer.another_seat(shared, gone, case.stakes))
            if claim_on_the_table(tried[-1]) > max(room, 0):
                return [*players, tried[-1]]
        best = max(tried, key=claim_on_the_table)
        players.append(best)
        room -= claim_on_the_table(best)
        if game.seats_hold_cards:
            gone += best.round.cards[PLAYER]
    return None
