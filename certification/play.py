"""Real rounds, played by the analyser's strategy and settled by the referee."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations, product
from random import Random

import numpy as np

from certification.analyser import Analyser
from certification.counting.draws import SUIT_COUNT
from certification.counting.symmetry import alike_suits
from certification.strategy import Strategy
from rules.cards import FULL_DECK, Card
from rules.game import Game
from rules.money import Cents
from rules.referee import settle
from rules.settlement import Round, Settlement

Cards = Mapping[str, tuple[Card, ...]]

_NUMBERS = {card: number for number, card in enumerate(FULL_DECK)}


class Player:
    """Plays real cards by a strategy, which itself lists one position of each class of suits."""

    def __init__(self, game: Game, strategy: Strategy) -> None:
        self._spans: list[tuple[str, int, int]] = []
        dealt = dict.fromkeys(game.places, 0)
        for deal in game.deals:
            if any(deal is seen for seen in strategy.positions.deals):
                self._spans.append((deal.to, dealt[deal.to], dealt[deal.to] + deal.cards))
            dealt[deal.to] += deal.cards
        cards = strategy.positions.draws.cards
        cuts = np.cumsum([deal.cards for deal in strategy.positions.deals])[:-1]
        names = [strategy.choices[pick].name for pick in strategy.picks.tolist()]
        self._choices: dict[bytes, str] = {}
        for suits in _suit_swaps(alike_suits(game)):
            swapped = (
                cards - cards % SUIT_COUNT + np.array(suits, dtype=np.int8)[cards % SUIT_COUNT]
            )
            rows = np.hstack([np.sort(part, axis=1) for part in np.split(swapped, cuts, axis=1)])
            self._choices.update(zip(map(bytes, rows.tolist()), names, strict=True))

    def sees(self, cards: Cards) -> bool:
        return all(place in cards for place, _, _ in self._spans)

    def choose(self, cards: Cards) -> str:
        seen: list[int] = []
        for place, start, stop in self._spans:
            seen += sorted([_NUMBERS[card] for card in cards[place][start:stop]])
        return self._choices[bytes(seen)]


def _suit_swaps(alike: list[list[int]]) -> Iterator[list[int]]:
    for orders in product(*map(permutations, alike)):
        moved = {
            a: b
            for old, new in zip(alike, orders, strict=True)
            for a, b in zip(old, new, strict=True)
        }
        yield [moved[suit] for suit in range(SUIT_COUNT)]


def best_player(analyser: Analyser, stakes: Mapping[str, Cents]) -> Player | None:
    """None for a game with nothing to decide."""
    decisions = analyser.game.decisions
    return (
        Player(analyser.game, analyser.strategy(stakes.get(decisions[0].bet)))
        if decisions
        else None
    )


def played_rounds(
    game: Game, player: Player | None, stakes: Mapping[str, Cents], count: int, rng: Random
) -> Iterable[Settlement]:
    """Random rounds, settled by the referee."""
    shoe = [card for card, copies in game.shoe.copies.items() for _ in range(copies)]
    needed = sum(game.places.values())
    for _ in range(count):
        drawn, cards = rng.sample(shoe, needed), {}
        for place, size in game.places.items():
            cards[place], drawn = tuple(drawn[:size]), drawn[size:]
        yield settle(game, Round(cards, stakes, [player.choose(cards)] if player else ()))
