"""What only the bet of a turn has, as text: what its play assumes, and the dealer's totals."""

from fractions import Fraction

from certification.analysis.turns.keys import (
    final_hands,
    heading_key,
    over_all_cards,
    rival_of_the_player,
    suits_bear_on_the_hand,
)
from certification.analysis.turns.strategy import TurnStrategy
from documents.blocks import Table
from rules.basics.numbers import rounded
from rules.basics.words import sentence
from rules.model.game import Game

NOTES_TITLE = "Where the exact cards change the chart"
FREQUENCIES_TITLE = "How often best play makes each move"

_PLACES = 4


def assumptions(game: Game) -> str:
    """Sentences on what best play takes for granted, besides its definition."""
    assert game.turn
    sentences = ["That play is for one player, off the top of a fresh shoe, with no cut card."]
    for offer in game.offers:
        sentences.append(f"The {game.bets[offer.bet].label} bet is never taken.")
    for move in game.turn.moves.values():
        if move.for_less:
            sentences.append(f'"{sentence(move.word)}" is always for the full amount.')
    if suits_bear_on_the_hand(game):
        sentences.append("Suits are counted in the pays, but not considered in choosing a move.")
    return " ".join(sentences)


def dealer_totals_title(game: Game) -> str:
    return f"The {rival_of_the_player(game)}'s final hand, in percent"


def dealer_totals_note(game: Game) -> str:
    note = "The hand is always played out here, with no other card gone from the shoe."
    if game.turn and game.turn.peek:
        note += " The chances are those from before the peek."
    return note


def dealer_totals_table(strategy: TurnStrategy) -> Table:
    """A row for each set of shown cards, and then one for all together."""
    totals = strategy.dealer_totals
    names = final_hands(strategy.game, totals)

    def row(label: str, chances: dict[int, Fraction]) -> list[str]:
        return [label, *(_in_percent(chances.get(strength)) for strength in names)]

    rows = []
    if len(totals) > 1:
        rows = [row(heading_key(strategy.game, one.shown), one.chances) for one in totals]
    rows.append(row("all", over_all_cards(totals)))
    headers = ["Shown", *map(sentence, names.values())]
    return Table(headers, rows, "l" + "r" * len(names), ends_in_total=True)


def move_frequency_table(strategy: TurnStrategy) -> Table:
    """How often best play makes each move that stakes more or gives up."""
    (frequencies,) = strategy.frequencies
    rows = []
    for move, times in frequencies.items():
        rows.append([move, f"{rounded(100 * times, _PLACES):f}"])
    return Table(["Move", "Times in 100 rounds"], rows, "lr")


def _in_percent(chance: Fraction | None) -> str:
    """What cannot happen is left blank."""
    if not chance:
        return ""
    return f"{rounded(100 * chance, _PLACES):f}"
