"""A certification's figures as rows of text, the same for the terminal and for every report."""

from collections.abc import Iterator
from fractions import Fraction

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures, Outcome
from certification.analysis.long_counts import is_long
from certification.analysis.strategy import Strategy
from certification.analysis.together import Staking, Together
from certification.certify import Certification
from certification.checks.together_warnings import result_in_words, warning_about
from certification.reports import turn_figures
from documents.blocks import Table
from rules.basics.numbers import exact_text, percent, rounded, rounded_root
from rules.basics.words import counted, listing
from rules.model.bets import Bet, Role
from rules.model.caps import counts_towards_caps
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.pays import pay_text, prize_of
from rules.wording.bets import commission_rate
from rules.wording.conditions import condition_in_words
from rules.wording.lettered import label_with_letters

FREQUENCY_HEADERS = ["Decision", "Choice", "Share of all deals"]
# It stands where a figure that is not known would.
NOT_COUNTED = "not counted"

_PROBABILITY_PLACES = 6
_PLACES_OF_HANDS = 10
# An edge of more characters than this, as a fraction, is given in a note and not in the table.
_LONGEST_FRACTION = 40
_PLACES_OF_A_LONG_EDGE = 12
# Odds as long as these are shown without decimals.
_LONG_ODDS = 1000


def bet_title(certification: Certification, analysis: BetAnalysis) -> str:
    """What a bet's figures are of, as in "Ante, with Play and Ante Bonus, at $25"."""
    game = certification.game
    letters = certification.letters.get(analysis.bet, ())
    title = label_with_letters(game.figured_bets[analysis.bet].label, letters)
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


def outcome_table(game: Game, analysis: BetAnalysis) -> Table:
    """A row for each outcome and then the total, which is the edge with its sign turned."""
    if analysis.split_hands:
        return _table_of_hands(analysis)
    stands_alone = _stands_alone(game, analysis)
    result = "Pays" if stands_alone else "Net"
    result_text = pay_text if stands_alone else signed
    headers = ["Outcome", "Combinations", "Probability", "True odds", result, "Contribution"]
    rows = []
    for outcome in analysis.outcomes:
        chance = analysis.probability(outcome)
        row = [
            outcome.title,
            f"{outcome.combinations:,}",
            percent(chance, _PROBABILITY_PLACES),
            true_odds(chance),
            _prize_text(outcome) or result_text(outcome.net),
            percent(chance * outcome.net),
        ]
        rows.append(row)
    if analysis.envy:
        rows.append(["envy, from other hands", "", "", "", "", percent(analysis.envy)])
    certain = percent(Fraction(1), _PROBABILITY_PLACES)
    total = ["total", f"{analysis.combinations:,}", certain, "", "", percent(-analysis.house_edge)]
    rows.append(total)
    if is_long(game, analysis.combinations):
        column = headers.index("Combinations")
        for cells in (headers, *rows):
            del cells[column]
    return Table(headers, rows, "l" + "r" * (len(headers) - 1), ends_in_total=True)


def _prize_text(outcome: Outcome) -> str | None:
    """What an outcome pays, where that is money and nothing else."""
    if len(outcome.parts) == 1 and prize_of(outcome.parts[0].pay):
        return pay_text(outcome.parts[0].pay)
    return None


def _table_of_hands(analysis: BetAnalysis) -> Table:
    rows = []
    all_hands = Fraction(0)
    for outcome in analysis.outcomes:
        hands = analysis.probability(outcome)
        all_hands += hands
        contribution = percent(hands * outcome.net)
        rows.append([outcome.title, hands_text(hands), signed(outcome.net), contribution])
    rows.append(["total", hands_text(all_hands), "", percent(-analysis.house_edge)])
    headers = ["Outcome", "Hands per round", "Net", "Contribution"]
    return Table(headers, rows, "lrrr", ends_in_total=True)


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


def measure_rows(bet: Bet, figures: Figures) -> list[list[str]]:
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
    return [
        ["House edge", percent(figures.house_edge), edge_basis],
        ["Element of risk", percent(figures.element_of_risk), per_total],
        ["Return", percent(figures.return_to_player), f"{per_bet}: 100% less the edge"],
        ["Hit frequency", hit_frequency_text(figures), hit_basis],
        ["Standard deviation", deviation_text(figures), deviation_basis],
    ]


def hit_frequency_text(figures: Figures) -> str:
    if figures.hit_frequency is None:
        return NOT_COUNTED
    return percent(figures.hit_frequency)


def deviation_text(figures: Figures) -> str:
    """The standard deviation, to four places."""
    if figures.variance is None:
        return NOT_COUNTED
    return f"{rounded_root(figures.variance, 4):f}"


def notes(certification: Certification, analysis: BetAnalysis) -> Iterator[str]:
    """Sentences on what a bet's figures assume and leave out."""
    game = certification.game
    bet = game.figured_bets[analysis.bet]
    yield from _counting_notes(game, bet, analysis)
    if certification.scope.expose:
        yield _exposure_note(certification, bet, analysis)
    if analysis.strategy:
        yield from _play_notes(certification, analysis)
    if analysis.without_play:
        yield from _side_bet_notes(game, bet, analysis.without_play)
    if together := certification.analyser.side_bets.pair(bet.name):
        yield _together_note(together)
    if analysis.stake_cents and _shares_the_caps(game, bet):
        yield "In these figures the bet has the caps to itself, as if no other bet or seat had won."
    if analysis.stake_cents:
        return
    if bet.commission:
        yield f"A win is shown after the commission of {commission_rate(bet.commission)}."
        if bet.commission.least:
            yield "These figures leave out the least commission, whose cost depends on the stake."
    has_own_cap = any(counted_bet.cap for counted_bet in game.counted_with(bet.name))
    if has_own_cap or _shares_the_caps(game, bet):
        yield "These figures leave out the payout cap, whose cost depends on the stake."


def _shares_the_caps(game: Game, bet: Bet) -> bool:
    """A bet that wins only prizes is outside the caps on a hand and on the table."""
    if game.caps is None:
        return False
    return not bet.stake or any(counts_towards_caps(pay) for pay in bet.pays())


def _counting_notes(game: Game, bet: Bet, figures: Figures) -> Iterator[str]:
    """What the tables leave out, and what their figures are over."""
    edge = figures.house_edge
    if edge_is_long(figures):
        in_decimals = percent(edge, _PLACES_OF_A_LONG_EDGE)
        yield f"The house edge is {in_decimals}, or exactly {edge.numerator} / {edge.denominator}."
    if figures.split_hands:
        yield (
            "A round that is split has several hands, so each line is the mean number of such "
            "hands in a round, and the lines add up to more than 1."
        )
    elif is_long(game, figures.combinations):
        yield "The combinations are too long to show. The JSON and the workbook have them."
    if offer := game.offer_of(bet):
        made = f"These figures are per {bet.label} bet made."
        if offer.when is not ALWAYS:
            made += f" It is offered only if {condition_in_words(game, offer.when)}."
        yield made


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
    game = certification.game
    if game.turn:
        yield turn_figures.assumptions(game)
        for play in certification.simple_play.values():
            yield (
                f"Played {play.title}, the house edge is {percent(play.house_edge)}. That is exact "
                "for Pitbook's own chart, and another chart may do better."
            )
        return
    if game.setting:
        for play in certification.simple_play.values():
            yield (
                f"If the player's hand is {play.title} too, the house edge is "
                f"{percent(play.house_edge)} ({play.house_edge})."
            )
        return
    edges = []
    for play in certification.simple_play.values():
        edges.append(f"{play.title}, {percent(play.house_edge)}")
    if edges:
        yield f"House edge under simple play: {'; '.join(edges)}."


def _side_bet_notes(game: Game, bet: Bet, without_play: Figures) -> Iterator[str]:
    """How the play of the main bet changes a side bet."""
    main = game.bets[game.decisions[0].bet].label
    effect = f"changes how the {bet.label} bet ends"
    if bet.forfeited_by_fold:
        effect = f"sometimes folds, and so loses the {bet.label} bet where it would win or push"
    yield f"Best play for the {main} alone {effect}. The figures above are for that play."
    if not bet.needs:
        edge = without_play.house_edge
        yield f"Bet on its own, with no decision, its house edge is {percent(edge)} ({edge})."


def _together_note(together: Together) -> str:
    """What a side bet and the main bet come to, for a player who plays for both."""
    if together.obstacle:
        return str(warning_about(together))
    sentences = [f"A player who also makes the {together.main.label} bet can play for both."]
    for result in together.results:
        # The bet on its own is in the figures, or has its own note.
        if result.staking is not Staking.ALONE:
            sentences.append(result_in_words(together, result))
    return " ".join(sentences)


def edge_is_long(figures: Figures) -> bool:
    return len(str(figures.house_edge)) > _LONGEST_FRACTION


def _longer_side(odds: Fraction) -> str:
    places = 2 if odds < _LONG_ODDS else 0
    return f"{rounded(odds, places):,f}"


def _stands_alone(game: Game, analysis: BetAnalysis) -> bool:
    """Whether no other stake follows from this bet, so that its net is simply its pay."""
    if game.is_settled_by_hand(game.figured_bets[analysis.bet]):
        return False
    return len(game.counted_with(analysis.bet)) == 1
