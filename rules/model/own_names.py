"""What a game's own rules call its sides, its bets and its classes of hand."""

from rules.basics.words import slug
from rules.model.game import Game
from rules.model.vocabulary import Named
from rules.rankings.ranking import CardRanking


def own_names(game: Game, kind: Named) -> dict[str, list[str]]:
    """For each thing of one kind, its name and then its labels and nicknames."""
    if kind is Named.SIDE:
        return _names_of_sides(game)
    if kind is Named.BET:
        return {name: [name, bet.label, *bet.also_called] for name, bet in game.bets.items()}
    names: dict[str, list[str]] = {}
    for hand in game.hands.values():
        if isinstance(hand.ranking, CardRanking):
            for name, spellings in names_of_hands(hand.ranking).items():
                names.setdefault(name, []).extend(spellings)
    return names


def names_of_hands(ranking: CardRanking) -> dict[str, list[str]]:
    """For each class and special hand of a ranking, its name and then its nicknames."""
    names = {}
    for name in ranking.named:
        nicknames = [word for word, own in ranking.nicknames.items() if slug(own) == slug(name)]
        names[name] = [name, *nicknames]
    return names


def _names_of_sides(game: Game) -> dict[str, list[str]]:
    """A side is a hand that is compared or that draws. A bet of its name lends it its label."""
    sides = [draw.to for draw in game.draws]
    if game.showdown:
        sides = [game.showdown.first, game.showdown.second, *sides]
    if game.setting:
        sides += game.setting.sides
    names = {}
    for side in sides:
        names[side] = [side, game.hands[side].called]
        if bet := game.bets.get(side):
            names[side] += [bet.label, *bet.also_called]
    return names
