"""Inheritance, and the fingerprint."""

import pytest

from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.wording.bets.rows import paytable_rows
from tests.support import GAMES, POKER, RUMMY, settled

# Certificates and exam passes name games by these. They must never change.
PINNED = {
    "andar-bahar": "22d441f74a662ad9604997b668b11c34882b6dd4b1ffd53d1c90173301e1c012",
    "baccarat": "07d124934c01de764c058067385365b7bd1c097849756824f576f421dd488d12",
    "blackjack": "1912bd72aa3ce8f6a6eb80da8d653144e89dfc293475e05c9c06d6e2cd0b7b9a",
    "blackjack-side-bets": "a67e1737101691748dd2e7ddcb42633b535a31ed8e67c6d4725314152a15cdd4",
    "caribbean-stud": "abbe50eb501fcc2f17755feece9b72c54acc2f7572d524527020e5ca6564ef24",
    "casino-holdem": "7aa8de276fa090ef3ce53fb36040075e1f781e48ce2bcedb8ca0b800d0d3b533",
    "casino-war": "58dad2565c9e7b779cd8a46bf3c9616e89b206b8c263e88f174bf6b394894c91",
    "crapless-craps": "1ab5803d6b7011c6d8603e57b922e596ebbbb26cf8ce7d09c595ff03662bc36b",
    "craps": "fde6952bc1ff3e1bc69364ef7ed8688bcb18bfefd2b545253b941ef87798072a",
    "dragon-tiger": "1f62a75b331e630b841d152d9fd3eae7d7019419fc83e599424bdcdd7993cb84",
    "european-blackjack": "432e1260677879bae5f987670cbed97f994213bc8821501386ae5ee2fe1fb4d4",
    "ez-baccarat": "bcfa6f4a78e93d4ecfa29733c5c84eac3622647bef7cd987ad48752c79f0f38e",
    "face-up-pai-gow-poker": "e67ad4a8d84af512ba71bdfd7cb9713ecf468a1bb36b2a134c3efe0713e124b6",
    "four-card-poker": "a290c6609066439837919fc87ad0b0440f81ddab4c123ba6a0139d9ce745e39e",
    "free-bet-blackjack": "2c9f5177fdd60646fb4824db00a5b7533f5944b8f71674ad4e8680e1c8059b19",
    "french-roulette": "78284ea90165256a7487213401e2fa4b8b2ddbf2dd72e7af44ad2c0cda0cb5a6",
    "let-it-ride": "15bada82d1c16a8b403e85b97860a2323cc8fd4659b6380f58e82912eb74c311",
    "mississippi-stud": "9b4f78529bef8b1ee7e5bda215211b540b4d1dbb8ce65182be27b9a814d665ed",
    "pai-gow-poker": "c572b48a0343d3c7ded3809d5b8e55efdfd68dabd584d680e0683297d2453b5e",
    "roulette-double-zero": "de320a250b4ca2b778c483cff267755a21e1b81b044043a29cb8d56149f27ce8",
    "roulette-single-zero": "43c31dec0fc7861159caa1ff648465459c0860eb2729a8670c72eec49b599577",
    "roulette-triple-zero": "f22a9ccda9864569c4b9c5bc7060e196215efc995b720ede0881046db161ee43",
    "sic-bo": "8926345d366f28c3306d0a8717cafa5df71ac6ae6b91b88522bc650f7e19c5ee",
    "spanish-21": "dcfa72a37f03b47511a374ec98ab9d8d9bdbd1f83cf7096f0ba3dda5ea4f34ce",
    "ultimate-texas-holdem": "cbb7d7079f4a6db5ec34117ff612144d6dc50b94109a71917f745e0abb2e8124",
    "three-card-poker": "9b468527063926dfab8ab1e4177d74bf570879351736e1381838f78d534febc4",
    "three-card-poker-six-card-bonus": (
        "ba227dc3479f6e19014a95a1c21da96539426728dcf5267b05de9d8300b3a0b0"
    ),
    "caribbean-stud-progressive": (
        "4a94f6bf7467b680aed155ce7fee0062a850b23f901ac46fe3742a49246b2293"
    ),
    "three-card-poker-progressive": (
        "16d040aa1ba924d18d34acf1c55a9df980bc356d8c2333bd38180208b0aa039f"
    ),
    "three-card-rummy": "628a3cc8a1fe463842c6b30022f747ad50eafa6719095fe07996d38b0017a9a7",
}


def test_every_bundled_game_has_a_pinned_fingerprint():
    assert set(PINNED) == set(GAMES)


def test_the_bundled_fingerprints_are_pinned():
    assert {name: fingerprint(GAMES[name]) for name in PINNED} == {
        name: f"sha256:{digest}" for name, digest in PINNED.items()
    }


@pytest.mark.parametrize(
    "text",
    [
        "name: Another name\nabout: Something else.",
        "claims: [{bet: ante, house-edge: 9%}]",
        "paytables: {Pair Plus: {Trips: 31 for 1, flush: 4:1, pair: even money}}",
        "paytables: {pair-plus: {high card: loses, otherwise: loses, mini royal: removed}}",
        "options: {qualifier: queen-high, ties: Push}",
        "deck: {decks: 1, remove: []}\npayouts: {smallest-chip: 0.01, round: down}",
        "bets: {pair-plus: {label: Pairs}}\nprocedure: {seats: 6, start: dealer's left}",
        "rankings: {three-card: {specials: {unused: {colour: red}}}}",
        "paytables:\n  pair-plus:\noptions:\nlimits:",
    ],
)
def test_what_leaves_play_alone_leaves_the_fingerprint(variant, text):
    assert fingerprint(variant(text)) == fingerprint(POKER)


def test_how_a_range_is_cut_leaves_the_fingerprint(variant):
    game = variant("paytables: {raise: {2-3: 2, 10 to 12: 1}}", "three-card-rummy")
    assert fingerprint(game) == fingerprint(RUMMY)


def test_each_change_to_play_changes_the_fingerprint(variant):
    changes = [
        "",
        "paytables: {pair-plus: {flush: 3}}",
        "paytables: {pair-plus: {mini royal: 200}}",
        "paytables: {pair-plus: {otherwise: push}}",
        "paytables: {ante-bonus: {straight: removed}}",
        "options: {qualifier: J high}",
        "options: {qualifier: none}",
        "options: {ties: player}",
        "options: {ties: dealer}",
        "deck: {decks: 2}",
        "deck: {remove: [2]}",
        "limits: {maximum: 500}",
        "payouts: {cap: 5000}",
        "payouts: {smallest-chip: 1}",
        "payouts: {round: up}",
        "bets: {pair-plus: {after-fold: live}}",
        "bets: {pair-plus: {needs: ante}}",
        "bets: {pair-plus: removed}",
        "rankings: {three-card: {ace: high}}",
    ]
    assert len({fingerprint(variant(text)) for text in changes}) == len(changes)


def test_lines_merge_one_by_one_and_a_special_comes_first(variant):
    game = variant(
        "paytables: {pair-plus: {flush: 3, pair: loses, mini royal: 200, trips: removed}}"
    )
    assert paytable_rows(game, "pair-plus") == [
        ("mini royal", "200 to 1"),
        ("straight flush", "40 to 1"),
        ("straight", "6 to 1"),
        ("flush", "3 to 1"),
        ("pair", "loses"),
        ("any other hand", "loses"),
    ]


def test_a_removed_special_falls_to_its_class(write):
    write("extends: three-card-poker\npaytables: {pair-plus: {mini royal: 200}}", "parent.yaml")
    child = load_game(write("extends: parent.yaml\npaytables: {pair-plus: {mini royal: removed}}"))
    assert settled(child, "As Ks Qs", None, pair_plus=1).net == 40


def test_of_two_specials_the_better_pay_stands(variant):
    game = variant("""
        rankings: {three-card: {specials: {spade royal: {ranks: [A, K, Q], suit: spades}}}}
        paytables: {pair-plus: {mini royal: 100, spade royal: 500}}
    """)
    assert settled(game, "As Ks Qs", None, pair_plus=1).net == 500
    assert settled(game, "Ah Kh Qh", None, pair_plus=1).net == 100


def test_ranges_recut_those_that_they_overlap(variant):
    game = variant("paytables: {raise: {4-7: 3, 12: removed, otherwise: push}}", "three-card-rummy")
    assert dict(paytable_rows(game, "raise")) == {
        "0": "4 to 1",
        "1-3": "2 to 1",
        "4-7": "3 to 1",
        "8-11": "1 to 1",
        "13-19": "1 to 1",
        "any other hand": "push",
    }


def test_a_parent_is_found_from_the_file_that_names_it(tmp_path, write):
    (tmp_path / "house").mkdir()
    write("extends: three-card-poker\nlimits: {maximum: 999}", "base.yaml")
    game = load_game(write("extends: ..\\base.yaml", "house/table.yaml"))
    assert (game.name, game.bets["ante"].limits.maximum) == ("table", 99900)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("limits: {maximum: 500}\npayouts: {cap: 9000}", {"ante", "pair-plus"}),
        ("paytables: {pair-plus: {flush: 3}}", {"ante"}),
        ("paytables: {ante-bonus: {trips: 3}}", {"pair-plus"}),
        ("options: {ties: player}", {"pair-plus"}),
        ("deck: {decks: 2}", set()),
        ("claims: [{bet: pair-plus, return: 97.68%}]", {"pair-plus"}),
        ("claims: []", set()),
    ],
)
def test_claims_carry_over_only_to_unchanged_bets(variant, text, kept):
    assert {claim.bet for claim in variant(text).claims} == kept


def test_cards_and_ranks_can_be_removed(variant):
    assert variant("deck: {remove: [2c, 2s, As, tens, 3]}").shoe.size == 52 - 3 - 8
