"""A game's `currency`: how it is named, shown, typed and settled."""

import pytest

from certification.checks.review import review
from rules.basics.currency import USD, Currency
from rules.basics.errors import InputError
from rules.basics.typed_money import read_money
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.referee.settle import settle
from rules.referee.typed.rounds import read_round


def named(code):
    return Currency(code, is_named=True)


@pytest.fixture
def variant(tmp_path):
    def load(parent, text, name="variant.yaml"):
        path = tmp_path / name
        path.write_text(f"extends: {parent}\n{text}\n", encoding="utf-8")
        return load_game(path)

    return load


def warnings_of(game):
    return [warning.message for warning in review(game).warnings]


@pytest.mark.parametrize(
    ("code", "cents", "shown"),
    [
        ("USD", 125_050, "$1,250.50"),
        ("GBP", 500, "£5"),
        ("EUR", -3_750, "-€37.50"),
        ("HKD", 10_000, "HK$100"),
        ("JPY", 1_250_000, "¥12,500"),
        ("CHF", 2_505, "CHF 25.05"),
    ],
)
def test_an_amount_is_shown_with_its_sign(code, cents, shown):
    assert named(code).amount(cents) == shown
    assert read_money(shown, named(code)) == cents


@pytest.mark.parametrize(
    ("code", "typed", "cents"),
    [
        ("GBP", "£12.50", 1_250),
        ("GBP", "50p", 50),
        ("GBP", "75 pence", 75),
        ("GBP", "3 pounds", 300),
        ("GBP", "(£20)", -2_000),
        ("GBP", "gbp 7", 700),
        ("EUR", "12,50 €", 1_250),
        ("EUR", "50 cents", 50),
        ("HKD", "HK$100", 10_000),
        ("HKD", "$100", 10_000),
        ("HKD", "100 dollars", 10_000),
        ("JPY", "¥500", 50_000),
        ("JPY", "￥500", 50_000),
        ("JPY", "500円", 50_000),
        ("JPY", "-1,500 yen", -150_000),
        ("USD", "US$5", 500),
        ("USD", "75c", 75),
    ],
)
def test_an_amount_is_read_with_its_own_sign_code_or_words(code, typed, cents):
    assert read_money(typed, named(code)) == cents


@pytest.mark.parametrize(
    ("code", "typed", "cause"),
    [
        ("GBP", "$5", "not in GBP"),
        ("GBP", "5 EUR", "not in GBP"),
        ("EUR", "50p", "not in EUR"),
        ("USD", "£5", "not in USD"),
        ("USD", "HK$5", "not in USD"),
        ("HKD", "US$5", "not in HKD"),
        ("JPY", "12.50", "whole number of yen"),
        ("GBP", "12.5p", "whole number of pence"),
        ("GBP", "£5 €", "not an amount"),
        ("GBP", "5k", "not an amount"),
        ("GBP", "1£000", "not an amount"),
    ],
)
def test_any_other_amount_is_refused_with_the_cause(code, typed, cause):
    with pytest.raises(InputError, match=cause):
        read_money(typed, named(code))


def test_a_game_that_names_no_currency_takes_the_signs_that_it_always_did():
    assert [read_money(typed, USD) for typed in ("$5", "£5", "5 €")] == [500, 500, 500]


def test_the_currency_is_inherited(variant):
    variant("three-card-poker", "currency: gbp", name="parent.yaml")
    game = variant("parent.yaml", "limits: {minimum: £5}")
    assert game.currency.amount(game.bets["ante"].limits.minimum) == "£5"
    assert warnings_of(game) == []


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("GPB", 'Did you mean "GBP"'),
        ("pounds", 'Did you mean "GBP"'),
        ("€", 'Did you mean "EUR"'),
        ("KWD", "3 decimal places"),
    ],
)
def test_a_bad_code_is_refused_at_its_line(variant, code, cause):
    with pytest.raises(InputError, match=f"variant.yaml:2:11: .*{cause}"):
        variant("three-card-poker", f"currency: {code}")


def test_pounds_with_no_currency_load_as_dollars_with_the_line_to_add(variant):
    game = variant("three-card-poker", "limits: {minimum: £5}")
    assert game.currency.amount(game.bets["ante"].limits.minimum) == "$5"
    (warning,) = warnings_of(game)
    assert 'Add the line "currency: GBP"' in warning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("currency: EUR\nlimits: {minimum: £5}", "not in EUR"),
        ("currency: EUR\nbets: {banker: {commission-rounding: up to 25p}}", "not in EUR"),
        ("currency: JPY\npayouts: {smallest-chip: 0.50}", "whole number of yen"),
        ("currency: JPY\nprocedure: {chips: [{value: 2.50, colour: pink}]}", "number of yen"),
    ],
)
def test_an_amount_that_does_not_fit_the_currency_is_an_error(variant, text, cause):
    with pytest.raises(InputError, match=f"variant.yaml:3:.*{cause}"):
        variant("baccarat", text)


@pytest.mark.parametrize(
    ("parent", "code"),
    [("three-card-poker", "JPY"), ("three-card-rummy", "JPY"), ("blackjack", "GBP")],
)
def test_a_currency_that_changes_no_settlement_keeps_both_hashes(variant, parent, code):
    game = variant(parent, f"currency: {code}")
    assert fingerprint(game) == fingerprint(load_game(parent))
    assert rules_digest(game) == rules_digest(load_game(parent))


def test_commission_in_yen_is_paid_in_whole_yen_and_changes_the_digest(variant):
    game = variant("baccarat", "currency: JPY")
    cards = [("player", "Kh 7d"), ("banker", "Ks 9c")]
    # 95% of 110 is 104.5.
    assert settle(game, read_round(game, cards, [("banker", "¥110")], [])).net_cents == 10_400
    assert rules_digest(game) != rules_digest(load_game("baccarat"))


def test_insurance_in_yen_is_whole_and_changes_the_digest_whatever_the_rounding(variant):
    rounding = "payouts: {smallest-chip: 1}"
    game = variant("blackjack", f"currency: JPY\n{rounding}")
    cards = [("player", "Kh 9d"), ("dealer", "As Kc")]
    settled = settle(game, read_round(game, cards, [("main", "505")], ["insurance"]))
    assert settled.bets["insurance"].stake_cents == 25_200
    assert rules_digest(game) != rules_digest(variant("blackjack", rounding))


def test_another_sign_on_the_same_limits_is_no_difference(variant):
    game = variant("three-card-poker", "currency: GBP\npaytables: {pair-plus: {flush: 3 to 1}}")
    changes = differences(load_game("three-card-poker"), game)
    assert [change.what for change in changes] == ["pair-plus: flush"]


def test_the_default_chips_suit_the_currency(variant):
    game = variant("three-card-poker", "currency: JPY\nlimits: {minimum: 500, maximum: 20000}")
    values = [chip.cents // 100 for chip in game.procedure.chips]
    assert values == [50, 100, 500, 2_500, 10_000, 50_000, 100_000]
    assert warnings_of(game) == []


def test_limits_inherited_into_yen_get_a_warning_and_chips_that_make_them(variant):
    game = variant("three-card-poker", "currency: JPY")
    assert game.procedure.chips[0].cents == 100
    (warning,) = warnings_of(game)
    assert "¥3 to ¥200" in warning
