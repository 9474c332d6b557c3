"""The grammar of `when`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.basics.errors import InputError, Location, build_each
from rules.basics.words import counted, look_up, slug, tidy, unknown
from rules.equipment.devices import WHEEL
from rules.loading.conditions.busting import find_bust_or_split
from rules.loading.conditions.devices import parse_device_condition
from rules.model.conditions import (
    ALWAYS,
    EQUAL,
    STRONGER,
    WEAKER,
    AllOf,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Not,
    Placed,
    Qualifies,
    Relation,
    Verb,
    hands_in,
    tests_in,
)
from rules.model.hands import Hand, Showdown
from rules.model.origin import Clause
from rules.rankings.deal_lengths import THE_DEAL, LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.holding_names import parse_holding
from rules.rankings.holdings import Feature, Holding
from rules.rankings.matchers import Matcher, Score, holding_of, is_lead
from rules.rankings.names import parse_matcher
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import busting_of
from rules.rankings.score_names import parse_score
from rules.rankings.values import NO_CEILING, Count
from rules.syntax.nodes import MappingNode, Node, ScalarNode, as_mapping

_OF_A_HAND = re.compile(
    r"(.+?) (has|does not have|holds|does not hold|beats|ties|wins by|drew|stood)(?: (.+))?"
)
_OF_FACES_OR_NUMBERS = re.compile(r"\w+ (?:shows? |totals? (?:exactly )?[0-9])")
_IS = re.compile(r"(.+?) is (.+)")
# Before a word, "a" is an article. Before a rank it is the ace.
_ARTICLE = re.compile(r"(an?) \w{3}")
_DENIAL = re.compile(
    r"\b(?:not?|never|cannot|without|fails?|loses?|lost|(?:does|did|has|is)n.?t)\b"
)
# The denials that the language itself has.
_DENYING_VERB = re.compile("does not (?:have|hold|bust)|has not split")
_HOW_TO_DENY = 'To say that a condition does not hold, write "{not: ...}" around it.'


class Grammar:
    """The conditions that can be said of one game."""

    def __init__(
        self,
        hands: Mapping[str, Hand],
        showdown: Showdown | None,
        choices: Iterable[str],
        raises: Iterable[str],
        set_phrases: Mapping[str, Condition] | None = None,
    ) -> None:
        self._hands = hands
        self._showdown = showdown
        # Every clause that has been read, for warnings about its wording.
        self.clauses: list[Clause] = []
        # The conditions that are set phrases, with nothing in them to parse.
        self._phrases: dict[str, Condition] = dict(set_phrases or {})
        if showdown:
            self._phrases |= _showdown_phrases(showdown)
        for choice in choices:
            self._phrases[f"player chose {choice}"] = Chose(choice)
            self._phrases[f"player did not choose {choice}"] = Not(Chose(choice))
        for bet in raises:
            self._phrases[f"{bet} is bet"] = Placed(bet)
            self._phrases[f"{bet} is not bet"] = Not(Placed(bet), own_verb=True)

    def when(self, parent: MappingNode) -> Condition:
        node = parent.get("when")
        if node is None:
            return ALWAYS
        return self.build(node)

    def build(self, node: Node) -> Condition:
        if isinstance(node, ScalarNode):
            return node.read(lambda text: self._parse(text, node.location))
        group = as_mapping(node)
        if list(group.entries) == ["when"]:
            # It is written so to stand beside an `if-option`.
            return self.when(group)
        word = next(iter(group.entries), "")
        is_one_group = len(group.entries) == 1 and word in ("all", "any", "not")
        if not is_one_group or not group.items(word):
            raise group.error('Give exactly one of "all", "any" and "not", with its conditions.')
        parts = tuple(build_each(group.items(word), self.build))
        if word == "not":
            return Not(parts[0])
        if word == "all":
            return _all_of(parts)
        return AnyOf(parts)

    def hands_behind(self, condition: Condition) -> set[str]:
        """Every hand that a condition looks at. A lead looks at two."""
        names = set(hands_in([condition]))
        for name, test in tests_in([condition]):
            if is_lead(test) and (rival := self._rival(name)):
                names.add(rival)
        return names

    def check_test(self, hand: Hand, test: Matcher) -> None:
        """Refuses a test that cannot be made of this hand."""
        can_lead = self._rival(hand.name) and isinstance(hand.ranking, PointsRanking)
        if is_lead(test) and busting_of(hand.ranking):
            raise InputError("A hand that can bust cannot be said to win by a margin.")
        if is_lead(test) and not can_lead:
            raise InputError("Only a hand of points, in the showdown, can win by a margin.")
        if holding := holding_of(test):
            _check_holding(hand, holding)

    def _rival(self, hand: str) -> str | None:
        if self._showdown is None:
            return None
        return self._showdown.rival(hand)

    def _parse(self, text: str, location: Location) -> Condition:
        words = re.sub(r"\bthe ", "", tidy(text))
        # Split only where a new subject starts, so that "sevens and twos" stays whole.
        clauses = re.split(rf" and (?=(?:{self._any_subject()}|player) |tie\b)", words)
        read = [Clause(location, clause, self._clause(clause)) for clause in clauses]
        self.clauses += read
        return _all_of(tuple(clause.condition for clause in read))

    def _any_subject(self) -> str:
        """A pattern for each word that a clause can start with."""
        subjects = list(self._hands)
        for hand in self._hands.values():
            if isinstance(hand.ranking, LengthRanking):
                subjects += hand.places
        for phrase in self._phrases:
            if " " in phrase:
                subjects.append(phrase.split()[0])
        return "|".join(re.escape(subject).replace(r"\-", "[- ]") for subject in subjects)

    def _clause(self, words: str) -> Condition:
        """A clause's condition. An error never suggests one of the opposite sense."""
        try:
            if condition := self._find_clause(words):
                return condition
        except InputError:
            # A name that is offered for "no blackjack" would drop the denial.
            if not _DENIAL.search(_DENYING_VERB.sub("", words)):
                raise
        raise self._not_a_condition(words)

    def _not_a_condition(self, words: str) -> InputError:
        """The error for some words. It offers denials if they deny, and otherwise none."""
        denies = bool(_DENIAL.search(words))
        known = [phrase for phrase in self._phrases if bool(_DENIAL.search(phrase)) == denies]
        verb = "does not have" if denies else "has"
        for name, hand in self._hands.items():
            if isinstance(hand.ranking, FacesRanking):
                known.append(f"{name} shows ..." if name == WHEEL else f"{name} show ...")
            elif isinstance(hand.ranking, LengthRanking):
                if not denies:
                    known += [f"{place} gets the match" for place in hand.places]
                    known.append("the deal takes ... cards")
            else:
                known.append(f"{name} {verb} ...")
        message = unknown(words, "a condition in this game", known)
        if denies:
            message += f" {_HOW_TO_DENY}"
        return InputError(message)

    def _find_clause(self, words: str) -> Condition | None:
        for phrase, condition in self._phrases.items():
            if slug(phrase) == slug(words):
                return condition
        ranking = next(iter(self._hands.values())).ranking
        if isinstance(ranking, FacesRanking):
            may_be_a_phrase = self._phrases and not _OF_FACES_OR_NUMBERS.match(words)
            if may_be_a_phrase:
                return None
            return parse_device_condition(words, ranking.device)
        if of_the_deal := self._find_of_the_deal(words):
            return of_the_deal
        if bust_or_split := find_bust_or_split(words, self._hands):
            return bust_or_split
        if match := _OF_A_HAND.fullmatch(words):
            return self._of_hand(self._hand(match[1]), match[2], match[3] or "")
        if (match := _IS.fullmatch(words)) and slug(match[1]) in self._hands:
            has = self._having(self._hand(match[1]), match[2])
            if has.verb is Verb.HOLDS:
                return has
            return replace(has, verb=Verb.IS)
        return None

    def _find_of_the_deal(self, words: str) -> Condition | None:
        hand = self._hands.get(THE_DEAL)
        if hand is None or not isinstance(hand.ranking, LengthRanking):
            return None
        from rules.loading.until.cards import find_condition

        return find_condition(words, hand)

    def _hand(self, name: str) -> Hand:
        return look_up(name, self._hands, "a hand in this game")

    def _of_hand(self, hand: Hand, verb: str, rest: str) -> Condition:
        if verb in ("beats", "ties"):
            return _comparison(hand, verb, self._hand(rest))
        if verb in ("drew", "stood"):
            return _of_a_draw(hand, verb, rest)
        if verb == "wins by":
            lead = replace(parse_score(rest), of=Count.LEAD)
            self.check_test(hand, lead)
            return Has(hand.name, lead, Verb.WINS_BY)
        if verb in ("holds", "does not hold"):
            has = self._holding(hand, rest)
        else:
            has = self._having(hand, rest)
        if verb in ("has", "holds"):
            return has
        return Not(has, own_verb=True)

    def _holding(self, hand: Hand, held: str) -> Has:
        assert not isinstance(hand.ranking, FacesRanking | LengthRanking)
        test = parse_holding(held, hand.ranking.ace)
        self.check_test(hand, test)
        return Has(hand.name, test, Verb.HOLDS)

    def _having(self, hand: Hand, held: str) -> Has:
        matcher = parse_matcher(held, hand.ranking)
        self.check_test(hand, matcher)
        if holding_of(matcher):
            return Has(hand.name, matcher, Verb.HOLDS)
        if article := _ARTICLE.match(held):
            return Has(hand.name, matcher, article=article[1])
        return Has(hand.name, matcher)


def _check_holding(hand: Hand, holding: Holding) -> None:
    """Refuses a holding that means nothing for this hand."""
    most_cards = hand.size + hand.draws
    if hand.draws and busting_of(hand.ranking):
        raise InputError(
            f"The {hand.name} hand takes card after card, so it cannot be asked what it holds. "
            "Ask of a hand that is made of its first cards, or name a special."
        )
    if holding.feature is Feature.GAP:
        if hand.size != 2 or hand.draws:
            raise InputError(
                f"A gap lies between two cards, and the {hand.name} hand can have {most_cards}."
            )
    elif holding.low > most_cards:
        cards = counted(most_cards, "card")
        raise InputError(f"The {hand.name} hand has {cards} at most, so it never holds so many.")


def _comparison(hand: Hand, verb: str, other: Hand) -> Compares:
    if other is hand or other.ranking is not hand.ranking:
        raise InputError("Only two hands of the same ranking can be compared.")
    if verb == "beats":
        return Compares(hand.name, other.name, frozenset([STRONGER]), Relation.BEATS)
    return Compares(hand.name, other.name, frozenset([EQUAL]), Relation.TIES)


def _of_a_draw(hand: Hand, verb: str, points: str) -> Condition:
    if busting_of(hand.ranking):
        raise InputError(f'Count the cards of a hand that can bust: "{hand.name} has 3 cards".')
    if not hand.draws or (verb == "stood" and points):
        raise InputError(f'Only a hand with a "draw" can be said to have "{verb}".')
    if points:
        return Has(hand.name, replace(parse_score(points), of=Count.DRAWN), Verb.DREW_POINTS)
    drew = Has(hand.name, Score(0, NO_CEILING, Count.DRAWN), Verb.DREW)
    if verb == "drew":
        return drew
    return Not(drew, own_verb=True)


def _all_of(parts: tuple[Condition, ...]) -> Condition:
    if len(parts) == 1:
        return parts[0]
    return AllOf(parts)


def _showdown_phrases(showdown: Showdown) -> dict[str, Condition]:
    """The tie rule and the qualifier are worked in here, so that nothing later needs them."""
    first, second = showdown.first, showdown.second
    results: dict[str, set[int]] = {first: {STRONGER}, second: {WEAKER}, "push": set()}
    results[showdown.ties].add(EQUAL)

    def goes_to(side: str, relation: Relation) -> Compares:
        return Compares(first, second, frozenset(results[side]), relation)

    qualifies = Qualifies(second, showdown.qualifier)
    return {
        f"{first} wins": goes_to(first, Relation.FIRST_WINS),
        f"{second} wins": goes_to(second, Relation.SECOND_WINS),
        "tie": goes_to("push", Relation.TIE),
        f"{second} qualifies": qualifies,
        f"{second} does not qualify": Not(qualifies, own_verb=True),
    }
