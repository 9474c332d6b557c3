"""`diff --report`, and the action that would pay for a change."""

from datetime import date
from fractions import Fraction
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.support import pdf_text

POKER = "three-card-poker"
JSON = ["--format", "json"]
# Pair Plus loses 512 of 22,100 units, or 2.3167%. Each of 1,096 flushes costs a unit more or less.
FLUSH_4, FLUSH_3 = Fraction(512, 22100), Fraction(1608, 22100)
FLUSH_AT = "paytables: {{pair-plus: {{flush: {}}}}}".format


@pytest.fixture
def game(write):
    return lambda text, extends=POKER: write(f"extends: {extends}\n{text}")


@pytest.fixture
def filed(run):
    """The words of a change's report, without the marks of Markdown."""

    def filed(*arguments):
        result = run("diff", *arguments, "--report", "change.md")
        assert result.status == 0, result.err
        text = Path("change.md").read_text("utf-8")
        return " ".join(text.replace("\\", "").replace("|", " ").split())

    return filed


def test_a_lower_edge_needs_more_action(run, game):
    compared = ["diff", game(FLUSH_AT(3)), POKER]
    action = run(*compared, *JSON).json["action_to_keep_win"]
    assert action == {"ante": "0", "pair-plus": str(FLUSH_3 / FLUSH_4 - 1)}
    assert (
        "To keep the house's win the same, "
        "214.06% more must be wagered on it. That is 12.6 players in place of 4, or bets of $31.41 "
        "in place of $10, or 94.3 rounds an hour in place of 30."
    ) in run(*compared).words


def test_a_higher_edge_can_lose_some_action(run, game):
    compared = ["diff", POKER, game(FLUSH_AT(3))]
    action = run(*compared, *JSON).json["action_to_keep_win"]
    assert Fraction(action["pair-plus"]) == FLUSH_4 / FLUSH_3 - 1
    assert "would win as much with 68.16% less wagered" in run(*compared).words


def test_a_stake_past_the_limit_is_marked(run, game):
    words = run("diff", game(FLUSH_AT(3)), POKER, "--stake", 100).words
    assert "bets of $314.07 in place of $100 (above the table maximum of $200)" in words


def test_a_bets_json_holds_only_its_two_sides(run):
    assert list(run("diff", POKER, POKER, *JSON).json["bets"]["ante"]) == ["before", "after"]


REMOVED = "bets: {pair-plus: removed}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (FLUSH_AT(4), FLUSH_AT(5), "The player has the edge after the change"),
        (FLUSH_AT(6), FLUSH_AT(5), "The player has the edge before and after the change"),
        (FLUSH_AT(5), FLUSH_AT(4), "The house had no edge before the change"),
        (FLUSH_AT(4), REMOVED, "The bet is taken away"),
        (REMOVED, FLUSH_AT(4), "The bet is new"),
    ],
    ids=["to the player", "always the player's", "to the house", "removed", "new"],
)
def test_where_there_is_no_figure(run, game, before, after, said):
    compared = ["diff", game(before), game(after)]
    assert run(*compared, *JSON).json["action_to_keep_win"]["pair-plus"] is None
    assert said in run(*compared).words


def test_a_cap_moves_the_action_though_not_the_edge(run, game):
    # A cap of $300 takes $100 from each of 48 straight flushes, on bets of $10.
    compared = ["diff", POKER, game("bets: {pair-plus: {cap: 300}}")]
    action = run(*compared, *JSON).json["action_to_keep_win"]
    assert Fraction(action["pair-plus"]) == Fraction(512, 512 + 480) - 1
    assert "bets of" not in run(*compared).words


def test_no_stake_is_offered_that_a_cap_would_cut(run, game):
    # The cap is out of reach at $10, but not at the $31.41 that would keep the win.
    words = run("diff", game(FLUSH_AT(3)), game("bets: {pair-plus: {cap: 500}}")).words
    assert "That is 12.6 players in place of 4, or 94.3 rounds an hour" in words


def test_a_report_calls_bets_and_lines_by_their_titles(filed, game):
    text = "bets: {bonus: {label: Lucky, cap: 900}}\npaytables: {bonus: {0: 30 for 1}}"
    words = filed("three-card-rummy", game(text, "three-card-rummy"))
    assert "Lucky: 0 points 25 to 1 30 for 1" in words
    assert "Lucky cap none $900" in words
    assert "settlement" not in words


def test_the_first_page_tells_the_change(run, game):
    proposed = game(f"name: Harbour Poker\n{FLUSH_AT(3)}")
    result = run("diff", POKER, proposed, "--report", "a.pdf", "--report", "a.html", *JSON)
    page = " ".join(PdfReader("a.pdf").pages[0].extract_text().split())
    for expected in (
        "Present game Three Card Poker",
        "Proposed game Harbour Poker",
        result.json["before"]["fingerprint"],
        result.json["after"]["fingerprint"],
        str(date.today()),
        "Pair Plus: Flush 4 to 1 3 to 1",
        "the house edge rises from 2.3167% to 7.2760%",
        "Pair Plus before 2.3167% 97.6833% 25.6109% +40 $27.80",
        "Pair Plus after 7.2760% 92.7240% 25.6109% +40 $87.31 -68.16%",
        "Best play before and after: play Q-6-4 or better",
        "An hour is 30 rounds at 4 seats, each with $10",
        "no longer hold",
        "This is not a certification",
        "Approved by",
    ):
        assert expected in page
    assert "7.2760%" in Path("a.html").read_text("utf-8")


def test_no_file_is_named(filed, write):
    words = filed(POKER, write(f"extends: {POKER}\n{FLUSH_AT(5)}", "draft7.yaml"), "--stake", 500)
    assert "draft7" not in words
    assert "Proposed game Three Card Poker, varied" in words
    assert "In the present game, this stake on Ante is above" in words
    assert "In the proposed game: The player has the edge on the Pair Plus bet" in words


def test_a_false_claim_of_the_proposed_game_is_told(filed, game):
    claim = "claims: [{bet: pair-plus, house-edge: 2.32%}]"
    words = filed(POKER, game(f"{FLUSH_AT(3)}\n{claim}"))
    assert "NOT REPRODUCED. Pair Plus: house edge is claimed as 2.32%, but it is 7.2760%" in words


def test_the_same_game_twice(filed):
    words = filed(POKER, POKER)
    assert "No rule or pay changes" in words
    assert "Warnings" not in words
    assert "Appendix" not in words


@pytest.mark.slow
def test_two_different_games(filed):
    words = filed(POKER, "three-card-rummy")
    assert "Pair Plus before only 2.3167%" in words
    assert "Bonus after only 3.4570%" in words
    assert "Best play after: raise with 20 or less" in words


def test_two_currencies_are_not_set_against_each_other(filed, game):
    words = filed(POKER, game(f"currency: GBP\n{FLUSH_AT(3)}"))
    assert "each with $10 before and £10 after" in words
    assert "68.16% less" in words
    assert "in place of" not in words


@pytest.mark.slow
def test_many_bets_are_gathered(filed):
    words = filed("roulette-double-zero", "french-roulette")
    assert "falls from 5.2632% to 1.3514%: Red, Black, Odd, Even, Low and High." in words
    # 2/38 over 1/37.
    assert "Straight after 2.7027% 97.2973% 2.7027% +35 $32.43 +94.74%" in words


def test_a_meter_is_priced_in_the_long_run(run, game):
    name = "three-card-poker-progressive"
    found = run("diff", name, game("bets: {progressive: {meter: {seed: 1500}}}", name), *JSON).json
    kept = 1 - Fraction(found["bets"]["progressive"]["before"]["long_run_return"])
    # The house puts up $500 more each time that one hand in 22,100 comes.
    expected = kept / (kept - Fraction(500, 22100)) - 1
    assert Fraction(found["action_to_keep_win"]["progressive"]) == expected


@pytest.mark.slow
def test_only_the_letter_in_play_is_compared(filed, game):
    lettered = game(
        "lettered-paytables: {pair-plus: {A: {based-on: pair-plus}, B: {based-on: A, flush: 3}}}"
    )
    words = filed(POKER, lettered, "--paytable", "pair-plus=B")
    assert "rises from 2.3167% to 7.2760%" in words
    assert "only this was compared: Pair Plus table B" in words
    assert "NOT REPRODUCED" not in words


@pytest.mark.slow
def test_craps(filed, game):
    text = "options: {field-12: 2 to 1}\npaytables: {place: {6: 6 to 5}}"
    words = filed("craps", game(text, "craps"), "--stake", 30)
    assert "50.00% less wagered on it. That is 2 players in place of 4" in words
    assert "The house has no edge after the change, so no amount of action pays for it" in words
    assert "Pass both 1.4141%" in words


@pytest.mark.slow
def test_the_chart_changes_when_the_dealer_hits_soft_17(filed, game):
    words = filed("blackjack", game("options: {soft-17: hit}", "blackjack"))
    assert "Best play changes in 3 squares" in words
    for square in ("Hard 11 A hit double", "Soft 18 2 stand double", "Soft 19 6 stand double"):
        assert square in words


@pytest.mark.slow
def test_a_turn_that_is_solved_once_shows_each_games_currency(run, game):
    words = run("diff", "blackjack", game("currency: GBP", "blackjack")).words
    assert "House win an hour $4.83 £4.83" in words


def test_the_letterhead_is_printed(run, write):
    letterhead = write("name: Harbour Casino\npaper: Letter")
    assert run("diff", POKER, POKER, "--report", "a.pdf", "--letterhead", letterhead).status == 0
    assert "Harbour Casino" in pdf_text("a.pdf")
    assert round(PdfReader("a.pdf").pages[0].mediabox.width) == 612


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--report", "a.xlsx"], "must end in .pdf, .html or .md"),
        (["--report", "a.md", "--report", "missing/a.pdf"], "its folder is missing"),
        (["--report", "a.md", "--letterhead", "absent.yaml"], "absent.yaml"),
        (["--letterhead", "absent.yaml"], "Add --report FILE"),
    ],
    ids=["ending", "folder", "letterhead", "no report"],
)
def test_a_bad_file_is_refused_before_the_games_are_read(run, options, cause):
    result = run("diff", "no-such-game", POKER, *options)
    assert result.status == 2
    assert cause in result.err
    assert not Path("a.md").exists()


@pytest.mark.slow
def test_the_footnote_says_what_action_is(filed, game):
    words = filed(game(FLUSH_AT(3)), POKER)
    assert "Action is the change in money wagered to keep the house's win the same." in words
