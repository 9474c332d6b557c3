"""One set of cards that the dealer shows, and how the dealer's hand goes on from it."""

from functools import cached_property

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Test
from certification.methods.card_by_card.card_sets import CardSets
from certification.methods.card_by_card.classes import Reading, class_by_real_cards
from certification.methods.card_by_card.dealer import Dealer, DealerResults
from certification.methods.card_by_card.sequences import Sequences, orders_of, ways_to_deal
from certification.methods.card_by_card.shape import TurnShape
from certification.methods.refusal import cannot_count


class DealerInTurn:
    """The dealer of a round with a turn, with each result sorted by whether a peek finds it."""

    def __init__(self, shape: TurnShape, sets: CardSets) -> None:
        hand, peek = shape.dealer, shape.turn.peek
        self.shape = shape
        self.dealer = dealer = Dealer(
            sets, hand, shape.game.repeating_draw, shape.matchers_of(hand)
        )
        peeked_for = (hand.name, peek.matcher) if peek else None
        is_found = [peeked_for in reading.passed for reading in dealer.readings]
        if np.array(is_found)[dealer.class_of_set[dealer.takes_a_card]].any():
            raise cannot_count(shape.bet, f"the {hand.name} draws on the hand that is peeked for")
        ends, _ = dealer.stands(0)
        self.most_cards = int(sets.sizes[ends].max())
        # The results after a hand is played, and those that leave it unplayed.
        self.played: list[Reading] = []
        self.peeked: list[Reading] = []
        for number in np.unique(dealer.class_of_set[ends]).tolist():
            results = self.peeked if is_found[number] else self.played
            if dealer.readings[number] not in results:
                results.append(dealer.readings[number])
        if not self.played:
            raise cannot_count(shape.bet, "the peek leaves no hand to be played")

    def results_from(self, shown: int, results: list[Reading]) -> DealerResults:
        """A count of some results, with all the others as one more."""
        places = {reading: place for place, reading in enumerate(results)}
        result_of_class = [places.get(reading, len(results)) for reading in self.dealer.readings]
        return DealerResults(self.dealer, shown, result_of_class, len(results) + 1)


class ShownCards:
    """The shoe and the dealer's hand, once one set of cards is shown.

    Each method takes the player's cards that are out too, as [shoe, kind], and gives numbers of
    ways to finish a sequence.
    """

    def __init__(self, dealer: DealerInTurn, number: int, sequences: Sequences) -> None:
        self.number = number
        self.sets = sets = dealer.dealer.sets
        self.sequences = sequences
        # [kind]
        self.stock = sets.kinds.stock - sets.counts[number]
        # The ways to deal the shown cards, in any order.
        in_one_order = ways_to_deal(sets.kinds.stock, sets.counts[[number]])[0]
        self.ways: int = orders_of(sets.counts[number]) * in_one_order
        self._dealer = dealer

    @cached_property
    def tests_passed(self) -> frozenset[Test]:
        shape = self._dealer.shape
        passed: set[Test] = set()
        for hand in shape.shown_hands:
            hand_class = class_by_real_cards(self.sets, self.number, hand, shape.matchers_of(hand))
            first, *others = {reading.passed for reading, _ in hand_class}
            if others:
                cause = f"a rule tells apart cards of the {hand.name} hand that count alike"
                raise cannot_count(shape.bet, cause)
            passed |= first
        return frozenset(passed)

    def results(self, gone: Array) -> Array:
        """[shoe, result]: for each result that follows a hand that is played."""
        return self._every_result.ways(gone, self.sequences, range(len(self._dealer.played)))

    def peeked(self, gone: Array) -> Array:
        """[shoe, result]: for each result that a peek finds."""
        return self._peek.ways(gone, self.sequences, range(len(self._dealer.peeked)))

    def played(self, gone: Array) -> Array:
        """[shoe, 1]: for all the results that follow a hand that is played, together."""
        return self._peek.ways(gone, self.sequences, [len(self._dealer.peeked)])

    @cached_property
    def played_of_set(self) -> Array:
        """[set]: `played`, with just that set out."""
        return self.played(self.sets.counts)[:, 0]

    def ways_to_deal(self, numbers: Array) -> Array:
        """The ways to deal the player each of some sets, in one given order."""
        return ways_to_deal(self.stock, self.sets.counts[numbers])

    @cached_property
    def _every_result(self) -> DealerResults:
        return self._dealer.results_from(self.number, self._dealer.played)

    @cached_property
    def _peek(self) -> DealerResults:
        return self._dealer.results_from(self.number, self._dealer.peeked)
