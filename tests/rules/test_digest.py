"""What the rules digest tells apart, what it ignores, and how each difference is named."""

import json
from pathlib import Path

import pytest

from certification.certificates.certificate import digest
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game, load_resolved
from rules.writing.resolved_rules import resolved_rules
from tests.support import GAMES, POKER, RUMMY, ruled

WHEEL = "roulette-single-zero"
DOZENS_SWAPPED = f"""
    extends: {WHEEL}
    bets:
      dozen:
        spots: {{1: 25 to 36, 2: 13 to 24, 3: 1 to 12}}
"""
THREE_HANDS = """
    deck: {cards: [Ah, 2h, 5h, 9h, 7s, 3c]}
    rankings:
      pts: {points: {A: 1, J: 10, Q: 10, K: 10}, wins: high}
    round:
      - {deal: 1, to: player}
      - {deal: 1, to: dealer}
      - {deal: 2, to: house}
    hands:
      player: {ranking: pts}
      dealer: {ranking: pts}
      house: {ranking: pts}
    showdown: {between: [player, dealer]}
"""
MARGIN_A = THREE_HANDS + "    bets: {spread: {when: player wins by 1-9, pays: 1 to 1}}\n"
MARGIN_B = MARGIN_A.replace("[player, dealer]", "[player, house]")
JSON = ("--format", "json")

# Certificates and exam passes hold these. They change only with the digest's VERSION.
PINNED = {
    "three-card-poker": "40b80ae4933ad4087c5959424b8fb79d62d484416053f78eba2b8f612990b4cf",
    "three-card-rummy": "a169bfcc2c6b27faa4e4bbf3b28089f85a45ec2c472f06f3a04bb3f486011d31",
    "baccarat": "8d03782844984eb4c1552433631afef9b2e8dd69de42948f816102d110001644",
    "casino-war": "351569c44b1f70660b95c7ed10ff2aa9580bd4727ddbefaf133920cb284288a7",
    "let-it-ride": "df984e10d90a2f96a8034a711b56efbbd718f623eddf75a8c41f730d9636d2f5",
    "roulette-single-zero": "3a54e15cfc8502aa7edd019acb9621a0784ff01643d9ca56e2dd814169cb7056",
    "sic-bo": "a0a10c69c032fe4aa7b129e77c716ca4480b8c24c9ff4cd99f16b55df97757c9",
}


def test_the_digests_are_pinned():
    assert {name: rules_digest(GAMES[name]) for name in PINNED} == {
        name: f"rules-1:{digest}" for name, digest in PINNED.items()
    }


@pytest.mark.slow
def test_a_certificates_copy_of_the_rules_has_the_same_digest():
    for game in GAMES.values():
        copy = load_resolved(json.dumps(resolved_rules(game, [])), "rules")
        assert rules_digest(copy) == rules_digest(game)


def test_swapped_dozens_are_another_game(write):
    swapped = load_game(write(DOZENS_SWAPPED))
    assert ruled(WHEEL, {"dozen 1": 1}, wheel="5").net == 2
    assert ruled(swapped, {"dozen 1": 1}, wheel="5").net == -1
    assert fingerprint(swapped) == fingerprint(GAMES[WHEEL])
    assert rules_digest(swapped) != rules_digest(GAMES[WHEEL])
    (change,) = differences(GAMES[WHEEL], swapped)
    assert change.what.startswith("dozen spots")
    assert change.before == "1 (1 to 12) and 3 (25 to 36)"
    assert change.after == "3 (1 to 12) and 1 (25 to 36)"


def test_a_margin_over_another_hand_is_another_game(run, write):
    first, second = write(MARGIN_A), write(MARGIN_B)
    found = run("diff", first, second, *JSON).json
    assert not found["same"]
    assert [change["what"] for change in found["changes"]] == ["the player's margin"]
    assert found["bets"]["spread"]["before"]["house_edge"] == "0"
    assert found["bets"]["spread"]["after"]["house_edge"] == "17/30"


def test_a_claim_is_not_inherited_over_another_rival(write):
    write(MARGIN_A + "    claims: [{bet: spread, house-edge: 0%}]", "parent.yaml")
    assert load_game(write("extends: parent.yaml")).claims
    child = write("extends: parent.yaml\nshowdown: {between: [player, house]}")
    assert not load_game(child).claims


@pytest.mark.parametrize("has_digest", [True, False], ids=["new", "as released"])
@pytest.mark.parametrize(
    ("certified", "other"),
    [
        pytest.param(MARGIN_A, MARGIN_B, id="margin"),
        pytest.param(f"extends: {WHEEL}", DOZENS_SWAPPED, id="dozens", marks=pytest.mark.slow),
    ],
)
def test_verify_tells_apart_games_of_one_fingerprint(run, write, certified, other, has_digest):
    game = write(certified)
    run("certify", game, "--certificate", "game.json")
    certificate = json.loads(Path("game.json").read_text())
    assert certificate["rules_digest"] == run("show", game, *JSON).json["rules_digest"]
    if not has_digest:
        del certificate["rules_digest"]
        certificate["digest"] = digest(certificate)
        Path("game.json").write_text(json.dumps(certificate))
    assert run("verify", "game.json", game).status == 0
    assert run("verify", "game.json", write(other)).status == 1


def test_a_line_that_says_what_otherwise_says_counts_if_it_shields_a_hand(variant):
    table = "paytables: {pair-plus: {pair: removed, pair or better: 1, flush: %s}}"
    shielded, exposed = variant(table % "loses"), variant(table % "removed")
    assert ruled(shielded, {"pair-plus": 1}, player="2h 7h 9h").net == -1
    assert ruled(exposed, {"pair-plus": 1}, player="2h 7h 9h").net == 1
    assert differences(shielded, exposed) == [("pair-plus: flush", "loses", "1 to 1")]


def test_a_class_that_keeps_its_name_is_told_by_what_it_is():
    document = resolved_rules(POKER, [])
    (flush,) = [
        each for each in document["rankings"]["three-card"]["hands"] if each["name"] == "flush"
    ]
    flush["sets"] = ["2"]
    found = differences(POKER, load_resolved(json.dumps(document), "rules"))
    assert {each.what for each in found} == {"player hand", "dealer hand"}
    assert found[0].after == "ranking, classes, flush, sets: (2)"


def test_another_rival_in_the_showdown_is_told_once(write):
    rules = THREE_HANDS + "    bets: {main: {when: player wins, pays: 1 to 1}}"
    first, second = write(rules), write(rules.replace("[player, dealer]", "[player, house]"))
    assert differences(load_game(first), load_game(second)) == [
        ("showdown", "between the player and the dealer", "between the player and the house")
    ]


def test_a_change_with_no_sentence_is_named_beside_one_that_has_one(write):
    changed = MARGIN_B.replace("1 to 1", "2 to 1")
    changed = changed.replace("to: player}", "to: player, shared: yes}")
    found = differences(load_game(write(MARGIN_A)), load_game(write(changed)))
    assert {each.what for each in found} == {"spread pays", "the player's margin", "round, step 1"}


@pytest.mark.parametrize(
    ("parent", "first", "second", "change"),
    [
        (
            WHEEL,
            "bets: {red: {label: Hot}}",
            "bets: {black: {also-called: [hot]}}",
            ('the bet called "hot"', "red", "black"),
        ),
        (
            "blackjack",
            "",
            "moves: {stand: {also-called: [stay]}, split: {also-called: [S]}}",
            ('the choice called "s"', "stand", "split"),
        ),
        (
            WHEEL,
            "",
            "bets: {red: {also-called: [dozen 1]}}",
            ("names taken from spots", "dozen-1: not set", "dozen-1: red"),
        ),
    ],
)
def test_a_name_that_stands_for_something_else(variant, parent, first, second, change):
    assert differences(variant(first, parent), variant(second, parent)) == [change]


@pytest.mark.parametrize(
    "text",
    [
        "name: Another name\nabout: Something else. # and a comment",
        "claims: [{bet: ante, house-edge: 9%}]",
        "paytables: {Pair Plus: {pair: even money, Trips: 31 for 1, flush: 4:1}}",
        "paytables: {pair-plus: {high card: loses, otherwise: loses, mini royal: removed}}",
        "paytables: {ante-bonus: {otherwise: push}}",
        "options: {qualifier: queen-high, ties: Push}",
        "bets: {pair-plus: {label: Pairs, also-called: [PP]}}\nprocedure: {seats: 6}",
        "rankings: {three-card: {specials: {unused: {colour: red}}}}",
    ],
)
def test_what_settles_nothing_leaves_the_digest(variant, text):
    assert rules_digest(variant(text)) == rules_digest(POKER)
    assert differences(POKER, variant(text)) == []


def test_how_a_range_is_cut_leaves_the_digest(variant):
    game = variant("paytables: {raise: {2-3: 2, 10 to 12: 1}}", "three-card-rummy")
    assert rules_digest(game) == rules_digest(RUMMY)


@pytest.mark.slow
def test_the_order_of_bets_hands_and_moves_leaves_the_digest():
    for game in GAMES.values():
        document = resolved_rules(game, [])
        for section in document.keys() & {"bets", "hands", "moves", "paytables"}:
            document[section] = dict(reversed(document[section].items()))
        assert rules_digest(load_resolved(json.dumps(document), "rules")) == rules_digest(game)
