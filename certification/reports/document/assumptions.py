"""What a report's figures take for granted, and what each of them means."""

from collections.abc import Iterator

from certification.analysis.risk import Z
from certification.analysis.turns.strategy import BEST_PLAY_KEY
from certification.reports import turn_figures
from certification.reports.edges.tables import bases_note
from documents.blocks import Block, Bullets, Heading
from rules.basics.numbers import exact_text
from rules.model.game import Game
from rules.wording.lasting.marks import roll_or_spin


def assumptions_section(game: Game) -> Iterator[Block]:
    of_the_game = _assumptions_about_runs if game.has_runs else _assumptions_about_deals
    yield Heading("Assumptions and method")
    yield Bullets([*of_the_game(game), *_assumptions_about_stakes_and_bands()])


def _assumptions_about_runs(game: Game) -> Iterator[str]:
    roll = roll_or_spin(game)
    yield (
        f"Every pocket or face is equally likely, and no {roll} bears on the next. Each way in "
        "which a bet can end is worked out in exact fractions, however long it lasts. Nothing is "
        "sampled, and a figure is rounded only when it is shown."
    )
    yield (
        "A bet is made at the first moment of a fresh run at which it can be, and is never called "
        "off or on, added to or taken down. One that is behind another is made once it would be "
        "on, with that other already on its number."
    )
    yield bases_note(game)
    yield (
        "Where no basis is named, a figure is per bet made. Return is 100% less the house edge, "
        "and hit frequency is the chance of a net win."
    )


def _assumptions_about_deals(game: Game) -> Iterator[str]:
    yield (
        "Every possible deal is counted, in whole numbers. Nothing is sampled, and a figure is "
        "rounded only when it is shown."
    )
    yield from _assumptions_about_the_round(game)
    yield (
        "House edge is the mean loss per opening bet, and return is 100% less that. Element of "
        "risk divides the same loss by the mean total wagered. Hit frequency is the chance of a "
        "net win. A win, a push and a loss are told by the net result, so a round in which "
        "gains and losses cancel is a push."
    )


def _assumptions_about_stakes_and_bands() -> Iterator[str]:
    yield "Payout caps and rounding are left out, except where a stake is named."
    yield (
        f"The volatility index is the standard deviation times z = {exact_text(Z)}, for 95% "
        "confidence. A return band is the return, plus or minus that index over the square root "
        "of the rounds."
    )


def _assumptions_about_the_round(game: Game) -> Iterator[str]:
    if game.device:
        yield "Every pocket or face is equally likely, and no round bears on the next."
    else:
        yield (
            "The shoe is shuffled fairly before each round. The player sees only the cards that "
            "the rules show, and not those of other seats."
        )
    if game.decisions:
        yield (
            "Best play takes the choice with the greatest mean result for the opening bet alone, "
            "and the smaller wager between equals. Side bets are reported under that play."
        )
    if game.turn:
        yield f"Best play is {BEST_PLAY_KEY}. {turn_figures.assumptions(game)}"
    if game.turn and game.turn.split:
        yield (
            "Split hands are counted one by one, which gives the edge exactly. The chance of each "
            "net result of a whole round is not counted, and so neither is the hit frequency."
        )
    if game.turn or game.repeating_draw:
        yield (
            "A bet on a fixed number of cards counts physical cards, unordered within a deal. A "
            "hand that takes card after card has no one number of combinations, so its counts "
            "mean something only as shares of their total."
        )
    elif game.deal_until:
        yield (
            "For a bet on the deal, a combination is the card to be matched, with the positions of "
            "its matches among the other cards. Any other bet counts physical cards."
        )
    elif game.goes_again:
        yield "Combinations count only the results that end a round. Figures are per round."
    elif game.draws:
        yield "Combinations are ordered sequences of the most cards that a round can use."
    elif not game.device:
        yield (
            "A bet that follows from another is counted with it, per unit of the opening bet. "
            "Combinations count physical cards, unordered within a deal."
        )
