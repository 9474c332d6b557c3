"""Two forms told by the fields in which they differ, for a change that has no sentence."""

from collections.abc import Iterator
from typing import Any

from rules.comparing.full_form import KIND

_NOT_SET = "not set"


def contrast(before: Any, after: Any) -> tuple[str, str]:
    """What each form has where the two differ.

    >>> contrast({"to": "board", "face_up": True}, {"to": "board", "face_up": False})
    ('face up: yes', 'face up: no')
    """
    befores = []
    afters = []
    for path, old, new in _differing(before, after, ()):
        where = f"{', '.join(path)}: " if path else ""
        befores.append(where + _text(old))
        afters.append(where + _text(new))
    return "; ".join(befores), "; ".join(afters)


def _differing(
    old: Any, new: Any, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.get(KIND) == new.get(KIND):
        for key in old | new:
            yield from _differing(old.get(key), new.get(key), (*path, _words(key)))
    elif _line_up(old, new):
        for number, (one, other) in enumerate(zip(old, new, strict=True), start=1):
            place = (one.get("name", f"item {number}"),) if len(old) > 1 else ()
            yield from _differing(one, other, path + place)
    else:
        yield path, old, new


def _line_up(old: Any, new: Any) -> bool:
    """Whether two forms are lists of parts that can be compared one for one."""
    if not isinstance(old, list) or not isinstance(new, list) or len(old) != len(new):
        return False
    return all(isinstance(entry, dict) for entry in old + new)


def _text(form: Any) -> str:
    if form is None:
        return _NOT_SET
    if isinstance(form, bool):
        return "yes" if form else "no"
    if isinstance(form, list):
        return f"({', '.join(map(_text, form))})"
    if isinstance(form, dict):
        entries = [f"{_words(key)}: {_text(value)}" for key, value in form.items()]
        return f"({', '.join(entries)})"
    return str(form)


def _words(key: str) -> str:
    return key.replace("_", " ")
