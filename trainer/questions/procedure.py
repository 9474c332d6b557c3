"""Questions on procedure: those that the house writes, and those that its rules imply."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase

from rules.basics.errors import InputError
from rules.basics.words import listing, tidy
from rules.keys.topics import ORDER_OF_PAYING, STARTING_SIDE
from rules.model.game import Game
from rules.model.procedure import HouseQuestion
from trainer.dealing.dealer import Dealer
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Question
from trainer.questions.options import option_with_words
from trainer.questions.scene import Scene
from trainer.questions.topics import Topic
from trainer.titles import topics as titles
from trainer.titles.topic_name import TopicName

# The order of more bets than this is too long to offer as an answer.
_MOST_BETS_IN_AN_ORDER = 6
_TYPICAL = "(Typical practice: your house may differ.)"


@dataclass(frozen=True)
class ProcedureQuestion(Question):
    """Asks for the right one of some lettered answers."""

    skill = "procedure"
    par = 20

    asked: HouseQuestion
    # The right answer and the wrong ones, by letter.
    options: Mapping[str, str]

    @property
    def _right_letter(self) -> str:
        for letter, text in self.options.items():
            if text == self.asked.answer:
                return letter
        raise AssertionError("The right answer is always offered.")

    @property
    def prompt(self) -> str:
        if self.asked.typical:
            return f"{self.asked.ask} {_TYPICAL}"
        return self.asked.ask

    @property
    def scene(self) -> Scene:
        return Scene(options=self.options)

    @property
    def expected(self) -> str:
        return self._right_letter

    @property
    def solution(self) -> str:
        return f"{self._right_letter}) {self.asked.answer.rstrip('.')}"

    @property
    def why(self) -> str:
        return self.asked.why

    def mark(self, answer: str) -> Marking:
        return Marking(self._read_letter(answer) == self._right_letter)

    def _read_letter(self, answer: str) -> str:
        """The letter that was typed, or that of the answer which was typed out."""
        hint = f"Answer {listing(self.options, 'or')}."
        typed = tidy(answer).strip("(). ")
        if typed in self.options:
            return typed
        if len(typed) < 2:
            raise InputError(hint)
        letters = {text: letter for letter, text in self.options.items()}
        try:
            return read_word(answer, letters, hint)
        except InputError:
            if letter := option_with_words(answer, self.options):
                return letter
            raise


def procedure_topics(game: Game) -> Iterator[Topic]:
    for asked in _house_questions(game):
        topic = titles.house_question(asked.name)
        yield Topic(ProcedureQuestion.skill, topic, partial(_ask, topic, asked))


def _ask(topic: TopicName, asked: HouseQuestion, dealer: Dealer) -> Question:
    answers = [asked.answer, *asked.wrong]
    dealer.rng.shuffle(answers)
    return ProcedureQuestion(topic, asked, dict(zip(ascii_lowercase, answers, strict=False)))


def _house_questions(game: Game) -> Iterator[HouseQuestion]:
    yield from game.procedure.questions
    yield _starting_side(game)
    # An offered bet, such as insurance, wins when the hand does not.
    can_all_win = [name for name in game.procedure.order if not game.offer_of(game.bets[name])]
    if game.seats_hold_cards and 1 < len(can_all_win) <= _MOST_BETS_IN_AN_ORDER:
        yield _order_of_paying([game.bets[name].label for name in can_all_win])


def _starting_side(game: Game) -> HouseQuestion:
    sides = ["The dealer's left", "The dealer's right"]
    if game.procedure.from_dealers_right:
        sides.reverse()
    answer, wrong = sides
    ask = "On which side does settling start?"
    return HouseQuestion(STARTING_SIDE, ask, answer, (wrong,), why="", typical=False)


def _order_of_paying(labels: list[str]) -> HouseQuestion:
    backwards = labels[::-1]
    first_one_last = [*labels[1:], labels[0]]
    orders = [", ".join(order) for order in (labels, backwards, first_one_last)]
    # With two bets, the two wrong orders are the same.
    answer, *wrong = dict.fromkeys(orders)
    ask = "Every bet at a seat has won. In which order are they paid?"
    return HouseQuestion(ORDER_OF_PAYING, ask, answer, tuple(wrong), why="", typical=False)
