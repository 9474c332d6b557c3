"""A fair table is not accused because a column of stakes, or a row of totals, was not known."""

import pytest

GAME = "roulette-single-zero"
# 1 is red and odd, and 2 is black and even. The column "Impair" holds bets on odd.
FAIR = "round,spin,red,Impair,net\n1,1,10,5,15\n2,2,10,20,-30\n3,2,10,,-10\n"


@pytest.fixture
def audit(run, write, warm):
    def audit(text, *options):
        return run("audit", GAME, write(text, "log.csv"), *options, "--format", "json")

    return audit


def test_an_unknown_column_of_stakes_is_refused_with_the_option_to_type(audit):
    result = audit(FAIR.replace("Impair", "Side"))
    assert result.status == 2
    assert '--column "Side=BET"' in result.err
    assert '--column "Side=ignore"' in result.err


def test_the_auditors_word_settles_it(audit):
    assert audit(FAIR, "--column", "Impair=odd").status == 0
    assert len(audit(FAIR, "--column", "Impair=ignore").json["mispays"]) == 2
    assert len(audit(FAIR, "--column", "#4=ignore").json["mispays"]) == 2


def test_mispays_beside_a_column_of_ids_are_still_mispays(audit):
    log = "round,spin,red,Patron,net\n1,1,10,100234,15\n2,2,10,100235,-30\n"
    assert len(audit(log).json["mispays"]) == 2


def test_mispays_beside_a_column_that_repeats_the_stake_are_still_mispays(audit):
    right = "".join(f"{number},1,10,10,10\n" for number in range(3, 6))
    log = f"round,spin,red,Drop,net\n1,1,10,10,0\n2,1,10,10,0\n{right}"
    assert len(audit(log).json["mispays"]) == 2


def test_stale_totals_with_no_label_are_not_a_seats_bet(audit):
    report = audit("round,seat,spin,red,net\n1,1,1,10,10\n2,1,2,10,-10\n,,,50,30\n").json
    assert report["mispays"] == []
    assert [problem["row"] for problem in report["rejected"]] == [4]
