"""The steps of a `round` that bring cards, a spin or a roll.

They are read before the other steps, because hands are built from them. Their conditions speak of
hands, and so are added later.
"""

from typing import assert_never

from rules.basics.errors import build_each
from rules.basics.numbers import parse_whole
from rules.basics.words import look_up, one_of, slug
from rules.equipment.devices import DICE, VERBS, WHEEL, Device
from rules.loading.rankings import parse_card_count
from rules.loading.round.step_kinds import StepKind, deals_until, kind_of_step
from rules.model.steps import PLAYER, Deal, DealUntil
from rules.syntax.nodes import MappingNode, ScalarNode, parse_yes_no

MOST_DICE = 6

_IS_FACE_UP = {"up": True, "down": False}


def build_deals(root: MappingNode, device: Device | None) -> list[Deal]:
    """Every deal of the round in order, each without its condition."""
    steps = root.mappings("round")
    kinds = build_each(steps, kind_of_step)
    _check_equipment(steps, kinds, device)
    needed = VERBS[device.name] if device else StepKind.DEAL
    if not any(needed in step for step in steps):
        raise root.key("round").error(f'The round needs a "{needed}".')
    deals: list[Deal] = []
    for step, kind in zip(steps, kinds, strict=True):
        match kind:
            case StepKind.DEAL:
                if not deals_until(step):
                    deals.append(_deal(step, deals))
            case StepKind.SPIN:
                deals.append(_spin(step))
            case StepKind.ROLL:
                deals.append(_roll(step))
            case StepKind.DECIDE | StepKind.OFFER | StepKind.PEEK | StepKind.TURN | StepKind.DRAW:
                pass
            case StepKind.SET:
                pass
            case _:
                assert_never(kind)
    return deals


def find_deal_until(root: MappingNode, deals: list[Deal]) -> DealUntil | None:
    """The round's deal that goes on until a card matches, if it has one."""
    for step in root.mappings("round"):
        if deals_until(step):
            from rules.loading.until.cards import build_deal_until

            return build_deal_until(root, step, deals)
    return None


def drawing_places(root: MappingNode, deals: list[Deal]) -> list[str]:
    """The place that each draw of one card brings it to."""
    places = []
    for step in root.mappings("round"):
        if StepKind.DRAW in step and not draw_repeats(step):
            places.append(_place_named(step.scalar("draw"), deals))
    return places


def open_ended_places(root: MappingNode, deals: list[Deal]) -> list[str]:
    """The places that take cards until they stop or bust: by a turn, or by a draw that repeats."""
    places = []
    for step in root.mappings("round"):
        if StepKind.TURN in step:
            places.append(_place_named(step.scalar("turn"), deals))
        elif StepKind.DRAW in step and draw_repeats(step):
            places.append(_place_named(step.scalar("draw"), deals))
    return places


def draw_repeats(step: MappingNode) -> bool:
    return step.read("repeats", parse_yes_no, False)


def _place_named(name: ScalarNode, deals: list[Deal]) -> str:
    dealt_to = [deal.to for deal in deals]
    return name.read(lambda text: one_of(text, dealt_to, "dealt any cards"))


def _check_equipment(
    steps: list[MappingNode], kinds: list[StepKind], device: Device | None
) -> None:
    """Refuses a step that the game has no equipment for, and a second spin or roll."""
    unused_verb = VERBS[device.name] if device else None
    for step, kind in zip(steps, kinds, strict=True):
        match kind:
            case StepKind.DECIDE:
                is_possible = True
            case StepKind.DEAL | StepKind.OFFER | StepKind.PEEK | StepKind.TURN | StepKind.DRAW:
                is_possible = device is None
            case StepKind.SET:
                is_possible = device is None
            case StepKind.SPIN | StepKind.ROLL:
                is_possible = kind == unused_verb
                unused_verb = None
            case _:
                assert_never(kind)
        if not is_possible:
            raise step.error(f'This game has nothing to "{kind}" here.')


def _deal(step: MappingNode, earlier_deals: list[Deal]) -> Deal:
    if "to" in step and len(step.scalars("to")) > 1:
        raise step.key("to").error('Only a deal with an "until" can go to several places in turn.')
    place = slug(step.scalar("to").text)
    to_player = place == PLAYER
    cards = step.scalar("deal").read(parse_card_count)
    face_up = step.read("face", parse_face, to_player)
    to_same_place = [deal for deal in earlier_deals if deal.to == place]
    was_shared = any(deal.shared for deal in to_same_place)
    said_to_be_shared = step.read("shared", parse_yes_no, was_shared)
    return Deal(
        to=place,
        cards=cards,
        face_up=face_up,
        start=sum(deal.cards for deal in to_same_place),
        # Only the player's cards can be one seat's own.
        shared=said_to_be_shared or not to_player,
        logged_as=step.texts("logged-as"),
    )


def parse_face(text: str) -> bool:
    """Whether cards are dealt face up."""
    return look_up(text, _IS_FACE_UP, "a way to face")


def _spin(step: MappingNode) -> Deal:
    wheel = step.scalar("spin").read(lambda text: one_of(text, [WHEEL], "something to spin"))
    return Deal(to=wheel, cards=1, face_up=True, logged_as=step.texts("logged-as"))


def _roll(step: MappingNode) -> Deal:
    dice = step.scalar("roll").read(lambda text: parse_whole(text, 1, MOST_DICE))
    return Deal(to=DICE, cards=dice, face_up=True, logged_as=step.texts("logged-as"))
