"""Paytables that pay a hand by its best line, and not by its best cards."""

from fractions import Fraction

import pytest

import pitbook
from rules.basics.errors import FileError
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.model.paytables import repriced
from rules.wording.sections import rules_in_words
from rules.writing.resolved_rules import resolved_rules
from tests.certification.wild.wild_games import BUG, FORTUNE, FORTUNE_SPECIALS, one_hand
from tests.support import ruled


@pytest.fixture
def fortune(write):
    def fortune(changes=()):
        pays = FORTUNE | dict(changes)
        return load_game(write(one_hand(7, "{jokers: 1}", BUG, pays, FORTUNE_SPECIALS)))

    return fortune


def net(game, cards):
    return ruled(game, {"side": 1}, player=cards).nets_by_opening_bet()["side"]


@pytest.mark.parametrize(
    ("cards", "by_line", "by_hand"),
    [
        ("7s 7h 7d 8c 9d Ts Jh", 300, 200),
        ("As Ah Jk 2c 3d 4s 9h", 300, 200),
        ("7s 7h Jk 8c 9d Ts 2h", 200, 200),
        ("7s 7h 7d 8s 9s Ks 2s", 400, 400),
        ("7s 7h 8d 8s 9s Kc 2s", -100, -100),
    ],
    ids=["three sevens", "the bug as a third ace", "the bug is no seven", "a flush", "two pair"],
)
def test_three_of_a_kind_beside_a_straight_is_paid_as_three_of_a_kind(
    fortune, cards, by_line, by_hand
):
    assert net(fortune(), cards) == by_line
    assert net(fortune({"paid-by": "best hand"}), cards) == by_hand


def test_the_reason_names_the_hand_that_was_passed_over(fortune):
    settlement = ruled(fortune(), {"side": 1}, player="7s 7h 7d 8c 9d Ts Jh")
    assert "three of a kind, which pays no less than the hand's straight" in settlement.why("side")


def test_the_best_line_follows_a_change_of_pays(fortune):
    game = repriced(fortune(), "side", {"straight": Fraction(7, 2)})
    assert net(game, "7s 7h 7d 8c 9d Ts Jh") == 350


def test_it_is_another_game_and_a_comparison_says_why(fortune):
    by_hand, by_line = fortune({"paid-by": "best hand"}), fortune()
    assert fingerprint(by_hand) != fingerprint(by_line)
    assert rules_digest(by_hand) != rules_digest(by_line)
    changes = {change.what: change.after for change in differences(by_hand, by_line)}
    assert "best-paying line" in changes["side paytable"]
    assert not [what for what in changes if what.startswith("side:") or what == "straight"]


def test_the_printed_rules_say_so(fortune):
    sentences = [line for section in rules_in_words(fortune()) for line in section.sentences]
    assert "It pays the best-paying line of the Side paytable" in " ".join(sentences)


def test_it_is_written_back(fortune):
    assert resolved_rules(fortune(), [])["paytables"]["side"]["paid-by"] == "best line"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"paid-by": "best"}, "is not what a hand is paid by"),
        ({"pair of aces": 1}, "rules out better hands"),
    ],
)
def test_a_table_with_no_clear_meaning_is_refused(fortune, change, message):
    with pytest.raises(FileError, match=message):
        fortune(change)


def test_a_ranking_by_points_has_no_best_line(variant):
    with pytest.raises(FileError, match='Only a ranking by "hands"'):
        variant("paytables: {bonus: {paid-by: best line}}", "three-card-rummy")


def test_a_special_is_paid_by_best_line_in_a_hand_with_no_card_to_spare(variant):
    game = variant("paytables: {pair-plus: {paid-by: best line, mini royal: 200 to 1}}")
    settled = pitbook.settle(game, {"player": "Ah Kh Qh"}, {"pair-plus": 10})
    assert settled.net == 2000
