"""A game's resolved rules, in the terminal and as JSON."""

from typing import Any

from pitbook.cli.views.output import heading, money, paragraph, say, table
from rules.comparing.fingerprint import fingerprint
from rules.model.bets import Bet
from rules.model.game import Game
from rules.wording.bets import bet_in_words, paytable_rows
from rules.wording.sections import rules_in_words

_INHERITED = "inherited"


def print_game(game: Game) -> None:
    origin = game.origin
    say(game.name)
    if game.about:
        paragraph(game.about)
    if origin.parent:
        paragraph(
            f"A variant of {origin.parent}. What it leaves to that game is marked {_INHERITED}."
        )
    say(fingerprint(game))
    for title, sentences, inherited in rules_in_words(game):
        heading(title + f" ({_INHERITED})" * inherited)
        for text in sentences:
            paragraph(text, "  ", "  ")
    for name in game.paytables:
        heading(f"The {name} paytable")
        inherited_lines = _inherited_lines(game, name)
        say(
            table(
                (
                    [hand, pay, _INHERITED * (hand in inherited_lines)]
                    for hand, pay in paytable_rows(game, name)
                ),
                align="lrl",
            )
        )
    if game.options:
        heading("Options")
        say(
            table(
                (
                    [name, option.value, _INHERITED * origin.inherits("options", name)]
                    for name, option in game.options.items()
                ),
                align="lll",
            )
        )
    if game.claims:
        heading("Claims" + f" ({_INHERITED})" * origin.inherits("claims"))
        say(table([[each.bet, each.subject, each.text] for each in game.claims], align="llr"))


def _inherited_lines(game: Game, name: str) -> list[str]:
    origin, lines = game.origin, game.paytables[name].table.lines
    inherited = [not origin.is_own(line.location) for line in lines]
    inherited.append(
        "otherwise" not in origin.own.mapping("paytables").mapping(name) and any(inherited)
    )
    return [
        hand
        for (hand, _), marked in zip(paytable_rows(game, name), inherited, strict=False)
        if marked
    ]


def game_json(game: Game) -> dict[str, Any]:
    return {
        "game": game.name,
        "about": game.about,
        "fingerprint": fingerprint(game),
        "options": {name: option.value for name, option in game.options.items()},
        "cards": game.places,
        "choices": [list(decision.choices) for decision in game.decisions],
        "bets": {name: _bet_json(game, bet) for name, bet in game.bets.items()},
        "paytables": {name: dict(paytable_rows(game, name)) for name in game.paytables},
        "rules": {section.title: section.sentences for section in rules_in_words(game)},
        "extends": game.origin.parent,
        "inherited": {
            "options": [name for name in game.options if game.origin.inherits("options", name)],
            "paytables": {name: _inherited_lines(game, name) for name in game.paytables},
        },
        "claims": [
            {"bet": claim.bet, "measure": claim.measure, "claimed": claim.text}
            for claim in game.claims
        ],
    }


def _bet_json(game: Game, bet: Bet) -> dict[str, Any]:
    amounts = vars(bet.limits) | {"cap": bet.cap}
    return {
        "label": bet.label,
        "opened_by": bet.opened_by,
        **{name: cents and money(cents) for name, cents in amounts.items()},
        "rules": list(bet_in_words(game, bet)),
    }
