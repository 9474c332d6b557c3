"""Every package that Pitbook imports is one that it asks pip for."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from tests.support import ROOT

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
OWN = SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
# The formatter gives every import this shape. Parsing all the source would take seconds.
IMPORT = re.compile(
    r"^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?:$| as |  #))", re.MULTILINE
)


def plain_name(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_imported_package_is_declared():
    imported = set()
    for package in OWN:
        for path in (ROOT / package).rglob("*.py"):
            imported.update(map("".join, IMPORT.findall(path.read_text("utf-8"))))
    imported -= {*OWN, *sys.stdlib_module_names}
    assert {"fontTools", "numpy", "chardet"} <= imported
    declared = set(map(plain_name, SETTINGS["project"]["dependencies"]))
    suppliers = packages_distributions()
    for module in imported:
        assert declared & set(map(plain_name, suppliers[module])), f"{module} is not declared"
