"""Output to a full disk, a closed pipe or a code page, and text that would upset a terminal."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from certification.methods.compiled.compiling import kernel, make_ready
from certification.methods.staged.stages import Staging
from certification.resources import Resources
from pitbook.cli.views.harmless import for_terminal
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import table
from rules.basics.errors import InputError
from rules.basics.saving import write_new, write_whole
from tests.support import COMMAND

# As YAML and JSON write them: clear the screen, hide text, return, ring, and reverse.
NASTY = r"A\u001b[2J\u001b[8mB\rC\u0007\u009b\u202eD"


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["--version"], ["games", "--help"]], ids=" ".join)
def test_a_full_standard_output_is_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*COMMAND, *arguments], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert b"No space left" in line


@pytest.mark.skipif(os.name != "posix", reason="needs a pipe")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "--version"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


@pytest.mark.compiled
def test_a_full_compiled_cache_is_named(tmp_path, monkeypatch):
    @kernel
    def doubled(number):
        return 2 * number

    monkeypatch.setattr(os, "replace", no_space)
    with pytest.raises(InputError, match=r"Compiled code cannot be kept in .*No space left"):
        make_ready(doubled, [1], Resources(kernels=tmp_path))


def test_a_full_result_cache_costs_one_warning_and_not_the_result(run, monkeypatch):
    monkeypatch.setattr(os, "fsync", no_space)
    # Only the results of slow methods are kept.
    monkeypatch.setattr(Staging, "slow", True)
    result = run("certify", "three-card-poker")
    assert result.status == 0
    assert result.err.count("results cannot be kept") == 1


@pytest.mark.parametrize("save", [write_whole, write_new])
def test_all_of_a_file_is_there_when_it_is_synced(tmp_path, monkeypatch, save):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    save(tmp_path / "file", b"12345")
    assert sizes == [5]


def test_redirected_output_keeps_a_name_that_the_code_page_lacks(run, write, monkeypatch):
    redirected = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", redirected)
    run("show", write("extends: three-card-poker\nname: Łódź 三张"))
    assert "Łódź 三张".encode() in redirected.buffer.getvalue()


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", "game.yaml"],
        ["certify", "game.yaml"],
        ["drill", "game.yaml", "--trainee", "Sam", "--kind", "payout"],
        ["progress", "--trainee", "A\x1b[2J\u202eD"],
        ["audit", "three-card-poker", "log.csv"],
        ["verify", "certificate.json"],
        ["show", "A\x1b[2J\rB.yaml"],
    ],
    ids=["show", "certify", "drill", "name", "log", "certificate", "file name"],
)
def test_control_characters_never_reach_the_terminal(run, write, monkeypatch, arguments):
    write(f'extends: three-card-poker\nname: "{NASTY}"\nabout: "{NASTY}"', "game.yaml")
    raw = "A\x1b[2J\x07\u202eD"
    write(f"round,player,dealer,pair-plus,net\n{raw},2c 5d 9h,3c 6d Jh,10,50\n", "log.csv")
    if "verify" in arguments:
        run("certify", "game.yaml", "--certificate", "certificate.json")
    # Typer would strip some of the codes from output that is not a terminal's.
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    result = run(*arguments)
    shown = result.out + result.err
    assert shown
    for code in ["\x1b[2J", "\x1b[8m", "\r", "\x07", "\x9b", "\u202e"]:
        assert code not in shown


def test_our_colours_pass_and_the_same_codes_in_a_users_text_do_not():
    green = "\x1b[38;5;34m"
    painted = Look(colour=True, unicode=True).paint(f"Right{green}", "green")
    assert for_terminal(painted + green) == f"{green}Right�[38;5;34m\x1b[0m�[38;5;34m"


def test_a_table_stays_in_line():
    rows = [["a\x1b[31m\u202e\tb\r\u200fc", "1"], ["plain", "2"]]
    assert table(rows, align="lr").split("\n") == ["  a�[31m� b c  1", "  plain        2"]


@pytest.mark.parametrize("command", ["certify", "show"])
def test_a_games_name_cannot_forge_a_line(run, write, command):
    game = write('extends: three-card-poker\nname: "Harbour\\nAPPROVED by the lab"')
    assert run(command, game).out.splitlines()[0] == "Harbour APPROVED by the lab"
