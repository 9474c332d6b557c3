"""The evidence of a recorded game's old rows: the bets or hands that each label may have meant."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.records.relabelling.labellings import Label, Labelling, Owner
from trainer.records.relabelling.old_rows import OldRows, names_by_label
from trainer.records.relabelling.readings import agreeing


class Evidence(NamedTuple):
    """Some old rows, and the candidates that they leave for each of their labels."""

    rows: OldRows
    # For each label, the names of the bets or hands that fit every row which holds it.
    # There are none for a label that has passed from one bet to another.
    candidates: Mapping[Label, set[str]]

    @classmethod
    def of(cls, rows: OldRows) -> "Evidence":
        """What the rows show by themselves. Payments choose among bets that fit the topics."""
        candidates = _fitting_every_topic(rows, settled={})
        for label, names in candidates.items():
            if label.owner is Owner.BET and len(names) > 1:
                candidates[label] = {name for name in names if rows.fits_payments(label, name)}
        return cls(rows, candidates)

    def given(self, settled: Labelling) -> "Evidence":
        """The evidence without the candidates that fit a row only if a settled label is misread."""
        candidates = dict(self.candidates)
        for label, names in _fitting_every_topic(self.rows, settled).items():
            candidates[label] = candidates[label] & names
        return Evidence(self.rows, candidates)

    def allows(self, label: Label, name: str) -> bool:
        """Whether a label can have stood for a name. Rows that fit no one bet rule nothing out."""
        candidates = self.candidates.get(label)
        return not candidates or name in candidates

    def contradicts(self, labelling: Labelling) -> bool:
        return not all(self.allows(label, name) for label, name in labelling.items())


def _fitting_every_topic(rows: OldRows, settled: Labelling) -> dict[Label, set[str]]:
    """The names that fit all of each label's topics, in readings that agree with `settled`."""
    fitting: dict[Label, set[str]] = {}
    for readings in rows.readings.values():
        for label, names in names_by_label(agreeing(readings, settled)).items():
            fitting[label] = fitting.get(label, names) & names
    return fitting
