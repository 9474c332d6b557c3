"""Settles a round that someone gives, and refuses one that the rules could not have dealt."""

from collections.abc import Mapping

from rules.model.game import Game
from rules.rankings.values import HandValue
from rules.referee.checks import check_cards, check_draws, check_own_cards, check_stakes
from rules.referee.paying import pay_out
from rules.referee.settlement import Round, Settlement
from rules.referee.state import NeedsCards, NeedsChoice, Over
from rules.referee.typed_choices import GivenChoices
from rules.referee.wagers import opening_wagers
from rules.referee.walk import run_past_unseen_cards, start


def settle(game: Game, round: Round, misread: Mapping[str, HandValue] | None = None) -> Settlement:
    """Settle every bet. Cards that no bet looks at may be left out.

    Hands in `misread` are taken as given, to show what a dealer who misread them would pay.
    """
    check_cards(game, round.cards)
    choices = GivenChoices(game, round)
    over = _walked(game, round, choices)
    choices.check_all_were_made(over.so_far)
    check_stakes(game, round.stakes, over.so_far)
    check_draws(game, round.cards, over.so_far)
    check_own_cards(game, round.cards, over.so_far)
    return pay_out(game, over, round, misread)


def _walked(game: Game, round: Round, choices: GivenChoices) -> Over:
    """The end of a given round."""

    def check_left_out(state: NeedsCards) -> None:
        # Dealt cards may be left out, but a card that is drawn may not.
        check_draws(game, round.cards, state.so_far)

    first = start(game, opening_wagers(game, round.stakes))
    last = run_past_unseen_cards(game, first, round.cards, choices.next_choice, check_left_out)
    if isinstance(last, NeedsChoice):
        raise choices.one_is_missing(last)
    return last
