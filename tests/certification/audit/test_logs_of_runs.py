"""Logs of games whose bets stay up. Every net was worked out by hand from the rules of craps."""

import csv
from pathlib import Path
from random import Random

import pytest

from rules.basics.errors import InputError
from rules.loading.loader import load_game
from rules.referee.runs.rolling import roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table

ROOT = Path(__file__).parents[3]
CRAPS = "craps"
SAMPLE = str(ROOT / "scenarios/logs/craps.csv")
ROLLS = "round,roll,events,net\n"
SEATS = "round,seat,roll,events,net\n"
BETS = "round,seat,roll,bet,amount,net\n"
POINTS = "round,point,roll,events,net\n"


@pytest.fixture
def audit(run):
    def audit_of(text, *options, game=CRAPS):
        Path("log.csv").write_text(text)
        found = run("audit", game, "log.csv", "--format", "json", *options).json
        assert found["rows"] == found["settled"] + len(found["impossible"]) + len(found["rejected"])
        return found

    return audit_of


def findings(audit):
    """Each row that is not right, with its kind of finding or the net that it should have."""
    found = {each["row"]: each["correct"] for each in audit["mispays"]}
    found |= {each["row"]: each["kind"] for each in audit["impossible"]}
    for each in audit["rejected"]:
        found[each["row"]] = "doubt" if each.get("in_doubt") else "unreadable"
    return found


# A log, and its findings. The header is row 1.
LOGS = {
    "a point made with odds": (ROLLS + "1,3 3,pass=10,0\n2,1 2,pass-odds=50,\n3,2 4,,70\n", {}),
    "odds paid as a place bet": (
        ROLLS + "1,3 3,pass=10,0\n2,2 4,pass-odds=30,45\n",
        {3: "46.00"},
    ),
    "pressed, called off and on, and taken down": (
        ROLLS + "1,2 2,,0\n2,3 3,place 6=12,14\n3,5 1,place 6=18,21\n4,4 2,off place 6,0\n"
        "5,4 2,on place 6,21\n6,3 4,place 6=0,0\n",
        {},
    ),
    "a come bet at a seven-out": (ROLLS + "1,2 2,pass=5,0\n2,3 4,come=10,5\n", {}),
    "a blank net where a bet won": (ROLLS + "1,3 4,pass=5,\n2,3 4,pass=5,5\n", {2: "unreadable"}),
    "a column for each bet, with the odds first": (
        "round,die 1,die 2,pass odds,pass,place 6,place,net\n"
        "1,4,1,0,10,0,,0\n2,3,3,20,10,30,8=12,35\n3,3,3,,,off,,0\n4,3,2,,,,,40\n5,4,4,,,,8=on,14\n",
        {},
    ),
    "a row for each bet": (
        BETS + "1,1,3 3,pass,10,0\n2,1,4 1,Pass Odds,50,\n2,1,4 1,come,10,0\n2,1,4 1,field,5,-5\n"
        "3,1,2 2,,,\n4,1,3 2,come 5,10,10\n4,1,3 2,place 6,12,0\n5,1,3 3,place 6,off,0\n"
        "5,1,3 3,pass,,10\n5,1,3 3,pass-odds,50,60\n",
        {},
    ),
    "bets whose mispays cancel": (
        BETS + "1,1,3 4,pass,10,15\n1,1,3 4,field,5,-10\n",
        {2: "10.00", 3: "-5.00"},
    ),
    "no row for a bet that won": (BETS + "1,1,3 3,pass,10,0\n2,1,3 3,field,5,-5\n", {3: "10.00"}),
    "one bet on two rows": (BETS + "1,1,3 4,pass,5,5\n" * 2, {2: "doubt", 3: "unreadable"}),
    "the row of a bet that could not be made": (
        BETS + "1,1,3 4,pass,5,5\n1,1,3 4,come,5,5\n1,2,3 4,pass,5,5\n",
        {2: "doubt", 3: "move"},
    ),
    "a new bet with no amount": (BETS + "1,1,3 3,pass,n/a,0\n", {2: "unreadable"}),
    "bets as a dealer writes them": (BETS + "1,1,3 4,Any 7,5,20\n1,1,3 4,C&E,2,-2\n", {}),
    "dice saved with a point": ("round,die 1,die 2,pass,net\n1,4.0,3.0,10.0,10.0\n", {}),
    "an amount with no bet": (BETS + "1,1,3 4,,5,5\n", {2: "unreadable"}),
    "a net with no bet": (BETS + "1,1,3 4,,,5\n", {2: "0.00"}),
    "two tables by turns": (
        "round,table,roll,bets,net\n1,A,3 3,pass=10,0\n1,B,2 2,pass=10,0\n2,A,3 4,,-10\n"
        "2,B,3 1,,10\n",
        {},
    ),
    "whole runs": (
        "round,events,net\n1,pass=10; roll 3 3; pass-odds=50; roll 2 4,70\n"
        "2,dont-pass=10; roll 6 6,10\n3,come=5; roll 3 4,5\n4,roll 3 4,5\n",
        {3: "0.00", 4: "move", 5: "unreadable"},
    ),
    "a start in the middle of a hand": (
        POINTS + "1,6,3 2,pass=10; pass-odds=50; come 5=10,10\n2,,3 3,,70\n3,off,3 4,pass=5,5\n",
        {},
    ),
    "a start after the fire bet was made": (POINTS + "1,6,3 4,fire=5,-5\n", {2: "doubt"}),
    "a missing roll": (
        POINTS + "1,off,3 3,pass=10,0\n3,off,2 2,,0\n4,4,3 4,,-10\n5,off,5 6,pass=10,10\n",
        {3: "mark", 4: "doubt", 5: "doubt"},
    ),
    "a bet that could not be made": (
        ROLLS + "1,3 3,,0\n2,2 2,pass=10,0\n3,3 3,,10\n4,5 6,pass=10,20\n",
        {3: "move", 4: "doubt", 5: "10.00"},
    ),
    "an unreadable net": (ROLLS + "1,3 3,pass=10,?\n2,3 3,,20\n", {2: "unreadable", 3: "10.00"}),
    "an unreadable roll": (
        ROLLS + "1,9 9,pass=10,0\n2,3 3,,10\n3,3 4,,0\n4,5 6,pass=10,20\n",
        {2: "unreadable", 3: "doubt", 4: "doubt", 5: "10.00"},
    ),
    "a total for a roll": (ROLLS + "1,11,pass=10,10\n", {2: "unreadable"}),
    "a roll that another seat gives": (
        SEATS + "1,1,9 9,pass=10,0\n1,2,3 3,pass=5,0\n2,1,3 3,,10\n2,2,3 3,,5\n",
        {2: "unreadable"},
    ),
    "seats that show different rolls": (
        SEATS + "1,1,3 3,pass=10,0\n1,2,3 4,pass=5,5\n2,1,3 3,,10\n",
        {2: "doubt", 3: "cards", 4: "doubt"},
    ),
    "unreadable events at one seat": (
        SEATS + "1,1,3 3,psas=10,0\n1,2,3 3,pass=5,0\n2,1,3 3,,10\n2,2,3 3,,5\n",
        {2: "unreadable", 4: "doubt"},
    ),
    "a row that has slipped": (
        SEATS + "1,1,3 3,pass=10,0\n2,1,2 2,come=5,field=5,5\n3,2,3 3,field=5,-5\n",
        {3: "unreadable", 4: "doubt"},
    ),
    "no row for a seat that won": (SEATS + "1,1,3 3,pass=10,0\n2,2,3 3,field=5,-5\n", {3: "10.00"}),
    "no seat on a row with a net": (
        SEATS + "1,1,3 3,pass=10,0\n2,,2 2,,\n3,,3 3,,10\n",
        {4: "unreadable"},
    ),
    "the latest row first": (ROLLS + "2,3 3,,0\n1,3 3,pass=10,0\n", {3: "unreadable"}),
    "a row twice": (ROLLS + "1,3 3,pass=10,0\n" * 2, {3: "unreadable"}),
    "an amount with two readings": (
        "round;roll;events;net\n1;3 4;pass=1.000;1.000\n2;3 4;pass=5;5,00\n",
        {2: "unreadable", 3: "doubt"},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", LOGS)
def test_a_log_has_just_its_findings(audit, name):
    text, expected = LOGS[name]
    found = audit(text)
    assert findings(found) == expected
    assert found["passed"] == (not expected)


def test_events_keep_to_the_logs_decimal_mark(audit):
    log = "round;roll;events;net\n1;3 4;pass=1.000;1000\n"
    assert audit(log, "--decimal-mark", "comma")["passed"]


def test_a_seat_is_known_again_once_any_bet_would_have_come_down(audit):
    # Each number is made as the point, which ends the bets against it. A seven-out ends the rest.
    points = ["2 2", "2 3", "3 3", "4 4", "4 5", "5 5"]
    rolls = [dice for point in points for dice in (point, point)] + ["2 2", "3 4"]
    rows = [f"{number},{dice},,0\n" for number, dice in enumerate(rolls, start=2)]
    found = audit(ROLLS + "1,1 1,???,0\n" + "".join(rows) + "16,5 6,pass=10,20\n")
    assert findings(found) == {2: "unreadable", **dict.fromkeys(range(3, 17), "doubt"), 17: "10.00"}


def fair_rows(game, rng, rolls):
    """Two seats that bet at random, and are paid by the referee."""
    bets = ["pass", "dont-pass", "come", "dont-come", "pass-odds", "dont-pass-odds", "come-odds 6"]
    bets += ["place 8", "place-to-lose 4", "hard 6", "field", "fire", "all-small", "put 5"]
    tables = [empty_table(game)] * 2
    for number in range(1, rolls + 1):
        dice = f"{rng.randint(1, 6)} {rng.randint(1, 6)}"
        for seat, table in enumerate(tables):
            bet, dollars = rng.choice(bets), rng.choice([0, 10, 30])
            try:
                table, event = set_stake(table, bet, 100 * dollars).table, f"{bet}={dollars}"
            except InputError:
                event = ""
            rolled = roll(table, game.device.read(dice))
            tables[seat] = rolled.after
            yield [str(number), str(seat), dice, event, str(rolled.net)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 6))
def test_no_fair_row_is_blamed_for_a_damaged_one(audit, seed):
    rng = Random(seed)
    rows = list(fair_rows(load_game(CRAPS), rng, 400))
    for at in range(rng.randrange(10) * 2, 700, 170):
        column, text = rng.choice([(3, "??"), (2, "9 9"), (4, "0,0"), (4, "x")])
        rows[at][column] = rows[at + 1][column] = text
    found = audit(SEATS + "".join(",".join(row) + "\n" for row in rows))
    assert set(findings(found).values()) <= {"unreadable", "doubt"}
    assert 100 < found["settled"] < found["rows"]


def test_a_bet_that_could_not_be_made_is_given_its_cause(audit):
    (problem,) = audit(ROLLS + "1,3 3,come=10,0\n")["impossible"]
    assert "come=10" in problem["why"]
    assert "there is no point" in problem["why"]


def test_a_roll_that_became_a_date_is_given_its_cause(audit):
    (problem,) = audit(ROLLS + "1,03-Mar,pass=10,0\n")["rejected"]
    assert "into a date" in problem["why"]


def test_an_improper_stake_is_rounded_down_with_a_warning(audit):
    found = audit(POINTS + "1,4,3 3,place 6=25,29\n")
    assert found["passed"]
    assert "improper" in found["warnings"][0]


def test_a_bet_in_prison_is_freed_without_a_win(audit):
    Path("prison.yaml").write_text("extends: french-roulette\noptions: {zero-rule: prison}\n")
    log = "round,spin,red,net\n1,0,10,0\n2,1,,10\n3,0,10,0\n4,2,,-10\n5,1,10,10\n"
    assert findings(audit(log, game="prison.yaml")) == {3: "0.00"}


def test_the_sample_log_has_one_mispay_and_bets_left_up(run):
    found = run("audit", CRAPS, SAMPLE, "--format", "json", "--findings", "found.csv").json
    # On a come-out 7 the pass wins $10 and the come loses $10. Its odds are off.
    assert findings(found) == {9: "0.00"}
    assert [left["bets"] for left in found["standing"]] == [{"place 8": "30.00", "pass": "10.00"}]
    assert found["mispays"][0]["mistake"] == "left the Come Odds 5 working"
    assert found["staff"]["D-311"]["mistakes"] == {"left-working": 1}
    assert [gap["what"] for gap in found["not_checked"]] == ["return"]
    with Path("found.csv").open(encoding="utf-8-sig") as file:
        (finding,) = csv.DictReader(file)
    assert (finding["Finding"], finding["Row"]) == ("mispay", "9")
    assert "handed back" in finding["Why"]


@pytest.mark.parametrize(
    ("events", "net", "mistake"),
    [
        ("roll 2 2; place 6=30; roll 3 3", 36, "paid true odds, 6 to 5, on the Place 6"),
        ("pass=10; roll 3 3; pass-odds=50; roll 2 4", 60, "paid even money, on the Pass Odds"),
        ("horn=20; roll 6 6", 150, "forgot the losing shares, on the Horn"),
        ("place 6=12; place 8=18; roll 3 4", -30, "left the bets that were off working"),
        ("roll 2 2; place 6=12; field=5; roll 2 3", 0, "did not take a loser, on the Field"),
        # No rule gives these, and they are not laid to a bet that merely stayed up.
        ("roll 2 2; place 6=12; field=5; roll 2 3", 2, None),
        ("dont-pass=10; roll 6 6", 3, None),
    ],
)
def test_a_mispay_is_given_its_likely_mistake(audit, events, net, mistake):
    (mispay,) = audit(f"round,events,net\n1,{events},{net}\n")["mispays"]
    assert mispay["mistake"] == mistake


def totals(run, bet, net):
    options = ["--bet", bet, "--rounds", 66_000, "--stake", 6, f"--net={net}", "--format", "json"]
    return run("audit", CRAPS, *options)


def test_totals_go_by_the_edge_per_bet_made(run):
    # Place 6 wins $7 five times in 11, and else loses $6. At even money it would lose $36,000.
    fair = totals(run, "place 6", -6000).json
    assert (fair["passed"], fair["bet"]) == (True, "place 6")
    assert fair["return"]["actual"] == fair["return"]["theoretical"]
    assert not totals(run, "place 6", -36_000).json["passed"]


def test_totals_need_one_spot(run):
    assert '--bet "place 4"' in totals(run, "place", 0).err
    assert '--bet "come"' in totals(run, "come 5", 0).err


def test_an_alert_on_one_spot_of_a_bet_with_its_own_pay(run):
    assert not totals(run, "hop 2-3", 0).json["passed"]
