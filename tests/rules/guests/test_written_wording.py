"""The `wording` key: its blanks, its pieces, its faults, and all that it leaves alone."""

import json
import re

import pytest

from rules.basics.errors import FileError
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.guests.made import made_text
from rules.guests.text import guest_text
from rules.guests.written.own_words import typed_odds
from rules.guests.written.pieces import pieces_of
from rules.guests.written.review import wording_warnings
from rules.loading.loader import load_game
from rules.writing.resolved_rules import resolved_rules
from rules.writing.variant_files import new_variant
from tests.support import GAMES, POKER, every_game, pdf_text, slow


@every_game()
def test_every_bundled_game_has_wording_and_none_is_left_out(name):
    game = GAMES[name]
    assert {"welcome", "steps"} <= {piece.part for piece in pieces_of(game)}
    assert guest_text(game).left_out == ()
    assert wording_warnings(game) == []


@every_game(long=True)
def test_a_new_variant_keeps_the_wording_and_shows_how_to_replace_it(name, write):
    text = new_variant(GAMES[name], name, "Harbour")
    assert guest_text(load_game(write(text))).left_out == ()
    in_use = re.sub(
        r"^#wording:\n(#  .*\n)+", lambda part: part[0].replace("#", ""), text, flags=re.M
    )
    game = load_game(write(in_use))
    assert guest_text(game).welcome == "Welcome to Harbour. Take a seat, and good luck!"
    assert wording_warnings(game) == []


@pytest.mark.parametrize(
    ("game", "blank", "words"),
    [
        ("three-card-poker", "qualifier", "queen high or better"),
        ("three-card-rummy", "qualifier", "20 or less"),
        ("casino-holdem", "qualifier", "a pair of fours or better"),
        ("three-card-poker", "Pair Plus", "Pair Plus"),
        ("three-card-poker", "ante pays", "1 to 1"),
        ("three-card-poker", "pair-plus pays on a straight", "6 to 1"),
        ("three-card-poker", "highest pair-plus pay", "40 to 1"),
        ("three-card-poker", "lowest pair-plus hand", "a pair"),
        ("three-card-poker", "decks", "one deck"),
        ("three-card-rummy", "lowest bonus hand", "12"),
        ("three-card-rummy", "raise pays on 3", "2 to 1"),
        ("four-card-poker", "lowest ante-bonus hand", "three of a kind"),
        ("four-card-poker", "play size", "1, 2 or 3 times your Ante"),
        ("mississippi-stud", "lowest ante hand", "a pair of jacks"),
        ("caribbean-stud", "raise size", "twice your Ante"),
        ("caribbean-stud-progressive", "progressive stake", "$1"),
        ("blackjack", "main pays on blackjack", "3 to 2"),
        ("blackjack", "main pays on other hands", "1 to 1"),
        ("blackjack", "decks", "six decks"),
        ("european-blackjack", "option double-on", "9-11"),
        ("baccarat", "commission on banker", "5%"),
        slow("craps", "place pays on 6", "7 to 6"),
    ],
)
def test_a_blank_is_filled_from_the_rules(variant, game, blank, words):
    text = guest_text(variant(f"wording:\n  welcome: It is {{{blank}}}.", game))
    assert text.welcome == f"It is {words}."


def test_a_blank_that_starts_a_sentence_has_a_capital(variant):
    game = variant('wording: {welcome: "{lowest pair-plus hand} wins. {qualifier} plays."}')
    assert guest_text(game).welcome == "A pair wins. Queen high or better plays."


def test_a_pay_that_was_written_for_one_stays_so(variant):
    game = variant("""
        paytables: {pair-plus: {straight flush: 50 for 1}}
        wording:
          welcome: Win {highest pair-plus pay}, or $5 $off.
    """)
    assert guest_text(game).welcome == "Win 50 for 1, or $5 $off."


def test_a_variant_replaces_one_piece_and_inherits_the_rest(variant):
    text = guest_text(variant("wording: {bets: {pair plus: Our favourite.}, notes: []}"))
    usual = guest_text(POKER)
    assert text.bets["pair-plus"] == "Our favourite."
    assert text.bets["ante-bonus"] == usual.bets["ante-bonus"]
    assert text.steps == usual.steps
    assert text.notes == ()


def test_wording_that_is_removed_gives_way_to_made_sentences(variant):
    game = variant("wording: removed")
    assert guest_text(game) == made_text(game)
    game = variant("wording: {welcome: removed, bets: removed}")
    assert guest_text(game).welcome == made_text(game).welcome
    assert guest_text(game).bets == made_text(game).bets
    assert guest_text(game).steps == guest_text(POKER).steps


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("welcome: It needs {qualifer}.", 'Did you mean "qualifier"?'),
        ("welcome: It pays {anty pays}.", 'Did you mean "ante pays"?'),
        ("welcome: It pays {pair-plus pays on stright}.", 'Did you mean "straight"?'),
        ("welcome: It pays {pair-plas pays on flush}.", 'Did you mean "pair-plus"?'),
        ("welcome: It pays {pair-plus pays}.", "Pair Plus has more than one pay"),
        ("welcome: It pays {pair-plus pays on high card}.", "no one winning pay on high card"),
        ("welcome: It needs {qualifier.", "stands alone"),
        ("bets: {pair-plas: It is good.}", 'Did you mean "pair-plus"?'),
        ("notes: [{say: It is so., if-option: tyes is push}]", 'Did you mean "ties"?'),
        ("notes: [{if-option: ties is push}]", '"say" is missing'),
        ("notes: [{say: It is so., if-opton: ties is push}]", 'Did you mean "if-option"?'),
        (f"notes: [{'Hello, ' * 51}]", "50 items at most"),
        ("welcom: Hello.", 'Did you mean "welcome"?'),
        ("welcome: {name} is easy.", "starts with { needs quotes"),
        ("welcome: {name}", "starts with { needs quotes"),
        ("steps:\n    - {ante} comes first.", "starts with { needs quotes"),
        ("steps:\n    - {ante}, and then wait.", "starts with { needs quotes"),
        ("steps:\n    - {qualifier}", "starts with { needs quotes"),
        ("steps:\n    - Remember: bet first.", "Put quotes round a text that has a colon"),
        ("welcome: Remember: bet first.", "put quotes round a text with a colon"),
        ("bets: Hello.", 'or else "removed"'),
    ],
    ids=lambda text: text[:40],
)
def test_a_fault_in_wording_is_explained_at_its_line(variant, line, message):
    with pytest.raises(FileError) as refusal:
        guest_text(variant(f"wording:\n  {line}"))
    [fault] = refusal.value.faults
    assert message in fault.message
    assert fault.location.line == 3 + line.count("\n")


@pytest.mark.parametrize(
    "text",
    ["It pays 6 to 1.", "You get 3:2.", "A 500 for 1 prize.", "It pays even money.",
     "Paid at 7 to 6.", "Win six to one.", "It pays double.", "Less 5% commission.",
     "A 35-1 shot.", "It pays 8."],
)  # fmt: skip
def test_typed_odds_are_found(text):
    assert typed_odds(text)


@pytest.mark.parametrize(
    "text",
    ["Cards 2 to 10 count their face.", "Bet 1 to 2 times your Ante.", "Numbers 1 to 36.",
     "A-2-3-4-5", "It wins on 4 to 10.", "Odd or even.", "You may double."],
)  # fmt: skip
def test_a_range_is_not_taken_for_odds(text):
    assert not typed_odds(text)


def test_validate_warns_of_typed_odds_and_refuses_an_unknown_blank(run, write):
    typed = write("extends: three-card-poker\nwording: {bets: {pair-plus: A flush pays 9 to 1.}}")
    result = run("validate", typed)
    assert result.status == 0
    assert '"pays 9 to 1" typed into it' in " ".join((result.out + result.err).split())
    unknown = write("extends: three-card-poker\nwording:\n  welcome: Hello {nam}.")
    result = run("validate", unknown)
    assert result.status == 2
    assert 'Did you mean "name"?' in " ".join((result.out + result.err).split())


def test_wording_is_no_part_of_the_rules(variant):
    game = variant("name: Three Card Poker\nwording:\n  welcome: It pays 9 to 1 on {nothing}.")
    assert fingerprint(game) == fingerprint(POKER)
    assert rules_digest(game) == rules_digest(POKER)
    assert differences(POKER, game) == []
    assert resolved_rules(game, []) == resolved_rules(POKER, [])
    assert "wording" not in resolved_rules(game, [])


def test_wording_does_not_bear_on_a_certification(run, write, warm):
    path = write("extends: three-card-poker\nwording:\n  welcome: It pays 9 to 1 on {nothing}.")
    result = run("certify", path, "--format", "json")
    assert result.status == 0
    assert "9 to 1" not in json.dumps(json.loads(result.out))


@pytest.mark.slow
def test_rack_card_tells_the_house_what_it_left_out_and_what_was_typed(run, write, tmp_path):
    path = write("""
        extends: three-card-poker
        options: {qualifier: none}
        wording: {bets: {pair-plus: A flush pays 9 to 1.}}
    """)
    result = run("rack-card", path, tmp_path / "card.pdf")
    told = " ".join((result.out + result.err).split())
    assert result.status == 0
    assert '"pays 9 to 1" typed into it' in told
    assert "since the game has no qualifier" in told
    assert "to qualify" not in " ".join(pdf_text(tmp_path / "card.pdf").split())
