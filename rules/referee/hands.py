"""What the referee sees on the table: each hand, ranked when a rule first looks at it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules.basics.errors import InputError
from rules.basics.words import counted, listing
from rules.equipment.cards import Card, Cards
from rules.equipment.devices import VERBS
from rules.model.bets import Bet, Line, Lookup, Rule
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.pays import Pay
from rules.model.steps import Choice
from rules.rankings.faces import seen_from
from rules.rankings.names import Ranking
from rules.rankings.points import PointsRanking
from rules.rankings.values import NOT_DEALT, Count, HandValue


class Felt(dict[str, HandValue]):
    """`due` holds the number of cards that each place gets in this round."""

    __slots__ = ("_cards", "_game", "choices", "due")

    def __init__(
        self, game: Game, cards: Cards, choices: Sequence[Choice], due: Mapping[str, int]
    ) -> None:
        self._game = game
        self._cards = cards
        self.choices = choices
        self.due = due

    def __missing__(self, name: str) -> HandValue:
        game = self._game
        hand, held = game.hands[name], self._cards.get(name, ())
        # Most hands are all the cards of one place, and this is the referee's busiest line.
        if hand.places == (name,) and not hand.parts and not hand.draws and len(held) == hand.size:
            value = _value(hand.ranking, tuple(sorted(held)))
        else:
            value = self._ranked(hand)
        if game.tests_a_lead and game.showdown and (rival := game.showdown.rival(name)):
            lead = value.strength[0] - self._ranked(game.hands[rival]).strength[0]
            value = value.counting({Count.LEAD: lead})
        self[name] = value
        return value

    def _ranked(self, hand: Hand) -> HandValue:
        cards: tuple[Card, ...] = ()
        for place in hand.places:
            start, stop = 0, self.due[place]
            if hand.parts and (span := hand.span(place)).stop:
                if span.stop > stop:
                    return NOT_DEALT
                start, stop = span.start, span.stop
            held = self._cards.get(place, ())
            if len(held) < stop:
                raise InputError(_lacking(self._game, place, len(held), stop))
            cards += held[start:stop]
        # In one order, so that the cache knows a hand however it was dealt.
        value = _value(hand.ranking, tuple(sorted(cards)))
        if len(cards) > hand.size and isinstance(hand.ranking, PointsRanking):
            return value.counting({Count.DRAWN: hand.ranking.points[cards[-1].rank]})
        return value

    def rule(self, bet: Bet) -> tuple[Rule, Line | None, Pay]:
        """The first rule that fits, the paytable line if it has one, and the pay."""
        if bet.spot and self._game.device:
            name = self._game.device.name
            self[name] = seen_from(bet.spot, self[name])
        for rule in bet.rules:
            if rule.when is not ALWAYS and not rule.when.holds(self):
                continue
            if not isinstance(rule.pays, Lookup):
                return rule, None, rule.pays
            hand = self[rule.pays.hand]
            for line in rule.pays.table.lines:
                if line.matcher.fits(hand):
                    return rule, line, line.pay
            if rule.pays.otherwise is None:
                raise self._game.no_pay(bet, rule, hand.name)
            return rule, None, rule.pays.otherwise
        raise self._game.no_pay(bet, None, listing(hand.name for hand in self.values()))


def _lacking(game: Game, place: str, given: int, needed: int) -> str:
    if game.device:
        return f"The {VERBS[place]} is needed to settle this round."
    if given:
        return f"To settle this round the {place} needs {counted(needed, 'card')}, not {given}."
    return f"The {place}'s cards are needed to settle this round."


@lru_cache(maxsize=1 << 15)
def _value(ranking: Ranking, cards: tuple[Card, ...]) -> HandValue:
    return ranking.value(cards)
