"""What a roll did to each bet, and what is still up, in a dealer's words."""

from typing import assert_never

from rules.basics.words import listing
from rules.equipment.cards import cards_text
from rules.model.bets import IN_PRISON, By, Lookup
from rules.model.conditions import ALWAYS, AllOf, AnyOf, Condition, Has, Memory, Not, Recalls, Verb
from rules.model.game import Game
from rules.referee.bet_result import BetResult
from rules.referee.runs.memory import Moment, is_off
from rules.referee.runs.refusals import in_brief, mark_in_words
from rules.referee.runs.rolling import Effect, Fate, Rolled, after_collecting
from rules.referee.runs.table import Standing, Table, name_in_front, total_on
from rules.wording.conditions import title_without_device
from rules.wording.hand_titles import value_title
from rules.wording.reasons.bets import why_paid, why_settled
from rules.wording.reasons.causes import told_by_its_title
from rules.wording.sharing import why_shared


def why(rolled: Rolled, name: str) -> str:
    """What a roll did to one bet, and why: "6 (point made): pays 1 to 1"."""
    effect = rolled.effects[name]
    game = rolled.before.game
    moment = Moment(game, rolled.before.marks, rolled.faces, effect.before)
    match effect.fate:
        case Fate.WON | Fate.LOST | Fate.PUSHED:
            return _why_settled(moment, effect) + _what_is_left(game, effect)
        case Fate.HANDED_BACK:
            return _why_handed_back(moment, effect)
        case Fate.MOVED:
            return f"moves to the {rolled.total}"
        case Fate.COLLECTED:
            assert effect.after
            return f"collects the {rolled.total}, and now {_collection(effect.after)}"
        case Fate.IMPRISONED:
            return f"{_came(moment)}: goes to prison"
        case Fate.OFF:
            return f"{_why_off(game, effect.before)}, and stays up"
        case Fate.STAYS:
            return "stays up"
        case _:
            assert_never(effect.fate)


def in_house_order(rolled: Rolled) -> list[Effect]:
    """The bets as the dealer settles them, and then those that the roll did not settle."""
    game = rolled.before.game

    def turn(effect: Effect) -> tuple[bool, bool, int]:
        is_undecided = effect.result is None and effect.fate is not Fate.HANDED_BACK
        waits_for_losers = game.procedure.losers_first and effect.fate is not Fate.LOST
        listed = game.procedure.order.index(game.bet(effect.before.name).kind)
        return is_undecided, waits_for_losers, listed

    return sorted(rolled.effects.values(), key=turn)


def roll_in_words(rolled: Rolled) -> str:
    """What came, and what that did to the marks: "3 3, total 6. The point is 6"."""
    game = rolled.before.game
    assert game.device
    moment = Moment(game, rolled.before.marks, rolled.faces)
    came = _came(moment)
    if len(rolled.faces) > 1:
        came = f"{cards_text(rolled.faces)}, total {rolled.total}"
    news = []
    for mark, total in zip(game.marks, rolled.after.marks, strict=True):
        if change := moment.change_of(mark):
            news.append(change.called.replace("-", " ") or mark_in_words(mark.name, total))
    return "; ".join([came, *news])


def state_in_words(table: Table, standing: Standing) -> str:
    """What there is to say of a standing bet besides its stake. It may be nothing."""
    said = []
    if is_off(table.game, table.marks, standing):
        said.append(_why_off(table.game, standing))
    elif standing.called_on:
        said.append("is called on")
    if standing.in_prison and not standing.name.endswith(IN_PRISON):
        said.append("is in prison")
    if standing.collected:
        said.append(_collection(standing))
    if standing.commission:
        said.append(f"has paid {table.game.currency.amount(standing.commission)} commission")
    return "; ".join(said)


def _came(moment: Moment) -> str:
    if len(moment.faces) > 1:
        return str(moment.total)
    assert moment.game.device
    device = moment.game.device.name
    return value_title(moment.game.hands[device].ranking, moment[device])


def _why_settled(moment: Moment, effect: Effect) -> str:
    game, result = moment.game, effect.result
    assert result
    stake, net = result.stake_cents, result.net_cents
    if result.shares:
        return why_shared(game, result.bet, result.shares, moment, stake, net)
    assert result.ruling
    if not game.has_runs:
        return why_settled(game, result.ruling, moment, stake, net)
    return why_paid(game, _cause(moment, effect.before, result), result.ruling, stake, net)


def _cause(moment: Moment, before: Standing, result: BetResult) -> str:
    assert result.rule
    moment = Moment(moment.game, moment.marks, moment.faces, after_collecting(moment, before))
    facts = _facts(moment, result.rule.when)
    # The pocket's own name may tell its colour.
    assert moment.game.device
    told = told_by_its_title(moment[moment.game.device.name])
    facts = [fact for fact in facts if fact not in told]
    pays = result.rule.pays
    if isinstance(pays, Lookup) and pays.by is By.COLLECTED:
        assert moment.standing
        facts.append(f"{len(moment.standing.collected)} collected")
    if before.in_prison and not facts:
        facts.append("it is in prison")
    if facts:
        return f"{_came(moment)} ({', '.join(facts)})"
    return _came(moment)


def _facts(moment: Moment, condition: Condition) -> list[str]:
    """The parts of a condition that held, less those that the total tells already."""
    match condition:
        case AllOf(parts):
            return [fact for part in parts for fact in _facts(moment, part)]
        case AnyOf(parts, called=""):
            return _facts(moment, next(filter(moment.fits, parts)))
        case AnyOf(called=called):
            return [called.replace("-", " ")]
        case Has(verb=Verb.TOTALS):
            return []
        case Has():
            return [title_without_device(moment.game, condition)]
        case Recalls(Memory.MARK_IS_SET, name):
            return [mark_in_words(name, total_on(moment.game, moment.marks, name))]
        case Not(Recalls(Memory.MARK_IS_SET, name)):
            return [f"no {name.replace('-', ' ')}"]
        case _:
            return [] if condition is ALWAYS else [in_brief(moment.game, condition)]


def _what_is_left(game: Game, effect: Effect) -> str:
    if effect.after is None:
        return "; comes out of prison" if effect.before.in_prison and effect.net_cents >= 0 else ""
    if due := effect.after.commission:
        return f"; stays up, for another {game.currency.amount(due)} commission"
    return "; stays up"


def _why_handed_back(moment: Moment, effect: Effect) -> str:
    game = moment.game
    in_front = name_in_front(game, effect.before.name)
    assert in_front
    reason = f"handed back, since the {game.bet(in_front).label} bet has come down"
    if is_off(game, moment.marks, effect.before):
        return f"{_why_off(game, effect.before)}: {reason}"
    return reason


def _why_off(game: Game, standing: Standing) -> str:
    if standing.called_on is not None:
        return "is called off"
    lasting = game.bet(standing.name).lasting
    assert lasting
    if lasting.off_when is ALWAYS:
        return "is off until it is called on"
    return f"is off when {in_brief(game, lasting.off_when)}"


def _collection(standing: Standing) -> str:
    return f"has {listing(map(str, sorted(standing.collected)))}"
