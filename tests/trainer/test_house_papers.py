"""A house's exam record and worksheet, with a table that is too large for one page."""

import pytest
from pypdf import PdfReader

HOUSE = """
extends: three-card-poker
currency: GBP
bets:
  pair-plus: {label: Pairs Extra}
"""
HANDS = ["As Ks Qs", "5s 6h 7d", "2s 2h 7c", "3s 3h 3d", "2c 8h 4s", "Ah 9h 4h", "Kd Qc 6d"]


@pytest.fixture
def house(write):
    return write(HOUSE, "house.yaml")


@pytest.fixture
def rounds(write):
    lines = ["rounds:", "  - cards: {dealer: 9c 10d Jh}", "    seats:"]
    for seat, hand in enumerate(HANDS, start=1):
        bets = "{ante: 25, pair-plus: 10}"
        lines.append(f"      {seat}: {{cards: {hand}, bets: {bets}, choose: play}}")
    return write("\n".join(lines), "rounds.yaml")


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


@pytest.mark.slow
def test_a_long_miss_is_printed_in_the_houses_words(run, write, tmp_path, house, rounds):
    pdf = tmp_path / "result.pdf"
    blueprint = write("rounds: rounds.yaml", "final.yaml")
    pushes = "; ".join(f"{seat}: push all" for seat in range(1, 8))
    run("exam", house, "--blueprint", blueprint, "--pdf", pdf, answers=[pushes])
    pages = pages_of(pdf)
    assert "pay the Pairs Extra £400" in " ".join(pages)
    assert "pair-plus" not in " ".join(pages)
    assert len(pages) > 1
    for page in pages:
        if "Misses" in page or "Seat" in page:
            assert "Right answer" in page


@pytest.mark.slow
def test_each_page_of_a_table_has_the_dealers_cards(run, tmp_path, house, rounds):
    pdf = tmp_path / "sheet.pdf"
    run("worksheet", house, pdf, "--rounds", rounds)
    first, second = pages_of(pdf)
    assert "1, continued." not in first
    assert "1, continued." in second
    for page in (first, second):
        assert page.count("Dealer") == 1
        assert "Seat" in page
