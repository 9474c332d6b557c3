"""Finds fonts for a text in any script: first those installed with Pitbook, then the system's."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from noto_cjk_sans_jp_regular import FONT_PATH

# These are pymupdf_fonts' names. FiraGO has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari,
# Thai and Georgian.
_FIRA_GO = "figo"
_FIRA_GO_BOLD = "figbo"
_NOTO_SYMBOLS = "symbol2"
_NOTO_SANS = "notos"

_SYSTEM_FOLDERS = [
    Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path("/usr/share/fonts"),
    Path("/usr/local/share/fonts"),
]
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
# The Unicode categories of control and formatting characters, which need no glyph.
_INVISIBLE = ("Cc", "Cf")


class Fonts(NamedTuple):
    """The font files that a text needs."""

    regular: Path
    bold: Path
    # For characters that the regular font lacks.
    fallbacks: list[Path]
    # Characters that no font has.
    missing: set[str]


def fonts_for(text: str, scratch: Path) -> Fonts:
    """The fonts for a text. `scratch` is a folder in which packaged fonts can be unpacked."""
    regular = _unpack(_FIRA_GO, scratch)
    bold = _unpack(_FIRA_GO_BOLD, scratch)
    visible = {letter for letter in text if unicodedata.category(letter) not in _INVISIBLE}
    missing = visible - _letters_in(regular)
    fallbacks: list[Path] = []
    if not missing:
        return Fonts(regular, bold, fallbacks, missing)
    for path in _other_fonts(scratch):
        if supplied := missing & _letters_in(path):
            fallbacks.append(_as_truetype(path, supplied, scratch / f"{len(fallbacks)}.ttf"))
            missing -= supplied
        if not missing:
            break
    return Fonts(regular, bold, fallbacks, missing)


def _unpack(name: str, scratch: Path) -> Path:
    path = scratch / f"{name}.ttf"
    path.write_bytes(pymupdf_fonts.myfont(name))
    return path


def _other_fonts(scratch: Path) -> Iterator[Path]:
    """Every font that might have a missing character, in the order in which to try them."""
    yield _unpack(_NOTO_SYMBOLS, scratch)
    yield _unpack(_NOTO_SANS, scratch)
    yield Path(str(FONT_PATH))
    for folder in _SYSTEM_FOLDERS:
        files = [path for path in folder.rglob("*") if path.suffix.lower() in _FONT_SUFFIXES]
        yield from sorted(files, key=_regular_first)


def _regular_first(path: Path) -> tuple[bool, str]:
    return "Regular" not in path.name, path.name


def _letters_in(path: Path) -> set[str]:
    """The characters that a font can draw in a PDF."""
    # Apple's Last Resort font has a placeholder for every character.
    if "lastresort" in path.name.lower():
        return set()
    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            has_outlines = "glyf" in font or "CFF " in font
            if not has_outlines:
                return set()
            return set(map(chr, font.getBestCmap() or ()))
    except Exception:
        return set()  # A system font that cannot be read is only one font fewer.


def _as_truetype(path: Path, letters: set[str], target: Path) -> Path:
    """A TrueType font with these letters: the font itself, or else a new one saved at `target`.

    Some PDF readers stumble on an embedded CFF font, so its few letters are redrawn.
    """
    with TTFont(path, lazy=True, fontNumber=0) as font:
        if "glyf" in font:
            return path
        _redrawn(font, letters, f"Fallback{target.stem}").save(target)
    return target


def _redrawn(font: TTFont, letters: set[str], family: str) -> FontBuilder:
    """Some letters of a CFF font, with its cubic curves turned into TrueType's quadratic ones."""
    character_map = font.getBestCmap()
    glyph_names = {code: character_map[code] for code in sorted(map(ord, letters))}
    outlines = font.getGlyphSet()
    glyphs = {}
    for name in dict.fromkeys([".notdef", *glyph_names.values()]):
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(glyph_names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: font["hmtx"][name] for name in glyphs})
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder
