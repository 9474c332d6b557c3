"""Rules and paytables, for a lesson or for help."""

from collections.abc import Iterable
from typing import Any

from trainer.reference import Reference


def references_json(references: Iterable[Reference]) -> list[dict[str, Any]]:
    return [
        {
            "title": reference.title,
            "sentences": list(reference.sentences),
            "rows": [list(row) for row in reference.rows],
        }
        for reference in references
    ]
