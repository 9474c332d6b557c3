"""Reads a logo from any common kind of picture file."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from documents.letterhead import Logo
from rules.basics.errors import InputError
from rules.basics.text_files import opened

MOST_BYTES = 20_000_000
MOST_PIXELS = 40_000_000

# Pillow knows more, but opens some of them by running another program.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "ICO", "AVIF")
_DRAWINGS = (".svg", ".svgz", ".eps", ".ai", ".pdf", ".emf", ".wmf")
# In pixels. This is still sharp at the greatest size at which a logo is printed.
_LARGEST_KEPT = (1800, 600)
# Pillow's modes for 16-bit greys start with this.
_DEEP_GREY = "I;16"


def read_logo(path: Path) -> Logo:
    with opened(path) as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"{path} is larger than the limit of {MOST_BYTES:,} bytes for a logo.")
    picture = _decoded(data, path)
    picture.thumbnail(_LARGEST_KEPT)
    png = BytesIO()
    picture.save(png, "PNG", icc_profile=None)
    return Logo(png.getvalue(), picture.width, picture.height)


def _decoded(data: bytes, path: Path) -> Image.Image:
    """The picture, turned as its camera said, in red, green, blue and opacity."""
    too_large = f"{path} has more than the limit of {MOST_PIXELS:,} pixels. Save a smaller copy."
    try:
        # Pillow warns of sizes that are refused here, and of faults that it reads past.
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise InputError(too_large)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.mode.startswith(_DEEP_GREY):
                # Converting it as it is would turn all but the darkest greys white.
                picture = picture.convert("I").point(lambda level: level / 256)
            return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except UnidentifiedImageError:
        if path.suffix.lower() in _DRAWINGS:
            message = f"{path} is a drawing, and a logo must be made of pixels. Export it as a PNG."
            raise InputError(message) from None
        raise InputError(f"{path} is not a picture. Save the logo as a PNG or a JPEG.") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(f"{path} is damaged or cut short. Save the logo again.") from None
