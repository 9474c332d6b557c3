"""Loading games that have a turn: options, refusals, the fingerprint, and the rules in words."""

import json
import re
from pathlib import Path

import pytest

import pitbook
from rules.basics.errors import FileError, InputError
from rules.comparing.fingerprint import fingerprint
from rules.loading.lineage import GAMES as GAME_FOLDER
from rules.loading.loader import load_game, load_resolved
from rules.wording.sections import rules_in_words
from rules.writing.resolved_rules import resolved_rules
from tests.support import GAMES, SCENARIOS

BLACKJACK = GAMES["blackjack"]
BLACKJACK_TEXT = (GAME_FOLDER / "blackjack.yaml").read_text("utf-8")
PONTOON_TEXT = (SCENARIOS / "variants" / "pontoon.yaml").read_text("utf-8")
FAMILY = [name for name, game in GAMES.items() if game.turn]


@pytest.fixture
def table(variant):
    return lambda text, extends="blackjack": variant(text, extends)


@pytest.fixture
def edited(write):
    """Loads a whole game's text with one passage changed."""

    def edited(text, old, new):
        assert text.count(old) == 1
        return load_game(write(text.replace(old, new)))

    return edited


def net_or_none(game, player, dealer, choices):
    try:
        return pitbook.settle(game, {"player": player, "dealer": dealer}, {"main": 10}, choices).net
    except InputError:
        return None


def in_words(game):
    return " ".join(text for section in rules_in_words(game) for text in section.sentences)


# Options. Each has a round, with its net before the change and after. None is a round refused.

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


# The fingerprint.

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


# What a variant is told.


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("options: {surrender: early}", '"early" is not a value for surrender. Use none or late.'),
        ("options: {split-hands: 5}", "Use 1, 2, 3 or 4."),
        ("options: {resplit-aces: twice}", 'Write "yes" or "no".'),
        ("options: {charlie: yes}", 'is not a number of cards. Write one such as 5, or "none".'),
        ("options: {charlie: 2}", "from 3 to 50"),
        ("options: {double-on: any two}", 'Write "any", or totals such as "10-11"'),
        ("options: {double-on: 11-9}", "runs backwards"),
        ("options: {double-on: 22}", "A hand over 21 has bust, and makes no move."),
        ("options: {decks: 2}", '"decks" is not an option of this game'),
        ("deck: {decks: 0}", "from 1 to 100"),
        ("deck: {decks: 1, cards: As Ks 2s 3s 4s 5s 6s 7s}", "The shoe could run out."),
        ("options: {insurance: yes}\nbets: {insurance: removed}", "No rule uses $insurance"),
        (
            "options: {surrender: {one-of: [none, late, early], value: early}}",
            'No "if-option" names "early" or "none"',
        ),
        ("moves: {surrender: {when: player has 16}}", "only if surrender is late, so changing"),
        ("moves: {hit: {if-option: charlie}}", 'as in "surrender is late"'),
        ("moves: {hit: {if-option: surender is late}}", 'Did you mean "surrender"?'),
        ("moves: {hit: {if-option: surrender is lat}}", 'Did you mean "late"?'),
        ("moves: {if-option: charlie is none}", '"if-option" cannot stand here'),
        (
            "moves: {hit: {when: {when: player has 12, if-option: charlie is 5}}}",
            '"if-option" cannot stand here',
        ),
        (
            "moves: {hit: {when: {any: [{when: player has 12, if-option: charlie is 5}]}}}",
            'These options leave "any" with no condition.',
        ),
        ("moves: {hit: {unless: dealer has split}}", "Only the player hand can be split."),
        ("moves: {hit: {unless: up-card split aces}}", "Only the player hand can be split."),
        ("moves: {hit: {unless: player split kings}}", 'Write "player split tens".'),
        ("moves: {hit: {unless: dealer has 20}}", "has not seen all of the dealer hand"),
        ("moves: {hit: {unless: player drew}}", '"player has 3 cards"'),
        ("moves: {hit: {unless: player wins by 2}}", "cannot be said to win by a margin"),
        ("moves: {hit: {cards: 2}}", "A move takes 1 card at most."),
        ("moves: {hit: {hands: 2}}", '"hands" belongs beside "splits".'),
        ("moves: {hit: {free: always}}", 'Only a move that "adds" or "splits" has a stake'),
        ("moves: {hit: {gives-up: yes}}", 'A move that gives up has no "cards".'),
        ("moves: {hit: {also-called: [S]}}", '"S" already names a choice'),
        ("moves: {hit: {also-called: [insurance]}}", '"insurance" already names a choice'),
        ("moves: {hit: {also-called: [card/please]}}", "with no punctuation"),
        ("moves: {hit: {also-called: [1]}}", "Name a choice in words"),
        ("moves: {insure: {cards: 1}}", '"insure" already names a choice'),
        ("moves: {decline: {cards: 1}}", '"decline" already names a choice'),
        ("moves: {stand: {then: hit}}", "This move ends the hand, so nothing comes after it."),
        ("moves: {stand: removed, double: removed}", "needs a move that only ends the hand"),
        ("moves: {stay-put: {}}", 'This move only ends the hand, as "stand" does.'),
        ("moves: {double: {then: []}}", "Name the moves that are left"),
        ("moves: {double: {then: stnd}}", 'Did you mean "stand"?'),
        ("moves: {double: {totals: [any, 10]}}", 'Write "any" alone'),
        ("moves: {double: {adds: 11}}", "from 1 to 10"),
        ("moves: {split: {adds: 1}}", 'A split has no "adds"'),
        ("moves: {split: {hands: 5}}", "from 1 to 4"),
        ("moves: {split: {splits: pairs}}", "Use equal points or equal ranks."),
        ("moves: {part: {splits: equal ranks, hands: 2}}", "Only one move can split"),
        ("moves: {hit: removed, double: removed, split: removed}", 'from 2 to 12 "moves"'),
        ("moves: {fold: {gives-up: yes}}", "Say what giving up costs"),
        ("rankings: {twenty-one: {bust: 21}}", 'Write as in "over 21".'),
        ("rankings: {twenty-one: {bust: over 51}}", "from 1 to 50"),
        ("rankings: {twenty-one: {bust: removed}}", "A card with two values needs a limit."),
        ("rankings: {twenty-one: {bust: removed, points: {A: 1}}}", '"above-scores" needs a limit'),
        (
            "rankings: {twenty-one: {bust: removed, points: {A: 1}, above-scores: removed}}",
            "Only a hand that can bust is split.",
        ),
        ("rankings: {twenty-one: {wins: low}}", 'has "wins: high", and no "melds" or "modulo"'),
        ("rankings: {twenty-one: {points: {J: 0}}}", "every card counts 1 or more"),
        ("rankings: {twenty-one: {points: {J: 1 or 10}}}", "must be equally far apart"),
        ("rankings: {twenty-one: {points: {A: 1 or 10 or 11}}}", "A card has one value or two"),
        ("rankings: {twenty-one: {points: {J: removed}}}", "The points of J are missing."),
        ("rankings: {twenty-one: {points: {jack: 10}}}", "The points of J are given twice."),
        ("rankings: {twenty-one: {above-scores: pontoon}}", "is not a special hand of this"),
        ("rankings: {twenty-one: {specials: {x: {ranks: [6, 7], alike: yes}}}}", 'is "alike" and'),
        ("hands: {all: {cards: player, ranking: twenty-one}}", 'as in "cards: player 1-2"'),
        ("hands: {dealer: {ranking: three-card}}", "the three-card ranking takes 3 to 7"),
        ("bets: {extra: {when: player has 20, pays: 5}}", "may end with several hands"),
        ("bets: {extra: {when: player chose hit, pays: 5}}", "may end with several hands"),
        ("bets: {extra: {paid-on: main, when: dealer busts, pays: 5}}", "No bet can follow"),
        ("bets: {extra: {offered-with: main, when: dealer busts, pays: 5}}", 'No "offer" in the'),
        ("bets: {extra: {settle: [{pays: 1, only: first stake}]}}", '"only" belongs to the bet'),
        ("bets: {main: {settle: [{pays: 1, only: half}]}}", "Use first stake."),
        (
            "moves: {double: removed}\nbets: {main: {settle: [{pays: 1, only: first stake}]}}",
            '"only" changes nothing',
        ),
        ("bets: {main: {settle: [{when: player chose stand, pays: 1}]}}", "Ask about its cards."),
        ("bets: {insurance: {limits: {maximum: 5}}}", "belongs only to a bet that is made before"),
    ],
)
def test_a_fault_in_a_variant(table, text, words):
    with pytest.raises(FileError, match=re.escape(words)):
        table(text)


def test_only_a_hand_that_can_bust_is_said_to(variant):
    with pytest.raises(FileError, match='Only a hand whose ranking has a "bust"'):
        variant("bets: {tie: {when: player busts}}", "baccarat")


PEEK = "  - {peek: dealer, for: pontoon}\n"
DEAL = "  - {deal: 2, to: player}\n"
TURN = "  - turn: player\n    bet: main\n    until: [player has 21, player has 5 cards]\n"
DRAW = PONTOON_TEXT[PONTOON_TEXT.index("  - draw:") : PONTOON_TEXT.index("\nmoves:")]
DECISION = "  - decide: {go: {}, fold: {forfeits: main}}\n"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (PEEK + TURN, TURN + PEEK, 'Only a "deal" or a "draw" can come after the "turn".'),
        (TURN, TURN + TURN, 'Only a "deal" or a "draw" can come after the "turn".'),
        (TURN + DRAW, DRAW + TURN, 'A "peek" comes just before the "turn"'),
        (PEEK + TURN + DRAW, DRAW + TURN, 'Only another "draw" can come after a "draw".'),
        (PEEK + TURN, "", 'The round has no "turn" in which to make these moves.'),
        (PEEK, DECISION + PEEK, 'cannot also "decide"'),
        (DRAW, DRAW + DRAW, "can have only one draw"),
        ("    repeats: yes\n", "", 'which must have "repeats: yes"'),
        ("when: dealer has soft 17", "when: player has 17", "can look only at its own hand"),
        ("when: dealer has soft 17", "when: player chose buy", "can look only at its own hand"),
        (DRAW, "  - {draw: player, repeats: yes, table: [{draws-on: 5}]}\n", "another of the same"),
        (
            TURN,
            TURN + "  - {deal: 1, to: x, when: player chose buy}\n",
            'no deal can have a "when"',
        ),
        ("turn: player", "turn: dealer", "is not someone who makes moves"),
        ("    bet: main\n", "    bet: mian\n", 'is not an opening bet. Did you mean "main"?'),
        (DEAL, "  - {deal: 2, to: player, face: down}\n", "face up and unshared"),
        (DEAL, "  - {deal: 2, to: player, shared: yes}\n", "face up and unshared"),
        (TURN, TURN + DEAL, "the player is dealt every card"),
        (DEAL, "  - {deal: 3, to: player}\n", "Only a hand that is dealt two cards can be split."),
        (TURN, TURN + "  - {deal: 1, to: dealer}\n", "has not been dealt every card"),
        ("for: pontoon", "for: 21", 'A peek is for a special hand that has "cards: 2".'),
        ("peek: dealer", "peek: player", "is not a hand to peek at"),
        ("for: pontoon", "for: pontoon, when: tie", 'A step that peeks cannot also have "when"'),
    ],
)
def test_a_fault_in_a_round(edited, old, new, words):
    with pytest.raises(FileError, match=re.escape(words)):
        edited(PONTOON_TEXT, old, new)


SECOND_OFFER = "  - {offer: insurance, times: up to 1}\n  - {peek:"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("offer: insurance", "offer: main", 'is not a bet that is "offered-with" another'),
        ("times: up to 0.5", "times: 0.5", 'such as "up to 0.5"'),
        ("times: up to 0.5", "times: up to 0", "must be more than 0"),
        ("choice: insure", "choice: decline", '"decline" turns an offer down.'),
        ("when: up-card is an ace", "when: dealer has 21", "has not seen all of the dealer hand"),
        ("when: up-card is an ace", "when: player chose hit", "An offer comes before any move"),
        ("  - {peek:", SECOND_OFFER, "Each offer needs a bet and a choice of its own."),
    ],
)
def test_a_fault_in_an_offer(edited, old, new, words):
    with pytest.raises(FileError, match=re.escape(words)):
        edited(BLACKJACK_TEXT, old, new)


def test_an_offer_needs_a_turn(table):
    steps = "[{deal: 2, to: player}, {deal: 1, to: dealer}, {offer: insurance, times: up to 1}]"
    with pytest.raises(FileError, match='only in a round that has a "turn"'):
        table(f"round: {steps}")


def test_a_turn_needs_a_hand_of_the_players(table):
    with pytest.raises(FileError, match='A turn needs a hand called "player"'):
        table("hands: {player: removed}\nshowdown: {between: [dealer, up-card]}")


def test_a_side_bet_and_its_paytable_can_hang_on_one_option(table):
    text = """
        options: {bust-bet: {type: yes-no, value: %s}}
        bets: {bust: {paytable: bust, hand: dealer, if-option: bust-bet is yes}}
        paytables: {bust: {22 or more: 2 to 1, if-option: bust-bet is yes}}
    """
    assert "bust" in table(text % "yes").bets
    assert fingerprint(table(text % "no")) == fingerprint(BLACKJACK)


# `new`, `show`, `games` and `hand`.


@pytest.mark.parametrize("name", FAMILY)
def test_a_new_variant_lists_every_option_and_plays_as_its_parent(run, name):
    run("new", name, "mine.yaml")
    text = Path("mine.yaml").read_text("utf-8")
    for option in BLACKJACK.options:
        assert f"\n  {option}: " in text
    assert "\n    blackjack: 3 to 2\n" in text
    assert "#ace" not in text
    assert fingerprint(load_game("mine.yaml")) == fingerprint(GAMES[name])


def test_a_new_variant_can_switch_insurance_off(run, edited):
    run("new", "blackjack", "mine.yaml")
    game = edited(Path("mine.yaml").read_text("utf-8"), "insurance: yes", "insurance: no")
    assert list(game.bets) == ["main"]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        (
            "blackjack",
            "The dealer draws on 16 or less, and stands on any other total, hard or soft.",
        ),
        ("blackjack", "The dealer peeks for blackjack."),
        ("blackjack", "A hand is finished, with no choice left, once it busts or has 21."),
        ("blackjack", "The player may not hit if the hand came from split aces."),
        ("blackjack", "Jacks, queens and kings count 10. Aces count 1 or 11."),
        ("blackjack", "The Main paytable gives 3 to 2 for blackjack; 1 to 1 for any other hand."),
        ("spanish-21", "The dealer draws on 16 or less and on soft 17, and stands on any other"),
        ("spanish-21", "6-7-8 means exactly a six, a seven and an eight."),
        ("spanish-21", "if the player chose to double and to surrender, it loses, but only on"),
        ("free-bet-blackjack", "If the hand has hard 9-11, the new stake is free"),
        ("blackjack-side-bets", "It pays on the three-card hand, by the 21+3 paytable."),
    ],
)
def test_the_rules_in_words(name, sentence):
    assert sentence in in_words(GAMES[name])


def test_a_table_whose_lines_take_back_from_each_other_is_told_line_by_line(edited):
    game = edited(PONTOON_TEXT, "soft 17, draws-on: 17", "5 cards, draws-on: nothing")
    assert "If the dealer has 5 cards, the dealer stands. Otherwise the dealer" in in_words(game)


@pytest.mark.parametrize(
    ("text", "changed"),
    [("options: {soft-17: hit}", "The round"), ("paytables: {main: {bj: 6 to 5}}", "Main")],
)
def test_a_section_that_a_variant_changes_is_not_marked_inherited(table, text, changed):
    inherited = {section.title: section.inherited for section in rules_in_words(table(text))}
    assert not inherited[changed]
    assert inherited["Paying"]


def test_games_and_show_name_the_offered_bet_and_the_choices(run):
    assert " blackjack main, insurance " in run("games").words
    choices = run("show", "blackjack", "--format", "json").json["choices"]
    assert choices == [["insure", "decline"], ["stand", "hit", "double", "split"]]


@pytest.mark.parametrize(
    ("name", "cards", "said"),
    [
        ("blackjack", "5s Ad Ah 5c", "12: 5s counts 5, Ad counts 1, Ah counts 1, 5c counts 5"),
        (
            "blackjack",
            "As Ad Ah 6c",
            "Soft 19: As counts 11, Ad counts 1, Ah counts 1, 6c counts 6",
        ),
        ("blackjack", "As Kd", "Blackjack: As counts 11, Kd counts 10"),
        ("blackjack", "Ks Qd 2c", "22 (bust): Ks counts 10, Qd counts 10, 2c counts 2"),
        (
            "spanish-21",
            "6s 7s 8s",
            "Spade 6-7-8, a total of 21: 6s counts 6, 7s counts 7, 8s counts 8",
        ),
    ],
)
def test_a_hand_on_its_own(run, name, cards, said):
    assert run("hand", name, cards).words == said
