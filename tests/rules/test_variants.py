"""Inheritance, and the fingerprint."""

import pytest

from rules.describe.bets import paytable_rows
from rules.fingerprint import fingerprint
from rules.loading.loader import load_game
from tests.support import GAMES, POKER, RUMMY, settled

# Certificates and exam passes name games by these. They must never change.
PINNED = {
    "three-card-poker": "9b468527063926dfab8ab1e4177d74bf570879351736e1381838f78d534febc4",
    "three-card-poker-six-card-bonus": (
        "ba227dc3479f6e19014a95a1c21da96539426728dcf5267b05de9d8300b3a0b0"
    ),
    "three-card-rummy": "628a3cc8a1fe463842c6b30022f747ad50eafa6719095fe07996d38b0017a9a7",
}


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
