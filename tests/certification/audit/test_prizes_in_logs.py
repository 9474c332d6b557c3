"""Audits of a progressive: prizes, the meter, and envy across the seats of a round."""

from random import Random

import pytest

from certification.audit.auditor import audit_log
from certification.audit.options import LogOptions
from certification.audit.summary.remarks import audit_warnings
from certification.audit.summary.verdict import not_checked, verdict
from certification.audit.totals import read_totals
from rules.basics.errors import InputError
from rules.equipment.cards import cards_text
from rules.loading.loader import load_game
from rules.referee.dealing import deal_at_random
from rules.referee.settle import settle
from rules.referee.settlement import Round

GAME = load_game("three-card-poker-progressive")
HEADER = "round,seat,player cards,dealer cards,choice,ante,progressive,net,meter"
# The dealer does not qualify, so the Ante wins $10. A straight flush has a bonus of $50.
FOLDED = "1,3,3c 7d 8s,2c 5d 9h,fold,10,1,{},"
NO_BET = "1,1,4c 7h Js,2c 5d 9h,play,10,,{},"
ROYAL = "1,5,Ah Kh Qh,2c 5d 9h,play,10,1,{},"
JACKPOT = "1,5,As Ks Qs,2c 5d 9h,play,10,1,{},{}"


@pytest.fixture
def audit(tmp_path):
    def audit(*rows, header=HEADER, game=GAME, **options):
        log = tmp_path / "log.csv"
        log.write_text("\n".join([header, *rows]), encoding="utf-8")
        return audit_log(game, log, options=LogOptions(**options))

    return audit


def slips(found):
    return [(mispay.seat, mispay.slip) for mispay in found.mispays]


def test_envy_is_due_from_a_later_row(audit):
    found = audit(FOLDED.format(14), NO_BET.format(10), ROYAL.format(559))
    assert verdict(found) == "PASSED: every row was paid rightly."


@pytest.mark.parametrize(
    ("nets", "slip"),
    [
        ((-11, 10, 559), ("3", "envy-forgotten")),
        ((14, 35, 559), ("1", "envy-without-bet")),
        ((14, 10, 584), ("5", "envy-to-holder")),
        ((89, 10, 559), ("3", "envy-miscounted")),
        ((14, 10, 560), ("5", "prize-with-stake")),
    ],
)
def test_a_mispay_is_named(audit, nets, slip):
    rows = [row.format(net) for row, net in zip((FOLDED, NO_BET, ROYAL), nets, strict=True)]
    assert slips(audit(*rows)) == [slip]


def test_a_row_that_is_entered_twice_earns_envy_once(audit):
    assert not audit(FOLDED.format(14), ROYAL.format(559), ROYAL.format(559)).mispays


@pytest.mark.slow
def test_a_jackpot_is_checked_against_the_meter(audit):
    assert not audit(FOLDED.format(89), JACKPOT.format(12404, 12345)).mispays
    assert not audit(FOLDED.format(89), JACKPOT.format(12404, ""), meter=12_345_00).mispays
    a_tenth = audit(FOLDED.format(89), JACKPOT.format("1293.50", 12345))
    assert slips(a_tenth) == [("5", "wrong-share")]


def test_a_jackpot_with_no_reading_is_not_vouched_for(audit):
    found = audit(FOLDED.format(89), JACKPOT.format(12404, ""))
    assert "not every prize or envy could be checked" in verdict(found)
    assert "row 3" in not_checked(found)["meter"]


def test_a_jackpot_below_the_seed_is_a_mispay_at_any_reading(audit):
    assert not audit(FOLDED.format(89), JACKPOT.format(559, "")).passed


def test_seats_that_are_alone_say_that_envy_is_not_checked(audit):
    found = audit(FOLDED.format(-11), "2" + ROYAL.format(559)[1:])
    assert "envy" in not_checked(found)
    assert "not every prize or envy could be checked" in verdict(found)
    # Money in a net might as well be an overpaid Ante.
    assert not audit(FOLDED.format(14)).passed


@pytest.mark.slow
def test_envy_may_have_its_own_column(audit):
    header = f"{HEADER},Envy bonus"
    assert audit(FOLDED.format(-11) + ",25", ROYAL.format(559), header=header).passed
    twice = audit(FOLDED.format(14) + ",25", ROYAL.format(559), header=header)
    assert not twice.passed
    assert any("hold the envy already" in warning for warning in audit_warnings(GAME, twice))
    alone = audit(FOLDED.format(-11) + ",25", header=header)
    assert alone.passed
    assert "envy" in not_checked(alone)


def test_an_unreadable_hand_blames_no_dealer_for_its_envy(audit):
    found = audit(FOLDED.format(14), ROYAL.format(559).replace("Qh", "Zz"))
    assert not found.mispays
    assert len(found.rejected) == 2


def test_a_row_for_each_bet_has_envy_with_its_bet(audit):
    header = "round,seat,player cards,dealer cards,choice,bet type,amount,net,meter"
    rows = [
        "1,3,3c 7d 8s,2c 5d 9h,fold,ante,10,-10,",
        "1,3,3c 7d 8s,2c 5d 9h,fold,progressive,1,{},",
        "1,5,As Ks Qs,2c 5d 9h,play,ante,10,60,",
        "1,5,As Ks Qs,2c 5d 9h,play,progressive,1,4999,5000",
    ]
    assert audit(*(row.format(99) for row in rows), header=header).passed
    forgotten = audit(*(row.format(-1) for row in rows), header=header)
    assert slips(forgotten) == [("3", "envy-forgotten")]


@pytest.mark.slow
def test_a_jackpot_does_not_move_the_return(audit):
    rng = Random(1)
    rows = []
    for number in range(2, 200):
        cards = deal_at_random(GAME, rng)
        net = settle(GAME, Round(cards, {"ante": 10_00, "progressive": 1_00}, ["play"])).net
        hands = f"{cards_text(cards['player'])},{cards_text(cards['dealer'])}"
        rows.append(f"{number},1,{hands},play,10,1,{net},1000")
    small = audit(FOLDED.format(89), JACKPOT.format(1059, 1000), *rows)
    large = audit(FOLDED.format(89), JACKPOT.format(900059, 900000), *rows)
    assert large.passed
    assert large.returns.actual == small.returns.actual
    assert large.returns.staked == 200 * 10_00
    assert "prize return" in not_checked(large)


def test_the_totals_of_a_progressive_are_refused():
    with pytest.raises(InputError, match="wins prizes"):
        read_totals(GAME, "progressive", "1000", "1", "500", includes_stakes=True)
