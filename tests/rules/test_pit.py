"""The parts of the language that the larger games use, and their errors."""

import re
from itertools import product

import pytest

import pitbook
from rules.basics.errors import FileError, InputError
from rules.basics.numbers import percent
from rules.comparing.differences import differences
from rules.loading.loader import load_game
from tests.support import GAMES, ruled

UTH, WHEEL_00 = "ultimate-texas-holdem", "roulette-double-zero"
HOLDEM = {"player": "Ah Kh", "dealer": "2c 2d", "board": "Ad 9s 7c 4h Js"}

# The banker's total, and the player's third cards against which it draws.
TABLEAU = {
    0: "0123456789",
    1: "0123456789",
    2: "0123456789",
    3: "012345679",
    4: "234567",
    5: "4567",
    6: "67",
    7: "",
}


def card(points, suit):
    return f"{'KA23456789'[points]}{suit}"


@pytest.mark.parametrize(("total", "third"), list(product(TABLEAU, range(10))))
def test_each_square_of_the_bankers_table(total, third):
    player, two = f"Kc Kd {card(third, 'h')}", f"Qs {card(total, 's')}"
    right, wrong = (f"{two} Jc", two) if str(third) in TABLEAU[total] else (two, f"{two} Jc")
    assert ruled("baccarat", {"tie": 1}, player=player, banker=right).net == (
        8 if total == third else -1
    )
    with pytest.raises(InputError, match=r"The banker should (not )?have drawn"):
        ruled("baccarat", {"tie": 1}, player=player, banker=wrong)


@pytest.mark.parametrize("chosen", ["play 4x", "4x", "Play-4", "bet 4x", "raise 4 times"])
def test_a_size_is_read_as_people_type_it(chosen):
    assert ruled(UTH, {"ante": 5}, [chosen], **HOLDEM).nets == {
        "ante": 500,
        "blind": 0,
        "play": 2000,
    }


def test_a_stake_on_the_raise_gives_its_size():
    assert ruled(UTH, {"ante": 5, "play": 15}, ["play"], **HOLDEM).net == 20


@pytest.mark.parametrize("name", ["split 17-20", "Split 20/17", "split-17-20", "split: 17, 20"])
def test_numbers_are_read_as_people_type_them(name):
    assert ruled(WHEEL_00, {name: 2}, spin="17 black").nets == {"split 17-20": 3400}


@pytest.mark.parametrize(
    ("game", "bets", "chosen", "cards", "message"),
    [
        (UTH, {"ante": 5}, ["play"], HOLDEM, "Say which: play 3x or play 4x."),
        (UTH, {"ante": 5}, ["check", "4x"], HOLDEM, "Use play 2x or check."),
        (
            UTH,
            {"ante": 5},
            ["check"],
            HOLDEM,
            'After "check", the player must choose play 2x or check',
        ),
        (UTH, {"ante": 5}, ["4x", "check"], HOLDEM, "one choice too many"),
        (UTH, {"ante": 5, "blind": 10}, ["4x"], HOLDEM, "The Blind bet equals the Ante bet"),
        (
            UTH,
            {"ante": 5},
            ["4x"],
            HOLDEM | {"board": "Ad 9s 7c"},
            "the board needs 5 cards, not 3",
        ),
        (
            "casino-war",
            {"main": 5},
            ["war"],
            {"player": "Kh", "dealer": "2c"},
            "only if the hands tie",
        ),
        (
            "casino-war",
            {"main": 5},
            [],
            {"player": "Kh", "dealer": "Kc"},
            "must choose war or surrender",
        ),
        (
            "baccarat",
            {"tie": 5},
            [],
            {"player": "2h 3c", "banker": "Kc 7d"},
            "The player should have drawn",
        ),
        (
            "baccarat",
            {"tie": 5},
            [],
            {"player": "2h 3c 4d", "banker": "Kc 8d"},
            "the banker has a natural",
        ),
        (WHEEL_00, {"split 3-4": 1}, [], {"spin": "3"}, 'no Split bet on "3-4"'),
        (WHEEL_00, {"corner 0-1-2-3": 1}, [], {"spin": "3"}, "no Corner bet"),
        (WHEEL_00, {"split": 1}, [], {"spin": "3"}, "Say where the Split bet is"),
        (WHEEL_00, {"17": 1}, [], {"spin": "3"}, '"straight 17"'),
        (WHEEL_00, {"red": 1}, [], {"spin": "000"}, "Use 0, 00, 1 to 36."),
        (WHEEL_00, {"red": 1}, [], {"spin": "17 red"}, "17 is black"),
        (WHEEL_00, {"red": 1}, [], {}, "The spin is needed"),
        ("sic-bo", {"big": 1}, [], {"roll": "1 2"}, "A roll has 3 numbers, not 2."),
        ("sic-bo", {"big": 1}, [], {"roll": "1 2 7"}, "not a face of these dice"),
        ("sic-bo", {"two-faces 2-2": 1}, [], {"roll": "122"}, "no Two Faces bet"),
    ],
)
def test_a_round_that_cannot_be_says_why(game, bets, chosen, cards, message):
    with pytest.raises(InputError, match=re.escape(message)):
        ruled(game, bets, chosen, **cards)


def test_the_layout_has_the_usual_numbers_of_spots():
    spots = {
        name: len(bet.spots)
        for name, bet in GAMES["roulette-single-zero"].bets.items()
        if bet.spots
    }
    assert list(spots.values()) == [37, 60, 14, 23, 11, 3, 3]


def test_a_fold_needs_no_cards_that_had_not_come():
    assert (
        ruled("mississippi-stud", {"ante": 5}, ["1x", "fold"], player="2c 9d", board="Kh").net
        == -10
    )


@pytest.mark.parametrize(
    ("rounding", "net"),
    [("none", "6.65"), ("up to 0.25", "6.50"), ("down to 0.25", "6.75"), ("nearest 1", "7.00")],
)
def test_the_commission_on_seven_dollars(variant, rounding, net):
    game = variant(f"bets: {{banker: {{commission-rounding: {rounding}}}}}", "baccarat")
    assert str(ruled(game, {"banker": 7}, player="Kc 7d", banker="Kd 8c").net) == net


@pytest.mark.parametrize(
    ("parent", "text", "message"),
    [
        ("let-it-ride", "paytables: {main: {tens to sixes: 1}}", "runs backwards"),
        ("caribbean-stud", "options: {raise-sizes: 3 to 1}", "not a range of sizes"),
        ("casino-holdem", "hands: {flop: {cards: [player, board 1-4]}}", "takes whole deals"),
        ("casino-war", "hands: {dealer-war: {cards: dealer}}", "may not come"),
        ("baccarat", "bets: {banker: {commission: 5}}", "not a percentage"),
        ("baccarat", "paytables: {dragon-bonus: {7: 2}}", "mixes scores"),
        ("baccarat", "bets: {tie: {when: player-pair wins by 2}}", "can win by a margin"),
        ("baccarat", "bets: {tie: {spots: any 1}}", "Only a bet on a wheel"),
        ("sic-bo", "bets: {triple: {spots: removed}}", "asks? about its own numbers"),
        ("sic-bo", "deck: {decks: 2}", "only one of"),
        (WHEEL_00, "bets: {low: {when: wheel shows 1-18}}", "a range or two numbers"),
        (WHEEL_00, "bets: {split: {spots: [1 by 2, 1-2-3]}}", "as many numbers"),
        (WHEEL_00, "wheel: {pockets: 0 to 36}", '"00" is not a pocket'),
        (
            "three-card-poker",
            "round: [{deal: 3, to: player}, {deal: 3, to: dealer},\n"
            "  {when: dealer qualifies, decide: {play: {bet: play}, fold: {forfeits: ante}}}]",
            "has not seen all of the dealer hand",
        ),
    ],
)
def test_a_fault_in_a_file_is_located(variant, parent, text, message):
    with pytest.raises(FileError, match=message) as raised:
        variant(text, parent)
    assert all(fault.location for fault in raised.value.faults)


@pytest.mark.parametrize(
    ("parent", "text", "change"),
    [
        (
            "let-it-ride",
            "paytables: {main: {tens or better: removed, jacks or better: 1}}",
            ("main: pair of tens", "1 to 1", "loses"),
        ),
        ("baccarat", "bets: {banker: {commission: 4%}}", ("banker commission", "5%", "4%")),
        (
            "baccarat",
            "paytables: {dragon-bonus: {win by 9: 20}}",
            ("dragon-bonus: win by 9", "30 to 1", "20 to 1"),
        ),
        ("sic-bo", "bets: {any-triple: {pays: 24}}", ("any-triple pays", "30 to 1", "24 to 1")),
    ],
)
def test_one_change_is_one_difference(variant, parent, text, change):
    assert differences(GAMES[parent], variant(text, parent)) == [change]


def test_a_threshold_that_only_seems_to_be_raised_gives_a_warning(run, write):
    path = write("extends: let-it-ride\npaytables: {main: {jacks or better: 1}}")
    assert '"pair of tens or better: removed"' in run("validate", path).err


def test_a_log_may_list_its_bets_in_three_ways(run, write):
    log = write(
        """
        round,spin,straight 17,split,bets,red,net
        1,17,2,17-20=1; 17-18=3,"corner 1-2-4-5=5, black=10",,143
        1,17,,,,10,-10
        2,00,,0-00=1,,5,12
        2,0,,,,5,-5
        3,5,,4-7=1; 3-4=1,,,-2
        """,
        "log.csv",
    )
    audit = run("audit", WHEEL_00, log, "--format", "json").json
    assert (audit["settled"], audit["mispays"]) == (3, [])
    assert [[each["row"] for each in audit[kind]] for kind in ("impossible", "rejected")] == [
        [5],
        [6],
    ]


def test_seats_share_baccarats_cards_and_a_wrong_draw_is_impossible(run, write):
    log = write(
        """
        round,seat,player cards,banker cards,player,banker,net
        1,1,Kc 7d,Kd 8c,10,,-10
        1,2,Kc 7d,Kd 8c,,10,9.50
        2,1,Kc 7d 2h,Kd 6c,10,,10
        """,
        "log.csv",
    )
    audit = run("audit", "baccarat", log, "--format", "json").json
    assert (audit["settled"], audit["mispays"]) == (2, [])
    assert "The player should not have drawn 2h" in audit["impossible"][0]["why"]


def test_two_wheels_differ_only_in_their_zeros():
    found = differences(GAMES["roulette-single-zero"], GAMES[WHEEL_00])
    spots = {each.what.split()[0]: each[1:] for each in found if "spots" in each.what}
    assert spots["straight"] == ("none", "00")
    assert spots["split"] == ("0-3", "0-00, 00-2 and 00-3")
    assert list(spots) == ["straight", "split", "street", "corner"]


@pytest.mark.parametrize("spin", ["07", "7R", "7 Red"])
def test_a_spin_and_a_bets_other_names(spin):
    assert ruled(WHEEL_00, {"Straight Up 7": 1, "1-18": 1, "line 4-9": 1}, spin=spin).net == 41


def test_a_loss_with_no_war_gives_the_cards():
    dealt = ruled("casino-war", {"main": 10}, player="5d", dealer="As")
    assert dealt.why("main") == "five loses to the dealer's ace"


def test_an_exception_that_drops_the_inherited_one_gives_a_warning(run, write):
    six = "{when: banker wins and banker has 6, pays: 1 to 2}"
    for lines, warned in ((six, True), (f"{{when: tie, pays: push}}, {six}", False)):
        path = write(
            f"extends: baccarat\nbets: {{banker: {{commission: none, unless: [{lines}]}}}}"
        )
        assert ('nothing is said of "tie"' in run("validate", path).err) == warned
    assert percent(pitbook.analyse(load_game(path), "banker").house_edge, 2) == "1.46%"


def test_a_bet_with_one_pay_takes_claims_and_least_odds(run, write):
    claims = "claims: [{bet: banker, house-edge: 1.17%}, {bet: tie, line: win, pays: 9 to 1}]"
    profile = write(
        "jurisdiction: X\ndated: 2026-01-01\nsource: Y\nbets: {tie: {least-odds: {win: 9}}}"
    )
    words = run("certify", write(f"extends: baccarat\n{claims}"), "--profile", profile).words
    assert "the house edge with pushes left out" in words
    assert "Tie: win pays 9 to 1 8 to 1 NOT REPRODUCED" in words
    assert "Tie: win at least 9 to 1 8 to 1 NOT MET" in words


def test_a_workbook_shows_double_zero_by_its_format_and_rounds_restart_with_a_shoe(run):
    from openpyxl import Workbook

    book = Workbook()
    for row in (
        ["shoe", "round", "spin", "straight 00", "net"],
        [1, 1, 0, 1, 35],
        [2, 1, 0, 1, -1],
    ):
        book.active.append(row)
    book.active["C2"].number_format = "00"
    book.save("log.xlsx")
    assert run("audit", WHEEL_00, "log.xlsx").status == 0


@pytest.mark.parametrize(("chosen", "net"), [("2x", 15), ("1x", 10), ("fold", -10)])
def test_checks_may_be_left_out(chosen, net):
    assert ruled(UTH, {"ante": 5}, [chosen], **HOLDEM).net == net


@pytest.mark.compiled
def test_a_log_of_holdem_as_a_casino_keeps_it(run, write):
    log = write(
        """
        round,player cards,dealer cards,Flop,Turn,River,ante,blind,play,choice,net
        1,Ah Kh,2c 2d,Ad 9s 7c,4h,Js,5,5,10,,15
        2,Ah Kh,2c 2d,Ad 9s 7c,4h,Js,5,5,,fold,-10
        3,Ah Kh,2c 2d,Ad 9s 7c,4h,Js,5,25,20,4x,25
        """,
        "log.csv",
    )
    audit = run("audit", UTH, log, "--format", "json").json
    assert (audit["settled"], audit["mispays"], audit["odd_stakes"]) == (
        3,
        [],
        [{"round": "3", "row": 4}],
    )


def test_a_changed_raise_is_one_step_of_the_round(variant):
    (change,) = differences(GAMES[UTH], variant("options: {raise-sizes: 3}", UTH))
    assert (change.what, "of 3 times" in change.after) == ("round, step 3", True)
