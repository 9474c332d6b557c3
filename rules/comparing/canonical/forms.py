"""Forms as plain data, and the one way in which they are written."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from rules.equipment.cards import Card

# A part of the canonical form, as plain data that JSON can hold.
Form: TypeAlias = dict[str, Any]


def as_json(form: Any) -> str:
    return json.dumps(form, sort_keys=True, separators=(",", ":"))


def unordered(forms: Iterable[Any]) -> list[Any]:
    """Forms whose order means nothing, put in a fixed order."""
    return sorted(forms, key=as_json)


def without_defaults(form: Form) -> Form:
    """A form without the fields that are None, False, 0 or empty."""
    return {key: value for key, value in form.items() if value}


def sorted_labels(faces: Iterable[Card]) -> list[str]:
    return sorted(map(str, faces))
