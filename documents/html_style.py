"""The style sheet of an HTML document: a letterhead's colours, and its frame for printed pages."""

from base64 import b64encode
from math import ceil
from pathlib import Path

from documents.blocks import Document
from documents.letterhead import Letterhead

_COMMON = Path(__file__).with_name("page.css")
_IN_A_MARGIN = 'font: 7pt/1.3 "Fira Sans", "Segoe UI", system-ui, sans-serif; color: #5d6670;'
# In millimetres.
_MARGIN = 18
_FOOT_LINE = 3.3
_LOGO_BOX = (24, 6)
# A browser does not fit a margin to its text, so this leaves room for wide letters.
_LETTERS_TO_A_FOOT_LINE = 80


def data_uri(png: bytes) -> str:
    """An address that holds a whole picture."""
    return f"data:image/png;base64,{b64encode(png).decode()}"


def style_sheet(document: Document, letterhead: Letterhead) -> str:
    colours = (
        f":root {{ --band: {letterhead.colour.code}; --accent: {letterhead.accent.code}; "
        f"--shade: {letterhead.tint.code}; }}\n"
    )
    return colours + _COMMON.read_text("utf-8") + _page_rules(document, letterhead)


def _page_rules(document: Document, letterhead: Letterhead) -> str:
    foot = [*letterhead.footer.splitlines(), document.footer]
    foot_lines = sum(ceil(len(line) / _LETTERS_TO_A_FOOT_LINE) for line in foot)
    bottom = _MARGIN + _FOOT_LINE * max(0, foot_lines - 2)
    footer = _string("\n".join(foot))
    return f"""\
@page {{
  size: {letterhead.paper};
  margin: {_MARGIN}mm {_MARGIN}mm {bottom:.0f}mm;
  @top-left {{ {_IN_A_MARGIN} content: {_small_logo(letterhead)} {_string(letterhead.name)};
    font-weight: 700; color: {letterhead.accent.code}; }}
  @top-right {{ {_IN_A_MARGIN} content: {_string(document.full_title)}; width: 70mm; }}
  @bottom-left {{ {_IN_A_MARGIN} content: {footer}; white-space: pre-line; }}
  @bottom-right {{ {_IN_A_MARGIN} content: "Page " counter(page) " of " counter(pages);
    width: 24mm; }}
}}
@page :first {{ @top-left {{ content: none; }} @top-right {{ content: none; }} }}
"""


def _small_logo(letterhead: Letterhead) -> str:
    """The logo and a space. A picture in a margin can be sized only by its resolution."""
    logo = letterhead.logo
    if logo is None:
        return ""
    width, _ = logo.size_within(*_LOGO_BOX)
    dots_per_centimetre = logo.width / (width / 10)
    return f'image-set(url({data_uri(logo.png)}) {dots_per_centimetre:.2f}dpcm) "\\2003"'


def _string(text: str) -> str:
    r"""Some text as a CSS string, with nothing in it that could end the string or the style.

    >>> print(_string('A "B" </style>'))
    "A \22 B\22  \3c \2f style\3e "
    """
    escaped = ""
    for letter in text:
        if letter.isalnum() or letter == " ":
            escaped += letter
        else:
            escaped += f"\\{ord(letter):x} "
    return f'"{escaped}"'
