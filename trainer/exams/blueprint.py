"""An exam's blueprint, read from YAML."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from rules.basics.errors import Faults, InputError
from rules.basics.numbers import parse_number, parse_percentage, parse_whole
from rules.basics.words import one_of, quoted
from rules.mistakes.kinds import MistakeKind
from rules.syntax.document import read_document
from rules.syntax.nodes import MappingNode
from trainer.dealing.stakes import LEVELS
from trainer.planner import skill_named
from trainer.questions.skills import MIX

DEFAULT = Path(__file__).parent / "default-exam.yaml"
MOST_QUESTIONS = 500
OVERPAY, UNDERPAY = "any-overpay", "any-underpay"

_MOST_MINUTES = 600


@dataclass(frozen=True)
class Blueprint:
    """`skills` holds shares of the questions. Where it is empty, the game's usual mix is asked."""

    name: str
    questions: int
    skills: Mapping[str, int]
    seconds: int
    pass_mark: Decimal
    fails_outright: frozenset[str]
    level: int


def load_blueprint(path: Path | None = None) -> Blueprint:
    """What a file leaves out is as in the default exam."""
    faults = Faults()
    own = read_document(path or DEFAULT, "exam", faults)
    given = {key: entry for key, entry in own.entries.items() if key in own}
    root = MappingNode(own.location, read_document(DEFAULT, "exam", faults).entries | given)
    skills, questions, seconds, pass_mark, level = dict[str, int](), 0, 0, Decimal(0), 0
    fatal = set()
    with faults.gathering():
        questions = root.scalar("questions").read(_count)
    with faults.gathering():
        skills, questions = _skills(own, questions)
    with faults.gathering():
        seconds = root.scalar("minutes").read(_seconds)
    with faults.gathering():
        pass_mark = root.scalar("pass-mark").read(_pass_mark)
    with faults.gathering():
        level = root.scalar("level").read(lambda text: parse_whole(text, LEVELS[0], LEVELS[-1]))
    for item in root.scalars("fails-outright"):
        with faults.gathering():
            fatal.add(
                item.read(lambda text: one_of(text, [*MistakeKind, OVERPAY, UNDERPAY], "a mistake"))
            )
    faults.raise_any()
    name = own.read("name", str, (path or DEFAULT).stem)
    return Blueprint(name, questions, skills, seconds, pass_mark, frozenset(fatal), level)


def _skills(node: MappingNode, questions: int) -> tuple[dict[str, int], int]:
    """A list of skills shares out the questions, and a number for each fixes them."""
    if not isinstance(node.get("skills"), MappingNode):
        listed = [item.read(skill_named) for item in node.scalars("skills")]
        return {skill: MIX[skill] for skill in MIX if skill in listed}, questions
    counts = node.mapping("skills")
    given = {
        counts.key(key).read(skill_named): counts.scalar(key).read(_count) for key in counts.entries
    }
    total = sum(given.values())
    if not 1 <= total <= MOST_QUESTIONS:
        raise node.key("skills").error(f"An exam needs from 1 to {MOST_QUESTIONS} questions.")
    if "questions" in node and questions and total != questions:
        raise node.key("questions").error(
            f"The skills add up to {total} questions, not {questions}."
        )
    return {skill: given[skill] for skill in MIX if skill in given}, total


def _count(text: str) -> int:
    return parse_whole(text, 1, MOST_QUESTIONS)


def _seconds(text: str) -> int:
    seconds = int(60 * parse_number(text))
    if not 0 < seconds <= 60 * _MOST_MINUTES:
        raise InputError(f"{quoted(text)} is not a time from a second to {_MOST_MINUTES} minutes.")
    return seconds


def _pass_mark(text: str) -> Decimal:
    mark = parse_percentage(text)
    if not 0 <= mark <= 100:
        raise InputError(f"{quoted(text)} is not from 0% to 100%.")
    return mark
