"""The `round`, `hands` and `showdown` sections: who gets which cards, and what is decided."""

from collections.abc import Mapping as Named

from rules.errors import Faults
from rules.game import PLAYER, Choice, Deal, Decision, Hand, Showdown
from rules.loading.rankings import MOST_RANKED
from rules.numbers import parse_whole
from rules.rankings.names import Ranking, parse_threshold
from rules.rankings.patterns import PatternRanking
from rules.reading.nodes import Mapping, Scalar, as_mapping
from rules.words import counted, look_up, one_of, slug

MOST_TIMES = 1000

_FOLLOWER = 'a bet that "follows" another'


def build_deal(step: Mapping) -> Deal:
    to = slug(step.scalar("to").text)
    cards = step.scalar("deal").read(lambda text: parse_whole(text, 1, MOST_RANKED))
    faces = {"up": True, "down": False}
    face_up = step.read("face", lambda text: look_up(text, faces, "a way to face"), to == PLAYER)
    return Deal(to, cards, face_up)


def build_decision(step: Mapping, follows: Named[str, str], opening: list[str]) -> Decision:
    """`follows` gives the opening bet of each bet that a choice can place."""
    if extra := step.entries.keys() - {"decide"}:
        raise step.key(min(extra)).error(
            'A step that decides cannot also deal. Start it with "- ".'
        )
    choices = {}
    belongs_to = set()
    for name, (key, value) in step.mapping("decide").entries.items():
        node = as_mapping(value)
        if "forfeits" in node and ("bet" in node or "times" in node):
            raise key.error("A choice either forfeits or bets, and not both.")
        choices[name] = Choice(name, folds="forfeits" in node)
        if "forfeits" in node:
            forfeits = node.scalar("forfeits")
            belongs_to.add(forfeits.read(lambda text: one_of(text, opening, "an opening bet")))
        elif node.entries:
            bet = node.scalar("bet").read(lambda text: one_of(text, follows, _FOLLOWER))
            times = node.read("times", lambda text: parse_whole(text, 1, MOST_TIMES), 1)
            choices[name] = Choice(name, bet=bet, times=times)
            belongs_to.add(follows[bet])
    if len(choices) < 2 or len(belongs_to) != 1:
        raise step.error(
            "A decision needs two or more choices, which raise on or forfeit one and the same bet."
        )
    return Decision(belongs_to.pop(), choices)


def build_hand(
    key: Scalar, node: Mapping, deals: list[Deal], rankings: Named[str, Ranking]
) -> Hand:
    dealt = dict.fromkeys(deal.to for deal in deals)
    places = [
        place.read(lambda text: one_of(text, dealt, "dealt any cards"))
        for place in node.scalars("cards") or [key]
    ]
    if len(set(places)) < len(places):
        raise node.key("cards").error("The same cards are listed twice.")
    ranking = node.scalar("ranking").read(lambda text: look_up(text, rankings, "a ranking"))
    size = sum(deal.cards for deal in deals if deal.to in places)
    least = ranking.best_of if isinstance(ranking, PatternRanking) else 1
    if not least <= size <= MOST_RANKED:
        raise key.error(
            f"This hand has {counted(size, 'card')}, and the {ranking.name} ranking takes "
            f"{least} to {MOST_RANKED}."
        )
    return Hand(slug(key.text), tuple(sorted(places)), size, ranking)


def build_showdown(node: Mapping, hands: Named[str, Hand], faults: Faults) -> Showdown:
    between = node.scalars("between")
    if len(between) != 2:
        raise node.error('A showdown needs "between" and two hands, as in [player, dealer].')
    first, second = (name.read(lambda text: look_up(text, hands, "a hand")) for name in between)
    if first is second or first.ranking is not second.ranking:
        raise node.key("between").error("A showdown compares two hands of the same ranking.")
    qualifier, ties = None, "push"
    with faults.gathering():
        if "qualifier" in node and not node.scalar("qualifier").says("none", "any", "any hand"):
            qualifier = node.scalar("qualifier").read(
                lambda text: parse_threshold(text, second.ranking)
            )
    with faults.gathering():
        sides = [ties, first.name, second.name]
        ties = node.read("ties", lambda text: one_of(text, sides, "a rule for ties"), ties)
    return Showdown(first.name, second.name, qualifier, ties)
