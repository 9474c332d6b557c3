"""Rankings by pattern: the best few cards make the highest class that they fit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, assert_never

from rules.equipment.cards import ACE, Card
from rules.rankings.matchers import AtLeast, OfClass, Special
from rules.rankings.shapes import Ace, AceLowRun, HandParts, Shape, in_one_suit
from rules.rankings.spellings import spell_hand, spell_or_better, spell_stretch
from rules.rankings.values import HandValue

if TYPE_CHECKING:
    from rules.rankings.wild.cards import Wild


@dataclass(frozen=True, eq=False)
class PatternRanking:
    """A ranking by classes of hand, as in poker."""

    name: str
    # The number of cards that count, out of a hand that may be larger.
    best_of: int
    ace: Ace
    # From the lowest up, so that a class's place here is its level.
    classes: tuple[Shape, ...]
    specials: tuple[Special, ...]
    # For the slug of each other name that a hand goes by, its own name.
    nicknames: Mapping[str, str]
    ace_low_run: AceLowRun = AceLowRun.LOWEST
    wild: "Wild | None" = None

    @property
    def named(self) -> dict[str, OfClass | Special]:
        """Every hand that a paytable can name: the specials, and then the best class first."""
        classes = [OfClass(level, shape.name) for level, shape in enumerate(self.classes)]
        hands: list[OfClass | Special] = [*self.specials, *reversed(classes)]
        return {hand.name: hand for hand in hands}

    def value(self, cards: tuple[Card, ...]) -> HandValue:
        if self.wild and any(map(self.wild.includes, cards)):
            from rules.rankings.wild.values import wild_value

            return wild_value(self, cards)
        if len(cards) == self.best_of:
            # There is only one pick, so the search for the best can be spared.
            best = self._strength_of(cards)
            name = self.classes[best[0]].name
            only_pick = ((best[0], cards),)
            return HandValue(best, name, None, (cards,), cards=cards, every_pick=only_pick)
        strengths = {}
        for pick in combinations(cards, self.best_of):
            strengths[pick] = self._strength_of(pick)
        best = max(strengths.values())
        best_picks = [pick for pick, strength in strengths.items() if strength == best]
        value = HandValue(best, self.classes[best[0]].name, None, tuple(best_picks), cards=cards)
        every_pick = [(strength[0], pick) for pick, strength in strengths.items()]
        return value._replace(every_pick=tuple(every_pick))

    def _strength_of(self, pick: tuple[Card, ...]) -> tuple[int, ...]:
        ranks = tuple(sorted([card.rank for card in pick]))
        return _strength(self, ranks, in_one_suit(pick))

    # A run is decided by its standing among the runs. That is the rank of its top card, unless the
    # run from the ace has been moved up, when each run that it has passed stands one lower.

    def standing_of_run(self, top: int) -> int:
        """What decides between runs, for the run with this top card."""
        if top not in self._tops_of_runs:
            return top
        return self.best_of + self._tops_of_runs.index(top)

    def top_of_run(self, standing: int) -> int:
        """The rank of the top card of the run that has this standing."""
        if standing not in self._tops_of_runs:
            return standing
        return self._tops_of_runs[standing - self.best_of]

    @cached_property
    def _tops_of_runs(self) -> list[int]:
        """The top card of each run, the weakest run first."""
        from_the_ace = self.best_of
        others = list(range(from_the_ace + 1, ACE + 1))
        match self.ace_low_run:
            case AceLowRun.LOWEST:
                return [from_the_ace, *others]
            case AceLowRun.SECOND_HIGHEST:
                return [*others[:-1], from_the_ace, ACE]
            case AceLowRun.HIGHEST:
                return [*others, from_the_ace]
            case _:
                assert_never(self.ace_low_run)

    def without_kickers(self, strength: tuple[int, ...]) -> tuple[int, ...]:
        """The level and the rank of each set, or the top rank of a hand that has no sets."""
        leading_ranks = max(len(self.classes[strength[0]].sets), 1)
        return strength[: 1 + leading_ranks]

    def parts(self, strength: tuple[int, ...]) -> HandParts:
        """A level and any number of its deciding ranks, sorted into the parts of a name."""
        level, *ranks = strength
        shape = self.classes[level]
        if shape.run:
            ranks = [self.top_of_run(standing) for standing in ranks]
        return HandParts(
            shape,
            set_ranks=tuple(ranks[: len(shape.sets)]),
            other_ranks=tuple(ranks[len(shape.sets) :]),
            is_lowest_class=level == 0,
            is_one_card=self.best_of == 1,
        )

    def spell(self, strength: tuple[int, ...]) -> str:
        """The frozen spelling of a level and as many of its deciding ranks as are given."""
        return spell_hand(self.parts(strength))

    def or_better(self, floor: tuple[int, ...]) -> AtLeast:
        """The test for a hand of this strength or any greater."""
        weakest = self.parts(floor)
        return AtLeast(floor, spell_or_better(weakest), weakest=weakest)

    def stretch(self, floor: tuple[int, ...], ceiling: tuple[int, ...]) -> AtLeast:
        """The test for a hand of either of two strengths, or of any between them."""
        weakest = self.parts(floor)
        if floor == ceiling:
            return AtLeast(floor, spell_hand(weakest), ceiling, weakest)
        return AtLeast(floor, spell_stretch(weakest, self.parts(ceiling)), ceiling)


@lru_cache(maxsize=1 << 15)
def _strength(ranking: PatternRanking, ranks: tuple[int, ...], suited: bool) -> tuple[int, ...]:
    """The level of the highest class that some cards fit, and then the ranks that decide in it."""
    for level in reversed(range(len(ranking.classes))):
        deciding_ranks = ranking.classes[level].order(ranks, suited, ranking.ace)
        if deciding_ranks is None:
            continue
        if ranking.classes[level].run:
            return (level, ranking.standing_of_run(deciding_ranks[0]))
        return (level, *deciding_ranks)
    raise AssertionError("The lowest class fits every hand.")
