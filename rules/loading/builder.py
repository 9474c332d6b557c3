"""Builds a game from its files, a section at a time, in the order in which each needs another.

A fault that leaves the rest of the game readable is added to `faults`, and building goes on. Any
other is raised.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rules.basics.errors import Faults, FileError
from rules.basics.words import counted
from rules.equipment.cards import JOKER, Shoe
from rules.equipment.devices import DICE, WHEEL, Device
from rules.loading.after_a_fault import (
    check_sections_apart_from_play,
)
from rules.loading.bets.rules import RuleBuilder
from rules.loading.bets.section import BetBuilder
from rules.loading.currency import build_currency, with_chips_to_suit, with_plain_amounts
from rules.loading.equipment.deck import build_shoe
from rules.loading.lettered import LetteredTables
from rules.loading.lineage import bets_removed, merge, source_of
from rules.loading.options import Options
from rules.loading.payouts import build_limits, build_rounding
from rules.loading.paytables import Paytables
from rules.loading.play import PlayParts, build_play
from rules.loading.procedure import build_procedure
from rules.loading.round.deals import drawing_places, open_ended_places
from rules.loading.round.offers import without_offers_of_removed_bets
from rules.loading.round.step_kinds import deals_until
from rules.loading.round.switched_off import choices_switched_off
from rules.loading.round.turn_checks import check_shoe_lasts, faults_of_bets
from rules.loading.vocabulary import build_vocabulary, check_words
from rules.model.bets import Bet, Limits
from rules.model.game import Game
from rules.model.origin import Origin
from rules.model.rounding import Rounding
from rules.model.steps import DealUntil, Offer, Step, Turn
from rules.model.whole_units import in_whole_units
from rules.syntax.nodes import MappingNode

if TYPE_CHECKING:
    from rules.model.lasting.marks import Mark


def build_game(files: Sequence[MappingNode], common: MappingNode, faults: Faults) -> Game:
    """The game of the last of some files, each of which extends the one before. It has no claims.

    `common` holds what every game inherits.
    """
    own_file = files[-1]
    own_path = Path(own_file.location.file)
    _check_sections(files)
    options = Options(files, faults)
    merged = without_offers_of_removed_bets(merge([common, *files], faults), files)
    filled = options.fill(merged)
    currency = build_currency(filled)
    root = with_plain_amounts(filled, currency)
    lettered = LetteredTables(files, root.mapping("bets"), options, faults)
    paytables = Paytables(lettered.paytable_sections(), faults, currency)
    options.refuse_unused(own_file)

    try:
        play = build_play(root, paytables, faults)
        shoe = _shoe(root, play, faults)
        rounding = _rounding(root, faults)
        marks, bets = _with_runs(root, play, _bets(root, play, paytables, faults), faults)
        bets = _with_shares(root.mapping("bets"), bets, play.device)
        steps = _steps(root, play, bets, faults)
    except FileError:
        check_sections_apart_from_play(
            root, bets_removed(files, root.mapping("bets").entries), faults
        )
        raise
    removed_bets = bets_removed(files, bets)
    words = build_vocabulary(common, files)
    game = Game(
        name=own_file.read("name", str, own_path.stem),
        about=own_file.read("about", str, ""),
        shoe=shoe,
        steps=tuple(steps),
        hands=play.hands,
        showdown=play.showdown,
        bets=bets,
        rounding=rounding,
        options=options.described(),
        procedure=build_procedure(root.mapping("procedure"), bets, removed_bets, words),
        currency=currency,
        marks=marks,
        setting=play.setting,
        claims=(),
        origin=Origin(
            source_of(own_path),
            own_file,
            root,
            choices_switched_off(merged, root),
            tuple(play.grammar.clauses),
            tuple(files),
        ),
    )
    check_words(game, common, files, removed_bets, faults)
    if root.mapping("payouts").given(["cap-per-hand", "cap-per-table"]):
        from rules.loading.caps import with_caps

        with faults.gathering():
            game = with_caps(game, root.mapping("payouts"))
    game = lettered.added_to(with_chips_to_suit(game), play.grammar)
    # A letter that is not in play may be the one that pays money.
    if game.has_prizes or game.lettering:
        from rules.loading.prizes.pricing import with_prizes_priced

        game = with_prizes_priced(game, root.mapping("bets"), faults)
    return in_whole_units(game)


def _check_sections(files: Sequence[MappingNode]) -> None:
    has_device = any(WHEEL in file or DICE in file for file in files)
    has_until = any(deals_until(step) for file in files for step in _steps_written(file))
    needed = ["round", "bets"] if has_device or has_until else ["round", "hands", "bets"]
    for section in needed:
        if not any(section in file for file in files):
            raise files[-1].error(
                f'"{section}" is missing. A variant starts with "extends" and a game.'
            )


def _steps_written(file: MappingNode) -> list[MappingNode]:
    return [step for step in file.items("round") if isinstance(step, MappingNode)]


def _with_runs(
    root: MappingNode, play: PlayParts, bets: dict[str, Bet], faults: Faults
) -> "tuple[tuple[Mark, ...], dict[str, Bet]]":
    """The table's marks, and the bets with the terms on which they last."""
    if play.totals is None:
        return (), bets
    from rules.loading.lasting.runs import build_runs

    # A rule that was left out for a fault of its own would make a sound bet look faulty.
    faults.raise_any()
    return build_runs(root, bets, play.grammar, play.totals)


def _steps(root: MappingNode, play: PlayParts, bets: dict[str, Bet], faults: Faults) -> list[Step]:
    if play.setting is None:
        return play.steps
    from rules.loading.setting.steps import steps_with_their_bet

    # A rule that was left out for a fault of its own would make a sound bet look faulty.
    faults.raise_any()
    return steps_with_their_bet(root, play.setting, play.steps, bets)


def _with_shares(
    section: MappingNode, bets: dict[str, Bet], device: Device | None
) -> dict[str, Bet]:
    if not any("shared-between" in section.mapping(name) for name in section.entries):
        return bets
    from rules.loading.sharing.shares import with_shares

    return with_shares(bets, section, device)


def _shoe(root: MappingNode, play: PlayParts, faults: Faults) -> Shoe:
    """The shoe, the wheel or the dice. After a fault, an empty shoe stands in."""
    if play.device:
        return play.device
    with faults.gathering():
        deck = root.mapping("deck")
        shoe = build_shoe(deck)
        most_dealt = sum(deal.cards for deal in play.deals) + len(drawing_places(root, play.deals))
        if shoe.size < most_dealt:
            held = counted(shoe.size, "card")
            raise deck.error(f"The deck has {held}, and a round deals {most_dealt}.")
        if JOKER in shoe.copies:
            from rules.loading.wild.cards import check_jokers_are_wild

            check_jokers_are_wild(deck, play.hands)
        if open_ended_places(root, play.deals):
            check_shoe_lasts(deck, shoe, play.steps, play.hands)
        return shoe
    return Shoe({})


def _rounding(root: MappingNode, faults: Faults) -> Rounding:
    payouts = root.mapping("payouts")
    with faults.gathering():
        return build_rounding(payouts)
    return Rounding()


def _table_limits(root: MappingNode, faults: Faults) -> Limits:
    with faults.gathering():
        return build_limits(root.mapping("limits"), Limits(), build_currency(root))
    return Limits()


def _bets(
    root: MappingNode, play: PlayParts, paytables: Paytables, faults: Faults
) -> dict[str, Bet]:
    builder = BetBuilder(
        section=root.mapping("bets"),
        payouts=root.mapping("payouts"),
        roles=play.roles,
        decisions=play.decisions,
        offers=[step for step in play.steps if isinstance(step, Offer)],
        rule_builder=RuleBuilder(play.hands, play.grammar, paytables, play.device, faults),
        currency=build_currency(root),
        table_limits=_table_limits(root, faults),
        device=play.device,
        faults=faults,
    )
    bets = builder.build_all()
    turn = next((step for step in play.steps if isinstance(step, Turn)), None)
    for error in faults_of_bets(root, bets, turn):
        faults.add(error)
    if isinstance(play.steps[-1], DealUntil):
        from rules.loading.until.cards import faults_of_mixed_bets

        for error in faults_of_mixed_bets(root, bets):
            faults.add(error)
    return bets
