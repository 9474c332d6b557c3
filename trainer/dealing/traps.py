"""The rounds in which the cards themselves are easy to get wrong."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.equipment.cards import ACE, SUITS
from rules.mistakes.kinds import MistakeKind
from rules.mistakes.misreadings import misread_in
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import kicker_decides
from rules.rankings.shapes import Ace
from rules.rankings.values import HandValue
from rules.referee.settlement import Settlement
from trainer.topic_name import TopicName

Aims = tuple[tuple[str, Matcher], ...]


class Trap(NamedTuple):
    topic: TopicName
    fits: Callable[[Settlement], bool]
    aims: Aims = ()


def hand_traps(hand: Hand) -> Iterator[Trap]:
    def trap(topic: str, slip: MistakeKind, aim: Special | None) -> Trap:
        def fits(dealt: Settlement) -> bool:
            return any(each.mistake.kind is slip for each in misread_in(dealt, hand))

        return Trap(TopicName.of(f"{hand.name}: {topic}"), fits, ((hand.name, aim),) if aim else ())

    ranking = hand.ranking
    if isinstance(ranking, FacesRanking):
        return
    if isinstance(ranking, PatternRanking) and ranking.best_of == 1:
        yield trap("an ace", MistakeKind.ACE_MISPLACED, Special("", None, (ACE,)))
    shapes = ranking.classes if isinstance(ranking, PatternRanking) else ranking.melds
    runs = [shape for shape in shapes if 1 < shape.run <= hand.size]
    if runs:
        size, suits = min(shape.run for shape in runs), tuple(SUITS) * all(s.suited for s in runs)
        low = (ACE, *range(2, size + 1))
        corner = low if ranking.ace is Ace.HIGH else (13, *low[:-1])
        if size > 2 or ranking.ace is not Ace.HIGH_OR_LOW:
            yield trap(
                "no run round the corner", MistakeKind.CORNER_RUN, Special("", None, corner, suits)
            )
        if isinstance(ranking, PatternRanking) and ranking.ace is Ace.HIGH_OR_LOW:
            yield trap(
                "a run from the ace", MistakeKind.ACE_LOW_RUN_MISSED, Special("", None, low, suits)
            )
    if not isinstance(ranking, PatternRanking) and runs and hand.size > 2:
        yield trap("overlapping melds", MistakeKind.MELD_USED_TWICE, None)


def qualifier_traps(game: Game) -> Iterator[Trap]:
    if not game.showdown or not (qualifier := game.showdown.qualifier):
        return
    name = game.showdown.second
    inside, outside = _either_side(qualifier)
    for topic, edge in (("just qualifies", inside), ("just misses", outside)):
        if edge:
            yield Trap(TopicName.of(f"{name} {topic}"), _at_edge(name, edge), ((name, edge),))


def line_traps(game: Game) -> Iterator[Trap]:
    """The best hand that misses a paytable's threshold."""
    for lookup in game.paytables.values():
        for line in lookup.table.lines:
            if isinstance(line.matcher, AtLeast) and (edge := _either_side(line.matcher)[1]):
                yield Trap(
                    TopicName.of(f"just below {line.name}"),
                    _at_edge(lookup.hand, edge),
                    ((lookup.hand, edge),),
                )


@lru_cache(maxsize=16)
def board_of(game: Game) -> Hand | None:
    """The cards that both hands of the showdown share, if they make a hand by themselves."""
    if not game.showdown:
        return None
    first, second = game.hands[game.showdown.first], game.hands[game.showdown.second]
    ranking, whole = first.ranking, not first.parts and not second.parts
    for place in (place for place in first.places if place in second.places and whole):
        if isinstance(ranking, PatternRanking) and game.places[place] >= ranking.best_of:
            return Hand(place, (place,), game.places[place], ranking)
    return None


def board_traps(game: Game) -> Iterator[Trap]:
    showdown, board = game.showdown, board_of(game)
    if not showdown or not board or not isinstance(board.ranking, PatternRanking):
        return

    def alone(dealt: Settlement) -> HandValue:
        return board.ranking.value(dealt.round.held(board))

    def plays_for(*hands: str) -> Callable[[Settlement], bool]:
        def fits(dealt: Settlement) -> bool:
            sides = (showdown.first, showdown.second)
            return all(
                (dealt.hands[n].strength == alone(dealt).strength) == (n in hands) for n in sides
            )

        return fits

    classes = board.ranking.classes
    level = next((n for n, shape in enumerate(classes) if shape.run), len(classes) // 2)
    strong = ((board.name, OfClass(level, "")),)
    yield Trap(
        TopicName.of(f"the {board.name} plays"), plays_for(showdown.first, showdown.second), strong
    )
    yield Trap(
        TopicName.of(f"the {board.name} plays for one side only"),
        plays_for(showdown.second),
        strong,
    )
    if qualifier := showdown.qualifier:

        def qualifies_by_it(dealt: Settlement) -> bool:
            own = dealt.hands[showdown.second]
            return qualifier.fits(alone(dealt)) and own.strength[0] == alone(dealt).strength[0]

        topic = f"the {board.name} qualifies the {showdown.second}"
        yield Trap(TopicName.of(topic), qualifies_by_it, ((board.name, qualifier),))


def _either_side(qualifier: AtLeast | Score) -> tuple[Matcher, Matcher | None]:
    if isinstance(qualifier, Score):
        edge, step = (qualifier.low, -1) if qualifier.low else (qualifier.high, 1)
        return Score(edge, edge), Score(edge + step, edge + step)
    *start, last = qualifier.floor
    if start and last > 2:
        return qualifier, AtLeast((*start, last - 1), "")
    level = qualifier.floor[0]
    return qualifier, AtLeast((level - 1, ACE), "") if level else None


def _at_edge(name: str, edge: Matcher) -> Callable[[Settlement], bool]:
    if isinstance(edge, AtLeast):
        return lambda dealt: dealt.hands[name].strength[: len(edge.floor)] == edge.floor
    return lambda dealt: edge.fits(dealt.hands[name])


def showdown_traps(game: Game) -> Iterator[Trap]:
    showdown = game.showdown
    if not showdown:
        return
    ranking = game.hands[showdown.first].ranking
    yield contest(showdown, "equal hands", lambda a, b: a.strength == b.strength)
    yield from board_traps(game)
    if not isinstance(ranking, PatternRanking):
        yield contest(
            showdown, "one point apart", lambda a, b: abs(a.strength[0] - b.strength[0]) == 1
        )
        return
    if ranking.best_of > 1:
        yield contest(
            showdown,
            "a kicker decides",
            lambda a, b: kicker_decides(ranking, a, b),
        )
    # The lowest classes meet all the time, and it is the rarer meetings that catch dealers out.
    for level in range(3, len(ranking.classes)):
        for levels in ((level, level - 1), (level - 1, level)):
            yield _classes_meet(showdown, *(OfClass(n, ranking.classes[n].name) for n in levels))


def _classes_meet(showdown: Showdown, first: OfClass, second: OfClass) -> Trap:
    topic = f"{first.name} against {second.name}"
    trap = contest(showdown, topic, lambda a, b: first.fits(a) and second.fits(b))
    return trap._replace(aims=((showdown.first, first), (showdown.second, second)))


def contest(showdown: Showdown, topic: str, test: Callable[[HandValue, HandValue], bool]) -> Trap:
    """A showdown that counts, because the second hand qualifies."""

    def fits(dealt: Settlement) -> bool:
        first, second = dealt.hands[showdown.first], dealt.hands[showdown.second]
        return (not showdown.qualifier or showdown.qualifier.fits(second)) and test(first, second)

    return Trap(TopicName.of(topic), fits)


def all_traps(game: Game) -> list[Trap]:
    of_hands = [trap for hand in game.hands.values() for trap in hand_traps(hand)]
    return [*qualifier_traps(game), *showdown_traps(game), *line_traps(game), *of_hands]
