"""The cases about cards alone: naming a hand, judging the qualifier, and finding the winner."""

from collections.abc import Iterator

from rules.keys.topics import HandTopic, SideTopic
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.rankings.matchers import AtLeast, Listed, OfClass, Special, holding_of, is_lead
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.values import HandValue
from rules.referee.settlement import Settlement
from trainer.dealing.case import Aim, Case, any_round
from trainer.dealing.traps import contest, hand_traps, qualifier_traps, qualifies, showdown_traps
from trainer.titles import topics as titles

# How many classes above the qualifier's own are shown with low cards.
_LOW_CLASSES = 2
# A low hand is aimed at the first of these ranks, and has no card above the second.
_AIMED_LOW_RANK = 9
_HIGHEST_LOW_RANK = 10


def hands_to_name(game: Game) -> list[Hand]:
    """One hand of each ranking and size, but none of one card, and no wheel or dice."""
    if game.device:
        return []
    first_of_kind: dict[tuple[Ranking, int], Hand] = {}
    for hand in game.hands.values():
        kind = (hand.ranking, hand.size)
        # Each kind stands where its last hand does, which fixes the order of a seeded drill.
        first_of_kind[kind] = first_of_kind.pop(kind, hand)
    return [hand for hand in first_of_kind.values() if hand.size > 1]


def hand_cases(game: Game, hand: Hand) -> Iterator[Case]:
    """A case for each class of a hand, each line that a paytable lists for it, and each trap."""
    classes = [named for named in hand.ranking.named.values() if not isinstance(named, Special)]
    for held in dict.fromkeys([*classes, *_listed_for(game, hand)]):
        yield _holding(hand.name, held)
    if not classes:
        yield Case(titles.of_hand(hand.name, HandTopic.ANY_HAND), any_round)
    yield from hand_traps(hand)
    if isinstance(hand.ranking, PointsRanking) and hand.ranking.melds:
        yield _unmelded(hand, hand.ranking)


def _unmelded(hand: Hand, ranking: PointsRanking) -> Case:
    def fits(dealt: Settlement) -> bool:
        return not ranking.best_melds(dealt.round.held(hand))

    return Case(titles.of_hand(hand.name, HandTopic.NO_MELD), fits)


def _listed_for(game: Game, hand: Hand) -> Iterator[Listed]:
    """The names that the paytables give this hand by itself."""
    for lookup in game.paytables.values():
        if lookup.hand != hand.name:
            continue
        for line in lookup.table.lines:
            if not is_lead(line.matcher) and not holding_of(line.matcher):
                yield line.matcher


def _holding(hand: str, held: Listed) -> Case:
    def fits(dealt: Settlement) -> bool:
        return held.fits(dealt.hands[hand])

    return Case(titles.holding(hand, held), fits, (Aim(hand, held),))


def qualify_cases(game: Game, showdown: Showdown) -> Iterator[Case]:
    qualifier = showdown.qualifier
    if not qualifier:
        return
    hand = game.hands[showdown.second]

    def passes(dealt: Settlement) -> bool:
        return qualifier.fits(dealt.hands[hand.name])

    def fails(dealt: Settlement) -> bool:
        return not passes(dealt)

    yield from qualifier_traps(game)
    yield from hand_traps(hand)
    yield Case(titles.of_side(hand.name, SideTopic.QUALIFIES), passes)
    yield Case(titles.of_side(hand.name, SideTopic.DOES_NOT_QUALIFY), fails)
    if isinstance(hand.ranking, PatternRanking) and isinstance(qualifier, AtLeast):
        # A made hand qualifies however low its cards are.
        next_level = qualifier.floor[0] + 1
        next_classes = hand.ranking.classes[next_level : next_level + _LOW_CLASSES]
        for level, shape in enumerate(next_classes, next_level):
            yield _low_hand(hand.name, OfClass(level, shape.name))


def _low_hand(hand: str, of_class: OfClass) -> Case:
    def fits(dealt: Settlement) -> bool:
        value = dealt.hands[hand]
        return of_class.fits(value) and max(value.strength[1:]) <= _HIGHEST_LOW_RANK

    aim = Aim(hand, AtLeast((of_class.level, _AIMED_LOW_RANK), ""))
    return Case(titles.low_hand(hand, of_class), fits, (aim,))


def winner_cases(game: Game, showdown: Showdown) -> Iterator[Case]:
    def second_qualifies(dealt: Settlement) -> bool:
        return qualifies(showdown, dealt.hands[showdown.second])

    yield from showdown_traps(game)
    yield contest(showdown, titles.of_side(showdown.first, SideTopic.WINS), _first_is_better)
    yield contest(showdown, titles.of_side(showdown.second, SideTopic.WINS), _second_is_better)
    for trap in hand_traps(game.hands[showdown.first]):
        yield trap.narrowed(second_qualifies)


def _first_is_better(first: HandValue, second: HandValue) -> bool:
    return first.strength > second.strength


def _second_is_better(first: HandValue, second: HandValue) -> bool:
    return first.strength < second.strength
