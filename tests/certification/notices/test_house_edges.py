"""The house edge on a rack card. The figures expected are the published ones."""

import pytest

from certification.analysis.analyser import Analyser
from certification.notices.house_edges import house_edges
from tests.certification.notices.reading import said
from tests.support import GAMES, pdf_text, slow


@pytest.mark.slow
def test_the_flag_prints_each_edge_and_what_it_assumes(run, warm):
    assert run("rack-card", "three-card-poker", "card.pdf", "--house-edge").status == 0
    text = pdf_text("card.pdf")
    assert "Ante, with Play and Ante Bonus 3.37%" in text
    assert "Pair Plus 2.32%" in text
    assert "It assumes the best play" in text
    assert "a share of the Ante bet alone" in text


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("roulette-double-zero", ["Straight 5.26%", "Five Number 7.89%"]),
        slow("craps", ["Pass 1.41%", "Place 6 or 8 1.52%", "Hop 11.11% to 13.89%", "Odds 0.00%"]),
        slow("three-card-poker-progressive", ["with the meter at $1,000", "Envy is not counted"]),
        slow("blackjack", ["Insurance 7.40%", "Insurance is counted as if always taken"]),
    ],
)
def test_each_kind_of_bet_has_its_edge(name, phrases):
    game = GAMES[name]
    card = said(game, house_edges(Analyser(game))).card
    for phrase in phrases:
        assert phrase in card
    assert ("best play" in card) == (game.main_bet is not None)
