"""The `rankings` section."""

from rules.basics.numbers import parse_whole
from rules.basics.words import listing, look_up, one_of, quoted, slug, tidy
from rules.equipment.cards import ACE, RANKS, SUIT_NAMES, SUITS, parse_rank, rank_symbol
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking
from rules.rankings.score_names import parse_score
from rules.rankings.shapes import Ace, Shape
from rules.syntax.nodes import MappingNode, ScalarNode, as_mapping, as_scalar, parse_yes_no

MOST_RANKED = 7
MOST_CARD_POINTS = 100

_SUIT_GROUPS = {name: (suit,) for suit, name in SUIT_NAMES.items()}
_COLOUR_GROUPS = {"red": ("dh",), "black": ("cs",), "same": ("cs", "dh")}


def build_ranking(name: str, node: MappingNode) -> CardRanking:
    if ("hands" in node) == ("points" in node):
        raise node.error(f'The {name} ranking needs either "hands" or "points", and not both.')
    for key in ("best-of",) if "points" in node else ("melds", "wins", "modulo"):
        if key in node:
            kind = "points" if "points" in node else "hands"
            raise node.key(key).error(f'"{key}" has no meaning in a ranking by {kind}.')
    return _by_points(name, node) if "points" in node else _by_pattern(name, node)


def _by_pattern(name: str, node: MappingNode) -> PatternRanking:
    best_of = node.scalar("best-of").read(_card_count)
    listed = node.mappings("hands")[::-1]
    classes = tuple(map(_shape, listed))
    for item, shape in zip(listed, classes, strict=True):
        if shape.run not in (0, best_of) or sum(shape.sets) > best_of:
            raise item.error(f"{quoted(shape.name)} cannot be made of exactly {best_of} cards.")
    if not classes or classes[0] != Shape(classes[0].name):
        raise node.key("hands").error('The last hand must fit any cards, as "high card" does.')
    levels = {shape.name: level for level, shape in enumerate(classes)}
    specials = _specials(node, levels, best_of)
    return PatternRanking(name, best_of, _ace(node), classes, specials, _nicknames(node))


def _by_points(name: str, node: MappingNode) -> PointsRanking:
    points = {rank: rank for rank in RANKS if rank <= 10}
    given: set[int] = set()
    for key, value in node.mapping("points").entries.values():
        rank = key.read(parse_rank)
        if rank in given:
            raise key.error(f"The points of {rank_symbol(rank)} are given twice.")
        given.add(rank)
        points[rank] = as_scalar(value).read(lambda text: parse_whole(text, 0, MOST_CARD_POINTS))
    if missing := [rank_symbol(rank) for rank in range(11, ACE + 1) if rank not in points]:
        raise node.key("points").error(f"The points of {listing(missing)} are missing.")
    low_wins = node.scalar("wins").read(
        lambda text: look_up(text, {"low": True, "high": False}, "a winning side")
    )
    melds = tuple(map(_shape, node.mappings("melds")))
    for item, meld in zip(node.mappings("melds"), melds, strict=True):
        if not meld.run and not meld.sets:
            raise item.error('A meld needs a "run" or "sets".')
    specials = _specials(node, {}, None)
    modulo = node.read("modulo", lambda text: parse_whole(text, 2, MOST_CARD_POINTS), 0)
    names = _nicknames(node)
    return PointsRanking(name, points, low_wins, _ace(node), melds, specials, names, modulo)


def _card_count(text: str) -> int:
    return parse_whole(text, 1, MOST_RANKED)


def _ace(node: MappingNode) -> Ace:
    if "ace" not in node and "points" in node and "melds" not in node:
        return Ace.LOW  # With no runs, its place changes nothing.
    if "ace" not in node:
        raise node.error('Say where the ace stands: "ace: high", "ace: low" or "ace: high or low".')
    return Ace(node.scalar("ace").read(lambda text: one_of(text, Ace, "a place for the ace")))


def _shape(node: MappingNode) -> Shape:
    if "run" in node and "sets" in node:
        raise node.error('Give "run" or "sets", and not both.')
    return Shape(
        name=tidy(node.scalar("name").text),
        sets=tuple(sorted((size.read(_card_count) for size in node.scalars("sets")), reverse=True)),
        run=node.read("run", _card_count, 0),
        suited=node.read("suited", parse_yes_no, False),
    )


def _specials(node: MappingNode, levels: dict[str, int], cards: int | None) -> tuple[Special, ...]:
    entries = node.mapping("specials").entries.values()
    return tuple(_special(key, as_mapping(value), levels, cards) for key, value in entries)


def _special(
    key: ScalarNode, node: MappingNode, levels: dict[str, int], cards: int | None
) -> Special:
    ranks = tuple(sorted(item.read(parse_rank) for item in node.scalars("ranks")))
    if ranks and cards and len(ranks) != cards:
        raise node.key("ranks").error(f"List all {cards} ranks of the hand.")
    if "colour" in node and ("suit" in node or "suited" in node):
        raise node.error('Give "colour" or a suit, and not both.')
    groups: tuple[str, ...] = tuple(SUITS) if node.read("suited", parse_yes_no, False) else ()
    groups = node.read("suit", lambda text: look_up(text, _SUIT_GROUPS, "a suit"), groups)
    groups = node.read("colour", lambda text: look_up(text, _COLOUR_GROUPS, "a colour"), groups)
    level = node.read("hand", lambda text: look_up(text, levels, "a hand in this ranking"), None)
    for word in (word for word in ("score", "cards") if cards and word in node):
        raise node.key(word).error(f'"{word}" has no meaning in a ranking by hands.')
    score = node.scalar("score").read(parse_score) if "score" in node else None
    size = node.read("cards", _card_count, 0)
    if level is None and not any([ranks, groups, score, size]):
        raise key.error(f"{quoted(key.text)} would fit every hand. Say what makes it special.")
    return Special(key.text, level, ranks, groups, score, size)


def _nicknames(ranking: MappingNode) -> dict[str, str]:
    """Each other name for a hand. No two hands may answer to one name."""
    hands = [(item.scalar("name"), item) for item in ranking.mappings("hands")]
    hands += [(key, as_mapping(item)) for key, item in ranking.mapping("specials").entries.values()]
    meaning: dict[str, str] = {}
    for name, item in hands:
        for spelling in (name, *item.scalars("also-called")):
            if slug(spelling.text) in meaning:
                raise spelling.error(
                    f"{quoted(spelling.text)} already names a hand in this ranking."
                )
            meaning[slug(spelling.text)] = name.text
    return meaning
