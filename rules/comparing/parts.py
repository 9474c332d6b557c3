"""A game cut into parts, so that a change to the rules falls in the one part that it was made to.

The digest gives a hand, a paytable or a special in full wherever it is used. Here each is a part of
its own, and whatever uses it gives only its name.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, assert_never

from rules.comparing.full_form import KIND, FullForm, rules_as_paid
from rules.comparing.other_names import names_taken_from_spots
from rules.comparing.subjects import Subject, any_item_of
from rules.comparing.turn_terms import drawing_terms
from rules.model.bets import Bet, Lookup
from rules.model.conditions import Compares, Qualifies, Relation, WinsEveryPart
from rules.model.game import Game
from rules.model.steps import Arrange, Deal, DealUntil, Decision, Draw, Offer, Step, Turn
from rules.rankings.matchers import AtLeast, OfClass, Shows, Special, is_lead
from rules.rankings.points import Busting
from rules.rankings.shapes import Shape
from rules.wording.draws import draw_in_words
from rules.wording.hand_titles import line_title

# What `differences` calls the fields of a bet, where that is not their own name.
_BET_SUBJECTS = {
    "rules": "settlement",
    "shares": "settlement",
    "forfeited_by_fold": "after a fold",
    "opened_by": "opening bet",
}
_SHOWDOWN_RELATIONS = (Relation.FIRST_WINS, Relation.SECOND_WINS, Relation.TIE)


class Part(NamedTuple):
    """One part of a game's rules."""

    subject: str
    # With other parts by their names.
    own: Any
    # With other parts in full. It has changed only if both have: a new name alone is no change.
    full: Any
    # The other subjects under which the words for the rules tell a change to it.
    told_under: tuple[str, ...] = ()


class Parts(NamedTuple):
    """The parts of one game, each under a key that lines up with another game's."""

    # A game that lacks one of these differs from a game that has it.
    held: dict[str, Part]
    # Those that others refer to. One that is new or gone is a change to whatever refers to it.
    used: dict[str, Part]


def parts_of_game(game: Game, other: Game) -> Parts:
    named = _ByName(game)
    held = {}
    for part in (*_whole_game(named), *_round(named, other), *_bets(named, other)):
        held[part.subject] = part
    return Parts(held, named.used)


class _ByName(FullForm):
    """Makes forms that refer to other parts by name, and gathers those parts."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.in_full = FullForm(game)
        self.used: dict[str, Part] = {}

    def part(self, subject: str, value: Any, *told_under: str) -> Part:
        return Part(subject, self.of(value), self.in_full.of(value), told_under)

    def hand(self, name: str) -> Any:
        subject, *others = self._subjects_of_hand(name)
        self.used[subject] = Part(subject, super().hand(name), self.in_full.hand(name), (*others,))
        return name

    def test(self, hand: str, matcher: Any) -> Any:
        if is_lead(matcher):
            rival = self.rival(hand)
            subject = f"the {hand}'s margin"
            own = f"over the {self.hand(rival)} hand" if rival else "over no hand"
            self.used[subject] = Part(subject, own, rival and self.in_full.hand(rival))
        if not isinstance(matcher, OfClass | AtLeast | Shows | Special):
            return self.of(matcher)
        told_under = [line_title(matcher).lower()]
        if not isinstance(matcher, Special) or matcher.level is not None:
            told_under += self._subjects_of_hand(hand)
        if isinstance(matcher, OfClass) and matcher.from_any_cards:
            # Only a table that pays by its best line has such a test, and the table tells of it.
            return f"{matcher.name} from any cards"
        self._use(f"{hand} has {matcher.name}", matcher.name, self.of(matcher), *told_under)
        return matcher.name

    def paytable(self, bet: Bet, lookup: Lookup, *told_under: str) -> None:
        name = lookup.table.name
        key = f"{bet.name} by {name} on {lookup.hand}"
        own, full = self.pays(lookup), self.in_full.pays(lookup)
        self.used[key] = Part(
            Subject(name, "paytable"), own, full, (any_item_of(name), *told_under)
        )

    def _of_named_tuple(self, value: Any) -> dict[str, Any]:
        if isinstance(value, WinsEveryPart):
            return {"wins both": value.hand}  # The rule for ties is a part of its own.
        return super()._of_named_tuple(value)

    def _of_part(self, part: Any) -> Any:
        match part:
            case Lookup():
                by = {"by": self.of(part.by)} if part.by else {}
                return {"paytable": part.table.name, "hand": self.hand(part.hand), **by}
            case Busting(above_scores=specials):
                for special in specials:
                    key = f"{special.name} above any score"
                    self._use(key, special.name, self.of(special), line_title(special).lower())
                return self._fields(part, above_scores=[special.name for special in specials])
            case Qualifies(hand, qualifier):
                subjects = self._subjects_of_hand(hand)
                self._use("qualifier", "qualifier", self.of(qualifier), *subjects)
                return {"qualifies": self.hand(hand)}
            case Compares() if part.relation in _SHOWDOWN_RELATIONS:
                return self._showdown(part)
            case Shape():
                return self._fields(part) | {"name": part.name}
            case _:
                return super()._of_part(part)

    def _showdown(self, compares: Compares) -> dict[str, str]:
        hands = [compares.first, compares.second]
        between = f"between the {self.hand(compares.first)} and the {self.hand(compares.second)}"
        self.used["showdown"] = Part("showdown", between, list(map(self.in_full.hand, hands)))
        self._use(f"ties in {compares.relation.name}", "ties", self.of(compares.results))
        if compares.relation is Relation.FIRST_WINS:
            return {"winner": compares.first}
        if compares.relation is Relation.SECOND_WINS:
            return {"winner": compares.second}
        return {"winner": "neither"}

    def _use(self, key: str, subject: str, form: Any, *told_under: str) -> None:
        self.used[key] = Part(subject, form, form, told_under)

    def _subjects_of_hand(self, name: str) -> list[str]:
        return [Subject(name, "hand"), Subject(self.game.hands[name].ranking.name, "ranking")]


def _whole_game(named: _ByName) -> Iterator[Part]:
    """Every field of the game but its steps and its bets."""
    game = named.game
    for field, form in named.in_full.of(game).items():
        if field == "shoe":
            yield Part(game.device.name if game.device else "deck", form, form)
        elif field == "caps":
            yield Part(field, form, form, ("cap on a hand", "cap on the table"))
        elif field == "setting":
            yield from _setting(form)
        elif field not in (KIND, "steps", "bets"):
            yield Part(field.replace("_", " "), form, form)
    yield named.part("names taken from spots", names_taken_from_spots(game))


def _setting(form: dict[str, Any]) -> Iterator[Part]:
    high, low = form["parts"]
    yield Part("high hand", high, high, ("setting", *(f"{side} hand" for side in form["sides"])))
    yield Part("low hand", low, low, ("setting",))
    yield Part("house way", form["house_way"], form["house_way"], (any_item_of("house way"),))
    yield Part("ties", form["ties"], form["ties"])


def _bets(named: _ByName, other: Game) -> Iterator[Part]:
    game = named.game
    for name, bet in game.bets.items():
        if name not in other.bets:
            yield named.part(Subject(name, "bet"), bet)
            continue
        for rule in rules_as_paid(bet):
            if isinstance(rule.pays, Lookup):
                named.paytable(bet, rule.pays)
        own, full = named.of(bet), named.in_full.of(bet)
        if bet.own_pay is not None and other.bets[name].own_pay is not None:
            yield named.part(Subject(name, "pays"), rules_as_paid(bet)[-2].pays)
            del own["rules"][-2]["pays"]
        if bet.envy:
            named.paytable(bet, bet.envy.lookup, any_item_of(name, "envy"))
        for field in own:
            subject = Subject(name, _BET_SUBJECTS.get(field, field.replace("_", " ")))
            yield Part(subject, own[field], full[field], _bet_told_under(game, other, bet, field))


def _bet_told_under(game: Game, other: Game, bet: Bet, field: str) -> tuple[str, ...]:
    if field == "spots":
        return (f"{bet.name} spots, apart from those shared", f"{bet.name} number")
    if field in ("meter", "envy"):
        return (any_item_of(bet.name, field),)
    if field == "lasting":
        from rules.comparing.lasting_terms import subjects_of

        return subjects_of(bet)
    if field != "rules" or not game.is_settled_by_hand(bet):
        return ()
    assert game.turn
    if other.turn is None:
        return ()
    new_ways_to_give_up = []
    for word, move in game.turn.moves.items():
        if move.gives_up and word not in other.turn.moves:
            new_ways_to_give_up.append(word)
    return ("charlie", *new_ways_to_give_up)


def _round(named: _ByName, other: Game) -> Iterator[Part]:
    game = named.game
    if game.turn and other.turn:
        yield from _round_with_a_turn(named, other)
        return
    sentences = _sentences_of_steps(game)
    if game.turn or other.turn or len(game.steps) != len(other.steps):
        every_step = [f"round, step {number}" for step in sentences for number in step]
        yield named.part("round", game.steps, *every_step)
        return
    for step, numbers, others in zip(
        game.steps, sentences, _sentences_of_steps(other), strict=True
    ):
        subjects = [f"round, step {number}" for number in sorted({*numbers, *others})]
        yield named.part(subjects[0], step, *subjects[1:], "round")


def _sentences_of_steps(game: Game) -> list[range]:
    """The numbers of each step's sentences, by which `differences` names the steps."""
    numbers = []
    start = 1
    for step in game.steps:
        count = len(list(draw_in_words(game, step))) if isinstance(step, Draw) else 1
        numbers.append(range(start, start + count))
        start += count
    return numbers


def _round_with_a_turn(named: _ByName, other: Game) -> Iterator[Part]:
    game = named.game
    subjects = [_subject_of_step(step) for step in game.steps]
    for subject in dict.fromkeys(subjects):
        steps = [step for step in game.steps if _subject_of_step(step) == subject]
        match steps[0]:
            case Turn() as turn:
                yield from _turn(named, turn)
            case Draw() as draw:
                yield named.part(subject, steps, *drawing_terms(game, draw, other))
            case Offer() as offer:
                yield named.part(subject, steps, f"{offer.bet} bet")
            case _:
                yield named.part(subject, steps)
    offered = [f"{offer.bet} bet" for offer in game.offers]
    yield named.part("order of the round", subjects, *subjects, *offered)


def _subject_of_step(step: Step) -> str:
    match step:
        case Deal():
            return f"{step.to}'s cards"
        case DealUntil():
            return "the deal"
        case Offer():
            return Subject(step.bet, "offer")
        case Arrange():
            return f"setting of the {step.hand}'s hand"
        case Draw():
            return f"{step.to}'s draw"
        case Decision() | Turn():
            return "the turn"
        case _:
            assert_never(step)


def _turn(named: _ByName, turn: Turn) -> Iterator[Part]:
    for word, move in turn.moves.items():
        yield named.part(word, move)
    yield named.part("the peek", turn.peek)
    yield named.part("the bet that is played", turn.bet)
    own, full = named.of(turn), named.in_full.of(turn)
    yield Part("a hand is finished", own["until"], full["until"], ("charlie",))
    for form in (own, full):
        for field in ("moves", "peek", "bet", "until"):
            del form[field]
    yield Part("the turn", own, full)
