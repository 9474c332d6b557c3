"""The examples in the README and the manual run as they are shown.

A YAML or CSV block under a comment with a file's name is saved as that file. In a console block
each command is run, and each line after it must be in its output.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support import ROOT, slow

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_console(run, block):
    for command, shown in re.findall(r"^\$ pitbook (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        result = run(*shlex.split(command, comments=True))
        expected = re.search(r"# exits (\d)", command)
        assert result.status == (int(expected[1]) if expected else 0), result.err
        printed = " ".join((result.err + result.out).split())
        for line in shown.splitlines():
            assert line == "..." or " ".join(line.split()) in printed


@pytest.mark.parametrize("page", [PAGES[0], *map(slow, PAGES[1:])], ids=lambda page: page.name)
@pytest.mark.usefixtures("warm")
def test_examples(page, run):
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if name := re.match(r"# (\S+\.(yaml|csv))\n", block):
            Path(name[1]).write_text(block, "utf-8")
        elif language == "console":
            run_console(run, block)
        elif language == "python":
            test = doctest.DocTestParser().get_doctest(block, {}, page.name, None, 0)
            assert not doctest.DocTestRunner().run(test).failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in PAGES[0].read_text("utf-8").splitlines() if "/pytest" in line)
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()
