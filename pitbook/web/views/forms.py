"""A question's form, as JSON for a phone."""

from typing import Any, assert_never

from trainer.forms.form import Chips, Choice, Form, Keypad, KeypadEntry, Option, Picks


def form_json(form: Form) -> dict[str, Any]:
    match form:
        case Choice():
            options = [{"label": option.label, "text": option.text} for option in form.options]
            return {"type": "choice", "options": options}
        case Keypad():
            return {
                "type": "keypad",
                "entries": [_entry_json(entry) for entry in form.entries],
                "join": form.join,
                "decimals": form.decimals,
                "sign": form.sign,
                "none": form.none,
            }
        case Picks():
            return {
                "type": "picks",
                "options": [_pick_json(option) for option in form.options],
                "count": form.count_wanted,
                "join": form.join,
                "none": form.none,
            }
        case Chips():
            chips = [
                {"label": pile.label, "colour": pile.colour, "text": pile.text}
                for pile in form.piles
            ]
            return {"type": "chips", "chips": chips, "join": form.join}
        case _:
            assert_never(form)


def _entry_json(entry: KeypadEntry) -> dict[str, Any]:
    keys = [
        {"label": key.label, "text": key.text, "takes_number": key.takes_number}
        for key in entry.keys
    ]
    return {
        "label": entry.label,
        "seat": entry.seat,
        "spot": entry.spot,
        "optional": entry.optional,
        "keys": keys,
    }


def _pick_json(option: Option) -> dict[str, Any]:
    card = None if option.card is None else repr(option.card)
    return {"label": option.label, "text": option.text, "card": card}
