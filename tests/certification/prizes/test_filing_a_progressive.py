"""The report of a change that adds a progressive, or alters one."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

RUMMY = "three-card-rummy"
# Of 22,100 hands, 4 are a suited A-2-3 and 52 are three of a kind.
JACKPOT = """
extends: three-card-rummy
rankings: {rummy: {specials: {trips: {alike: yes}}}}
bets:
  jackpot:
    stake: 1
    after-fold: live
    paytable: jackpot
    meter: {seed: 500, contribution: 25%, fixed-prizes: SOURCE}
paytables:
  jackpot: {suited A-2-3: 100% of meter, trips: $50}
"""


@pytest.fixture
def jackpot(write):
    return lambda source: write(JACKPOT.replace("SOURCE", source))


@pytest.fixture
def filed(run):
    def filed(before, after):
        assert run("diff", before, after, "--report", "change.md").status == 0
        text = Path("change.md").read_text("utf-8")
        return " ".join(text.replace("\\", "").replace("|", " ").split())

    return filed


def test_the_summary_has_what_the_house_keeps_and_the_break_even_meter(filed, jackpot):
    words = filed(RUMMY, jackpot("from the house"))
    # 75% less (4 x $500 + 52 x $50) / 22,100, and (22,100 - 52 x $50) / 4.
    assert "in the long run, the house keeps 54.1855% of the stakes." in words
    assert "The player has the edge above a meter of $4,875." in words
    assert "The house's win is $65.02 an hour" in words
    assert "least" not in words


def test_a_bounded_return_is_never_given_as_exact(filed, jackpot):
    words = filed(jackpot("from the house"), jackpot("off the meter"))
    assert "goes from $65.02 to at least $" in words
    assert "after the change: in the long run, the house keeps between " in words
    # With no making up to the seed, it would keep 75% less 4 x $500 / 22,100.
    assert " and 65.9502% of the stakes." in words
    assert "This is not exact: it rests on the least that the house wins" in words
    assert "about -" in words
    assert "the table has the least win" in words


def test_a_new_paytable_is_a_table_and_a_new_hand_is_explained(run, filed, jackpot):
    after = jackpot("from the house")
    for words in (filed(RUMMY, after), run("diff", RUMMY, after).words):
        assert "The new Jackpot paytable" in words
        assert "Suited A-2-3 100% of meter Trips $50 Any other hand loses" in words
        assert "Trips means any hand whose cards are all of one rank." in words
        assert "Suited A-2-3 means" not in words


@pytest.mark.parametrize(
    ("before", "after", "step"),
    [("USD", "USD", "$10,000"), ("GBP", "GBP", "£10,000"), ("USD", "GBP", "10,000")],
)
def test_the_step_of_the_meter_is_in_the_games_currency(filed, write, before, after, step):
    game = JACKPOT.replace("SOURCE", "from the house")
    old = write(f"{game}currency: {before}\n".replace("$50", "50 to 1"))
    new = write(f"{game}currency: {after}\n".replace("$50", "60 to 1"))
    assert f"For {step} of meter" in filed(old, new)


def test_a_filed_change_gives_bets_by_their_labels(filed, write):
    after = write("extends: three-card-poker\nbets: {pair-plus: {needs: ante}}\n")
    words = filed("three-card-poker", after)
    assert "Pair Plus needs none Ante " in words
    assert "pair-plus" not in words
