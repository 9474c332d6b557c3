"""The certification report: one document, whatever it is rendered as."""

from collections.abc import Iterator
from datetime import date

from certification.analysis.risk import Z
from certification.certify import Certification
from certification.reports import presentation, verdicts
from certification.reports.bets import bet_section
from certification.reports.examples import worked_examples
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
from rules.basics.numbers import exact_text, percent, rounded_root
from rules.model.game import Game
from rules.wording.bets import printed_rows
from rules.wording.sections import rules_in_words

_EXPOSED = (
    "Every figure in the bets' tables and charts is for a player who sees hidden cards. "
    "The verdict, the rules, the examples and the claims are of the game as it is written."
)
_METHOD = [
    "Every possible deal is counted, in whole numbers. Nothing is sampled, and a figure is rounded "
    "only when it is shown.",
    "The shoe is shuffled fairly before each round. The player sees only the cards that the rules "
    "show, and not those of other seats.",
    "Best play takes the choice with the greatest mean result for the opening bet alone, and the "
    "smaller wager between equals. Side bets are reported under that play.",
    "A bet that follows from another is counted with it, per unit of the opening bet. Combinations "
    "count physical cards, unordered within a deal.",
    "House edge is the mean loss per opening bet, and return is 100% less that. Element of risk "
    "divides the same loss by the mean total wagered. Hit frequency is the chance of a net win.",
    "Payout caps and rounding are left out, except where a stake is named.",
    f"The volatility index is the standard deviation times z = {exact_text(Z)}, for 95% "
    "confidence. "
    "A return band is the return, plus or minus that index over the square root of the rounds.",
]

_DEVICE = "Every pocket or face is equally likely, and no round bears on the next."
_ORDERED = "Combinations are ordered sequences of the most cards that a round can use."


def _method(game: Game) -> list[str]:
    counting, shuffling, play, following, *rest = _METHOD
    parts = [counting, _DEVICE] if game.device else [counting, shuffling]
    parts += [play] * bool(game.decisions)
    return parts + ([_ORDERED] if game.draws else [following] * (not game.device)) + rest


def report(certification: Certification, version: str, today: date) -> Document:
    game = certification.game
    facts = [
        ["Game", game.name],
        ["Fingerprint", certification.fingerprint],
        ["Issued", f"{today}, with Pitbook {version}"],
    ]
    blocks = [
        verdicts.verdict(certification),
        Table([], facts, "ll"),
        _summary(certification),
        *[Paragraph(_EXPOSED)] * bool(certification.scope.expose),
        *_rules(game),
        *worked_examples(certification.plain),
        Heading("Assumptions and method"),
        Bullets(_method(game)),
        *(
            block
            for each in certification.bets.values()
            for block in bet_section(certification, each)
        ),
        *verdicts.checks(certification),
        _sign_off(),
    ]
    return Document(
        game.name, "Mathematical certification report", certification.fingerprint, blocks
    )


def _summary(certification: Certification) -> Table:
    rows = [
        [
            presentation.bet_title(certification, each),
            *map(percent, (each.house_edge, each.element_of_risk, each.hit_frequency)),
            f"{rounded_root(each.variance, 4):f}",
        ]
        for each in certification.bets.values()
    ]
    return Table(
        ["Bet", "House edge", "Element of risk", "Hit frequency", "Standard deviation"],
        rows,
        "lrrrr",
    )


def _rules(game: Game) -> Iterator[Block]:
    yield Heading("The rules")
    for section in rules_in_words(game):
        yield Heading(section.title, minor=True)
        yield Paragraph(" ".join(section.sentences))
    for name in game.paytables:
        rows = printed_rows(game.bet_paid_by(name), game.paytables[name])
        yield Table([f"The {name} paytable", "Pays"], rows, "lr")


def _sign_off() -> Together:
    statement = (
        "This report covers the mathematics of the rules with the fingerprint above. It does not "
        "cover equipment, shuffling or the conduct of the game. It is signed only if signed below."
    )
    lines = [Signatures([f"{role}: name", "Signature", "Date"]) for role in ("Analyst", "Approver")]
    return Together([Heading("Sign-off"), Paragraph(statement), *lines])
