"""How holdings, "from" and "ace-low-run" are read, named, refused and dealt."""

from random import Random

import pytest

from rules.basics.errors import InputError
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.equipment.cards import FULL_DECK, parse_cards
from rules.loading.loader import load_game
from rules.rankings.names import parse_line
from rules.wording.hands import hand_paid_on
from tests.support import POKER, SIX_CARD
from trainer.dealing.held_cards import cards_holding

THREE_CARD = POKER.hands["player"].ranking


def loaded(tmp_path, text, base="three-card-poker"):
    path = tmp_path / "game.yaml"
    path.write_text(f"extends: {base}\n{text}")
    return load_game(str(path))


def bet_on(condition):
    return f"bets: {{side: {{when: {condition}, pays: 1, after-fold: live}}}}"


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("holds an ace", "holds an ace"),
        ("holds 1 or more aces", "holds an ace"),
        ("holds two 7s", "holds 2 or more sevens"),
        ("holds exactly one heart", "holds exactly 1 heart"),
        ("holds 0 red cards", "holds no red cards"),
        ("the ace of spades", "holds the ace of spades"),
        ("4 of a suit", "holds 4 or more of a suit"),
        ("at most 2 of one color", "holds 2 or fewer of a colour"),
        ("suited run of 3-4", "holds a suited run of 3-4"),
        ("gap of 2", "holds a gap of 2"),
        ("gap of 0", "holds neighbours"),
        ("2 sevens", "pair of sevens"),
    ],
)
def test_a_line_has_one_spelling_which_reads_back(written, stored):
    line = parse_line(written, THREE_CARD, "a hand")
    assert line.name == stored
    assert parse_line(stored, THREE_CARD, "a hand") == line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (bet_on("player holds aces"), "not something that a hand holds"),
        (bet_on("player holds a 7s"), "not something that a hand holds"),
        (bet_on("player does not hold a flush"), 'write "has"'),
        (bet_on("player has 2 or more sevens"), 'write "holds 2 or more sevens"'),
        (bet_on("player holds 4 hearts"), "3 cards at most"),
        (bet_on("player holds a gap of 1"), "between two cards"),
        ("rankings: {three-card: {ace: high, ace-low-run: highest}}", "high or low"),
        ("rankings: {three-card: {specials: {red: {colour: red, from: any}}}}", "any cards"),
    ],
)
def test_a_refusal_gives_its_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        loaded(tmp_path, text)


def test_a_hand_that_takes_card_after_card_is_not_asked_what_it_holds(tmp_path):
    with pytest.raises(InputError, match="takes card after card"):
        loaded(tmp_path, "bets: {side: {when: dealer holds an ace, pays: 1}}", "blackjack")


@pytest.mark.parametrize("identity", [fingerprint, rules_digest])
def test_each_new_rule_makes_another_game(tmp_path, identity):
    red = "\nrankings: {three-card: {specials: {red: {colour: red, from: %s}}}}"
    held = ["an ace", "a king", "exactly 1 ace", "a red ace", "a run of 2", "a suited run of 2"]
    texts = [bet_on(f"player holds {holding}") for holding in held]
    texts += [bet_on("player has red") + red % source for source in ("best hand", "any cards")]
    for place in ("lowest", "second highest", "highest"):
        texts.append(f"rankings: {{three-card: {{ace-low-run: {place}}}}}")
    identities = {identity(loaded(tmp_path, text)) for text in texts}
    assert len(identities) == len(texts)
    assert identity(POKER) in identities


@pytest.mark.parametrize(
    ("place", "weakest_first"),
    [
        ("lowest", ["A23", "234", "JQK", "QKA"]),
        ("second highest", ["234", "JQK", "A23", "QKA"]),
        ("highest", ["234", "JQK", "QKA", "A23"]),
    ],
)
def test_runs_keep_their_names_in_any_order(tmp_path, place, weakest_first):
    game = loaded(tmp_path, f"rankings: {{three-card: {{ace-low-run: {place}}}}}")
    ranking = game.hands["player"].ranking
    strengths = {}
    for run in weakest_first:
        strengths[run] = ranking.value(parse_cards("{}s {}h {}d".format(*run))).strength
    assert list(strengths.values()) == sorted(set(strengths.values()))
    assert ranking.spell(strengths["A23"]) == "three-high straight"
    assert ranking.spell(strengths["JQK"]) == "king-high straight"


@pytest.mark.parametrize(
    ("line", "size"),
    [("suited run of 7", 7), ("7 of a suit", 7), ("holds 4 aces", 5), ("gap of 11", 2)],
)
def test_the_trainer_finds_the_rarest_holdings(line, size):
    holding = parse_line(line, THREE_CARD, "a hand").holds
    shoe = dict.fromkeys(FULL_DECK, 1)
    tries = [cards_holding(holding, size, shoe, Random(seed)) for seed in range(5)]
    assert any(map(holding.fits, tries))


def test_a_table_of_holdings_is_not_said_to_be_paid_on_the_best_cards():
    six = next(hand for hand in SIX_CARD.hands.values() if hand.size == 6)
    flush, suits = (parse_line(line, six.ranking, "a hand") for line in ("flush", "6 of a suit"))
    assert hand_paid_on(six, [flush]).startswith("the best 5 of ")
    assert hand_paid_on(six, [suits]).startswith("all of ")
    assert "all those cards" in hand_paid_on(six, [flush, suits])


@pytest.mark.parametrize("held", ["2 hearts", "2 of a suit", "one red card"])
def test_exactly_means_the_same_after_has_as_after_holds(tmp_path, held):
    has = loaded(tmp_path, bet_on(f"player has exactly {held}"))
    holds = loaded(tmp_path, bet_on(f"player holds exactly {held}"))
    assert rules_digest(has) == rules_digest(holds)


@pytest.mark.parametrize("held", ["a heart", "a run of 2", "2 or more hearts"])
def test_exactly_is_never_dropped_from_a_holding(tmp_path, held):
    with pytest.raises(InputError, match='"exactly" just before'):
        loaded(tmp_path, bet_on(f"player has exactly {held}"))
