"""A deal of one card at a time to some places in turn, until a card matches an earlier one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rules.basics.errors import FileError, InputError
from rules.basics.words import counted, one_of, quoted, slug, tidy
from rules.equipment.cards import Shoe
from rules.loading.equipment.deck import build_shoe
from rules.loading.rankings import parse_card_count
from rules.loading.round.step_kinds import StepKind, kind_of_step
from rules.model.bets import Bet
from rules.model.conditions import Has, Verb, hands_in
from rules.model.hands import Hand
from rules.model.steps import PLAYER, Deal, DealUntil, Likeness
from rules.rankings.deal_lengths import THE_DEAL, LengthRanking
from rules.rankings.matchers import Score
from rules.rankings.score_names import find_card_count
from rules.rankings.values import Count
from rules.syntax.nodes import MappingNode

_UNTIL = re.compile(r"(?:a|one) (?:card )?matches (?:the )?(.+?)(?: (?:in|by) (rank|suit))?")
_GETS_THE_MATCH = re.compile(r"(.+) gets match")
_TAKES = re.compile(rf"{THE_DEAL} takes (.+)")


def build_deal_until(root: MappingNode, node: MappingNode, deals: Sequence[Deal]) -> DealUntil:
    """The step of `node`. `deals` are all the other deals of the round."""
    _check_round(root, node, deals)
    if node.scalar("deal").read(parse_card_count) != 1:
        raise node.key("deal").error('A deal with an "until" brings 1 card at a time.')
    places = _places(node, deals)
    matches, likeness = node.scalar("until").read(lambda text: _parse_until(text, deals))
    shoe = build_shoe(root.mapping("deck"))
    fewest_alike = _fewest_alike(shoe, likeness)
    dealt_before = sum(deal.cards for deal in deals)
    if fewest_alike <= dealt_before:
        raise node.key("until").error(
            f"The match may never come. The deck has only {counted(fewest_alike, 'card')} of some "
            f"{likeness}, and the round deals {counted(dealt_before, 'card')} before this step."
        )
    most_cards = shoe.size - fewest_alike + 1
    if most_cards < len(places):
        raise node.key("to").error(f"The match always comes before the {places[-1]} gets a card.")
    return DealUntil(places, matches, likeness, most_cards)


def _check_round(root: MappingNode, node: MappingNode, deals: Sequence[Deal]) -> None:
    """Refuses a round that the analyser cannot count."""
    *earlier, last = root.mappings("round")
    if last.location != node.location:
        raise node.error('A deal with an "until" must be the last step of the round.')
    for step in earlier:
        if kind_of_step(step) is not StepKind.DEAL or "when" in step:
            raise step.error(
                'Only plain deals can come before a deal with an "until". '
                "A round with choices or draws as well cannot be counted."
            )
    if not all(deal.shared for deal in deals):
        raise node.error(
            f"In a round with this step, all cards are the table's. Give the {PLAYER}'s deal "
            '"shared: true".'
        )


def _places(node: MappingNode, deals: Sequence[Deal]) -> tuple[str, ...]:
    if "to" not in node or not node.scalars("to"):
        raise node.error('Say which places get the cards, as in "to: [left, right]".')
    places: list[str] = []
    for item in node.scalars("to"):
        place = slug(item.text)
        if place in places:
            raise item.error(f"The {place} is listed twice.")
        if any(deal.to == place for deal in deals):
            raise item.error(f"The {place} has cards already. This step needs places of its own.")
        places.append(place)
    return tuple(places)


def _parse_until(text: str, deals: Sequence[Deal]) -> tuple[str, Likeness]:
    """The place whose card is to be matched, and in what."""
    found = _UNTIL.fullmatch(tidy(text))
    if not found:
        raise InputError(
            f"{quoted(text)} is not an end for a deal. Name the place of an earlier card, as in "
            '"a card matches the middle in rank", or "in suit".'
        )
    place = one_of(found[1], [deal.to for deal in deals], "dealt a card before this step")
    held = sum(deal.cards for deal in deals if deal.to == place)
    if held != 1:
        raise InputError(f"The {place} has {held} cards. Only a single card can be matched.")
    return place, Likeness(found[2] or Likeness.RANK)


def _fewest_alike(shoe: Shoe, likeness: Likeness) -> int:
    """The number of cards in the scarcest rank or suit that the shoe has."""
    alike = Counter(card.rank if likeness is Likeness.RANK else card.suit for card in shoe.contents)
    return min(alike.values(), default=0)


def hand_of_the_deal(root: MappingNode, step: DealUntil) -> Hand:
    """The hand that has all the cards of the step, on which its bets are settled."""
    section = root.mapping("hands")
    if THE_DEAL in section:
        raise section.key(THE_DEAL).error(
            f'"{THE_DEAL}" stands for the cards that are dealt until the match. Use another name.'
        )
    places = tuple(sorted(step.to))
    return Hand(THE_DEAL, places, 1, LengthRanking(step.to), draws=step.most_cards - 1)


def find_condition(words: str, hand: Hand) -> Has | None:
    """Reads "andar gets match" or "deal takes 1-5 cards". The word "the" is already dropped."""
    assert isinstance(hand.ranking, LengthRanking)
    places = hand.ranking.places
    if gets := _GETS_THE_MATCH.fullmatch(words):
        number = places.index(one_of(gets[1], places, "dealt cards until the match"))
        return Has(hand.name, Score(number, number, Count.LAST_PLACE), Verb.GETS_THE_MATCH)
    if takes := _TAKES.fullmatch(words):
        length = find_card_count(takes[1])
        if length is None:
            raise InputError(f'{quoted(takes[1])} is not a number of cards, such as "1-5 cards".')
        most = hand.size + hand.draws
        if length.low > most or length.high < 1:
            raise InputError(f"That never happens: the deal takes from 1 to {most} cards.")
        return Has(hand.name, length, Verb.TAKES)
    if words.startswith(f"{THE_DEAL} "):
        raise InputError(
            f'{quoted(words)} cannot be asked of the deal. Write "the deal takes 1-5 cards" or '
            f'"{places[0]} gets the match".'
        )
    return None


def faults_of_mixed_bets(root: MappingNode, bets: Mapping[str, Bet]) -> Iterator[FileError]:
    """An error for each bet that looks at both the deal and another hand."""
    looked_at: dict[str, set[str]] = {}
    for bet in bets.values():
        hands = looked_at.setdefault(bet.opened_by, set())
        hands.update(hands_in(rule.when for rule in bet.rules))
        hands.update(lookup.hand for lookup in bet.lookups())
    for name, hands in looked_at.items():
        if THE_DEAL in hands and len(hands) > 1:
            other = min(hands - {THE_DEAL})
            key = root.mapping("bets").key(name)
            yield key.error(
                f"This bet turns on both the deal and the {other} hand, and so cannot be counted. "
                "Make it two bets."
            )
