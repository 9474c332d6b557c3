"""The front end for a person."""

import textwrap
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pitbook.cli.training.announcements import banner, closing_words, opening_words, time_and_streak
from pitbook.cli.training.pager import PROMPT, ROWS_TO_WAIT, Pager
from pitbook.cli.training.question_view import QuestionView
from pitbook.cli.views.felt.fitting import folded, height_of
from pitbook.cli.views.felt.scene import scene_lines
from pitbook.cli.views.look import Look
from rules.model.game import Game
from trainer.questions.base import Question
from trainer.quiz.closing import how_an_exam_went
from trainer.quiz.plans import ExamPlan, Plan
from trainer.quiz.replies import DrillSummary, ExamSummary, OutOfTime, Retry, Status
from trainer.records.sitting import Answer
from trainer.titles.kinds import skill_title
from trainer.wording import minutes

# Beside a question go the verdict on the last one, a blank line, the banner and the prompt.
_ROWS_ROUND_A_QUESTION = 4
# A table is drawn short enough to leave these for what is looked up, if it can be.
_ROWS_FOR_REFERENCES = 10
# Of an answer that is repeated among the misses of an exam.
_MOST_LETTERS_REPEATED = 150
_MORE_TO_LOOK_UP = "Type ? again for more."
_STUCK_IN_A_DRILL = 'Stuck? Type ? for the rules, "show" for the answer, or q to stop.'
_STUCK_IN_AN_EXAM = "No question can be skipped. If you do not know, give your best guess."


class Terminal:
    """A console that draws the table, words each reply, and keeps both on the screen."""

    takes_pieces = True
    prompt = PROMPT

    def __init__(self, game: Game, look: Look, pager: Pager | None = None) -> None:
        self._game = game
        self._look = look
        self._pager = pager or Pager()
        self._view: QuestionView | None = None
        # Where the pager was when the question was last drawn.
        self._drawn_at = 0
        # The rows above the first question, which it should not push off the screen.
        self._rows_of_greeting = 0
        # The references that the last "?" had no room for.
        self._still_to_look_up: list[list[str]] = []
        # Whoever is told the same thing twice running is also told the way out.
        self._last_retry: Retry | None = None
        self._way_out = _STUCK_IN_A_DRILL

    def greeting(self, plan: Plan) -> None:
        lines = _paragraphs(opening_words(plan))
        self._pager.write(lines)
        self._rows_of_greeting = height_of(lines)
        self._pager.may_wait = plan.seconds is None
        if isinstance(plan, ExamPlan):
            self._way_out = _STUCK_IN_AN_EXAM

    def question(self, question: Question, status: Status) -> None:
        if status.number == 1:
            self._pager.note_read()
        position = str(status.number)
        if status.total:
            position += f" of {status.total}"
        title = f"{position}: {skill_title(question.skill)}"
        shows_all = not self._pager.is_watched
        self._view = QuestionView(self._game, question, self._look, shows_all=shows_all)
        self._still_to_look_up = []
        self._last_retry = None
        lines = self._view.lines(self._pager.rows - _ROWS_ROUND_A_QUESTION - self._rows_of_greeting)
        self._rows_of_greeting = 0
        heading = ["", banner(title, time_and_streak(status), self._look)]
        self._pager.make_room(height_of([*heading, *lines, self.prompt]))
        if self._pager.was_stopped:
            # To stop at a wait is to leave, just as Ctrl-C at the question would be.
            raise KeyboardInterrupt
        self._pager.write(heading)
        self._draw(lines)

    def typed(self, line: str) -> None:
        self._pager.note_typed(line)

    def retry(self, retry: Retry) -> None:
        """Says what is needed, under the table again if that is out of view or has more to show."""
        message = folded(retry.message)
        last, self._last_retry = self._last_retry, retry
        if last and retry == last and retry.seat == last.seat:
            message.append(self._way_out)
        if view := self._view:
            if retry.seat is not None:
                view.turn_to(retry.seat)
            view.clear_seats(retry.seats_settled)
            is_in_view = self._pager.is_in_view(self._drawn_at, height_of(message) + 1)
            if view.has_more_to_show or (self._pager.is_watched and not is_in_view):
                rows = self._pager.rows - _ROWS_ROUND_A_QUESTION - height_of(message)
                self._pager.write([""])
                self._draw(view.lines(rows))
        self._pager.write(message)

    def paytables(self, question: Question) -> None:
        """Draws what the question needs over the question, as much at a time as fits."""
        from pitbook.cli.views.felt.references import reference_lines
        from trainer.reference import reference_for

        assert self._view
        if not self._still_to_look_up:
            references = reference_for(self._game, question)
            self._still_to_look_up = [reference_lines(each, self._look) for each in references]
        waiting = self._still_to_look_up or [["There is nothing to look up for this question."]]
        # One row parts the two, and one is the prompt.
        room = self._pager.rows - 2
        wanted = sum(map(height_of, waiting))
        table = self._view.lines(room - wanted)
        if self._pager.is_watched and wanted + height_of(table) > room:
            table = self._view.lines(room - max(_ROWS_FOR_REFERENCES, height_of(waiting[0]) + 1))
        lines = waiting.pop(0)
        room -= height_of(table)
        while waiting:
            last_rows = 1 if len(waiting) > 1 else 0
            if self._pager.is_watched and height_of(lines + waiting[0]) + last_rows > room:
                lines.append(_MORE_TO_LOOK_UP)
                break
            lines += waiting.pop(0)
        self._pager.write([*lines, ""])
        self._draw(table)

    def out_of_time(self, late: OutOfTime, *, waits: bool) -> None:
        self._pager.write(["", *folded(late.message)])
        if waits:
            self._pager.write(["Press Enter for the next question."])

    def feedback(self, answer: Answer) -> None:
        if answer.marking.correct:
            right = self._look.paint("Right.", "green", bold=True)
            self._pager.write([f"{right} {answer.millis / 1000:.1f} s"])
            return
        scene = answer.question.scene
        pages = self._pages(answer, with_table=not scene.picture and not scene.options)
        if scene.picture or scene.options:
            # These are too tall to draw twice, so the question's own drawing is kept in view.
            if self._pager.is_in_view(self._drawn_at, height_of(pages[0]) + ROWS_TO_WAIT):
                self._pager.keep_from(self._drawn_at)
                self._pager.write(pages.pop(0))
            else:
                pages = self._pages(answer)
        for page in pages:
            self._pager.show(page)

    def nothing_to_drill(self, message: str) -> None:
        self._pager.write(["", *folded(message)])

    def drill_summary(self, summary: DrillSummary) -> None:
        self._show_last(_paragraphs(closing_words(summary)))

    def exam_marks(self, summary: ExamSummary) -> None:
        self._pager.may_wait = True
        # The last question is done with, even if its time ran out before any key was pressed.
        self._pager.note_read()
        misses = [answer for answer in summary.marked if not answer.marking.correct]
        opening = ["The exam is over. These were missed:"]
        for miss in misses:
            title = f"{miss.number}: {skill_title(miss.question.skill)}"
            heading = ["", *opening, banner(title, minutes(miss.millis // 1000), self._look)]
            opening = []
            if not miss.question.scene.seats:
                given = textwrap.shorten(miss.given, _MOST_LETTERS_REPEATED, placeholder=" ...")
                heading += _paragraphs([miss.question.prompt, self.prompt + given])
            elif miss.timed_out:
                heading += folded(miss.marking.remark)
            first, *others = self._pages(miss, rows_taken=height_of(heading))
            for page in (heading + first, *others):
                self._pager.show(page)

    def exam_summary(self, summary: ExamSummary, pdf: Path) -> None:
        result = how_an_exam_went(summary)
        self._show_last(_paragraphs([result, f"The result to sign is in {pdf}"]))

    def _draw(self, lines: list[str]) -> None:
        self._drawn_at = self._pager.position
        self._pager.write(lines)

    def _show_last(self, lines: list[str]) -> None:
        # The shell's own prompt comes after them.
        self._pager.make_room(height_of(lines) + 2)
        self._pager.write(["", *lines])

    def _pages(
        self, answer: Answer, *, with_table: bool = True, rows_taken: int = 0
    ) -> list[list[str]]:
        """The corrections of a miss, in pages that each fit the screen and have their cards."""
        from pitbook.cli.views.felt.corrections import correction_pages
        from trainer.corrections import corrections

        scene = answer.question.scene
        table = []
        if with_table and not scene.seats:
            with_amounts = replace(scene, chips_only=False)
            table = scene_lines(self._game, with_amounts, self._look, small=True)
        rows = self._pager.rows - ROWS_TO_WAIT - max(1, rows_taken)
        pages = []
        # With no answer to correct, the right one is shown.
        is_shown = answer.was_shown or answer.timed_out
        for correction in corrections(answer.question, answer.marking, was_shown=is_shown):
            pages += correction_pages(self._game, correction, self._look, rows, table)
        first, *others = pages
        return [first, *(["", *page] for page in others)]


def _paragraphs(texts: Iterable[str]) -> list[str]:
    return [line for text in texts for line in folded(text)]
