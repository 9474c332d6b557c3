"""Looks through a workbook's XML for what calamine, which reads its values, does not tell.

Calamine gives an error as a blank, and shows neither formulas nor formats. It also makes room for
a whole sheet at once, and ends the process if it cannot, so sizes must be known beforehand. The
XML of a sheet is searched as bytes, because to parse it would take as long as the audit.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import IO
from xml.etree import ElementTree
from zipfile import ZipFile

from rules.basics.errors import InputError
from rules.basics.sheets import limits
from rules.basics.words import quoted

_BYTES_AT_A_TIME = 1 << 20
_MOST_BYTES_IN_A_ROW = 8 << 20
_ZERO_POCKETS = ("00", "000")

# Any tag may have a prefix, as in <x:c>.
_FILLED_CELL = re.compile(rb"""r=(?<=\sr=)["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>\s*<[^/]""")
_CELL_WITH_NO_ADDRESS = re.compile(rb"c(?<=[<:]c)(?=[\s/>])(?![^<>]*\sr=)")
_CELL_START = re.compile(rb"<(?:\w+:)?c[\s/>]")
_ROW_END = re.compile(rb"</(?:\w+:)?row>|<(?:\w+:)?row\b[^<>]*/>")
_FORMULA_START = re.compile(rb"f(?<=[<:]f)[\s/>]")
_ERROR_TYPE = re.compile(rb"""t=["']e["']""")
_CELL = re.compile(
    rb"<(?:\w+:)?c(?P<attributes>\s[^<>]*)?(?<!/)>\s*"
    rb"(?P<has_formula><(?:\w+:)?f\b[^<>]*(?:/>|>(?P<formula>[^<]*)</[^<>]*>)\s*)?"
    rb"(?:<(?:\w+:)?v(?:\s[^<>]*)?(?<!/)>(?P<value>[^<]*))?"
)
_ATTRIBUTE = re.compile(rb"""(\w+)=["']([^"']*)""")
_ADDRESS = re.compile(rb"([A-Za-z]+)(\d+)")


class Zeros(Enum):
    """Which numbers keep the leading zeros that a format such as "000" shows."""

    NONE = auto()
    # Only the number 0, as the pocket 00 or 000.
    POCKETS = auto()
    ALL = auto()


@dataclass
class SheetSurvey:
    """The cells of a sheet whose values calamine gets wrong, by row from 1 and column from 0."""

    # What the cell shows: "#REF!", "=E2-D2" or "00".
    shown: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    # For those that have no value, what they hold in words.
    without_value: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))


class Surveyor:
    """Surveys the sheets of one workbook. One that passes a limit is refused."""

    def __init__(self, archive: ZipFile, path: Path, zeros: Zeros) -> None:
        _check_unpacked_size(archive, path)
        self._archive = archive
        self._path = path
        workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
        self._parts = _sheet_parts(archive, workbook)
        # A program that cannot work formulas out stores 0 for each, and sets this.
        self._results_are_stale = any(
            settings.get("fullCalcOnLoad") in ("1", "true")
            for settings in workbook.iterfind("{*}calcPr")
        )
        self._zeros = zeros
        self._digits_of_style = _padded_styles(archive, zeros)

    def survey(self, sheet_name: str) -> SheetSurvey:
        where = f"{self._path}, sheet {quoted(sheet_name)}"
        survey = SheetSurvey()
        extent = _Extent()
        with self._archive.open(self._parts[sheet_name]) as xml:
            for piece in _whole_rows(xml, where):
                extent.add(piece)
                extent.check(where)
                if (
                    self._digits_of_style
                    or _FORMULA_START.search(piece)
                    or _ERROR_TYPE.search(piece)
                ):
                    for cell in _CELL.finditer(piece):
                        self._add_if_odd(survey, cell, where)
        return survey

    def _add_if_odd(self, survey: SheetSurvey, cell: re.Match[bytes], where: str) -> None:
        value = cell["value"] or b""
        if self._zeros is Zeros.ALL:
            may_be_padded = value.isdigit()
        else:
            may_be_padded = value in (b"0", b"0.0")
        if not cell["has_formula"] and not may_be_padded and value[:1] not in b"#":
            return
        attributes = dict(_ATTRIBUTE.findall(cell["attributes"] or b""))
        kind = attributes.get(b"t", b"n")
        # A formula whose result is empty text has no value either, but is marked as text.
        is_unworked = self._results_are_stale or (not value and kind != b"str")
        digits = self._digits_of_style.get(attributes.get(b"s", b"0"))
        in_words = ""
        if cell["has_formula"] and is_unworked:
            shown = "=" + html.unescape((cell["formula"] or b"...").decode())
            in_words = f"the formula {quoted(shown)}, which was never worked out"
        elif kind == b"e":
            shown = value.decode()
            in_words = f"the error {quoted(shown)}"
        elif kind == b"n" and may_be_padded and digits:
            shown = value.decode().removesuffix(".0").zfill(digits)
        else:
            return
        if not shown:
            return
        address = _ADDRESS.fullmatch(attributes.get(b"r", b""))
        if address is None:
            raise InputError(
                f"{where} has {quoted(shown)} in a cell with no address. "
                "Open the workbook in a spreadsheet program, and save it again."
            )
        row, column = int(address[2]), _column_number(address[1]) - 1
        survey.shown[row][column] = shown
        if in_words:
            survey.without_value[row][column] = in_words


class _Extent:
    """The last row and the last column that hold anything, in the XML that has been seen."""

    def __init__(self) -> None:
        self._rows = 0
        self._columns = 0

    def add(self, piece: bytes) -> None:
        if addresses := _FILLED_CELL.findall(piece):
            columns, rows = zip(*addresses, strict=True)
            self._columns = max(self._columns, *map(_column_number, set(columns)))
            self._rows = max(self._rows, *map(int, set(rows)))
        if _CELL_WITH_NO_ADDRESS.search(piece):
            # Such cells follow one another.
            widths = [len(_CELL_START.findall(row)) for row in _ROW_END.split(piece)]
            self._columns = max(self._columns, *widths)
            self._rows += len(widths)

    def check(self, where: str) -> None:
        if self._columns > limits.MOST_COLUMNS:
            raise limits.too_wide(where)
        if self._rows * self._columns > limits.MOST_CELLS_IN_A_SHEET:
            raise InputError(
                f"{where} reaches row {self._rows:,} and column {self._columns:,}, which passes "
                f"the limit of {limits.MOST_CELLS_IN_A_SHEET:,} cells. Save it as CSV."
            )


def _check_unpacked_size(archive: ZipFile, path: Path) -> None:
    packed = sum(part.compress_size for part in archive.infolist())
    unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > limits.MOST_UNPACKED_BYTES:
        limit = f"{limits.MOST_UNPACKED_BYTES:,} bytes"
    elif unpacked > max(limits.SMALL_WHEN_UNPACKED, packed * limits.MOST_EXPANSION):
        limit = f"{limits.MOST_EXPANSION} times its size"
    else:
        # The sizes are only what the archive says of itself, until its checksums agree.
        if damaged := archive.testzip():
            raise InputError(f"{path} cannot be read as a workbook: {quoted(damaged)} is damaged.")
        return
    raise InputError(f"{path} unpacks to {unpacked:,} bytes, which passes the limit of {limit}.")


def _sheet_parts(archive: ZipFile, workbook: ElementTree.Element) -> dict[str, str]:
    """The name in the archive of each sheet's XML."""
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
    parts = {}
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        (link,) = (value for name, value in sheet.items() if name.endswith("}id"))
        target = targets.get(link, "")
        if target.startswith("/"):
            parts[sheet.attrib["name"]] = target[1:]
        else:
            parts[sheet.attrib["name"]] = f"xl/{target}"
    return parts


def _padded_styles(archive: ZipFile, zeros: Zeros) -> dict[bytes, int]:
    """How many digits are shown, by the number of each style that pads with zeros."""
    if zeros is Zeros.NONE or "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = {
        form.get("numFmtId"): form.get("formatCode", "")
        for form in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    digits = {}
    for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        code = codes.get(style.get("numFmtId"), "")
        if code in _ZERO_POCKETS or (zeros is Zeros.ALL and set(code) == {"0"}):
            digits[b"%d" % number] = len(code)
    return digits


def _whole_rows(xml: IO[bytes], where: str) -> Iterator[bytes]:
    """A sheet's XML in pieces, none of which ends inside a row."""
    rest = b""
    while piece := xml.read(_BYTES_AT_A_TIME):
        rows, row_end, rest = (rest + piece).rpartition(b"row>")
        if not row_end and len(rest) > _MOST_BYTES_IN_A_ROW and _is_inside_a_cell(rest):
            raise limits.cell_too_long(where)
        yield rows + row_end
    yield rest


def _is_inside_a_cell(xml: bytes) -> bool:
    """Whether some XML ends with a long run of text, and not with many small tags."""
    return b"<" not in xml[-_BYTES_AT_A_TIME:]


def _column_number(letters: bytes) -> int:
    """A column's number from 1.

    >>> _column_number(b"AB")
    28
    """
    number = 0
    for letter in letters.upper():
        number = 26 * number + letter - ord("A") + 1
    return number
