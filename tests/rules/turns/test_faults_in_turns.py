"""What a variant is told of a fault in its turn, moves or offers."""

import re

import pytest

from rules.basics.errors import FileError
from rules.comparing.fingerprint import fingerprint
from tests.rules.turns.blackjack_files import BLACKJACK, BLACKJACK_TEXT, PONTOON_TEXT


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
