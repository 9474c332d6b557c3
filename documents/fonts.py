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

_SYSTEM_FOLDERS = [
    Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
    Path("/System/Library/Fonts"),
    Path("/Library/Fonts"),
    Path("/usr/share/fonts"),
    Path("/usr/local/share/fonts"),
]


class Fonts(NamedTuple):
    regular: Path
    bold: Path
    fallbacks: list[Path]
    # Characters that no font has.
    missing: set[str]


def fonts_for(text: str, scratch: Path) -> Fonts:
    """`scratch` is a folder in which the packaged fonts can be unpacked."""

    def unpacked(name: str) -> Path:
        (scratch / f"{name}.ttf").write_bytes(pymupdf_fonts.myfont(name))
        return scratch / f"{name}.ttf"

    def candidates() -> Iterator[Path]:
        yield from map(unpacked, ["symbol2", "notos"])
        yield Path(str(FONT_PATH))
        for folder in _SYSTEM_FOLDERS:
            files = (
                path
                for path in folder.rglob("*")
                if path.suffix.lower() in (".ttf", ".otf", ".ttc")
            )
            yield from sorted(files, key=lambda path: ("Regular" not in path.name, path.name))

    # FiraGO has Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Thai and Georgian.
    regular, fallbacks = unpacked("figo"), list[Path]()
    drawn = {letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf")}
    missing = drawn - _letters(regular)
    for path in candidates() if missing else ():
        if found := missing & _letters(path):
            fallbacks.append(_as_truetype(path, found, scratch / f"{len(fallbacks)}.ttf"))
            missing -= found
        if not missing:
            break
    return Fonts(regular, unpacked("figbo"), fallbacks, missing)


def _letters(path: Path) -> set[str]:
    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            outlined = "glyf" in font or "CFF " in font
            usable = outlined and "lastresort" not in path.name.lower()
            return set(map(chr, font.getBestCmap() or ())) if usable else set()
    except Exception:
        return set()  # A system font that cannot be read is only one font fewer.


def _as_truetype(path: Path, letters: set[str], target: Path) -> Path:
    """Some PDF readers stumble on an embedded CFF font, so its few letters are redrawn."""
    with TTFont(path, lazy=True, fontNumber=0) as font:
        if "glyf" in font:
            return path
        names = {ord(letter): font.getBestCmap()[ord(letter)] for letter in sorted(letters)}
        outlines, glyphs = font.getGlyphSet(), {}
        for name in dict.fromkeys([".notdef", *names.values()]):
            pen = TTGlyphPen(None)
            outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
            glyphs[name] = pen.glyph()
        builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: font["hmtx"][name] for name in glyphs})
        builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
        builder.setupNameTable({"familyName": f"Fallback{target.stem}", "styleName": "Regular"})
        builder.setupOS2()
        builder.setupPost()
        builder.save(target)
    return target
