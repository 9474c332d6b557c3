"""Compiles a kernel on first use, and keeps its machine code on disk.

A kernel is a compiled function that Python calls. It releases the interpreter's lock, so threads
can run it on every core. A helper is a function that kernels call, and is compiled into them.
"""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import register_jitable

from certification.counting import card_rows
from certification.methods.compiled.results import result_column
from certification.resources import Resources
from rules.basics.errors import InputError

Function = TypeVar("Function", bound=Callable[..., Any])

# An unsigned index spares Numba the test for a negative one, which slows an inner loop.
unsigned: Any = np.uint32

# Numba's index files end in .nbi, and its machine code in .nbc.
_CACHED_FILES = "*.nb?"
_FOLDER_NAME_LENGTH = 12
_COMPILING = "Compiling a counting routine. This happens only once, and takes some seconds."


def kernel(function: Function) -> Function:
    """Marks a kernel. Run it through `runner`, which sees that its machine code is kept."""
    # NumPy's error model leaves out the test for zero before each division.
    return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))


def helper(function: Function) -> Function:
    """Lets kernels call a function. To Python it stays a plain one."""
    register: Any = register_jitable
    return cast(Function, register(error_model="numpy")(function))


def inlined(function: Function) -> Function:
    """A helper that is always written into its callers, for an inner loop with many arguments."""
    register: Any = register_jitable
    return cast(Function, register(error_model="numpy", forceinline=True)(function))


# The modules that define these must not import Numba.
helper(card_rows.rank_of)
helper(card_rows.suit_of)
helper(result_column)


def make_ready(function: Any, arguments: Sequence[Any], resources: Resources) -> None:
    """Loads a kernel's machine code for arguments of these types, or else compiles and keeps it."""
    signature = tuple(map(numba.typeof, arguments))
    if signature in function.signatures:
        return
    folder = _cache_folder(resources)
    is_first_use = not function.signatures
    if folder and is_first_use:
        _drop_damaged(folder)
        _cache_in(folder, function)
    try:
        with event.install_listener("numba:compile", _Announcer(resources)):
            function.compile(signature)
    except OSError as error:
        raise InputError(
            f"Compiled code cannot be kept in {folder}: {error.strerror}. Check that folder and "
            "its disk, and try again."
        ) from None
    if folder and function.stats.cache_misses:
        _write_checksums(folder)


class _Announcer(event.Listener):
    """A listener that tells the user when compiling starts, once in the life of the process."""

    has_told = False

    def __init__(self, resources: Resources) -> None:
        self._tell = resources.tell

    def on_start(self, _: object) -> None:
        if not _Announcer.has_told:
            _Announcer.has_told = True
            self._tell(_COMPILING)

    def on_end(self, _: object) -> None:
        pass


def _cache_folder(resources: Resources) -> Path | None:
    """A folder that is named for all the source that goes into kernels.

    Numba notices a change to a kernel's own file, but not to the files of its helpers.
    """
    if resources.kernels is None:
        return None
    sources = [*sorted(Path(__file__).parent.glob("*.py")), Path(card_rows.__file__)]
    digest = hashlib.sha256()
    for path in sources:
        digest.update(path.read_bytes())
    return resources.kernels / digest.hexdigest()[:_FOLDER_NAME_LENGTH]


def _cache_in(folder: Path, function: Any) -> None:
    numba.config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    # With no folder to write in, the kernel is compiled on each run.
    with suppress(RuntimeError):
        function.enable_caching()


def _write_checksums(folder: Path) -> None:
    with suppress(OSError):
        for path in folder.rglob(_CACHED_FILES):
            _checksum_file(path).write_bytes(_checksum(path))


def _drop_damaged(folder: Path) -> None:
    """Deletes each file that fails its checksum, since Numba would load it as it stands."""
    for path in folder.rglob(_CACHED_FILES):
        if not _is_intact(path):
            with suppress(OSError):
                path.unlink()


def _is_intact(path: Path) -> bool:
    try:
        return _checksum_file(path).read_bytes() == _checksum(path)
    except OSError:
        return False


def _checksum_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.sum")


def _checksum(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
