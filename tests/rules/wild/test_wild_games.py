"""Games with wild cards: loading, typing, naming, wording and misreading them."""

import pickle
from pathlib import Path

import pytest
import yaml

from rules.basics.errors import InputError
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.equipment.cards import JOKER, cards_text, parse_dealt_cards
from rules.mistakes.misreadings import misread_in
from rules.rankings.names import parse_matcher
from rules.wording.hands import hands_in_words
from rules.wording.round import shoe_in_words
from rules.wording.specials import special_meanings
from rules.writing.resolved_rules import resolved_rules
from tests.rules.wild.wild_games import (
    BUG_GAME,
    DEUCES_GAME,
    JOKER_GAME,
    game_text,
    load_text,
    value_of,
    wild_game,
)
from tests.support import POKER, SCENARIOS, ruled

STUD = str(SCENARIOS / "variants" / "joker-stud.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "Ah Joker Kd",
        "AH JK KD",
        "AhJkKd",
        "A♥, jkr, K♦",
        "HA-JOKER-DK",
        "ace of hearts, joker and king of diamonds",
        "['Ah', 'Red Joker', 'Kd']",
        "🂱🃏🃎",
        "🂱 🃟 🃎",
    ],
)
def test_a_joker_is_read_in_every_notation(text):
    assert cards_text(parse_dealt_cards(text)) == "Ah Jk Kd"


def test_the_joker_is_still_itself_in_another_process():
    assert pickle.loads(pickle.dumps(JOKER)) is JOKER


def test_a_deck_deals_no_more_jokers_than_it_has():
    with pytest.raises(InputError, match="has no joker"):
        POKER.shoe.check(parse_dealt_cards("Jk 2c 3c"))
    with pytest.raises(InputError, match="given 2 times"):
        BUG_GAME.shoe.check(parse_dealt_cards("Jk Jk 3c"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 1\nextends: three-card-poker\ndeck: {jokers: 1}", "does not say what a joker is"),
        ("format: 1\nextends: three-card-rummy\ndeck: {jokers: 1}", "A joker has no points"),
        ("format: 1\nextends: andar-bahar\ndeck: {jokers: 1}", "jokers|a joker is"),
        (game_text(wild="2"), "does not say what a joker is"),
        (game_text(wild="knave"), "cannot be wild"),
        (game_text(wild="{otherwise: A}"), "Say which cards are wild"),
        (game_text(wild="{cards: joker, completes: flush}"), "in any other hand"),
        (game_text(wild="{cards: joker, completes: flsh, otherwise: A}"), 'mean "flush"'),
        (game_text(wild="{cards: joker, otherwise: A}"), "completes no run"),
        (game_text(deck="{jokers: 9}"), "8"),
    ],
    ids=range(10),
)
def test_a_joker_with_no_clear_meaning_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        load_text(text)


@pytest.mark.parametrize("hash_of", [fingerprint, rules_digest])
def test_each_term_of_a_wild_card_makes_another_game(hash_of):
    text = game_text()
    changes = [
        ("jokers: 1", "jokers: 2"),
        ("jokers: 1", "jokers: 0"),
        ("jokers: 1", "jokers: 1, remove: [Ah]"),
        ("otherwise: A", "otherwise: K"),
        ("flush, flush,", "flush,"),
        ("cards: joker", "cards: [joker, 2]"),
        ("run: 7", "run: 6"),
        ("[K, Q], suited: true", "[K, Q]"),
        ("a natural hand", "a wild hand"),
    ]
    games = [BUG_GAME, wild_game(wild="joker")]
    games += [load_text(text.replace(old, new)) for old, new in changes]
    assert len(set(map(hash_of, games))) == len(games)


@pytest.mark.parametrize("game", [BUG_GAME, JOKER_GAME, DEUCES_GAME], ids=["bug", "joker", "twos"])
def test_a_game_is_written_back_whole(game):
    written = load_text(yaml.safe_dump(resolved_rules(game, []), sort_keys=False))
    assert rules_digest(written) == rules_digest(game)


def test_a_condition_can_ask_for_a_natural_hand():
    assert ruled(BUG_GAME, {"plain": 5}, player="Kh Kc Kd 9s 9c Jk 2d").net == 5
    assert ruled(BUG_GAME, {"plain": 5}, player="Kh Kc 8d 9s 4c Jk 2d").net == -5


@pytest.mark.parametrize("holding", ["exactly 1 club", "holds exactly 1 ace", "a run of exactly 2"])
def test_a_holding_gives_the_joker_no_rank_and_no_suit(holding):
    test = parse_matcher(holding, BUG_GAME.hands["player"].ranking)
    assert test.fits(value_of(BUG_GAME, "Ah Kc Jk 9d 7d 5s 3h"))


def test_the_rules_say_what_is_wild():
    assert shoe_in_words(JOKER_GAME.shoe) == "1 deck of 52 cards, and 2 jokers."
    assert "A two is wild" in " ".join(hands_in_words(DEUCES_GAME))
    bug = "A joker is an ace, unless it completes a straight, flush or straight flush."
    assert bug in " ".join(hands_in_words(BUG_GAME))
    meanings = dict(special_meanings(BUG_GAME))
    assert meanings["Wild long straight flush"] == (
        "7 ranks in a row in one suit that needs a wild card"
    )
    assert meanings["Royal match"].endswith("a natural K-Q in one suit among the other cards")


@pytest.mark.parametrize(
    ("game", "cards", "kind", "taken_for"),
    [
        (BUG_GAME, "5h 6c Jk 8d 9s Qc 2d", "wild-card-missed", "high card"),
        (BUG_GAME, "Kh Kc Jk 8d 9s 4c 2d", "bug-taken-as-wild", "three of a kind"),
        (JOKER_GAME, "Kh Kc Jk 8d 9s 4c 2d", "wild-card-missed", "pair"),
        (DEUCES_GAME, "Kh Kc Jd 8d 7s 4c 2d", "wild-card-missed", "pair"),
    ],
    ids=["bug missed", "bug too wild", "joker missed", "deuce missed"],
)
def test_a_misread_wild_card_is_named(game, cards, kind, taken_for):
    right = ruled(game, {"seven": 5}, player=cards)
    misreadings = misread_in(right, game.hands["player"])
    assert {each.mistake.kind: each.value.name for each in misreadings}[kind] == taken_for


def test_hand_says_what_the_joker_stands_for(run):
    shown = run("hand", STUD, "Ah Kh Qh Joker Th")
    assert shown.out == "Wild royal flush: ace-high straight flush (joker as Jh)\n"
    payload = run("hand", STUD, "9h 9c 4d Jk 2s", "--format", "json").json
    assert payload["wild_cards"] == [{"card": "Jk", "rank": "9", "suit": None}]


def test_a_log_with_jokers_is_audited(run):
    Path("log.csv").write_text(
        "round,player,stud,net\n"
        "1,5h 6c Joker 8d 9s,10,60\n"
        "2,5h6cJK8d9s,10,-10\n"
        "3,Jk Jk 2c 3c 9d,10,40\n"
    )
    audit = run("audit", STUD, "log.csv", "--format", "json").json
    assert audit["settled"] == 2
    assert [each["round"] for each in audit["mispays"]] == ["2"]


def test_jk_is_a_jack_and_a_king_in_a_log_of_a_game_with_no_joker(run):
    Path("log.csv").write_text("round,player hand,banker hand,banker,net\n1,JK,9K,20,19\n")
    audit = run("audit", "baccarat", "log.csv", "--format", "json").json
    assert audit["settled"] == 1
    assert audit["mispays"] == []
