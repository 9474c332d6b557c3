"""Enters what is found in the rows of a run in the audit."""

from collections.abc import Mapping

from certification.audit.cells.faults import CellError
from certification.audit.findings import Audit, Breach, Mispay, Place, Problem, StillUp
from certification.audit.runs.following import Followed, InDoubtError
from certification.audit.runs.returns import RollLedger
from rules.basics.errors import FileError, InputError
from rules.basics.money import Cents
from rules.mistakes.runs.totals import likeliest_mistake
from rules.referee.moves import WrongMoveError
from rules.referee.runs.reasons import in_house_order, why
from rules.referee.runs.table import Standing

_MOST_STAKE_WARNINGS = 5


class Books:
    """The audit of one reading of a log, as it grows."""

    def __init__(self, audit: Audit) -> None:
        self.audit = audit
        self.ledger = RollLedger()
        # Each name as the log first spells it, by its spelling without case.
        self._staff_names: dict[str, str] = {}

    def add_settled(
        self, place: Place, details: Mapping[str, str], logged: Cents, right: Followed
    ) -> None:
        audit = self.audit
        audit.settled += 1
        self.ledger.add_money(logged, right.commission)
        audit.staff[self._staff(details)].rows += 1
        for warning in right.warnings:
            is_new = warning not in audit.stake_warnings
            if is_new and len(audit.stake_warnings) < _MOST_STAKE_WARNINGS:
                audit.stake_warnings[warning] = place
        if logged != right.net:
            self.add_mispay(place, details, logged, right)

    def add_mispay(
        self,
        place: Place,
        details: Mapping[str, str],
        logged: Cents,
        right: Followed,
        did: str | None = None,
    ) -> None:
        staff = self._staff(details)
        mispay = Mispay(place, staff, details["seat"], logged, right.net, slip=None, did=did)
        mispay = mispay._replace(working=_working(right))
        error = logged - right.net
        if did is None and (mistake := likeliest_mistake(right.rolls, right.commission, error)):
            mispay = mispay._replace(slip=mistake.kind, did=mistake.did)
        self.audit.mispays.append(mispay)
        self.audit.staff[staff].add_mispay(mispay)

    def add_impossible(self, place: Place, cause: str, breach: Breach) -> None:
        self.audit.impossible.append(Problem(place, cause, breach))

    def add_problem(self, place: Place, error: InputError) -> None:
        if isinstance(error, FileError):
            raise error  # The fault is in the game, and not in the row.
        if isinstance(error, WrongMoveError):
            self.add_impossible(place, str(error), Breach.MOVE)
            return
        problem = Problem(place, str(error), is_in_doubt=isinstance(error, InDoubtError))
        if isinstance(error, CellError):
            problem = problem._replace(column=error.heading)
        self.audit.rejected.append(problem)

    def add_still_up(
        self, place: Place, details: Mapping[str, str], standing: Mapping[str, Standing]
    ) -> None:
        assert self.audit.still_up is not None
        if standing:
            stakes = {name: bet.stake for name, bet in standing.items()}
            self.audit.still_up.append(StillUp(place, details["table"], details["seat"], stakes))

    def _staff(self, details: Mapping[str, str]) -> str:
        return self._staff_names.setdefault(details["staff"].casefold(), details["staff"])


def _working(right: Followed) -> str:
    """What each bet that was settled came to, and why."""
    game = right.table.game
    signed = game.currency.signed
    parts = []
    for rolled in right.rolls:
        for effect in in_house_order(rolled):
            if effect.result or effect.after is None:
                name, stake = effect.before.name, game.currency.amount(effect.before.stake)
                bet = f"{stake} on {game.bet(name).label}"
                parts.append(f"{bet} nets {signed(effect.net_cents)} ({why(rolled, name)}).")
    if right.commission:
        parts.append(f"Commission nets {signed(-right.commission)}.")
    return " ".join(parts) or "No bet was settled."
