"""Whether a game can be counted, and what it comes to, do not turn on how it was worded."""

from fractions import Fraction
from importlib.resources import files
from math import comb
from textwrap import dedent

import pytest

from certification.analysis.analyser import Analyser
from certification.analysis.lines_of_play import every_play
from certification.certify import Sample, Scope, certify
from certification.counting.errors import TooLargeError
from certification.counting.line_count import line_count
from certification.methods.staged.method import StagedMethod
from certification.playing.advice import advise
from rules.equipment.cards import parse_cards
from rules.loading.loader import load_game
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.support import GAMES, compiled

PLAYER, DEALER, BURN = "{deal: 1, to: player}", "{deal: 1, to: dealer}", "{deal: 1, to: burn}"
SHOWN, BOARD = "{deal: 1, to: dealer, face: up}", "{deal: 1, to: board, face: up}"
PLAY = "{decide: {play: {bet: play}, fold: {forfeits: ante}}}"
RAISE = "{decide: {raise: {bet: raise, times: 2}, fold: {forfeits: ante}}}"
CALL = "{decide: {call: {bet: call, times: 2}, fold: {forfeits: ante}}}"
HAND = {"player": "Qs 6h 4d"}


def round_of(*steps):
    return f"round: [{', '.join(steps)}]\n"


IN_TURN = round_of(BURN, *[PLAYER, DEALER] * 3, PLAY)
TWO_PLACES = round_of(PLAYER, "{deal: 2, to: left}", DEALER, PLAYER, PLAYER, PLAY)
TWO_PLACES += "hands: {dealer: {cards: [left, dealer]}}"
STUD = round_of(*[PLAYER, DEALER] * 4, PLAYER, SHOWN, RAISE)
HOLDEM = round_of(*[PLAYER, DEALER] * 2, BURN, *[BOARD] * 3, CALL, BURN, BOARD, BURN, BOARD)


@pytest.mark.parametrize(
    ("parent", "text", "position"),
    [
        ("three-card-poker", IN_TURN, HAND),
        ("three-card-poker", TWO_PLACES, HAND),
        ("three-card-poker", round_of(*[PLAYER] * 3, PLAY, *[DEALER] * 3), HAND),
        compiled("caribbean-stud", STUD, {"player": "As Kh Jd 8c 3s", "dealer": "Qd"}),
        compiled("casino-holdem", HOLDEM, {"player": "7s 2h", "board": "Kd Qd 9c"}),
    ],
    ids=["in turn", "two places", "dealer last", "stud", "hold'em"],
)
def test_another_wording_has_the_same_figures_play_and_advice(
    variant, warm, parent, text, position
):
    worded, plain = Analyser(variant(text, parent), warm), Analyser(GAMES[parent], warm)
    for bet in plain.game.opening_bets:
        assert worded.analyse(bet).chances == plain.analyse(bet).chances
    assert worded.strategy().key == plain.strategy().key
    assert worded.strategy().chart == plain.strategy().chart
    cards = {place: parse_cards(held) for place, held in position.items()}
    advice = advise(worded, cards, [])
    assert advice.worth == advise(plain, cards, []).worth
    assert advice.seen == cards


def test_a_round_dealt_in_turn_passes_its_claims_and_the_cross_check(variant):
    assert certify(variant(IN_TURN), Scope(), sample=Sample(500, 1)).passed


def test_burn_cards_change_nothing_in_a_game_of_drawing_tables(write):
    plain = GAMES["baccarat"]
    plain_text = (files("rules") / "games" / "baccarat.yaml").read_text(encoding="utf-8")
    text = plain_text.replace("\nround:\n", "\nround:\n  - {deal: 3, to: burn}\n")
    burnt = load_game(write(text))
    assert "burn" in burnt.places
    assert Analyser(burnt).analyse("banker").chances == Analyser(plain).analyse("banker").chances
    assert certify(burnt, Scope()).claims_reproduced


def test_a_small_round_keeps_the_combinations_of_its_own_wording(variant):
    game = variant("deck: {decks: 1, cards: [As Ks Qs Ah Kh 7h 7d 2c]}\n" + IN_TURN)
    assert Analyser(game).analyse("ante").combinations == 8 * 7 * 6 * 5 * 4 * 3


def test_a_refusal_names_the_bet_and_comes_before_any_count(variant, monkeypatch):
    monkeypatch.delattr(StagedMethod, "solve")
    rules = """
    hands: {all: {cards: [player, dealer], ranking: five-card}, table: {ranking: three-card}}
    bets: {odd: {when: all has flush and table has pair, pays: 9, after-fold: forfeited}}
    """
    steps = round_of(BURN, *[PLAYER, DEALER] * 3, PLAY, "{deal: 3, to: table}")
    with pytest.raises(TooLargeError) as refusal:
        certify(variant(dedent(rules) + steps), Scope())
    assert "For the Odd bet" in str(refusal.value)
    assert f"{comb(52, 3) * comb(49, 3) * comb(46, 3):,} deals" in str(refusal.value)
    assert "looks at 4 hands together" in str(refusal.value)


def test_too_many_lines_of_play_are_refused_with_their_number(run, write):
    decision = "{decide: {bet: {bet: more, times: 1 to 10}, fold: {forfeits: ante}}}"
    path = write(
        "deck: {cards: [Ah, Kh, Qh, Jh, As, Ks, Qs]}\n"
        "hands: {player: {ranking: three-card}}\n"
        "bets: {ante: {paytable: t}, more: {follows: ante, paytable: t}}\n"
        "paytables: {t: {pair: 1}}\n" + round_of("{deal: 3, to: player}", *[decision] * 6)
    )
    refused = run("certify", path)
    assert refused.status == 2
    assert "1,111,111 lines of play" in refused.err
    assert run("validate", path).status == 0
    assert run("show", path).status == 0


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.decisions])
def test_lines_of_play_are_counted_without_being_listed(name):
    assert line_count(GAMES[name]) == len(list(every_play(GAMES[name])))


@pytest.mark.compiled
def test_a_pay_whose_sums_pass_64_bits_is_exact_on_a_board(variant, warm):
    rules = """
    deck: {decks: 1, cards: [As Ks Qs Js Ts 9s Ah Ad Kh]}
    paytables: {blind: {royal flush: 999999999999999 to 1, flush: 101 to 100}}
    payouts: {smallest-chip: 0.01, cap: none}
    """
    game = variant(rules, "ultimate-texas-holdem")
    assert_the_analyser_agrees(Analyser(game, warm), best_played_rounds(game))


@pytest.mark.compiled
def test_ten_million_to_one_on_a_royal_flush_is_counted(variant, warm):
    """Nobody folds a royal flush, which wins unless it lies on the board."""
    name = "ultimate-texas-holdem"
    game = variant("paytables: {blind: {royal flush: 10000000 to 1}}", name)
    wins = Fraction(4 * comb(47, 2), comb(52, 7)) - Fraction(4, comb(52, 5))
    usual = Analyser(GAMES[name], warm).analyse("ante").house_edge
    assert Analyser(game, warm).analyse("ante").house_edge == usual - wins * (10_000_000 - 500)


@pytest.mark.parametrize(
    "choices",
    [
        "play: {bet: play}, big: {bet: play, times: 3, when: player has pair or better}",
        "play: {bet: play, when: player has queen high or better}",
    ],
    ids=["a second raise", "the only raise"],
)
def test_a_threshold_can_be_priced_where_a_raise_has_a_condition(variant, choices):
    decision = f"{{decide: {{{choices}, fold: {{forfeits: ante}}}}}}"
    game = variant(round_of("{deal: 3, to: player}", "{deal: 3, to: dealer}", decision))
    *_, found = certify(game, Scope(["ante"], threshold="Q-6-4")).simple_play.values()
    best = Analyser(GAMES["three-card-poker"]).analyse("ante")
    assert found.house_edge == best.house_edge
    assert not certify(game, Scope(["ante"])).simple_play
