"""The welcome, and the step at which bets are placed."""

from rules.basics.words import listing
from rules.equipment.devices import WHEEL
from rules.guests.made.names import a_bet, bet_names, is_you, joined, so_many, who, your_bets
from rules.model.bets import Bet, Role
from rules.model.conditions import Compares, simple_parts
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.rankings.ranking import busting_of

# The first step names no more bets than this.
_MOST_BETS_NAMED = 5


def main_or_only_bet(game: Game) -> Bet | None:
    """The bet whose result the steps tell: the main bet, or else the only one to open."""
    if game.main_bet:
        return game.main_bet
    made_alone = [bet for bet in game.opening_bets.values() if not bet.needs]
    if len(made_alone) == 1 and not game.device:
        return made_alone[0]
    return None


def bets_of_the_steps(game: Game) -> list[Bet]:
    """The main bet and those that are staked with it or after it."""
    main = main_or_only_bet(game)
    if main is None:
        return []
    following = [bet for bet in game.counted_with(main.name) if bet.role is not Role.BONUS]
    return sorted(following, key=lambda bet: bet is not main)


def welcome(game: Game) -> str:
    if game.device and game.device.name == WHEEL:
        return "Choose your bets, and see where the wheel stops."
    if game.device:
        return "Choose your bets, and see how the dice fall."
    if game.setting and is_you(game, game.setting.sides[0]):
        cards, rival = so_many(game.setting.cards, "card"), who(game, game.setting.sides[1])
        return f"Make two hands from your {cards}, and take on {rival}."
    if game.showdown and is_you(game, game.showdown.first):
        rival = who(game, game.showdown.second)
        if busting := busting_of(game.hands[PLAYER].ranking):
            return f"Come closer to {busting.limit} than {rival}, without going over."
        return f"Take your cards, and try to beat {rival}."
    if game.showdown and not is_you(game, PLAYER):
        first, second = who(game, game.showdown.first), who(game, game.showdown.second)
        return f"It is {first} against {second}, and you bet on the result."
    if game.deal_until:
        return "Cards are dealt until one matches, and you bet on how the deal goes."
    if is_you(game, PLAYER) and not _compares_hands(game):
        return "There is no hand to beat: you are paid on how the cards fall."
    return "Choose your bets, and see how the cards fall."


def _compares_hands(game: Game) -> bool:
    conditions = [rule.when for bet in game.bets.values() for rule in bet.rules]
    return any(isinstance(part, Compares) for part in simple_parts(conditions))


def placing_step(game: Game) -> str:
    main = main_or_only_bet(game)
    if main is None:
        return _with_no_main_bet(game)
    placing = f"Place {your_bets(game, [main])}"
    if companions := [bet for bet in game.companions if bet.opened_by == main.name]:
        each = "each of " if len(companions) > 1 else ""
        placing += f", and the same amount on {each}the {bet_names(companions)}"
    others = [bet for bet in game.opening_bets.values() if bet is not main]
    sentences = [f"{placing}."]
    if main.needs:
        sentences.append(f"It needs {a_bet(game.bets[main.needs])} beside it.")
        others = [bet for bet in others if bet.name != main.needs]
    if len(others) > _MOST_BETS_NAMED:
        return joined([*sentences, "You may also make side bets."])
    if tied := [bet.label for bet in others if bet.needs]:
        sentences.append(f"You may add a side bet on {listing(tied, 'or')}.")
    if free := [bet.label for bet in others if not bet.needs]:
        sentences.append(f"You may also bet {listing(free, 'or')}, with or without {a_bet(main)}.")
    return joined(sentences)


def _with_no_main_bet(game: Game) -> str:
    bets = list(game.opening_bets.values())
    if len(bets) == 1:
        return f"Place your {bet_names(bets)}."
    if len(bets) > _MOST_BETS_NAMED:
        return "Place your chips on the layout. You may make more than one bet."
    choices = listing([bet.label for bet in bets if not bet.needs], "or")
    return f"Place your bet on {choices}. You may make more than one bet."
