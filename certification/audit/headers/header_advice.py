"""Words the refusal of a header, with the options that would make it readable."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from certification.audit.headers.meanings import LONGEST_HEADING, plain_heading
from certification.audit.headers.named_columns import column_option, meanings_text, position
from rules.basics.words import listing, quoted
from rules.model.game import Game

_MOST_HEADINGS_LISTED = 20
_MOST_OPTIONS_SHOWN = 4
# A log has at least a round, something dealt and a result.
_FEWEST_COLUMNS = 3
# A heading that is less like a meaning than this, out of 1, is shown only to give the form.
_ALIKE = 0.7
# The likeness of a heading such as "Wager" to each bet, since it does not say which.
_ONLY_A_STAKE = 0.69
_RESULT_IN_MONEY = re.compile(
    r"\b(net|won|win|wins|winnings|loss|winloss|profit|pnl|p l|w l|paid|payouts?|return|returned)\b"
)
_WINS = re.compile(r"\b(won|wins?|winnings|profit)\b")
_LOSSES = re.compile(r"\b(lost|lose|loss|losses)\b")
_STAKE = re.compile(r"\b(bets?|stakes?|wagers?|amount|amt|chips)\b")
_OTHER_MONEY = re.compile(r"\b(balance|bankroll|bonus|jackpot|progressive)\b|[$€£¥]")
# Where the words of "WinLoss", "win_loss" and "Win/Loss" part.
_BETWEEN_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])|[_/&]")


def looks_like_money(heading: str) -> bool:
    """Whether a heading that is not known may stand over stakes or payouts."""
    words = _words(heading)
    return any(pattern.search(words) for pattern in (_RESULT_IN_MONEY, _STAKE, _OTHER_MONEY))


def has_no_column(
    game: Game, header: Sequence[str], missing: Sequence[str], unknown: Sequence[int]
) -> str:
    """The message for a header that lacks some columns. `unknown` are those with no meaning."""
    wanted = listing([f'"{heading}"' for heading in missing], "or")
    message = f"The header has no column {wanted}."
    if unknown:
        message += f" These columns are not known: {_headings_text(header, unknown)}."
    if "net" in missing and (halves := _wins_and_losses(header, unknown)):
        wins, losses = map(quoted, halves)
        message += f"\nNeither {wins} nor {losses} is the net."
        message += f' Add a column "net" with {wins} less {losses}.'
        missing = [heading for heading in missing if heading != "net"]
        if not missing:
            return message
    return f"{message}\n{_how_to_name(game, header, missing, unknown)}"


def _wins_and_losses(header: Sequence[str], unknown: Sequence[int]) -> tuple[str, str] | None:
    """The headings of two columns that each hold half of the net, if there are such."""
    wins = losses = ""
    for column in unknown:
        words = _words(header[column])
        if _WINS.search(words) and not _LOSSES.search(words):
            wins = header[column]
        elif _LOSSES.search(words) and not _WINS.search(words):
            losses = header[column]
    return (wins, losses) if wins and losses else None


def likely_header(top: Iterable[Sequence[str]]) -> Sequence[str]:
    """Of rows with too few known headings, the first that has the most words and no number."""
    wordy = [cells for cells in top if not any(cell.lstrip("-").isdigit() for cell in cells)]
    widest = max(wordy, key=_filled_cells, default=())
    if _filled_cells(widest) < _FEWEST_COLUMNS:
        return ()
    return widest


def if_it_is_the_header(game: Game, cells: Sequence[str], wanted: Sequence[str]) -> str:
    """How to name the columns of a row that looks like a header."""
    columns = [column for column, cell in enumerate(cells) if cell]
    question = f"Are its headings {_headings_text(cells, columns)}?"
    return f"{question}\n{_how_to_name(game, cells, wanted, columns)}"


def _filled_cells(cells: Sequence[str]) -> int:
    return sum(1 for cell in cells if cell)


def _how_to_name(
    game: Game, header: Sequence[str], missing: Sequence[str], unknown: Sequence[int]
) -> str:
    """How to say which columns hold what is missing."""
    options = []
    for what, column in _examples(game, header, missing, unknown).items():
        options.append(column_option(header, column, what))
    example = " ".join(options) or f'--column "HEADING={missing[0]}"'
    lines = [f"Say what a column holds, as in {example}", meanings_text(game)]
    if "net" in missing:
        lines.append('"net" is what the player won, and "house net" is what the house won.')
    return "\n".join(lines)


def _examples(
    game: Game, header: Sequence[str], missing: Sequence[str], unknown: Sequence[int]
) -> dict[str, int]:
    """The likeliest column for each missing meaning, or else any one, to show the form."""
    # A known heading can be wrong too: "Player" may stand over cards, and not over a bet.
    candidates = list(unknown[:_MOST_HEADINGS_LISTED])
    for what in missing:
        for column, heading in enumerate(header):
            if heading and plain_heading(f"{heading} cards") == plain_heading(what):
                candidates.append(column)
    pairs = [(what, column) for what in missing for column in candidates]
    likeness = {(what, column): _likeness(game, what, header[column]) for what, column in pairs}
    examples: dict[str, int] = {}
    for what, column in sorted(pairs, key=likeness.__getitem__, reverse=True):
        if examples and likeness[what, column] < _ALIKE:
            break
        if what not in examples and column not in examples.values():
            examples[what] = column
    return dict(list(examples.items())[:_MOST_OPTIONS_SHOWN])


def _likeness(game: Game, what: str, heading: str) -> float:
    """How likely a heading is to stand for a meaning, from 0 to 1."""
    if what == "net" and _RESULT_IN_MONEY.search(_words(heading)):
        return 1
    spelling = SequenceMatcher(None, plain_heading(what), plain_heading(heading)).ratio()
    holds_stakes = what == "amount" or what in game.opening_bets
    if holds_stakes and spelling < _ALIKE and _STAKE.search(_words(heading)):
        return _ONLY_A_STAKE
    return spelling


def _words(heading: str) -> str:
    return _BETWEEN_WORDS.sub(" ", heading[:LONGEST_HEADING]).lower()


def _headings_text(header: Sequence[str], columns: Sequence[int]) -> str:
    shown = []
    for column in columns[:_MOST_HEADINGS_LISTED]:
        shown.append(quoted(header[column]) if header[column] else position(column))
    if len(columns) > len(shown):
        shown.append(f"{len(columns) - len(shown):,} more")
    return listing(shown)
