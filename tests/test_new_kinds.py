"""A new kind of step, effect or condition cannot be skipped in silence: mypy lists each place."""

import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.support import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("new-kinds"),
    pytest.mark.skipif(not find_spec("mypy"), reason="mypy comes with the dev extra"),
]

PACKAGES = ["pitbook", "trainer", "certification", "documents", "rules"]
# For each new class, the module and the union that it joins.
NEW_KINDS = {
    "NewStep": ("rules/model/steps.py", "Step"),
    "NewEffect": ("rules/model/choices.py", "Effect"),
    "NewCondition": ("rules/model/conditions.py", "Simple"),
}
# The referee, the analyser, the fingerprint and the rules in words must each be among those listed.
PLACES = [
    ("NewStep", "rules/referee/"),
    ("NewStep", "certification/methods/"),
    ("NewStep", "rules/comparing/"),
    ("NewStep", "rules/wording/"),
    ("NewEffect", "rules/referee/"),
    ("NewEffect", "certification/analysis/"),
    ("NewEffect", "rules/comparing/"),
    ("NewEffect", "rules/wording/"),
    ("NewCondition", "rules/referee/"),
    ("NewCondition", "certification/counting/"),
    ("NewCondition", "rules/comparing/"),
    ("NewCondition", "rules/wording/"),
    ("NewCondition", "rules/keys/"),
]


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What mypy says of a copy of the source, in which each union has one more member."""
    copy = tmp_path_factory.mktemp("source")
    shutil.copy(ROOT / "pyproject.toml", copy)
    for package in PACKAGES:
        shutil.copytree(ROOT / package, copy / package)
    for name, (module, union) in NEW_KINDS.items():
        source = (copy / module).read_text("utf-8")
        before = f"\n{union}: TypeAlias = "
        assert before in source
        after = f"\nclass {name}: ...\n{before}{name} | "
        (copy / module).write_text(source.replace(before, after), "utf-8")
    checked = subprocess.run(
        [sys.executable, "-m", "mypy"], cwd=copy, capture_output=True, text=True, check=False
    )
    return checked.stdout.replace("\\", "/").splitlines()


@pytest.mark.parametrize(("kind", "folder"), PLACES)
def test_mypy_lists_the_place(complaints, kind, folder):
    in_folder = [line for line in complaints if line.startswith(folder)]
    assert any('"assert_never"' in line and kind in line for line in in_folder)
