"""The text of a new variant, for someone to edit in Notepad."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from rules.basics.money import Cents, dollars
from rules.basics.numbers import exact_text
from rules.basics.words import listing, sentence
from rules.loading.bets import parse_amount_or_none
from rules.loading.lineage import bundled_games
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import WIN, Pay, pay_text
from rules.rankings.matchers import Special
from rules.syntax.document import FORMAT
from rules.wording.bets import paytable_rows

SCHEMA_FILE = "pitbook-game.schema.json"

_HOW = """\
# Change what differs at your table. Whatever you delete follows the game in "extends".
# Indent with spaces, never tabs. Nothing after a # is read: delete the # to use a line.
# Then check it with "pitbook validate", and price it with "pitbook diff"."""


def new_variant(game: Game, extends: str, name: str) -> str:
    """As it stands, it plays exactly as `game` does."""
    lines = [f"# yaml-language-server: $schema={SCHEMA_FILE}", _HOW, *_heading(extends, name)]
    if game.options:
        lines += ["", "options:", *_options(game)]
    if (deck := game.origin.merged.mapping("deck")).read("decks", str, "1") != "1":
        lines += ["", "deck:", f"  decks: {deck.scalar('decks').text}"]
    limits = game.origin.merged.mapping("limits")
    lines += ["", "limits:"]
    lines += [
        f"  {end}: {_amount(limits.read(end, parse_amount_or_none, None))}"
        for end in ("minimum", "maximum")
    ]
    if game.paytables:
        lines += [
            "",
            '# A pay is odds such as "4 to 1", or "push", "loses" or "removed".',
            "paytables:",
        ]
        lines += [line for table in game.paytables for line in _paytable(game, table)]
    if own := [line for bet in game.bets.values() for line in _own_terms(bet)]:
        lines += ["", "bets:", *own]
    example = f"{{bet: {list(game.opening_bets)[-1]}, house-edge: 5.00%}}"
    lines += ["", '# Figures for "pitbook certify" to check:', "#claims:", f"#  - {example}"]
    return "\n".join(lines) + "\n"


def repriced_variant(
    game: Game, file: Path, table: str, pays: Mapping[str, Pay], edges: Mapping[str, str]
) -> str:
    """`table` is a paytable, or a bet that has its own `pays`."""
    lines = _heading(extends_from(game, file), name_from(file))
    if table in game.paytables:
        lines += ["paytables:", f"  {table}:"]
        lines += [f"    {scalar(hand)}: {pay_text(pay)}" for hand, pay in pays.items()]
    else:
        lines += ["bets:", f"  {table}:", f"    pays: {pay_text(pays[WIN])}"]
    lines += [
        "claims:",
        *(f"  - {{bet: {bet}, house-edge: {edge}}}" for bet, edge in edges.items()),
    ]
    return "\n".join(lines) + "\n"


def extends_from(game: Game, file: Path) -> str:
    """How a file in that place names the game."""
    if game.origin.source in bundled_games():
        return game.origin.source
    try:
        return Path(os.path.relpath(game.origin.source, file.resolve().parent)).as_posix()
    except ValueError:
        return game.origin.source  # On Windows there is no relative path to another drive.


def name_from(file: Path) -> str:
    return sentence(" ".join(re.split(r"[-_ ]+", file.stem))).encode(errors="replace").decode()


def _heading(extends: str, name: str) -> list[str]:
    return [f"format: {FORMAT}", f"extends: {scalar(extends)}", f"name: {scalar(name)}"]


def scalar(text: str) -> str:
    """In quotes where YAML would read it as anything but this text."""
    plain = re.fullmatch(r"[\w.][\w ./,()-]*", text) and text == text.strip()
    return text if plain else json.dumps(text, ensure_ascii=False)


def _amount(cents: Cents | None) -> str:
    return dollars(cents) if cents else "none"


def _options(game: Game) -> Iterator[str]:
    for name, option in game.options.items():
        choices = f"One of {listing(option.offered, 'or')}." if option.offered else ""
        if note := " ".join(f"{option.about} {choices}".split()):
            yield f"  # {note}"
        yield f"  {name}: {scalar(option.value)}"


def _own_terms(bet: Bet) -> Iterator[str]:
    if (rule := bet.winning_rule) and isinstance(rule.pays, Pay):
        yield from [f"  {bet.name}:", f"    pays: {pay_text(rule.pays)}"]
        if commission := bet.commission:
            yield f"    commission: {exact_text(100 * commission.rate)}%"
            yield from ["    #commission-rounding: up to 0.25"] * (not commission.rounding)


def _paytable(game: Game, name: str) -> Iterator[str]:
    lookup = game.paytables[name]
    listed = dict(paytable_rows(game, name))
    top = max([Pay(1), *(line.pay for line in lookup.table.lines)])
    yield f"  {name}:"
    for hand in game.hands[lookup.hand].ranking.named.values():
        if isinstance(hand, Special) and hand.name not in listed:
            yield f"    #{scalar(hand.name)}: {pay_text(5 * top)}"
    yield from (f"    {scalar(line.name)}: {pay_text(line.pay)}" for line in lookup.table.lines)
