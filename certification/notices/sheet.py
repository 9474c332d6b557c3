"""The dealer's sheet: the round, the hands, the order of settlement, and every bet in full."""

from dataclasses import replace

from certification.notices.drawing import drawing_panels
from certification.notices.hands.panels import hand_panels, hand_to_picture
from certification.notices.pay_rows import labels_of
from certification.notices.sheet_bets import bet_panels
from certification.notices.terms import limits_of
from certification.notices.who_wins import showdown_bets, who_wins
from documents.notices.parts import DealersSheet, Item, Panel, Step, Text
from rules.basics.words import sentence
from rules.model.bets import Bet, Role
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.pays import LOSES_HALF
from rules.model.steps import Draw
from rules.model.steps import Step as RoundStep
from rules.rankings.patterns import PatternRanking
from rules.wording.hands import hands_heading, hands_in_words, ranking_in_words, showdown_in_words
from rules.wording.round import paying_in_words, shoe_in_words, steps_in_words
from rules.wording.turns.moves import turn_in_words

_LARGEST_HAND_PICTURED = 3


def dealers_sheet(game: Game, mark: str) -> DealersSheet:
    panels = _round(game)
    if game.turn is None:
        panels += drawing_panels(game)
    for table_mark in game.marks:
        from rules.wording.lasting.marks import mark_in_words, mark_title

        panels.append(
            _prose(f"The {mark_title(table_mark)}", list(mark_in_words(game, table_mark)))
        )
    if sentences := _hands(game):
        panels.append(_prose(hands_heading(game), sentences))
    panels += _pictures(game)
    panels.append(_prose("Order of settlement", _settling(game)))
    in_grid = showdown_bets(game, game.bets.values())
    if in_grid:
        panels.append(Panel("Who wins what", [who_wins(game, in_grid), *_limits(game, in_grid)]))
    panels += bet_panels(game, in_grid)
    if game.setting:
        from certification.notices.house_way import house_way_panel

        panels.append(house_way_panel(game.setting))
    return DealersSheet(game.name, "Dealer's sheet", panels, mark)


def _prose(heading: str, sentences: list[str]) -> Panel:
    return Panel(heading, [Text(text) for text in sentences], may_part=True)


def _round(game: Game) -> list[Panel]:
    """The equipment and the steps. Draws that have tables of their own are left to those."""
    if game.turn is None:
        steps = tuple(step for step in game.steps if not isinstance(step, Draw))
        return [_numbered(game, _in_words(game, steps))]
    # The sentences are those of the whole game, since a later step may speak of the turn's moves.
    told = list(steps_in_words(game))
    start = len(_in_words(game, game.steps[: game.steps.index(game.turn)]))
    turn = list(turn_in_words(game, game.turn))
    panels = [_numbered(game, told[:start]), _prose(f"The {game.turn.hand}'s turn", turn)]
    if rest := told[start + len(turn) :]:
        panels.append(_prose("After the turn", rest))
    return panels


def _in_words(game: Game, some_steps: tuple[RoundStep, ...]) -> list[str]:
    return list(steps_in_words(replace(game, steps=some_steps)))


def _equipment(game: Game) -> str:
    words = shoe_in_words(game.shoe)
    return f"The game is played with {words[:1].lower()}{words[1:]}"


def _numbered(game: Game, steps: list[str]) -> Panel:
    if len(steps) == 1:
        return _prose("The round", [f"{_equipment(game)} {steps[0]}"])
    items: list[Item] = [Text(_equipment(game))]
    items += [Step(number, text) for number, text in enumerate(steps, start=1)]
    return Panel("The round", items, may_part=True)


def _pictures(game: Game) -> list[Panel]:
    """The card's pictures of the hands, in a game that leaves room for them."""
    hand = hand_to_picture(game)
    if hand is None or game.draws or game.turn or hand.size > _LARGEST_HAND_PICTURED:
        return []
    panels = []
    for panel in hand_panels(game):
        # The sheet has its own sentences on the ace and on wild cards.
        pictures = [item for item in panel.items if not isinstance(item, Text)]
        panels.append(panel._replace(items=pictures))
    return panels


def _limits(game: Game, bets: list[Bet]) -> list[Text]:
    limits = [f"{bet.label}: {limits_of(game, bet)}." for bet in bets if limits_of(game, bet)]
    return [Text(" ".join(limits), "small")] if limits else []


def _after_a_fold(game: Game) -> list[str]:
    """What a fold does to the bets that the steps of the round do not name."""
    if not game.can_fold:
        return []
    choice = next(choice for choice in game.choices if choice.folds)
    fold = choice.name
    bets = [bet for bet in game.bets.values() if bet.role is not Role.RAISE]
    sentences = []
    if lost := [bet for bet in bets if bet.role is Role.BONUS and bet.forfeited_by_fold]:
        sentences.append(f"A player who chooses to {fold} gets no {labels_of(lost)}.")
    side_bets = [bet for bet in game.opening_bets.values() if not game.decides(bet)]
    gives_up_half = choice.forfeits is not None and choice.forfeits.pay == LOSES_HALF
    if gives_up_half and (lost := [bet for bet in side_bets if bet.forfeited_by_fold]):
        sentences.append(f"A player who chooses to {fold} loses all of {labels_of(lost)}.")
    if live := [bet for bet in bets if not bet.forfeited_by_fold]:
        sentences.append(f"Still live for a player who chooses to {fold}: {labels_of(live)}.")
    return sentences


def _hands(game: Game) -> list[str]:
    """Where each side just holds its own cards in one ranking, the hands need not be named."""
    hands = list(game.hands.values())
    are_alike = all(hand.ranking is hands[0].ranking for hand in hands)
    if not (game.showdown and are_alike and all(map(_is_all_its_cards, hands))):
        return list(hands_in_words(game))
    ranked = map(sentence, ranking_in_words(hands[0].ranking))
    return [*ranked, *showdown_in_words(game, game.showdown)]


def _is_all_its_cards(hand: Hand) -> bool:
    picks_some = isinstance(hand.ranking, PatternRanking) and hand.ranking.best_of < hand.size
    return hand.only_place == hand.name and not picks_some


def _settling(game: Game) -> list[str]:
    """The order, and what holds for every bet below, so that no bet need repeat it."""
    sentences = [*paying_in_words(game), "A bet is settled by the first of its lines that fits."]
    sentences += _after_a_fold(game)
    if game.has_runs:
        from rules.wording.lasting.marks import roll_or_spin

        sentences.append(
            "If none fits, it stays up. Unless its terms say otherwise, a bet can be made or "
            f"taken down before any {roll_or_spin(game)}."
        )
    return sentences
