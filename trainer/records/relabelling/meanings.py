"""Works out what each label in a recorded game's old rows stood for.

There are two sources: labellings that the game is known to have had, and the evidence of the rows
themselves. A label that neither settles is left out. Nothing is guessed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.model.game import Game
from trainer.records.relabelling.evidence import Evidence
from trainer.records.relabelling.labellings import Label, Labelling, Owner


def meanings_under_the_same_rules(evidence: Evidence, known: Sequence[Labelling]) -> Labelling:
    """The meanings, for rows that were written under the game's present rules.

    Each row is then one of the game's own topics, so the rows outweigh any labelling that they
    contradict. `known` has the likeliest labelling first.
    """
    # The bets are settled first, since which bet a row is about may tell which hands it speaks of.
    bets = _only_bets(_plain_meanings(evidence, known))
    given_the_bets = evidence.given(bets)
    meanings = _plain_meanings(given_the_bets, known)
    return _with_eliminations(meanings, given_the_bets)


def meanings_under_other_rules(
    game: Game, evidence: Evidence, known: Sequence[Labelling]
) -> Labelling:
    """The meanings, for rows that were written under earlier rules.

    A row may then be of a line or a bet that is gone, and only look like another bet's. So the rows
    choose between the known labellings, but never overrule them all.
    """
    meanings = merged([*_uncontradicted(known, evidence), *known])
    if not _unsettled(meanings, evidence):
        return meanings
    had_the_same_bets = evidence.rows.opening_bets_paid() == set(game.opening_bets)
    if not had_the_same_bets:
        return meanings
    deduced = _with_eliminations(meanings, evidence)
    return merged([meanings, _one_to_one(deduced, evidence)])


def merged(labellings: Iterable[Labelling]) -> dict[Label, str]:
    """Every label of some labellings. Where they differ, the first stands."""
    names: dict[Label, str] = {}
    for labelling in labellings:
        for label, name in labelling.items():
            names.setdefault(label, name)
    return names


def _plain_meanings(evidence: Evidence, known: Sequence[Labelling]) -> dict[Label, str]:
    """What the rows tell outright, and for other labels what the known labellings say."""
    meanings = merged(_uncontradicted(known, evidence))
    for label, names in evidence.candidates.items():
        if len(names) == 1:
            (meanings[label],) = names
    leftovers = [_still_possible(labelling, meanings, evidence) for labelling in known]
    return merged([meanings, *leftovers])


def _only_bets(labelling: Labelling) -> Labelling:
    return {label: name for label, name in labelling.items() if label.owner is Owner.BET}


def _uncontradicted(known: Iterable[Labelling], evidence: Evidence) -> list[Labelling]:
    return [labelling for labelling in known if not evidence.contradicts(labelling)]


def _unsettled(meanings: Labelling, evidence: Evidence) -> list[Label]:
    return [label for label in evidence.candidates if label not in meanings]


def _still_possible(labelling: Labelling, meanings: Labelling, evidence: Evidence) -> Labelling:
    """The part of a labelling that can stand, though the rows may contradict the rest.

    A bet that the rows show under another label is passed over, since its label may be the other
    half of a swap.
    """
    in_the_rows = set()
    for label in evidence.candidates:
        if label in meanings:
            in_the_rows.add((label.owner, meanings[label]))
    possible = {}
    for label, name in labelling.items():
        if evidence.allows(label, name) and (label.owner, name) not in in_the_rows:
            possible[label] = name
    return possible


def _with_eliminations(meanings: Labelling, evidence: Evidence) -> Labelling:
    """The meanings, and those of labels that have one candidate left. One may settle the next."""
    used_with = {}
    for label in _unsettled(meanings, evidence):
        used_with[label] = evidence.rows.labels_in_the_same_sittings(label)
    while True:
        evidence = evidence.given(meanings)
        settled = {}
        for label in _unsettled(meanings, evidence):
            taken = _names_of(used_with[label], label.owner, meanings)
            left = evidence.candidates[label] - taken
            if len(left) == 1:
                settled[label] = left.pop()
        if not settled:
            return meanings
        meanings = merged([meanings, settled])


def _names_of(labels: Iterable[Label], owner: Owner, meanings: Labelling) -> set[str]:
    """The bets, or the hands, that any of some labels are known to have stood for."""
    return {meanings[label] for label in labels if label.owner is owner and label in meanings}


def _one_to_one(meanings: Labelling, evidence: Evidence) -> Labelling:
    """The labels in the rows that have a bet or hand to themselves.

    Of two labels that seem to be one bet's, one may belong to a bet that is gone.
    """
    in_the_rows = {label: meanings[label] for label in evidence.candidates if label in meanings}
    claims = Counter((label.owner, name) for label, name in in_the_rows.items())
    return {label: name for label, name in in_the_rows.items() if claims[label.owner, name] == 1}
