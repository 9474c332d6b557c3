"""Questions on a full table of a game that has a turn, at which busts are taken during play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from rules.basics.money import Cents
from rules.basics.words import listing, tidy
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.settlement import Settlement
from trainer.dealing.case import Case
from trainer.dealing.dealer import Dealer
from trainer.dealing.stacking.unneeded_draws import without_unneeded_draws
from trainer.dealing.stacking.wish import ANYTHING, Wish
from trainer.dealing.turns.hand_tests import has_bust, was_given_up
from trainer.questions.answers import read_net
from trainer.questions.table import PLAYERS_BY_LEVEL, TableQuestion, settled_together
from trainer.questions.topics import Topic, dealt_topic
from trainer.titles.topic_name import TopicName

_WORDS_FOR_A_BUST = ("bust", "busts", "busted")
_A_BUST = Wish(passes=lambda position: has_bust(position.value))
_SHARE_OF_TABLES_GIVEN_A_BUST = 0.6


@dataclass(frozen=True)
class TurnTableQuestion(TableQuestion):
    """Asks for every seat's net: first those that bust, as they play, and then the rest."""

    @property
    def prompt(self) -> str:
        return (
            "Settle each seat in the house's order, starting with any that are taken during play. "
            "Seat 1 is on the dealer's left, and plays first. "
            f"{self.how_to_answer}"
        )

    @property
    def _busts(self) -> list[int]:
        return [seat for seat, dealt in self.seats.items() if _has_only_busts(dealt)]

    def read_result(self, dealt: Settlement, text: str) -> Cents:
        """A dealer sweeps a lost bet up uncounted, so a seat's only bet needs no amount."""
        if len(dealt.bets) > 1:
            return super().read_result(dealt, text)
        (result,) = dealt.bets.values()
        if tidy(text) in _WORDS_FOR_A_BUST:
            return -result.stake_cents
        return read_net(
            text, result.stake_cents, words=dealt.game.procedure.words, currency=dealt.game.currency
        )

    def is_in_order(self, given: Sequence[int]) -> bool:
        """Many houses take a hand that is given up at once too, so that order is also right."""
        game = next(iter(self.seats.values())).game
        out = [seat for seat, dealt in self.seats.items() if _has_no_hand_left(dealt)]
        return list(given) in (list(self.seats), _in_order(game, list(self.seats), out))

    def wrong_order(self, given: Sequence[int]) -> Mistake:
        busts = self._busts
        if not busts:
            return super().wrong_order(given)
        order = listing(map(str, self.seats), "and then")
        rule = f"A bust is taken as it happens, so the seats go {order}."
        if set(given[: len(busts)]) == set(busts):
            return Mistake(MistakeKind.WRONG_ORDER, "took the seats out of order", rule)
        return Mistake(MistakeKind.BUST_TAKEN_LATE, "left a bust on the table", rule)


def _has_only_busts(dealt: Settlement) -> bool:
    return all(has_bust(hand.hands[PLAYER]) for hand in dealt.by_hand)


def _has_no_hand_left(dealt: Settlement) -> bool:
    return all(has_bust(hand.hands[PLAYER]) or was_given_up(hand.box) for hand in dealt.by_hand)


def _in_order(game: Game, seats: Sequence[int], taken_at_once: Sequence[int]) -> list[int]:
    the_rest = [seat for seat in seats if seat not in taken_at_once]
    return sorted(taken_at_once) + sorted(the_rest, reverse=game.procedure.from_dealers_right)


def busts_first(game: Game, seats: Mapping[int, Settlement]) -> list[int]:
    """The order in which some seats are settled."""
    busts = [seat for seat, dealt in seats.items() if _has_only_busts(dealt)]
    return _in_order(game, list(seats), busts)


def table_topic(case: Case) -> Topic:
    """The dealer plays to the end at first, since the other seats have yet to be dealt."""
    to_the_end = replace(case, wish=case.wish._replace(dealer_finishes=True))
    return dealt_topic(TableQuestion.skill, to_the_end, partial(seat_turn_players, case.topic))


def seat_turn_players(
    topic: TopicName, dealt: Settlement, dealer: Dealer, most: int | None = None
) -> TurnTableQuestion:
    """A question on one dealt seat and some others, from the same shoe."""
    game = dealer.game
    most = most or PLAYERS_BY_LEVEL[dealer.level]
    players = without_unneeded_draws(_players(dealt, dealer, most))
    numbers = dealer.rng.sample(range(1, game.procedure.seats + 1), len(players))
    seated: Mapping[int, Settlement] = dict(zip(numbers, players, strict=True))
    order = busts_first(game, seated)
    return TurnTableQuestion(topic, settled_together({seat: seated[seat] for seat in order}))


def _players(dealt: Settlement, dealer: Dealer, most: int) -> list[Settlement]:
    """The dealt seat and the others, all against the dealer's finished hand."""
    game, stacker = dealer.game, dealer.stacker
    assert stacker
    cards = dealt.round.cards
    gone = list(chain(*cards.values()))
    players = [dealt]
    wish = _A_BUST if dealer.rng.random() < _SHARE_OF_TABLES_GIVEN_A_BUST else ANYTHING
    while len(players) < min(most, game.procedure.seats):
        player = stacker.another_seat(cards, gone, dealer.usual_stakes(), wish)
        if player is None:
            break
        players.append(player)
        gone += player.round.cards[PLAYER]
        wish = ANYTHING
    return players
