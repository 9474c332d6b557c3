"""The `rankings` section."""

from dataclasses import replace

from rules.basics.errors import InputError, build_each
from rules.basics.numbers import parse_whole
from rules.basics.words import look_up, one_of, quoted, slug, tidy
from rules.equipment.cards import SUIT_NAMES, SUITS, parse_rank
from rules.loading.points import MOST_CARD_POINTS, build_busting, build_card_values
from rules.rankings.matchers import Beside, LongRun, Score, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking
from rules.rankings.score_names import find_score, parse_score
from rules.rankings.shapes import Ace, AceLowRun, Shape
from rules.syntax.nodes import Entry, MappingNode, ScalarNode, as_mapping, parse_yes_no

MOST_RANKED = 7

_ACE_LOW_RUNS = {place.value: place for place in AceLowRun}
_FROM_ANY_CARDS = {"best hand": False, "any cards": True}
_LOW_WINS = {"low": True, "high": False}
# All the cards of a special hand must lie within one of its groups of suits.
_SUIT_GROUPS = {name: (suit,) for suit, name in SUIT_NAMES.items()}
_COLOUR_GROUPS = {"red": ("dh",), "black": ("cs",), "same": ("cs", "dh")}


def build_rankings(section: MappingNode) -> dict[str, CardRanking]:
    rankings = build_each(section.entries, lambda name: _ranking(name, section.mapping(name)))
    return dict(zip(section.entries, rankings, strict=True))


def _ranking(name: str, node: MappingNode) -> CardRanking:
    if len(node.given(["hands", "points"])) != 1:
        raise node.error(f'The {name} ranking needs either "hands" or "points", and not both.')
    if "points" in node:
        _refuse_keys(node, ["best-of", "ace-low-run", "wild", "above-all"], ranked_by="points")
        return _points_ranking(name, node)
    _refuse_keys(node, ["melds", "wins", "modulo", "bust", "above-scores"], ranked_by="hands")
    return _pattern_ranking(name, node)


def parse_card_count(text: str) -> int:
    """A number of cards, no more than a hand can have."""
    return parse_whole(text, 1, MOST_RANKED)


def parse_ace(text: str) -> Ace:
    return Ace(one_of(text, Ace, "a place for the ace"))


def _refuse_keys(node: MappingNode, keys: list[str], ranked_by: str) -> None:
    if misplaced := node.given(keys):
        message = f'"{misplaced[0]}" has no meaning in a ranking by {ranked_by}.'
        raise node.key(misplaced[0]).error(message)


def _pattern_ranking(name: str, node: MappingNode) -> PatternRanking:
    best_of = node.scalar("best-of").read(parse_card_count)
    lowest_first = list(reversed(classes_written(node)))
    classes = tuple(build_each(lowest_first, _shape))
    for item, shape in zip(lowest_first, classes, strict=True):
        has_run_of_wrong_length = shape.run not in (0, best_of)
        if has_run_of_wrong_length or sum(shape.sets) > best_of:
            raise item.error(f"{quoted(shape.name)} cannot be made of exactly {best_of} cards.")
    if not classes or not _fits_any_cards(classes[0]):
        raise node.key("hands").error('The last hand must fit any cards, as "high card" does.')
    levels = {shape.name: level for level, shape in enumerate(classes)}
    specials = _specials(node, levels, best_of)
    ranking = PatternRanking(name, best_of, _ace(node), classes, specials, _nicknames(node))
    ranking = replace(ranking, ace_low_run=_ace_low_run(node, ranking))
    if "wild" in node:
        from rules.loading.wild.cards import build_wild

        ranking = replace(ranking, wild=build_wild(node, levels))
    _check_long_runs(node, ranking)
    return ranking


def classes_written(ranking: MappingNode) -> list[MappingNode]:
    """The classes of a ranking, the best first, with any that it puts above its inherited ones."""
    above_all = ranking.get("above-all")
    if isinstance(above_all, MappingNode):
        return [above_all, *ranking.mappings("hands")]
    return [*ranking.mappings("above-all"), *ranking.mappings("hands")]


def _check_long_runs(node: MappingNode, ranking: PatternRanking) -> None:
    """A bug fills a gap in a special run as it does in the ranking's own, so it must fill those."""
    wild = ranking.wild
    if wild is None:
        return
    free_classes = [shape for level, shape in enumerate(ranking.classes) if wild.is_free_in(level)]
    if wild.completes is None or any(shape.run for shape in free_classes):
        return
    for special in ranking.specials:
        if special.run and not special.natural:
            message = f'The bug completes no run, so {quoted(special.name)} must be "natural".'
            raise node.key("wild").error(message)


def _ace_low_run(node: MappingNode, ranking: PatternRanking) -> AceLowRun:
    def parse(text: str) -> AceLowRun:
        return look_up(text, _ACE_LOW_RUNS, "a place among the runs")

    place = node.read("ace-low-run", parse, AceLowRun.LOWEST)
    has_runs = any(shape.run > 1 for shape in ranking.classes)
    if place is not AceLowRun.LOWEST and not (has_runs and ranking.ace is Ace.HIGH_OR_LOW):
        message = '"ace-low-run" needs a ranking that has runs, and "ace: high or low".'
        raise node.key("ace-low-run").error(message)
    return place


def _fits_any_cards(shape: Shape) -> bool:
    return not (shape.sets or shape.run or shape.suited)


def _points_ranking(name: str, node: MappingNode) -> PointsRanking:
    values = build_card_values(node)
    points = {rank: min(both) for rank, both in values.items()}
    low_wins = node.scalar("wins").read(lambda text: look_up(text, _LOW_WINS, "a winning side"))
    melds = _melds(node)
    specials = _specials(node, levels={}, best_of=None)
    modulo = node.read("modulo", lambda text: parse_whole(text, 2, MOST_CARD_POINTS), 0)
    nicknames = _nicknames(node)
    ranking = PointsRanking(name, points, low_wins, _ace(node), melds, specials, nicknames, modulo)
    return replace(ranking, busting=build_busting(node, ranking, values))


def _melds(ranking: MappingNode) -> tuple[Shape, ...]:
    items = ranking.mappings("melds")
    melds = tuple(build_each(items, _shape))
    for item, meld in zip(items, melds, strict=True):
        if not meld.run and not meld.sets:
            raise item.error('A meld needs a "run" or "sets".')
    return melds


def _ace(ranking: MappingNode) -> Ace:
    if "ace" in ranking:
        return ranking.scalar("ace").read(parse_ace)
    if "points" in ranking and "melds" not in ranking:
        return Ace.LOW  # With no runs, its place changes nothing.
    raise ranking.error('Say where the ace stands: "ace: high", "ace: low" or "ace: high or low".')


def _shape(node: MappingNode) -> Shape:
    if "run" in node and "sets" in node:
        raise node.error('Give "run" or "sets", and not both.')
    name = tidy(node.scalar("name").text)
    set_sizes = [size.read(parse_card_count) for size in node.scalars("sets")]
    return Shape(
        name=name,
        sets=tuple(sorted(set_sizes, reverse=True)),
        run=node.read("run", parse_card_count, 0),
        suited=node.read("suited", parse_yes_no, False),
    )


def _specials(
    ranking: MappingNode, levels: dict[str, int], best_of: int | None
) -> tuple[Special, ...]:
    """The special hands of a ranking. One by points has no `levels` of class and no `best_of`."""

    def build(entry: Entry) -> Special:
        node = as_mapping(entry.value)
        if best_of and "run" in node:
            return _long_run(entry.key, node, _ace(ranking))
        return _special(entry.key, node, levels, best_of)

    return tuple(build_each(ranking.mapping("specials").entries.values(), build))


def _special(
    key: ScalarNode, node: MappingNode, levels: dict[str, int], best_of: int | None
) -> Special:
    ranks = tuple(sorted(item.read(_parse_listed_rank) for item in node.scalars("ranks")))
    if ranks and best_of and len(ranks) != best_of:
        raise node.key("ranks").error(f"List all {best_of} ranks of the hand.")
    suit_groups = _suit_groups(node)
    level = node.read("hand", lambda text: look_up(text, levels, "a hand in this ranking"), None)
    if best_of:
        _refuse_keys(node, ["score", "cards", "split", "alike"], ranked_by="hands")
    else:
        _refuse_keys(node, ["from", "natural", "run", "beside"], ranked_by="points")
    score = node.read("score", parse_score, None)
    sizes = node.read("cards", _parse_sizes, Score(0, 0))
    alike = node.read("alike", parse_yes_no, False)
    if alike and len(set(ranks)) > 1:
        raise node.key("alike").error('No hand is "alike" and has these different "ranks".')
    natural = node.read("natural", parse_yes_no, None)
    beside = _beside(node, best_of) if best_of and "beside" in node else None
    asks_for_nothing = level is None and natural is None
    if asks_for_nothing and not any([ranks, suit_groups, score, sizes.low, alike, beside]):
        raise key.error(f"{quoted(key.text)} would fit every hand. Say what makes it special.")
    return Special(
        name=key.text,
        level=level,
        ranks=ranks,
        suit_groups=suit_groups,
        score=score,
        size=sizes.low,
        most_cards=sizes.high if sizes.high > sizes.low else 0,
        alike=alike,
        unsplit=not node.read("split", parse_yes_no, True),
        from_any_cards=node.read("from", _parse_from, False),
        natural=natural,
        beside=beside,
    )


def _parse_listed_rank(text: str) -> int:
    try:
        return parse_rank(text)
    except InputError as error:
        raise InputError(f"{error} List several with commas, as in [A, K, Q].") from None


def _long_run(key: ScalarNode, node: MappingNode, ace: Ace) -> Special:
    others = ["hand", "ranks", "from", "beside", "score", "cards", "split", "alike"]
    if misplaced := node.given(others):
        message = f'A special hand with a "run" cannot also have "{misplaced[0]}".'
        raise node.key(misplaced[0]).error(message)
    length = node.scalar("run").read(lambda text: parse_whole(text, 2, MOST_RANKED))
    return Special(
        name=key.text,
        suit_groups=_suit_groups(node),
        natural=node.read("natural", parse_yes_no, None),
        run=LongRun(length, ace),
    )


def _beside(special: MappingNode, best_of: int) -> Beside:
    node = special.mapping("beside")
    ranks = tuple(sorted(item.read(_parse_listed_rank) for item in node.scalars("ranks")))
    if not ranks:
        raise special.key("beside").error('List the "ranks" of the cards beside the hand.')
    if best_of + len(ranks) > MOST_RANKED:
        raise node.key("ranks").error(f"With these the hand would have over {MOST_RANKED} cards.")
    return Beside(ranks, _suit_groups(node))


def _parse_from(text: str) -> bool:
    return look_up(text, _FROM_ANY_CARDS, "where a special hand's cards come from")


def _parse_sizes(text: str) -> Score:
    """A number of cards, or a range of them such as "7 or more"."""
    sizes = find_score(text)
    if sizes is None or sizes.low == sizes.high <= MOST_RANKED:
        count = parse_card_count(text)
        return Score(count, count)
    return Score(max(sizes.low, 1), sizes.high)


def _suit_groups(special: MappingNode) -> tuple[str, ...]:
    if "colour" in special:
        if "suit" in special or "suited" in special:
            raise special.error('Give "colour" or a suit, and not both.')
        return special.scalar("colour").read(lambda text: look_up(text, _COLOUR_GROUPS, "a colour"))
    is_suited = special.read("suited", parse_yes_no, False)
    if "suit" in special:
        return special.scalar("suit").read(lambda text: look_up(text, _SUIT_GROUPS, "a suit"))
    if is_suited:
        return tuple(SUITS)
    return ()


def _nicknames(ranking: MappingNode) -> dict[str, str]:
    """The hand that each name or nickname stands for. No two hands may answer to one name."""
    # Each hand's name, with the section that may give it nicknames.
    hands = []
    for item in classes_written(ranking):
        hands.append((item.scalar("name"), item))
    for key, value in ranking.mapping("specials").entries.values():
        hands.append((key, as_mapping(value)))
    meanings: dict[str, str] = {}
    for name, section in hands:
        for spelling in (name, *section.scalars("also-called")):
            if slug(spelling.text) in meanings:
                message = f"{quoted(spelling.text)} already names a hand in this ranking."
                raise spelling.error(message)
            meanings[slug(spelling.text)] = name.text
    return meanings
