"""A certification's figures as rows of text, the same for the terminal and for every report."""

from collections.abc import Iterator
from fractions import Fraction

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.strategy import Strategy
from certification.certify import Certification
from rules.basics.money import dollars
from rules.basics.numbers import exact_text, percent, rounded, rounded_root
from rules.basics.words import counted, listing
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.pays import pay_text

FREQUENCY_HEADERS = ["Decision", "Choice", "Share of all deals"]

_PROBABILITY_PLACES = 6
# Odds as long as these are shown without decimals.
_LONG_ODDS = 1000


def bet_title(certification: Certification, analysis: BetAnalysis) -> str:
    """What a bet's figures are of, as in "Ante, with Play and Ante Bonus, at $25"."""
    game = certification.game
    title = game.bets[analysis.bet].label
    counted_with = game.counted_with(analysis.bet)
    if followers := [bet.label for bet in counted_with if bet.role is not Role.OPENING]:
        title += f", with {listing(followers)}"
    if certification.scope.expose:
        title += ", with cards exposed"
    if analysis.stake_cents:
        title += f", at {dollars(analysis.stake_cents)}"
    return title


def outcome_headers(game: Game, analysis: BetAnalysis) -> list[str]:
    result = "Pays" if _stands_alone(game, analysis) else "Net"
    return ["Outcome", "Combinations", "Probability", "True odds", result, "Contribution"]


def outcome_rows(game: Game, analysis: BetAnalysis) -> list[list[str]]:
    """A row for each outcome and then the total, which is the edge with its sign turned."""
    result_text = pay_text if _stands_alone(game, analysis) else signed
    rows = []
    for outcome in analysis.outcomes:
        chance = analysis.probability(outcome)
        row = [
            outcome.title,
            f"{outcome.combinations:,}",
            percent(chance, _PROBABILITY_PLACES),
            true_odds(chance),
            result_text(outcome.net),
            percent(chance * outcome.net),
        ]
        rows.append(row)
    certain = percent(Fraction(1), _PROBABILITY_PLACES)
    total = ["total", f"{analysis.combinations:,}", certain, "", "", percent(-analysis.house_edge)]
    return [*rows, total]


def frequency_rows(strategy: Strategy) -> list[list[str]]:
    """How often each choice is made. A decision's number stands on its first row only."""
    rows = []
    for number, shares in enumerate(strategy.frequencies, start=1):
        decision = str(number)
        for choice, share in shares.items():
            rows.append([decision, choice, percent(share)])
            decision = ""
    return rows


def signed(net: Fraction) -> str:
    """A net result, with a plus sign if it is a win."""
    if net > 0:
        return f"+{exact_text(net)}"
    return exact_text(net)


def true_odds(chance: Fraction) -> str:
    """The odds against something that has this chance.

    >>> true_odds(Fraction(48, 22100)), true_odds(Fraction(3, 4))
    ('459.42 to 1', '1 to 3.00')
    """
    against = 1 / chance - 1
    if against == 0:
        return "certain"
    if against >= 1:
        return f"{_longer_side(against)} to 1"
    return f"1 to {_longer_side(1 / against)}"


def measure_rows(label: str, figures: Figures) -> list[list[str]]:
    """A row for each statistic of the bet with this label: its name, value and basis."""
    per_bet = f"per {label} bet"
    mean_wager = f"{rounded(figures.mean_wager, 4).normalize():f}"
    per_total = f"per total wagered ({mean_wager} x the {label} bet)"
    return [
        ["House edge", percent(figures.house_edge), f"{figures.house_edge}, {per_bet}"],
        ["Element of risk", percent(figures.element_of_risk), per_total],
        ["Return", percent(figures.return_to_player), f"{per_bet}: 100% less the edge"],
        ["Hit frequency", percent(figures.hit_frequency), "net wins per deal, over all deals"],
        ["Standard deviation", deviation_text(figures), f"of one round's net, {per_bet}"],
    ]


def deviation_text(figures: Figures) -> str:
    """The standard deviation, to four places."""
    return f"{rounded_root(figures.variance, 4):f}"


def notes(certification: Certification, analysis: BetAnalysis) -> Iterator[str]:
    """Sentences on what a bet's figures assume and leave out."""
    game = certification.game
    bet = game.bets[analysis.bet]
    if certification.scope.expose:
        yield _exposure_note(certification, bet, analysis)
    if analysis.strategy:
        yield from _play_notes(certification, analysis)
    if analysis.without_play:
        yield from _side_bet_notes(game, bet, analysis.without_play)
    if analysis.stake_cents:
        return
    if bet.commission:
        yield f"A win is shown after the commission of {exact_text(100 * bet.commission.rate)}%."
    if any(counted_bet.cap for counted_bet in game.counted_with(bet.name)):
        yield "These figures leave out the payout cap, whose cost depends on the stake."


def _exposure_note(certification: Certification, bet: Bet, analysis: BetAnalysis) -> str:
    scope = certification.scope
    seen = [f"{counted(count, 'card')} of the {place}'s" for place, count in scope.expose.items()]
    usual_edge = certification.plain.analyse(bet.name, scope.stakes).house_edge
    worth = usual_edge - analysis.house_edge
    return (
        f"The player sees {listing(seen)}. That is worth {percent(worth)} of the {bet.label} bet: "
        f"the house edge goes from {percent(usual_edge)} to {percent(analysis.house_edge)}."
    )


def _play_notes(certification: Certification, analysis: BetAnalysis) -> Iterator[str]:
    yield f"Best play: {analysis.best_play_title}."
    edges = []
    for play in certification.simple_play.values():
        edges.append(f"{play.title}, {percent(play.house_edge)}")
    if edges:
        yield f"House edge under simple play: {'; '.join(edges)}."


def _side_bet_notes(game: Game, bet: Bet, without_play: Figures) -> Iterator[str]:
    """How the play of the main bet changes a side bet."""
    main = game.bets[game.decisions[0].bet].label
    effect = "folds some hands that would not have lost" if bet.forfeited_by_fold else "bears on"
    yield f"Best play for the {main} {effect} the {bet.label} bet. The figures account for it."
    if not bet.needs:
        edge = without_play.house_edge
        yield f"Bet on its own, with no decision, its house edge is {percent(edge)} ({edge})."


def _longer_side(odds: Fraction) -> str:
    places = 2 if odds < _LONG_ODDS else 0
    return f"{rounded(odds, places):,f}"


def _stands_alone(game: Game, analysis: BetAnalysis) -> bool:
    """Whether no other bet follows from this one, so that its net is simply its pay."""
    return len(game.counted_with(analysis.bet)) == 1
