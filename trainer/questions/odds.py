"""The question on recalling what a bet pays."""

from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.basics.typing_habits import with_digits
from rules.equipment.devices import WHEEL
from rules.keys.pays import pay_key
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.neighbours import neighbouring_bets
from rules.model.bets import Bet, Line, Role
from rules.model.for_pays import for_pays
from rules.model.game import Game
from rules.model.pays import LOSES, PUSH, ForPay, Pay, parse_pay, pay_text, pay_words
from rules.model.vocabulary import Call
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.wording.bets.for_pays import for_pay_in_words
from rules.wording.bets.rows import bet_pay_text
from rules.wording.hand_titles import line_title
from trainer.questions.answers import is_call
from trainer.questions.base import Marking, Question


@dataclass(frozen=True)
class OddsQuestion(Question):
    """Asks for the odds of a bet, or of one line of its paytable."""

    skill = "odds"
    par = 4

    game: Game
    bet: Bet
    # None for a bet that has its own pay.
    line: Line | None
    pay: Pay

    @property
    def prompt(self) -> str:
        if for_pays([self.bet]):
            return f'{self.task} Say "to" or "for".'
        return self.task

    @property
    def task(self) -> str:
        """The prompt without its hint on typing."""
        if self.line:
            line = _line_in_words(self.game, self.line)
            return f"{self.bet.label}: what are the odds on {line}?"
        if self.bet.commission:
            return f"{self.bet.label}: what are the odds, before commission?"
        return f"{self.bet.label}: what are the odds?"

    @property
    def expected(self) -> str:
        return pay_key(self.bet, self.pay)

    @property
    def solution(self) -> str:
        return bet_pay_text(self.bet, self.pay)

    @property
    def why(self) -> str:
        if isinstance(self.pay, ForPay):
            return for_pay_in_words(self.game, self.bet, self.pay)
        return ""

    @property
    def answer_key(self) -> str:
        return pay_text(self.pay)

    def mark(self, answer: str) -> Marking:
        said = self._read(answer)
        if self._in_effect(said) == self._in_effect(self.pay):
            return Marking(True)
        if isinstance(self.pay, ForPay) and said == self.pay + 1:
            did = f'gave {pay_words(said)}, and so took "for" as "to"'
            return Marking(False, mistakes=[Mistake(MistakeKind.WRONG_LINE, did, "")])
        confused_with = self._whatever_pays(said)
        if confused_with is None:
            return Marking(False)
        mistake = Mistake(MistakeKind.WRONG_LINE, f'gave the odds for "{confused_with}"', "")
        return Marking(False, mistakes=[mistake])

    def _read(self, answer: str) -> Pay:
        typed = with_digits(answer.lower().strip(" ."))
        try:
            return parse_pay(typed.removeprefix("pays").removesuffix("x"))
        except InputError:
            words = self.game.procedure.words
            if is_call(answer, words, Call.PUSH):
                return PUSH
            if is_call(answer, words, Call.LOSE):
                return LOSES
            raise

    def _in_effect(self, pay: Pay) -> Pay:
        """What a pay comes to on this bet. A bonus has no stake, so its loss is a push."""
        if self.bet.role is Role.BONUS:
            return max(pay, PUSH)
        return pay

    def _whatever_pays(self, pay: Pay) -> str | None:
        """The title of a line of this bet, or else of a neighbouring bet, that has these odds."""
        for line in self.bet.lines():
            if line.pay == pay and not line.prize:
                return line_title(line.matcher)
        for neighbour, odds in neighbouring_bets(self.game, self.bet):
            if odds == pay:
                return neighbour.label
        return None


def _line_in_words(game: Game, line: Line) -> str:
    """A line as it follows "the odds on": "flush", "1-5 points", "a total of 4", "a win by 9"."""
    title = line_title(line.matcher)
    if not isinstance(line.matcher, Score):
        return title
    if line.matcher.of is Count.POINTS:
        return _score_in_words(game, title)
    if line.matcher.of is Count.HITS:
        return f"its number {title}"
    if line.matcher.of is Count.CARDS:
        return title
    return f"a {title}"


def _score_in_words(game: Game, span: str) -> str:
    """Only cards have points. Dice have a total, and a wheel shows a number."""
    if game.device is None:
        return f"{span} points"
    if game.device.name == WHEEL:
        return span
    return f"a total of {span}"
