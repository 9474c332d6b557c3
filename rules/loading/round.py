"""The `round` section: who gets which cards, and what is decided."""

import re
from collections.abc import Iterator
from collections.abc import Mapping as Named
from dataclasses import dataclass, field, replace

from rules.bets import Role
from rules.conditions import ALWAYS, Condition, hands_in
from rules.devices import DICE, VERBS, WHEEL, Device
from rules.errors import InputError
from rules.game import Hand
from rules.loading.conditions import Grammar
from rules.loading.rankings import MOST_RANKED
from rules.numbers import parse_whole
from rules.pays import LOSES, LOSES_HALF
from rules.rankings.names import parse_score
from rules.rankings.points import PointsRanking
from rules.reading.nodes import Mapping, as_mapping, parse_yes_no
from rules.steps import PLAYER, Choice, Deal, Decision, Draw, DrawRule, Step
from rules.words import listing, look_up, one_of, quoted, slug, tidy

MOST_TIMES, MOST_SIZES, MOST_DECISIONS, MOST_DICE = 1000, 10, 6, 6

# The keys that may stand beside the one that says what a step does.
_KEYS = {
    "deal": {"to", "face", "when", "shared"},
    "decide": {"when"},
    "draw": {"table"},
    "spin": set(),
    "roll": set(),
}


def kind_of_step(step: Mapping) -> str:
    kinds = [kind for kind in ("decide", *_KEYS) if kind in step.entries]
    if not kinds:
        raise step.error(f"A step needs one of {listing(map(quoted, _KEYS), 'or')}.")
    if extra := step.entries.keys() - {kinds[0]} - _KEYS[kinds[0]]:
        raise step.key(min(extra)).error(
            f'A step that {kinds[0]}s cannot also have "{min(extra)}". Start a new one with "- ".'
        )
    return kinds[0]


def build_deals(root: Mapping, device: Device | None) -> list[Deal]:
    """Without their conditions, which can be read only once the hands are known."""
    steps = [step for step in root.mappings("round") if kind_of_step(step) != "decide"]
    allowed = [VERBS[device.name]] if device else ["deal", "draw"]
    for step in steps:
        if (kind := kind_of_step(step)) not in allowed or (device and step is not steps[0]):
            raise step.error(f'This game has nothing to "{kind}" here.')
    if not any(allowed[0] in step for step in steps):
        raise root.key("round").error(f'The round needs a "{allowed[0]}".')
    if device and device.name == WHEEL:
        steps[0].scalar("spin").read(lambda text: one_of(text, [WHEEL], "something to spin"))
        return [Deal(WHEEL, 1, True)]
    if device:
        dice = steps[0].scalar("roll").read(lambda text: parse_whole(text, 1, MOST_DICE))
        return [Deal(DICE, dice, True)]
    deals: list[Deal] = []
    for step in (step for step in steps if "deal" in step.entries):
        deals.append(_deal(step, deals))
    return deals


def _deal(step: Mapping, before: list[Deal]) -> Deal:
    to = slug(step.scalar("to").text)
    cards = step.scalar("deal").read(lambda text: parse_whole(text, 1, MOST_RANKED))
    faces = {"up": True, "down": False}
    face_up = step.read("face", lambda text: look_up(text, faces, "a way to face"), to == PLAYER)
    earlier = [deal for deal in before if deal.to == to]
    shared = step.read("shared", parse_yes_no, any(deal.shared for deal in earlier)) or to != PLAYER
    return Deal(to, cards, face_up, sum(deal.cards for deal in earlier), ALWAYS, shared)


def drawing_places(root: Mapping, deals: list[Deal]) -> list[str]:
    places = [deal.to for deal in deals]
    return [
        step.scalar("draw").read(lambda text: one_of(text, places, "dealt any cards"))
        for step in root.mappings("round")
        if "draw" in step
    ]


def choice_names(root: Mapping) -> Iterator[str]:
    for choices in (step.mapping("decide") for step in root.mappings("round")):
        for word in choices.entries:
            yield word
            yield from _sizes(word, choices.mapping(word))


def _sizes(word: str, node: Mapping) -> dict[str, int]:
    """A choice of several sizes is a choice for each, named as "raise 2x"."""
    sizes = sorted({n for item in node.scalars("times") for n in item.read(parse_sizes)}) or [1]
    if len(sizes) > MOST_SIZES:
        raise node.key("times").error(f"A bet may have {MOST_SIZES} sizes at most.")
    return {f"{word} {size}x" if len(sizes) > 1 else word: size for size in sizes}


def parse_sizes(text: str) -> list[int]:
    """
    >>> parse_sizes("2"), parse_sizes("1 to 3"), parse_sizes("3x or 4x")
    ([2], [1, 2, 3], [3, 4])
    """
    sizes: list[int] = []
    for piece in re.split(
        r", ?(?![0-9]{3})(?:or )?| or ", re.sub(r"(?<=[0-9]) ?[x×]", "", tidy(text))
    ):
        ends = [parse_whole(end, 1, MOST_TIMES) for end in re.split(r"(?<=.) ?(?:to|-) ?", piece)]
        if ends != sorted(ends) or len(ends) > 2:
            raise InputError(f'{quoted(text)} is not a range of sizes, such as "1 to 3".')
        sizes += range(ends[0], ends[-1] + 1)
    return sizes


@dataclass
class RoundBuilder:
    """`roles` gives each bet's role and its opening bet."""

    deals: list[Deal]
    hands: Named[str, Hand]
    grammar: Grammar
    roles: Named[str, tuple[Role, str]]
    _steps: list[Step] = field(default_factory=list)

    def build(self, root: Mapping) -> list[Step]:
        deals = iter(self.deals)
        for node in root.mappings("round"):
            kind = kind_of_step(node)
            self._check_order(node, kind)
            if kind == "decide":
                self._steps.append(self._decision(node))
            else:
                self._steps.append(
                    self._draw(node) if kind == "draw" else self._deal(node, next(deals))
                )
        belong = [step.bet for step in self._steps if isinstance(step, Decision)]
        if len(set(belong)) > 1:
            raise root.key("round").error("Every decision must belong to the same opening bet.")
        if len(belong) > MOST_DECISIONS:
            raise root.key("round").error(f"A round may have {MOST_DECISIONS} decisions at most.")
        return self._steps

    def _check_order(self, node: Mapping, kind: str) -> None:
        earlier = self._steps
        if kind != "draw" and any(isinstance(step, Draw) for step in earlier):
            raise node.error('Only another "draw" can come after a "draw".')
        if kind == "decide" and any(isinstance(s, Deal) and s.when is not ALWAYS for s in earlier):
            raise node.error('A decision cannot come after a deal that has a "when".')

    def _deal(self, node: Mapping, deal: Deal) -> Deal:
        deal = replace(deal, when=self.grammar.when(node))
        if deal.when is ALWAYS:
            return deal
        if any(hands_in([deal.when])):
            raise node.key("when").error('A deal can turn only on a choice. For cards, use "draw".')
        if any(later.to == deal.to and later.start > deal.start for later in self.deals):
            raise node.key("when").error(f"This must be the last deal to the {deal.to}.")
        for hand in self.hands.values():
            if hand.takes(deal) and hand.span(deal.to).stop is None:
                raise node.key("when").error(
                    f"These cards may not come, so the {hand.name} hand must say which it takes, "
                    f'as in "cards: {deal.to} 1".'
                )
        return deal

    def _draw(self, node: Mapping) -> Draw:
        hand = node.scalar("draw").read(lambda text: look_up(text, self.hands, "a hand"))
        if not isinstance(hand.ranking, PointsRanking) or hand.places != (hand.name,) or hand.parts:
            raise node.key("draw").error("A hand that draws is ranked by points, on its own cards.")
        rules: list[DrawRule] = []
        for line in node.mappings("table"):
            if rules and rules[-1].when is ALWAYS:
                raise line.error('This line is never reached: the one above has no "when".')
            scores = line.scalar("draws-on")
            on = None if scores.says("nothing", "none") else scores.read(parse_score)
            rules.append(DrawRule(self.grammar.when(line), on))
        if not rules:
            raise node.error('A draw needs a "table", whose lines say what the hand "draws-on".')
        return Draw(hand.name, tuple(rules))

    def _decision(self, step: Mapping) -> Decision:
        turn, choices, belongs_to = sum(isinstance(s, Decision) for s in self._steps), {}, set()
        for word, (key, value) in step.mapping("decide").entries.items():
            node = as_mapping(value)
            if ("bet" in node or "times" in node) + ("forfeits" in node) + ("pulls" in node) > 1:
                raise key.error("A choice either forfeits, bets or pulls back, and only one.")
            choice, about = self._choice(Choice(word, turn, word, when=self._seen(node)), node)
            belongs_to |= {self.roles[about][1]} if about else set()
            for name, size in _sizes(word, node).items():
                choices[name] = replace(choice, name=name, times=size if choice.bet else 0)
        if len(choices) < 2 or len(belongs_to) != 1:
            raise step.error(
                "A decision needs two or more choices, which raise on or forfeit one and the same "
                "bet."
            )
        if all(choice.when is not ALWAYS for choice in choices.values()):
            raise step.error('One choice must be open to every hand: leave out its "when".')
        return Decision(belongs_to.pop(), choices, self._seen(step))

    def _choice(self, plain: Choice, node: Mapping) -> tuple[Choice, str | None]:
        """The choice, and the bet that it acts on."""

        def bet(key: str, role: Role, what: str) -> str:
            names = [name for name, (own, _) in self.roles.items() if own is role]
            half = "half of " * (key == "forfeits")
            return node.scalar(key).read(lambda t: one_of(tidy(t).removeprefix(half), names, what))

        if "forfeits" in node:
            half = tidy(node.scalar("forfeits").text).startswith("half of ")
            given_up = bet("forfeits", Role.OPENING, "an opening bet")
            return replace(plain, forfeit=LOSES_HALF if half else LOSES), given_up
        if "pulls" in node:
            pulled = bet("pulls", Role.COMPANION, 'a bet that is made "beside" another')
            return replace(plain, pulls=pulled), pulled
        if "bet" in node or "times" in node:
            placed = bet("bet", Role.RAISE, 'a bet that "follows" another')
            return replace(plain, bet=placed), placed
        return plain, None

    def _seen(self, node: Mapping) -> Condition:
        """A condition on a decision, which must not tell the player of a hidden card."""
        when = self.grammar.when(node)
        seen = [step for step in self._steps if isinstance(step, Deal) and step.face_up]
        for hand in (self.hands[name] for name in self.grammar.hands_behind(when)):
            if sum(deal.cards for deal in seen if hand.takes(deal)) < hand.size + hand.draws:
                raise node.key("when").error(
                    f"The player has not seen all of the {hand.name} hand at this point."
                )
        return when
