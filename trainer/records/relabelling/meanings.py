"""Works out what each label in a recorded game's old rows stood for.

There are two sources: labellings that the game is known to have had, and the evidence of the rows
themselves. A label that neither settles is left out. Nothing is guessed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.model.game import Game
from trainer.records.relabelling.evidence import Evidence
from trainer.records.relabelling.labellings import Bearer, Label, Labelling


def meanings_under_the_same_rules(evidence: Evidence, known: Sequence[Labelling]) -> Labelling:
    """The meanings, for rows that were written under the game's present rules.

    Each row is then one of the game's own topics, so the rows outweigh any labelling that they
    contradict. `known` has the likeliest labelling first.
    """
    # The bets come first, since which bet a row is about may tell which hands it speaks of.
    evidence.narrow(_bets_in(_rows_before_labellings(evidence, known)))
    meanings = _rows_before_labellings(evidence, known)
    _add_by_elimination(meanings, evidence)
    return meanings


def meanings_under_other_rules(
    game: Game, evidence: Evidence, known: Sequence[Labelling]
) -> Labelling:
    """The meanings, for rows that were written under earlier rules.

    A row may then be of a line or a bet that is gone, and only look like another bet's. So the rows
    choose between the known labellings, but never overrule them all.
    """
    evidence.narrow(_bets_in(merged([*_uncontradicted(known, evidence), *known])))
    meanings = merged([*_uncontradicted(known, evidence), *known])
    if _unsettled(meanings, evidence) and evidence.opening_bets_paid() == set(game.opening_bets):
        deduced = dict(meanings)
        _add_by_elimination(deduced, evidence)
        meanings = merged([meanings, _without_rivals(deduced, evidence)])
    return meanings


def merged(labellings: Iterable[Labelling]) -> dict[Label, str]:
    """Every label of some labellings. Where they differ, the first stands."""
    merged: dict[Label, str] = {}
    for labelling in labellings:
        for label, name in labelling.items():
            merged.setdefault(label, name)
    return merged


def _rows_before_labellings(evidence: Evidence, known: Sequence[Labelling]) -> dict[Label, str]:
    """What the rows tell outright, and for other labels what the known labellings say."""
    meanings = merged(_uncontradicted(known, evidence))
    for label, names in evidence.candidates.items():
        if len(names) == 1:
            (meanings[label],) = names
    _add_what_is_still_possible(meanings, known, evidence)
    return meanings


def _bets_in(labelling: Labelling) -> Labelling:
    return {label: name for label, name in labelling.items() if label.bearer is Bearer.BET}


def _uncontradicted(known: Iterable[Labelling], evidence: Evidence) -> list[Labelling]:
    return [labelling for labelling in known if not evidence.contradicts(labelling)]


def _unsettled(meanings: Labelling, evidence: Evidence) -> list[Label]:
    return [label for label in evidence.candidates if label not in meanings]


def _add_what_is_still_possible(
    meanings: dict[Label, str], known: Iterable[Labelling], evidence: Evidence
) -> None:
    """Takes what it can from the labellings that the rows contradict in part.

    A bet that the rows show under another label is passed over, since its label may be the other
    half of a swap.
    """
    shown = set()
    for label in evidence.candidates:
        if label in meanings:
            shown.add((label.bearer, meanings[label]))
    for labelling in known:
        for label, name in labelling.items():
            if evidence.allows(label, name) and (label.bearer, name) not in shown:
                meanings.setdefault(label, name)


def _add_by_elimination(meanings: dict[Label, str], evidence: Evidence) -> None:
    """Settles each label that has one candidate left, which may in turn settle others."""
    neighbours = {label: evidence.used_beside(label) for label in _unsettled(meanings, evidence)}
    while True:
        evidence.narrow(meanings)
        settled = {}
        for label in _unsettled(meanings, evidence):
            taken = _names_of(neighbours[label], label.bearer, meanings)
            left = evidence.candidates[label] - taken
            if len(left) == 1:
                settled[label] = left.pop()
        if not settled:
            return
        meanings |= settled


def _names_of(labels: Iterable[Label], bearer: Bearer, meanings: Labelling) -> set[str]:
    """The bets, or the hands, that any of some labels are known to have stood for."""
    return {meanings[label] for label in labels if label.bearer is bearer and label in meanings}


def _without_rivals(meanings: Labelling, evidence: Evidence) -> Labelling:
    """The labels in the rows that have a bet or hand to themselves.

    Of two labels that seem to be one bet's, one may belong to a bet that is gone.
    """
    in_the_rows = {label: meanings[label] for label in evidence.candidates if label in meanings}
    claims = Counter((label.bearer, name) for label, name in in_the_rows.items())
    return {label: name for label, name in in_the_rows.items() if claims[label.bearer, name] == 1}
