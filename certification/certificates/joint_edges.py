"""A certificate's edges for side bets that are played for with the main bet. FROZEN.

They lie beside the bets of format 1 and not in them, since every release compares those whole.
"""

from certification.certificates.format_1 import Record
from certification.certify import Certification

KEY = "with_opening_bet"


def joint_edges_json(certification: Certification) -> Record:
    """The edge of each side bet with the main bet, under the standing letters if there are any.

    One that cannot be counted with the main bet is left out.
    """
    record = {}
    for name in certification.bets:
        together = certification.analyser.side_bets.pair(name)
        if together and together.house_edge is not None:
            record[name] = {"house_edge": str(together.house_edge)}
    return record


def joint_edges_to_compare(stated: object, certification: Certification) -> Record:
    """Only those that a certificate states, since a later release may be able to count more."""
    found = joint_edges_json(certification)
    if not isinstance(stated, dict):
        return found
    return {name: edge for name, edge in found.items() if name in stated}
