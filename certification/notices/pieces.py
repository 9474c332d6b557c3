"""The three pieces that are printed for a table."""

from collections.abc import Mapping
from fractions import Fraction

from certification.notices.card import rack_card
from certification.notices.sheet import dealers_sheet
from certification.notices.sign import pay_sign
from documents.canvas import Printed
from documents.letterhead import Letterhead
from documents.notices.flow import TooLongError
from documents.notices.parts import Notices, every_text
from documents.notices.render import render_notices
from rules.basics.errors import InputError
from rules.basics.words import quoted
from rules.comparing.fingerprint import fingerprint
from rules.model.game import Game

# What guests see carries only this much of the game's fingerprint.
_SHORT_FINGERPRINT = 23


def print_notices(
    game: Game, letterhead: Letterhead, edges: Mapping[str, Fraction] | None = None
) -> Printed:
    """The three pieces as one PDF."""
    notices = table_notices(game, letterhead.helpline, edges)
    try:
        return render_notices(notices, letterhead)
    except TooLongError:
        longest = max(every_text(notices), key=len)
        raise InputError(
            "Some text is too long to fit on one page in legible type. The longest has "
            f"{len(longest):,} letters, and is {quoted(longest)}. Shorten it."
        ) from None


def table_notices(
    game: Game, helpline: str = "", edges: Mapping[str, Fraction] | None = None
) -> Notices:
    """The card, the sign and the sheet. The card gives any `edges`, which are by figured bet."""
    mark = fingerprint(game)
    short_mark = mark[:_SHORT_FINGERPRINT]
    card = rack_card(game, helpline, edges, short_mark)
    return Notices(card, pay_sign(game, short_mark), dealers_sheet(game, mark))
