"""Settles a round that someone gives, and refuses one that the rules could not have dealt."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from rules.model.game import Game
from rules.rankings.values import HandValue
from rules.referee.checks import (
    check_cards,
    check_draws,
    check_left_out,
    check_own_cards,
    check_stakes,
)
from rules.referee.paying import pay_out
from rules.referee.settlement import Round, Settlement
from rules.referee.state import NeedsChoice, Over
from rules.referee.typed.choices import GivenChoices
from rules.referee.typed.move_readings import check_even_money, walked_with_moves
from rules.referee.typed.moves import GivenMoves
from rules.referee.unfinished import settled_unfinished
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run_past_unseen_cards, start

if TYPE_CHECKING:
    from rules.referee.setting.typed import GivenSetting


def settle(game: Game, round: Round, misread: Mapping[str, HandValue] | None = None) -> Settlement:
    """Settle every bet. Cards that no bet looks at may be left out.

    Hands in `misread` are taken as given, to show what a dealer who misread them would pay.
    """
    if game.goes_again:
        from rules.referee.until.devices import last_result

        round = round._replace(cards=last_result(game, round.cards))
    check_cards(game, round.cards)
    if game.setting:
        from rules.referee.setting.typed import GivenSetting

        return _paid(game, _walked(game, round, GivenSetting(game, round)), round, misread)
    if game.turn is None:
        over = _walked(game, round, GivenChoices(game, round))
        return _paid(game, over, round, misread)
    over = walked_with_moves(game, round, partial(_walked, game, round))
    settlement = _paid(game, over, round, misread)
    if not misread:
        check_even_money(settlement)
    return settlement


def _paid(
    game: Game, over: Over, round: Round, misread: Mapping[str, HandValue] | None
) -> Settlement:
    if game.repeating_draw:
        if early := settled_unfinished(game, over, round, misread or {}):
            return early
        check_draws(game, round.cards, over.so_far)
    return pay_out(game, over, round, misread)


def _walked(game: Game, round: Round, choices: "GivenChoices | GivenMoves | GivenSetting") -> Over:
    """The end of a given round, with its choices, stakes and the seat's own cards checked."""
    cards, stakes = round.cards, round.stakes
    first = start(game, opening_wagers(game, stakes))
    check = partial(check_left_out, game, cards)
    last = run_past_unseen_cards(game, first, cards, choices.next_choice, check)
    if isinstance(last, NeedsChoice):
        raise choices.one_is_missing(last)
    choices.check_all_were_made(last.so_far)
    check_stakes(game, stakes, last.so_far)
    if last.so_far.draws and not game.repeating_draw:
        # A wrong draw is the better thing to say of a card too many.
        check_draws(game, cards, last.so_far)
    if game.deal_until:
        from rules.referee.until.cards import check_none_past_the_match

        check_none_past_the_match(game.deal_until, cards, last.so_far)
    check_own_cards(game, cards, last.so_far)
    return last
