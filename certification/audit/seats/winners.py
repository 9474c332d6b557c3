"""Checks a round that is logged with its winner, and with no stakes."""

from collections.abc import Mapping
from functools import lru_cache, partial

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, slug
from rules.equipment.cards import Cards
from rules.model.bets import Bet, Role
from rules.model.choices import Choice
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.steps import DECLINE, PLAYER
from rules.rankings.values import HandValue
from rules.referee.checks import WrongDrawError, check_cards, check_draws, check_left_out
from rules.referee.hands import Hands, MissingCardsError
from rules.referee.settle import settle
from rules.referee.settlement import Round, Settlement
from rules.referee.state import NeedsChoice
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run, run_past_unseen_cards, start

# Stands where the name of the winning hand would. No hand has an empty name.
TIE = ""
_WORDS_FOR_A_TIE = ("tie", "draw", "push", "stand-off")
# A seat's choices can be followed only if it has a bet, so it is lent one of this many cents.
_LENT_STAKE = 100_00


def read_winner(game: Game, text: str) -> str:
    """The hand that a cell such as "Banker", "B" or "Banker wins" names, or else TIE."""
    meant = _spellings(game).get(slug(text), set())
    if len(meant) == 1:
        return next(iter(meant))
    assert game.showdown
    usual = listing([game.showdown.first, game.showdown.second, "tie"], "or")
    if meant:
        raise InputError(f"{quoted(text)} could mean more than one result. Write {usual}.")
    raise InputError(f"{quoted(text)} does not say who won. Write {usual}.")


def why_not_the_winner(game: Game, round: Round, logged: str) -> str | None:
    """How the cards show that another hand won, if they do. Wrong draws are refused.

    Where the better hand need not be the one that is paid, as after a fold or against a dealer who
    does not qualify, a log may name either.
    """
    check_cards(game, round.cards)
    winners = []
    played = _played(game, game.main_bet, round) if game.main_bet else None
    if played:
        winners.append(_side_that_is_paid(played))
        if winners == [logged]:
            return None
    hands = played.hands if played else _hands_as_drawn(game, round.cards)
    if game.turn is None:
        winners.append(_better_hand(game, hands))
    if logged in winners:
        return None
    return f"The log gives {_result(game, logged)}, but the cards give {_result(game, winners[0])}."


@lru_cache(maxsize=4)
def _spellings(game: Game) -> dict[str, set[str]]:
    """Each way to write a result, with every result that it could mean."""
    if game.showdown is None:
        raise InputError(f"{game.name} compares no two hands, so a round has no winner.")
    first, second = game.showdown.first, game.showdown.second
    pairs = [(word, TIE) for word in (*_WORDS_FOR_A_TIE, "t")]
    for hand in (first, second):
        for name in (slug(hand), slug(game.hands[hand].called)):
            for word in (name, name[0], f"{name}-win", f"{name}-wins", f"{name}-won"):
                pairs.append((word, hand))
    if game.seats_hold_cards:
        pairs += [(word, first) for word in ("win", "won")]
        pairs += [(word, second) for word in ("lose", "loss", "lost", "house")]
    spellings: dict[str, set[str]] = {}
    for word, winner in pairs:
        spellings.setdefault(word, set()).add(winner)
    return spellings


def _hands_as_drawn(game: Game, cards: Cards) -> Hands:
    """The hands of a round in which nothing is chosen, once its draws are checked."""
    check = partial(check_left_out, game, cards)
    over = run_past_unseen_cards(game, start(game, {}), cards, lambda _: None, check)
    check_draws(game, cards, over.so_far)
    return Hands(game, over.so_far.cards)


def _played(game: Game, bet: Bet, round: Round) -> Settlement | None:
    """The round as a seat played it. None where the cards stop at the showdown."""
    stakes = {bet.name: _LENT_STAKE}
    if round.choices:
        return _of_one_hand(settle(game, round._replace(stakes=stakes)))
    first = start(game, opening_wagers(game, stakes))
    last = run(game, first, round.cards, partial(_plainest_choice, round.cards))
    choices = [choice.name for choice in last.so_far.choices if choice.name != DECLINE]
    try:
        return settle(game, Round(round.cards, stakes, choices))
    except MissingCardsError:
        if game.turn:
            raise
        return None
    except WrongDrawError as error:
        if _may_have_given_up(last.so_far.asked):
            raise InputError(f"{error} Or the player gave up: the log needs its choices.") from None
        raise


def _of_one_hand(played: Settlement) -> Settlement:
    if len(played.by_hand) > 1:
        raise InputError("The seat has several hands, so it has no one winner. Log its net.")
    return played


def _plainest_choice(cards: Cards, state: NeedsChoice) -> Choice | None:
    """The choice of a player who takes the cards that are logged, and stays to the showdown."""
    if DECLINE in state.offered:
        return state.offered[DECLINE]
    moves = [choice for choice in state.offered.values() if isinstance(choice, Move)]
    if not moves or state.box is None:
        return next((choice for choice in state.offered.values() if not choice.folds), None)
    cards_to_come = len(cards[PLAYER]) - len(state.box.cards)
    if cards_to_come > 1 and any(move.splits for move in moves):
        raise InputError("The hand may have been split, so the log needs its choices.")
    if cards_to_come:
        return next((move for move in moves if move.takes_a_card and not move.wager), None)
    return next((move for move in moves if move.stands), None)


def _may_have_given_up(asked: tuple[NeedsChoice, ...]) -> bool:
    if not asked:
        return False
    return any(isinstance(move, Move) and move.gives_up for move in asked[-1].offered.values())


def _side_that_is_paid(played: Settlement) -> str:
    showdown = played.game.showdown
    assert showdown
    net = 0
    for result in played.bets.values():
        if result.bet.role not in (Role.BONUS, Role.OFFERED):
            net += result.net_cents
    if net > 0:
        return showdown.first
    if net < 0:
        return showdown.second
    return TIE


def _better_hand(game: Game, hands: Mapping[str, HandValue]) -> str:
    showdown = game.showdown
    assert showdown
    first, second = hands[showdown.first].strength, hands[showdown.second].strength
    if first > second:
        return showdown.first
    if first < second:
        return showdown.second
    if showdown.rival(showdown.ties):
        return showdown.ties
    return TIE


def _result(game: Game, winner: str) -> str:
    if winner == TIE:
        return "a tie"
    return f"a win for the {game.hands[winner].called}"
