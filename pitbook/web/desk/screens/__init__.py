"""Each screen of a phone, as JSON. Nothing here writes to the records."""

from typing import Any, TypeAlias

Screen: TypeAlias = dict[str, Any]
