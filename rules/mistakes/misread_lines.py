"""A hand that is taken for another of its paytable: a lesser one that its cards hold, or any."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import listing
from rules.mistakes.kinds import Misreading, Mistake, MistakeKind
from rules.mistakes.making_cards import how_it_is_made, why_this_line
from rules.mistakes.sentences import Sentences
from rules.model.bets import Line, Lookup
from rules.model.pays import PUSH, pay_words
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import Ranking
from rules.rankings.shapes import in_one_suit
from rules.rankings.values import HandValue
from rules.referee.settle import settle
from rules.referee.settlement import BetResult, Settlement
from rules.wording.hand_titles import line_title
from rules.wording.specials import why_not_special


class OtherLine(NamedTuple):
    """Some bets on one hand, all paid as a line that is not the hand's own."""

    hand: str
    # Each bet's right result, with the line that it is paid from.
    paid_as: tuple[tuple[BetResult, Line], ...]
    nets: dict[str, Cents]

    @property
    def has_own_line(self) -> bool:
        """Whether the hand is rightly paid from some line of each table."""
        return all(result.line for result, _ in self.paid_as)

    def is_plausible(self, right: Settlement) -> bool:
        """Whether the cards do hold the hand that they were taken for."""
        value = right.hands[self.hand]
        readings = [value, *lesser_hands(right.game.hands[self.hand].ranking, value)]
        _, line = self.paid_as[0]
        return any(map(line.matcher.fits, readings))

    def as_mistake(self, right: Settlement) -> Mistake:
        result, line = self.paid_as[0]
        labels = listing(paid.bet.label for paid, _ in self.paid_as)
        misread = right.game.device.name if right.game.device else "hand"
        did = f'misread the {misread} as "{line_title(line.matcher)}" on the {labels}'
        if len(self.paid_as) == 1:
            did += f", at {pay_words(line.pay)}"
        ranking = right.game.hands[self.hand].ranking
        why_not = why_not_special(ranking, line.matcher, right.hands[self.hand])
        rule = Sentences(why_not, why_this_line(right, result))
        return Mistake(MistakeKind.HAND_MISREAD, did, rule, self.nets)


def other_lines(right: Settlement) -> Iterator[OtherLine]:
    """Each line that a hand could be paid from: on one bet, and on all the bets that list it."""
    right_nets = right.nets
    alike: dict[tuple[str, object], list[OtherLine]] = {}
    for result, lookup in _paid_from_tables(right):
        for line in lookup.table.lines:
            if line is result.line or line.pay < PUSH:
                continue
            net = right.game.payout(result.bet, result.stake_cents, line.pay)
            other = OtherLine(lookup.hand, ((result, line),), {**right_nets, result.bet.name: net})
            alike.setdefault((lookup.hand, line.matcher), []).append(other)
    for on_each_bet in alike.values():
        if len(on_each_bet) > 1:
            yield _together(on_each_bet)
        yield from on_each_bet


def _together(on_each_bet: list[OtherLine]) -> OtherLine:
    nets = dict(on_each_bet[0].nets)
    paid_as = []
    for other in on_each_bet:
        ((result, line),) = other.paid_as
        nets[result.bet.name] = other.nets[result.bet.name]
        paid_as.append((result, line))
    return OtherLine(on_each_bet[0].hand, tuple(paid_as), nets)


def _paid_from_tables(right: Settlement) -> Iterator[tuple[BetResult, Lookup]]:
    """The bets that a paytable settled, but for that of a turn, which is settled hand by hand."""
    for result in right.bets.values():
        if result.rule is None or right.game.is_settled_by_hand(result.bet):
            continue
        if isinstance(result.rule.pays, Lookup):
            yield result, result.rule.pays


def taken_for_lesser_hands(right: Settlement) -> Iterator[Mistake]:
    """The round settled again, with a hand that a paytable pays seen as a lesser one throughout."""
    hands = dict.fromkeys(lookup.hand for _, lookup in _paid_from_tables(right))
    for hand in hands:
        for mistake, value in read_as_lesser(right.game.hands[hand].ranking, right.hands[hand]):
            try:
                wrong = settle(right.game, right.round, {hand: value})
            except InputError:
                continue  # The lesser hand has no pay, so no dealer could have paid it.
            yield mistake._replace(nets=wrong.nets)


def read_as_lesser(ranking: Ranking, value: HandValue) -> Iterator[Misreading]:
    """Each lesser hand that the cards hold, with the mistake of seeing no more than that."""
    for lesser in lesser_hands(ranking, value):
        did = f'misread the hand as "{lesser.name}"'
        mistake = Mistake(MistakeKind.HAND_MISREAD, did, how_it_is_made(ranking, value))
        yield Misreading(mistake, lesser)


def lesser_hands(ranking: Ranking, value: HandValue) -> Iterator[HandValue]:
    """The best hand of each lower class that the cards hold, as a full house holds a pair."""
    if not isinstance(ranking, PatternRanking) or value.strength[0] <= 0:
        return
    if value.wild:
        from rules.rankings.wild.values import read_as_class

        for level in reversed(range(value.strength[0])):
            if lesser := read_as_class(ranking, value, level):
                yield lesser
        return
    picks = list(combinations(value.cards, ranking.best_of))
    for level in reversed(range(value.strength[0])):
        shape = ranking.classes[level]
        held = []
        for pick in picks:
            ranks = shape.order([card.rank for card in pick], in_one_suit(pick), ranking.ace)
            if ranks is None:
                continue
            if shape.run:
                ranks = (ranking.standing_of_run(ranks[0]),)
            held.append(((level, *ranks), pick))
        if held:
            strength, pick = max(held)
            yield HandValue(strength, shape.name, None, (pick,), value.counts, value.cards)
