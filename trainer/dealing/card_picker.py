"""Picks cards on purpose. A pick is only a good try: the referee says what it came to."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, assert_never

from rules.equipment.cards import ACE, JOKER, RANKS, SUITS, Card
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.holdings import Holding
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import shapes_of
from rules.rankings.shapes import Shape
from rules.rankings.values import Count
from trainer.dealing.completing import needed_for
from trainer.dealing.held_cards import cards_holding

# Of the tries for a score, the first few and then one in every few are wholly by chance.
_SCORE_TRIES = 40
_FIRST_RANDOM_TRIES = 8
_RANDOM_TRY_EVERY = 4

_SHARE_OF_THE_SAME_SUIT = 0.5
_SHARE_WITH_A_WILD_CARD = 0.4
_HIGHEST_SMALL_RANK = 4
# A near copy of a hand has one rank moved below the first figure, and all below the second.
_ONE_RANK_MOVED_BELOW = 0.4
_ALL_RANKS_MOVED_BELOW = 0.7


class _Recipe(NamedTuple):
    """What some cards need, to make a hand."""

    ranks: Sequence[int]
    # The cards keep within any one of these groups of suits. With none, suits are free.
    suit_groups: Sequence[str] = ()


class CardPicker:
    """The cards left in the shoe. A card that is asked for and gone is replaced by any other."""

    def __init__(self, game: Game, rng: Random, gone: Iterable[Card] = ()) -> None:
        self._rng = rng
        self._different_cards = list(game.shoe.copies)
        self._copies_left = dict(game.shoe.copies)
        self._wild_cards = _wild_cards_of(game)
        for card in gone:
            self._copies_left[card] -= 1

    def at_random(self, count: int) -> list[Card]:
        return [self._take_one_of(self._different_cards) for _ in range(count)]

    def related(self, count: int, to: Sequence[Card] = ()) -> list[Card]:
        """Cards that often share a rank or a suit, or lie in sequence, with each other or `to`."""
        cards: list[Card] = []
        if not to:
            cards += self.at_random(1)
        while len(cards) < count:
            cards.append(self._related_to(self._rng.choice([*to, *cards])))
        return cards

    def like(self, cards: Sequence[Card]) -> list[Card]:
        """Cards of the same ranks, or nearly, for ties and close calls."""
        rng = self._rng
        ranks = sorted(card.rank for card in cards)
        change = rng.random()
        if change < _ONE_RANK_MOVED_BELOW:
            ranks[rng.randrange(len(ranks))] += rng.choice([-1, 1])
        elif change < _ALL_RANKS_MOVED_BELOW:
            step = rng.choice([-2, -1, 1, 2])
            ranks = [rank + step for rank in ranks]
        is_suited = all(card.suit == cards[0].suit for card in cards)
        suits = SUITS
        if cards and is_suited:
            suits = rng.choice(SUITS)
        return [self._take(_wrapped(rank), suits) for rank in ranks]

    def aimed_at(self, hand: Hand, aim: Matcher) -> list[Card]:
        """Cards for a whole hand, which should pass a test. Some tests are left to chance."""
        match aim:
            case Score(of=Count.POINTS):
                return self._scoring(hand, aim)
            case Score() | Shows():
                return self.at_random(hand.size)
            case Special(holds=Holding() as holding):
                return self._holding(hand, holding)
            case Special():
                if aim.score:
                    return self.at_random(hand.size)
                return self._special(hand, aim)
            case OfClass():
                return self._made_from(hand, self._recipe_for_class(hand, aim.level, ()))
            case AtLeast():
                level, *leading_ranks = aim.floor
                return self._made_from(hand, self._recipe_for_class(hand, level, leading_ranks))
            case _:
                assert_never(aim)

    def completing(self, hand: Hand, aim: Matcher, shared: Sequence[Card], free: int) -> list[Card]:
        """The rest of a hand whose shared cards are dealt. Empty unless the aim is one class."""
        shape = _shape_of(hand, aim.level) if isinstance(aim, OfClass) else None
        if shape is None:
            return []
        needed = needed_for(shape, shared, free, self._rng)
        cards = [self._take(rank, needed.suits) for rank in needed.ranks]
        return cards + self.at_random(free - len(cards))

    def _related_to(self, model: Card) -> Card:
        rng = self._rng
        ranks = [
            model.rank,
            _wrapped(model.rank - 1),
            _wrapped(model.rank + 1),
            rng.choice(RANKS),
            rng.randint(RANKS.start, _HIGHEST_SMALL_RANK),
        ]
        rank = rng.choice(ranks)
        if rng.random() < _SHARE_OF_THE_SAME_SUIT:
            return self._take(rank, model.suit)
        return self._take(rank, SUITS)

    def _scoring(self, hand: Hand, score: Score) -> list[Card]:
        """Tries hands until one makes the score. Related cards make melds, and so rare scores."""
        cards: list[Card] = []
        for attempt in range(_SCORE_TRIES):
            for card in cards:
                self._copies_left[card] += 1
            if attempt < _FIRST_RANDOM_TRIES or attempt % _RANDOM_TRY_EVERY == 0:
                cards = self.at_random(hand.size)
            else:
                cards = self.related(hand.size)
            if score.fits(hand.ranking.value(tuple(cards))):
                break
        return cards

    def _holding(self, hand: Hand, holding: Holding) -> list[Card]:
        cards = cards_holding(holding, hand.size, self._copies_left, self._rng)
        return [self._take_one_of([card]) for card in cards]

    def _special(self, hand: Hand, special: Special) -> list[Card]:
        cards = self._following(self._recipe_for_special(hand, special), hand.size)
        if special.natural is False:
            self._swap_in_a_wild_card(cards)
        if special.beside:
            beside = _Recipe(special.beside.ranks, special.beside.suit_groups)
            cards += self._following(beside, hand.size - len(cards))
        return cards + self.at_random(hand.size - len(cards))

    def _made_from(self, hand: Hand, recipe: _Recipe) -> list[Card]:
        cards = self._following(recipe, hand.size)
        if self._wild_cards and self._rng.random() < _SHARE_WITH_A_WILD_CARD:
            self._swap_in_a_wild_card(cards)
        return cards + self.at_random(hand.size - len(cards))

    def _swap_in_a_wild_card(self, cards: list[Card]) -> None:
        if cards and (wild_cards := self._wild_cards_left()):
            replaced = self._rng.randrange(len(cards))
            self._copies_left[cards[replaced]] += 1
            cards[replaced] = self._take_one_of(wild_cards)

    def _following(self, recipe: _Recipe, most_cards: int) -> list[Card]:
        suits = SUITS
        if recipe.suit_groups:
            suits = self._rng.choice(recipe.suit_groups)
        return [self._take(rank, suits) for rank in recipe.ranks[:most_cards]]

    def _recipe_for_special(self, hand: Hand, special: Special) -> _Recipe:
        """What the special hand asks for, and for the rest what its class does."""
        if special.ranks:
            recipe = _Recipe(special.ranks, _suit_groups_of(_shape_of(hand, special.level)))
        elif special.run:
            top = self._rng.randint(special.run.length, ACE)
            recipe = _Recipe([_wrapped(top - step) for step in range(special.run.length)])
        elif special.natural is False and special.level is None:
            # Any class will do, and chance alone would seldom give a run or a flush.
            level = self._rng.randrange(len(shapes_of(hand.ranking)))
            recipe = self._recipe_for_class(hand, level, ())
        else:
            recipe = self._recipe_for_class(hand, special.level, ())
        if special.suit_groups:
            return _Recipe(recipe.ranks, special.suit_groups)
        return recipe

    def _recipe_for_class(self, hand: Hand, level: int | None, leading: Sequence[int]) -> _Recipe:
        """`leading` holds the first of the ranks that decide between hands of the class."""
        ranking = hand.ranking
        size = ranking.best_of if isinstance(ranking, PatternRanking) else hand.size
        shape = _shape_of(hand, level)
        if shape is None:
            ranks = self._rng.choices(RANKS, k=size)
        elif shape.run:
            assert isinstance(ranking, PatternRanking)
            top = ranking.top_of_run(leading[0]) if leading else self._rng.randint(size, ACE)
            ranks = [_wrapped(top - step) for step in range(size)]
        else:
            ranks = self._ranks_in_sets(shape, size, leading)
        return _Recipe(ranks, _suit_groups_of(shape))

    def _ranks_in_sets(self, shape: Shape, size: int, leading: Sequence[int]) -> list[int]:
        """The ranks of a shape's sets, and then of its kickers."""
        spare_ranks = [rank for rank in RANKS if rank not in leading]
        a_kicker_is_given = len(leading) > len(shape.sets)
        if a_kicker_is_given:
            spare_ranks = [rank for rank in spare_ranks if rank < leading[-1]]
        different_ranks = [*leading, *self._rng.sample(spare_ranks, len(spare_ranks))]
        kickers = size - sum(shape.sets)
        copies_of_each = [*shape.sets] + [1] * kickers
        ranks = []
        for rank, copies in zip(different_ranks, copies_of_each, strict=False):
            ranks += [_wrapped(rank)] * copies
        return ranks

    def _take(self, rank: int, suits: str) -> Card:
        """A card of a rank in one of some suits, or else a wild card, or else any card."""
        if rank == JOKER.rank:
            return self._take_one_of(self._wild_cards_left() or self._different_cards)
        wanted = []
        for suit in suits:
            card = Card(rank, suit)
            if self._copies_left.get(card):
                wanted.append(card)
        return self._take_one_of(wanted or self._wild_cards_left() or self._different_cards)

    def _wild_cards_left(self) -> list[Card]:
        return [card for card in self._wild_cards if self._copies_left[card]]

    def _take_one_of(self, cards: Sequence[Card]) -> Card:
        left = self._copies_left
        card = self._rng.choice(cards)
        if not left[card]:
            card = self._rng.choice([other for other in self._different_cards if left[other]])
        left[card] -= 1
        return card


def _wild_cards_of(game: Game) -> list[Card]:
    """The different cards of the shoe that are wild in some hand."""
    wild_cards: set[Card] = set()
    for hand in game.hands.values():
        if isinstance(hand.ranking, PatternRanking) and hand.ranking.wild:
            wild_cards.update(filter(hand.ranking.wild.includes, game.shoe.copies))
    return sorted(wild_cards)


def _shape_of(hand: Hand, level: int | None) -> Shape | None:
    """The shape of one class of a hand. None where no class is asked for, or there are none."""
    if level is None or not isinstance(hand.ranking, PatternRanking):
        return None
    return hand.ranking.classes[level]


def _suit_groups_of(shape: Shape | None) -> Sequence[str]:
    if shape and shape.suited:
        return tuple(SUITS)
    return ()


def _wrapped(rank: int) -> int:
    """A rank brought into range by going round the corner, so that below the two is the ace."""
    return (rank - RANKS.start) % len(RANKS) + RANKS.start
