"""Side bets that a player plays for together with the main bet."""

import json
from fractions import Fraction

import pytest

from certification.analysis import counts
from certification.analysis.analyser import Analyser
from certification.analysis.joint_play import JointPlay
from certification.analysis.together import Staking
from certification.certificates.certificate import digest
from certification.certificates.verification import verify
from certification.checks.review import review
from tests.certification.every_deal import STAKE, best_mean_net
from tests.support import GAMES, counting, slow

RANKING = "rankings: {three-card: {specials: {one colour: {colour: same}}}}\n"
KEEP_WINNERS = "The player has the edge on the Ante and Colour bets"


def colour(pays=4, more="", needs="needs: ante,"):
    bet = f"when: player has one colour, pays: {pays}, {needs} after-fold: forfeited, {more}"
    return f"{RANKING}bets:\n  colour: {{{bet}}}\n"


def poker_file(write, text):
    return write(f"extends: three-card-poker\n{text}")


def pair(game, side="colour"):
    return Analyser(game).side_bets.pair(side)


def warnings(game):
    return " ".join(fault.message for fault in review(game).warnings)


SMALL_BOARD = """
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - decide: {play: {bet: play, times: 3}, check: {}}
  - {deal: 3, to: board, face: up}
  - {when: play is not bet, decide: {play: {bet: play}, fold: {forfeits: ante}}}
"""
FORFEITED = "bets: {side: {when: %s, pays: 7 to 2, after-fold: forfeited, %s}}"
THREE_DECISIONS = (
    "mississippi-stud",
    "As Ks Qs 9h 9s 3d 2c",
    FORFEITED % ("player has high card", ""),
)
SMALL_GAMES = [
    (
        "three-card-poker",
        "As Kd 9h 7c 5s 4d 2h",
        FORFEITED % ("player has 9 high", "cap: 300") + "\npayouts: {smallest-chip: 1}",
    ),
    (
        "three-card-poker",
        "As Kd 9h 7c 5s 4d 2h",
        "bets: {side: {when: player chose play and dealer wins, pays: 2, after-fold: live}}",
    ),
    (
        "caribbean-stud",
        "Ac Ad Kc Kd 7c 7d 4c 4d 2c 2d 3h",
        FORFEITED % ("dealer beats player", ""),
    ),
    (
        "ultimate-texas-holdem",
        "Ac Ad Kh 9s 5c 5d 3h 2s",
        SMALL_BOARD + FORFEITED % ("dealer beats player", ""),
    ),
]


@pytest.mark.parametrize(
    ("parent", "deck", "text"), [slow(*THREE_DECISIONS), *(counting(*case) for case in SMALL_GAMES)]
)
def test_the_referee_playing_every_deal_for_both_bets_agrees(variant, warm, parent, deck, text):
    limits = "limits: {minimum: 3, maximum: 200}"
    game = variant(f"deck: {{decks: 1, cards: [{deck}]}}\n{limits}\n{text}", parent)
    analyser = Analyser(game, warm)
    together = analyser.side_bets.pair("side")
    both = ["ante", "side"]

    # A stake of $2 meets neither the cap nor rounding.
    at_equal_stakes = best_mean_net(game, dict.fromkeys(both, 2 * STAKE), both)
    assert together.house_edge == -at_equal_stakes / (2 * STAKE)
    assert together.house_edge < sum(analyser.analyse(bet).house_edge for bet in both)
    corners = [result for result in together.results if result.staking is Staking.AT_LIMITS]
    assert [list(corner.stakes.values()) for corner in corners] == [[300, 20000], [20000, 300]]
    for corner in corners:
        assert corner.net == best_mean_net(game, corner.stakes, both)
    is_compiled = analyser.counts.together([together.main, *together.sides]).slow
    assert is_compiled == (parent in ("caribbean-stud", "ultimate-texas-holdem"))
    assert Analyser(game, warm).side_bets.pair("side") == together


@pytest.mark.slow
def test_a_player_who_keeps_the_winners_gains(run, write):
    path = poker_file(write, colour())
    result = json.loads(run("certify", path, "--format", "json").out)
    assert result["verdict"] == "attention"
    assert any(KEEP_WINNERS in warning for warning in result["warnings"])
    bets = result["bets"]
    assert Fraction(bets["colour"]["house_edge"]) > 0
    assert bets["colour"]["with_opening_bet"]["house_edge"] == "-145269/1082900"
    assert bets["colour"]["with_opening_bet"]["player_gains"] is True
    assert "with_opening_bet" not in bets["ante"]
    assert "the player gains 13.4148% of the Ante bet" in run("certify", path).words
    assert KEEP_WINNERS in run("validate", path).err


def test_a_certificates_joint_edge_is_checked_if_it_has_one(run, tmp_path):
    path = tmp_path / "certificate.json"
    run("certify", "three-card-poker", "--certificate", path)
    certificate = json.loads(path.read_text())

    def problems():
        return verify(certificate | {"digest": digest(certificate)}, None, None).problems

    assert problems() == []
    certificate["with_opening_bet"]["pair-plus"]["house_edge"] = "1/2"
    [problem] = problems()
    assert problem.startswith('with_opening_bet.pair-plus.house_edge is given as "1/2"')
    del certificate["with_opening_bet"]
    assert problems() == []


@pytest.mark.parametrize(
    ("name", "side"), [("three-card-poker", "pair-plus"), ("three-card-rummy", "bonus")]
)
def test_edges_add_up_where_best_play_folds_no_winner(name, side):
    analyser = Analyser(GAMES[name])
    together = analyser.side_bets.pair(side)
    solver = JointPlay(analyser.game, analyser.counts, analyser.resources)
    for result in together.results:
        if result.staking is not Staking.ALONE:
            in_cents = result.staking is Staking.AT_LIMITS
            assert result.net == solver.net(result.stakes, in_cents=in_cents)
    apart = analyser.analyse("ante").house_edge + analyser.analyse(side).house_edge
    assert together.house_edge == apart
    assert not together.gains


def test_no_other_bundled_side_bet_turns_on_the_play():
    tied = set()
    for game in GAMES.values():
        tied.update(Analyser(game).side_bets.tied_to_play)
    assert tied == {"pair-plus", "bonus"}


def test_a_gain_may_come_only_at_the_limits(variant):
    # 5,200 of 22,100 hands are of one colour, so 10 to 3 leaves the player 1/51 if none is folded.
    together = pair(variant(colour("10 to 3")))
    assert together.house_edge > 0
    assert [gain.stakes for gain in together.gains] == [{"ante": 300, "colour": 20000}]


def test_with_no_maximum_the_side_bet_is_all_that_counts(variant):
    game = variant(colour("10 to 3", "limits: {maximum: none}"))
    [gain] = pair(game).gains
    assert gain.staking is Staking.UNBOUNDED
    assert gain.net == Fraction(5200, 22100) * Fraction(13, 3) - 1
    assert "As it grows, the player gains ever nearer 1.9608%" in warnings(game)


def test_limits_that_forbid_every_gain_draw_no_warning(variant):
    game = variant("limits: {minimum: 50}\n" + colour(4, "limits: {minimum: 1, maximum: 5}"))
    assert pair(game).house_edge < 0
    assert KEEP_WINNERS not in warnings(game)


def test_a_cap_does_not_hide_a_gain_between_the_limits(variant):
    # At $25 and $100 the cap is just met, and the player gains.
    game = variant("limits: {minimum: 25}\n" + colour(4, "cap: 400"))
    at_limits = [result for result in pair(game).results if result.staking is Staking.AT_LIMITS]
    assert all(result.net < 0 for result in at_limits)
    assert "only caps and rounding keep the player from gaining" in warnings(game)


def test_a_side_bet_that_gains_when_it_is_bet_alone_draws_a_warning(variant):
    limits = "limits: {minimum: 1, maximum: 5}"
    game = variant("limits: {minimum: 50}\n" + colour(4, limits, needs=""))
    assert "With no Ante bet, the player gains 17.6471% of the Colour bet" in warnings(game)


@pytest.mark.slow
def test_two_side_bets_can_gain_where_neither_does_by_itself(variant):
    text = "limits: {minimum: 25}\n" + colour(4, "limits: {minimum: 1, maximum: 5}")
    text += text.splitlines()[-1].replace("  colour:", "  again:")
    game = variant(text)
    side_bets = Analyser(game).side_bets
    assert not side_bets.pair("colour").gains
    [both] = side_bets.several
    # Two stakes of $5 on the same thing are one of $10.
    one = pair(variant("limits: {minimum: 25}\n" + colour(4, "limits: {minimum: 1, maximum: 10}")))
    assert [gain.net for gain in both.gains] == [gain.net for gain in one.gains]
    assert "The player has the edge on the Ante, Colour and Again bets" in warnings(game)


@pytest.mark.slow
def test_every_command_says_when_a_pair_is_not_counted(run, write, monkeypatch):
    monkeypatch.setattr(counts, "FULL_EFFORT", 1)
    said = "The Ante and Colour bets cannot be counted together"
    path = poker_file(write, colour(3))
    assert said in run("validate", path).err
    assert said in run("certify", path).words
    assert said in run("diff", "three-card-poker", path).err
    tuned = run("tune", path, "--bet", "colour", "--edge", "10%-40%", "--top", "1")
    assert "NOT CHECKED" in tuned.words
    bets = json.loads(run("certify", path, "--format", "json").out)["bets"]
    assert bets["colour"]["with_opening_bet"]["house_edge"] is None


@pytest.mark.slow
def test_tune_marks_a_side_bets_table_that_can_be_beaten(run, write, tmp_path):
    arguments = ["tune", poker_file(write, colour(2)), "--bet", "colour", "--edge", "10%-40%"]
    tables = json.loads(run(*arguments, "--format", "json").out)["tables"]
    by_pay = {table["pays"]["win"]: table for table in tables}
    assert by_pay["3 to 1"]["warnings"] == []
    assert KEEP_WINNERS in by_pay["4 to 1"]["warnings"][0]
    assert by_pay["4 to 1"]["with_opening_bet"]["colour"]["house_edge"] == "-145269/1082900"

    written = run(*arguments, "--write", tmp_path / "new.yaml", "--pick", "2")
    assert "UNSAFE: win 4 to 1" in written.words
    assert "UNSAFE: win 3 to 1" not in written.words
    assert KEEP_WINNERS in written.err


@pytest.mark.slow
def test_tune_marks_a_main_bets_table_that_lets_a_side_bet_gain(run, write):
    path = poker_file(
        write, "limits: {minimum: 25}\n" + colour(4, "limits: {minimum: 1, maximum: 5}")
    )
    tuned = run("tune", path, "--bet", "ante-bonus", "--edge", "0.1%-1%", "--format", "json")
    result = json.loads(tuned.out)
    assert result["warnings"] == []
    assert KEEP_WINNERS in result["tables"][0]["warnings"][0]


@pytest.mark.slow
def test_diff_shows_that_a_change_lets_the_player_gain(run, write):
    before, after = poker_file(write, colour(3)), poker_file(write, colour(4))
    assert "after -13.4148% THE PLAYER CAN GAIN" in run("diff", before, after).words
    result = json.loads(run("diff", before, after, "--format", "json").out)
    assert result["bets"]["colour"]["before"]["with_opening_bet"]["player_gains"] is False
    assert result["bets"]["colour"]["after"]["with_opening_bet"]["player_gains"] is True
    [warning] = result["warnings"]
    assert warning.startswith(f"After the change: {KEEP_WINNERS}")
