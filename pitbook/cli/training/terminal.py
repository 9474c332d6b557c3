"""The front end for a person."""

from pathlib import Path
from typing import assert_never

from pitbook.cli.views.look import Look
from pitbook.cli.views.mistakes import commonest_mistakes
from pitbook.cli.views.output import WIDTH, paragraph, say, table, wrapped
from pitbook.cli.views.scene import draw_scene
from pitbook.cli.views.settlement import working
from rules.basics.words import counted, listing
from rules.model.game import Game
from rules.referee.settlement import Settlement
from rules.wording.bets import own_pay_rows, paytable_rows
from rules.wording.hands import showdown_in_words
from rules.wording.moves import offer_as_a_sentence, turn_in_words
from rules.wording.round import draw_in_words
from trainer.exams.blueprint import Blueprint
from trainer.questions.base import Marking, Question
from trainer.quiz.plans import DrillPlan, ExamPlan, Plan
from trainer.quiz.replies import DrillSummary, ExamSummary, OutOfTime, QuizEnding, Retry, Status
from trainer.records.sitting import Answer
from trainer.wording import minutes

_HOW_TO_ANSWER = 'Give results as "35", "lose 20" or "push".'


class Terminal:
    """A console that draws the table, and words each reply."""

    takes_pieces = True
    prompt = "> "

    def __init__(self, game: Game, look: Look) -> None:
        self._game = game
        self._look = look

    def greeting(self, plan: Plan) -> None:
        game = plan.game.name
        trainee = plan.trainee.name
        match plan:
            case DrillPlan():
                paragraph(f"{game}: {plan.mode} for {trainee}, level {plan.level}.")
                paragraph(f"{_HOW_TO_ANSWER} ? shows the paytable, and q stops.")
            case ExamPlan():
                paragraph(f"{game}: {plan.blueprint.name} for {trainee}.")
                paragraph(_exam_terms(plan.blueprint))
            case _:
                assert_never(plan)

    def question(self, question: Question, status: Status) -> None:
        position = str(status.number)
        if status.total:
            position += f" of {status.total}"
        self._banner(f"{position}: {question.skill}", _time_and_streak(status))
        self._draw(question)

    def retry(self, retry: Retry) -> None:
        paragraph(retry.message)

    def paytables(self, question: Question) -> None:
        _print_pays(self._game)
        _print_table_rules(self._game)
        say()
        self._draw(question)

    def out_of_time(self, late: OutOfTime, *, waits: bool) -> None:
        say()
        paragraph(late.message)
        if waits:
            paragraph("Press Enter for the next question.")

    def feedback(self, answer: Answer) -> None:
        if answer.marking.correct:
            right = self._look.paint("Right.", "green", bold=True)
            say(f"{right} {answer.millis / 1000:.1f} s")
        else:
            self._correction(answer)

    def nothing_to_drill(self, message: str) -> None:
        say()
        paragraph(message)

    def drill_summary(self, summary: DrillSummary) -> None:
        say()
        if summary.ending is QuizEnding.TIME_UP:
            paragraph(f"Time is up. {_score(summary)}")
        else:
            paragraph(_score(summary))
        if summary.mistakes:
            paragraph(f"Watch for: {commonest_mistakes(summary.mistakes)}.")
        if summary.correct < len(summary.answers):
            paragraph("Add --misses to go over what you missed.")

    def exam_marks(self, summary: ExamSummary) -> None:
        misses = [answer for answer in summary.marked if not answer.marking.correct]
        if misses:
            say()
            paragraph("The exam is over. These were missed:")
        for miss in misses:
            self._banner(f"{miss.number}: {miss.question.skill}", minutes(miss.millis // 1000))
            self._draw(miss.question)
            paragraph(f"{self.prompt}{miss.given}")
            self._correction(miss)

    def exam_summary(self, summary: ExamSummary, pdf: Path) -> None:
        say()
        paragraph(f"{summary.attempt.result.upper()}. {summary.attempt.reason}")
        paragraph(f"The result to sign is in {pdf}")

    def _banner(self, left: str, right: str) -> None:
        """Prints a line across the screen, with some words near each end."""
        dash = self._look.either("─", "-")
        start = f"{dash * 2} {left} "
        end = f" {right} {dash * 2}"
        # The last column stays empty, since some terminals wrap a line that fills it.
        middle = dash * (WIDTH - 1 - len(start) - len(end))
        say("\n" + self._look.paint(start + middle + end, "green"))

    def _draw(self, question: Question) -> None:
        """Prints the table and the prompt. The prompt comes first where it leads into options."""
        scene = draw_scene(self._game, question.scene, self._look)
        prompt = self._look.paint(wrapped(question.prompt), bold=True)
        if question.scene.options:
            say(f"{prompt}\n{scene}")
        elif scene:
            say(f"{scene}\n{prompt}")
        else:
            say(prompt)

    def _correction(self, answer: Answer) -> None:
        """Prints the right answer, the likely mistake, and the working."""
        question = answer.question
        marking = answer.marking
        # The text is folded before it is painted, since colour codes take no room.
        no = "No:"
        folded = wrapped(f"{no} {question.solution}. {marking.remark}")
        say(self._look.paint(no, "red", bold=True) + folded[len(no) :])
        if marking.diagnosis:
            paragraph(marking.diagnosis)
        for seat_title, settlement in question.working.items():
            if not seat_title:
                say(working(settlement))
            elif _was_mispaid(settlement, marking):
                say(f"{seat_title}\n{working(settlement)}")
        if question.why and not question.working:
            paragraph(question.why)


def _exam_terms(blueprint: Blueprint) -> str:
    length = f"{counted(blueprint.questions, 'question')} in {minutes(blueprint.seconds)}"
    sentences = [f"{length}, pass mark {blueprint.pass_mark}%."]
    if blueprint.seconds_a_question:
        each = counted(blueprint.seconds_a_question, "second")
        sentences.append(f"You have {each} for each question, or for each seat of a full table.")
    if blueprint.fails_outright:
        fatal = sorted(mistake.replace("-", " ") for mistake in blueprint.fails_outright)
        sentences.append(f"Failed outright for: {listing(fatal)}.")
    sentences += [_HOW_TO_ANSWER, "Marks come at the end, and leaving early is recorded."]
    return " ".join(sentences)


def _time_and_streak(status: Status) -> str:
    if status.seconds_left is None:
        time = minutes(status.seconds_used)
    else:
        time = f"{minutes(status.seconds_left)} left"
    if status.question_seconds_left is not None:
        time = f"{status.question_seconds_left} s to answer  {time}"
    if status.streak is None:
        return time
    return f"{time}  streak {status.streak}"


def _print_pays(game: Game) -> None:
    for name in game.paytables:
        say(name.replace("-", " ").title())
        say(table(paytable_rows(game, name), align="lr"))
    if rows := own_pay_rows(game):
        say(f"Bets\n{table(rows, align='ll')}")


def _print_table_rules(game: Game) -> None:
    """Prints the moves, the drawing rules, the showdown and the chips."""
    for offer in game.offers:
        paragraph(offer_as_a_sentence(game, offer))
    if game.turn:
        for text in turn_in_words(game, game.turn):
            paragraph(text)
    for draw in game.draws:
        for text in draw_in_words(game, draw):
            paragraph(text)
    if game.showdown:
        paragraph(" ".join(showdown_in_words(game, game.showdown)))
    rack = [f"{chip.colour}\xa0{game.currency.amount(chip.cents)}" for chip in game.procedure.chips]
    paragraph(f"Chips: {', '.join(rack)}.")


def _was_mispaid(seat: Settlement, marking: Marking) -> bool:
    for payment in marking.payments:
        if payment.settlement is seat:
            return payment.paid != seat.net_cents
    return False


def _score(summary: DrillSummary) -> str:
    answered = len(summary.answers)
    if not answered:
        return "No questions were answered."
    seconds_each = summary.millis / 1000 / answered
    return (
        f"{summary.correct} of {counted(answered, 'answer')} right, at {seconds_each:.1f} s each."
    )
