"""`import pitbook` keeps its names, their parameters and their documented attributes."""

import inspect
from decimal import Decimal
from fractions import Fraction

import pytest

import pitbook

CLASSES = [
    "BetAnalysis",
    "BetResult",
    "Certification",
    "ClaimCheck",
    "Figures",
    "Game",
    "InputError",
    "Outcome",
    "Settlement",
]

# Each function's parameters: those that may go by position, and those that must be named.
SIGNATURES = {
    "load": (["game"], []),
    "settle": (["game", "cards", "bets", "choices=()"], []),
    "analyse": (["game", "bet"], ["stake=None", "cache=True"]),
    "certify": (["game"], ["bets=()", "stakes=None", "cache=True"]),
}


@pytest.fixture(scope="module")
def game():
    return pitbook.load("three-card-poker")


def parameters(function, kind):
    """Those of one kind, written as in "cache=True"."""
    return [
        str(parameter.replace(annotation=parameter.empty))
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind is kind
    ]


def test_every_name_is_still_offered():
    assert {*CLASSES, *SIGNATURES, "__version__"} - set(pitbook.__all__) == set()


def test_the_version_is_text():
    assert isinstance(pitbook.__version__, str)


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_is_still_a_class(name):
    assert inspect.isclass(getattr(pitbook, name))


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_keeps_its_parameters(name):
    function = getattr(pitbook, name)
    pinned_by_position, pinned_by_name = SIGNATURES[name]
    by_position = parameters(function, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    by_name = parameters(function, inspect.Parameter.KEYWORD_ONLY)
    assert by_position[: len(pinned_by_position)] == pinned_by_position
    assert set(pinned_by_name) - set(by_name) == set()


def test_a_game(game):
    assert isinstance(game, pitbook.Game)
    assert game.name == "Three Card Poker"


def test_a_settlement(game):
    cards = {"player": ["7s", "7h", "7d"], "dealer": "Qs 4h 2d"}
    settlement = pitbook.settle(game, cards, {"ante": 500, "pair-plus": Decimal("7.50")}, "play")
    assert isinstance(settlement, pitbook.Settlement)
    assert isinstance(settlement.net, Decimal)
    assert settlement.net == 3225
    assert isinstance(settlement.why("pair-plus"), str)
    assert isinstance(settlement.warnings[0], str)

    result = settlement.bets["pair-plus"]
    assert isinstance(result, pitbook.BetResult)
    assert isinstance(result.stake, Decimal)
    assert isinstance(result.net, Decimal)
    assert result.result == "win"


def test_an_inexact_stake_is_refused(game):
    with pytest.raises(pitbook.InputError):
        pitbook.settle(game, {"player": "7s 7h 7d"}, {"pair-plus": 7.5})


def test_an_analysis(game):
    analysis = pitbook.analyse(game, "ante")
    assert isinstance(analysis, pitbook.BetAnalysis)
    assert analysis.bet == "ante"
    assert analysis.best_play == "play Q-6-4 or better; otherwise fold"
    assert analysis.without_play is None
    assert analysis.house_edge == Fraction(686689, 20358520)


def test_figures(game):
    figures = pitbook.analyse(game, "pair-plus", stake=10, cache=False)
    assert isinstance(figures, pitbook.Figures)
    assert figures.combinations == 22100
    assert figures.house_edge == Fraction(128, 5525)
    assert figures.element_of_risk == Fraction(128, 5525)
    assert figures.return_to_player == Fraction(5397, 5525)
    assert figures.hit_frequency == Fraction(283, 1105)
    assert figures.variance == Fraction(258608866, 30525625)
    assert figures.by_net == {40: 48, 30: 52, 6: 720, 4: 1096, 1: 3744, -1: 16440}

    outcome = figures.outcomes[0]
    assert isinstance(outcome, pitbook.Outcome)
    assert outcome.name == "straight flush"
    assert outcome.combinations == 48
    assert outcome.net == 40
    assert outcome.staked == 1


def test_a_certification(game):
    certification = pitbook.certify(game, bets="pair-plus", stakes={"pair-plus": 10})
    assert isinstance(certification, pitbook.Certification)
    assert certification.game.name == "Three Card Poker"
    assert certification.fingerprint.startswith("sha256:9b468527")
    assert certification.passed is True
    assert isinstance(certification.bets["pair-plus"], pitbook.BetAnalysis)

    check = certification.claims[0]
    assert isinstance(check, pitbook.ClaimCheck)
    assert check.reproduced is True
    assert check.found == "2.3167%"
