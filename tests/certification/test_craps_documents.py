"""Craps through the commands that price a change, print a game or check it by simulation."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import load_workbook

from certification.analysis.analyser import Analyser
from certification.checks.cross_check import cross_check
from rules.loading.loader import load_game
from tests.support import pdf_text

CRAPS = "craps"
JSON = ["--format", "json"]
COMMISSION_FIRST = "options: {commission-due: when bet}"


@pytest.fixture
def variant(write):
    return lambda change: write(f"extends: {CRAPS}\nname: Ours\n{change}\n")


@pytest.mark.slow
def test_diff_prices_a_change_by_the_roll(run, variant):
    changed = variant("options: {field-12: 2 to 1}\npaytables: {place: {6: 6 to 5}}")
    bets = run("diff", CRAPS, changed, "--stake", 30, *JSON).json["bets"]
    # An hour is 100 rolls at 4 seats, so $12,000 is at risk for a roll.
    assert bets["field"]["after"]["house_edge"] == "1/18"
    assert bets["field"]["after"]["win_per_hour"] == "666.67"
    assert bets["place 6"]["before"]["edge_per_roll"] == "1/216"
    assert bets["place 6"]["before"]["win_per_hour"] == "55.56"
    assert bets["place 6"]["after"]["house_edge"] == "0"
    assert bets["place 8"]["after"] == bets["place 8"]["before"]
    assert bets["dont-pass"]["after"]["edge_per_resolved"] == "27/1925"


@pytest.mark.slow
def test_diff_counts_a_commission_that_is_paid_first(run, variant):
    bets = run("diff", CRAPS, variant(COMMISSION_FIRST), "--stake", 20, *JSON).json["bets"]
    # A bet on the 4 lasts four rolls, so 100 are made. Each pays $1, or only the third that win.
    assert bets["buy 4"]["before"]["win_per_hour"] == "33.33"
    assert bets["buy 4"]["after"]["win_per_hour"] == "100.00"
    assert bets["buy 4"]["after"]["house_edge"] == "1/21"


def test_one_number_is_tuned_on_its_own_line(run):
    tuned = run("tune", CRAPS, "--bet", "place 6", "--edge", "9%", *JSON).json
    assert tuned["worth"] == {"6": "5/11"}
    assert tuned["tables"][0]["changed"] == ["6"]
    assert tuned["tables"][0]["pays"]["6"] == "1 to 1"
    assert tuned["tables"][0]["house_edge"] == "1/11"


@pytest.mark.slow
def test_every_number_is_tuned_and_the_variant_certifies(run):
    tuning = ["--bet", "place", "--edge", "4%-10%", "--hold", "4", "--write", "t.yaml"]
    spots = run("tune", CRAPS, *tuning, *JSON).json["spots"]
    assert list(spots) == ["place 5", "place 6", "place 8", "place 9", "place 10"]
    bets = run("certify", "t.yaml", "--bet", "place", *JSON).json["bets"]
    assert bets["place 4"]["house_edge"] == "1/15"
    for name, tuned in spots.items():
        assert bets[name]["house_edge"] == tuned["tables"][0]["house_edge"]
        assert Fraction(4, 100) <= Fraction(bets[name]["house_edge"]) <= Fraction(10, 100)


def test_the_field_is_tuned_as_any_paytable_is(run):
    held = [word for total in (2, 3, 4, 9, 10, 11) for word in ("--hold", total)]
    tuned = run("tune", CRAPS, "--bet", "field", "--edge", "5%-6%", *held, *JSON).json
    assert tuned["tables"][0]["pays"]["12"] == "2 to 1"
    assert tuned["tables"][0]["house_edge"] == "1/18"


def test_a_line_of_the_fire_bet_is_worth_its_chance(run):
    worth = run("tune", CRAPS, "--bet", "fire", *JSON).json["worth"]
    assert float(Fraction(worth["4"])) == pytest.approx(0.008798178440)


def test_a_pay_that_spots_share_is_tuned_for_a_named_spot(run):
    assert '--bet "put 4"' in run("tune", CRAPS, "--bet", "put", "--edge", "0%").err
    tuned = run("tune", CRAPS, "--bet", "put 4", "--edge", "0%", *JSON).json
    assert tuned["tables"][0]["pays"] == {"win": "2 to 1"}


def test_a_spot_that_an_exception_pays_is_tuned_on_that_pay(run):
    spots = run("tune", CRAPS, "--bet", "hop", "--edge", "5.5%-5.6%", *JSON).json["spots"]
    # A hard hop comes once in 36 rolls and an easy one twice, so each is then 1/18.
    assert spots["hop 1-1"]["tables"][0]["pays"]["unless 1"] == "33 to 1"
    assert spots["hop 1-2"]["tables"][0]["pays"]["win"] == "16 to 1"


def test_a_pay_of_an_exception_is_not_left_out_of_a_written_variant(run):
    refused = run("tune", CRAPS, "--bet", "hop 3-3", "--edge", "5.5%-5.6%", "--write", "new.yaml")
    assert "change 30 to 1 to 33 to 1" in " ".join(refused.err.split())
    assert not Path("new.yaml").exists()


@pytest.mark.slow
def test_diff_prices_odds_and_says_what_it_cannot_price(run, variant):
    tens = "odds-on-4-and-10: 10, odds-on-5-and-9: 10, odds-on-6-and-8: 10"
    changed = variant(f"options: {{{tens}, hardways-on-a-come-out: off}}")
    result = run("diff", CRAPS, changed, *JSON).json
    # A point is set two times in three, so 7/495 is lost on a mean stake of 23/3.
    assert result["bets"]["pass"]["after"]["edge_with_most_behind"] == {"pass-odds": "7/3795"}
    assert "when these bets are off: Hard." in result["warnings"][0]


def test_a_claim_that_counts_the_odds_fails_and_is_explained(run, variant):
    result = run("certify", variant("claims: [{bet: pass, house-edge: 0.374%}]"), "--bet", "pass")
    assert result.status == 1
    assert "with the most Pass Odds behind the bet" in " ".join(result.out.split())


def test_tuning_a_shared_table_names_the_other_bets(run):
    warned = " ".join(run("tune", CRAPS, "--bet", "buy 4").err.split())
    assert "also pays Pass Odds, Come Odds and Put Odds" in warned


@pytest.mark.slow
def test_a_simulation_is_the_same_on_any_number_of_cores(run, monkeypatch):
    monkeypatch.setattr("certification.playing.to_the_end._BETS_WORTH_SHARING", 0)
    asked = ["certify", CRAPS, "--bet", "hard", "--cross-check", "--rounds", 1000, *JSON]
    one, two = (run(*asked, "--cores", cores).json["cross_check"] for cores in (1, 2))
    assert one == two


BETS = ["dont-pass", "come", "come-odds 5", "pass-odds", "place 6", "buy 4", "horn", "hop 3-3"]


@pytest.mark.slow
@pytest.mark.parametrize("change", ["", COMMISSION_FIRST], ids=["usual", "commission first"])
@pytest.mark.parametrize("stakes", [{}, {"place 6": 2500, "buy": 2500}], ids=["exact", "rounded"])
def test_the_referee_agrees_when_it_plays_each_bet_to_its_end(variant, change, stakes):
    analyser = Analyser(load_game(variant(change)))
    check = cross_check(analyser, BETS, stakes, rounds=3000, seed=1)
    assert check.failures == []
    assert {each.bet for each in check.comparisons} == set(BETS)


def test_the_cross_check_finds_a_wrong_length():
    analyser = Analyser(load_game(CRAPS))
    figures = analyser.analyse("place 6")
    # As if the rolls on which it is off had been counted.
    analyser.analyse = lambda *_: replace(figures, mean_rolls=figures.mean_rolls * Fraction(4, 3))
    check = cross_check(analyser, ["place 6"], {}, rounds=3000, seed=1)
    assert [each.name for each in check.failures] == ["length"]


@pytest.mark.slow
@pytest.mark.parametrize("bet", ["pass", "come", "put 4"])
def test_the_cross_check_finds_a_wrong_limit_on_odds(variant, bet):
    analyser = Analyser(load_game(CRAPS))
    assert cross_check(analyser, [bet], {bet: 700}, rounds=1000, seed=1).passed
    other = Analyser(load_game(variant("options: {odds-on-4-and-10: 2}")))
    analyser.with_most_behind = other.with_most_behind
    assert not cross_check(analyser, [bet], {bet: 700}, rounds=1000, seed=1).passed


def test_the_cross_check_finds_a_wrong_pay(variant):
    analyser = Analyser(load_game(CRAPS))
    analyser.analyse = Analyser(load_game(variant("paytables: {place: {6: 6 to 5}}"))).analyse
    assert not cross_check(analyser, ["place 6"], {}, rounds=3000, seed=1).passed


@pytest.mark.slow
def test_simulate_estimates_each_spot(run):
    bets = run("simulate", CRAPS, "--rounds", 5000, *JSON).json["bets"]
    for name, edge in {"pass": 7 / 495, "place 4": 1 / 15, "hard 6": 1 / 11}.items():
        assert abs(float(bets[name]["house_edge"]) - edge) < 2 * float(bets[name]["margin"])


@pytest.mark.slow
def test_reports_label_the_three_measures(run):
    reports = ["--report", "r.md", "--report", "r.xlsx"]
    run("certify", CRAPS, "--bet", "dont-pass", "--bet", "place", *reports)
    report = " ".join(Path("r.md").read_text("utf-8").split())
    assert "| Per bet made | Per bet resolved | Per roll |" in report
    assert "| Place 6 and 8 | 1/66 | 1.5152% | 1.5152% | 0.4630% |" in report
    assert "| Don't Pass | 27/1925 | 0.9998 | 9/2228 |" in report
    assert "| Total 12 | 3 to 1 |" in report
    headers, dont_pass = load_workbook("r.xlsx", data_only=True)["Summary"]["B5:D6"]
    titles = [cell.value for cell in headers]
    assert titles == ["Edge per bet made", "Edge per bet resolved", "Edge per roll"]
    assert [cell.value for cell in dont_pass[:2]] == pytest.approx([3 / 220, 27 / 1925])


@pytest.mark.slow
def test_the_rack_card_gives_each_kind_of_pay(run):
    assert run("rack-card", CRAPS, "card.pdf").status == 0
    text = " ".join(pdf_text("card.pdf").split())
    for row in ("6 or 8 7 to 6", "4 or 10 1 to 2", "2 alike 30 to 1", "Don't Pass 1 to 1"):
        assert row in text
