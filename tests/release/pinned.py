"""Reads what the release wrote, and compares today's JSON with it."""

import gzip
import json
import re
import shlex
import shutil
from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path

import pitbook

FIXTURES = Path(__file__).parent / "fixtures"
INPUTS = Path(__file__).parent / "inputs"

# Text that may be reworded, by its command and the keys that lead to it.
PROSE = [
    "*.about",
    "*.why",
    "*.message",
    "audit.mispays.mistake",
    "audit.return.notes",
    "certify.claims.explanations",
    "certify.claims.nearest.name",
    "certify.profile.requirements.requirement",
    "certify.profile.requirements.found",
    "diff.changes.*",
    "scenarios.scenarios.differences",
    "settle.warnings",
    "show.rules",
    "show.bets.*.rules",
    "simulate.play",
    "strategy.chart.key",
    "verify.differences.*",
]

# These stand in a fixture for a value that depends on the clock or on what a seed deals.
PLACEHOLDERS = {
    "<any text>": str,
    "<any integer>": int,
    "<any boolean>": bool,
    "<any list>": list,
    "<any object>": dict,
}

# How far a share that rests on a seeded sample may lie from "<about 0.53>".
SAMPLING_ERROR = Fraction(5, 100)


def read_fixture(name):
    """The records of one file in `fixtures`."""
    lines = (FIXTURES / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def unpack(name, target):
    """Writes out a database, byte for byte as the release left it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(gzip.decompress((FIXTURES / f"{name}.gz").read_bytes()))
    return target


def copy_inputs():
    """Puts the files that the pinned commands name into the working folder."""
    shutil.copytree(INPUTS, Path.cwd(), dirs_exist_ok=True)


def load(game):
    """A bundled game, or a variant in `inputs`."""
    if game.endswith(".yaml"):
        return pitbook.load(INPUTS / game)
    return pitbook.load(game)


def command_of(record):
    return record["command"]


def check_command(run, record):
    """Runs a pinned command, and holds it to the release's exit status and JSON."""
    copy_inputs()
    arguments = shlex.split(record["command"])
    result = run(*arguments, "--format", "json")
    assert result.status == record["status"], result.err
    found = differences(record["json"], result.json, arguments[0])
    assert found == [], "\n".join(found)


def differences(pinned, found, path):
    """A line for each way in which `found` departs from `pinned`. Extra keys are allowed.

    >>> differences({"net": "5.00", "why": "wins"}, {"net": "5.00", "why": "pays", "n": 1}, "x")
    []
    >>> differences({"net": "5.00", "why": "wins"}, {"net": "6.00"}, "x")
    ["x.net: '5.00' became '6.00'", 'x.why is missing']
    >>> differences({"passed": [True]}, {"passed": [1]}, "x")
    ['x.passed: True became 1']
    """
    if any(fnmatchcase(path, pattern) for pattern in PROSE):
        agrees = _is_prose_like(pinned, found)
    elif isinstance(pinned, dict) and "<each>" in pinned:
        return _differences_in_each(pinned["<each>"], found, path)
    elif isinstance(pinned, dict) and isinstance(found, dict):
        return _differences_in_object(pinned, found, path)
    elif isinstance(pinned, list) and isinstance(found, list):
        return _differences_in_list(pinned, found, path)
    else:
        agrees = _is_same_value(pinned, found)
    if agrees:
        return []
    return [f"{path}: {pinned!r} became {found!r}"]


def _differences_in_object(pinned, found, path):
    lines = []
    for key, value in pinned.items():
        if key in found:
            lines += differences(value, found[key], f"{path}.{key}")
        else:
            lines.append(f"{path}.{key} is missing")
    return lines


def _differences_in_list(pinned, found, path):
    if len(pinned) != len(found):
        return [f"{path}: {len(pinned)} items became {len(found)}"]
    lines = []
    for pinned_item, found_item in zip(pinned, found, strict=True):
        lines += differences(pinned_item, found_item, path)
    return lines


def _differences_in_each(pinned_item, found, path):
    """For a list whose length depends on the deal."""
    if not isinstance(found, list) or not found:
        return [f"{path}: a list of items became {found!r}"]
    return _differences_in_list([pinned_item] * len(found), found, path)


def _is_prose_like(pinned, found):
    """Whether it is still text in the same kind of container, and is empty only if it was."""
    if type(found) is not type(pinned) or bool(found) != bool(pinned):
        return False
    if isinstance(pinned, dict):
        return all(isinstance(sentences, list) for sentences in found.values())
    if isinstance(pinned, list):
        return all(isinstance(sentence, str) for sentence in found)
    return True


def _is_same_value(pinned, found):
    if isinstance(pinned, str) and pinned in PLACEHOLDERS:
        return type(found) is PLACEHOLDERS[pinned]
    if type(found) is not type(pinned):
        return False
    if isinstance(pinned, str) and (about := re.fullmatch(r"<about (.+)>", pinned)):
        return abs(Fraction(found) - Fraction(about[1])) <= SAMPLING_ERROR
    return found == pinned
