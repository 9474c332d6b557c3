"""What an auditor should be told beside an audit's findings, in sentences."""

from certification.audit.findings import Audit
from certification.audit.returns import Returns
from rules.basics.words import counted, listing, quoted
from rules.model.game import Game


def audit_warnings(game: Game, audit: Audit) -> list[str]:
    """What the audit had to assume or leave out. None of it makes the audit fail."""
    warnings = []
    unlogged = [quoted(bet) for bet in game.bets if bet in audit.unlogged_bets]
    if unlogged:
        warnings.append(
            f"The log has no {listing(unlogged, 'or')} column, so it is taken to have no such bet."
        )
    if audit.odd_stakes:
        warnings.append(
            f"In {counted(len(audit.odd_stakes), 'row')}, from row {audit.odd_stakes[0].row}, a "
            "bet that follows from another is logged at a stake that the rules do not give. The "
            "rules' stake is the one settled."
        )
    if audit.too_large:
        warnings.append("This game is too large to count exactly, so the return is not checked.")
    if audit.outside_limits:
        warnings.append(
            f"Stakes outside the table's limits, settled as they stand: {audit.outside_limits:,}."
        )
    return warnings


def notes_on_returns(returns: Returns) -> list[str]:
    """Any alert, and how far the band can be relied on."""
    notes = []
    if returns.alert:
        notes.append(_alert(returns))
    if not returns.enough:
        notes.append("The sample is too small for the band to be trusted.")
    if returns.not_best:
        notes.append(
            f"The play was not best in {counted(returns.not_best, 'decision')}. The theory assumes "
            "best play, so a return below the band raises no alert."
        )
    return notes


def _alert(returns: Returns) -> str:
    side = "above" if returns.actual > returns.high else "below"
    alert = f"ALERT: the return is {side} its band."
    if returns.enough:
        return f"{alert} Chance alone leaves the band 1 time in 20."
    return f"{alert} Chance alone goes so far under 1 time in a million."
