"""A certification in the terminal."""

from certification import presentation
from certification.analyser import BetAnalysis
from certification.certify import Certification
from pitbook.views.output import heading, paragraph, say, table
from rules.game import Game
from rules.words import counted


def print_certification(certification: Certification) -> None:
    say(f"{certification.game.name}\n{certification.fingerprint}")
    for analysis in certification.bets.values():
        _print_bet(certification.game, analysis)
    _print_claims(certification)


def _print_bet(game: Game, analysis: BetAnalysis) -> None:
    heading(presentation.bet_title(game, analysis))
    rows = presentation.outcome_rows(game, analysis)
    say(
        table(rows, presentation.outcome_headers(game, analysis), align="lrrrrr", wrap=0, width=116)
    )
    if len(game.counted_with(analysis.bet)) > 1:
        nets = [f"{presentation.signed(net)}:\xa0{n:,}" for net, n in analysis.by_net.items()]
        say()
        paragraph(f"Deals by net result: {'; '.join(nets)}.", "  ")
    say()
    say(table(presentation.measure_rows(game.bets[analysis.bet].label, analysis), align="lrl"))
    for note in presentation.notes(game, analysis):
        say()
        paragraph(note, "  ")


def _print_claims(certification: Certification) -> None:
    game, checks = certification.game, certification.claims
    heading("Claims")
    if not checks:
        say("  There are no claims to check.")
        return
    rows = [
        [
            presentation.claim_name(game, check),
            check.claim.text,
            check.found,
            "reproduced" if check.reproduced else "NOT REPRODUCED",
        ]
        for check in checks
    ]
    say(table(rows, ["Claim", "Claimed", "Found", "Verdict"], align="lrrl"))
    failed = [check for check in checks if not check.reproduced]
    for check in failed:
        name = presentation.claim_name(game, check)
        say(f"\n  {name} is not {check.claim.text}. The nearest true measures:")
        nearest = [
            [m.figure, m.name, "this is the claimed figure" * m.matches] for m in check.nearest
        ]
        say(table(nearest, align="rll"))
    total = counted(len(checks), "claim")
    say(
        f"\nFAILED: {len(failed)} of {total} not reproduced."
        if failed
        else f"\nPASSED: {total} reproduced."
    )
