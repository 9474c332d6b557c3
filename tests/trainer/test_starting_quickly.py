"""Importing is most of the wait for a drill or a small count, so each imports what it needs."""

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
main(sys.argv[1:])
"""
NOT_FOR_A_DRILL = {
    "certification",
    "documents",
    "pitbook.letterheads",
    "rules.model.prizes",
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
NOT_FOR_A_CERTIFICATION = {
    "certification.analysis.caps.seat_edges",
    "certification.checks.profiles",
    "certification.methods.board.standings",
    "certification.methods.compiled",
    "certification.reports.files",
    "certification.reports.particulars",
    "documents.letterhead",
    "numba",
    "pitbook.letterheads",
    "rules.model.prizes",
    "rules.referee.settlement",
    "trainer",
}


def imported_by(*arguments):
    command = [sys.executable, "-c", SCRIPT, *arguments]
    ran = subprocess.run(command, input="", capture_output=True, encoding="utf-8", check=True)
    return set(ran.stdout.splitlines()[-1].split())


def test_a_three_card_drill_imports_nothing_that_only_other_games_or_exams_need():
    imported = imported_by("drill", "three-card-poker", "--trainee", "Sam", "--seed", "1")
    assert "trainer.quiz.quiz" in imported
    assert imported & NOT_FOR_A_DRILL == set()


@pytest.mark.slow
def test_a_three_card_certification_imports_nothing_that_only_other_games_or_reports_need():
    imported = imported_by("certify", "three-card-poker")
    assert "certification.certify" in imported
    assert imported & NOT_FOR_A_CERTIFICATION == set()


@pytest.mark.parametrize("name", bundled_games())
def test_a_trusted_game_is_the_one_that_passes_the_schema(name):
    assert rules_digest(load_game(name, trust_bundled=True)) == rules_digest(load_game(name))


def test_a_users_file_is_checked_even_where_its_parent_is_trusted(tmp_path):
    variant = tmp_path / "house.yaml"
    variant.write_text("extends: three-card-poker\nlimts: {minimum: 5}\n")
    with pytest.raises(FileError, match='Did you mean "limits"'):
        load_game(variant, trust_bundled=True)
