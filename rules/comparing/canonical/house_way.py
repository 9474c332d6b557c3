"""The canonical form of a house way."""

from typing import Any, assert_never

from rules.model.setting.house_way import BestLeaving, BetterOf, LowPick, Takes, WayLine


def line_form(line: WayLine) -> dict[str, Any]:
    """A line of a house way without its name."""
    form: dict[str, Any] = {"low": _pick_form(line.low)}
    if line.sets:
        form["sets"] = [list(test) for test in line.sets]
    if line.single:
        form["single"] = list(line.single)
    if line.next_singles:
        form["next-singles"] = [list(ranks) for ranks in line.next_singles]
    if line.can_make:
        form["can-make"] = sorted(line.can_make)
    return form


def _pick_form(pick: LowPick) -> dict[str, Any]:
    match pick:
        case Takes():
            return {"takes": sorted([take.from_set, take.index] for take in pick.cards)}
        case BestLeaving():
            return {"leaving": sorted(pick.levels)}
        case BetterOf():
            return {"better-of": sorted(map(_pick_form, pick.picks), key=str)}
        case _:
            assert_never(pick)
