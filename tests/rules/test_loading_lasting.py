"""Reading a table's marks and bets that last."""

from fractions import Fraction

import pytest
import yaml

from rules.basics.errors import FileError, InputError
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game, load_resolved
from rules.model.conditions import NEVER, Memory, Not, Recalls
from rules.writing.resolved_rules import resolved_rules

CRAPS_NAME = "craps"
SMALL = """
dice: {faces: 1 to 6, totals: {middle: 6 8}}
round: [{roll: 2}]
table:
  point:
    - {when: no point and dice total a middle, becomes: the total}
    - {when: dice total the point, becomes: nothing, called: made}
bets:
  line: {lasts: {made-when: no point}, when: made, pays: 1 to 1, loses-when: dice total 7}
  odds:
    lasts: {behind: line, its-number: the point, at-most: {6: 2 times, 8: 3 times}}
    settle: [{when: dice total its number, paytable: odds, by: its number}]
  walk:
    lasts: {moves-to: middle, taken-down: it has no number}
    settle: [{when: dice total its number, pays: 1 to 1}]
  set: {lasts: {collects: 2 to 4, made-after: made}, when: it has them all, pays: 2 to 1}
paytables:
  odds: {6: 6 to 5, 8: 7 to 5}
"""


@pytest.fixture(scope="module")
def craps():
    return load_game(CRAPS_NAME)


def small(old="", new=""):
    assert old in SMALL
    return load_resolved(SMALL.replace(old, new, 1), "small.yaml")


@pytest.mark.parametrize(
    ("name", "total"),
    [("place 6", 6), ("place-to-lose 10", 10), ("dont-come-odds 4", 4), ("hard 8", 8)],
)
def test_a_bet_is_put_on_a_total(craps, name, total):
    assert craps.bet(name).name == name
    assert craps.bet(name).spot.total == total


def test_the_name_of_a_set_may_have_the_in_it():
    text = SMALL.replace("middle: 6 8", "middle: 6 8, top of the table: 12")
    game = load_resolved(text.replace("dice total 7", "dice total top of the table"), "small.yaml")
    assert game.bets["line"].rules[-1].when.called == "top of the table"


def test_a_total_with_no_spot_is_refused(craps):
    with pytest.raises(InputError, match=r'no Hard bet on "5"\. Try 4, 6, 8 or 10'):
        craps.bet("hard 5")


def test_hard_and_easy_hops_share_a_name(craps):
    assert craps.bet("hop 3-2").name == "hop 2-3"
    assert len(craps.bets["hop"].spots) == 21


def test_odds_are_limited_by_number(craps):
    limits = craps.bets["come-odds"].lasting.behind.limits
    assert dict(limits) == {4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3}


def test_an_option_turns_the_hardways_off(craps, variant):
    game = variant("options: {hardways-on-a-come-out: off}", extends=CRAPS_NAME)
    assert craps.bets["hard"].lasting.off_when == NEVER
    assert game.bets["hard"].lasting.off_when == Not(Recalls(Memory.MARK_IS_SET, "point"))


def test_every_total_but_seven_can_be_placed_in_crapless_craps():
    game = load_game("crapless-craps")
    pays = {line.name: line.pay for line in game.paytables["place"].table.lines}
    assert [spot.total for spot in game.bets["place"].spots] == [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
    assert pays["2"] == Fraction(11, 2)
    assert pays["11"] == Fraction(11, 4)


def test_the_resolved_rules_load_as_the_same_game(craps):
    again = load_resolved(yaml.safe_dump(resolved_rules(craps, craps.claims)), "again.yaml")
    assert rules_digest(again) == rules_digest(craps)
    assert fingerprint(again) == fingerprint(craps)
    assert again.claims == craps.claims


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("when: dice total the point,", "when: dice total 7,"),
        ("made-when: no point", "made-when: always"),
        ("made-when: no point", "made-when: no point, added-to: never"),
        ("made-when: no point", "made-when: no point, off-when: no point"),
        ("made-when: no point", "made-when: no point, called-off-or-on: yes"),
        ("made-when: no point", "made-when: no point, after-a-win: stays up"),
        ("loses-when: dice total 7", "loses-when: dice total 7 or 11"),
        ("8: 3 times", "8: 4 times"),
        (", by: its number", ""),
        ("moves-to: middle", "moves-to: 6 9"),
        ("taken-down: it has no number", "taken-down: never"),
        ("collects: 2 to 4", "collects: 2 to 5"),
        ("made-after: made", "made-after: made, collects-when: no point"),
        (", made-after: made", ""),
    ],
)
def test_each_term_is_in_the_digest_and_the_fingerprint(old, new):
    before, after = small(), small(old, new)
    assert rules_digest(after) != rules_digest(before)
    assert fingerprint(after) != fingerprint(before)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("middle: 6 8", "middle: 6 13", "cannot total 13. They make 2 to 12"),
        ("dice total a middle", "dice total a midle", 'Did you mean "dice total a middle"'),
        ("becomes: the total", "becomes: nothing", "No roll sets this"),
        ("called: made", "called: no point", "would have two meanings"),
        ("middle: 6 8", "middle: 6 8, its number: 7", '"dice total its number" would have two'),
        ("middle: 6 8", "middle: 6 8, a middle: 7", '"dice total a middle" would have two'),
        ("when: dice total the point,", "when: it has a number,", "cannot ask about a bet's own"),
        ("made-when: no point", "made-when: dice total 7", "is asked between rolls"),
        ("made-when: no point", "made-when: never", "could never be made"),
        ("lasts: {made-when: no point}, ", "", 'Only a bet with a "lasts" section'),
        ("when: made, pays", "when: dice total its number, pays", "its number, and has none"),
        ("when: made, pays", "when: it is in prison, pays", '"goes-to-prison" exactly when'),
        ("behind: line", "behind: lien", 'Did you mean "line"'),
        ("behind: line", "behind: odds", "behind no other"),
        ("behind: line", "behind: walk", "totals that the walk bet can be on"),
        ("behind: line, ", "", '"at-most" belongs beside "behind"'),
        (", 8: 3 times", "", "Give a limit for 8 too"),
        ("8: 3 times", "8: 3", "is not a multiple"),
        ("8: 3 times", "8 and 9: 3 times", "never on 9"),
        (", 8: 7 to 5", "", "no line for 8"),
        ("moves-to: middle", "moves-to: middle, its-number: point", "in one way"),
        ("collects: 2 to 4, ", "", '"collects" exactly when'),
    ],
)
def test_what_cannot_work_is_refused_at_its_line(old, new, message):
    with pytest.raises(FileError, match=message) as raised:
        small(old, new)
    assert all(fault.location for fault in raised.value.faults)


def test_nothing_lasts_in_a_game_of_cards(variant):
    with pytest.raises(FileError, match="Only in a game of a wheel or dice"):
        variant("bets: {pair-plus: {lasts: {after-a-win: stays up}}}")


def test_a_shared_bet_stays_up_on_each_of_its_choices(craps):
    assert craps.bet("horn-high 11").lasting.stays_up


def test_prison_is_an_option_of_french_roulette(variant):
    game = variant("options: {zero-rule: prison}", extends="french-roulette")
    lasting = {name for name, bet in game.bets.items() if bet.lasting}
    assert lasting == {"red", "black", "odd", "even", "low", "high"}
    assert {claim.bet for claim in game.lapsed_claims} == lasting
    assert not load_game("french-roulette").has_runs


def test_a_changed_set_of_totals_lapses_only_the_claims_that_rest_on_it(variant):
    game = variant("dice: {totals: {natural: 7}}", extends=CRAPS_NAME)
    kept = {claim.bet for claim in game.claims}
    assert "field" in kept
    assert "pass" not in kept


def test_a_diff_finds_a_change_of_terms(craps, variant):
    game = variant("options: {dont-odds: 10}", extends=CRAPS_NAME)
    bets = {change.what.split()[0] for change in differences(craps, game)}
    assert bets == {"dont-pass-odds", "dont-come-odds"}
