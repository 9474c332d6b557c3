"""A question's prompt for one who taps. It is short, and says nothing of how to type an answer."""

from functools import singledispatch

from rules.basics.words import counted
from rules.model.sharing import number_of_parts
from trainer.forms.layouts import is_keyed_in
from trainer.forms.settling import game_at
from trainer.questions.base import Question
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.checking import ErrorQuestion
from trainer.questions.chips import ChipsQuestion
from trainer.questions.drawing import DrawQuestion
from trainer.questions.layouts.winners import WinnersQuestion
from trainer.questions.odds import OddsQuestion
from trainer.questions.paying import on_nets
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import EveryBetQuestion, OneBetQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.settling.order import clears_losers_first
from trainer.questions.settling.seat import SettleQuestion, could_win_extra, on_prizes
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.showdown import WinnerQuestion
from trainer.questions.table import TableQuestion
from trainer.questions.turns.totals import RunningTotalQuestion

_FIRST_SEAT = "Seat 1 is on the dealer's left."


def prompt_for_taps(question: Question) -> str:
    """The task, and what to tap where the form does not make that plain."""
    task = task_of(question)
    if isinstance(question, SetQuestion):
        low = question.setting.low
        return f"{task} Tap the {counted(low.cards, 'card')} of the {low.name} hand."
    if isinstance(question, PlacingQuestion) and not is_keyed_in(question.game, question.bet):
        return f"{task} Tap a spot once for each chip."
    return task


@singledispatch
def task_of(question: Question) -> str:
    """What is asked, with no word of how to answer, as an example or a review shows it.

    Most prompts serve as they are. Those that do not are worded below.
    """
    return question.prompt


@task_of.register
def _settle_a_seat(question: SettleQuestion) -> str:
    extras = ", and pay any extra win" if could_win_extra(question.dealt) else ""
    prizes = on_prizes(result.bet for result in question.dealt.bets.values())
    return f"Take, push or pay each bet{extras}.{prizes}"


@task_of.register
def _settle_a_table(question: SettleTableQuestion) -> str:
    game = game_at(question.seats)
    if clears_losers_first(game):
        task = "Take the losers at every seat, and then pay in the house's order."
    elif game.turn:
        task = "Settle each seat in the house's order, with bust seats first."
    else:
        task = "Settle each seat in the house's order."
    return f"{task} {_FIRST_SEAT}{on_prizes(game.bets.values())}"


@task_of.register
def _nets_of_a_table(question: TableQuestion) -> str:
    game = game_at(question.seats)
    envy = ", with any envy," if game.envy_bets else ""
    busts = ", with bust seats first" if game.turn else ""
    task = f"Give each seat's net{envy} in the house's order{busts}."
    return f"{task} {_FIRST_SEAT}{on_nets(game.bets.values())}"


@task_of.register
def _odds(question: OddsQuestion) -> str:
    return question.task


@task_of.register
def _envy(_: EnvyQuestion) -> str:
    return "Is any envy due? Pay each seat that gets it."


@task_of.register
def _mispaid_bet(question: ErrorQuestion) -> str:
    prizes = on_nets(result.bet for result in question.dealt.bets.values())
    return f"Another dealer settled this seat. Which bet is wrong, if any?{prizes}"


@task_of.register
def _cutting(question: ChipsQuestion) -> str:
    return f"Pay {question.currency.amount(question.amount)} in the fewest chips."


@task_of.register
def _winner(_: WinnerQuestion) -> str:
    return "Who wins?"


@task_of.register
def _next_to_draw(_: DrawQuestion) -> str:
    return "Who draws next?"


@task_of.register
def _winners(_: WinnersQuestion) -> str:
    return "Which of these bets win, if any?"


@task_of.register
def _setting(_: SetQuestion) -> str:
    return "Set it the house way."


@task_of.register
def _running_totals(question: RunningTotalQuestion) -> str:
    first = counted(question.hand.size, "card")
    return f"Call the total of the first {first}, and then after each card."


@task_of.register
def _placing(question: PlacingQuestion) -> str:
    chips = counted(number_of_parts(question.bet), "chip")
    call = f"A player calls {question.bet.label}, for {chips}."
    if is_keyed_in(question.game, question.bet):
        return f"{call} Which number does each go on?"
    return f"{call} Where do they go?"


@task_of.register
def _one_bet_after_a_roll(question: OneBetQuestion) -> str:
    return f"What do you do with the {question.game.bet(question.name).label} bet?"


@task_of.register
def _every_bet_after_a_roll(question: EveryBetQuestion) -> str:
    order = ", losers first" if question.game.procedure.losers_first else ""
    return f"Deal with each bet{order}."


@task_of.register
def _press(question: PressQuestion) -> str:
    return f"{question.request} What is the new bet, and what do you hand back?"
