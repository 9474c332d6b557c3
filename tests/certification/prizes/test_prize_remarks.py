"""What is said of envy that is never paid, and of prizes at a table with shared caps."""

import pytest

GAME = "extends: three-card-poker-progressive\n"
SUITED_PAIR = "rankings: {three-card: {specials: {twins: {hand: pair, suit: spades}}}}\n"


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        (SUITED_PAIR + "paytables: {envy: {twins: $5}}", "twins"),
        ("paytables: {envy: {mini royal: $200}}", "mini royal in spades"),
    ],
    ids=["no such hand", "taken by a wider line"],
)
def test_envy_that_is_never_paid_is_a_warning(run, write, rules, line):
    found = run("validate", write(GAME + rules))
    assert f'Envy can never be paid on "{line}"' in found.out + found.err


@pytest.mark.parametrize(("pay", "is_capped"), [("$6", False), ("5 to 1", True)])
def test_only_a_pay_at_odds_is_said_to_be_under_a_shared_cap(run, write, pay, is_capped):
    rules = f"payouts: {{cap-per-hand: 9000}}\npaytables: {{progressive: {{straight: {pay}}}}}"
    found = run("certify", write(GAME + rules), "--bet", "progressive")
    assert ("leave out the payout cap" in found.out) is is_capped
