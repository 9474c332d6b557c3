"""How `--help` is laid out: the commands by who uses them, and each argument in plain words."""

from collections.abc import Iterator
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from pitbook.cli.refusals import why_refused
from rules.basics.errors import InputError

AUDIENCES = {
    "For everyone": ["games", "show", "hand", "settle", "strategy"],
    "For dealers": ["learn", "drill", "exam", "progress"],
    "For instructors": ["serve", "worksheet", "roster", "trainees", "records"],
    "For regulators and labs": ["certify", "verify", "keygen", "audit", "simulate"],
    "For casino staff": ["new", "validate", "diff", "tune", "rack-card", "scenarios", "schema"],
}

# A summary is a whole sentence, and is folded if the screen is narrow.
_LONGEST_SUMMARY = 1000


# Typer keeps the types of its context and its formatter private, so they are Any here.
class CommandsByAudience(TyperGroup):
    """The top level, whose help lists the commands under those who use them."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for audience, names in AUDIENCES.items():
            rows = []
            for name in names:
                summary = self.commands[name].get_short_help_str(_LONGEST_SUMMARY)
                rows.append((name.ljust(width), summary))
            with formatter.section(audience):
                formatter.write_dl(rows)


class PlainCommand(TyperCommand):
    """A command whose help and refusals name no Python type, and give ranges in words."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            # The parser empties the list that it is given.
            return super().parse_args(ctx, list(args))
        except typer.BadParameter as error:
            typed, _, _ = self.make_parser(ctx).parse_args(args)
            option = error.param
            if not isinstance(option, TyperArgument | TyperOption) or option.name not in typed:
                raise
            if reason := why_refused(option, typed[option.name]):
                raise InputError(reason) from None
            raise

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        pieces = []
        for argument in self.params:
            if isinstance(argument, TyperArgument):
                name = _name_of(argument)
                pieces.append(name if argument.required else f"[{name}]")
        return [*pieces, "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        arguments, options = [], []
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperArgument):
                arguments.append((_name_of(parameter), _description(parameter)))
            elif isinstance(parameter, TyperOption) and (row := parameter.get_help_record(ctx)):
                spellings, _ = row
                options.append((spellings, _description(parameter)))
        for title, rows in (("Arguments", arguments), ("Options", options)):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def use_plain_help(app: typer.Typer) -> None:
    """Makes each command of an application, and of its groups, a `PlainCommand`."""
    for command in app.registered_commands:
        command.cls = PlainCommand
    for group in app.registered_groups:
        assert group.typer_instance
        use_plain_help(group.typer_instance)


def _name_of(argument: TyperArgument) -> str:
    name = (argument.metavar or argument.name).upper()
    return name if argument.nargs == 1 else f"{name}..."


def _description(parameter: TyperArgument | TyperOption) -> str:
    return " ".join(_sentences(parameter))


def _sentences(parameter: TyperArgument | TyperOption) -> Iterator[str]:
    if parameter.help:
        yield parameter.help
    default = parameter.default
    # A switch is off unless it is given, which goes without saying.
    if default is not None and not isinstance(default, bool):
        yield f"Default: {default}."
    if parameter.min is not None and parameter.max is not None:
        yield f"Range: {parameter.min} to {parameter.max}."
