"""An exam's blueprint, and reading one from YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from rules.basics.errors import Faults, InputError
from rules.basics.numbers import parse_number, parse_percentage, parse_whole
from rules.basics.words import one_of, quoted
from rules.mistakes.kinds import MistakeKind
from rules.syntax.document import read_document
from rules.syntax.nodes import MappingNode
from trainer.dealing.stakes import LEVELS
from trainer.own_rounds.reading import count_rounds
from trainer.planner import skill_named
from trainer.questions.base import Question
from trainer.questions.skills import MIX

DEFAULT = Path(__file__).parent / "default-exam.yaml"
MOST_QUESTIONS = 500
# A blueprint may name these beside the kinds of mistake.
OVERPAY = "any-overpay"
UNDERPAY = "any-underpay"

_MOST_MINUTES = 600
_MOST_SECONDS_A_QUESTION = 3600


@dataclass(frozen=True)
class Blueprint:
    """What an exam asks, how long it lasts, and what it takes to pass."""

    name: str
    questions: int
    # Each skill's share of the questions. Where it is empty, the game's usual mix is asked.
    skills: Mapping[str, int]
    seconds: int
    # A percentage.
    pass_mark: Decimal
    # The mistakes that fail the exam whatever the score.
    fails_outright: frozenset[str]
    level: int
    # None where only the whole exam is timed.
    seconds_a_question: int | None = None
    # Whether the usual mix has seats settled bet by bet. No file sets it: a file names the skill.
    bet_by_bet: bool = False
    # A scenario file of the instructor's own rounds, and how many of the questions they are.
    rounds_file: Path | None = None
    own_rounds: int = 0

    @property
    def dealt_questions(self) -> int:
        """The number of questions that are dealt, and not taken from the instructor's rounds."""
        return self.questions - self.own_rounds

    def seconds_for(self, question: Question) -> int | None:
        """The time allowed for one question. A full table gets it for each of its seats."""
        if self.seconds_a_question is None:
            return None
        return self.seconds_a_question * max(1, len(question.scene.seats))


def load_blueprint(path: Path | None = None) -> Blueprint:
    """Reads a blueprint, and reports all its faults. What it leaves out is as in the default."""
    if path is None:
        path = DEFAULT
    faults = Faults()
    written = read_document(path, "exam", faults)
    whole = _over_defaults(written, read_document(DEFAULT, "exam", faults))
    rounds_file = None
    own_rounds = 0
    if "rounds" in written:
        with faults.gathering(), written.scalar("rounds").blamed():
            rounds_file = _file_beside(path, written.scalar("rounds").text)
            own_rounds = count_rounds(rounds_file)
    # Stays 0 where the number is at fault, so that the skills are not also blamed for it.
    questions = 0
    with faults.gathering():
        questions = whole.scalar("questions").read(_parse_count)
    with faults.gathering():
        if isinstance(written.get("skills"), MappingNode):
            skills = _counted_skills(written, questions, own_rounds)
            questions = sum(skills.values()) + own_rounds
        else:
            skills = _listed_skills(written)
            if own_rounds and questions:
                questions = _total_with_rounds(written, questions, own_rounds, len(skills))
    with faults.gathering():
        seconds = whole.scalar("minutes").read(_parse_minutes)
    with faults.gathering():
        pass_mark = whole.scalar("pass-mark").read(_parse_pass_mark)
    with faults.gathering():
        level = whole.scalar("level").read(_parse_level)
    with faults.gathering():
        seconds_a_question = written.read("seconds-a-question", _parse_seconds, None)
    fails_outright = set()
    for item in whole.scalars("fails-outright"):
        with faults.gathering():
            fails_outright.add(item.read(mistake_named))
    faults.raise_any()
    return Blueprint(
        name=written.read("name", str, path.stem),
        questions=questions,
        skills=skills,
        seconds=seconds,
        pass_mark=pass_mark,
        fails_outright=frozenset(fails_outright),
        level=level,
        seconds_a_question=seconds_a_question,
        rounds_file=rounds_file,
        own_rounds=own_rounds,
    )


def default_exam() -> Blueprint:
    """The exam that a person sits when no blueprint is given."""
    return replace(load_blueprint(), bet_by_bet=True)


def _file_beside(blueprint: Path, name: str) -> Path:
    """A file that a blueprint names. A path written on Windows means the same elsewhere."""
    return blueprint.parent / name.replace("\\", "/")


def _total_with_rounds(written: MappingNode, questions: int, own_rounds: int, skills: int) -> int:
    """The number of questions where there are rounds, and no number for each skill."""
    if "questions" not in written:
        return own_rounds + questions if skills else own_rounds
    if questions < own_rounds + skills:
        raise written.key("questions").error(
            f"Each round is asked, and so is each skill. That takes {own_rounds + skills} "
            f"questions or more, not {questions}."
        )
    return questions


def _over_defaults(written: MappingNode, defaults: MappingNode) -> MappingNode:
    """The written entries, with the default for each that is missing or blank."""
    filled_in = {key: entry for key, entry in written.entries.items() if key in written}
    return MappingNode(written.location, defaults.entries | filled_in)


def _listed_skills(written: MappingNode) -> dict[str, int]:
    """Reads a list of skills, each of which gets its usual share."""
    listed = [item.read(skill_named) for item in written.scalars("skills")]
    return {skill: MIX[skill] for skill in MIX if skill in listed}


def _counted_skills(written: MappingNode, questions: int, own_rounds: int) -> dict[str, int]:
    """Reads a number of questions for each skill."""
    node = written.mapping("skills")
    counts = {}
    for key in node.entries:
        skill = node.key(key).read(skill_named)
        counts[skill] = node.scalar(key).read(_parse_count)
    total = sum(counts.values()) + own_rounds
    if not 1 <= total <= MOST_QUESTIONS:
        raise written.key("skills").error(f"An exam needs from 1 to {MOST_QUESTIONS} questions.")
    states_a_total = "questions" in written and questions > 0
    if states_a_total and total != questions:
        parts = "skills and rounds" if own_rounds else "skills"
        raise written.key("questions").error(
            f"The {parts} add up to {total} questions, not {questions}."
        )
    return {skill: counts[skill] for skill in MIX if skill in counts}


def _parse_count(text: str) -> int:
    return parse_whole(text, 1, MOST_QUESTIONS)


def _parse_seconds(text: str) -> int:
    return parse_whole(text, 1, _MOST_SECONDS_A_QUESTION)


def _parse_level(text: str) -> int:
    return parse_whole(text, LEVELS[0], LEVELS[-1])


def mistake_named(text: str) -> str:
    """The entry of `fails-outright` that a name stands for, however it is spelled."""
    return one_of(text, [*MistakeKind, OVERPAY, UNDERPAY], "a mistake")


def _parse_minutes(text: str) -> int:
    """Reads a number of minutes, and gives it in seconds."""
    seconds = int(60 * parse_number(text))
    if not 0 < seconds <= 60 * _MOST_MINUTES:
        raise InputError(f"{quoted(text)} is not a time from a second to {_MOST_MINUTES} minutes.")
    return seconds


def _parse_pass_mark(text: str) -> Decimal:
    mark = parse_percentage(text)
    if not 0 <= mark <= 100:
        raise InputError(f"{quoted(text)} is not from 0% to 100%.")
    return mark
