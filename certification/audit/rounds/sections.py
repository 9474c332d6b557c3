"""Reads lines such as "Table 5", which say where the rows below them were played."""

import re
from collections.abc import Sequence

_LABEL = re.compile(
    r"(?P<detail>table|shoe)(?: ?(?:no\.?|number|id))?[ :#]*"
    r"(?P<name>[a-z]{0,4}-?\d+[a-z]?|(?<= )[a-z])\b",
    re.IGNORECASE,
)
_DECORATION = " -–—=*#,;:/|(["
# A label ends with its line, or is set off from what follows. "Table 6 lent us chips" is a note.
_AFTER_A_LABEL = re.compile(r" *(?:$|[-–—=*#,;:/|(\]]|table|shoe)", re.IGNORECASE)


def section_named(cells: Sequence[str]) -> dict[str, str]:
    """The table or shoe that a title or a note starts by naming.

    >>> section_named(["Table 5, shoe #2 (continued)"])
    {'table': '5', 'shoe': '2'}
    >>> section_named(["Table 6 lent us chips"])
    {}
    """
    text = " ".join(filter(None, cells))
    named = {}
    while label := _LABEL.match(text := text.lstrip(_DECORATION)):
        text = text[label.end() :]
        if not _AFTER_A_LABEL.match(text):
            break
        named[label["detail"].lower()] = label["name"]
    return named
