"""Each kind of question is answered by taps, rightly and wrongly, on a screen that fits."""

import pytest

from tests.web.taps import right_taps, wrong_taps
from trainer.forms.choosing import FORMS

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

POKER = "three-card-poker"
# Each class of question, with a game and a skill that ask it.
KINDS = [
    ("HandQuestion", POKER, "hand"),
    ("QualifyQuestion", POKER, "qualify"),
    ("WinnerQuestion", POKER, "winner"),
    ("OddsQuestion", POKER, "odds"),
    ("BetQuestion", POKER, "bet"),
    ("SettleQuestion", POKER, "settle"),
    ("SettleTableQuestion", POKER, "settle-table"),
    ("PayoutQuestion", POKER, "payout"),
    ("TableQuestion", POKER, "table"),
    ("ChipsQuestion", POKER, "chips"),
    ("ErrorQuestion", POKER, "error"),
    ("ProcedureQuestion", POKER, "procedure"),
    ("HandQuestion", "three-card-rummy", "hand"),
    ("SettleQuestion", "three-card-rummy", "settle"),
    ("PrizeQuestion", "three-card-poker-progressive", "odds"),
    ("EnvyQuestion", "three-card-poker-progressive", "envy"),
    ("SettleQuestion", "ultimate-texas-holdem", "settle"),
    ("DrawQuestion", "baccarat", "draw"),
    ("CommissionQuestion", "baccarat", "commission"),
    ("SettleTableQuestion", "baccarat", "settle-table"),
    ("HandQuestion", "pai-gow-poker", "hand"),
    ("ResultQuestion", "pai-gow-poker", "winner"),
    ("JokerQuestion", "pai-gow-poker", "joker"),
    ("SetQuestion", "pai-gow-poker", "set"),
    ("FoulQuestion", "pai-gow-poker", "foul"),
    ("TotalQuestion", "blackjack", "hand"),
    ("DrawOnQuestion", "blackjack", "draw"),
    ("SettleQuestion", "blackjack", "settle"),
    ("TurnTableQuestion", "blackjack", "table"),
    ("RunningTotalQuestion", "blackjack", "totals"),
    ("AllowedQuestion", "blackjack", "move"),
    ("OfferedQuestion", "blackjack", "insurance"),
    ("EvenMoneyQuestion", "blackjack", "insurance"),
    ("MostQuestion", "blackjack", "insurance"),
    ("HandBackQuestion", "spanish-21", "bet"),
    ("FreeQuestion", "free-bet-blackjack", "move"),
    ("PictureQuestion", "french-roulette", "picture"),
    ("TimesQuestion", "french-roulette", "times"),
    ("WinnersQuestion", "french-roulette", "winners"),
    ("CallPayQuestion", "french-roulette", "call"),
    ("PlacingQuestion", "french-roulette", "call"),
    ("SettleTableQuestion", "roulette-double-zero", "settle-table"),
    ("NumberOddsQuestion", "craps", "odds"),
    ("OneBetQuestion", "craps", "bet"),
    ("EveryBetQuestion", "craps", "settle"),
    ("PressQuestion", "craps", "press"),
]


def test_no_class_of_question_is_left_out():
    assert {kind for kind, _, _ in KINDS} == {kind.__name__ for kind in FORMS}


@pytest.mark.parametrize(("kind", "game", "skill"), KINDS)
def test_a_question_is_answered_rightly_and_wrongly(join, kind, game, skill):
    def is_of_the_kind(question):
        return type(question).__name__ == kind

    phone = join(game)
    right = right_taps(phone.drill(skill, is_of_the_kind))
    phone.check_layout()
    phone.check_access()
    phone.tap(*right.taps[:-1])
    phone.check_layout()
    phone.tap(right.taps[-1])
    phone.wait_for("question", 2)
    assert phone.answers == [(right.text, True)]

    wrong = wrong_taps(phone.drill(skill, is_of_the_kind))
    phone.tap(*wrong.taps)
    phone.wait_for("feedback", 1)
    assert phone.answers == [(wrong.text, False)]
    phone.check_layout()
    phone.check_access()
    while phone.key("More").count() and phone.key("More").is_enabled():
        phone.key("More").tap()
        phone.check_layout()
    phone.key("Next").tap()
    phone.wait_for("question", 2)
