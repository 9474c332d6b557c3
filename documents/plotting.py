"""Matplotlib with its own default settings, so that a picture is the same for every user.

Import Matplotlib only through this module. As it is first imported it reads MPLBACKEND and the
first `matplotlibrc` that it finds, and a bad one of either would stop it.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

__all__ = [
    "Axes",
    "Circle",
    "Figure",
    "FuncFormatter",
    "NullLocator",
    "PercentFormatter",
    "Rectangle",
    "png_of",
]


@contextmanager
def _users_settings_hidden() -> Iterator[None]:
    backend = os.environ.pop("MPLBACKEND", None)
    try:
        # Matplotlib looks first in the current folder, and this one has an empty `matplotlibrc`.
        with chdir(Path(__file__).parent / "plotting_settings"):
            yield
    finally:
        if backend is not None:
            os.environ["MPLBACKEND"] = backend


with _users_settings_hidden():
    import matplotlib

from matplotlib.axes import Axes  # noqa: E402
from matplotlib.figure import Figure  # noqa: E402
from matplotlib.patches import Circle, Rectangle  # noqa: E402
from matplotlib.ticker import FuncFormatter, NullLocator, PercentFormatter  # noqa: E402


def png_of(draw: Callable[[], Figure]) -> bytes:
    """The figure that `draw` makes, as a PNG."""
    # A program that calls Pitbook may have imported Matplotlib first, and changed its settings.
    defaults: Any = matplotlib.rcParamsDefault
    png = BytesIO()
    with matplotlib.rc_context({key: defaults[key] for key in defaults if key != "backend"}):
        draw().savefig(png, format="png", metadata={"Software": None})
    return png.getvalue()
