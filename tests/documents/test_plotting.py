"""A user's Matplotlib settings neither stop a picture nor change it."""

import os
import subprocess
import sys

import pytest

from documents.plotting import Figure, png_of
from tests.support import slow

SETTINGS = "text.usetex: True\nbackend: nonsense\nfont.family: Nowhere\nsavefig.dpi: 9\nold: 1\n"
DRAW = """
import sys
from documents.plotting import Figure, png_of
sys.stdout.buffer.write(png_of(lambda: Figure((1, 1)).text(0, 0, "17").figure))
"""


def picture():
    return png_of(lambda: Figure((1, 1)).text(0, 0, "17").figure)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", slow("utf-16")])
def test_a_settings_file_and_a_bad_backend(tmp_path, encoding):
    (tmp_path / "matplotlibrc").write_text(SETTINGS, encoding)
    environment = os.environ | {"MPLBACKEND": "nonsense", "MATPLOTLIBRC": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", DRAW], env=environment, capture_output=True)
    assert result.stderr == b""
    assert result.stdout == picture()


def test_settings_that_a_calling_program_made():
    import matplotlib

    plain = picture()
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30}):
        assert picture() == plain
