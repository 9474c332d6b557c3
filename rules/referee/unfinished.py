"""Settles a round in which the dealer did not draw, because no bet was left that turned on it.

A dealer draws no card against a bust, and pays a natural at once. No rule has to say so: a hand may
be left unfinished exactly when every way of finishing it would settle every bet alike.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules.basics.words import listing
from rules.equipment.cards import UNSEEN, Card
from rules.model.game import Game
from rules.model.steps import Draw
from rules.rankings.matchers import Matcher, Special
from rules.rankings.points import PointsRanking
from rules.rankings.values import HandValue
from rules.referee.checks import WrongDrawError, why_drawn
from rules.referee.hands import Hands
from rules.referee.paying import pay_out
from rules.referee.settlement import Round, Settlement
from rules.referee.state import Over
from rules.referee.walk import turn_at


def settled_unfinished(
    game: Game, over: Over, round: Round, misread: Mapping[str, HandValue]
) -> Settlement | None:
    """None unless the hand of a repeating draw was left as dealt, and that changes no result.

    Where it would change only a side bet's, the error says so.
    """
    draw = game.repeating_draw
    if draw is None or UNSEEN not in over.so_far.cards[draw.to]:
        return None
    hand = game.hands[draw.to]
    known = round.cards.get(draw.to, ())
    has_begun_to_draw = len(known) > hand.size
    if not known or has_begun_to_draw:
        return None
    if any(isinstance(test, Special) and test.names_cards for test in _tests_of(game, draw)):
        return None

    def settled_against(value: HandValue) -> Settlement:
        return pay_out(game, over, round, {draw.to: value, **misread})

    as_it_stands = settled_against(hand.ranking.value(known))
    waiting: set[str] = set()
    for ending in _endings(game, known):
        if not _ruled_out_by_the_peek(game, over, draw, ending):
            waiting |= _bets_that_differ(as_it_stands, settled_against(ending))
    if not waiting:
        return as_it_stands
    if game.turn and game.turn.bet not in waiting and len(known) == hand.size:
        # The player's hands are all decided, so the reason to draw is easy to miss.
        labels = [bet.label for bet in game.bets.values() if bet.name in waiting]
        bets = f"{listing(labels)} {'bet' if len(labels) == 1 else 'bets'}"
        why = why_drawn(game, over.so_far.draws[-1])
        raise WrongDrawError(f"The {draw.to} should have drawn for the {bets}: {why}.")
    return None


def against_every_ending(settlement: Settlement) -> Iterator[Settlement]:
    """A round settled again for each way that the drawing hand could end from its shown cards."""
    game, so_far = settlement.game, settlement.history
    draw, turn = game.repeating_draw, game.turn
    if draw is None or turn is None:
        yield settlement
        return
    seen = sum(deal.cards for deal in game.seen_at(turn.decision) if deal.to == draw.to)
    for ending in _endings(game, so_far.cards[draw.to][:seen]):
        yield pay_out(game, Over(so_far), settlement.round, {draw.to: ending})


def _bets_that_differ(one: Settlement, other: Settlement) -> set[str]:
    """The bets whose nets differ, in all or on any one hand."""
    bets = {name for name, net in one.nets.items() if net != other.bets[name].net_cents}
    for hand, other_hand in zip(one.by_hand, other.by_hand, strict=True):
        if hand.result.net_cents != other_hand.result.net_cents:
            bets.add(hand.result.bet.name)
    return bets


def _ruled_out_by_the_peek(game: Game, over: Over, draw: Draw, ending: HandValue) -> bool:
    """A hole card may be left out. If the player went on to move, the peek did not find it."""
    peek = game.turn.peek if game.turn else None
    boxes = over.so_far.boxes
    if peek is None or boxes is None or peek.hand != draw.to:
        return False
    return bool(boxes.all[0].moves) and peek.matcher.fits(ending)


def _tests_of(game: Game, draw: Draw) -> list[Matcher]:
    return [test for hand, test in game.tests if hand == draw.to]


@lru_cache(maxsize=1 << 12)
def _endings(game: Game, known: tuple[Card, ...]) -> list[HandValue]:
    """One example of each way that the hand could end and that the rules can tell apart."""
    draw = game.repeating_draw
    assert draw
    hand = game.hands[draw.to]
    ranking = hand.ranking
    assert isinstance(ranking, PointsRanking)
    one_of_each_value = {ranking.values_of(card.rank): card for card in game.shoe.copies}
    tests = _tests_of(game, draw)
    endings: dict[object, HandValue] = {}
    # All of one length, by the least and the most that their new cards count.
    drawing = {(0, 0): known}
    while drawing:
        longer: dict[tuple[int, int], tuple[Card, ...]] = {}
        for (lowest, highest), cards in drawing.items():
            hands = Hands(game, {draw.to: cards})
            if len(cards) >= hand.size and not turn_at(draw, hands, ()).draws:
                value = hands[draw.to]
                endings[value.strength, *(test.fits(value) for test in tests)] = value
                continue
            for values, card in one_of_each_value.items():
                longer[lowest + values[0], highest + values[-1]] = (*cards, card)
        drawing = longer
    return list(endings.values())
