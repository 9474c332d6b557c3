"""The steps of a `round` at which the player is offered a further bet."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.numbers import parse_number
from rules.basics.words import one_of, quoted, slug, tidy
from rules.loading.bets.roles import BetRole
from rules.loading.conditions.grammar import Grammar
from rules.loading.lineage import bets_removed
from rules.loading.round.decisions import check_seen
from rules.model.bets import Role
from rules.model.conditions import turn_on_choices
from rules.model.hands import Hand
from rules.model.steps import DECLINE, Offer, Step, asks_the_player
from rules.syntax.nodes import Entry, MappingNode, Node, SequenceNode, parse_yes_no


def build_offer(
    node: MappingNode,
    earlier: Sequence[Step],
    hands: Mapping[str, Hand],
    grammar: Grammar,
    roles: Mapping[str, BetRole],
) -> Offer:
    offered = [name for name, bet in roles.items() if bet.role is Role.OFFERED]
    what = 'a bet that is "offered-with" another'
    bet = node.scalar("offer").read(lambda text: one_of(text, offered, what))
    word = node.read("choice", slug, bet)
    for step in earlier:
        if isinstance(step, Offer) and (step.bet == bet or step.word == word):
            raise node.error("Each offer needs a bet and a choice of its own.")
    if word == DECLINE:
        raise node.error(f'"{DECLINE}" turns an offer down. Name the "choice" that takes it.')
    when = grammar.when(node)
    if turn_on_choices([when]):
        raise node.key("when").error("An offer comes before any move, so it cannot ask about one.")
    for name in grammar.hands_behind(when):
        check_seen(node.key("when"), hands[name], earlier)
    return Offer(
        bet=bet,
        goes_with=roles[bet].opened_by,
        share=node.scalar("times").read(_parse_share),
        word=word,
        when=when,
        turn=sum(asks_the_player(step) for step in earlier),
        also_called=node.texts("also-called"),
        gives_even_money=node.read("even-money", parse_yes_no, False),
    )


def without_offers_of_removed_bets(root: MappingNode, files: Sequence[MappingNode]) -> MappingNode:
    """The merged files of a game. A variant that removes an offered bet removes its step too."""
    removed = bets_removed(files, root.mapping("bets").entries)
    steps = [step for step in root.items("round") if _bet_offered_by(step) not in removed]
    if len(steps) == len(root.items("round")):
        return root
    key, round = root.entries["round"]
    shorter = Entry(key, SequenceNode(round.location, tuple(steps)))
    return MappingNode(root.location, root.entries | {"round": shorter})


def _bet_offered_by(step: Node) -> str | None:
    if not isinstance(step, MappingNode):
        return None
    return step.read("offer", slug, None)


def _parse_share(text: str) -> Fraction:
    words = tidy(text)
    if not words.startswith("up to "):
        raise InputError(f'{quoted(text)} is not a limit on a stake, such as "up to 0.5".')
    if words == "up to half":
        return Fraction(1, 2)
    share = parse_number(words.removeprefix("up to "))
    if not share:
        raise InputError("The most that may be staked must be more than 0.")
    return share
