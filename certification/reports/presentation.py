"""A bet's title and measures as text, the same for the terminal and for every report."""

from fractions import Fraction

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.strategy import Strategy
from certification.certify import Certification
from rules.basics.numbers import exact_text, percent, rounded, rounded_root
from rules.basics.words import counted, listing
from rules.model.bets import Bet, Role
from rules.wording.lettered import label_with_letters, titled_letters

FREQUENCY_HEADERS = ["Decision", "Choice", "Share of all deals"]
BACKED_TITLE = "With the most that may be staked behind"
# It stands where a figure that is not known would.
NOT_COUNTED = "not counted"
_PLACES_OF_HANDS = 10
# An edge of more characters than this, as a fraction, is given in a note and not in the table.
_LONGEST_FRACTION = 40
# Odds as long as these are shown without decimals.
_LONG_ODDS = 1000


def lettered_label(certification: Certification, analysis: BetAnalysis) -> str:
    """A bet's label, with the letters that its figures are under, as in "Pair Plus, table B"."""
    game = certification.game
    letters = titled_letters(game, certification.letters.get(analysis.bet, ()))
    return label_with_letters(game.figured_bets[analysis.bet].label, letters)


def bet_title(certification: Certification, analysis: BetAnalysis) -> str:
    """What a bet's figures are of, as in "Ante, with Play and Ante Bonus, at $25"."""
    game = certification.game
    title = lettered_label(certification, analysis)
    counted_with = game.counted_with(analysis.bet)
    if followers := [bet.label for bet in counted_with if bet.name != analysis.bet]:
        title += f", with {listing(followers)}"
    if certification.scope.expose:
        title += ", with cards exposed"
    if analysis.stake_cents:
        title += f", at {game.currency.amount(analysis.stake_cents)}"
    if analysis.prizes and analysis.prizes.meter:
        title += f", at a meter of {game.currency.amount(analysis.prizes.meter.reading)}"
    if analysis.prizes and analysis.envy:
        title += f", with {counted(analysis.prizes.players, 'player')}"
    return title


def hands_text(hands_per_round: Fraction) -> str:
    return f"{rounded(hands_per_round, _PLACES_OF_HANDS):f}"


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


def measure_rows(bet: Bet, figures: Figures, *, only_counted: bool = False) -> list[list[str]]:
    """A row for each statistic of a bet: its name, value and basis."""
    label = bet.label
    per_bet = f"per {label} bet"
    mean_wager = f"{rounded(figures.mean_wager, 4).normalize():f}"
    per_total = f"per total wagered ({mean_wager} x the {label} bet)"
    edge_basis = f"{figures.house_edge}, {per_bet}"
    if edge_is_long(figures):
        edge_basis = f"{per_bet}; the fraction is below"
    hit_basis = "net wins per deal, over all deals"
    if bet.role is Role.OFFERED or bet.lasting:
        hit_basis = "net wins per bet made"
    if figures.hit_frequency is None:
        hit_basis = "out of reach where hands are split"
    deviation_basis = f"of one round's net, {per_bet}"
    if bet.lasting:
        deviation_basis = f"of the net when it is settled, {per_bet}"
    if figures.envy:
        hit_basis += ", without envy"
        deviation_basis += ", without envy"
    if figures.variance is None:
        deviation_basis = "slow to count: ask with --variance"
    rows = [
        ["House edge", percent(figures.house_edge), edge_basis],
        ["Element of risk", percent(figures.element_of_risk), per_total],
        ["Return", percent(figures.return_to_player), f"{per_bet}: 100% less the edge"],
    ]
    if figures.hit_frequency is not None or not only_counted:
        rows.append(["Hit frequency", hit_frequency_text(figures), hit_basis])
    if figures.variance is not None or not only_counted:
        rows.append(["Standard deviation", deviation_text(figures), deviation_basis])
    return rows


def hit_frequency_text(figures: Figures) -> str:
    if figures.hit_frequency is None:
        return NOT_COUNTED
    return percent(figures.hit_frequency)


def deviation_text(figures: Figures) -> str:
    """The standard deviation, to four places."""
    if figures.variance is None:
        return NOT_COUNTED
    return f"{rounded_root(figures.variance, 4):f}"


def edge_is_long(figures: Figures) -> bool:
    return len(str(figures.house_edge)) > _LONGEST_FRACTION


def _longer_side(odds: Fraction) -> str:
    places = 2 if odds < _LONG_ODDS else 0
    return f"{rounded(odds, places):,f}"
