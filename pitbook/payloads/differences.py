"""The differences between two games' rules, as JSON."""

from collections.abc import Iterable

from pitbook.payloads.values import Payload
from rules.comparing.difference import Difference


def differences_json(differences: Iterable[Difference]) -> list[Payload]:
    return [
        {"what": difference.what, "before": difference.before, "after": difference.after}
        for difference in differences
    ]
