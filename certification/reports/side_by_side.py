"""Lettered paytables side by side, as blocks for the terminal and for every report."""

from collections.abc import Iterator, Sequence

from certification.analysis.analyser import BetAnalysis
from certification.certify import Certification
from certification.reports.presentation import deviation_text, hit_frequency_text
from documents.blocks import Heading, Paragraph, Table
from rules.basics.numbers import percent
from rules.model.lettering import Lettered
from rules.model.versions import (
    each_choice,
    lettered_in,
    lists_bearing_on,
    lists_paying,
    standing_letters,
)
from rules.wording.lettered import (
    letters_across,
    letters_title,
    pay_rows,
    titled_letters,
    what_is_in_play,
)
from rules.wording.paytable_titles import paytable_title

_MEASURES = ("House edge", "Hit frequency", "Standard deviation")


def side_by_side(certification: Certification) -> Iterator[Heading | Paragraph | Table]:
    """A section for each lettered paytable, and for each bet that several of them bear on."""
    game = certification.game
    for lettered in lettered_in(game).values():
        yield Heading(f"The {paytable_title(game, lettered.name)} tables, side by side")
        for letters in letters_across(lettered):
            rows = pay_rows(game, lettered.name, letters)
            rows += _figure_rows(certification, lettered.name, letters)
            yield Table(["Table", *letters], rows, "l" + "r" * len(letters))
        yield Paragraph(_note(certification, lettered))
    for bet in certification.bets:
        names = lists_bearing_on(game, bet)
        if names != lists_paying(game, bet) or len(names) > 1:
            yield from _under_every_choice(certification, bet, names)


def _figure_rows(
    certification: Certification, name: str, letters: Sequence[str]
) -> Iterator[list[str]]:
    game = certification.game
    for bet, analysis in certification.bets.items():
        if name not in lists_paying(game, bet):
            continue
        label = game.bets[bet].label
        if analysis.stake_cents:
            label += f" at {game.currency.amount(analysis.stake_cents)}"
        columns = [_figures(_analysis(certification, bet, {name: letter})) for letter in letters]
        for measure, *figures in zip(_MEASURES, *columns, strict=True):
            yield [f"{label}: {measure.lower()}", *figures]


def _note(certification: Certification, lettered: Lettered) -> str:
    game = certification.game
    sentences = [what_is_in_play(lettered)]
    if not any(lettered.name in lists_paying(game, bet) for bet in certification.bets):
        sentences.append("Their bet was left out, so these tables were not checked.")
    if certification.scope.expose:
        sentences.append("These figures are with cards exposed.")
    sentences.append(
        f"The fingerprint, and whatever names no letter, are of table {lettered.standing}."
    )
    others = standing_letters(game)
    del others[lettered.name]
    if others:
        standing = letters_title(titled_letters(game, others.items()))
        sentences.append(f"The figures here are with {standing}.")
    return " ".join(sentences)


def _under_every_choice(
    certification: Certification, bet: str, names: list[str]
) -> Iterator[Heading | Table]:
    """Left out where the other paytables turn out to change nothing of the bet's figures."""
    game = certification.game
    own = lists_paying(game, bet)
    rows = []
    others_matter = len(own) > 1
    for letters in each_choice(game, names):
        figures = _figures(_analysis(certification, bet, letters))
        own_letters = {name: letters[name] for name in own}
        if figures != _figures(_analysis(certification, bet, own_letters)):
            others_matter = True
        rows.append([*letters.values(), *figures])
    if others_matter:
        yield Heading(f"{game.bets[bet].label}, under every table that bears on it")
        titles = [paytable_title(game, name) for name in names]
        yield Table([*titles, *_MEASURES], rows, "l" * len(names) + "rrr")


def _analysis(certification: Certification, bet: str, letters: dict[str, str]) -> BetAnalysis:
    chosen = standing_letters(certification.game) | letters
    version = next(version for version in certification.versions if version.letters == chosen)
    return version.certification.bets[bet]


def _figures(analysis: BetAnalysis) -> list[str]:
    return [percent(analysis.house_edge), hit_frequency_text(analysis), deviation_text(analysis)]


def every_bet(certification: Certification) -> list[tuple[Certification, BetAnalysis]]:
    """Each bet under each of its letters, with the certification of the version that it is in."""
    if not certification.versions:
        return [(certification, analysis) for analysis in certification.bets.values()]
    found = []
    for name in certification.bets:
        for version in certification.versions:
            if name in version.new_bets:
                found.append((version.certification, version.certification.bets[name]))
    return found


def fingerprints(certification: Certification) -> Iterator[Heading | Table]:
    """The fingerprint that a floor's game has with each letter."""
    if not certification.versions:
        return
    game = certification.game
    names = [paytable_title(game, name) for name in lettered_in(game)]
    rows = []
    for version in certification.versions:
        rows.append([*version.letters.values(), version.certification.fingerprint])
    yield Heading("The fingerprint with each table")
    yield Table([*names, "Fingerprint"], rows, "l" * len(rows[0]))
