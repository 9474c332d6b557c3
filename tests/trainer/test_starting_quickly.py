"""Importing is most of the wait for a first question, so a drill imports only what it needs."""

import subprocess
import sys

import pytest

from rules.basics.errors import FileError
from rules.comparing.digest import rules_digest
from rules.loading.lineage import bundled_games
from rules.loading.loader import load_game

SCRIPT = """
import atexit, sys
from pitbook.cli.app import main

atexit.register(lambda: print(*sys.modules))
main(["drill", "three-card-poker", "--trainee", "Sam", "--seed", "1"])
"""
NOT_NEEDED = {
    "jsonschema",
    "numpy",
    "rules.model.setting",
    "rules.scenarios",
    "trainer.dealing.stacking.stacker",
    "trainer.exams",
    "trainer.questions.layouts",
    "trainer.questions.runs",
    "trainer.questions.settling.table",
    "trainer.questions.table",
    "trainer.questions.turns",
    "trainer.reference",
    "trainer.titles.turns",
}


def test_a_three_card_drill_imports_nothing_that_only_other_games_or_exams_need():
    command = [sys.executable, "-c", SCRIPT]
    ran = subprocess.run(command, input="", capture_output=True, encoding="utf-8", check=True)
    imported = set(ran.stdout.splitlines()[-1].split())
    assert "trainer.quiz.quiz" in imported
    assert imported & NOT_NEEDED == set()


@pytest.mark.parametrize("name", bundled_games())
def test_a_trusted_game_is_the_one_that_passes_the_schema(name):
    assert rules_digest(load_game(name, trust_bundled=True)) == rules_digest(load_game(name))


def test_a_users_file_is_checked_even_where_its_parent_is_trusted(tmp_path):
    variant = tmp_path / "house.yaml"
    variant.write_text("extends: three-card-poker\nlimts: {minimum: 5}\n")
    with pytest.raises(FileError, match='Did you mean "limits"'):
        load_game(variant, trust_bundled=True)
