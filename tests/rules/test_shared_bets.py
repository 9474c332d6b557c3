"""Bets whose stake is shared among others, and a wheel's order of pockets."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from certification.checks.cross_check import cross_check
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.referee.outcomes import outcome_of

JSON = ["--format", "json"]
CENTRE = """
dice: {faces: 1 to 6}
payouts: {smallest-chip: 1}
round: [{roll: 2}]
bets:
  two: {when: dice total 2, pays: 30 to 1}
  three: {when: dice total 3, pays: 15 to 1}
  eleven: {when: dice total 11, pays: 15 to 1}
  twelve: {when: dice total 12, pays: 30 to 1}
  any-seven: {when: dice total 7, pays: 4 to 1}
  any-craps: {when: {any: [dice total 2-3, dice total 12]}, pays: 7 to 1}
  horn: {shared-between: [two, three, eleven, twelve]}
  horn-high:
    shared-between: [two, three, eleven, twelve]
    one-more-on: {2: two, 3: three, 11: eleven, 12: twelve}
  world: {shared-between: [two, three, eleven, twelve, any-seven]}
  c-and-e: {shared-between: [any-craps, eleven]}
claims:
  - {bet: horn, house-edge: 12.5%}
  - {bet: horn-high 11, house-edge: 12.222%}
  - {bet: c-and-e, house-edge: 11.111%}
"""
SMALL_WHEEL = """
wheel: {pockets: 0 to 6, order: 0 4 1 5 2 6 3}
round: [{spin: wheel}]
bets:
  straight: {spots: any 1, when: wheel shows its number, pays: 5 to 1}
  neighbours: {shared-between: straight, pockets-each-side: 1}
"""


@pytest.mark.parametrize(
    ("bet", "stake", "roll", "net"),
    [
        ("horn", 20, "6 6", 135),
        ("horn", 20, "3 3", -20),
        ("horn-high 11", 5, "5 6", 27),
        ("Horn High 12", 5, "5 6", 11),
        ("world", 25, "1 1", 130),
        ("world", 25, "3 4", 0),
        ("c-and-e", 10, "1 2", 30),
        ("c-and-e", 10, "5 6", 70),
    ],
)
def test_the_losing_shares_are_taken_off_the_win(write, bet, stake, roll, net):
    settled = pitbook.settle(pitbook.load(write(CENTRE)), {"dice": roll}, {bet: stake})
    assert settled.net == net
    assert settled.warnings == []


@pytest.mark.parametrize(
    ("bet", "edge"),
    [
        ("horn", "1/8"),
        ("horn-high 2", "23/180"),
        ("horn-high 11", "11/90"),
        ("world", "2/15"),
        ("c-and-e", "1/9"),
    ],
)
@pytest.mark.parametrize("stake", [None, 7])
def test_the_analyser_agrees_with_the_referee_on_every_roll(write, bet, edge, stake):
    game = pitbook.load(write(CENTRE))
    figures = Analyser(game).analyse(bet, {bet: 100 * stake} if stake else {})
    seen = Counter()
    for first, second in product(range(1, 7), repeat=2):
        settled = pitbook.settle(game, {"dice": f"{first} {second}"}, {bet: stake or 20})
        seen[outcome_of(settled, bet).labelled, Fraction(settled.net) / (stake or 20)] += 1
    assert {(each.name, each.net): each.combinations for each in figures.outcomes} == seen
    assert Analyser(game).analyse(bet).house_edge == Fraction(edge)


def test_a_stake_that_does_not_divide_is_rounded_once_with_a_warning(write):
    settled = pitbook.settle(pitbook.load(write(CENTRE)), {"dice": "6 6"}, {"horn": 10})
    assert settled.net == 67
    assert settled.why("horn").endswith(
        "$2.50 on Twelve pays 30 to 1; $7.50 on the rest loses; rounded to $67"
    )
    assert "such as $8 or $12" in settled.warnings[0]


def test_the_json_of_a_result_names_each_share(run, write):
    result = run("settle", write(SMALL_WHEEL), "--spin", 3, "--bet", "neighbours 0=3", *JSON)
    shares = result.json["bets"]["neighbours 0"]["shares"]
    assert [(share["bet"], share["result"]) for share in shares] == [
        ("straight 3", "win"),
        ("straight 0", "lose"),
        ("straight 4", "lose"),
    ]


def test_a_changed_pay_changes_the_shared_bet_and_ends_its_claim(write):
    parent = write(CENTRE, "centre.yaml")
    game = pitbook.load(write(f"extends: {parent}\nbets: {{two: {{pays: 33 to 1}}}}"))
    assert pitbook.settle(game, {"dice": "1 1"}, {"horn": 4}).net == 30
    assert Analyser(game).analyse("horn").house_edge == Fraction(15, 144)
    assert [claim.bet for claim in game.claims] == ["c-and-e"]


@pytest.mark.slow
def test_a_simulation_tells_the_outcomes_of_a_shared_bet_apart(write):
    analyser = Analyser(pitbook.load(write(CENTRE)))
    assert cross_check(analyser, ["world", "horn-high 3"], {}, rounds=300, seed=1).passed


def test_a_certificate_of_shared_bets_verifies(run, write):
    assert run("certify", write(CENTRE), "--certificate", "c.json").status == 0
    assert run("verify", "c.json", *JSON).json["problems"] == []


@pytest.mark.parametrize(
    ("rules", "change"),
    [
        (CENTRE, ("[any-craps, eleven]", "[any-craps, 2 on eleven]")),
        (SMALL_WHEEL, ("0 4 1 5", "4 0 1 5")),
        (SMALL_WHEEL, ("side: 1", "side: 2")),
    ],
    ids=["shares", "order", "each side"],
)
def test_a_change_of_shares_is_a_change_of_rules(run, write, rules, change):
    paths = write(rules, "one.yaml"), write(rules.replace(*change), "other.yaml")
    one, other = map(pitbook.load, paths)
    assert fingerprint(one) != fingerprint(other)
    assert rules_digest(one) != rules_digest(other)
    assert run("diff", *paths, *JSON).json["changes"]


@pytest.mark.parametrize(
    ("rules", "change", "message"),
    [
        (CENTRE, ("[any-craps, eleven]", "[any-craps, elevn]"), 'mean "eleven"'),
        (CENTRE, ("[any-craps, eleven]", "[any-craps, horn]"), "itself shared"),
        (CENTRE, ("[any-craps, eleven]", "[any-craps]"), "two or more shares"),
        (CENTRE, ("[any-craps, eleven]", "[two, three], pays: 3"), 'no "pays" of its own'),
        (CENTRE, ("pays: 7 to 1", "pays: 7 to 1, commission: 5%"), "has a commission"),
        (SMALL_WHEEL, (", order: 0 4 1 5 2 6 3", ""), 'with the "order"'),
        (SMALL_WHEEL, ("2 6 3", "2 6"), "leaves out 3"),
        (SMALL_WHEEL, ("2 6 3", "2 6 6"), "6 more than once"),
        (SMALL_WHEEL, ("any 1", "any 2"), "any one pocket"),
        (SMALL_WHEEL, (", pockets-each-side: 1", ""), "Say where"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_wrong_sharing_is_refused_with_its_cause(write, rules, change, message):
    with pytest.raises(pitbook.InputError, match=message):
        pitbook.load(write(rules.replace(*change)))
