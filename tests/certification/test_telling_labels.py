"""Which labels spare a rack card from saying when their bets win."""

import pytest

from certification.notices.telling_labels import label_says_when
from tests.support import GAMES

WHEEL = "roulette-single-zero"


@pytest.mark.parametrize(
    ("name", "bet", "label", "says_when"),
    [
        (WHEEL, "red", "Red", True),
        (WHEEL, "red", "Rouge", False),
        (WHEEL, "even", "Eve", False),
        (WHEEL, "black", "Show", False),
        ("baccarat", "banker", "Banker", True),
        ("baccarat", "banker", "Banker Wins", True),
        ("baccarat", "banker", "Bank", False),
        ("baccarat", "banker", "Player", False),
        ("baccarat", "tie", "Tie", True),
        ("baccarat", "player-pair", "Player Pair", False),
        ("sic-bo", "total-10", "Total 10", True),
        ("sic-bo", "total-10", "Total 1", False),
        ("sic-bo", "small", "Total 4", False),
    ],
)
def test_a_label_says_when_only_in_whole_words(name, bet, label, says_when):
    game = GAMES[name]
    assert label_says_when(game, label, game.bets[bet].winning_rule.when) == says_when
