"""What the terminal shows while a class is served."""

import json

import segno

from pitbook.cli.views.harmless import black_on_white
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import complain, paragraph, say, unbroken, wrapped
from pitbook.web.server.app import Site
from rules.basics.words import listing

# The light margin around a QR code, in its own squares.
_MARGIN = 2
# By whether the upper and the lower square are dark.
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}

_OBSTACLES = (
    "The phones must be on the same Wi-Fi as this PC, and not on mobile data.",
    "Windows Firewall may be in the way. Allow Python on private networks, and make this network "
    "a private one.",
    "Guest Wi-Fi often keeps devices apart. Use the staff's, or a phone's hotspot.",
    "Turn off any VPN, on this PC and on the phones.",
)


def print_links(site: Site) -> None:
    """One line, for a program."""
    say(json.dumps({"join": site.room.join_url, "instructor": site.instructor_url}))
    if site.reach.is_loopback:
        complain(_why_no_phones(site))


def print_welcome(site: Site, ascii_only: bool) -> None:
    room = site.room
    paragraph(f"Serving {listing((game.name for game in room.games.values()), 'and')}.")
    say()
    say("\n".join(qr_lines(room.join_url, Look.detect(ascii_only).unicode)))
    say()
    say(f"Trainees scan this, or open  {room.join_url}")
    say(f"or go to {room.address} and type the code  {room.short_code}")
    if room.other_addresses:
        paragraph(f"This PC is also at {listing(room.other_addresses, 'and')}.")
    say()
    say("The instructor's link works once. Open it before anyone else sees this screen:")
    say(f"  {site.instructor_url}")
    say()
    if site.reach.is_loopback:
        paragraph(_why_no_phones(site))
    paragraph(
        "This is for a classroom's own network, and not for the internet: nothing that it sends "
        "is encrypted. Ctrl-C stops it."
    )


def print_help_if_unreached(site: Site) -> None:
    if site.reach.is_loopback or site.was_reached.is_set():
        return
    advice = list(_OBSTACLES)
    if others := site.room.other_addresses:
        advice.append(f"Try {listing(others, 'or')} on a phone. If it works, give it to --host.")
    complain("\nNo phone has got through yet. If one has tried:")
    for sentence in advice:
        complain(wrapped(f"- {sentence}", hanging="  "))


def print_farewell() -> None:
    say("\nStopped. Every answer is saved. Start it again, and the phones will go on.")


def qr_lines(url: str, is_unicode: bool) -> list[str]:
    """A QR code in black on white, whatever the terminal's own colours are."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=_MARGIN)]
    if is_unicode:
        # There is an odd number of rows, and each line holds two.
        rows.append(rows[0])
        pairs = zip(rows[::2], rows[1::2], strict=True)
        lines = ["".join(map(_HALVES.__getitem__, zip(*pair, strict=True))) for pair in pairs]
    else:
        lines = ["".join("##" if is_dark else "  " for is_dark in row) for row in rows]
    return [f"  {black_on_white(line)}" for line in lines]


def _why_no_phones(site: Site) -> str:
    if site.reach.is_everywhere:
        return "This PC is on no network, so no phone can join. Connect it, and start again."
    option = unbroken("--host 0.0.0.0")
    return wrapped(f"Only this PC can join. To let phones in, start again with {option}.")
