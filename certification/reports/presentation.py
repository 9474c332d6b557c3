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
from rules.model.bets import Role
from rules.model.game import Game
from rules.model.pays import pay_text


def bet_title(certification: Certification, analysis: BetAnalysis) -> str:
    game = certification.game
    first, *others = sorted(
        game.counted_with(analysis.bet), key=lambda b: b.role is not Role.OPENING
    )
    title = first.label + (f", with {listing(bet.label for bet in others)}" if others else "")
    title += ", with cards exposed" * bool(certification.scope.expose)
    return title + (f", at {dollars(analysis.stake_cents)}" if analysis.stake_cents else "")


def outcome_headers(game: Game, analysis: BetAnalysis) -> list[str]:
    pay = "Pays" if _stands_alone(game, analysis) else "Net"
    return ["Outcome", "Combinations", "Probability", "True odds", pay, "Contribution"]


def outcome_rows(game: Game, analysis: BetAnalysis) -> list[list[str]]:
    """Each outcome and then the total, which is the edge with its sign turned."""
    pay = pay_text if _stands_alone(game, analysis) else signed
    rows = [
        [
            outcome.title,
            f"{outcome.combinations:,}",
            percent(chance := analysis.probability(outcome), 6),
            true_odds(chance),
            pay(outcome.net),
            percent(chance * outcome.net),
        ]
        for outcome in analysis.outcomes
    ]
    total = ["total", f"{analysis.combinations:,}", percent(Fraction(1), 6), "", ""]
    return [*rows, [*total, percent(-analysis.house_edge)]]


FREQUENCY_HEADERS = ["Decision", "Choice", "Share of all deals"]


def frequency_rows(strategy: Strategy) -> list[list[str]]:
    return [
        [str(turn) * (not at), name, percent(share)]
        for turn, shares in enumerate(strategy.frequencies, start=1)
        for at, (name, share) in enumerate(shares.items())
    ]


def signed(net: Fraction) -> str:
    return f"+{exact_text(net)}" if net > 0 else exact_text(net)


def true_odds(chance: Fraction) -> str:
    """
    >>> true_odds(Fraction(48, 22100))
    '459.42 to 1'
    """
    against = 1 / chance - 1
    if not against:
        return "certain"
    longer = max(against, 1 / against)
    text = f"{rounded(longer, 2 if longer < 1000 else 0):,f}"
    return f"{text} to 1" if against >= 1 else f"1 to {text}"


def measure_rows(label: str, figures: Figures) -> list[list[str]]:
    """Each statistic, its value, and what it is divided by."""
    wager = f"{rounded(figures.mean_wager, 4).normalize():f}"
    return [
        ["House edge", percent(figures.house_edge), f"{figures.house_edge}, per {label} bet"],
        [
            "Element of risk",
            percent(figures.element_of_risk),
            f"per total wagered ({wager} x the {label} bet)",
        ],
        ["Return", percent(figures.return_to_player), f"per {label} bet: 100% less the edge"],
        ["Hit frequency", percent(figures.hit_frequency), "net wins per deal, over all deals"],
        [
            "Standard deviation",
            f"{rounded_root(figures.variance, 4):f}",
            f"of one round's net, per {label} bet",
        ],
    ]


def notes(certification: Certification, analysis: BetAnalysis) -> Iterator[str]:
    game, scope = certification.game, certification.scope
    bet = game.bets[analysis.bet]
    if scope.expose:
        seen = listing(
            f"{counted(count, 'card')} of the {place}'s" for place, count in scope.expose.items()
        )
        usual = certification.plain.analyse(bet.name, scope.stakes).house_edge
        yield (
            f"The player sees {seen}. That is worth {percent(usual - analysis.house_edge)} of the "
            f"{bet.label} bet: the house edge goes from {percent(usual)} to "
            f"{percent(analysis.house_edge)}."
        )
    if analysis.best_play_title:
        yield f"Best play: {analysis.best_play_title}."
        edges = [
            f"{play.title}, {percent(play.house_edge)}"
            for play in certification.simple_play.values()
        ]
        yield from [f"House edge under simple play: {'; '.join(edges)}."] * bool(edges)
    if analysis.without_play:
        main = game.bets[game.decisions[0].bet].label
        cause = "folds some hands that would not have lost" if bet.forfeited_by_fold else "bears on"
        yield f"Best play for the {main} {cause} the {bet.label} bet. The figures account for it."
        edge = analysis.without_play.house_edge
        if not bet.needs:
            yield f"Bet on its own, with no decision, its house edge is {percent(edge)} ({edge})."
    if bet.commission and not analysis.stake_cents:
        yield f"A win is shown after the commission of {exact_text(100 * bet.commission.rate)}%."
    if not analysis.stake_cents and any(each.cap for each in game.counted_with(bet.name)):
        yield "These figures leave out the payout cap, whose cost depends on the stake."


def _stands_alone(game: Game, analysis: BetAnalysis) -> bool:
    return len(game.counted_with(analysis.bet)) == 1
