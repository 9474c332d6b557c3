"""Rounds that deal, spin or roll until something comes."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path

import pytest

from certification.analysis.analyser import Analyser
from certification.checks.cross_check import cross_check
from rules.basics.errors import InputError
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.referee.dealing import play_out
from rules.referee.settle import settle
from rules.referee.typed.rounds import read_round
from tests.support import GAMES

ANDAR_BAHAR = GAMES["andar-bahar"]
MIDDLE = "{deal: 1, to: middle, face: up}"
IN_TURN = "{deal: 1, to: [left, right], until: a card matches the middle}"
BETS = """{
  left: {when: left gets the match, pays: 1 to 1},
  both: {when: the deal takes 2-3 cards and right gets the match, pays: 3 to 1},
  long: {paytable: long, hand: deal}}
paytables: {long: {1 card: 1 to 1, 3 or more: 2 to 1}}"""
ONE_CARD = """
rankings: {one: {best-of: 1, ace: low, hands: [{name: high card}]}}
hands: {middle: {ranking: one}}
"""
RESPIN = """
wheel: {pockets: {star: 5, moon: 6, respin: 1}}
round: [{spin: wheel, until: %s}]
bets: {star: {when: wheel shows star, pays: 1 to 1}}
"""
NO_RESPIN = RESPIN % "{not: wheel shows respin}"
NO_DOUBLES = """
dice: {faces: 1 to 6}
round: [{roll: 2, until: {not: dice show 2 alike}}]
bets:
  seven: {when: dice total 7, pays: 3 to 1}
  face: {spots: any 1, when: dice show its number, pays: 3 to 2}
"""


def cards_game(steps=(MIDDLE, IN_TURN), bets=BETS, more=""):
    return f"round: [{', '.join(steps)}]\nbets: {bets}\n{more}"


def edge(game, bet):
    return Analyser(game).analyse(bet).house_edge


def given(game, bet, **cards):
    return settle(game, read_round(game, cards.items(), [(bet, "10")], []))


@pytest.mark.parametrize("decks", [1, 8])
def test_andar_bahar_agrees_with_a_product_of_misses(variant, decks):
    game = variant(f"deck: {{decks: {decks}}}", "andar-bahar")
    matches, unmatched, first_side = 4 * decks - 1, Fraction(1), Fraction(0)
    for dealt in range(48 * decks + 1):
        ends_here = unmatched * Fraction(matches, 52 * decks - 1 - dealt)
        unmatched -= ends_here
        if dealt % 2 == 0:
            first_side += ends_here
    assert unmatched == 0
    assert decks > 1 or first_side == Fraction(429, 833)
    assert edge(game, "andar") == 1 - first_side * Fraction(19, 10)
    assert edge(game, "bahar") == 2 * first_side - 1


@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        ("Ac Ad Kc Kd 2c 2d", [MIDDLE, IN_TURN]),
        ("Ac Ad Ah Ah Kc Kd", [MIDDLE, IN_TURN]),
        ("Ac Ad Ah Kc Kd Kh", ["{deal: 1, to: burn}", MIDDLE, IN_TURN]),
        ("Ac 2c 3c 4c Ad 2d", [MIDDLE, IN_TURN.replace("middle", "middle in suit")]),
        ("Ac Ad Kc Kd 2c 2d", [MIDDLE, IN_TURN.replace("right]", "right, far]")]),
    ],
    ids=["pairs", "uneven ranks", "a burn", "by suit", "three places"],
)
def test_the_count_agrees_with_the_referee_on_every_shuffle(write, cards, steps):
    game = load_game(write(cards_game(steps, more=f"deck: {{cards: {cards}}}")))
    stakes = dict.fromkeys(game.bets, 100)
    shuffles = list(permutations(game.shoe.contents))
    nets = Counter()
    for shuffle in shuffles:
        dealt = {deal.to: (card,) for deal, card in zip(game.deals, shuffle, strict=False)}
        rest, places = shuffle[len(dealt) :], game.deal_until.to
        dealt |= {place: rest[start :: len(places)] for start, place in enumerate(places)}
        nets.update(play_out(game, dealt, stakes, None).nets)
    for bet in game.bets:
        assert edge(game, bet) == Fraction(-nets[bet], 100 * len(shuffles))


def test_a_bet_on_the_first_card_is_counted_by_itself(write):
    bets = "{ace: {when: middle holds an ace, pays: 11 to 1}}"
    game = load_game(write(cards_game(bets=bets, more=ONE_CARD)))
    assert edge(game, "ace") == Fraction(1, 13)
    assert given(game, "ace", middle="Ah", left="Ac").net == 110


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ({"andar": "2c 9d", "bahar": "Ks"}, "bahar should have had another card: after 3 cards"),
        ({"andar": "2c 9d 7c", "bahar": "Ks"}, "bahar should have had another card"),
        ({"andar": "7c", "bahar": "Ks"}, "bahar should not have had Ks: the deal ended at card 1"),
        ({"andar": "2c 7d", "bahar": "7c"}, "andar should not have had 7d"),
        ({"bahar": "7c"}, "andar's cards are needed"),
        ({"andar": "7h"}, "7h"),
    ],
)
def test_cards_short_of_the_match_or_past_it_are_refused(cards, cause):
    with pytest.raises(InputError, match=cause):
        given(ANDAR_BAHAR, "andar", middle="7h", **cards)


def test_the_card_to_match_is_needed():
    with pytest.raises(InputError, match="middle's card is needed"):
        given(ANDAR_BAHAR, "andar", andar="7c")


MIXED = "{x: {when: middle holds an ace and left gets the match, pays: 9 to 1}}"
FAULTS = [
    (cards_game(more="deck: {cards: Ac Ad Kc}"), "may never come"),
    (cards_game([MIDDLE, "{deal: 3, to: burn}", IN_TURN]), "may never come"),
    (cards_game([MIDDLE, IN_TURN, "{deal: 1, to: more}"]), "must be the last step"),
    (cards_game([MIDDLE, IN_TURN, IN_TURN]), "must be the last step"),
    (cards_game([IN_TURN]), "middle"),
    (cards_game(["{deal: 2, to: middle}", IN_TURN]), "Only a single card"),
    (cards_game(["{deal: 1, to: player}", MIDDLE, IN_TURN]), "shared: true"),
    (cards_game([MIDDLE, "{decide: {check: {}}}", IN_TURN]), "Only plain deals"),
    (cards_game([MIDDLE, IN_TURN.replace("deal: 1", "deal: 2")]), "1 card at a time"),
    (cards_game([MIDDLE, IN_TURN.replace("right", "left")]), "listed twice"),
    (cards_game([MIDDLE, IN_TURN.replace("right", "middle")]), "has cards already"),
    (cards_game([MIDDLE, IN_TURN.replace("matches", "beats")]), "not an end for a deal"),
    (cards_game([MIDDLE, "{deal: 1, to: [a, b]}"], more=ONE_CARD), "several places in turn"),
    (cards_game(bets="{x: {when: the deal takes 50 cards, pays: 9 to 1}}"), "from 1 to 49 cards"),
    (cards_game(bets="{x: {when: deal holds an ace, pays: 9 to 1}}"), "cannot be asked"),
    (cards_game(bets=MIXED, more=ONE_CARD), "cannot be counted"),
    (RESPIN % "wheel shows star and wheel shows moon", "can never come"),
    (RESPIN % "wheel shows star or moon or respin", "Every result meets this"),
    (RESPIN % "wheel shows its number", "Only a bet has"),
    ("extends: craps\nround: [{roll: 2, until: dice total 2-11}]", "marks or bets last"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_round_that_cannot_end_or_be_counted_is_refused(run, write, text, cause):
    result = run("validate", write(text))
    assert result.status != 0
    assert cause in " ".join((result.out + result.err).split())


def test_the_last_spin_or_roll_is_counted_among_those_that_stand(write):
    assert edge(load_game(write(NO_RESPIN)), "star") == Fraction(1, 11)
    game = load_game(write(NO_DOUBLES))
    rolls = [f"{one} {other}" for one, other in product("123456", repeat=2) if one != other]
    for bet, placed in [("seven", "seven"), ("face", "face 3")]:
        nets = [given(game, placed, dice=roll).net_cents for roll in rolls]
        assert edge(game, bet) == Fraction(-sum(nets), 1000 * 30)
    assert edge(game, "seven") == Fraction(1, 5)
    assert cross_check(Analyser(game), game.bets, {}, rounds=2000, seed=1).passed


def test_bets_are_settled_on_the_last_of_several(write):
    assert given(load_game(write(NO_RESPIN)), "star", wheel="respin, respin, star").net == 10
    assert given(load_game(write(NO_DOUBLES)), "seven", dice="2 2, 3 4").net == 30


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("2 2", "2-2 does not end the round"),
        ("3 4 1 2", "3-4 ended the round"),
        ("2 2 3", "Each roll has 2 numbers, and 3 are given"),
    ],
)
def test_rolls_short_of_the_end_or_past_it_are_refused(write, dice, cause):
    with pytest.raises(InputError, match=cause):
        given(load_game(write(NO_DOUBLES)), "seven", dice=dice)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (cards_game(), cards_game().replace("left, right", "right, left")),
        (cards_game(), cards_game().replace("the middle", "the middle in suit")),
        (NO_RESPIN, RESPIN % "{not: wheel shows moon}"),
        (NO_RESPIN, NO_RESPIN.replace(", until: {not: wheel shows respin}", "")),
    ],
    ids=["order", "likeness", "condition", "no until"],
)
def test_a_change_shows_in_the_fingerprint_the_digest_and_diff(run, write, one, other):
    paths = write(one), write(other)
    first, second = map(load_game, paths)
    assert fingerprint(first) != fingerprint(second)
    assert rules_digest(first) != rules_digest(second)
    assert "step" in run("diff", *paths).out


def test_an_audit_takes_respins_and_reports_a_round_that_did_not_end(run, write):
    log = 'round,spin,star,net\n1,star,10,10\n2,"respin, moon",10,10\n3,respin,10,-10\n'
    audit = run("audit", write(NO_RESPIN), write(log, "log.csv"), "--format", "json").json
    assert audit["settled"] == 2
    assert [mispay["round"] for mispay in audit["mispays"]] == ["2"]
    assert "does not end the round" in str(audit)


def test_an_audit_reports_a_card_past_the_match(run, write):
    log = "round,middle cards,andar cards,bahar cards,andar,net\n1,7h,7c,,10,9\n2,7h,7c,2d,10,9\n"
    audit = run("audit", "andar-bahar", write(log, "log.csv"), "--format", "json").json
    assert audit["settled"] == 1
    assert "should not have had 2d" in str(audit)


def test_the_variant_that_deals_to_the_other_side_first_passes(run):
    path = Path(__file__).parents[2] / "scenarios/variants/andar-bahar-bahar-first.yaml"
    assert "PASSED" in run("certify", path).out
