"""What people call a paytable, whose name in a file is only a key."""

from rules.model.game import Game


def paytable_title(game: Game, name: str) -> str:
    """The label of the bet that a pay list belongs to, or else its name as a label would be."""
    if name in game.bets:
        return game.bets[name].label
    tables_of_payers = {}
    for bet in game.bets.values():
        tables = {lookup.table.name for lookup in bet.lookups()}
        if name in tables:
            tables_of_payers[bet.label] = tables
    if list(tables_of_payers.values()) == [{name}]:
        (label,) = tables_of_payers
        return label
    return name.replace("-", " ").title()
