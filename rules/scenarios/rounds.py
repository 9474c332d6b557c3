"""Reads one round of a scenario file, and has the referee settle its seats."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.numbers import parse_whole
from rules.basics.typed_money import read_money
from rules.basics.words import one_of, tidy
from rules.equipment.cards import Cards
from rules.equipment.devices import VERBS
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.referee.settle import settle
from rules.referee.settlement import Round
from rules.referee.typed.pairs import read_cards, read_stakes
from rules.scenarios.scenario import Scenario, WrittenRound
from rules.syntax.nodes import MappingNode

_KEYS_OF_A_SEAT = ("bets", "choose", "net", "pays", "hands", "envy", "low")


def read_round(game: Game, node: MappingNode, number: int) -> WrittenRound:
    if "events" in node.entries:
        raise node.key("events").error(
            "A run of events can be checked, but not drilled, in a game with no bets that stay up."
        )
    if "standing" in node.entries:
        raise node.key("standing").error('"standing" goes with a run of "events".')
    name = node.read("name", str, f"round {number}")
    game = at_its_meter(game, node)
    cards = cards_of(game, node)
    if "seats" in node:
        return WrittenRound(name, _seats(game, node, name, cards))
    return WrittenRound(name, [_scenario(game, node, name, cards)])


def at_its_meter(game: Game, node: MappingNode) -> Game:
    if "meter" not in node:
        return game
    from rules.model.prizes.meters import game_at_meter

    return node.scalar("meter").read(partial(game_at_meter, game))


def _seats(game: Game, node: MappingNode, name: str, shared: Cards) -> list[Scenario]:
    """The seats of one round, which have the shared cards in common and no others."""
    if misplaced := node.given(_KEYS_OF_A_SEAT):
        key = misplaced[0]
        raise node.key(key).error(f'This round has "seats", so each seat gives its own "{key}".')
    if game.seats_hold_cards and PLAYER in shared:
        raise node.key("cards").error(
            f'This round has "seats", so each seat gives the {PLAYER}\'s cards.'
        )
    listed = node.mapping("seats")
    if not listed.entries:
        raise node.key("seats").error("There are no seats in this round.")
    on_the_table = list(chain(*shared.values()))
    seats: dict[int, Scenario] = {}
    for key in listed.entries:
        number = listed.key(key).read(partial(_parse_seat, game))
        if number in seats:
            raise listed.key(key).error(f"Seat {number} is given twice.")
        seat = listed.mapping(key)
        own = _own_cards(game, seat)
        on_the_table += chain(*own.values())
        with listed.key(key).blamed():
            game.shoe.check(on_the_table)
        scenario = _scenario(game, seat, f"{name}, seat {number}", {**own, **shared})
        seats[number] = replace(scenario, seat=number)
    if game.has_prizes or game.caps:
        seats |= _settled_together(game, seats)
    return list(seats.values())


def _settled_together(game: Game, seats: Mapping[int, Scenario]) -> dict[int, Scenario]:
    """The seats with what turns on the others: the meter, a cap on the table, and envy."""
    from rules.referee.table.settle import settle_table

    numbers = sorted(seats, reverse=game.procedure.from_dealers_right)
    table = settle_table([seats[number].settlement for number in numbers])
    together = {}
    for number, result in zip(numbers, table.seats, strict=True):
        together[number] = replace(
            seats[number], settlement=result.settlement, settled_envy=result.envy_cents
        )
    return together


def _parse_seat(game: Game, text: str) -> int:
    return parse_whole(tidy(text).removeprefix("seat").strip(), 1, game.procedure.seats)


def _own_cards(game: Game, seat: MappingNode) -> Cards:
    """The cards that one seat holds. They may be given with or without their place."""
    if "cards" not in seat:
        return {}
    with seat.key("cards").blamed():
        if not game.seats_hold_cards:
            raise InputError(f"A seat has no cards of its own in {game.name}.")
        if not isinstance(seat.get("cards"), MappingNode):
            return read_cards(game, [(PLAYER, seat.joined_text("cards"))])
        own = read_cards(game, _names_and_texts(seat.mapping("cards")))
        if own.keys() - {PLAYER}:
            raise InputError('Shared cards go under the round\'s own "cards", and not at a seat.')
        return own


def round_as_given(game: Game, node: MappingNode, cards: Cards) -> Round:
    if "bets" not in node.entries:
        raise node.error('"bets" is missing here.')
    with node.key("bets").blamed():
        stakes = read_stakes(game, _names_and_texts(node.mapping("bets")))
    with node.blamed():
        return Round(cards, stakes, list(node.texts("choose")))


def _scenario(game: Game, node: MappingNode, name: str, cards: Cards) -> Scenario:
    round = round_as_given(game, node, cards)
    with node.blamed():
        settlement = settle(game, round)
    return Scenario(
        name=name,
        location=node.location,
        net=node.read("net", partial(parse_net, game), None),
        pays=stated_pays(game, node.mapping("pays")),
        settlement=settlement,
        hands=stated_hands(game, node),
        low=_stated_low_hands(game, node, cards),
        envy=node.read("envy", partial(parse_net, game), None),
    )


def cards_of(game: Game, node: MappingNode) -> Cards:
    """The cards of a round, or its spin or its roll."""
    given = node.given(["cards", *VERBS.values()])
    if not given and "seats" in node and game.seats_hold_cards:
        return {}
    if not given:
        needed = VERBS[game.device.name] if game.device else "cards"
        raise node.error(f'"{needed}" is missing from this round.')
    with node.key(given[-1]).blamed():
        results = [(verb, node.joined_text(verb)) for verb in node.given(VERBS.values())]
        return read_cards(game, [*_names_and_texts(node.mapping("cards")), *results])


def stated_pays(game: Game, pays: MappingNode) -> dict[str, Cents]:
    stated = {}
    for name in pays.entries:
        bet = pays.key(name).read(game.bet)
        stated[bet.name] = pays.scalar(name).read(partial(parse_net, game))
    return stated


def stated_hands(game: Game, node: MappingNode) -> tuple[Cents, ...]:
    if "hands" in node and not game.turn:
        raise node.key("hands").error(
            f'{game.name} is not settled hand by hand. Give each bet\'s result under "pays".'
        )
    return tuple(item.read(partial(parse_net, game)) for item in node.scalars("hands"))


def _stated_low_hands(game: Game, node: MappingNode, cards: Cards) -> Cards:
    if "low" not in node:
        return {}
    if game.setting is None:
        raise node.key("low").error(f"No hand is set in parts in {game.name}.")
    from rules.referee.setting.typed import read_low_part

    stated = {}
    for name, text in _names_and_texts(node.mapping("low")):
        with node.key("low").blamed():
            side = one_of(name, cards, "a hand whose cards are given")
            stated[side] = read_low_part(game.setting, f"low {text}", side, cards[side])
    return stated


def _names_and_texts(node: MappingNode) -> Iterator[tuple[str, str]]:
    for name, entry in node.entries.items():
        yield entry.key.text, node.joined_text(name)


def parse_net(game: Game, text: str) -> Cents:
    if tidy(text) == "push":
        return 0
    return read_money(text, game.currency)
