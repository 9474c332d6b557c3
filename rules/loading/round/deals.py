"""The steps of a `round` that bring cards, a spin or a roll. Hands are built from these."""

from rules.basics.numbers import parse_whole
from rules.basics.words import listing, look_up, one_of, quoted, slug
from rules.equipment.devices import DICE, VERBS, WHEEL, Device
from rules.loading.rankings import MOST_RANKED
from rules.model.conditions import ALWAYS
from rules.model.steps import PLAYER, Deal
from rules.syntax.nodes import MappingNode, parse_yes_no

MOST_DICE = 6

# The keys that may stand beside the one that says what a step does.
_KEYS = {
    "deal": {"to", "face", "when", "shared", "logged-as"},
    "decide": {"when"},
    "draw": {"table"},
    "spin": {"logged-as"},
    "roll": {"logged-as"},
}


def kind_of_step(step: MappingNode) -> str:
    kinds = [kind for kind in ("decide", *_KEYS) if kind in step.entries]
    if not kinds:
        raise step.error(f"A step needs one of {listing(map(quoted, _KEYS), 'or')}.")
    if extra := step.entries.keys() - {kinds[0]} - _KEYS[kinds[0]]:
        raise step.key(min(extra)).error(
            f'A step that {kinds[0]}s cannot also have "{min(extra)}". Start a new one with "- ".'
        )
    return kinds[0]


def build_deals(root: MappingNode, device: Device | None) -> list[Deal]:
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
        return [Deal(WHEEL, 1, True, logged_as=_headings(steps[0]))]
    if device:
        dice = steps[0].scalar("roll").read(lambda text: parse_whole(text, 1, MOST_DICE))
        return [Deal(DICE, dice, True, logged_as=_headings(steps[0]))]
    deals: list[Deal] = []
    for step in (step for step in steps if "deal" in step.entries):
        deals.append(_deal(step, deals))
    return deals


def _deal(step: MappingNode, before: list[Deal]) -> Deal:
    to = slug(step.scalar("to").text)
    cards = step.scalar("deal").read(lambda text: parse_whole(text, 1, MOST_RANKED))
    faces = {"up": True, "down": False}
    face_up = step.read("face", lambda text: look_up(text, faces, "a way to face"), to == PLAYER)
    earlier = [deal for deal in before if deal.to == to]
    shared = step.read("shared", parse_yes_no, any(deal.shared for deal in earlier)) or to != PLAYER
    return Deal(
        to, cards, face_up, sum(deal.cards for deal in earlier), ALWAYS, shared, _headings(step)
    )


def _headings(step: MappingNode) -> tuple[str, ...]:
    return tuple(each.text for each in step.scalars("logged-as"))


def drawing_places(root: MappingNode, deals: list[Deal]) -> list[str]:
    places = [deal.to for deal in deals]
    return [
        step.scalar("draw").read(lambda text: one_of(text, places, "dealt any cards"))
        for step in root.mappings("round")
        if "draw" in step
    ]
