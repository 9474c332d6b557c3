"""A file of one kind that is given in place of another draws one message."""

from itertools import permutations

import pytest

from certification.checks.profiles import load_profile
from pitbook.letterheads.loading import load_letterhead
from rules.basics.errors import FileError
from rules.loading.loader import load_game
from rules.scenarios.files import run_scenarios
from trainer.exams.blueprint import load_blueprint

KINDS = {
    "a game": (load_game, "extends: three-card-poker\nname: Ours\nlimits: {minimum: 5}\n"),
    "a jurisdiction's profile": (load_profile, "jurisdiction: X\ndated: 2024-01-01\nsource: Y\n"),
    "a scenario file": (run_scenarios, "game: three-card-poker\nrounds: [{name: One}]\n"),
    "an exam's blueprint": (load_blueprint, "name: Final\nquestions: 5\nminutes: 10\n"),
    "a letterhead": (load_letterhead, "name: Lab\naddress: 1 Quay\npaper: A4\n"),
}


def messages(load, path):
    with pytest.raises(FileError) as refusal:
        load(path)
    return [fault.message for fault in refusal.value.faults]


@pytest.mark.parametrize(("given", "wanted"), list(permutations(KINDS, 2)))
def test_each_kind_is_named_in_place_of_each_other(write, given, wanted):
    load, _ = KINDS[wanted]
    _, text = KINDS[given]
    assert messages(load, write(text)) == [f"This file is {given}, and {wanted} is wanted here."]


def test_a_certificate_is_named_in_place_of_a_game(run, tmp_path):
    path = tmp_path / "certificate.json"
    run("certify", "three-card-poker", "--bet", "pair-plus", "--certificate", path)
    assert messages(load_game, path) == ["This file is a certificate, and a game is wanted here."]


def test_one_stray_key_does_not_make_a_file_another_kind(write):
    (message,) = messages(load_letterhead, write("name: Lab\naddress: 1 Quay\ndated: today\n"))
    assert message.startswith('"dated" is not a setting')
