"""What a report keeps on one page, and how it sets long rules and a progressive's figures."""

from itertools import pairwise

import pytest

from certification.reports.document.rules import rules_section
from documents.blocks import Bullets, Heading, Paragraph
from rules.loading.loader import load_game
from tests.certification.reports.test_report_contents import document_of, markdown_of, pages_of

pytestmark = pytest.mark.slow

# Of 22,100 hands, 4 are a suited A-2-3 and 52 are three of a kind.
JACKPOT = """
extends: three-card-rummy
currency: GBP
rankings: {rummy: {specials: {trips: {alike: yes}}}}
bets:
  jackpot:
    stake: 1
    paytable: jackpot
    after-fold: live
    meter: {seed: 500, contribution: 25%, fixed-prizes: SOURCE}
paytables:
  jackpot: {suited A-2-3: 100% of meter, trips: £50}
claims: [{bet: jackpot, break-even-meter: 4875}, {bet: jackpot, break-even-meter: 4000.50}]
"""


@pytest.fixture
def jackpot_report(run, write):
    def jackpot_report(source):
        return markdown_of(run, write(JACKPOT.replace("SOURCE", source)), "--bet", "jackpot")

    return jackpot_report


@pytest.mark.parametrize(
    ("game", "title", "kind"),
    [
        ("blackjack", "The round", Bullets),
        ("pai-gow-poker", "The hands", Bullets),
        ("three-card-poker", "The round", Paragraph),
    ],
)
def test_only_a_long_section_of_the_rules_is_a_list(game, title, kind):
    heading = Heading(title, minor=True)
    pairs = pairwise(rules_section(load_game(game)))
    assert [type(block) for above, block in pairs if above == heading] == [kind]


def test_a_chart_of_totals_is_on_one_page(run):
    run("certify", "blackjack", "--report", "r.pdf")
    (page,) = [page for page in pages_of("r.pdf") if "Hand 2 3 4 5" in page and "Hard" in page]
    assert "Soft" in page
    assert "Pair" in page


def test_a_band_chart_is_on_the_page_of_its_table(run):
    run("certify", "baccarat", "--report", "r.pdf")
    pages = pages_of("r.pdf")
    charts = [page.count("return bands, at 95% confidence") for page in pages]
    assert sum(charts) > 3
    assert charts == [page.count("Rounds 1,000") for page in pages]


@pytest.mark.parametrize("game", ["roulette-double-zero", "craps"])
def test_each_page_of_the_appendix_starts_with_a_bet(run, game):
    run("certify", game, "--report", "r.pdf")
    rows = document_of(game).blocks[-1].rows
    labels = tuple(row[0] for row in rows if row[0])
    headers = "Bet Outcome Combinations Probability True odds Pays Contribution "
    tables = [page.partition(headers)[2] for page in pages_of("r.pdf") if headers in page]
    assert tables
    assert all(table.startswith(labels) for table in tables)


def test_a_claimed_meter_is_in_the_currency_of_the_game(jackpot_report):
    text = jackpot_report("from the house")
    # (22,100 - 52 x 50) / 4.
    assert "break-even meter £4,875 £4,875 reproduced" in text
    assert "break-even meter £4,000.50 £4,875 NOT REPRODUCED" in text
    assert "break-even meter is £4,875, but £4,000.50 is claimed." in text


def test_the_front_has_the_long_run_return_and_the_break_even_meter(jackpot_report):
    front, _ = jackpot_report("from the house").split("The rules", 1)
    # 25% and (4 x 500 + 52 x 50) / 22,100.
    assert "Jackpot: the long-run return is 45.8145%, and the break-even meter is £4,875." in front


def test_the_front_gives_a_bounded_return_as_bounds(jackpot_report):
    front, _ = jackpot_report("off the meter").split("The rules", 1)
    # At the least, 25% and 4 x 500 / 22,100.
    assert "Jackpot: the long-run return is from 34.0498% to " in front
