"""The grammar of `when`."""

import re
from collections.abc import Iterable
from collections.abc import Mapping as Named
from dataclasses import replace

from rules.basics.errors import InputError
from rules.basics.words import listing, look_up, one_of, quoted, slug, tidy, unknown
from rules.equipment.devices import DICE, WHEEL, Device, numbers_text
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Not,
    Qualifies,
    hands_in,
    tests_in,
)
from rules.model.hands import Hand, Showdown
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import NO_CEILING, Matcher, Score, Shows, is_lead
from rules.rankings.names import find_times, parse_matcher, parse_score
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count
from rules.syntax.nodes import Mapping, Node, Scalar, as_mapping


class Grammar:
    """The conditions that can be said of one game."""

    def __init__(
        self,
        hands: Named[str, Hand],
        showdown: Showdown | None,
        choices: Iterable[str],
        raises: Iterable[str],
    ) -> None:
        self._hands = hands
        self._showdown = showdown
        self._phrases: dict[str, Condition] = {}
        for condition in _showdown_phrases(showdown) if showdown else []:
            self._phrases[condition.text] = condition
        for choice in choices:
            self._phrases[f"player chose {choice}"] = Chose(choice, f"player chose {choice}")

        for bet in raises:
            placed = self._phrases[f"{bet} is bet"] = Chose(bet, f"{bet} is bet", bet=True)
            self._phrases[f"{bet} is not bet"] = Not(placed, f"{bet} is not bet")

    def when(self, parent: Mapping) -> Condition:
        node = parent.get("when")
        return self.build(node) if node else ALWAYS

    def hands_behind(self, condition: Condition) -> set[str]:
        """Every hand that a condition looks at. A lead looks at two."""
        leads = (name for name, test in tests_in([condition]) if is_lead(test))
        rivals = map(self._showdown.rival, leads) if self._showdown else ()
        return {*hands_in([condition]), *filter(None, rivals)}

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
        starts = [*self._hands, *(phrase.split()[0] for phrase in self._phrases if " " in phrase)]
        subjects = "|".join(re.escape(start).replace(r"\-", "[- ]") for start in starts)
        # Split only where a new subject starts, so that "sevens and twos" stays whole.
        clauses = re.split(rf" and (?=(?:{subjects}|player) |tie\b)", words)
        return _all_of(tuple(map(self._clause, clauses)))

    def _clause(self, words: str) -> Condition:
        for phrase, condition in self._phrases.items():
            if slug(phrase) == slug(words):
                return condition
        first = next(iter(self._hands.values()))
        if isinstance(first.ranking, FacesRanking):
            return _of_device(words, first.ranking.device)
        verbs = "has|does not have|beats|ties|wins by|drew|stood"
        if match := re.fullmatch(rf"(.+?) ({verbs})(?: (.+))?", words):
            return self._of_hand(self._hand(match[1]), match[2], match[3] or "")
        examples = [f"{hand} has ..." for hand in self._hands]
        raise InputError(unknown(words, "a condition in this game", [*self._phrases, *examples]))

    def _hand(self, name: str) -> Hand:
        return look_up(name, self._hands, "a hand in this game")

    def _of_hand(self, hand: Hand, verb: str, rest: str) -> Condition:
        name = hand.name
        if verb in ("beats", "ties"):
            other = self._hand(rest)
            if other is hand or other.ranking is not hand.ranking:
                raise InputError("Only two hands of the same ranking can be compared.")
            result = frozenset([int(verb == "beats")])
            return Compares(name, other.name, result, f"{hand.called} {verb} {other.called}")
        if verb in ("drew", "stood"):
            if not hand.draws or (verb == "stood" and rest):
                raise InputError(f'Only a hand with a "draw" can be said to have "{verb}".')
            score = parse_score(rest) if rest else Score(0, NO_CEILING)
            drew = Has(
                name, replace(score, of=Count.DRAWN), f"{name} drew {rest and score.name}".strip()
            )
            return drew if verb == "drew" else Not(drew, f"{name} stood")
        if verb == "wins by":
            lead = replace(parse_score(rest), of=Count.LEAD)
            self.check_test(hand, lead)
            return Has(name, lead, f"{name} wins by {lead.span}")
        matcher = parse_matcher(rest, hand.ranking)
        self.check_test(hand, matcher)
        said = "".join(re.findall(r"^an? (?=\w{3})", rest)) + matcher.name
        has = Has(name, matcher, f"{hand.called} has {said}")
        return has if verb == "has" else Not(has, f"{hand.called} does not have {said}")

    def check_test(self, hand: Hand, test: Matcher) -> None:
        if is_lead(test):
            rival = self._showdown and self._showdown.rival(hand.name)
            if not rival or not isinstance(hand.ranking, PointsRanking):
                raise InputError("Only a hand of points, in the showdown, can win by a margin.")


def _of_device(words: str, device: Device) -> Has:
    name = device.name
    shows = f"{name} {'shows' if name == WHEEL else 'show'}"
    match = re.fullmatch(rf"{name} (shows?|totals?) (.+)", words)
    if not match:
        forms = [f"{shows} ...", f"{shows} its number", *[f"{name} total ..."] * (name == DICE)]
        raise InputError(
            f"{quoted(words)} is not a condition in this game. Use {listing(forms, 'or')}."
        )
    rest = match[2]
    if match[1].startswith("total"):
        total = parse_score(rest)
        return Has(name, total, f"{name} total {total.name}")
    if rest in ("all its numbers", "both its numbers"):
        return Has(name, Score(0, 0, Count.MISSING), f"{shows} all its numbers")
    if own := re.fullmatch(r"its numbers?(?: (.+))?", rest):
        hits = find_times(own[1] or "1 or more times")
        if not hits:
            raise InputError(f'{quoted(own[1])} is not a number of times, such as "twice".')
        return Has(name, hits, f"{shows} its number" + f" {hits.name}" * bool(own[1]))
    if alike := re.fullmatch(r"(.+) alike", rest):
        most = replace(parse_score(alike[1]), of=Count.ALIKE)
        return Has(name, most, f"{shows} {most.span} alike")
    if not rest[0].isdigit():
        group = one_of(rest, device.groups, f"a group of the {name}")
        return Has(name, Shows(device.groups[group], group), f"{shows} {group}")
    if re.fullmatch(r"[0-9]+-[0-9]+", rest):
        raise InputError(f'{quoted(rest)} could be a range or two numbers. Use "to", or a comma.')
    faces = device.faces(rest)
    return Has(name, Shows(faces, numbers_text(faces)), f"{shows} {numbers_text(faces)}")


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
