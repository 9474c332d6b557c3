"""Reads the rows of each sheet of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, BinaryIO, TypeAlias
from zipfile import ZipFile

from certification.audit.rows import Row
from rules.basics.errors import InputError
from rules.model.game import Game

# openpyxl's read-only sheets and cells, which have no public types.
_Worksheet: TypeAlias = Any
_Cell: TypeAlias = Any

# A cell with a formula and no value. One whose result is empty text is marked t="str".
_UNWORKED_FORMULA = re.compile(
    rb'<c (?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(<v ?/>|<v></v>)?</c>',
)
_BYTES_AT_A_TIME = 1 << 20
# This much is searched again with the next piece, in case a cell lies across the two.
_OVERLAP = 10_000
_ZERO_POCKETS = ("00", "000")
# A spreadsheet's sums leave rounding errors, which lie beyond this many decimal places.
_PLACES = 6


def xlsx_sheets(game: Game, file: BinaryIO, path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each sheet's name and rows. The name is empty where there is only one sheet."""
    from openpyxl import load_workbook

    # openpyxl gives either results or formulas, so to have both the file is opened twice.
    with _refusing_damage(path):
        needs_formulas = _has_unworked_formulas(file)
        results = load_workbook(file, read_only=True, data_only=True)
        formulas = load_workbook(file, read_only=True) if needs_formulas else None
    for number, sheet in enumerate(results.worksheets):
        name = sheet.title if len(results.worksheets) > 1 else ""
        values = _values(game, sheet)
        if formulas is not None:
            values = _with_formulas(values, _values(game, formulas.worksheets[number]))
        yield name, _rows(values, path)


def _rows(values: Iterator[Sequence[object]], path: Path) -> Iterator[Row]:
    with _refusing_damage(path):
        for number, row in enumerate(values, start=1):
            yield Row(number, list(map(_cell_text, row)))


def _values(game: Game, sheet: _Worksheet) -> Iterator[Sequence[object]]:
    """What each cell holds, a row at a time."""
    # Some programs state too small a size, which would cut rows off.
    sheet.reset_dimensions()
    if not game.device:
        yield from sheet.iter_rows(values_only=True)
        return
    for row in sheet.iter_rows():
        yield list(map(_value_or_pocket, row))


def _value_or_pocket(cell: _Cell) -> object:
    """A cell's value. On a wheel, the number 0 in the format "00" is the pocket that it shows."""
    if cell.value == 0 and cell.number_format in _ZERO_POCKETS:
        return cell.number_format
    return cell.value


def _with_formulas(
    results: Iterator[Sequence[object]], formulas: Iterator[Sequence[object]]
) -> Iterator[Sequence[object]]:
    """The results, with its text for a formula that was never worked out: it is not a blank."""
    for result_row, formula_row in zip(results, formulas, strict=True):
        row = []
        for result, formula in zip(result_row, formula_row, strict=True):
            row.append(formula if result is None else result)
        yield row


def _cell_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{round(value, _PLACES):f}".rstrip("0").rstrip(".")
    return str(value).strip()


def _has_unworked_formulas(file: BinaryIO) -> bool:
    """Whether any sheet has a formula whose result was never stored."""
    with ZipFile(file) as archive:
        for name in archive.namelist():
            if "worksheets/" not in name:
                continue
            with archive.open(name) as xml:
                if _sheet_has_unworked_formula(xml):
                    return True
    return False


def _sheet_has_unworked_formula(xml: IO[bytes]) -> bool:
    tail = b""
    while piece := xml.read(_BYTES_AT_A_TIME):
        if _UNWORKED_FORMULA.search(tail + piece):
            return True
        tail = piece[-_OVERLAP:]
    return False


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    """Turns any failure into an InputError: the zip, the XML and openpyxl each have their own."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        raise InputError(f"{path} cannot be read as a workbook: {error}") from None
