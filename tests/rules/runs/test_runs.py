"""Runs of rolls: what is refused, what is warned of, commission, and how events may be typed."""

import json
from decimal import Decimal

import pytest

import pitbook
from rules.basics.errors import FileError
from rules.referee.runs.reasons import why
from rules.scenarios.files import read_rounds, run_scenarios
from tests.support import SCENARIOS

NAME = "craps"
CRAPS = pitbook.load(NAME)
EXAMPLE = "pass=10; roll 3 3; pass-odds=50; place 8=12; off place 8; roll 2 4"


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ("roll 3 3; pass=10", 'Event 2, "pass=10": .* no point, and the point is 6'),
        ("pass=10; roll 3 3; pass=20", "raised only when there is no point"),
        ("pass=10; roll 3 3; pass=0", "taken down only when there is no point"),
        ("pass=10; roll 3 3; pass=5", "lowered"),
        ("come=10", "made only when there is a point, and there is no point"),
        ("roll 3 3; come 5=10", "only a roll moves it there"),
        ("roll 3 3; come=10; roll 2 3; come 5=0", "only when it has no number"),
        ("roll 3 3; dont-come=10; roll 2 3; dont-come 5=20", "has moved to its number"),
        ("roll 3 3; dont-come=10; roll 2 3; dont-come=0", 'Did you mean "dont-come 5"'),
        ("roll 3 3; pass-odds=10", "behind a Pass bet, and none is up"),
        ("roll 3 3; come=10; roll 2 3; come-odds 9=10", "behind a Come 9 bet"),
        ("pass=10; roll 2 2; pass-odds=31", r"On 4 it can be 3 times .* which is \$30"),
        ("dont-pass=10; roll 2 2; dont-pass-odds=60; dont-pass=5", r"Event 4.* which is \$30"),
        ("put 6=10; put 6=0", "can never be lowered or taken down"),
        ("roll 3 3; fire=1", 'straight after "seven out"'),
        ("roll 3 4; fire=1", 'straight after "seven out"'),
        ("all=1; roll 1 1; all=2", "has begun to collect"),
        ("pass=10; off pass", "cannot be called off"),
        ("on place 6", "it is not up"),
        ("place=10", "Say where"),
        ("place 7=10", "no Place bet on"),
        ("pass=-5", "negative"),
        ("roll 11", "reads as a total"),
        ("roll 7", "reads as a total"),
        ("roll 1 2 3", "2 numbers, not 3"),
        ("roll 1 7", "not a face"),
        ("spin 3", 'Write "roll"'),
        ("pass 10", "before the stake"),
        ("seven out", "not an event"),
        ("pass=10 field=5", 'more than one "="'),
        (" ; ", "no events"),
        pytest.param("roll 1 1;" * 10_001, "10,000 events at most", id="too many"),
        pytest.param("a " * 5_000, "100 characters at most", id="too long"),
    ],
)
def test_an_event_that_cannot_happen_says_why(events, message):
    with pytest.raises(pitbook.InputError, match=message):
        pitbook.settle_events(CRAPS, events)


@pytest.mark.parametrize(
    "events",
    [
        "Pass Line = $10\r\nroll 3-3\r\n\r\nPASS ODDS=50\nplace the 8 = 12\nplace 8 off\nRoll: 2,4",
        "pass=10, roll 33, pass-odds=50, place on the 8=12, call off place, rolled 4 and 2;",
        "pass=10; roll=3 3; pass-odds=50; big 6=1,000; take down big 6; place 8=12; roll 2 4",
    ],
)
def test_events_are_read_as_people_type_them(events):
    run = pitbook.settle_events(CRAPS, events)
    assert run.net == 70
    assert run.standing == {"place 8": Decimal(12)}


def test_an_improper_stake_names_the_proper_ones():
    (warning,) = pitbook.settle_events(CRAPS, "place 6=25; place 5=25").warnings
    assert "rounded to $29. A proper stake is a multiple of $6, such as $24 or $30" in warning


def test_a_shared_stake_that_does_not_divide_is_improper():
    (warning,) = pitbook.settle_events(CRAPS, "horn=5").warnings
    assert "a multiple of $4" in warning


@pytest.mark.slow
@pytest.mark.parametrize(
    ("events", "net"),
    [
        ("buy 4=40", -2),
        ("buy 4=40; buy 4=100", -5),
        ("buy 4=100; buy 4=40", -2),
        ("buy 4=40; buy 4=0", 0),
        ("roll 3 3; buy 4=40; roll 3 4", -42),
        ("roll 3 3; buy 4=40; roll 2 2", 76),
        ("roll 3 3; buy 4=40; roll 2 2; buy 4=0", 78),
        ("lay 4=40; roll 2 2", -41),
        ("lay 6=48; roll 3 4; lay 6=0", 38),
    ],
)
def test_commission_that_is_due_as_the_bet_is_made(variant, events, net):
    game = variant("options: {commission-due: when bet}", extends=NAME)
    assert pitbook.settle_events(game, events).net == net


@pytest.mark.parametrize(
    ("events", "bet", "reason"),
    [
        ("pass=10; roll 3 3; roll 2 4", "pass", "6 (point made): pays 1 to 1"),
        ("pass=10; roll 5 6", "pass", "11 (no point, natural): pays 1 to 1"),
        ("roll 3 3; come=10; roll 2 3", "come", "moves to the 5"),
        ("place 6=12; roll 3 4", "place 6", "is off when there is no point, and stays up"),
        (
            "fire=1; roll 33; roll 33; roll 22; roll 34",
            "fire",
            "7 (seven out, 1 collected): loses",
        ),
    ],
)
def test_a_roll_says_what_it_did(events, bet, reason):
    assert why(pitbook.settle_events(CRAPS, events).rolls[-1], bet) == reason


def test_the_command_gives_the_net_what_stands_and_each_roll(run):
    result = json.loads(run("settle", NAME, "--events", EXAMPLE, "--format", "json").out)
    assert result["net"] == "70.00"
    assert result["standing"] == {"place 8": "12.00"}
    assert [rolled["table"] for rolled in result["rolls"]] == [{"point": 6}, {"point": None}]
    last = {name: bet["result"] for name, bet in result["rolls"][-1]["bets"].items()}
    assert last == {"pass": "win", "pass-odds": "win", "place 8": "off"}


def test_the_command_prints_what_is_still_up(run):
    text = run("settle", NAME, "--events", EXAMPLE).out
    assert "Roll 2: 2 4, total 6; point made" in text
    assert "Still up:\n  Place 8  $12  is called off" in text
    assert text.endswith("The player wins $70.\n")


def test_a_plain_roll_is_a_run_of_one(run):
    bets = "--bet", "pass=10", "--bet", "field=5"
    result = json.loads(run("settle", NAME, "--roll", "2 2", *bets, "--format", "json").out)
    assert result["bets"]["field"]["net"] == "5.00"
    assert result["standing"] == {"pass": "10.00"}


def test_any_wheel_has_runs_and_no_card_game_does():
    wheel = pitbook.load("roulette-single-zero")
    events = "red=10; split 17-20=1; spin 17 black; red=10; spin 1; spin 1"
    assert pitbook.settle_events(wheel, events).net == 17
    with pytest.raises(pitbook.InputError, match="dealt from cards"):
        pitbook.settle_events(pitbook.load("three-card-poker"), "ante=10")


def test_a_scenario_names_each_wrong_figure(write):
    written = "{events: pass=10; roll 2 2, net: 10, standing: {place 6: 12}}"
    path = write(f"game: {NAME}\nrounds: [{written}]")
    (scenario,) = run_scenarios(path)
    assert scenario.differences == [
        "net: the file says +$10, the rules give $0",
        "place 6: the file leaves $12 up, the rules leave $0",
        "pass: the file leaves $0 up, the rules leave $10",
    ]
    with pytest.raises(FileError, match="not drilled"):
        read_rounds(path)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("place 6=+6", "new total stake"),
        ("press place 6", "new total stake"),
        ("place 6 18", 'before the stake: "place 6=18"'),
        ("odds=50", 'which bet it is behind: "pass-odds"'),
    ],
)
def test_a_stake_that_is_typed_loosely_is_refused_with_its_cause(event, cause):
    with pytest.raises(pitbook.InputError, match=cause):
        pitbook.settle_events(pitbook.load("craps"), ["place 6=12", event])


def test_french_bets_are_read_as_they_are_spoken():
    events = "rouge=10; 1-18=5; 17 and the neighbours=5"
    run = pitbook.settle_events(pitbook.load("french-roulette"), events)
    assert list(run.standing) == ["red", "low", "neighbours 17"]


@pytest.mark.parametrize("event", ["red in prison=20", "red=0", "red=5; red=0; red=0"])
def test_a_bet_in_prison_cannot_be_touched(event):
    game = pitbook.load(SCENARIOS / "variants" / "en-prison.yaml")
    with pytest.raises(pitbook.InputError, match="it is in prison"):
        pitbook.settle_events(game, f"red=10; spin 0; {event}")
