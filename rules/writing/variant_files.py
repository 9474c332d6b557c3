"""The text of a new variant, for someone to edit in Notepad."""

from collections.abc import Iterator

from rules.basics.currency import Currency
from rules.basics.money import as_decimal
from rules.basics.numbers import exact_percent
from rules.basics.words import listing
from rules.loading.payouts import parse_amount_or_none
from rules.model.bets import Bet, Lookup
from rules.model.game import Game
from rules.model.pays import ForPay, Pay, pay_words, written_like
from rules.model.versions import lettered_in
from rules.rankings.matchers import Special
from rules.rankings.ranking import busting_of
from rules.writing.pays import written_line_pay, written_own_pay
from rules.writing.variant_heading import heading_lines, scalar

SCHEMA_FILE = "pitbook-game.schema.json"

_INSTRUCTIONS = """\
# Change what differs at your table. Whatever you delete follows the game in "extends".
# Indent with spaces, never tabs. Nothing after a # is read: delete the # to use a line.
# Then check it with "pitbook validate", and price it with "pitbook diff"."""

# A special hand that the paytable lacks is suggested at this multiple of the table's best pay.
_SUGGESTED_MULTIPLE = 5


def new_variant(game: Game, extends: str, name: str) -> str:
    """A variant that lists what a casino most often changes. Unedited, it plays as `game` does."""
    lines = [f"# yaml-language-server: $schema={SCHEMA_FILE}", _INSTRUCTIONS]
    lines += heading_lines(extends, name)
    sections = (
        _currency,
        _options,
        _deck,
        _limits,
        _caps,
        _in_play,
        _paytables,
        _bets,
        _wording,
        _claims,
    )
    for section_of in sections:
        if section := section_of(game):
            lines += ["", *section]
    return "\n".join(lines) + "\n"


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
        terms: list[str] = []
        if bet.name not in lettered_in(game):
            terms += _own_pay_lines(bet, game.currency)
        if bet.stake:
            terms += _prize_lines(bet)
        if terms:
            lines += [f"  {bet.name}:", *terms]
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
        yield f"      contribution: {exact_percent(meter.contribution)}"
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
    yield f"    pays: {written_own_pay(bet, pay_words)}"
    if bet.commission and not bet.commission.is_plain:
        yield f"    commission: {{rate: {exact_percent(bet.commission.rate)}}}"
    elif bet.commission:
        yield f"    commission: {exact_percent(bet.commission.rate)}"
        if bet.commission.rounding is None:
            quarter = max(25 * currency.scale, currency.smallest)
            yield f"    #commission-rounding: up to {as_decimal(quarter)}"
