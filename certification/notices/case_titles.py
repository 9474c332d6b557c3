"""A condition as it starts a row of pays, without saying anyone's name twice."""

from rules.model.conditions import AllOf, AnyOf, Chose, Compares, Condition, Has, Relation, Verb
from rules.model.game import Game
from rules.wording.conditions import condition_title


def case_title(game: Game, when: Condition) -> str:
    """Such as "war cards tie", or "player has 21 after choosing to double"."""
    match when:
        case Compares(relation=Relation.TIES) if noun := _noun_of_both(game, when):
            return f"{noun}s tie"
        case AllOf((Has(verb=Verb.HAS) as held, Chose(move))) if _is_the_turns_hand(game, held):
            return f"{condition_title(game, held)} after choosing to {move}"
        case AllOf((Chose() as first, Chose(then))) if game.turn:
            return f"{condition_title(game, first)} and to {then}"
        case AllOf((only,)) if not isinstance(only, AnyOf):
            return case_title(game, only)
        case _:
            return condition_title(game, when)


def _is_the_turns_hand(game: Game, held: Has) -> bool:
    return game.turn is not None and held.hand == game.turn.hand


def _noun_of_both(game: Game, when: Compares) -> str:
    """What two hands' labels have after their owners, as "player's war card" has "war card"."""
    nouns = {game.hands[name].called.partition("'s ")[2] for name in (when.first, when.second)}
    noun = nouns.pop()
    return "" if nouns or noun.endswith("s") else noun
