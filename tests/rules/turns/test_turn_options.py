"""The options of games that have a turn, and their fingerprints."""

import json

import pytest

import pitbook
from rules.basics.errors import InputError
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_resolved
from rules.writing.resolved_rules import resolved_rules
from tests.rules.turns.blackjack_files import BLACKJACK, BLACKJACK_TEXT, FAMILY
from tests.support import GAMES


def net_or_none(game, player, dealer, choices):
    try:
        return pitbook.settle(game, {"player": player, "dealer": dealer}, {"main": 10}, choices).net
    except InputError:
        return None


OPTIONS = [
    ("soft-17: hit", "Ks 8d", "6h Ac 4d", "stand", None, -10),
    ("double-on: 10-11", "5s 4d Kc", "Th 8c", "double", 20, None),
    ("double-on: 9-11", "As 8d 2c", "Th 8c", "double", 20, None),
    ("double-on: [9-11, soft 13-18]", "As 8d 2c", "Th 8c", "double", 20, None),
    ("double-after-split: no", "8s 8d 3c Kh Ks", "Th 8c", "P D S", 20, None),
    ("split-hands: 1", "9s 9d Kh Ks", "Th 8c", "P S S", 20, None),
    ("split-hands: 2", "9s 9d 9c Kh Ks Kd", "Th 8c", "P P S S S", 30, None),
    ("split-hands: 3", "9s 9d 9c 9h Kh Ks Kd Kc", "Th 8c", "P P P S S S S", 40, None),
    ("resplit-aces: yes", "As Ad Ac Kh Ks Kd", "Th 8c", "P P", None, 30),
    ("hit-split-aces: yes", "As Ad 2c 8h Kd", "Th 8c", "P H", None, 20),
    ("surrender: late", "Ks 6d", "Th 8c", "surrender", None, -5),
    ("hole-card: none", "6s 5d Kc", "Th Ac", "double", None, -20),
    ("charlie: 5", "2s 3d 2c 4h 3s", "Th 8c", "H H H S", -10, 10),
    ("charlie: 6 cards", "2s 3d 2c 4h 3s 2d", "Th 8c", "H H H H S", -10, 10),
    ("insurance: no", "Ks 9d", "Ah Kc", "insure", 0, None),
    ("ties: player", "Ks 8d", "Th 8c", "stand", 0, 10),
    ("ties: dealer", "Ks 8d", "Th 8c", "stand", 0, -10),
]


@pytest.mark.parametrize(("line", "player", "dealer", "choices", "before", "after"), OPTIONS)
def test_an_option_changes_the_game_with_one_line(
    table, line, player, dealer, choices, before, after
):
    assert net_or_none(BLACKJACK, player, dealer, choices) == before
    assert net_or_none(table(f"options: {{{line}}}"), player, dealer, choices) == after


def test_every_option_is_tried():
    assert {line.split(":")[0] for line, *_ in OPTIONS} == set(BLACKJACK.options)


CHANGES = [
    *(f"options: {{{line}}}" for line, *_ in OPTIONS),
    "deck: {decks: 2}",
    "paytables: {main: {blackjack: 6 to 5}}",
    "moves: {stand: {when: player has 12 or more}}",
    "moves: {double: {when: player has 2-3 cards}}",
    "moves: {double: {unless: player has 8}}",
    "moves: {double: {adds: 1}}",
    "moves: {double: {adds: up to 2}}",
    "moves: {double: {cards: 0, then: removed}}",
    "moves: {double: {then: [stand, hit]}}",
    "moves: {double: {then: removed}}",
    "moves: {double: {free: always}}",
    "moves: {double: {free: player has 11}}",
    "moves: {double: removed}",
    "moves: {split: {splits: equal ranks}}",
    "moves: {split: {free: always}}",
    "rankings: {twenty-one: {bust: over 22}}",
    "rankings: {twenty-one: {points: {A: 1}}}",
    "rankings: {twenty-one: {above-scores: removed}}",
    "rankings: {twenty-one: {specials: {blackjack: {split: yes}}}}",
]


@pytest.mark.slow
def test_every_change_has_a_fingerprint_of_its_own(table):
    prints = {fingerprint(table(change)) for change in CHANGES}
    assert len(prints - {fingerprint(BLACKJACK)}) == len(CHANGES)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("up to 0.5", "up to 1"),
        ("when: up-card is an ace", "when: up-card has 10-11"),
        ("      - player has 21\n", ""),
        ("  - {peek: dealer, for: blackjack, if-option: hole-card is peek}\n", ""),
        ("face: down", "face: up"),
        ("draws-on: 16 or less", "draws-on: 15 or less"),
        (
            "dealer wins, pays: loses}\n  insurance",
            "dealer wins, pays: loses, only: first stake}\n  insurance",
        ),
    ],
)
def test_the_fingerprint_follows_the_round(edited, old, new):
    assert fingerprint(edited(BLACKJACK_TEXT, old, new)) != fingerprint(BLACKJACK)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("options: {double-on: 9-11}", "options: {double-on: [11, 9, hard 10]}"),
        ("options: {double-on: 9 to 11}", 'options: {double-on: "9, 10 or 11"}'),
        ("options: {charlie: 5, soft-17: hit}", "options: {Soft 17: Hit, charlie: 5-card}"),
        ("options: {insurance: no}", "bets: {insurance: removed}"),
        ("options: {resplit-aces: false, charlie: no}", "name: Plain"),
        ("moves: {hit: {also-called: [card]}}", "name: Plain"),
        ("moves: {double: {then: [stand, hit]}}", "moves: {double: {then: [hit, stand]}}"),
    ],
)
def test_one_game_has_one_fingerprint(table, one, other):
    assert fingerprint(table(one)) == fingerprint(table(other))


def with_keys_reversed(data):
    if isinstance(data, dict):
        return {key: with_keys_reversed(data[key]) for key in reversed(data)}
    if isinstance(data, list):
        return [with_keys_reversed(item) for item in data]
    return data


@pytest.mark.parametrize("name", FAMILY)
def test_resolved_rules_load_back_in_any_order_of_keys(name):
    document = resolved_rules(GAMES[name], GAMES[name].claims)
    for data in (document, with_keys_reversed(document)):
        assert fingerprint(load_resolved(json.dumps(data), name)) == fingerprint(GAMES[name])


@pytest.mark.parametrize("extends", ["blackjack", "spanish-21", "free-bet-blackjack"])
def test_resolved_rules_load_back_with_every_option_changed(table, extends):
    options = dict(line.split(": ") for line, *_ in OPTIONS)
    game = table(
        "options:\n" + "".join(f"  {name}: {to}\n" for name, to in options.items()), extends
    )
    text = json.dumps(resolved_rules(game, []))
    assert "if-option" not in text
    assert fingerprint(load_resolved(text, "resolved")) == fingerprint(game)
