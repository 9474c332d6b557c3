"""Logs of a game in which hands are set."""

import pytest

from certification.counting.errors import TooLargeError
from tests.rules.setting.pai_gow import PAI_GOW

HEADER = "round,seat,player cards,player low,dealer cards,dealer low,main,net"
FIRST = "1,1,Ks Qd 9c 9d 7s 3h 2c,{},Js Td 8c 8d 5s 4h 2d,{},10,{}"
SECOND = "1,2,Jh 9h 6c 6d Qs Qh 3c,Jh 9h,Js Td 8c 8d 5s 4h 2d,{},10,{}"


@pytest.fixture
def audit(run, write, monkeypatch):
    """Audits some rows without the long count, which only the return needs."""

    def too_large(*_):
        raise TooLargeError("The count is left out.")

    monkeypatch.setattr("certification.audit.seats.settler.best_player", too_large)

    def audit(*rows, header=HEADER, output="json"):
        return run(
            "audit", PAI_GOW, write("\n".join([header, *rows]), "log.csv"), "--format", output
        )

    return audit


@pytest.mark.parametrize("low", ["Ks Qd", '"Qd, Ks"', "house way"])
def test_a_round_that_was_set_and_paid_rightly_passes(audit, low):
    found = audit(FIRST.format(low, "Td Js", "9.50"), SECOND.format("Js Td", 0)).json
    assert found["passed"]
    assert "setting" not in [gap["what"] for gap in found["not_checked"]]


@pytest.mark.compiled
def test_the_players_settings_are_held_to_best_play(run, write, warm):
    """With the whole count. The second player keeps a king high that was free to go low."""
    rows = [FIRST.format("Ks Qd", "Js Td", "9.50"), "2" + FIRST.format("3h 2c", "Js Td", 0)[1:]]
    log = write("\n".join([HEADER, *rows]), "log.csv")
    found = run("audit", PAI_GOW, log, "--format", "json").json
    assert found["passed"]
    assert (found["settled"], found["return"]["not_best"]) == (2, 1)


def test_a_dealers_wrong_setting_is_found_once_with_the_seat_that_it_mispaid(audit):
    found = audit(FIRST.format("Ks Qd", "Js 5s", "9.50"), SECOND.format("Js 5s", "9.50")).json
    (wrong,) = found["wrong_settings"]
    assert "It should be Js Td, by the house way, line 17" in wrong["why"]
    assert [mispay["row"] for mispay in found["mispays"]] == [3]


def test_a_wrong_setting_fails_a_log_that_has_no_mispay(audit):
    result = audit(FIRST.format("Ks Qd", "Js 5s", "9.50"), output="text")
    assert result.status == 1
    assert "FAILED: 1 hand not set the house way." in result.words


def test_a_foul_that_was_paid_is_a_mispay(audit):
    (mispay,) = audit(FIRST.format("9c 9d", "Js Td", "9.50")).json["mispays"]
    assert mispay["correct"] == "-10.00"


def test_a_log_without_the_dealers_low_hand_says_so(audit):
    found = audit(FIRST.format("Ks Qd", "", "9.50")).json
    assert found["passed"]
    assert "setting" in [gap["what"] for gap in found["not_checked"]]


def test_a_low_hand_that_the_dealer_does_not_hold_is_unreadable(audit):
    (row,) = audit(FIRST.format("Ks Qd", "Ah Td", "9.50")).json["rejected"]
    assert "Ah is not one of the dealer's cards" in row["why"]


def test_a_log_without_the_players_low_hand_is_refused(audit):
    result = audit(FIRST.format("Ks Qd", "", "9.50"), header=HEADER.replace("player low", "notes"))
    assert result.status == 2
    assert "player low" in result.err
