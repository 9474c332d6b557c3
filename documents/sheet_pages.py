"""How a workbook's sheets are printed: their paper, and the head and foot of each page."""

from xlsxwriter.worksheet import Worksheet

from documents.letterhead import Letterhead, Paper

_PAPER_CODES = {Paper.LETTER: 1, Paper.A4: 9}
# A spreadsheet allows 255 characters in a head or a foot, and the codes take some of them.
_MOST_LETTERS = 220


def set_up_pages(sheet: Worksheet, letterhead: Letterhead, footer: str) -> None:
    sheet.set_paper(_PAPER_CODES[letterhead.paper])
    sheet.set_landscape()
    # One page wide, and as many pages long as it takes.
    sheet.fit_to_pages(1, 0)
    # &L and &R start the left and right parts, &K sets a colour, &B bold and &8 a size.
    # &A is the sheet's name, &P the page's number, and &N the number of pages.
    colour = letterhead.accent.code.removeprefix("#").upper()
    sheet.set_header(f"&L&K{colour}&B{_as_text(letterhead.name)}&R&A")
    # The sheet's own footer comes first, since it is the end that may be cut short.
    footers = " · ".join(filter(None, [footer, letterhead.footer]))
    sheet.set_footer(f"&L&8 {_as_text(footers)}&R&8Page &P of &N")


def _as_text(text: str) -> str:
    """Some text on one line, in which nothing is read as a code, cut short if it must be."""
    text = " ".join(text.split())
    shown = _escaped(text)
    while len(shown.encode("utf-16-le")) > 2 * _MOST_LETTERS:
        text = text[:-1]
        shown = _escaped(text) + "…"
    return shown


def _escaped(text: str) -> str:
    doubled = "".join(filter(str.isprintable, text)).replace("&", "&&")
    # XlsxWriter takes these for a picture even after "&&". Bold, on and off again, parts them.
    return doubled.replace("&G", "&&B&BG").replace("&[", "&&B&B[")
