"""A variant keeps the wording that it leaves true, and never prints any that it makes untrue."""

import json
import os
from random import Random

import pytest

from rules.basics.errors import InputError
from rules.guests.made import made_text
from rules.guests.text import guest_text
from rules.guests.written.pieces import pieces_of
from rules.loading.loader import load_game, load_submission
from rules.model.versions import version_of
from rules.referee.dealing import play_at_random
from rules.referee.settle import settle
from rules.writing.resolved_rules import resolved_rules
from tests.rules.random_changes import changed_at_random
from tests.support import GAMES, every_game, slow

POKER = "three-card-poker"
RUMMY = "three-card-rummy"
CHANGES = int(os.environ.get("CHANGES", "15"))
ROUNDS = 50


def quick_for_three_cards(*cases):
    """Each case starts with the game that it extends. Those of other games are marked slow."""
    return [case if case[0] in (POKER, RUMMY) else slow(*case) for case in cases]


def all_words(text):
    return " ".join([text.welcome, *text.steps, *text.bets.values(), *text.notes])


@pytest.mark.parametrize(
    ("parent", "change", "words"),
    quick_for_three_cards(
        (POKER, "options: {qualifier: K high}", "needs king high or better"),
        (POKER, "options: {qualifier: pair}", "needs a pair or better"),
        (POKER, "showdown: {qualifier: J high}", "needs jack high or better"),
        (POKER, "options: {ties: dealer}", "who qualifies, the dealer wins"),
        (POKER, "options: {ties: player}", "who qualifies, you win"),
        (POKER, "paytables: {pair-plus: {flush: 3, mini royal: 200}}", "make a pair or better"),
        (POKER, "paytables: {pair-plus: {pair: removed}}", "make a flush or better"),
        (
            "four-card-poker",
            "paytables: {ante-bonus: {flush: 1 to 1}}",
            "Stay in with a flush or better",
        ),
        (POKER, "limits: {minimum: 10, maximum: 500}", "Ante pays 1 to 1"),
        (POKER, "payouts: {cap-per-hand: 5000}\ncurrency: GBP", "Ante pays 1 to 1"),
        (POKER, "bets: {pair-plus: {label: Pairs}}", "on Pairs to back"),
        (POKER, "bets: {lucky: {paytable: pair-plus, after-fold: live}}", "Ante pays 1 to 1"),
        (POKER, "procedure: {seats: 5}\nname: Harbour", "Ante pays 1 to 1"),
        (POKER, "deck: {decks: 2}", "Ante pays 1 to 1"),
        (POKER, "deck: {decks: 2}", "2 decks of 52 cards"),
        (POKER, "options: {qualifier: Q-6-4}", "needs Q-6-4 or better"),
        (POKER, "bets: {ante-bonus: removed}", "Ante pays 1 to 1"),
        ("three-card-poker-progressive", "options: {ties: dealer}", "a chance at the jackpot"),
        ("blackjack-side-bets", "options: {soft-17: hit}", "back a hunch"),
        ("european-blackjack", "options: {soft-17: hit}", "only after you have played"),
        ("baccarat", "bets: {player-dragon: removed, banker-dragon: removed}", "closer to 9"),
        ("pai-gow-poker", "options: {ace-low-straight: lowest}", "Win both hands"),
        (RUMMY, "options: {qualifier: 18}", "needs 18 or less"),
        (RUMMY, "paytables: {bonus: {11-12: removed, meant: []}}", "score 10 or less"),
        (RUMMY, "paytables: {bonus: {13: 1 to 1}}", "score 13 or less"),
        (RUMMY, "paytables: {raise: {0: 5 to 1}}", "paid by your score"),
        ("three-card-poker-six-card-bonus", "options: {qualifier: K high}", "king high"),
        ("three-card-poker-progressive", "bets: {progressive: {stake: 5}}", "Bet $5 alongside"),
        ("three-card-poker-progressive", "bets: {progressive: {meter: {seed: 9000}}}", "meter"),
        ("caribbean-stud", "options: {raise-sizes: 1 to 3}", "1, 2 or 3 times your Ante"),
        ("caribbean-stud-progressive", "options: {qualifier: pair}", "needs a pair or better"),
        ("ultimate-texas-holdem", "options: {raise-sizes: 3}", "bet 3 times your Ante"),
        ("let-it-ride", "paytables: {main: {tens or better: removed}}", "With two pair or better"),
        ("pai-gow-poker", "bets: {main: {commission: 4%}}", "less 4% commission"),
        ("baccarat", "bets: {banker: {commission: 4%}}", "less 4% commission"),
        ("baccarat", "deck: {decks: 6}", "six decks"),
        ("blackjack", "paytables: {main: {blackjack: 6 to 5}}", "blackjack pays 6 to 5"),
        ("blackjack", "options: {soft-17: hit, surrender: late}", "also on a soft 17"),
    ),
)
def test_a_common_variant_keeps_all_the_wording(variant, parent, change, words):
    text = guest_text(variant(change, parent))
    assert text.left_out == ()
    assert words in all_words(text)


ANTE_PUSHES = """
bets:
  ante:
    settle:
      - {when: dealer does not qualify, pays: push}
      - {when: player wins, pays: 1 to 1}
      - {when: tie, pays: push}
      - {when: dealer wins, pays: loses}
"""
FLUSH_OVER_STRAIGHT = """
rankings:
  three-card:
    hands:
      - {name: straight flush, run: 3, suited: true}
      - {name: three of a kind, sets: [3]}
      - {name: flush, suited: true}
      - {name: straight, run: 3}
      - {name: pair, sets: [2]}
      - {name: high card}
"""


@pytest.mark.parametrize(
    ("parent", "change", "untrue", "why"),
    quick_for_three_cards(
        (POKER, "options: {qualifier: none}", "to qualify. Without", "no qualifier"),
        (POKER, "showdown: {ties: dealer}", "Ante and Play are returned", "ties"),
        (POKER, ANTE_PUSHES, "Without it, your Ante pays", "the Ante bet"),
        (
            POKER,
            ANTE_PUSHES.replace("qualify, pays: push", "qualify, pays: 2"),
            "Without it,",
            "one pay",
        ),
        (POKER, FLUSH_OVER_STRAIGHT, "a straight beats a flush", "order of hands"),
        (RUMMY, "rankings: {rummy: {ace: high}}", "A-2 is a run", "order of hands"),
        (
            "three-card-poker-progressive",
            "bets: {progressive: {cap: 5000}}",
            "whole meter",
            "Progressive bet",
        ),
        (POKER, "bets: {pair-plus: removed}", "Pair Plus", "is gone"),
        (POKER, "bets: {pair-plus: {needs: ante}}", "own cards, or on both", "Pair Plus bet"),
        (POKER, "bets: {pair-plus: {after-fold: live}}", "it loses too", "Pair Plus bet"),
        (POKER, "bets: {ante: {commission: 5%}}", "Beat the dealer, and your", "the Ante bet"),
        (POKER, "bets: {blind: {beside: ante, paytable: pair-plus}}", "or on both", "is new"),
        (POKER, "paytables: {pair-plus: {straight: push}}", "make a pair or better", "Pair Plus"),
        (POKER, "paytables: {pair-plus: {straight: loses}}", "make a pair or better", "Pair Plus"),
        (RUMMY, "rankings: {rummy: {points: {A: 11}}}", "Aces count 1,", "order of hands"),
        (RUMMY, "paytables: {raise: {6-19: push}}", "Raise is paid by your score", "paytable"),
        ("blackjack", "paytables: {main: {21: 2 to 1}}", "The usual pay is 1 to 1", "paytable"),
        ("blackjack", "moves: {double: removed}", "double your bet", "play of a round"),
        ("european-blackjack", "options: {hole-card: peek}", "only after you", "play of a round"),
        ("four-card-poker", "options: {qualifier: K high}", "never needs to qualify", "qualifier"),
        ("mississippi-stud", "paytables: {main: {sixes to tens: removed}}", "sixes", "paytable"),
        (
            "ultimate-texas-holdem",
            "paytables: {blind: {otherwise: loses}}",
            "less, and it",
            "Blind",
        ),
        (
            "pai-gow-poker",
            "bets: {main: {commission: none, commission-rounding: removed}}",
            "% commission",
            "commission",
        ),
        ("pai-gow-poker", "showdown: {ties: player}", "the dealer wins that hand", "change"),
        (
            "caribbean-stud-progressive",
            "paytables: {progressive: {royal flush: 50% of meter}}",
            "whole meter",
            "paytable",
        ),
    ),
    ids=lambda text: " ".join(text.split())[:50],
)
def test_wording_that_a_variant_makes_untrue_is_left_out(variant, parent, change, untrue, why):
    assert untrue in all_words(guest_text(GAMES[parent]))
    text = guest_text(variant(change, parent))
    assert untrue not in all_words(text)
    assert why in " ".join(text.left_out)


def test_made_steps_come_whole_with_their_notes_and_the_house_is_told(variant):
    game = variant(ANTE_PUSHES)
    text = guest_text(game)
    assert text.steps == made_text(game).steps
    assert text.notes == made_text(game).notes
    assert "the steps" in text.left_out[0]
    assert "three-card-poker.yaml" in text.left_out[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parent", "sentence", "harmless", "harmful"),
    quick_for_three_cards(
        (POKER, "A straight pays 6 to 1.", "name: X", "paytables: {pair-plus: {straight: 5}}"),
        (POKER, "A pair is even money.", "name: X", "paytables: {pair-plus: {pair: 2}}"),
        (POKER, "Bet from $3.", "name: X", "limits: {minimum: 5}"),
        (POKER, "Bet from $3.", "name: X", "currency: EUR"),
        (POKER, "The dealer needs Q-high.", "limits: {minimum: 5}", "options: {qualifier: K high}"),
        (POKER, "The dealer needs a lady.", "limits: {minimum: 5}", "options: {qualifier: K high}"),
        (POKER, "We deal from one deck.", "limits: {minimum: 5}", "deck: {decks: 2}"),
        (POKER, "This is House Poker.", "name: Our House Poker", "name: Harbour"),
        (POKER, "Try Pair Plus.", "name: X", "bets: {pair-plus: {label: Pairs}}"),
        (POKER, "Any pair wins {pair-plus}.", "name: X", "paytables: {pair-plus: {pair: removed}}"),
        (
            POKER,
            "Fold, and lose all your bets.",
            "name: X",
            "bets: {b: {paytable: pair-plus, after-fold: live}}",
        ),
        ("caribbean-stud", "It takes ace-king.", "name: X", "options: {qualifier: pair}"),
        ("caribbean-stud", "Double your {ante}.", "name: X", "options: {raise-sizes: 3}"),
        ("blackjack", "The dealer stands on 17.", "deck: {decks: 8}", "options: {soft-17: hit}"),
        ("blackjack", "Nobody gives up here.", "deck: {decks: 8}", "options: {surrender: late}"),
        ("blackjack", "It pays 3:2.", "deck: {decks: 8}", "paytables: {main: {blackjack: 6 to 5}}"),
        ("baccarat", "We take 5%.", "deck: {decks: 6}", "bets: {banker: {commission: 4%}}"),
        ("craps", "The 6 gets 7 to 6.", "name: X", "paytables: {place: {6: 1 to 1}}"),
    ),
)
def test_what_a_house_has_typed_holds_down_a_chain_of_files(
    write, parent, sentence, harmless, harmful
):
    house = f"extends: {parent}\nname: House Poker\nwording:\n  notes:\n    - {sentence}"
    [note] = guest_text(load_game(write(house, "house.yaml"))).notes[-1:]
    write("extends: house.yaml\nname: House Poker", "pit.yaml")

    def notes_after(change):
        name = "" if change.startswith("name") else "name: House Poker\n"
        return guest_text(load_game(write(f"extends: pit.yaml\n{name}{change}"))).notes

    assert note in notes_after(harmless)
    assert note not in notes_after(harmful)


def test_wording_comes_back_when_a_later_file_undoes_the_change(write):
    write("extends: three-card-poker\noptions: {qualifier: none}", "house.yaml")
    game = load_game(write("extends: house.yaml\noptions: {qualifier: K high}"))
    assert guest_text(game).left_out == ()


def test_a_files_own_wording_stands_beside_its_own_changes(variant):
    text = guest_text(variant(f"{ANTE_PUSHES}wording: {{steps: [Bet., Win.]}}"))
    assert text.steps == ("Bet.", "Win.")
    assert "the steps" not in " ".join(text.left_out)


def test_wording_follows_the_letter_in_play(write):
    offered = """
        extends: three-card-poker
        lettered-paytables:
          pair-plus:
            A: {based-on: pair-plus, flush: 3 to 1}
            B: {based-on: pair-plus, flush: 5 to 1, pair: removed}
        wording: {welcome: A flush pays 3 to 1.}
    """
    submission = load_submission(write(offered, "offered.yaml"))
    on_the_floor = load_game(write("extends: offered.yaml\nin-play: {pair-plus: B}"))
    for game in (on_the_floor, version_of(submission, {"pair-plus": "B"})):
        assert "make a flush or better" in guest_text(game).bets["pair-plus"]
        assert "3 to 1" not in guest_text(game).welcome


def random_round(game, rng):
    stakes = {}
    for bet in game.opening_bets.values():
        name = bet.name_on(rng.choice(bet.spots)) if bet.spots else bet.name
        stakes[name] = bet.stake or 1000
    return play_at_random(
        game, rng, stakes, lambda state: rng.choice([*state.offered.values()])
    ).round


def results(game, round):
    """Whether each bet wins, loses or pushes. None if the referee refuses the round."""
    try:
        return {ruling.bet.kind: ruling.result for ruling in settle(game, round).bets.values()}
    except InputError:
        return None


@pytest.mark.slow
@every_game(by_rounds=True)
def test_the_same_words_are_never_printed_for_a_bet_that_now_fares_otherwise(name, write):
    rng = Random(name)
    game = GAMES[name]
    usual = guest_text(game)
    document = resolved_rules(game, [])
    rounds = [random_round(game, rng) for _ in range(ROUNDS)]
    before = [results(game, round) for round in rounds]
    main_bets = (
        [bet.name for bet in game.counted_with(game.main_bet.name)] if game.main_bet else game.bets
    )
    caught = 0
    tried = 0
    while tried < CHANGES or not caught:
        changed, path = changed_at_random(document, rng)
        try:
            variant = load_game(write(json.dumps({"extends": name, path[0]: changed[path[0]]})))
        except InputError:
            continue
        tried += 1
        text = guest_text(variant)
        told = " ".join(text.left_out)
        for round, old in zip(rounds, before, strict=True):
            new = results(variant, round) or old
            for bet in (bet for bet in old if old[bet] != new.get(bet, old[bet])):
                caught += 1
                own_words_differ = text.bets.get(bet) != usual.bets.get(bet)
                steps_differ = (text.steps, text.notes) != (usual.steps, usual.notes)
                if bet in main_bets:
                    assert "the steps" in told or steps_differ or own_words_differ, path
                elif any(piece.bet == bet for piece in pieces_of(game)):
                    assert f'"{bet}"' in told or own_words_differ, path


def test_wording_that_names_a_bet_is_not_silent_on_it(write):
    house = f"extends: {POKER}\nwording: {{silent-on: [pair-plus], welcome: Try Pair Plus.}}"
    write(house, "house.yaml")
    game = load_game(write("extends: house.yaml\nbets: {pair-plus: removed}"))
    assert "Pair Plus" not in guest_text(game).welcome


def test_wording_can_be_silent_only_on_an_option_or_a_bet(variant):
    game = variant("wording: {silent-on: [tyes], welcome: Hello.}")
    with pytest.raises(InputError, match='"tyes" is not an option or a bet of this game'):
        guest_text(game)
