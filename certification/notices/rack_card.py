"""What is printed for a table: the players' card, the pay sign and the dealer's sheet."""

from itertools import chain

from certification.notices.rack_card_pays import has_shared_limits, pay_panels
from certification.notices.rack_card_rules import (
    bet_items,
    dealing_a_turn_items,
    drawing_items,
    hand_items,
    how_to_play_items,
    settlement_order_items,
)
from certification.notices.rack_card_turn import house_rules_panel, result_items, turn_headlines
from documents.notices import Item, Notice
from rules.comparing.fingerprint import fingerprint
from rules.model.bets import Limits
from rules.model.game import Game
from rules.model.steps import Turn
from rules.wording.bets import limits_text, own_pay_rows
from rules.wording.hands import qualifier_in_words

# Width and height in millimetres. A rack card is 4 by 9 inches, and the others are A4.
_RACK_CARD = (101.6, 228.6)
_SIGN = (297.0, 210.0)
_SHEET = (210.0, 297.0)

# The largest type that each may use, in points.
_FRONT_TYPE = 11
_BACK_TYPE = 13
_SIGN_TYPE = 30
_SHEET_TYPE = 11

# What players see carries only this much of the game's fingerprint.
_SHORT_FINGERPRINT = 23
# With more bets than this that each have one pay, the dealer's sheet lets the list of pays say it.
_MOST_BETS_SPELLED_OUT = 4


def table_notices(game: Game) -> list[Notice]:
    """The front and the back of the rack card, the pay sign, and the dealer's sheet."""
    mark = fingerprint(game)
    short_mark = mark[:_SHORT_FINGERPRINT]
    if game.marks or any(lookup.by for lookup in game.paytables.values()):
        return _notices_with_runs(game, mark, short_mark)
    panels = pay_panels(game)
    pays = list(chain(*panels))
    if game.turn and not _has_a_paytable(game, game.turn):
        # The bet's rules are what it pays.
        panels = [result_items(game, game.turn), *panels]
    elif game.setting and game.main_bet:
        from certification.notices.set_hands import bet_on_the_parts_panel

        panels = [bet_on_the_parts_panel(game, game.main_bet), *panels]
    elif not panels:
        # With no pays to list, the bets are spelled out for the players instead.
        panels = [bet_items(game)]
    if game.caps:
        panels = [*panels, _caps_panel(game)]
    notices = [
        _front(game, short_mark),
        _back(game, panels, short_mark),
        _sign(game, panels, short_mark),
        _dealers_sheet(game, pays, mark),
    ]
    if game.setting:
        from certification.notices.set_hands import house_way_panels

        way = _in_two_columns(house_way_panels(game.setting))
        notices.append(Notice(game.name, "The house way", way, mark, _SHEET, _SHEET_TYPE))
    return notices


def _caps_panel(game: Game) -> list[Item]:
    from rules.wording.caps import caps_in_brief

    return [
        Item("heading", "Maximum payout"),
        *(Item("text", said) for said in caps_in_brief(game)),
    ]


def _notices_with_runs(game: Game, mark: str, short_mark: str) -> list[Notice]:
    """The same four pages, and then the rules of every bet for the dealer."""
    from certification.notices import runs

    panels = runs.pay_panels(game)
    subtitle = "   ".join(_headlines(game))
    front = [runs.how_to_play_items(game)]
    sheet = _in_two_columns([runs.procedure_items(game), *panels])
    notices = [
        Notice(game.name, subtitle, front, short_mark, _RACK_CARD, _FRONT_TYPE),
        Notice(
            game.name, "What it pays", _in_two_columns(panels), short_mark, _RACK_CARD, _BACK_TYPE
        ),
        _sign(game, panels, short_mark),
        Notice(game.name, "Dealer's sheet", sheet, mark, _SHEET, _SHEET_TYPE),
    ]
    for page in runs.pages_of_rules(game):
        columns = _in_two_columns(page)
        notices.append(Notice(game.name, "The bets in full", columns, mark, _SHEET, _SHEET_TYPE))
    return notices


def _front(game: Game, mark: str) -> Notice:
    headlines = _headlines(game)
    subtitle = headlines[0] if headlines else ""
    column = how_to_play_items(game)
    if game.turn is None:
        column += hand_items(game)
    elif _has_a_paytable(game, game.turn) and _has_side_bets(game):
        column += result_items(game, game.turn)
    return Notice(game.name, subtitle, [column], mark, _RACK_CARD, _FRONT_TYPE)


def _back(game: Game, panels: list[list[Item]], mark: str) -> Notice:
    column = list(chain(*panels))
    if game.turn and _has_a_paytable(game, game.turn) and not _has_side_bets(game):
        column += result_items(game, game.turn)
    return Notice(game.name, "What it pays", [column], mark, _RACK_CARD, _BACK_TYPE)


def _has_a_paytable(game: Game, turn: Turn) -> bool:
    return bool(game.bets[turn.bet].lookups())


def _has_side_bets(game: Game) -> bool:
    """Their pays fill the back of the card."""
    return len(game.opening_bets) > 1


def _sign(game: Game, panels: list[list[Item]], mark: str) -> Notice:
    subtitle = "   ".join(_headlines(game))
    if game.turn:
        panels = [*panels, house_rules_panel(game, game.turn)]
    return Notice(game.name, subtitle, _in_two_columns(panels), mark, _SIGN, _SIGN_TYPE)


def _dealers_sheet(game: Game, pays: list[Item], mark: str) -> Notice:
    procedure = [*settlement_order_items(game), *drawing_items(game)]
    if game.turn:
        columns = [dealing_a_turn_items(game, game.turn), [*settlement_order_items(game), *pays]]
    elif game.setting and pays:
        columns = [[*procedure, *bet_items(game), *hand_items(game)], pays]
    elif len(own_pay_rows(game)) > _MOST_BETS_SPELLED_OUT:
        columns = [[*procedure, *hand_items(game)], pays]
    else:
        columns = [[*procedure, *bet_items(game)], [*hand_items(game), *pays]]
    return Notice(game.name, "Dealer's sheet", columns, mark, _SHEET, _SHEET_TYPE)


def _headlines(game: Game) -> list[str]:
    """The limits, the qualifier and the chief rules of a turn, as far as the game has them.

    Where limits differ from bet to bet, these are the first bet's, and the rest go by each bet.
    """
    headlines = []
    first_bet = next(iter(game.opening_bets.values()))
    if first_bet.limits != Limits():
        label = "Bets" if has_shared_limits(game) else f"{first_bet.label} bet"
        headlines.append(f"{label}: {limits_text(first_bet.limits, game.currency)}")
    if game.showdown and game.showdown.qualifier:
        headlines.append(qualifier_in_words(game.showdown))
    if game.turn:
        headlines += turn_headlines(game, game.turn)
    return headlines


def _in_two_columns(panels: list[list[Item]]) -> list[list[Item]]:
    """Whole panels in order, cut where the longer column is shortest. One panel is one column."""
    lengths = list(map(len, panels))

    def longer_column(cut: int) -> int:
        return max(sum(lengths[:cut]), sum(lengths[cut:]))

    cut = min(range(1, len(panels) + 1), key=longer_column)
    left = list(chain(*panels[:cut]))
    if cut == len(panels):
        return [left]
    return [left, list(chain(*panels[cut:]))]
