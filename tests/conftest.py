import gc
import io
import json
import os
import sys
from importlib import metadata
from itertools import count
from textwrap import dedent
from typing import NamedTuple

import pytest
from hypothesis import settings
from numba.core import event

from pitbook.cli.app import main
from pitbook.home import cached_resources
from rules.loading.loader import load_game

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests make millions of small objects and few cycles, so the collector can run less often.
gc.set_threshold(50_000)


def pytest_configure(config):
    """Child processes run the installed Pitbook. Where there is none, they run this checkout."""
    try:
        metadata.distribution("pitbook")
    except metadata.PackageNotFoundError:
        folders = [str(config.rootpath), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Makes the `compiled` tests slow, and gives them all to one worker.

    That worker compiles each kernel once and counts each large game once, and no other process
    writes to its cache. A large count still uses every core.
    """
    for item in items:
        if item.get_closest_marker("compiled"):
            item.add_marker(pytest.mark.slow)
            item.add_marker(pytest.mark.xdist_group("compiled"))


def pytest_collection_finish():
    """Spares the garbage collector from searching every imported module again and again."""
    gc.freeze()


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def words(self):
        """The output with its line breaks and columns taken out."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def _compile_only_where_marked(request):
    with event.install_recorder("numba:compile") as compilations:
        yield
    if compilations.buffer and not request.node.get_closest_marker("compiled"):
        pytest.fail("This test compiles a kernel. Mark it with @pytest.mark.compiled.")


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PITBOOK_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def warm(home, shared_cache):
    """Shares one cache among the tests that ask, so that each large game is solved once."""
    home.mkdir(exist_ok=True)
    (home / "cache").symlink_to(shared_cache, target_is_directory=True)
    return cached_resources()


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process. A traceback fails the test."""

    def run(*arguments, answers=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in answers)))
        with pytest.raises(SystemExit) as stop:
            main([str(each) for each in arguments])
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    numbers = count(1)

    def write(text, name=None):
        path = tmp_path / (name or f"file{next(numbers)}.yaml")
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def variant(write):
    def variant(text, extends="three-card-poker"):
        return load_game(write(f"extends: {extends}\n{dedent(text)}"))

    return variant
