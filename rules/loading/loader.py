"""Loads a game: reads its files, merges them, checks their meaning and freezes the result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from rules.basics.errors import Faults, FileError
from rules.basics.words import counted
from rules.equipment.cards import Shoe
from rules.equipment.devices import VERBS, Device
from rules.loading import bets as bet_section
from rules.loading.claims import build_claims, carried_over
from rules.loading.conditions import Grammar
from rules.loading.deck import build_shoe
from rules.loading.devices import build_device
from rules.loading.hands import build_hand, build_showdown
from rules.loading.lineage import locate, merge, read_lineage, source_of
from rules.loading.options import Options
from rules.loading.paytables import Paytables
from rules.loading.procedure import build_procedure
from rules.loading.rankings import build_ranking
from rules.loading.round.deals import build_deals, drawing_places
from rules.loading.round.raise_sizes import choice_names
from rules.loading.round.steps import RoundBuilder
from rules.model.bets import Bet, Limits, Role
from rules.model.claims import AnyClaim
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.origin import Origin
from rules.model.rounding import Rounding
from rules.model.steps import Deal, Decision
from rules.rankings.faces import FacesRanking
from rules.syntax.composer import compose
from rules.syntax.document import check_document, read_nodes
from rules.syntax.nodes import MappingNode

COMMON = Path(__file__).parent.parent / "common" / "defaults.yaml"


def load_game(game: str | Path, folder: Path = Path()) -> Game:
    """A bundled game by its name, or the game in a YAML file."""
    faults = Faults()
    files = read_lineage(game if isinstance(game, Path) else locate(game, folder), faults)
    return _load(files, _common(), faults)


def load_resolved(text: str, name: str) -> Game:
    """A game whose text holds all its rules. It takes no ranking from this release's defaults."""
    faults = Faults()
    root = check_document(compose(text, name, faults), "game", faults)
    return _load(
        [root], MappingNode(root.location, {"procedure": _common().entries["procedure"]}), faults
    )


def _load(files: Sequence[MappingNode], common: MappingNode, faults: Faults) -> Game:
    try:
        built = _build(files, common, faults)
        built = replace(built, claims=tuple(_claims(files, built, faults)))
    except FileError as error:
        faults.add(error)
    faults.raise_any()
    return built


@cache
def _common() -> MappingNode:
    return read_nodes(COMMON, Faults())


def _build(files: Sequence[MappingNode], common: MappingNode, faults: Faults) -> Game:
    """Gathers the faults that leave the rest readable, and raises those that do not."""
    top = files[-1]
    has_cards = not any(device in file for file in files for device in VERBS)
    for needed in ("round", *["hands"] * has_cards, "bets"):
        if not any(needed in file for file in files):
            raise top.error(f'"{needed}" is missing. A variant starts with "extends" and a game.')
    options = Options(files, faults)
    root = options.fill(merge([common, *files], faults))
    paytables = Paytables([options.fill(file.mapping("paytables")) for file in files], faults)
    options.refuse_unused(top)

    device, roles = build_device(root), _roles(root)
    deals = build_deals(root, device)
    hands = _hands(root, deals, device)
    showdown = (
        build_showdown(root.mapping("showdown"), hands, faults) if "showdown" in root else None
    )
    raises = (name for name, (role, _) in roles.items() if role is Role.RAISE)
    grammar = Grammar(hands, showdown, choice_names(root), raises)
    steps = RoundBuilder(deals, hands, grammar, roles).build(root)
    decisions = [step for step in steps if isinstance(step, Decision)]
    if device and decisions:
        raise root.key("round").error(f"A game of the {device.name} cannot have a decision.")

    shoe, rounding, limits, payouts = Shoe({}), Rounding(), Limits(), root.mapping("payouts")
    with faults.gathering():
        shoe = device or _shoe(root, deals)
    with faults.gathering():
        rounding = bet_section.build_rounding(payouts)
    with faults.gathering():
        limits = bet_section.build_limits(root.mapping("limits"), limits)
    section = root.mapping("bets")
    bets = _bets(
        bet_section.BetBuilder(
            section, hands, decisions, grammar, paytables, limits, payouts, device, faults
        )
    )
    removed = {name for file in files for name in file.mapping("bets").entries} - bets.keys()
    return Game(
        name=top.read("name", str, Path(top.location.file).stem),
        about=top.read("about", str, ""),
        shoe=shoe,
        steps=tuple(steps),
        hands=hands,
        showdown=showdown,
        bets=bets,
        rounding=rounding,
        options=options.described(),
        procedure=build_procedure(root.mapping("procedure"), bets, removed),
        claims=(),
        origin=Origin(source_of(Path(top.location.file)), top, root),
    )


def _roles(root: MappingNode) -> dict[str, tuple[Role, str]]:
    bets = root.mapping("bets")
    roles = {name: bet_section.opened_by(name, bets) for name in bets.entries}
    if not bet_section.opening_bets(bets):
        raise root.error("A game needs a bet that is made before the deal.")
    return roles


def _hands(root: MappingNode, deals: list[Deal], device: Device | None) -> dict[str, Hand]:
    if device:
        for key in (key for key in ("hands", "showdown") if key in root):
            raise root.key(key).error(f'A game of the {device.name} has no "{key}".')
        name = device.name
        return {name: Hand(name, (name,), deals[0].cards, FacesRanking(device))}
    rankings, hands = root.mapping("rankings"), root.mapping("hands")
    if not hands.entries:
        raise root.error('A game of cards needs one or more "hands".')
    built = {name: build_ranking(name, rankings.mapping(name)) for name in rankings.entries}
    drawing = drawing_places(root, deals)
    return {
        name: build_hand(hands.key(name), hands.mapping(name), deals, drawing, built)
        for name in hands.entries
    }


def _shoe(root: MappingNode, deals: list[Deal]) -> Shoe:
    shoe = build_shoe(root.mapping("deck"))
    dealt = sum(deal.cards for deal in deals) + len(drawing_places(root, deals))
    if shoe.size < dealt:
        held = counted(shoe.size, "card")
        raise root.mapping("deck").error(f"The deck has {held}, and a round deals {dealt}.")
    return shoe


def _bets(builder: bet_section.BetBuilder) -> dict[str, Bet]:
    bets = {}
    for name in builder.bets.entries:
        with builder.faults.gathering():
            bets[name] = builder.build(name)
    if len(bets) < len(builder.bets.entries):
        builder.faults.raise_any()
    builder.paytables.refuse_unused()
    tables = {lookup.table.name for bet in bets.values() for lookup in bet.lookups()}
    for name in (name for name in tables if name in bets and bets[name].winning_rule):
        message = 'A bet with its own "pays" cannot share its name with a paytable.'
        builder.faults.add(builder.bets.key(name).error(message))
    return bets


def _claims(files: Sequence[MappingNode], game: Game, faults: Faults) -> list[AnyClaim]:
    """The claims of the nearest file that makes any, as far as they still apply."""
    claims: list[AnyClaim] = []
    if "claims" in files[-1]:
        for node in files[-1].mappings("claims"):
            with faults.gathering():
                claims += build_claims(node, game)
        return claims
    faults.raise_any()
    while files and "claims" not in files[-1]:
        files = files[:-1]
    if not files:
        return []
    parent = _build(files, _common(), faults)
    return list(carried_over(replace(parent, claims=tuple(_claims(files, parent, faults))), game))
