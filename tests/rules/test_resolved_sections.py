"""No section of a game's file is left out of a certificate by oversight."""

import json

from rules.syntax.document import SCHEMAS
from rules.writing.resolved_rules import COPIED

WRITTEN_AFRESH = {
    "format",
    "name",
    "rankings",
    "paytables",
    "lettered-paytables",
    "in-play",
    "procedure",
    "claims",
}
# A parent and the options are merged into the rest, and words settle no round.
LEFT_OUT = {"extends", "options", "about", "wording"}


def test_each_section_is_copied_written_afresh_or_left_out_on_purpose():
    sections = json.loads((SCHEMAS / "game.json").read_bytes())["properties"]
    assert sorted(sections) == sorted([*COPIED, *WRITTEN_AFRESH, *LEFT_OUT])
