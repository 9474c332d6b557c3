"""The simple ways of playing that people follow, which are priced beside best play."""

from collections.abc import Mapping

from certification.analysis.analyser import Analyser, BetAnalysis, SimplePlayAnalysis
from certification.analysis.best_play.keys import simple_play_key
from certification.analysis.strategy import Strategy
from certification.analysis.turns.strategy import BY_TOTALS_KEY
from certification.counting.first_decision import FirstDecision
from certification.methods.method import SimplePlay, Threshold
from rules.basics.errors import InputError
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.names import parse_threshold


def price_simple_plays(
    game: Game, analyser: Analyser, bets: Mapping[str, BetAnalysis], threshold: str | None
) -> dict[str, SimplePlayAnalysis]:
    """The figures of the bet that the decisions are about, under each rule of thumb."""
    figures = {}
    for analysis in bets.values():
        if analysis.strategy is None:
            continue
        bet, stake = game.bets[analysis.bet], analysis.stake_cents
        for key, play in _simple_plays(analysis.strategy, threshold).items():
            figures[key] = analyser.under_simple_play(bet, analysis.strategy, play, stake)
        if game.is_settled_by_hand(bet):
            figures[BY_TOTALS_KEY] = analyser.under_chart(stake)
        if game.is_set_by_choice:
            from certification.analysis.set_strategy import HOUSE_WAY_KEY

            figures[HOUSE_WAY_KEY] = analyser.by_house_way(stake)
    if threshold and not figures:
        raise InputError("A threshold needs the bet that the player's decision is about.")
    return figures


def _simple_plays(strategy: Strategy, threshold: str | None) -> dict[str, SimplePlay]:
    """Never folding, and staying in from a threshold: the one given, or else the qualifier.

    They are filed by their keys. A game that is not simple has them only if a threshold is given.
    """
    game = strategy.game
    # FROZEN: a decision that has conditions has no simple plays in a certificate, unless asked.
    if not threshold and (not strategy.is_simple or game.decisions[0].conditions):
        return {}
    first = _only_decision_with_a_fold(strategy)
    if threshold and (first is None or first.hand is None):
        raise _no_threshold_error(game, first)
    if first is None:
        return {}
    # A choice that is open to every hand comes before one that is not.
    choices = sorted(first.choices, key=lambda choice: choice.when is not ALWAYS)
    stays = [choice for choice in choices if not choice.folds]
    folds = [choice for choice in choices if choice.folds]
    plays = []
    if stays[0].when is ALWAYS:
        plays.append(SimplePlay(stays[0], folds[0]))
    if first.hand and (weakest := _weakest_to_stay(game, first.hand, threshold)):
        plays.append(SimplePlay(stays[0], folds[0], weakest))
    return {simple_play_key(play): play for play in plays}


def _no_threshold_error(game: Game, first: FirstDecision | None) -> InputError:
    message = f"{game.name} has no fold that a threshold could decide"
    if game.can_fold and len(game.decisions) > 1:
        return InputError(f"{message}: a threshold is for a round with one decision.")
    if first:
        return InputError(f"{message}: the player decides before holding a whole hand.")
    return InputError(f"{message}.")


def _only_decision_with_a_fold(strategy: Strategy) -> FirstDecision | None:
    """The round's one decision, if a player may either fold or stay in."""
    decisions = strategy.game.decisions
    if len(decisions) != 1:
        return None
    folds = [choice.folds for choice in decisions[0].by_wager]
    if all(folds) or not any(folds):
        return None
    return strategy.solution.first_decision()


def _weakest_to_stay(game: Game, hand: Hand, threshold: str | None) -> Threshold | None:
    if threshold:
        return Threshold(hand, parse_threshold(threshold, hand.ranking))
    showdown = game.showdown
    if showdown and showdown.qualifier and hand.name == showdown.first:
        return Threshold(hand, showdown.qualifier)
    return None
