"""Deals the full table of a question on settling bet by bet."""

from rules.referee.settlement import Settlement
from trainer.dealing.dealer import Dealer
from trainer.questions.settling.seat import CHIPS_ONLY_LEVEL
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.table import seat_players, settled_together
from trainer.titles.topic_name import TopicName

# Fewer than where only nets are asked, since every bet has to be typed.
_PLAYERS_BY_LEVEL = {1: 3, 2: 4, 3: 5}


def seat_a_table(topic: TopicName, dealt: Settlement, dealer: Dealer) -> SettleTableQuestion:
    players = _PLAYERS_BY_LEVEL[dealer.level]
    if dealer.game.turn:
        from trainer.questions.turns.table import seat_turn_players

        seats = seat_turn_players(topic, dealt, dealer, players).seats
    elif dealer.game.seats_hold_cards:
        seats = seat_players(topic, dealt, dealer, players).seats
    else:
        seats = settled_together(_around_one_layout(dealt, dealer, players))
    return SettleTableQuestion(topic, seats, chips_only=dealer.level >= CHIPS_ONLY_LEVEL)


def _around_one_layout(dealt: Settlement, dealer: Dealer, players: int) -> dict[int, Settlement]:
    """One dealt seat, and others that bet on the same cards, spin or roll."""
    procedure = dealer.game.procedure
    numbers = dealer.rng.sample(range(1, procedure.seats + 1), min(players, procedure.seats))
    seated = {numbers[0]: dealt}
    for number in numbers[1:]:
        seated[number] = dealer.another_seat(dealt.round.cards)
    order = sorted(seated, reverse=procedure.from_dealers_right)
    return settled_together({seat: seated[seat] for seat in order})
