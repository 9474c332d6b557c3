"""Writing a house way, changing one in a variant, and telling two apart."""

import json
import re

import pytest

from rules.basics.errors import FileError
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.equipment.cards import parse_cards
from rules.keys.setting import way_line
from rules.loading.loader import load_game, load_resolved
from rules.wording.setting.house_way import holding_in_words, line_in_words
from rules.writing.resolved_rules import resolved_rules
from tests.certification.notices.reading import said
from tests.rules.setting.pai_gow import FACE_UP, GAME, TWOS_WITH_ACE_KING, changed, low_hand

BY_BOTH_PAIRS = "holding: a pair J-A and a pair 2-6, with: a single A, low: the best two singles"
INSERTED = f"house-way: {{high and low: {{before: two pair, {BY_BOTH_PAIRS}}}}}"


def names(game):
    return [line.name for line in game.setting.house_way]


def test_a_variant_inserts_one_line(write):
    game = changed(write, INSERTED)
    assert names(game) == [*names(GAME)[:11], "high and low", *names(GAME)[11:]]
    assert low_hand(game, "Js Jh 6s 6h Ad Qc 2d") == "Ad Qc"
    assert low_hand(game, "Js Jh 7s 7h Ad Qc 2d") == "7s 7h"
    assert line_in_words(game.setting, game.setting.house_way[11]) == (
        "with two pair (the higher jacks or better, the lower sixes or lower) and a single ace, "
        "the low hand is the best two singles"
    )


@pytest.mark.parametrize(
    ("cards", "low"),
    [
        ("9s 9h 9d 2s 2h Ac Kd", "Ac Kd"),
        ("9s 9h 9d 2s 2h Joker Kd", "Joker Kd"),
        ("9s 9h 9d 2s 2h Ac Qd", "2s 2h"),
        ("9s 9h 9d 2s 2h Kc Qd", "2s 2h"),
        ("9s 9h 9d 3s 3h Ac Kd", "3s 3h"),
    ],
)
def test_a_full_house_with_twos_is_kept_beside_an_ace_and_a_king(write, cards, low):
    game = changed(write, TWOS_WITH_ACE_KING)
    assert set(parse_cards(low_hand(game, cards))) == set(parse_cards(low))


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ("K", "a single king"),
        ("8", "an eight as the second single"),
        ("J or better", "a jack or better as the second single"),
        ("7-10", "a second single from seven to ten"),
        ("", "a second single"),
    ],
)
def test_a_second_single_is_put_in_words(write, second, words):
    text = f"house-way: {{middle two pair: {{with: a single A and a single {second}}}}}"
    setting = changed(write, text).setting
    assert holding_in_words(setting, setting.house_way[10]) == (
        f"two pair (tens or lower), a single ace and {words}"
    )


def test_a_second_single_tells_two_lines_apart(write):
    king = changed(write, TWOS_WITH_ACE_KING)
    queen = changed(write, TWOS_WITH_ACE_KING.replace("single K", "single Q"))
    assert fingerprint(king) != fingerprint(queen)
    assert rules_digest(king) != rules_digest(queen)
    assert len({way_line(game.setting, game.setting.house_way[7]) for game in (king, queen)}) == 2


def test_a_line_with_one_single_is_reached_after_a_line_with_two(write):
    line = "holding: two pair up to 10, with: a single A and a single K, low: the lower pair"
    game = changed(write, f"house-way: {{split: {{before: middle two pair, {line}}}}}")
    assert low_hand(game, "9s 9h 6s 6h Ad Kc 2d") == "6s 6h"
    assert low_hand(game, "9s 9h 6s 6h Ad Qc 2d") == "Ad Qc"


def test_a_variant_changes_one_line(write):
    game = changed(write, "house-way: {low two pair: {with: a single Q or better}}")
    assert low_hand(GAME, "6s 6h 3s 3h Qd Jc 9d") == "3s 3h"
    assert low_hand(game, "6s 6h 3s 3h Qd Jc 9d") == "Qd Jc"


def test_a_variant_removes_one_line(write):
    game = changed(write, "house-way: {three aces: removed}")
    assert low_hand(game, "As Ah Ad Qc 9d 6s 2h") == "Qc 9d"


def test_two_pair_with_a_straight(write):
    line = "holding: two pair, with: a straight or flush, low: the best that leaves a straight"
    game = changed(write, f"house-way: {{made: {{after: three pair, {line} or flush}}}}")
    assert low_hand(game, "9s 9h 8d 8c 7s 6h 5d")[::3] == "98"
    assert low_hand(GAME, "9s 9h 8d 8c 7s 6h 5d") == "8d 8c"


def test_a_variant_can_start_afresh(write):
    game = changed(
        write,
        "house-way: {inherited-lines: none, all: {low: the best that leaves nothing or better}}",
    )
    assert names(game) == ["all"]


def test_a_fully_wild_joker_joins_the_largest_set(write):
    wild = "{wild: {completes: removed, otherwise: removed}}"
    game = changed(
        write, f"rankings: {{five-card: {wild}, two-card: {{wild: {{otherwise: removed}}}}}}"
    )
    assert low_hand(game, "Jk 9s 9h 4d 4c Ks 2h") == "4d 4c"
    assert low_hand(game, "Jk Ks Jh 8d 6c 3s 2h") == "Jh 8d"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("two pair: {holding: two par}", '"two par" is not something to hold. Write sets'),
        ("two pair: {holding: two pair 10-7}", "Give the lower rank"),
        ("two pair: {holding: two pair of ones}", "is not a rank or a range of ranks"),
        ("two pair: {holding: a pair 2-6 and a pair J-A}", "name the higher first"),
        ("two pair: {with: a single K and a single A}", "from the best down"),
        ("two pair: {with: a single A and a single A}", "from the best down"),
        ("two pair: {with: a single A-K}", 'as in "a single A and a single K"'),
        ("two pair: {with: an ace and a king}", 'or "a single A and a single K"'),
        ("three pair: {with: a single A and a single K}", "needs 8 cards"),
        ("two pair: {low: the pair}", "It is not clear which is the pair"),
        ("two pair: {low: two of the four}", "does not name the four"),
        ("two pair: {low: the best single}", "That is 1 card, and the low hand has 2"),
        ("two pair: {low: whatever}", "cannot be put in the low hand. Write cards of a set"),
        ("two pair: {low: the best that leaves a strait}", "is not a high hand. Use five aces"),
        ("three pair: {low: the best two singles}", "has 1 single card at most"),
        ("no pair: {holding: no pair}", "Put it below the lines"),
        ("no pair: removed", 'The last line of a house way has no "holding"'),
        ("new: {holding: two pair up to 4, low: the lower pair}", 'Add "before: two pair"'),
        ("new: {before: to pair, holding: a pair, low: the pair}", 'Did you mean "two pair"?'),
        ("two pair: {after: one pair}, one pair: {after: two pair}", "only by one another"),
    ],
)
def test_a_faulty_line_says_what_may_be_written(write, line, message):
    with pytest.raises(FileError, match=re.escape(message)):
        changed(write, f"house-way: {{{line}}}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bets: {main: {settle: [{when: player wins both, pays: 1 to 1}, {pays: loses}]}}", "foul"),
        ("bets: {main: {settle: [{when: player wins, pays: 1 to 1}]}}", '"player wins both"'),
        ("setting: {low: {cards: 3}}", "This ranking is of 2 cards"),
        ("showdown: {qualifier: Q high}", "have no qualifier"),
        ("rankings: {two-card: {wild: removed}}", 'the same "wild" cards'),
        ("round: [{deal: 7, to: player}, {deal: 7, to: dealer}]", 'one "set" step'),
    ],
)
def test_a_faulty_game_is_refused(write, text, message):
    with pytest.raises(FileError, match=re.escape(message)):
        changed(write, text)


def test_a_line_that_sets_a_hand_foul_is_named_with_the_hand(write):
    game = changed(write, "house-way: {two pair: {low: the higher pair}}")
    with pytest.raises(FileError, match='line "two pair" sets Qc Js Jh 9d 6s 6h 2d foul'):
        low_hand(game, "Js Jh 6s 6h 9d Qc 2d")


def test_the_house_way_is_part_of_the_fingerprint(write):
    game = changed(write, INSERTED)
    assert fingerprint(game) != fingerprint(GAME)
    assert rules_digest(game) != rules_digest(GAME)
    assert [change.what for change in differences(GAME, game)] == ["house way: high and low"]
    assert [claim.name for claim in game.lapsed_claims if claim.name == "main"]
    assert {claim.name for claim in game.claims} == {"fortune", "insurance"}


def test_the_name_and_spelling_of_a_line_are_not(write):
    same = "{before: no pair, holding: one pair 2 to A, low: best two singles}"
    game = changed(write, f"house-way: {{one pair: removed, a pair: {same}}}")
    assert fingerprint(game) == fingerprint(GAME)
    assert differences(GAME, game) == []


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("showdown: {ties: player}", "ties"),
        ("house-way: {three pair: {before: full house}}", "house way: the order of its lines"),
    ],
)
def test_a_change_is_told_once(write, text, subject):
    assert [change.what for change in differences(GAME, changed(write, text))] == [subject]


def test_a_game_is_written_back_whole(write):
    for game in (changed(write, INSERTED), load_game(FACE_UP)):
        again = load_resolved(json.dumps(resolved_rules(game, [])), "again")
        assert rules_digest(again) == rules_digest(game)


def test_the_dealer_gets_the_house_way_in_print():
    sheet = said(GAME).sheet
    assert "Two pair. Low hand: the lower pair." in sheet
    assert sheet.count("Low hand: ") == len(GAME.setting.house_way)


def test_a_table_paid_by_its_best_line_is_not_said_to_go_by_its_first():
    card = said(GAME).card
    assert "Only the best line that any of the cards make is paid." in card
    assert "first line" not in card


def test_a_change_to_the_low_straight_is_told_in_a_few_words(write):
    changes = differences(GAME, changed(write, "options: {ace-low-straight: lowest}"))
    words = ("A-2-3-4-5 is the second highest run", "A-2-3-4-5 is the lowest run")
    assert changes == [("player hand", *words), ("dealer hand", *words)]
