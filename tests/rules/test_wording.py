"""Words for people are built from structure, and nothing stored depends on them."""

import pytest

import pitbook
from rules.equipment.cards import parse_cards
from rules.loading.loader import load_game
from rules.model.conditions import Not, Placed
from rules.rankings.matchers import threshold_name
from rules.rankings.names import parse_line, parse_threshold
from rules.rankings.ranking import kicker_decides
from rules.wording import hand_titles
from rules.wording.bets.rows import paytable_rows
from rules.wording.conditions import condition_in_words
from rules.wording.hands import ranking_in_words
from rules.wording.reasons import showdowns
from rules.wording.reasons.clauses import Clause
from tests.support import GAMES, POKER, RUMMY

THREE_CARD = POKER.hands["player"].ranking
FIVE_CARD = GAMES["caribbean-stud"].hands["player"].ranking
POINTS = RUMMY.hands["player"].ranking
DICE = GAMES["sic-bo"].hands["dice"].ranking


@pytest.mark.parametrize(
    ("ranking", "typed", "stored"),
    [
        (THREE_CARD, "Q high or better", "queen high or better"),
        (THREE_CARD, "Q-6-4 or better", "Q-6-4 or better"),
        (FIVE_CARD, "tens or better", "pair of tens or better"),
        (FIVE_CARD, "aces", "pair of aces"),
        (FIVE_CARD, "sixes to tens", "pair of sixes to tens"),
        (FIVE_CARD, "three 4s", "three fours"),
        (FIVE_CARD, "two pair K 4", "two pair, kings and fours"),
        (FIVE_CARD, "9 high flush or better", "nine-high flush or better"),
        (POINTS, "1 to 5", "1-5"),
        (POINTS, "20+", "20 or more"),
        (POINTS, "by 4", "win by 4"),
        (DICE, "2 times", "twice"),
    ],
)
def test_a_line_keeps_its_stored_spelling(ranking, typed, stored):
    assert parse_line(typed, ranking, "a hand").name == stored
    assert parse_line(stored, ranking, "a hand").name == stored


def test_a_low_threshold_keeps_its_stored_spelling():
    assert threshold_name(parse_threshold("20", POINTS)) == "20 or less"


@pytest.mark.parametrize(
    ("first", "second", "decides"),
    [
        pytest.param("Kh Kd 9c", "Ks Kc 4c", True, id="one pair"),
        pytest.param("Kh 9d 4c", "Ks 8c 4d", True, id="one high card"),
        pytest.param("Kh Kd 9c", "Qs Qc 9d", False, id="different pairs"),
        pytest.param("Kh 9h 4h", "Ks 9c 4d", False, id="different classes"),
        pytest.param("Kh Kd 9c", "Ks Kc 9d", False, id="a tie"),
    ],
)
def test_whether_a_kicker_decides(first, second, decides):
    values = [THREE_CARD.value(parse_cards(cards)) for cards in (first, second)]
    assert kicker_decides(THREE_CARD, *values) is decides


@pytest.fixture
def reworded(variant, monkeypatch):
    """A game with a threshold in its paytable, once every hand is called "some hand"."""
    monkeypatch.setattr(hand_titles, "_parts_in_words", lambda parts: "some hand")
    return variant("paytables: {pair-plus: {pair: removed, tens or better: 1}}")


def test_a_reworded_hand_shows_in_a_paytable(reworded):
    assert ("some hand or better", "1 to 1") in paytable_rows(reworded, "pair-plus")


def test_a_reworded_hand_shows_in_a_reason(reworded):
    dealt = pitbook.settle(reworded, {"player": "Kh Kd 9c"}, {"pair-plus": 5})
    assert dealt.why("pair-plus") == "some hand (some hand or better): pays 1 to 1"


def test_a_reworded_hand_keeps_the_name_of_its_line(reworded):
    assert reworded.bets["pair-plus"].lines()[-1].name == "pair of tens or better"


def test_a_reworded_loss_is_still_told_only_once(monkeypatch):
    def in_other_words(game, showdown, hands):
        clause = showdowns.comparison_clause(game, showdown, hands)
        return Clause("the dealer's hand is better", clause.tells_of_loss)

    monkeypatch.setattr("rules.wording.reasons.causes.comparison_clause", in_other_words)
    dealt = pitbook.settle(POKER, {"player": "Kh 9d 4c", "dealer": "As Ad 2c"}, {"ante": 5}, "play")
    assert dealt.why("ante") == "the dealer's hand is better"


@pytest.mark.parametrize(
    ("game", "result", "bet", "reason"),
    [
        ("roulette-single-zero", {"spin": "17"}, "black", "17 black: pays 1 to 1"),
        ("roulette-single-zero", {"spin": "17"}, "odd", "17 black (odd): pays 1 to 1"),
        ("sic-bo", {"roll": "1-3-6"}, "total-10", "1-3-6, total 10: pays 6 to 1"),
        ("sic-bo", {"roll": "1-3-6"}, "small", "1-3-6, total 10 (total 4-10): pays 1 to 1"),
    ],
)
def test_a_reason_adds_only_what_a_result_does_not_tell(game, result, bet, reason):
    assert pitbook.settle(GAMES[game], result, {bet: 5}).why(bet) == reason


def test_qualifying_is_an_aside_where_any_hand_qualifies(variant):
    game = variant(
        """
        options: {qualifier: none}
        bets: {side: {when: player wins and dealer qualifies, pays: 1 to 1, after-fold: live}}
        """
    )
    words = condition_in_words(game, game.bets["side"].winning_rule.when)
    assert words == "the player wins and (the dealer qualifies)"


def test_the_order_of_hands_is_a_plain_sentence():
    game = load_game("three-card-poker")
    assert ranking_in_words(game.hands["player"].ranking)[0] == (
        "the order of three-card hands, from the highest, is straight flush, three of a kind, "
        "straight, flush, pair and then high card."
    )


def test_a_bet_that_has_been_made_is_called_by_its_label(tmp_path):
    file = tmp_path / "house.yaml"
    file.write_text("extends: three-card-poker\nbets: {play: {label: Extra}}\n")
    game = load_game(file)
    assert condition_in_words(game, Placed("play")) == "an Extra bet has been made"
    assert condition_in_words(game, Not(Placed("play"), own_verb=True)) == (
        "no Extra bet has been made"
    )
