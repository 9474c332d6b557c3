"""What to say, in plain words, when an option is given a value that it cannot take."""

from enum import Enum

from typer.core import TyperArgument, TyperOption

from rules.basics.words import listing, quoted


def why_refused(option: TyperArgument | TyperOption, typed: str) -> str | None:
    """What a number or a choice must be. None for an option of any other kind."""
    if isinstance(option.default, Enum):
        wanted = listing([choice.value for choice in type(option.default)], "or")
    elif option.type_descriptor.annotation is int:
        wanted = _whole_number(option)
    else:
        return None
    name = option.opts[0] if isinstance(option, TyperOption) else option.name.upper()
    return f"{name} cannot be {quoted(typed)}. Give {wanted}."


def _whole_number(option: TyperArgument | TyperOption) -> str:
    # With no commas in the limits, since a number cannot be typed with them.
    if option.min is None:
        return "a whole number, in digits alone"
    if option.max is None:
        return f"a whole number of {option.min} or more, in digits alone"
    return f"a whole number from {option.min} to {option.max}, in digits alone"
