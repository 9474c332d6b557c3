"""The examples in the README, the manual and the help run as they are shown.

A YAML or CSV block under a comment with a file's name is saved as that file. Every command in a
block is run. In a console block, a line after `> ` is typed as an answer, and each other line must
be in the output. A command that is only mentioned must exist, and so must its flags.
"""

import doctest
import re
import shlex
import signal
from pathlib import Path

import pytest
import typer

from pitbook.cli.app import build_app
from pitbook.web.server.running import Server
from tests.support import ROOT

README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND_AND_OUTPUT = re.compile(r"^\$ pitbook (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
# The last command of a line in a shell, as in "pip install . && .venv/bin/pitbook games".
SHELL_COMMAND = re.compile(r"(?:^|\.venv/bin/)pitbook (.*)", re.MULTILINE)
PITBOOK = typer.main.get_command(build_app())

every_page = pytest.mark.parametrize(
    "page", [README, *MANUAL], ids=lambda page: page.relative_to(ROOT).as_posix()
)


@pytest.fixture
def run_example(run, monkeypatch):
    """Runs a command as it is written. A server gets only loopback, and Ctrl-C as it starts."""
    run_until_stopped = Server.run

    def interrupted(server):
        server.stop()
        run_until_stopped(server)
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "run", interrupted)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run_example(command, answers=()):
        words = shlex.split(command, comments=True)
        if words[0] == "serve":
            words += ["--host", "127.0.0.1", "--port", "0"]
        result = run(*words, answers=answers)
        stated = re.search(r"# exits (\d)", command)
        assert result.status == (int(stated[1]) if stated else 0), f"{command}\n{result.err}"
        return " ".join((result.err + result.out).split())

    return run_example


def check_console(run_example, block):
    for command, shown in COMMAND_AND_OUTPUT.findall(block):
        lines = shown.splitlines()
        answers = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
        printed = run_example(command, answers)
        for line in lines:
            if line != "..." and not line.startswith("> "):
                assert " ".join(line.split()) in printed, command


@every_page
@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_examples(page, run_example):
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if name := re.match(r"# (\S+\.(yaml|csv))\n", block):
            Path(name[1]).write_text(block, "utf-8")
        elif language == "console":
            check_console(run_example, block)
        elif language == "sh":
            for command in SHELL_COMMAND.findall(block):
                run_example(command)
        elif language == "python":
            test = doctest.DocTestParser().get_doctest(block, {}, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test).failed
        else:
            assert "$ pitbook" not in block, "A command belongs in a block that is run."


def test_the_language_reference_opens_with_a_game_that_stands_alone(run, write):
    _, text = BLOCK.findall((ROOT / "docs" / "language.md").read_text("utf-8"))[0]
    keys = set(re.findall(r"^(\w+):", text, re.MULTILINE))
    assert "extends" not in keys
    assert keys >= {"deck", "options", "round", "hands", "showdown", "bets", "paytables"}
    assert keys >= {"procedure", "wording", "claims"}
    assert run("validate", "--strict", write(text)).status == 0


def commands_under(command):
    yield command
    for inner in getattr(command, "commands", {}).values():
        yield from commands_under(inner)


def flags_of(command):
    flags = {"--help"}
    for parameter in command.params:
        flags.update(parameter.opts, parameter.secondary_opts)
    return flags


def check_mention(mention):
    words = shlex.split(mention)
    command = PITBOOK
    while words and not words[0].startswith("-") and hasattr(command, "commands"):
        assert words[0] in command.commands, mention
        command = command.commands[words.pop(0)]
    flags = {word for word in words if word.startswith("--")}
    assert flags <= flags_of(command), mention


@every_page
def test_a_command_that_is_mentioned_exists_with_its_flags(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for mention in re.findall(r"`pitbook ([^`]*)`", prose):
        check_mention(mention)


@every_page
def test_a_flag_that_is_mentioned_alone_belongs_to_some_command(page):
    known = {"--prefer-binary"}  # pip's
    for command in commands_under(PITBOOK):
        known |= flags_of(command)
    prose = BLOCK.sub("", page.read_text("utf-8"))
    assert set(re.findall(r"`(--[a-z-]+)", prose)) <= known


def test_scripting_lists_every_flag():
    page = (ROOT / "docs" / "scripting.md").read_text("utf-8")
    for command in commands_under(PITBOOK):
        for parameter in command.params:
            flag = parameter.opts[0]
            assert not flag.startswith("--") or re.search(rf"{flag}[` ]", page), flag


def test_the_examples_in_the_help_use_flags_that_exist():
    examples = []
    for command in commands_under(PITBOOK):
        epilog = command.epilog or ""
        examples += re.findall(r"pitbook (.*)", epilog.replace("\\\n", ""))
    assert len(examples) > len(PITBOOK.commands)
    for example in examples:
        check_mention(example)


def anchors_in(page):
    anchors = set()
    for heading in re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE):
        anchors.add(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
    return anchors


@every_page
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors_in(target), f"{file}#{anchor}"


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in README.read_text("utf-8").splitlines() if "/pytest" in line)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()
