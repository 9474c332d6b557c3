"""The terms that many lasting bets have alike, which the dealer's sheet gives only once."""

from certification.notices.pay_rows import labels_of
from documents.notices.parts import Item, Panel, Row, Text
from rules.model.bets import Bet
from rules.model.conditions import NEVER
from rules.model.game import Game
from rules.wording.lasting.terms import terms_in_words

# A term that fewer bets have is told with each of them.
_FEWEST_BETS = 3


def shared_terms(game: Game) -> dict[str, list[Bet]]:
    """The sentence for each such term, with the bets that have it, in the order of settlement."""
    bets_by_term: dict[str, list[Bet]] = {}
    for name in game.procedure.order:
        bet = game.bets[name]
        for term in _terms_that_may_be_shared(game, bet):
            bets_by_term.setdefault(term, []).append(bet)
    return {term: bets for term, bets in bets_by_term.items() if len(bets) >= _FEWEST_BETS}


def _terms_that_may_be_shared(game: Game, bet: Bet) -> list[str]:
    """When a bet is off, and whether it moves, change its result, so they stay beside its pays."""
    if bet.lasting is None or bet.shares:
        return []
    told = terms_in_words(game, bet)
    terms = [told.after_a_win, told.adding]
    if not bet.lasting.moves:
        terms.append(told.number)
    if bet.lasting.off_when == NEVER:
        terms.append(told.off)
    if bet.lasting.taken_down == NEVER:
        terms.append(told.taking_down)
    return list(filter(None, terms))


def shared_terms_panel(bets_by_term: dict[str, list[Bet]]) -> Panel:
    items: list[Item] = [Text("These hold for each bet named, and are not repeated below.")]
    for term, bets in bets_by_term.items():
        items.append(Row(labels_of(bets), "", term))
    return Panel("Terms that bets share", items, may_part=True)
