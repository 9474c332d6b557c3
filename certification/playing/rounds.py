"""Real rounds, played by a player and settled by the referee."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random

from certification.playing.players import Player
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game
from rules.referee.settle import settle
from rules.referee.settlement import Settlement
from rules.referee.turns import deal_at_random, play_out


def one_of_each_bet(game: Game, stake: Callable[[Bet], Cents]) -> dict[str, Cents]:
    """A stake on every opening bet. One that names numbers goes on the middle of its spots."""
    return {
        bet.name_on(bet.spots[len(bet.spots) // 2]) if bet.spots else bet.name: stake(bet)
        for bet in game.opening_bets.values()
    }


def played_rounds(
    game: Game, player: Player, stakes: Mapping[str, Cents], count: int, rng: Random
) -> Iterable[Settlement]:
    """Random rounds, settled by the referee."""
    for _ in range(count):
        cards = deal_at_random(game, rng)
        yield settle(game, play_out(game, cards, stakes, partial(player.choose, cards)))


def plays_best(player: Player, dealt: Settlement) -> bool | None:
    """None where the round does not give all the cards that the player saw."""
    game, cards, made = dealt.game, dealt.round.cards, dealt.choices
    for at, choice in enumerate(made):
        decision = game.decisions[choice.turn]
        for deal in game.seen_at(decision):
            if len(cards.get(deal.to, ())) < deal.start + deal.cards:
                return None
        if player.choose(cards, decision, decision.choices, made[:at]) is not choice:
            return False
    return True
