"""Audits a log, with the auditor that suits its game."""

from pathlib import Path

from certification.audit.findings import Audit
from certification.audit.options import NO_OPTIONS, LogOptions
from certification.audit.seats.auditor import audit_rounds
from certification.resources import UNWATCHED, Resources
from rules.basics.errors import InputError
from rules.model.game import Game


def audit_log(
    game: Game, path: Path, resources: Resources = UNWATCHED, options: LogOptions = NO_OPTIONS
) -> Audit:
    """Settles every row of a log again, or says why it cannot be."""
    if game.has_runs:
        # Imported late: only such a game needs the referee of runs.
        from certification.audit.runs.auditor import audit_runs

        audit = audit_runs(game, path, options)
    else:
        audit = audit_rounds(game, path, resources, options)
    if not audit.rows:
        raise InputError(f"{path} has no rows below its header.")
    return audit
