"""An error says what to write instead, and what it says works."""

import pytest

from rules.basics.errors import FileError
from rules.comparing.fingerprint import fingerprint

BOTH_CARDS_UP = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer, face: up}
  - {turn: player, bet: main}
  - {draw: dealer, repeats: yes, table: [{draws-on: 16 or less}]}
"""


def refusal(variant, text):
    with pytest.raises(FileError) as raised:
        variant(text, "blackjack")
    (fault,) = raised.value.faults
    return fault


def surrender_when(condition):
    return f"options: {{surrender: late}}\nmoves:\n  surrender:\n    when: {condition}"


def test_a_round_that_breaks_an_inherited_hand_is_blamed(variant):
    fault = refusal(variant, BOTH_CARDS_UP)
    assert fault.location.source == "round:"
    mends = ["hands: {up-card: removed}", "bets: {insurance: removed}"]
    assert all(mend in fault.message for mend in mends)
    assert list(variant(BOTH_CARDS_UP + "\n".join(mends), "blackjack").bets) == ["main"]


def test_a_choice_can_be_denied_in_words(variant):
    in_words = variant(surrender_when("player did not choose hit"), "blackjack")
    grouped = variant(surrender_when("{not: player chose hit}"), "blackjack")
    assert fingerprint(in_words) == fingerprint(grouped)


@pytest.mark.parametrize(
    ("written", "opposite"),
    [
        ("player does not chose double", "player chose double"),
        ("player didn't choose double", "player chose double"),
        ("player choose double", "player did not choose double"),
        ("dealer doesnt qualify", "dealer qualifies"),
        ("dealer qualify", "dealer does not qualify"),
        ("player loses", "player wins"),
        ("player has no blackjack", "blackjack"),
    ],
)
def test_the_opposite_condition_is_never_suggested(variant, written, opposite):
    message = refusal(variant, surrender_when(written)).message
    assert "is not a condition" in message
    assert f'Did you mean "{opposite}"' not in message


def test_no_totals_for_a_move_points_to_removing_it(variant):
    mend = "moves: {double: removed}"
    assert mend in refusal(variant, "options: {double-on: none}").message
    assert "double" not in variant(mend, "blackjack").turn.moves
