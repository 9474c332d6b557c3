"""False claims that are true of another letter, or of a table whose "for" and "to" are mixed up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from certification.analysis.analyser import Analyser
from rules.model.claims import FigureClaim
from rules.model.game import Game
from rules.model.pays import PUSH, ForPay, Pay, prize_of
from rules.model.paytables import pay_lists
from rules.model.versions import Letters, letters_on
from rules.wording.lettered import label_with_letters, titled_letters
from rules.wording.paytable_titles import paytable_title

if TYPE_CHECKING:
    from certification.checks.claims.reproducing import ClaimCheck


def true_of_the_other_odds(analyser: Analyser, claim: FigureClaim) -> str | None:
    """A sentence that says so, if a claim takes a whole table's "for" as "to", or the reverse."""
    game = analyser.game
    figures = analyser.analyse(game.figured_as(claim.name)[0].name)
    is_slow = figures.strategy is not None and not figures.strategy.is_simple
    for table, lines in pay_lists(game, game.counted_with(claim.bet)).items():
        for pays, misreading in _misreadings(lines):
            if is_slow and not figures.repriced(game, table, pays).reproduces(claim):
                continue
            if analyser.repriced(table, pays).figures_for(claim).reproduces(claim):
                title = paytable_title(game, table)
                return f"{claim.text} would hold if the {title} odds were {misreading}."
    return None


def _misreadings(lines: Mapping[str, Pay]) -> Iterator[tuple[dict[str, Pay], str]]:
    """The pays of a table that is read the other way. A slip in one line is found elsewhere."""
    wins = {line: pay for line, pay in lines.items() if pay > PUSH and not prize_of(pay)}
    as_to = {line: pay + 1 for line, pay in wins.items() if isinstance(pay, ForPay)}
    as_for = {line: pay - 1 for line, pay in wins.items() if not isinstance(pay, ForPay)}
    if len(as_to) > 1:
        yield as_to, '"to" and not "for", with the stake returned as well'
    if len(as_for) > 1 and min(as_for.values()) > PUSH:
        yield as_for, '"for" and not "to", with the stake counted in'


def with_other_letters(
    game: Game, check: "ClaimCheck", versions: Sequence[tuple[Letters, Analyser]]
) -> "ClaimCheck":
    """A false claim's check, which says first of which other letter the claim is true."""
    claim = check.claim
    if check.reproduced or check.found is None or not isinstance(claim, FigureClaim):
        return check
    if not claim.letters:
        return check
    bet = game.bets[claim.bet]
    for letters, analyser in versions:
        is_another = not set(claim.letters) <= letters.items()
        if is_another and analyser.figures_for(claim).reproduces(claim):
            bearing = titled_letters(game, letters_on(game, bet.opened_by, letters))
            sentence = f"{claim.text} is true of {label_with_letters(bet.label, bearing)}."
            return replace(check, explanations=(sentence, *check.explanations))
    return check
