"""Changes one thing in a game's document at random, knowing nothing of the model."""

import re
from copy import deepcopy

NUMBER = re.compile(r"[0-9]+")
WORD = re.compile(r"[a-z][a-z-]*")
OPPOSITES = {"yes": "no", "high": "low", "up": "down", "wins": "ties", "push": "loses"}
OPPOSITES |= {"live": "forfeited", "and": "or", "hard": "soft", "red": "black"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}
SECTIONS = ["deck", "wheel", "dice", "round", "moves", "hands", "showdown", "rankings"]
SECTIONS += ["bets", "paytables"]
# Keys that few bundled games have, by the section to whose items they may be added.
EXTRAS = {
    "round": [("shared", "yes"), ("face", "up"), ("face", "down")],
    "bets": [("commission", "5%"), ("after-fold", "live"), ("label", "Other")],
    "paytables": [("otherwise", "push"), ("otherwise", "loses")],
}


def changed_at_random(document, rng):
    """A copy with one change, and the path to the place of it. The copy may be no game."""
    document = deepcopy(document)
    section = rng.choice([name for name in SECTIONS if document.get(name)])
    path, holder = rng.choice(list(_places(document[section], (section,))))
    key = path[-1]
    edit = rng.choice(["reword", "reword", "reword", "swap", "remove", "add"])
    if edit == "reword" and isinstance(holder[key], str):
        holder[key] = _reworded(holder[key], list(document.get("hands", ())), rng)
    elif edit == "remove":
        del holder[key]
    elif edit == "add" and len(path) == 2 and section in EXTRAS:
        holder[key].update([rng.choice(EXTRAS[section])])
    else:
        other = rng.choice(_keys(holder))
        holder[key], holder[other] = holder[other], holder[key]
        return document, path[:-1]
    return document, path


def _keys(holder):
    return list(holder) if isinstance(holder, dict) else list(range(len(holder)))


def _places(holder, path):
    for key in _keys(holder):
        yield (*path, key), holder
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key], (*path, key))


def _reworded(text, hands, rng):
    edits = []
    for number in NUMBER.finditer(text):
        edits.append((number, str(int(number[0]) + rng.choice([-1, 1]))))
    for word in WORD.finditer(text):
        if word[0] in OPPOSITES:
            edits.append((word, OPPOSITES[word[0]]))
        elif word[0] in hands:
            edits.append((word, rng.choice(hands)))
    if not edits:
        return text
    found, replacement = rng.choice(edits)
    return text[: found.start()] + replacement + text[found.end() :]
