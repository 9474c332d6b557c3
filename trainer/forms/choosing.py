"""The form of each kind of question."""

from collections.abc import Callable, Mapping
from typing import Any

from trainer.forms import hands, layouts, odds, rolls, settling
from trainer.forms.form import NUMBER, Chips, Choice, Form, Keypad, Option, Pile
from trainer.forms.keys import one_amount, one_count
from trainer.questions.base import Question
from trainer.questions.calls.paying import CallPayQuestion
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.checking import ErrorQuestion
from trainer.questions.chips import ChipsQuestion
from trainer.questions.commission import CommissionQuestion
from trainer.questions.drawing import DrawQuestion
from trainer.questions.hands import HandQuestion
from trainer.questions.layouts.pictures import PictureQuestion
from trainer.questions.layouts.times import TimesQuestion
from trainer.questions.layouts.winners import WinnersQuestion
from trainer.questions.odds import OddsQuestion
from trainer.questions.paying import BetQuestion, PayoutQuestion
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.prizes.recall import PrizeQuestion
from trainer.questions.procedure import ProcedureQuestion
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import EveryBetQuestion, OneBetQuestion
from trainer.questions.runs.topics import NumberOddsQuestion
from trainer.questions.setting.fouls import FoulQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.setting.results import ResultQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.showdown import QualifyQuestion, WinnerQuestion
from trainer.questions.table import TableQuestion
from trainer.questions.turns.drawing import DrawOnQuestion
from trainer.questions.turns.handing_back import HandBackQuestion
from trainer.questions.turns.moves import AllowedQuestion, FreeQuestion
from trainer.questions.turns.offers import EvenMoneyQuestion, MostQuestion, OfferedQuestion
from trainer.questions.turns.table import TurnTableQuestion
from trainer.questions.turns.totals import RunningTotalQuestion, TotalQuestion
from trainer.questions.wild.jokers import JokerQuestion


def form_of(question: Question) -> Form:
    return FORMS[type(question)](question)


def _always(form: Form) -> Callable[[Question], Form]:
    return lambda _: form


def _procedure(question: ProcedureQuestion) -> Choice:
    """The letters are shown, since a correction names the right answer by its letter."""
    options = question.options.items()
    return Choice([Option(f"{letter}) {text}", letter) for letter, text in options])


def _rack(question: ChipsQuestion) -> Chips:
    piles = []
    for chip in question.rack:
        worth = question.currency.amount(chip.cents)
        piles.append(Pile(worth, chip.colour, f"{NUMBER} {chip.colour}"))
    return Chips(piles, ", ")


def _commission(question: CommissionQuestion) -> Keypad:
    if question.for_the_net:
        return one_amount(question.game.currency, "After commission", "Pay")
    return one_amount(question.game.currency, "Commission", "Keep")


def _most_on_offer(question: MostQuestion) -> Keypad:
    game = question.dealt.game
    return one_amount(game.currency, game.bets[question.offer.bet].label, "At most")


def _handed_back(question: HandBackQuestion) -> Keypad:
    return one_amount(question.dealt.game.currency, "Handed back", "Hand back")


# By exact class, since a subclass may read its answers in another way.
FORMS: Mapping[type[Question], Callable[[Any], Form]] = {
    AllowedQuestion: _always(hands.YES_OR_NO),
    BetQuestion: settling.one_bet,
    CallPayQuestion: layouts.win_of_a_call,
    ChipsQuestion: _rack,
    CommissionQuestion: _commission,
    DrawOnQuestion: _always(hands.DRAWS_OR_STANDS),
    DrawQuestion: hands.next_to_draw,
    EnvyQuestion: settling.envy,
    ErrorQuestion: settling.mispaid_bet,
    EvenMoneyQuestion: _always(hands.YES_OR_NO),
    EveryBetQuestion: rolls.every_bet_after_a_roll,
    FoulQuestion: _always(hands.FOUL_OR_NOT),
    FreeQuestion: _always(hands.YES_OR_NO),
    HandBackQuestion: _handed_back,
    HandQuestion: hands.hand,
    JokerQuestion: _always(hands.ANY_RANK),
    MostQuestion: _most_on_offer,
    NumberOddsQuestion: odds.odds,
    OddsQuestion: odds.odds,
    OfferedQuestion: _always(hands.YES_OR_NO),
    OneBetQuestion: rolls.one_bet_after_a_roll,
    PayoutQuestion: settling.net_of_a_seat,
    PictureQuestion: _always(one_count("Chips", "Pay")),
    PlacingQuestion: layouts.placing,
    PressQuestion: rolls.press,
    PrizeQuestion: odds.prize,
    ProcedureQuestion: _procedure,
    QualifyQuestion: _always(hands.YES_OR_NO),
    ResultQuestion: _always(hands.RESULT_OF_A_SETTING),
    RunningTotalQuestion: hands.running_totals,
    SetQuestion: hands.low_part,
    SettleQuestion: settling.bets_of_a_seat,
    SettleTableQuestion: settling.bets_of_a_table,
    TableQuestion: settling.nets_of_a_table,
    TimesQuestion: _always(one_count("Chips", "Pay")),
    TotalQuestion: hands.total,
    TurnTableQuestion: settling.nets_of_a_table,
    WinnerQuestion: hands.winner,
    WinnersQuestion: layouts.winners,
}
