"""The text of a new variant, for someone to edit in Notepad."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from rules.basics.currency import Currency
from rules.basics.money import as_decimal
from rules.basics.numbers import exact_text
from rules.basics.words import listing, sentence
from rules.loading.lineage import bundled_games
from rules.loading.payouts import parse_amount_or_none
from rules.model.bets import Bet, Lookup
from rules.model.game import Game
from rules.model.pays import WIN, ForPay, Pay, pay_words, written_like
from rules.model.versions import lettered_in, standing_letters
from rules.rankings.matchers import Special
from rules.rankings.ranking import busting_of
from rules.syntax.document import FORMAT
from rules.writing.pays import written_line_pay, written_own_pay

SCHEMA_FILE = "pitbook-game.schema.json"

_INSTRUCTIONS = """\
# Change what differs at your table. Whatever you delete follows the game in "extends".
# Indent with spaces, never tabs. Nothing after a # is read: delete the # to use a line.
# Then check it with "pitbook validate", and price it with "pitbook diff"."""

# A special hand that the paytable lacks is suggested at this multiple of the table's best pay.
_SUGGESTED_MULTIPLE = 5
_NEEDS_NO_QUOTES = re.compile(r"[\w.][\w ./,()-]*")


def new_variant(game: Game, extends: str, name: str) -> str:
    """A variant that lists what a casino most often changes. Unedited, it plays as `game` does."""
    lines = [f"# yaml-language-server: $schema={SCHEMA_FILE}", _INSTRUCTIONS]
    lines += _heading(extends, name)
    sections = (_currency, _options, _deck, _limits, _caps, _in_play, _paytables, _bets)
    for section_of in (*sections, _wording, _claims):
        if section := section_of(game):
            lines += ["", *section]
    return "\n".join(lines) + "\n"


def repriced_variant(
    game: Game, file: Path, table: str, pays: Mapping[str, Pay], edges: Mapping[str, str]
) -> str:
    """A variant with other pays, which claims the house edges that they give.

    `table` is the name of a paytable, or of a bet that has its own `pays`.
    """
    if table in game.paytables:
        changes = ["paytables:", f"  {table}:"]
        for hand, pay in pays.items():
            changes.append(f"    {scalar(hand)}: {pay_words(pay)}")
    else:
        changes = ["bets:", f"  {table}:", f"    pays: {pay_words(pays[WIN])}"]
    return _tuned_variant(game, file, changes, edges)


def remetered_variant(
    game: Game, file: Path, bet: Bet, terms: Mapping[str, str], edges: Mapping[str, str]
) -> str:
    """A variant with other terms for a bet's meter, which claims the house edges that they give."""
    changes = ["bets:", f"  {bet.name}:", "    meter:"]
    changes += [f"      {key}: {value}" for key, value in terms.items()]
    return _tuned_variant(game, file, changes, edges)


def _tuned_variant(game: Game, file: Path, changes: list[str], edges: Mapping[str, str]) -> str:
    lines = _heading(extends_from(game, file), name_from(file))
    if game.lettering:
        lines.append("in-play:")
        for name, letter in standing_letters(game).items():
            lines.append(f"  {name}: {scalar(letter)}")
    lines += [*changes, "claims:"]
    for bet, edge in edges.items():
        lines.append(f"  - {{bet: {bet}, house-edge: {edge}}}")
    return "\n".join(lines) + "\n"


def extends_from(game: Game, file: Path) -> str:
    """What a variant in this file must give as its `extends`, to name the game."""
    if game.origin.source in bundled_games():
        return game.origin.source
    try:
        return Path(os.path.relpath(game.origin.source, file.resolve().parent)).as_posix()
    except ValueError:
        return game.origin.source  # On Windows there is no relative path to another drive.


def name_from(file: Path) -> str:
    """A name for a variant, made from the name of its file.

    >>> name_from(Path("harbour-pair_plus.yaml"))
    'Harbour pair plus'
    """
    words = re.sub(r"[-_ ]+", " ", file.stem)
    # A file's name may hold bytes that are not text, and those could not be saved.
    return sentence(words).encode(errors="replace").decode()


def scalar(text: str) -> str:
    """A text as a YAML value: in quotes where YAML would otherwise read it differently."""
    if _NEEDS_NO_QUOTES.fullmatch(text) and text == text.strip():
        return text
    return json.dumps(text, ensure_ascii=False)


def _heading(extends: str, name: str) -> list[str]:
    return [f"format: {FORMAT}", f"extends: {scalar(extends)}", f"name: {scalar(name)}"]


# Each of these gives the lines of one section, or none where the game has nothing to put in it.


def _currency(game: Game) -> list[str]:
    line = f"currency: {game.currency.code}"
    if not game.currency.is_named:
        line = f"#{line}"
    return ["# An ISO 4217 code, such as GBP, EUR, HKD or JPY. Write the limits in it too.", line]


def _options(game: Game) -> list[str]:
    if not game.options:
        return []
    lines = ["options:"]
    for name, option in game.options.items():
        note = option.about
        if option.offered:
            note += f" One of {listing(option.offered, 'or')}."
        if words := note.split():
            lines.append(f"  # {' '.join(words)}")
        lines.append(f"  {name}: {scalar(option.value)}")
    return lines


def _deck(game: Game) -> list[str]:
    decks = game.origin.merged.mapping("deck").read("decks", str, "1")
    if decks == "1":
        return []
    return ["deck:", f"  decks: {decks}"]


def _limits(game: Game) -> list[str]:
    limits = game.origin.merged.mapping("limits")
    lines = ["limits:"]
    for key in ("minimum", "maximum"):
        amount = limits.read(key, parse_amount_or_none, None)
        written = game.currency.amount(amount) if amount else "none"
        lines.append(f"  {key}: {written}")
    return lines


def _caps(game: Game) -> list[str]:
    if game.turn or game.has_runs:
        return []
    lines = ["# The most that one player, and the whole table, can win at odds in a round."]
    if game.caps is None:
        return [*lines, "#payouts: {cap-per-hand: none, cap-per-table: none}"]
    lines.append("payouts:")
    for key, cap in (("cap-per-hand", game.caps.per_hand), ("cap-per-table", game.caps.per_table)):
        written = game.currency.amount(cap) if cap else "none"
        lines.append(f"  {key}: {written}")
    return lines


def _in_play(game: Game) -> list[str]:
    if game.lettering is None:
        return []
    lines = ["in-play:"]
    for name, lettered in game.lettering.lists.items():
        offered = listing(lettered.tables, "or")
        if lettered.in_play is None:
            lines.append(f"  # Choose {offered}, and delete the # below.")
            lines.append(f"  #{name}: {scalar(lettered.standing)}")
        else:
            lines.append(f"  # One of {offered}.")
            lines.append(f"  {name}: {scalar(lettered.in_play)}")
    return lines


def _paytables(game: Game) -> list[str]:
    plain = [name for name in game.paytables if name not in lettered_in(game)]
    if not plain:
        return []
    lines = ['# A pay is odds such as "4 to 1", or "push", "loses" or "removed".', "paytables:"]
    for name in plain:
        lookup = game.paytables[name]
        lines.append(f"  {name}:")
        lines += _suggested_lines(game, lookup)
        for line in lookup.table.lines:
            lines.append(f"    {scalar(line.name)}: {written_line_pay(line, pay_words)}")
    for bet in game.bets.values():
        if bet.envy:
            table = bet.envy.lookup.table
            lines.append(f"  {table.name}:")
            lines += [f"    {scalar(line.name)}: {pay_words(line.pay)}" for line in table.lines]
    return lines


def _bets(game: Game) -> list[str]:
    lines: list[str] = []
    for bet in game.bets.values():
        if bet.name not in lettered_in(game):
            lines += _own_pay_lines(bet, game.currency)
        if bet.stake:
            if bet.own_pay is None or bet.name in lettered_in(game):
                lines.append(f"  {bet.name}:")
            lines += _prize_lines(bet)
    if not lines:
        return []
    return ["bets:", *lines]


def _wording(game: Game) -> list[str]:
    bet = next(iter(game.opening_bets))
    return [
        '# Your own words for "pitbook rack-card". Each part takes the place of the usual one.',
        "# A blank in { } is filled from the rules, so use one for a pay, and never type the odds.",
        "#wording:",
        "#  welcome: Welcome to {name}. Take a seat, and good luck!",
        "#  steps:",
        "#    - Place your bet, and tell the dealer if you are new to the game.",
        "#  bets:",
        f"#    {bet}: The {{{bet}}} bet pays up to {{highest {bet} pay}}.",
        "#  notes:",
        "#    - Please do not use your phone at the table.",
    ]


def _claims(game: Game) -> list[str]:
    last_bet = list(game.opening_bets)[-1]
    return [
        '# Figures for "pitbook certify" to check:',
        "#claims:",
        f"#  - {{bet: {last_bet}, house-edge: 5.00%}}",
    ]


def _suggested_lines(game: Game, lookup: Lookup) -> Iterator[str]:
    """A line, behind a #, for each special hand of the ranking that the paytable lacks."""
    if busting_of(game.hands[lookup.hand].ranking):
        return  # Its special hands are there for other rules, such as one on the up card.
    if any(line.prize for line in lookup.table.lines):
        return  # No multiple of a prize would be a likely pay.
    listed = {line.name for line in lookup.table.lines}
    pays = [line.pay for line in lookup.table.lines]
    top = max([Pay(1), *pays])
    suggested = _SUGGESTED_MULTIPLE * top
    if isinstance(top, ForPay):
        suggested = written_like(top, _SUGGESTED_MULTIPLE * (top + 1) - 1)
    for hand in game.hands[lookup.hand].ranking.named.values():
        if isinstance(hand, Special) and hand.name not in listed:
            yield f"    #{scalar(hand.name)}: {pay_words(suggested)}"


def _prize_lines(bet: Bet) -> Iterator[str]:
    """The stake, the meter and the envy of a bet that pays money."""
    assert bet.stake
    yield f"    stake: {as_decimal(bet.stake)}"
    if meter := bet.meter:
        yield "    meter:"
        yield f"      seed: {as_decimal(meter.seed)}"
        yield f"      contribution: {exact_text(100 * meter.contribution)}%"
        yield '      # One of "off the meter" or "from the house".'
        yield f"      fixed-prizes: {meter.source_of_fixed_prizes}"
        several = "share" if meter.is_shared else "in turn"
        yield '      # One of "in turn" or "share".'
        yield f"      several-winners: {several}"
    if bet.envy:
        must_bet = "yes" if bet.envy.holder_must_bet else "no"
        yield "    envy:"
        yield "      # Whether a hand earns envy only when its own seat has made the bet."
        yield f"      holder-must-bet: {must_bet}"


def _own_pay_lines(bet: Bet, currency: Currency) -> Iterator[str]:
    """The pay and the commission of a bet that has its own `pays`."""
    if bet.own_pay is None:
        return
    yield f"  {bet.name}:"
    yield f"    pays: {written_own_pay(bet, pay_words)}"
    if bet.commission and not bet.commission.is_plain:
        yield f"    commission: {{rate: {exact_text(100 * bet.commission.rate)}%}}"
    elif bet.commission:
        yield f"    commission: {exact_text(100 * bet.commission.rate)}%"
        if bet.commission.rounding is None:
            quarter = max(25 * currency.scale, currency.smallest)
            yield f"    #commission-rounding: up to {as_decimal(quarter)}"
