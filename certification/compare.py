"""Works out what a change of rules does to each bet."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.comparison import BeforeAndAfter, GameComparison, HouseResult, Offered, Traffic
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.comparing.differences import differences
from rules.comparing.digest import form_of_bet
from rules.model.bets import Bet
from rules.model.claims import Per
from rules.model.game import Game
from rules.model.steps import Offer

if TYPE_CHECKING:
    from certification.analysis.caps.seat_edges import SeatEdges


def compare(
    old: Game,
    new: Game,
    traffic: Traffic,
    resources: Resources = UNWATCHED,
    *,
    variance: bool = False,
) -> GameComparison:
    """Prices both games. `variance` asks for that of split hands too, which takes some seconds."""
    of_old = Analyser(old, resources)
    of_new = Analyser(new, resources)
    before = _house_results(of_old, traffic, {}, variance)
    known = {name: before[name]._replace(currency=new.currency) for name in _turns_alike(old, new)}
    after = _house_results(of_new, traffic, known, variance)
    bets = {name: BeforeAndAfter(before.get(name), after.get(name)) for name in before | after}
    return GameComparison(
        old,
        new,
        traffic,
        differences(old, new),
        bets,
        old_together=of_old.side_bets.every_set(),
        new_together=of_new.side_bets.every_set(),
        old_under_caps=_under_caps(of_old),
        new_under_caps=_under_caps(of_new),
    )


def _under_caps(analyser: Analyser) -> "SeatEdges | None":
    game = analyser.game
    if game.caps is None:
        return None
    from certification.analysis.caps.seat_edges import maximum_stakes

    stakes = maximum_stakes(game, game.figured_bets)
    return analyser.seat_edges(stakes) if stakes else None


def _turns_alike(old: Game, new: Game) -> list[str]:
    """The bet of the turn, if nothing that it rests on has changed, so that one solving will do."""
    if old.turn is None or new.turn is None or old.turn.bet != new.turn.bet:
        return []
    bet = new.turn.bet
    if form_of_bet(old, bet, staked=True) != form_of_bet(new, bet, staked=True):
        return []
    return [bet]


def _house_results(
    analyser: Analyser, traffic: Traffic, known: Mapping[str, HouseResult], variance: bool
) -> dict[str, HouseResult]:
    game = analyser.game
    stakes = {name: traffic.stake_on(bet) for name, bet in game.opening_bets.items()}
    results = {}
    for name, bet in game.figured_bets.items():
        if name in known:
            results[name] = known[name]
        elif offer := game.offer_of(bet):
            results[name] = _result_of_offer(analyser, bet, offer, traffic)
        elif bet.has_prizes:
            results[name] = _result_with_prizes(analyser, bet, stakes, traffic)
        else:
            results[name] = _result_at_odds(analyser, name, stakes, traffic, variance)
    return results


def _result_at_odds(
    analyser: Analyser, name: str, stakes: Mapping[str, Cents], traffic: Traffic, variance: bool
) -> HouseResult:
    game = analyser.game
    at_stake = analyser.analyse(name, stakes)
    edge = at_stake.house_edge
    figures = analyser.with_variance(name) if variance else analyser.analyse(name)
    wagered = _wagered_an_hour(game, at_stake, traffic)
    # A bet that lasts is made again once it is settled, so it earns its edge per roll.
    hourly = wagered * (at_stake.edge_per(Per.ROLL) or 0)
    together = analyser.side_bets.pair(name)
    backed = analyser.with_most_behind(figures)
    return HouseResult(
        figures, hourly, wagered, edge, game.currency, together=together, backed=backed
    )


def _result_with_prizes(
    analyser: Analyser, bet: Bet, stakes: Mapping[str, Cents], traffic: Traffic
) -> HouseResult:
    """What goes on a meter is not the house's, so its win is that of the long run, at the least."""
    from rules.model.seats import most_seats

    game = analyser.game
    # More seats than one deal can serve are taken to be at full tables.
    at_table = analyser.at(None, min(traffic.seats, most_seats(game)))
    at_stake = at_table.analyse(bet.name, stakes)
    returns = at_stake.prizes
    assert returns
    kept = 1 - returns.long_run.most if returns.long_run else at_stake.house_edge
    wagered = Fraction(traffic.rounds_an_hour * traffic.seats * returns.stake)
    return HouseResult(
        analyser.analyse(bet.name),
        wagered * kept,
        wagered,
        at_stake.of_own_hand.house_edge,
        game.currency,
        together=analyser.side_bets.pair(bet.name),
        prizes=returns,
    )


def _wagered_an_hour(game: Game, at_stake: BetAnalysis, traffic: Traffic) -> Fraction:
    handed_over = traffic.stake
    commission = game.figured_bets[at_stake.bet].commission
    if commission and commission.when_bet:
        # Its edge is a share of the stake and the commission together.
        stood_to_win = at_stake.outcomes[0].parts[0].stood_to_win
        assert stood_to_win is not None
        handed_over += commission.amount(traffic.stake, stood_to_win, game.rounding)
    return Fraction(traffic.rounds_an_hour * traffic.seats * handed_over)


def _result_of_offer(analyser: Analyser, bet: Bet, offer: Offer, traffic: Traffic) -> HouseResult:
    every_deal = analyser.counts.without_play(bet).count()
    deals_with_offer = 0
    for (play, facts), deals in every_deal.items():
        if facts.satisfy(offer.when, play):
            deals_with_offer += deals
    offered = Offered(
        chance=Fraction(deals_with_offer, every_deal.total()),
        stake=analyser.game.most_offered(offer.share, traffic.stake),
    )
    edge = analyser.analyse(bet.name, {bet.name: offered.stake}).house_edge
    bets_an_hour = traffic.rounds_an_hour * traffic.seats * offered.chance
    wagered = bets_an_hour * offered.stake
    figures = analyser.analyse(bet.name)
    return HouseResult(figures, wagered * edge, wagered, edge, analyser.game.currency, offered)
