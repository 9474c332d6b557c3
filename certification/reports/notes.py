"""Sentences on what a bet's figures assume and leave out, for the terminal and every report."""

from collections.abc import Iterator

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.long_counts import is_long
from certification.analysis.together import Staking, Together
from certification.certify import Certification
from certification.checks.warnings.together import result_in_words, warning_about
from certification.reports import turn_figures
from certification.reports.presentation import edge_is_long
from rules.basics.numbers import percent
from rules.basics.words import counted, listing
from rules.model.bets import Bet
from rules.model.caps import counts_towards_caps
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.wording.bets.terms import commission_rate
from rules.wording.conditions import condition_in_words

_PLACES_OF_A_LONG_EDGE = 12


def bet_notes(certification: Certification, analysis: BetAnalysis) -> Iterator[str]:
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
            "A round that is split has several hands, so each line of outcomes is the mean "
            "number of such hands in a round, and the lines add up to more than 1."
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
