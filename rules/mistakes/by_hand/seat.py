"""What slips on single hands come to over a seat, and the mistakes that span its hands."""

from collections.abc import Iterator

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.mistakes.by_hand.misjudged import misjudged_hand
from rules.mistakes.by_hand.mispaid import mispaid_hand
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.miscounted_totals import is_a_natural, misreadings_in_settling
from rules.model.pays import LOSES
from rules.rankings.points import PointsRanking
from rules.referee.hands import Hands
from rules.referee.paying import pay_out
from rules.referee.settlement import Settlement
from rules.referee.state import Over
from rules.referee.walk import turn_at


def mistakes_by_hand(right: Settlement) -> Iterator[Mistake]:
    """Each way to get a turn's bet wrong. A mistake's `nets` holds the bets that it may change."""
    if right.by_hand:
        yield from _slips(right)
        yield from _settled_as_one(right)
        yield from _only_first_bet_taken(right)
    yield from _drawn_hand_misread(right)


def _slips(right: Settlement) -> Iterator[Mistake]:
    """Each slip on one hand alone, and on all the hands that are open to it."""
    was_split = len(right.by_hand) > 1
    alike: dict[tuple[MistakeKind, str], dict[int, Cents]] = {}
    first_of: dict[tuple[MistakeKind, str], Mistake] = {}
    for number, hand in enumerate(right.by_hand):
        for mistake, net in (*mispaid_hand(right, hand), *misjudged_hand(right, hand)):
            if net == hand.result.net_cents:
                continue
            alike.setdefault((mistake.kind, mistake.did), {}).setdefault(number, net)
            first_of.setdefault((mistake.kind, mistake.did), mistake)
            if was_split:
                mistake = mistake._replace(did=f"{mistake.did} (hand {number + 1})")
            yield _with_hands_paid(right, mistake, {number: net})
    for likeness, nets in alike.items():
        if len(nets) > 1:
            mistake = first_of[likeness]
            each_time = mistake._replace(did=f"{mistake.did} ({len(nets)} hands)")
            yield _with_hands_paid(right, each_time, nets)


def _with_hands_paid(right: Settlement, mistake: Mistake, nets: dict[int, Cents]) -> Mistake:
    """The mistake, where it gives some hands these nets and the others their own."""
    by_hand = [nets.get(number, hand.result.net_cents) for number, hand in enumerate(right.by_hand)]
    bet = right.by_hand[0].result.bet
    return mistake._replace(nets={bet.name: sum(by_hand)}, by_hand=tuple(by_hand))


def _settled_as_one(right: Settlement) -> Iterator[Mistake]:
    """Giving every hand of a split the result of one of them."""
    if len(right.by_hand) == 1:
        return
    rule = "Each hand of a split wins, loses or pushes by itself."
    for model_number, model in enumerate(right.by_hand):
        pay = model.result.pay
        nets = {}
        for number, hand in enumerate(right.by_hand):
            stake = hand.box.stake.total if pay > 0 else hand.box.stake.paid
            nets[number] = right.game.payout(hand.result.bet, stake, pay)
        did = f"settled every hand like hand {model_number + 1}"
        yield _with_hands_paid(right, Mistake(MistakeKind.SPLIT_SETTLED_AS_ONE, did, rule), nets)


def _only_first_bet_taken(right: Settlement) -> Iterator[Mistake]:
    """Sparing what moves have added, where a natural that nobody peeked for takes it all."""
    game = right.game
    draw = game.repeating_draw
    if draw is None or any(hand.result.pay != LOSES for hand in right.by_hand):
        return
    ranking = game.hands[draw.to].ranking
    assert isinstance(ranking, PointsRanking)
    value = right.hands[draw.to]
    if not is_a_natural(ranking, value):
        return
    nets = dict.fromkeys(range(len(right.by_hand)), 0)
    nets[0] = -right.history.wagers[right.by_hand[0].result.bet.name].stake
    did = f"took only the first bet for the {draw.to}'s {value.name}"
    rule = "It takes every stake that the player has added as well."
    yield _with_hands_paid(right, Mistake(MistakeKind.ADDED_STAKES_LEFT, did, rule), nets)


def _drawn_hand_misread(right: Settlement) -> Iterator[Mistake]:
    """Misreading the hand that draws until done, as one on which it would have stopped too."""
    game = right.game
    draw = game.repeating_draw
    if draw is None or draw.to not in right.hands:
        return
    ranking = game.hands[draw.to].ranking
    assert isinstance(ranking, PointsRanking)
    value = right.hands[draw.to]
    for mistake, misread in misreadings_in_settling(ranking, value):
        hands = Hands(game, right.history.cards)
        hands[draw.to] = misread
        try:
            if turn_at(draw, hands, right.choices).draws:
                continue
            wrong = pay_out(game, Over(right.history), right.round, {draw.to: misread})
        except InputError:
            continue  # No dealer could have paid it.
        by_hand = tuple(hand.result.net_cents for hand in wrong.by_hand)
        did = f"{mistake.did} in the {draw.to}'s hand"
        yield mistake._replace(did=did, nets=wrong.nets, by_hand=by_hand)
