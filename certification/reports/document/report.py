"""The certification report: one document, whatever it is rendered as."""

from collections.abc import Iterator
from datetime import date

from certification.analysis.risk import Z
from certification.analysis.turn_strategy import BEST_PLAY_KEY
from certification.certify import Certification
from certification.reports import presentation, turn_figures, verdicts
from certification.reports.banner import banner
from certification.reports.caps import cap_blocks
from certification.reports.document.bets import bet_section
from certification.reports.document.examples.rounds import worked_examples
from certification.reports.side_by_side import every_bet, fingerprints, side_by_side
from documents.blocks import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Signatures,
    Table,
    Together,
)
from rules.basics.numbers import exact_text, percent
from rules.model.game import Game
from rules.model.versions import lettered_in
from rules.wording.bets import printed_rows
from rules.wording.sections import rules_in_words

_EXPOSED = (
    "Every figure in the bets' tables and charts is for a player who sees hidden cards. "
    "The verdict, the rules, the examples and the claims are of the game as it is written."
)
_WHAT_IS_COVERED = (
    "This report covers the mathematics of the rules with the fingerprint above. It does not "
    "cover equipment, shuffling or the conduct of the game. It is signed only if signed below."
)


def report(certification: Certification, version: str, today: date) -> Document:
    return Document(
        title=certification.game.name,
        subtitle="Mathematical certification report",
        footer=certification.fingerprint,
        blocks=list(_blocks(certification, version, today)),
    )


def _blocks(certification: Certification, version: str, today: date) -> Iterator[Block]:
    game = certification.game
    facts = [
        ["Game", game.name],
        ["Fingerprint", certification.fingerprint],
        ["Issued", f"{today}, with Pitbook {version}"],
    ]
    yield banner(certification.judgement)
    if certification.warnings:
        yield Bullets(certification.warnings)
    yield Table([], facts, "ll")
    if game.has_runs:
        yield from _body_with_runs(certification)
    else:
        yield from _body(certification)
    yield from verdicts.checks(certification)
    yield _sign_off()


def _body_with_runs(certification: Certification) -> Iterator[Block]:
    from certification.reports.document.examples import runs
    from certification.reports.document.many_bets import bet_sections

    game = certification.game
    yield from runs.summary(certification)
    yield from side_by_side(certification)
    yield from fingerprints(certification)
    yield from _rules(game)
    yield from runs.worked_examples(certification)
    yield Heading("Assumptions and method")
    yield Bullets([*runs.assumptions(game), *_assumptions_about_stakes_and_bands()])
    yield from bet_sections(certification)


def _body(certification: Certification) -> Iterator[Block]:
    game = certification.game
    yield _summary(certification)
    if certification.scope.expose:
        yield Paragraph(_EXPOSED)
    yield from side_by_side(certification)
    yield from fingerprints(certification)
    yield from _rules(game)
    yield from worked_examples(certification.plain)
    yield Heading("Assumptions and method")
    yield Bullets(list(_assumptions(game)))
    for of_version, analysis in every_bet(certification):
        yield from bet_section(of_version, analysis)
    yield from cap_blocks(certification)


def _summary(certification: Certification) -> Table:
    headers = ["Bet", "House edge", "Element of risk", "Hit frequency", "Standard deviation"]
    rows = []
    for of_version, analysis in every_bet(certification):
        row = [
            presentation.bet_title(of_version, analysis),
            percent(analysis.house_edge),
            percent(analysis.element_of_risk),
            presentation.hit_frequency_text(analysis),
            presentation.deviation_text(analysis),
        ]
        rows.append(row)
    return Table(headers, rows, "lrrrr")


def _rules(game: Game) -> Iterator[Block]:
    yield Heading("The rules")
    for section in rules_in_words(game):
        yield Heading(section.title, minor=True)
        if section.is_list:
            yield from map(Paragraph, section.sentences)
        else:
            yield Paragraph(" ".join(section.sentences))
    for name, lookup in game.paytables.items():
        if name in lettered_in(game):
            continue  # Its letters are set out side by side.
        rows = printed_rows(game, game.bet_paid_by(name), lookup)
        yield Table([f"The {name} paytable", "Pays"], rows, "lr")


def _assumptions(game: Game) -> Iterator[str]:
    """How this game's figures are worked out, and what each of them means."""
    yield (
        "Every possible deal is counted, in whole numbers. Nothing is sampled, and a figure is "
        "rounded only when it is shown."
    )
    yield from _assumptions_about_the_round(game)
    yield (
        "House edge is the mean loss per opening bet, and return is 100% less that. Element of "
        "risk divides the same loss by the mean total wagered. Hit frequency is the chance of a "
        "net win."
    )
    yield from _assumptions_about_stakes_and_bands()


def _assumptions_about_stakes_and_bands() -> Iterator[str]:
    yield "Payout caps and rounding are left out, except where a stake is named."
    yield (
        f"The volatility index is the standard deviation times z = {exact_text(Z)}, for 95% "
        "confidence. A return band is the return, plus or minus that index over the square root "
        "of the rounds."
    )


def _assumptions_about_the_round(game: Game) -> Iterator[str]:
    if game.device:
        yield "Every pocket or face is equally likely, and no round bears on the next."
    else:
        yield (
            "The shoe is shuffled fairly before each round. The player sees only the cards that "
            "the rules show, and not those of other seats."
        )
    if game.decisions:
        yield (
            "Best play takes the choice with the greatest mean result for the opening bet alone, "
            "and the smaller wager between equals. Side bets are reported under that play."
        )
    if game.turn:
        yield f"Best play is {BEST_PLAY_KEY}. {turn_figures.assumptions(game)}"
    if game.turn and game.turn.split:
        yield (
            "Split hands are counted one by one, which gives the edge exactly. The chance of each "
            "net result of a whole round is not counted, and so neither is the hit frequency."
        )
    if game.turn or game.repeating_draw:
        yield (
            "A bet on a fixed number of cards counts physical cards, unordered within a deal. A "
            "hand that takes card after card has no one number of combinations, so its counts "
            "mean something only as shares of their total."
        )
    elif game.deal_until:
        yield (
            "For a bet on the deal, a combination is the card to be matched, with the positions of "
            "its matches among the other cards. Any other bet counts physical cards."
        )
    elif game.goes_again:
        yield "Combinations count only the results that end a round. Figures are per round."
    elif game.draws:
        yield "Combinations are ordered sequences of the most cards that a round can use."
    elif not game.device:
        yield (
            "A bet that follows from another is counted with it, per unit of the opening bet. "
            "Combinations count physical cards, unordered within a deal."
        )


def _sign_off() -> Together:
    blocks: list[Block] = [Heading("Sign-off"), Paragraph(_WHAT_IS_COVERED)]
    for role in ("Analyst", "Approver"):
        blocks.append(Signatures([f"{role}: name", "Signature", "Date"]))
    return Together(blocks)
