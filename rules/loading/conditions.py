"""The grammar of `when`."""

import re
from collections.abc import Iterable
from collections.abc import Mapping as Named

from rules.conditions import AllOf, AnyOf, Chose, Compares, Condition, Has, Not, Qualifies
from rules.errors import InputError
from rules.game import Hand, Showdown
from rules.rankings.names import parse_matcher
from rules.reading.nodes import Node, Scalar, as_mapping
from rules.words import look_up, slug, tidy, unknown


class Grammar:
    """The conditions that can be said of one game."""

    def __init__(
        self, hands: Named[str, Hand], showdown: Showdown | None, choices: Iterable[str]
    ) -> None:
        self._hands = hands
        self._phrases: dict[str, Condition] = {}
        for condition in _showdown_phrases(showdown) if showdown else []:
            self._phrases[condition.text] = condition
        for choice in choices:
            self._phrases[f"player chose {choice}"] = Chose(choice, f"player chose {choice}")

    def build(self, node: Node) -> Condition:
        if isinstance(node, Scalar):
            return node.read(self._parse)
        group = as_mapping(node)
        word = next(iter(group.entries), "")
        if len(group.entries) != 1 or word not in ("all", "any", "not") or not group.items(word):
            raise group.error('Give exactly one of "all", "any" and "not", with its conditions.')
        parts = tuple(map(self.build, group.items(word)))
        if word == "not":
            return Not(parts[0], f"not ({parts[0].text})")
        if word == "all":
            return _all_of(parts)
        return AnyOf(parts, " or ".join(part.text for part in parts))

    def _parse(self, text: str) -> Condition:
        words = re.sub(r"\bthe ", "", tidy(text))
        subjects = "|".join(re.escape(hand).replace(r"\-", "[- ]") for hand in self._hands)
        # Split only where a new subject starts, so that "sevens and twos" stays whole.
        clauses = re.split(rf" and (?=(?:{subjects}|player) |tie\b)", words)
        return _all_of(tuple(map(self._clause, clauses)))

    def _clause(self, words: str) -> Condition:
        if match := re.fullmatch(r"(.+?) (has|does not have) (.+)", words):
            hand = look_up(match[1], self._hands, "a hand in this game")
            matcher = parse_matcher(match[3], hand.ranking)
            has = Has(hand.name, matcher, f"{hand.name} has {matcher.name}")
            return (
                has if match[2] == "has" else Not(has, f"{hand.name} does not have {matcher.name}")
            )
        for phrase, condition in self._phrases.items():
            if slug(phrase) == slug(words):
                return condition
        examples = [f"{hand} has ..." for hand in self._hands]
        raise InputError(unknown(words, "a condition in this game", [*self._phrases, *examples]))


def _all_of(parts: tuple[Condition, ...]) -> Condition:
    texts = (f"({part.text})" if isinstance(part, AnyOf) else part.text for part in parts)
    return parts[0] if len(parts) == 1 else AllOf(parts, " and ".join(texts))


def _showdown_phrases(showdown: Showdown) -> list[Condition]:
    """The tie rule and the qualifier are worked in here, so that nothing later needs them."""
    first, second = showdown.first, showdown.second
    results: dict[str, set[int]] = {first: {1}, second: {-1}, "push": set()}
    results[showdown.ties].add(0)
    texts = {first: f"{first} wins", second: f"{second} wins", "push": "tie"}
    qualifies: Condition = AllOf((), f"{second} qualifies")
    if showdown.qualifier:
        qualifies = Qualifies(second, showdown.qualifier, qualifies.text)
    return [
        *(Compares(first, second, frozenset(results[side]), texts[side]) for side in texts),
        qualifies,
        Not(qualifies, f"{second} does not qualify"),
    ]
