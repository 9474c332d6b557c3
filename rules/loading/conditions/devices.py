"""The grammar of `when`, for a spin or a roll."""

import re
from dataclasses import replace

from rules.basics.errors import InputError
from rules.basics.words import listing, one_of, quoted, slug
from rules.equipment.devices import WHEEL, Device, numbers_text
from rules.model.conditions import AnyOf, Has, Verb
from rules.rankings.matchers import Score, Shows
from rules.rankings.score_names import find_times, parse_score
from rules.rankings.values import NO_CEILING, Count

# "a 4", "1 or 3" or "a 1 or a 3".
_ANY_OF_SOME_FACES = re.compile(r"(?:an? )?[0-9]+(?:(?:,|,? or) (?:an? )?[0-9]+)*")
_BETWEEN_TOTALS = re.compile(r"(?:,|,? or) (?=[0-9])")


def parse_device_condition(words: str, device: Device) -> Has | AnyOf:
    if totals := re.fullmatch(rf"{device.name} totals? (.+)", words):
        scores = map(parse_score, _BETWEEN_TOTALS.split(totals[1]))
        parts = tuple(Has(device.name, score, Verb.TOTALS) for score in scores)
        return parts[0] if len(parts) == 1 else AnyOf(parts)
    if shows := re.fullmatch(rf"{device.name} shows? (.+)", words):
        return _showing(shows[1], device)
    if device.name == WHEEL:
        forms = ["wheel shows ...", "wheel shows its number"]
    else:
        forms = ["dice show ...", "dice show its number", "dice total ..."]
    raise InputError(
        f"{quoted(words)} is not a condition in this game. Use {listing(forms, 'or')}."
    )


def _showing(shown: str, device: Device) -> Has:
    if shown in ("all its numbers", "both its numbers"):
        return Has(device.name, Score(0, 0, Count.MISSING), Verb.SHOWS_ALL_ITS_NUMBERS)
    if shown in ("its number", "its numbers"):
        return Has(device.name, Score(1, NO_CEILING, Count.HITS), Verb.SHOWS_ITS_NUMBER)
    if times := re.fullmatch(r"its numbers? (.+)", shown):
        hits = find_times(times[1])
        if not hits:
            raise InputError(f'{quoted(times[1])} is not a number of times, such as "twice".')
        return Has(device.name, hits, Verb.SHOWS_ITS_NUMBER_TIMES)
    if alike := re.fullmatch(r"(.+) alike", shown):
        return Has(device.name, replace(parse_score(alike[1]), of=Count.ALIKE), Verb.SHOWS_ALIKE)
    return Has(device.name, _faces(shown, device), Verb.SHOWS)


def _faces(shown: str, device: Device) -> Shows:
    if device.has_signs:
        signs = device.faces(shown)
        return Shows(signs, listing(map(str, sorted(signs)), "or"))
    if _ANY_OF_SOME_FACES.fullmatch(shown) and slug(shown) not in device.groups:
        shown = ", ".join(re.findall("[0-9]+", shown))
    if not shown[0].isdigit():
        group = one_of(shown, device.groups, f"a group of the {device.name}")
        return Shows(device.groups[group], group)
    if re.fullmatch(r"[0-9]+-[0-9]+", shown):
        raise InputError(f'{quoted(shown)} could be a range or two numbers. Use "to", or a comma.')
    faces = device.faces(shown)
    return Shows(faces, numbers_text(faces))
