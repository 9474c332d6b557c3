"""Slips about one hand's cards or its rule: the referee settles it again, misled in one way."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.basics.errors import InputError
from rules.mistakes.by_hand.mispaid import reason_for
from rules.mistakes.kinds import Mistake, MistakeKind, Slip
from rules.mistakes.miscounted_totals import misreadings_in_settling
from rules.mistakes.wrong_rules import with_qualifier_reversed, with_showdown_result
from rules.model.bets import Bet
from rules.model.conditions import EQUAL, STRONGER, WEAKER, Compares, simple_parts
from rules.model.hands import Showdown
from rules.model.moves import moves_in
from rules.model.pays import PUSH
from rules.model.steps import PLAYER
from rules.rankings.points import PointsRanking
from rules.rankings.values import Count, HandValue
from rules.referee.hands import Hands
from rules.referee.paying import settle_hand
from rules.referee.settlement import HandResult, Settlement
from rules.wording.conditions import condition_in_words


def misjudged_hand(right: Settlement, hand: HandResult) -> Iterator[Slip]:
    ranking = right.game.hands[PLAYER].ranking
    assert isinstance(ranking, PointsRanking)
    value = hand.hands[PLAYER]
    for mistake, misread in misreadings_in_settling(ranking, value):
        yield from _settled_again(right, hand, mistake, hand.result.bet, {PLAYER: misread})
    showdown = right.game.showdown
    if Count.BUST in value.counts:
        if showdown:
            yield from _bust_spared(right, hand, showdown)
        return
    if any(move.gives_up for move in moves_in(hand.box.moves)):
        return  # Its cards are off the table.
    yield from _rule_overlooked(right, hand)
    if showdown is None or showdown.second not in hand.hands:
        return
    # Against a bust there are no two totals to compare.
    if Count.BUST not in hand.hands[showdown.second].counts:
        yield from _wrong_winner(right, hand, showdown)


def _bust_spared(right: Settlement, hand: HandResult, showdown: Showdown) -> Iterator[Slip]:
    """Pushing or paying a bust, because the other side has bust too."""
    other = showdown.second
    if hand.result.pay >= PUSH or Count.BUST not in right.hands[other].counts:
        return
    rule = f"A bust loses at once, whatever the {other} draws afterwards."
    for verb, net in (("pushed", 0), ("paid", hand.box.stake.total)):
        did = f"{verb} a bust because the {other} bust too"
        yield Slip(Mistake(MistakeKind.BUST_SPARED, did, rule), net)


def _rule_overlooked(right: Settlement, hand: HandResult) -> Iterator[Slip]:
    """Going past a special rule, such as one on a number of cards, to the next rule that fits."""
    bet, rule = hand.result.bet, hand.result.rule
    assert rule
    if all(isinstance(part, Compares) for part in simple_parts([rule.when])):
        return
    did = f"overlooked that {condition_in_words(right.game, rule.when)}"
    mistake = Mistake(MistakeKind.EXCEPTION_MISSED, did, reason_for(right, hand))
    without_it = replace(bet, rules=tuple(other for other in bet.rules if other is not rule))
    yield from _settled_again(right, hand, mistake, without_it)


def _wrong_winner(right: Settlement, hand: HandResult, showdown: Showdown) -> Iterator[Slip]:
    game = right.game
    name = hand.result.bet.name
    reason = reason_for(right, hand)
    first, second = hand.hands[showdown.first].strength, hand.hands[showdown.second].strength
    if first == second:
        mistake = Mistake(MistakeKind.TIE_RULE, "settled a tie by the wrong rule", reason)
        results = [STRONGER, EQUAL, WEAKER]
    else:
        did = "ranked the two hands the wrong way round"
        mistake = Mistake(MistakeKind.HANDS_REVERSED, did, reason)
        results = [WEAKER if first > second else STRONGER]
    for result in results:
        wrong_bet = with_showdown_result(game, result).bets[name]
        yield from _settled_again(right, hand, mistake, wrong_bet)
    if showdown.qualifier:
        did = f"misjudged whether the {showdown.second} qualifies"
        mistake = Mistake(MistakeKind.QUALIFIER_MISJUDGED, did, reason)
        yield from _settled_again(right, hand, mistake, with_qualifier_reversed(game).bets[name])


def _settled_again(
    right: Settlement,
    hand: HandResult,
    mistake: Mistake,
    bet: Bet,
    misread: Mapping[str, HandValue] | None = None,
) -> Iterator[Slip]:
    """The slip with the net that `bet` gives the same hand, if that can settle it at all."""
    table = Hands(right.game, right.history.cards)
    table.update(hand.hands)
    table.update(misread or {})
    try:
        wrong = settle_hand(right.game, bet, hand.box, table)
    except InputError:
        return  # The wrong rules reach a hand that has no pay, so no dealer could have paid it.
    yield Slip(mistake, wrong.result.net_cents)
