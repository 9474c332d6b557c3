"""One run reports each independent fault of a file, at a line that its writer can mend."""

from itertools import combinations

import pytest

from rules.basics.errors import FileError
from rules.loading.loader import load_game

GAME = """\
deck: {decks: 1}
limits: {minimum: 5, maximum: 50}
payouts: {round: down}
rankings:
  r:
    best-of: 3
    ace: high
    hands:
      - {name: a, suited: yes}
      - {name: b, sets: [2]}
      - {name: c}
round:
  - {deal: 3, to: player, face: up}
  - decide:
      go: {}
      fold: {forfeits: x}
hands: {player: {ranking: r}}
bets:
  x:
    when: player has a
    pays: 2 to 1
    cap: 100
  y: {paytable: y, after-fold: live}
paytables:
  y: {b: 3 to 1}
procedure: {seats: 6}
claims: [{bet: x, house-edge: 5%}]
"""
# Faults that can be seen whatever else is wrong.
LONE = {
    "decks: 1": "decks: many",
    "minimum: 5": "minimum: few",
    "maximum: 50": "maximum: lots",
    "round: down": "round: sideways",
    "ace: high": "ace: middle",
    "suited: yes": "suited: 7",
    "sets: [2]": "sets: [pair]",
    "face: up": "face: about",
    "pays: 2 to 1": "pays: plenty",
    "cap: 100": "cap: high",
    "b: 3 to 1": "b: some",
    "seats: 6": "seats: 60",
    "house-edge: 5%": "house-edge: small",
    "{ranking: r}": "{ranking: r, size: 3}",
    "go: {}": "go: [on]",
}
# Faults that can be seen once the hands are known.
OF_PLAY = {
    "forfeits: x": "forfeits: z",
    "player has a\n": "player has zz\n",
    "{b: ": "{bb: ",
    "pays: 2 to 1": "pays: plenty",
}


def faults_of(path):
    with pytest.raises(FileError) as raised:
        load_game(path)
    return raised.value.faults


@pytest.mark.slow
@pytest.mark.parametrize("slips", [LONE, OF_PLAY], ids=["lone values", "play"])
def test_any_two_faults_are_both_reported(write, slips):
    def messages(*rights):
        text = GAME
        for right in rights:
            text = text.replace(right, slips[right])
        return sorted(fault.message for fault in faults_of(write(text)))

    load_game(write(GAME))
    alone = {right: messages(right) for right in slips}
    assert all(len(found) == 1 for found in alone.values())
    for one, other in combinations(slips, 2):
        assert messages(one, other) == sorted(alone[one] + alone[other])


def test_two_faults_in_one_ranking(write):
    text = GAME.replace("suited: yes", "suited: 7").replace("sets: [2]", "suited: 6")
    assert [fault.location.line for fault in faults_of(write(text))] == [9, 10]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("limits: {minimum: 5}\nhands:\n  player: {label: Mine}\n  dealer: removed", 5),
        ("bets:\n  pair-plus: {label: Plus}\n  play: removed", 4),
        ("rankings:\n  three-card:\n    hands: [{name: pair, sets: [2]}, {name: rest}]", 4),
    ],
    ids=["hand", "bet", "ranking"],
)
def test_a_fault_in_an_inherited_line_is_told_at_the_line_that_caused_it(write, text, line):
    path = write(f"extends: three-card-poker\n{text}")
    faults = faults_of(path)
    assert {(fault.location.file, fault.location.line) for fault in faults} == {(str(path), line)}
    assert all(".yaml, which is inherited" in fault.message for fault in faults)


def test_a_parent_that_is_at_fault_by_itself_is_named(write):
    parent = write(GAME.replace("player has a\n", "player has zz\n"), "parent.yaml")
    (fault,) = faults_of(write("extends: parent.yaml\nlimits: {minimum: 10}"))
    assert (fault.location.file, fault.location.line) == (str(parent), 20)
