"""Best play from real cards."""

from collections.abc import Mapping

from certification.methods.card_by_card.graph import Graph
from certification.methods.card_by_card.terms import Plan
from certification.methods.method import RoundAtDecision
from rules.equipment.cards import Card
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.moves import moves_in
from rules.model.steps import DECLINE


class TurnPolicy:
    """A player who declines every offer, and plays each hand by its own cards and those shown."""

    def __init__(self, plans: Mapping[int, tuple[Graph, Plan]]) -> None:
        """`plans` are by the key of the dealer's shown cards."""
        self._plans = plans
        graph, _ = next(iter(plans.values()))
        self._game = graph.shape.game
        self._kinds = graph.sets.kinds
        self._known: dict[object, str] = {}

    def choose(self, round: RoundAtDecision) -> Choice:
        if not round.held:
            return round.decision.choices[DECLINE]
        shown = self._kinds.key_of(shown_cards(self._game, round))
        first_card = self._kinds.key_of(round.held[:1])
        question = shown, self._kinds.key_of(round.held), first_card, round.made, round.offered
        if question not in self._known:
            self._known[question] = self._move(shown, round).name
        return round.decision.choices[self._known[question]]

    def _move(self, shown: int, round: RoundAtDecision) -> Choice:
        graph, plan = self._plans[shown]
        offered = moves_in(round.offered)
        position = position_of(graph, round)
        pairs_to_split = [graph.set_of[pair.position] for pair in plan.pairs]
        for move in offered:
            if move.splits and graph.set_of[position] in pairs_to_split:
                return move
        for move, edge in graph.edges_at(position).items():
            if edge == plan.edges[position]:
                return move
        # The only moves are to stand and to split, and the plan does not split this pair.
        return min(offered, key=lambda move: move.wager)


def shown_cards(game: Game, round: RoundAtDecision) -> list[Card]:
    """The cards that the player has seen, other than the player's own."""
    assert game.turn
    cards: list[Card] = []
    for deal in game.seen_at(round.decision):
        if deal.to != game.turn.hand:
            cards += round.cards[deal.to][deal.start : deal.stop]
    return cards


def position_of(graph: Graph, round: RoundAtDecision) -> int:
    """The position of the hand that is to move."""
    split_from = None
    if any(move.splits for move in moves_in(round.made)):
        split_from = graph.sets.ranking.points[round.held[0].rank]
    number = graph.sets.number_of(graph.sets.kinds.key_of(round.held))
    return graph.position(graph.allowed.history(round.made, split_from), number)
