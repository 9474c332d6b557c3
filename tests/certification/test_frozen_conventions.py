"""What certificates of format 1 rest on, besides the figures themselves."""

from math import perm

import pytest

from certification.analysis.analyser import Analyser
from certification.analysis.combinations import as_combinations
from certification.certificates.format_1 import findings_json
from certification.certify import Scope, certify
from certification.counting.facts import Facts, Totals
from certification.methods.board.staging import BoardStaging
from certification.methods.choosing import is_stud_or_board_round
from certification.methods.staged.listed import ListedStaging
from certification.methods.staged.stud import StudStaging
from certification.resources import Resources
from tests.support import GAMES, LARGE, compiled

DECK = "deck: {decks: 1, cards: [As Ks Qs Js Ts 9s Ah Ad Ac Kh Kd]}\nclaims: []"
WITH_DECISIONS = [name for name, game in GAMES.items() if game.decisions]


@pytest.mark.parametrize(
    ("parent", "staging"),
    [
        ("three-card-poker", ListedStaging),
        compiled("caribbean-stud", StudStaging),
        compiled("casino-holdem", BoardStaging),
    ],
)
def test_caching_a_method_or_not_changes_no_certificate(
    variant, monkeypatch, tmp_path, parent, staging
):
    game = variant(DECK, parent)
    resources = Resources(results=tmp_path / "results")

    def findings():
        return findings_json(certify(game, Scope(bets=["ante"]), resources=resources))

    monkeypatch.setattr(staging, "slow", False)
    uncached = findings()
    assert not resources.results.exists()
    monkeypatch.setattr(staging, "slow", True)
    assert findings() == uncached
    assert any(resources.results.iterdir())
    read_from_the_cache = findings()
    assert read_from_the_cache == uncached


@pytest.mark.parametrize("name", WITH_DECISIONS)
def test_which_bundled_games_are_stud_or_board_rounds(name):
    game = GAMES[name]
    bets = game.counted_with(game.main_bet.name)
    assert is_stud_or_board_round(game, bets) == (name in LARGE)


@pytest.mark.parametrize(("hidden", "is_stud"), [(4, False), (5, True), (6, True), (7, False)])
def test_a_stud_round_has_a_hidden_hand_of_five_or_six(variant, hidden, is_stud):
    rules = f"""
    round:
      - {{deal: 5, to: player}}
      - {{deal: {hidden}, to: dealer}}
      - decide: {{play: {{bet: play}}, fold: {{forfeits: ante}}}}
    """
    game = variant(rules, "four-card-poker")
    assert is_stud_or_board_round(game, game.counted_with("ante")) == is_stud


def test_with_drawing_tables_a_bet_on_two_cards_counts_sequences_of_six():
    assert Analyser(GAMES["baccarat"]).analyse("player-pair").combinations == perm(416, 6)


def test_deals_that_do_not_divide_the_sequences_are_an_error():
    # A prime above the 416 cards of the shoe.
    totals = Totals({((), Facts()): 419})
    with pytest.raises(AssertionError):
        as_combinations(GAMES["baccarat"], totals)
