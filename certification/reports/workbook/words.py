"""The words on a bet's sheet: what its figures assume, and what its pays are called."""

from certification.analysis.analyser import BetAnalysis
from certification.analysis.nets import paid_first
from rules.model.game import Game
from rules.wording.hand_titles import line_title


def title_of_line(game: Game, table: str, name: str) -> str:
    """What people are shown for a line of a pay list."""
    if table in game.paytables:
        for line in game.paytables[table].table.lines:
            if line.name == name:
                return line_title(line.matcher)
    return name


def assumptions(game: Game, analysis: BetAnalysis) -> str:
    sentences = ["Change a shaded pay, and the figures follow."]
    if analysis.strategy:
        play = 'that of the "Best play" sheet' if game.turn else analysis.best_play_title
        sentences += [
            f"This sheet assumes the stated strategy: {play}.",
            "A changed pay may change best play, which only a new certification will find.",
        ]
    elif game.decisions and game.figured_bets[analysis.bet].forfeited_by_fold:
        sentences.append(
            "This sheet assumes the stated strategy, under which a fold forfeits this bet."
        )
    bet = game.figured_bets[analysis.bet]
    if paid_first(bet):
        sentences = [
            "The commission is paid when the bet is made, so each net is a share of the stake and "
            "the commission together. The nets are as certified, and do not follow a changed pay."
        ]
    if game.offer_of(bet) or game.has_runs:
        sentences.append("The figures are per bet made.")
    if analysis.prizes:
        stake = game.currency.amount(bet.stake or analysis.prizes.stake)
        sentences.append(f"Money is given as its net on a bet of {stake}.")
    if analysis.envy:
        sentences.append("Envy is in the house edge as certified, and in no outcome.")
    if analysis.stake_cents:
        sentences.append(
            f"Caps and rounding are applied at {game.currency.amount(analysis.stake_cents)}."
        )
    return " ".join(sentences)
