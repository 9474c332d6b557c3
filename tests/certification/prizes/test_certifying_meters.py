"""Claims, verdicts, certificates, reports and comparisons of a game with a progressive."""

import json
from fractions import Fraction

import pytest
from openpyxl import load_workbook

import pitbook
from certification.certificates.certificate import digest
from rules.basics.errors import InputError

GAME = "three-card-poker-progressive"
AT_12000 = ["--bet", "progressive", "--meter", "$12,000", "--players", 6]


@pytest.fixture
def certified(variant):
    def certified(text, **terms):
        return pitbook.certify(variant(text, extends=GAME), bets="progressive", **terms)

    return certified


def test_json_has_the_edge_at_the_meter_and_the_break_even_as_money(run):
    bet = run("certify", GAME, *AT_12000, "--format", "json").json["bets"]["progressive"]
    assert Fraction(bet["house_edge"]) == Fraction(22_100 - 10_580 - 12_000 - 875, 22_100)
    assert bet["meter"] == "12000.00"
    assert bet["break_even_meter"] == "10645.00"
    assert bet["by_players"][0]["break_even_meter"] == "11520.00"
    assert Fraction(bet["long_run_return"]) == Fraction(10_580 + 4_420 + 1_000 + 875, 22_100)
    assert bet["fixed_prizes_come_off_meter"] is False


@pytest.mark.parametrize(
    ("meter", "players", "verdict"),
    [
        (None, 1, "passed"),
        (11_520, 1, "passed"),
        ("11520.01", 1, "attention"),
        (11_520, 2, "attention"),
    ],
)
def test_a_meter_above_break_even_needs_attention_and_does_not_fail(meter, players, verdict):
    certification = pitbook.certify(pitbook.load(GAME), meter=meter, players=players)
    assert certification.verdict == verdict
    assert all("The break-even meter is" in warning for warning in certification.warnings)


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ("bets: {progressive: {meter: {seed: 12000}}}", "Lower the seed or a prize"),
        ("bets: {progressive: {meter: {contribution: 50%}}}", "loses on the Progressive bet in"),
        ("paytables: {envy: {three of a kind: $50}}", "edge on the Progressive bet at a full"),
    ],
)
def test_terms_on_which_the_house_loses_are_warned_of(certified, change, warning):
    assert any(warning in text for text in certified(change).warnings)


@pytest.mark.parametrize(
    "claim",
    [
        "fixed-return: 47.8733%",
        "meter-return: 45.2489%",
        'break-even-meter: "$11,520"',
        "break-even-meter: 10645.00, players: 6",
        "long-run-return: 72.40%",
        "meter: 10000, return: 93.12%",
        "meter: 10000, players: 2, house-edge: 6.09%",
        "line: straight flush, pays: $100",
    ],
)
def test_a_true_claim_holds_whatever_meter_is_asked_for(certified, claim):
    (check,) = certified(f"claims: [{{bet: progressive, {claim}}}]", meter=7, players=3).claims
    assert check.reproduced


@pytest.mark.parametrize(
    ("claim", "why"),
    [
        ("break-even-meter: 10645", "is true with 6 players"),
        ("return: 72.40%", "is true of the long run"),
        ("return: 47.87%", "is true of the fixed return"),
        ("return: 93.1222%", "at a meter of about $10,000"),
        ("fixed-return: 47.8734%", ""),
        ("line: straight flush, pays: 99 to 1", ""),
    ],
)
def test_a_false_claim_fails_and_says_what_it_is_true_of(certified, claim, why):
    certification = certified(f"claims: [{{bet: progressive, {claim}}}]")
    assert certification.verdict == "failed"
    assert why in " ".join(certification.claims[0].explanations)


def test_a_long_run_that_is_only_bounded_cannot_be_claimed_more_closely(certified):
    table = "paytables: {progressive: {mini royal: 10% of meter}}\n"
    # 9,080 in prizes, 4,420 contributed and 1,000 of seed, in 22,100 hands, is 65.61%.
    (close,) = certified(table + "claims: [{bet: progressive, long-run-return: 65.61%}]").claims
    (rough,) = certified(table + "claims: [{bet: progressive, long-run-return: 66%}]").claims
    assert not close.reproduced
    assert "known only to lie from 65.6109% to" in close.explanations[0]
    assert rough.reproduced


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ("bet: ante, meter: 5, house-edge: 3%", "only of a bet that has a meter"),
        ("bet: ante, fixed-return: 3%", "only of a bet that has a meter"),
        ("bet: ante, players: 2, house-edge: 3%", "only of a bet that pays envy"),
        ("bet: progressive, players: 40, return: 3%", "from 1 to 16"),
        ("bet: progressive, meter: 5, line: mini royal, pays: $500", 'without a "line"'),
    ],
)
def test_a_claim_that_cannot_apply_is_refused(variant, claim, message):
    with pytest.raises(InputError, match=message):
        variant(f"claims: [{{{claim}}}]", extends=GAME)


def test_a_certificate_is_verified_at_the_meter_that_it_was_issued_for(run, write, tmp_path):
    claim = "{bet: progressive, meter: 9000, players: 3, return: 90.18%, break-even-meter: 11170}"
    game = write(f"extends: {GAME}\nclaims: [{claim}]")
    path = tmp_path / "issued.json"
    assert run("certify", game, *AT_12000, "--certificate", path).status == 0
    verified = run("verify", path, game)
    assert verified.status == 0
    assert "at a meter of $12,000, with 6 players" in verified.out

    issued = path.read_text()
    for key, value in [("meter", "9000.00"), ("players", 5), ("players", "six")]:
        forged = json.loads(issued)
        forged["scope"][key] = value
        forged["digest"] = digest(forged)
        path.write_text(json.dumps(forged))
        assert run("verify", path).status == 1


@pytest.mark.slow
def test_reports_have_the_table_the_chart_and_what_is_not_counted(run, tmp_path):
    run("certify", GAME, *AT_12000, "--report", "r.html", "--report", "r.xlsx")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "$10,470" in page
    assert "rises in a straight line with the meter" in page
    assert "two winners of the meter in one round" in page
    rows = load_workbook(tmp_path / "r.xlsx", data_only=True)["1 Progressive"].values
    edge = next(row[1] for row in rows if row[0] == "House edge")
    assert edge == pytest.approx(-1355 / 22_100)


@pytest.mark.parametrize(
    ("change", "cost"),
    [
        ("bets: {progressive: {meter: {seed: 3210}}}", Fraction(1, 10)),
        ("bets: {progressive: {meter: {contribution: 25%}}}", Fraction(1, 20)),
        ("paytables: {progressive: {three of a kind: $175}}", Fraction(1, 5)),
    ],
)
def test_diff_prices_a_seed_a_contribution_or_a_prize_in_the_long_run(run, write, change, cost):
    after = write(f"extends: {GAME}\n{change}")
    compared = run("diff", GAME, after, "--seats", 4, "--pace", 25, "--format", "json").json
    old, new = compared["bets"]["progressive"].values()
    assert Fraction(new["long_run_return"]) - Fraction(old["long_run_return"]) == cost
    assert Fraction(old["win_per_hour"]) - Fraction(new["win_per_hour"]) == 100 * cost
    assert compared["warnings"] == []


@pytest.mark.slow
def test_simulate_plays_at_the_meter_and_the_stated_stake(run, write):
    pays = "{mini royal in spades: 100% of meter, high card: 100% of meter}"
    game = write(f"extends: {GAME}\npaytables: {{progressive: {pays}}}")

    def edge_at(meter):
        estimate = run("simulate", game, "--rounds", 1000, "--meter", meter, "--format", "json")
        return Fraction(estimate.json["bets"]["progressive"]["house_edge"])

    # About three hands in four are high cards, and each wins $10 more.
    assert 7 < edge_at(1000) - edge_at(1010) < 8
