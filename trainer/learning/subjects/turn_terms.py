"""What a newcomer must be told of a game with turns, beyond the rules that a dealer looks up."""

from collections.abc import Iterator

from rules.basics.words import listing
from rules.equipment.cards import rank_symbol
from rules.model.bets import Bet
from rules.model.conditions import Has
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.moves import Move
from rules.model.steps import Deal, Offer, Turn
from rules.rankings.matchers import Special
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import busting_of
from rules.wording.hand_titles import line_title

_EXAMPLE_STAKE = 1000


def peeking(game: Game, turn: Turn) -> Iterator[str]:
    """What a peek is, and on which cards it can find anything."""
    if turn.peek is None:
        return
    deals = _deals_of(game, game.hands[turn.peek.hand])
    if all(deal.face_up for deal in deals):
        return
    yield "To peek is to look at a face-down card without showing it."
    if sorted((deal.face_up, deal.cards) for deal in deals) == [(False, 1), (True, 1)]:
        ranks = listing(map(rank_symbol, _ranks_that_can_make(game, turn.peek)), "or")
        if ranks:
            yield f"Peek before anyone moves, if the up card (the face-up one) is {ranks}."


def _deals_of(game: Game, hand: Hand) -> list[Deal]:
    return [deal for deal in game.deals if hand.takes(deal)]


def _ranks_that_can_make(game: Game, peek: Has) -> list[int]:
    """The ranks that pass a peek's test beside some second card."""
    ranking = game.hands[peek.hand].ranking
    cards = game.shoe.copies
    return sorted(
        {
            first.rank
            for first in cards
            if any(peek.matcher.fits(ranking.value((first, second))) for second in cards)
        }
    )


def a_move_at_the_table(game: Game, turn: Turn, move: Move) -> Iterator[str]:
    """How to read the table in the questions on one move, which show the other moves too."""
    stake = game.currency.amount(_EXAMPLE_STAKE)
    for other in turn.moves.values():
        if other.adds:
            yield (
                f'"{stake} + {stake} {other.word}" by a hand is its stake, and what the player '
                f"added to {other.word}. That move has been made."
            )
    split = turn.split
    if split is None or split.splits is None or not split.can_be_made:
        return
    yield (
        f"A player with more than one hand has made a {split.word}. The first card of each hand "
        "shows what was parted. A hand gets its second card when its turn comes."
    )
    if move is split and not split.splits.by_rank:
        yield from _unlike_ranks_of_equal_value(game, game.hands[turn.hand])


def _unlike_ranks_of_equal_value(game: Game, hand: Hand) -> Iterator[str]:
    assert isinstance(hand.ranking, PointsRanking)
    by_points: dict[int, list[str]] = {}
    for rank in sorted({card.rank for card in game.shoe.copies}):
        by_points.setdefault(hand.ranking.points[rank], []).append(rank_symbol(rank))
    for ranks in by_points.values():
        if len(ranks) > 1:
            yield f"Any two of {listing(ranks)} are of equal value, even if their ranks differ."


def drawing_after_turns(game: Game, turn: Turn) -> Iterator[str]:
    """When a hand that draws after the players is played, and when it need not be."""
    drawing = [game.hands[draw.to] for draw in game.draws]
    if any(not deal.face_up for hand in drawing for deal in _deals_of(game, hand)):
        yield "When every player has finished, turn the face-down card up."
    yield "Follow the rule whatever the players hold, even if the hand is already ahead."
    naturals = _naturals(game, turn)
    decided = listing(["has bust", *(f"is {line_title(natural)}" for natural in naturals)], "or")
    yield (
        "But draw no card that could not change the result of any bet, as when every player's "
        f"hand {decided}."
    )
    names = {hand.name for hand in drawing}
    for bet in game.bets.values():
        tests = [test for name, test in bet.tests() if name in names and test not in naturals]
        if tests and bet.name != turn.bet and not game.offer_of(bet):
            yield f"A {bet.label} bet on the table may still need the cards."


def _naturals(game: Game, turn: Turn) -> tuple[Special, ...]:
    """The hands that beat any total."""
    busting = busting_of(game.hands[turn.hand].ranking)
    return busting.above_scores if busting else ()


def timing_of(game: Game, offer: Offer) -> Iterator[str]:
    """Where an offer comes in the round, since its step comes long after that on the moves."""
    turn = game.turn
    if turn and game.steps.index(offer) < game.steps.index(turn):
        if any(peeking(game, turn)):
            yield "Offer it before you peek, and before any player moves."
        else:
            yield "Offer it before any player moves."


def is_settled_at_the_peek(game: Game, bet: Bet) -> bool:
    """Whether a bet is offered before the peek, and turns on nothing but what the peek finds."""
    turn, offer = game.turn, game.offer_of(bet)
    if not turn or not turn.peek or not offer or not any(peeking(game, turn)):
        return False
    found = (turn.peek.hand, turn.peek.matcher)
    is_offered_first = game.steps.index(offer) < game.steps.index(turn)
    return is_offered_first and all(test == found for test in bet.tests())


def even_money(game: Game, turn: Turn, offer: Offer) -> Iterator[str]:
    """Who asks for even money, and how to tell whether it is the offered bet by another name."""
    bet, main = game.bets[offer.bet].label, game.bets[offer.goes_with].label
    natural = line_title(_naturals(game, turn)[0])
    yield (
        f'A player with {natural} may ask for "even money" in place of {bet}: to be paid 1 to 1 '
        f"on the {main} at once, whatever the dealer has."
    )
    yield (
        f"Full {bet} is the most that may go on it. To compare the two, add up what the {main} "
        f"and full {bet} win or lose: first if {bet} wins, and then if it loses. Even money is "
        f"the same only if both sums equal the {main} stake."
    )
