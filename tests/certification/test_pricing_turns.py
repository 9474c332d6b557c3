"""`diff` and `tune` on games with a turn."""

import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from certification.analysis import analyser
from certification.compare import compare
from certification.comparison import Traffic
from certification.tuning.goal import candidate_pays
from rules.basics.numbers import percent
from rules.comparing.differences import differences
from rules.comparing.fingerprint import fingerprint
from tests.support import GAMES, ROOT

BLACKJACK = GAMES["blackjack"]
JSON = ["--format", "json"]
SHORT_SHOE = "deck: {decks: 2, remove: [2, 3, 4]}\n"
# In six decks: the player has blackjack, and the dealer has not.
PAID_BLACKJACK = Fraction(2 * 24 * 96, 312 * 311) * (1 - Fraction(2 * 23 * 95, 310 * 309))

ONE_LINE = {
    "options: {soft-17: hit}": ("soft 17", "the dealer stands", "the dealer hits"),
    "options: {double-on: 10-11}": ("double", "on any total", "only on hard 10-11"),
    "options: {double-after-split: no}": ("double", "allowed after a split", "not after a split"),
    "options: {split-hands: 2}": ("split", "up to 4 hands", "up to 2 hands"),
    "options: {split-hands: 1}": ("split", "up to 4 hands", "not allowed"),
    "options: {resplit-aces: yes}": (
        "split",
        "not after splitting aces",
        "allowed after splitting aces",
    ),
    "options: {surrender: late}": (
        "surrender",
        "none",
        "give the hand up; only with 2 cards; not after a split; loses half",
    ),
    "options: {charlie: 5}": ("charlie", "none", "wins 1 to 1 with 5 cards"),
    "options: {ties: dealer}": ("ties", "push", "dealer"),
    "paytables: {main: {blackjack: 6 to 5}}": ("main: blackjack", "3 to 2", "6 to 5"),
    "paytables: {main: {otherwise: 0.95 to 1}}": ("main: any other hand", "1 to 1", "0.95 to 1"),
    "bets: {insurance: {pays: 3 to 2}}": ("insurance pays", "2 to 1", "3 to 2"),
    "moves: {stand: {when: player has 15 or more}}": (
        "stand",
        "on any total",
        "only on 15 or more",
    ),
}
SUBJECTS = {
    "options: {hole-card: none}": ["dealer's cards", "the peek"],
    "options: {hit-split-aces: yes}": ["hit", "double"],
    "options: {insurance: no}": ["insurance bet"],
    "options: {charlie: 6}": ["charlie"],
    "moves: {double: {adds: 1}}": ["double"],
    "moves: {double: {free: always}}": ["double"],
    "moves: {double: removed}": ["double"],
    "moves: {split: {splits: equal ranks}}": ["split"],
    "rankings: {twenty-one: {above-scores: []}}": ["twenty-one ranking"],
    "rankings: {twenty-one: {specials: {blackjack: {split: yes}}}}": ["blackjack"],
}


@pytest.mark.parametrize("change", ONE_LINE)
def test_a_house_rule_is_one_line(variant, change):
    assert differences(BLACKJACK, variant(change, "blackjack")) == [ONE_LINE[change]]


@pytest.mark.parametrize("change", SUBJECTS)
def test_other_changes_are_named_by_subject(variant, change):
    changes = differences(BLACKJACK, variant(change, "blackjack"))
    assert [each.what for each in changes] == SUBJECTS[change]


def test_a_new_rule_of_settlement_is_told_without_the_rest():
    changes = {
        each.what: each.after for each in differences(BLACKJACK, GAMES["free-bet-blackjack"])
    }
    assert list(changes) == ["soft 17", "double", "split", "main settlement"]
    assert changes["main settlement"].startswith("If the dealer has 22")
    assert changes["main settlement"].count(".") == 1


def test_an_open_range_keeps_its_name(variant):
    game = variant("paytables: {buster: {8 or more cards: 200 to 1}}", "blackjack-side-bets")
    (change,) = differences(GAMES["blackjack-side-bets"], game)
    assert change.what == "buster: 8 or more cards"


@pytest.mark.slow
def test_any_two_of_the_family_differ_in_words(variant):
    games = [variant(change, "blackjack") for change in [*ONE_LINE, *SUBJECTS]]
    games += [game for game in GAMES.values() if game.turn]
    for one, other in combinations([*games, GAMES["baccarat"]], 2):
        assert fingerprint(one) != fingerprint(other)
        for changes in (differences(one, other), differences(other, one)):
            assert changes
            assert all(each.before and each.after for each in changes)
            assert all(each.before not in (each.after, "one way") for each in changes)


@pytest.mark.slow
def test_six_to_five_is_priced(run, write):
    path = write("extends: blackjack\npaytables: {main: {blackjack: 6 to 5}}")
    before, after = run("diff", "blackjack", path, *JSON).json["bets"]["main"].values()
    assert percent(Fraction(before["house_edge"]), 12) == "0.402870236115%"
    cost = Fraction(after["house_edge"]) - Fraction(before["house_edge"])
    assert cost == Fraction(3, 10) * PAID_BLACKJACK


def test_what_is_not_known_is_said_and_insurance_is_weighed_by_its_offers(run, write):
    old = write(f"extends: blackjack\n{SHORT_SHOE}")
    new = write(f"extends: {old.name}\nbets: {{insurance: {{pays: 1 to 1}}}}")
    traffic = ["--pace", 100, "--seats", 5, "--stake", 20]
    bets = run("diff", old, new, *traffic, *JSON).json["bets"]
    for figure in ("hit_frequency", "variance", "top_award"):
        assert bets["main"]["after"][figure] is None
    # One card in ten is an ace, and then 32 of the 79 left are worth ten. $500 is staked an hour.
    assert bets["insurance"]["after"]["offered"] == {"chance": "1/10", "stake": "10.00"}
    assert bets["insurance"]["after"]["win_per_hour"] == f"{500 * (1 - 2 * 32 / 79):.2f}"
    assert "Standard deviation not counted not counted" in run("diff", old, new).words


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_the_standard_deviation_is_counted_on_request(run, write):
    path = write("extends: blackjack\noptions: {split-hands: 2}")
    shown = run("diff", "blackjack", path, "--variance").words
    assert "Standard deviation 1.1540 1.1465 -0.0075" in shown


@pytest.mark.parametrize(
    ("change", "solvings"), [("bets: {insurance: {pays: 1 to 1}}", 1), ("options: {charlie: 5}", 2)]
)
def test_a_turn_is_solved_once_for_each_set_of_rules(variant, monkeypatch, change, solvings):
    solved = []
    solve = analyser.find_turn_strategy
    monkeypatch.setattr(analyser, "find_turn_strategy", lambda *a: solved.append(a) or solve(*a))
    old = variant(SHORT_SHOE, "blackjack")
    compare(old, variant(SHORT_SHOE + change, "blackjack"), Traffic(30, 4, 1000))
    assert len(solved) == solvings


@pytest.mark.parametrize("span", ["6:5-3:2", "6/5-3/2", "6 to 5 - 3 to 2", "1.2-1.5"])
def test_bounds_take_short_odds(span):
    pays = candidate_pays(BLACKJACK, "main", (), [("blackjack", span)])
    assert list(map(str, pays["blackjack"])) == ["6/5", "5/4", "7/5", "3/2"]


@pytest.mark.slow
def test_six_to_five_is_found_from_its_edge_and_written_with_a_true_claim(run, write):
    path = write("extends: blackjack\noptions: {soft-17: hit}")
    tuned = run("tune", path, "--bet", "main", "--edge", "1.975%", "--write", "t.yaml", *JSON).json
    first = tuned["tables"][0]
    assert Fraction(tuned["worth"]["blackjack"]) == PAID_BLACKJACK
    assert first["pays"] == {"blackjack": "6 to 5"}
    assert percent(Fraction(first["house_edge"]), 12) == "1.975078754407%"
    assert (first["hit_frequency"], first["play_moves"]) == (None, False)
    assert "house-edge: 1.9751%" in Path("t.yaml").read_text("utf-8")
    assert run("certify", "t.yaml", "--bet", "main").status == 0


def test_insurance_is_tuned_in_fifths(run):
    tuning = ["--bet", "insurance", "--edge", "1%-2%", "--write", "t.yaml"]
    (table,) = run("tune", "blackjack", *tuning, *JSON).json["tables"]
    assert table["pays"] == {"win": "11 to 5"}
    assert Fraction(table["house_edge"]) == 1 - Fraction(16, 5) * Fraction(96, 311)
    assert run("certify", "t.yaml", "--bet", "insurance").status == 0


@pytest.mark.slow
def test_bonuses_are_solved_again_and_stay_in_order(run):
    tuning = ["--bet", "main", "--edge", "0.5%-0.6%", "--hold", "blackjack", "--write", "t.yaml"]
    tables = run("tune", "spanish-21", *tuning, *JSON).json["tables"]
    assert len(tables) == 3
    for table in tables:
        pays = {line: Fraction(pay.replace(" to ", "/")) for line, pay in table["pays"].items()}
        assert Fraction(5, 1000) <= Fraction(table["house_edge"]) <= Fraction(6, 1000)
        assert table["play_moves"]
        assert pays["spade 6-7-8"] >= pays["suited 6-7-8"] >= pays["6-7-8"]
        assert pays["seven-card 21"] >= pays["six-card 21"] >= pays["five-card 21"]
    certified = run("certify", "t.yaml", *JSON).json
    assert certified["passed"]
    assert certified["bets"]["main"]["house_edge"] == tables[0]["house_edge"]


def test_a_rarer_special_hand_is_never_paid_less(run):
    tuning = ["--bet", "perfect-pairs", "--edge", "-99%-99%", "--hold", "coloured pair"]
    bounds = ["--hold", "pair", "--bounds", "perfect pair=10-13"]
    tables = run("tune", "blackjack-side-bets", *tuning, *bounds, *JSON).json["tables"]
    assert [table["pays"]["perfect pair"] for table in tables] == ["13 to 1", "12 to 1"]


@pytest.mark.slow
@pytest.mark.parametrize("bet", ["21+3", "perfect-pairs", "lucky-ladies", "buster"])
def test_a_side_bet_is_written_with_a_true_claim(run, bet):
    tuning = ["--bet", bet, "--edge", "10%-11%", "--write", "t.yaml"]
    table = run("tune", "blackjack-side-bets", *tuning, *JSON).json["tables"][0]
    certified = run("certify", "t.yaml", "--bet", bet, *JSON).json
    assert certified["passed"]
    assert certified["bets"][bet]["house_edge"] == table["house_edge"]


@pytest.mark.slow
def test_the_manuals_table_of_house_rules_is_true(variant):
    page = (ROOT / "docs" / "variants.md").read_text("utf-8")
    rows = re.findall(r"\| `(.+)` \| (\S+%) \| (\S+) \|", page)
    usual = analyser.Analyser(BLACKJACK).analyse("main").house_edge
    assert len(rows) == 13
    for line, edge, change in rows:
        found = analyser.Analyser(variant(line, "blackjack")).analyse("main").house_edge
        assert percent(found) == edge
        assert percent(found - usual) == f"{change.removeprefix('+')}%"
