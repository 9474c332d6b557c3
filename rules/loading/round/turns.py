"""The `turn` of a round, with the `peek` before it and the `moves` that are made in it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.basics.errors import InputError
from rules.basics.numbers import parse_whole
from rules.basics.words import look_up, one_of, quoted, slug, tidy
from rules.loading.bets.roles import BetRole
from rules.loading.conditions.grammar import Grammar
from rules.loading.round.decisions import check_seen
from rules.model.bets import Role
from rules.model.conditions import ALWAYS, AllOf, AnyOf, Condition, Has, Not, parts_of
from rules.model.hands import Hand
from rules.model.moves import Move, Splitting
from rules.model.steps import DECLINE, PLAYER, Deal, Offer, Step, Turn, asks_the_player
from rules.rankings.matchers import Score, Special
from rules.rankings.names import parse_matcher
from rules.rankings.ranking import busting_of
from rules.rankings.score_names import parse_totals
from rules.syntax.nodes import Located, MappingNode, Node, ScalarNode, parse_yes_no

MOST_HANDS = 4
MOST_MOVES = 12
MOST_ADDED = 10

# Punctuation parts one choice from the next, and a number alone is an amount.
_CAN_BE_TYPED = re.compile(r"(?![0-9.$-]*$)[^,;/>|]+")
_IS_BY_RANK = {"equal points": False, "equal ranks": True}


@dataclass(frozen=True)
class TurnBuilder:
    """A builder of a turn, which holds all that its moves can refer to."""

    # The `moves` section.
    section: MappingNode
    hands: Mapping[str, Hand]
    grammar: Grammar
    roles: Mapping[str, BetRole]
    # The steps before the turn.
    earlier: Sequence[Step]

    def build(self, step: MappingNode, peek: MappingNode | None) -> Turn:
        step.scalar("turn").read(lambda text: one_of(text, [PLAYER], "someone who makes moves"))
        if PLAYER not in self.hands:
            raise step.error(f'A turn needs a hand called "{PLAYER}", under "hands".')
        hand = self.hands[PLAYER]
        deals = [deal for deal in self.earlier if isinstance(deal, Deal) and hand.takes(deal)]
        is_own_and_seen = all(deal.face_up and not deal.shared for deal in deals)
        if sum(deal.cards for deal in deals) < hand.size or not is_own_and_seen:
            raise step.error("Before a turn, the player is dealt every card, face up and unshared.")
        opening_bets = [name for name, bet in self.roles.items() if bet.role is Role.OPENING]
        return Turn(
            hand=hand.name,
            bet=step.scalar("bet").read(lambda text: one_of(text, opening_bets, "an opening bet")),
            moves=self._moves(step),
            until=tuple(map(self._condition, step.items("until"))),
            peek=self._peek(peek) if peek else None,
            most_cards=MOST_HANDS * (hand.size + hand.draws) - hand.size,
        )

    def _peek(self, step: MappingNode) -> Has:
        others = {name: hand for name, hand in self.hands.items() if name != PLAYER}
        hand = step.scalar("peek").read(lambda text: look_up(text, others, "a hand to peek at"))
        deals = [deal for deal in self.earlier if isinstance(deal, Deal) and hand.takes(deal)]
        if sum(deal.cards for deal in deals) < hand.size:
            raise step.error(f"The {hand.name} has not been dealt every card at this point.")
        sought = step.scalar("for")
        special = sought.read(lambda text: parse_matcher(text, hand.ranking))
        sizes = special.sizes if isinstance(special, Special) else None
        if sizes is None or not sizes.low == sizes.high == hand.size:
            raise sought.error(f'A peek is for a special hand that has "cards: {hand.size}".')
        return Has(hand.name, special)

    def _moves(self, step: MappingNode) -> dict[str, Move]:
        if not 2 <= len(self.section.entries) <= MOST_MOVES:
            raise step.error(f'A turn needs from 2 to {MOST_MOVES} "moves", such as hit and stand.')
        moves: dict[str, Move] = {}
        for word in self.section.entries:
            key = self.section.key(word)
            move = self._move(word, self.section.mapping(word))
            for other in moves.values():
                if move.stands and other.stands:
                    raise key.error(f'This move only ends the hand, as "{other.word}" does.')
                if move.splits and other.splits:
                    raise key.error(f'Only one move can split, and "{other.word}" does.')
            moves[word] = move
        if not any(move.stands for move in moves.values()):
            raise step.error('A turn needs a move that only ends the hand, as "stand: {}" does.')
        self._refuse_shared_names(step, moves)
        return moves

    def _refuse_shared_names(self, step: MappingNode, moves: Mapping[str, Move]) -> None:
        """What people type must stand for one choice."""
        named: list[tuple[Located, str]] = []
        for offer in self.earlier:
            if isinstance(offer, Offer):
                named += [(step, name) for name in (offer.word, *offer.also_called)]
        taken = {DECLINE} if named else set()
        for word in moves:
            named.append((self.section.key(word), word))
            for other_name in self.section.mapping(word).scalars("also-called"):
                named.append((other_name, other_name.text))
        for node, name in named:
            if slug(name) in taken:
                raise node.error(f"{quoted(name)} already names a choice in this round.")
            if not _CAN_BE_TYPED.fullmatch(slug(name)):
                raise node.error(
                    f"Name a choice in words, with no punctuation, not {quoted(name)}."
                )
            taken.add(slug(name))

    def _move(self, word: str, node: MappingNode) -> Move:
        adds, for_less = node.read("adds", _parse_added, (0, False))
        move = Move(
            name=word,
            word=word,
            turn=sum(asks_the_player(step) for step in self.earlier),
            when=self._when(node),
            takes_a_card=bool(node.read("cards", _parse_one_card, 0)),
            adds=adds,
            for_less=for_less,
            splits=self._splitting(node),
            gives_up=node.read("gives-up", parse_yes_no, False),
            then=self._moves_left(node),
            free_when=self._free_when(node),
            also_called=node.texts("also-called"),
        )
        _check_move(move, node)
        return move

    def _when(self, node: MappingNode) -> Condition:
        parts: list[Condition] = []
        if when := node.get("when"):
            parts += parts_of(self._condition(when))
        totals = [Has(PLAYER, total) for total in self._totals(node)]
        if len(totals) > 1:
            parts.append(AnyOf(tuple(totals)))
        else:
            parts += totals
        parts += [Not(self._condition(item)) for item in node.items("unless")]
        if not parts:
            return ALWAYS
        return AllOf(tuple(parts))

    def _totals(self, node: MappingNode) -> list[Score]:
        """The totals on which a move is allowed. There are none where any will do."""
        busting = busting_of(self.hands[PLAYER].ranking)
        assert busting
        items = node.scalars("totals")
        totals = []
        for item in items:
            listed = item.read(parse_totals)
            if not listed and len(items) > 1:
                raise item.error('Write "any" alone, or list the totals.')
            if any(total.low > busting.limit for total in listed):
                raise item.error(f"A hand over {busting.limit} has bust, and makes no move.")
            totals += listed
        return _joined(totals)

    def _splitting(self, node: MappingNode) -> Splitting | None:
        if "splits" not in node:
            return None
        if self.hands[PLAYER].size != 2:
            raise node.key("splits").error("Only a hand that is dealt two cards can be split.")
        what = "a kind of pair"
        return Splitting(
            most_hands=node.scalar("hands").read(lambda text: parse_whole(text, 1, MOST_HANDS)),
            by_rank=node.scalar("splits").read(lambda text: look_up(text, _IS_BY_RANK, what)),
        )

    def _moves_left(self, node: MappingNode) -> frozenset[str] | None:
        if "then" not in node:
            return None
        if not node.items("then"):
            raise node.key("then").error('Name the moves that are left, as in "then: stand".')
        words = self.section.entries
        names = node.scalars("then")
        return frozenset(name.read(lambda text: one_of(text, words, "a move")) for name in names)

    def _free_when(self, node: MappingNode) -> Condition | None:
        free = node.get("free")
        if free is None:
            return None
        if isinstance(free, ScalarNode) and free.says("always", "yes", "true"):
            return ALWAYS
        if isinstance(free, ScalarNode) and free.says("never", "no", "false"):
            return None
        return self._condition(free)

    def _condition(self, node: Node) -> Condition:
        """A condition on the hand in play, or on other cards that the player has seen."""
        condition = self.grammar.build(node)
        for name in self.grammar.hands_behind(condition) - {PLAYER}:
            check_seen(node, self.hands[name], self.earlier)
        return condition


def _joined(totals: list[Score]) -> list[Score]:
    """Some totals with those that touch made one range, so that "9, 10, 11" is "9-11"."""
    joined: list[Score] = []
    for total in sorted(totals, key=lambda total: (total.of.value, total.low)):
        if joined and joined[-1].of is total.of and total.low <= joined[-1].high + 1:
            joined[-1] = replace(joined[-1], high=max(joined[-1].high, total.high))
        else:
            joined.append(total)
    return joined


def _check_move(move: Move, node: MappingNode) -> None:
    """Refuses a move whose keys do not go together."""
    if move.splits and (misplaced := node.given(["cards", "adds", "gives-up"])):
        raise node.key(misplaced[0]).error(
            f'A split has no "{misplaced[0]}": each hand gets an equal stake and a second card.'
        )
    if move.gives_up and (misplaced := node.given(["cards", "adds"])):
        raise node.key(misplaced[0]).error(f'A move that gives up has no "{misplaced[0]}".')
    if "hands" in node and not move.splits:
        raise node.key("hands").error('"hands" belongs beside "splits".')
    if move.free_when and not move.wager:
        raise node.key("free").error('Only a move that "adds" or "splits" has a stake to be free.')
    if move.then is not None and move.ends_the_hand:
        raise node.key("then").error("This move ends the hand, so nothing comes after it.")


def _parse_one_card(text: str) -> int:
    if tidy(text) not in ("0", "1"):
        raise InputError("A move takes 1 card at most.")
    return int(tidy(text))


def _parse_added(text: str) -> tuple[int, bool]:
    """A multiple of the hand's stake, and whether the player may add less."""
    words = tidy(text)
    times = parse_whole(words.removeprefix("up to "), 1, MOST_ADDED)
    return times, words.startswith("up to ")
