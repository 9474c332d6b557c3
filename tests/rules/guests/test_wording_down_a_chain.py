"""Wording stays true, and whole, through a house's file and the files that extend it."""

import pytest

from rules.basics.errors import FileError
from rules.guests.text import guest_text
from rules.guests.written.review import wording_warnings
from rules.loading.loader import load_game

pytestmark = pytest.mark.slow

POKER = "three-card-poker"
PROGRESSIVE = "three-card-poker-progressive"


@pytest.fixture
def told(write):
    """All that a guest is told of the last of some files, each of which extends the one before."""

    def tell(parent, *changes):
        for number, change in enumerate(changes):
            path = write(f"extends: {parent}\nname: Harbour\n{change}", f"file-{number}.yaml")
            parent = f"file-{number}.yaml"
        text = guest_text(load_game(path))
        return " ".join([text.welcome, *text.steps, *text.bets.values(), *text.notes])

    return tell


def test_an_option_that_a_later_file_overrules_chooses_no_note(told):
    words = told(POKER, "options: {ties: dealer}", "showdown: {ties: push}")
    assert "your Ante and Play are returned" in words
    assert "the dealer wins" not in words


def test_ties_are_still_told_when_a_houses_notes_are_left_out(told):
    words = told("blackjack", "wording: {notes: [Good luck.]}", "options: {ties: dealer}")
    assert "beats or ties you" in words


@pytest.mark.parametrize(
    "wording",
    [
        "{welcome: Ties never lose., notes: [{say: Ties push., if-option: ties is push}]}",
        "{welcome: Ties never lose., silent-on: [ties]}",
    ],
)
def test_a_text_that_names_an_option_does_not_allow_for_it(told, wording):
    assert "never lose" in told(POKER, f"wording: {wording}", "limits: {minimum: 5}")
    assert "never lose" not in told(POKER, f"wording: {wording}", "options: {ties: dealer}")


def test_steps_are_not_silent_on_a_bet_that_must_now_be_made(told):
    words = told(POKER, "bets: {ante-bonus: {paid-on: removed, beside: ante}}")
    assert "the same amount on the Ante Bonus" in words


@pytest.mark.parametrize(
    ("welcome", "pays", "is_kept"),
    [
        ("Hello: a straight flush pays {highest pair-plus pay}.", "straight flush: 20", False),
        ("Hello: a straight flush pays {highest pair-plus pay}.", "mini royal: 200", False),
        ("Hello: a flush or a straight gets {pair-plus pays on flush}.", "straight: 7", False),
        ("Hello: a straight flush: {pair-plus pays on straight flush}.", "flush: 3", True),
        ("Hello: {pair-plus} goes up to {highest pair-plus pay}.", "mini royal: 200", True),
    ],
)
def test_a_pay_from_a_blank_is_not_lent_to_another_hand(told, welcome, pays, is_kept):
    house = f'wording: {{welcome: "{welcome}"}}'
    assert ("Hello" in told(POKER, house, f"paytables: {{pair-plus: {{{pays}}}}}")) == is_kept


def test_the_seed_of_a_meter_follows_a_variant(told):
    house = 'wording: {welcome: "It starts at {progressive seed}."}'
    words = told(PROGRESSIVE, house, "bets: {progressive: {meter: {seed: 2500}}}")
    assert words.startswith("It starts at $2,500.")


def test_a_bet_with_a_jackpot_has_no_highest_pay(told):
    with pytest.raises(FileError, match="depends on what its meter shows"):
        told(PROGRESSIVE, 'wording: {welcome: "Up to {highest progressive pay}."}')


def test_the_words_round_a_label_suit_it(told):
    assert "your Call Bet is returned" in told(POKER, "bets: {play: {label: Call Bet}}")
    assert "and an Extra bet too" in told("three-card-rummy", "bets: {bonus: {label: Extra}}")


def test_a_tie_that_loses_both_sides_is_told(told):
    assert "Dragon and Tiger lose" in told("dragon-tiger", "options: {on-a-tie: loses}")


def test_notes_that_drop_the_note_on_ties_draw_a_warning(variant):
    [warning] = wording_warnings(variant("wording: {notes: [Good luck.]}"))
    assert 'loses its note on the option "ties"' in warning.message


@pytest.mark.parametrize(
    "wording",
    [
        "{notes: []}",
        "{notes: [Good luck.], silent-on: [ties]}",
        "{notes: [Good luck.], steps: [Bet., Win.]}",
        "{notes: [{say: A tie is returned., if-option: ties is push}]}",
    ],
)
def test_notes_that_allow_for_ties_draw_none(variant, wording):
    assert wording_warnings(variant(f"wording: {wording}")) == []


@pytest.mark.parametrize("name", ["pair-plus", "no-such-bet"])
def test_silence_with_no_wording_of_its_own_draws_a_warning(variant, name):
    [warning] = wording_warnings(variant(f"wording: {{silent-on: [{name}]}}"))
    assert "does not keep any wording that is inherited" in warning.message
