"""A question's prompt for one who taps. It is short, and says nothing of how to type an answer."""

from rules.basics.words import counted
from rules.model.game import Game
from rules.model.sharing import number_of_parts
from trainer.forms.layouts import is_keyed_in
from trainer.forms.settling import game_at
from trainer.questions.base import Question
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.checking import ErrorQuestion
from trainer.questions.chips import ChipsQuestion
from trainer.questions.drawing import DrawQuestion
from trainer.questions.paying import on_nets
from trainer.questions.prizes.envy import EnvyQuestion
from trainer.questions.runs.presses import PressQuestion
from trainer.questions.runs.rolls import EveryBetQuestion, OneBetQuestion
from trainer.questions.setting.house_way import SetQuestion
from trainer.questions.settling.order import clears_losers_first
from trainer.questions.settling.seat import SettleQuestion, has_extra_wins, on_prizes
from trainer.questions.settling.table import SettleTableQuestion
from trainer.questions.showdown import WinnerQuestion
from trainer.questions.table import TableQuestion
from trainer.questions.turns.totals import RunningTotalQuestion
from trainer.questions.winners import WinnersQuestion

_FIRST_SEAT = "Seat 1 is on the dealer's left."


def prompt_for_taps(question: Question) -> str:
    match question:
        case SettleQuestion():
            extras = ", and any extra win" if has_extra_wins(question.dealt.game) else ""
            prizes = on_prizes(result.bet for result in question.dealt.bets.values())
            return f"Take, push or pay each bet{extras}.{prizes}"
        case SettleTableQuestion():
            return _on_every_bet(game_at(question.seats))
        case TableQuestion():
            return _on_every_net(game_at(question.seats))
        case EnvyQuestion():
            return "Is any envy due? Pay each seat that gets it."
        case ErrorQuestion():
            prizes = on_nets(result.bet for result in question.dealt.bets.values())
            return f"Another dealer settled this seat. Which bet is wrong, if any?{prizes}"
        case ChipsQuestion():
            return f"Pay {question.currency.amount(question.amount)} in the fewest chips."
        case WinnerQuestion():
            return "Who wins?"
        case DrawQuestion():
            return "Who draws next?"
        case WinnersQuestion():
            return "Which of these bets win, if any?"
        case SetQuestion():
            low = question.setting.low
            return f"Set it the house way. Tap the {low.name} hand's {counted(low.cards, 'card')}."
        case RunningTotalQuestion():
            first = counted(question.hand.size, "card")
            return f"Call the total of the first {first}, and then after each card."
        case PlacingQuestion():
            return _on_a_call(question)
        case OneBetQuestion():
            return f"What do you do with the {question.game.bet(question.name).label} bet?"
        case EveryBetQuestion():
            order = ", losers first" if question.game.procedure.losers_first else ""
            return f"Deal with each bet{order}."
        case PressQuestion():
            return f"{question.request} What is the new bet, and what do you hand back?"
        case _:
            return question.prompt


def _on_every_bet(game: Game) -> str:
    has_more = has_extra_wins(game) or game.envy_bets
    bets = "every bet and extra win" if has_more else "every bet"
    if clears_losers_first(game):
        task = "Take the losers at every seat, and then pay in the house's order."
    elif game.turn:
        task = f"Settle {bets} in the house's order, with bust seats first."
    else:
        task = f"Settle {bets}, seat by seat in the house's order."
    return f"{task} {_FIRST_SEAT}{on_prizes(game.bets.values())}"


def _on_every_net(game: Game) -> str:
    envy = ", with any envy," if game.envy_bets else ""
    busts = ", with bust seats first" if game.turn else ""
    task = f"Give each seat's net{envy} in the house's order{busts}."
    return f"{task} {_FIRST_SEAT}{on_nets(game.bets.values())}"


def _on_a_call(question: PlacingQuestion) -> str:
    chips = counted(number_of_parts(question.bet), "chip")
    call = f"A player calls {question.bet.label}, for {chips}."
    if is_keyed_in(question.game, question.bet):
        return f"{call} Which number does each go on?"
    return f"{call} Tap a spot once for each chip that goes on it."
