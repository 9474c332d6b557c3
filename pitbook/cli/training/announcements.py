"""What is said at the start and the end of a quiz, and in the line above each question."""

from collections.abc import Iterator
from typing import assert_never

from pitbook.cli.views.felt.fitting import width_of
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from trainer.questions.paying import BetQuestion
from trainer.questions.skills import BET_BY_BET_SKILLS, NET_SKILLS
from trainer.quiz.closing import how_a_drill_went
from trainer.quiz.plans import DrillPlan, ExamPlan, Plan
from trainer.quiz.replies import DrillSummary, Status
from trainer.wording import minutes

_HOW_TO_SETTLE = 'Give each bet "take", "push" or its pay.'
_HOW_TO_GIVE_A_NET = 'Give results as "35", "lose 20" or "push".'
_HOW_TO_GET_HELP = '? shows the rules, "show" gives the answer and counts as a miss, and q stops.'


def opening_words(plan: Plan) -> list[str]:
    """The paragraphs that say who is being asked what, and how to answer."""
    game = plan.game.name
    trainee = plan.trainee.name
    match plan:
        case DrillPlan():
            heading = f"{game}: {plan.mode} for {trainee}, level {plan.level}."
            return [" ".join([heading, *_how_to_answer(plan, plan.skills), _HOW_TO_GET_HELP])]
        case ExamPlan():
            from trainer.exams.terms import exam_terms

            skills = {question.skill for question in plan.paper}
            terms = " ".join([*exam_terms(plan.blueprint), *_how_to_answer(plan, skills)])
            return [f"{game}: {plan.blueprint.name} for {trainee}.", terms]
        case _:
            assert_never(plan)


def _how_to_answer(plan: Plan, skills: set[str]) -> Iterator[str]:
    """How to give money, in the ways that some skills ask for it."""
    if plan.game.has_runs:
        return  # There are more things to do with a bet, and each question lists them.
    is_bet_by_bet = not skills.isdisjoint(BET_BY_BET_SKILLS)
    if is_bet_by_bet:
        yield _HOW_TO_SETTLE
    # A question on one bet takes either form.
    if not skills.isdisjoint(NET_SKILLS) or (BetQuestion.skill in skills and not is_bet_by_bet):
        yield _HOW_TO_GIVE_A_NET


def closing_words(summary: DrillSummary) -> list[str]:
    """The paragraphs that say how a drill went."""
    paragraphs = how_a_drill_went(summary)
    if summary.has_misses_to_review:
        paragraphs.append("Add --misses to go over what you missed.")
    return paragraphs


def banner(left: str, right: str, look: Look) -> str:
    """A line across the screen, with some words near each end."""
    dash = look.either("─", "-")
    start = f"{dash * 2} {left} "
    end = f" {right} {dash * 2}"
    # The last column stays empty, since some terminals wrap a line that fills it.
    middle = dash * (WIDTH - 1 - width_of(start + end))
    return look.paint(start + middle + end, "green")


def time_and_streak(status: Status) -> str:
    if status.seconds_left is None:
        time = minutes(status.seconds_used)
    else:
        time = f"{minutes(status.seconds_left)} left"
    if status.question_seconds_left is not None:
        time = f"{status.question_seconds_left} s to answer  {time}"
    if status.topics_right:
        right, needed = status.topics_right
        time = f"{time}  {right} of {needed} kinds"
    if status.streak is None:
        return time
    return f"{time}  streak {status.streak}"
