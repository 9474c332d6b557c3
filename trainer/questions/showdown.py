"""Judge the qualifier, and say who wins."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.basics.words import sentence, tidy
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.mistakes.misreadings import misread_in
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.rankings.matchers import AtLeast
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import kicker_decides
from rules.rankings.values import HandValue
from rules.referee.lone_hand import name_hand
from rules.referee.settlement import Settlement
from rules.wording import showdowns
from trainer.dealing.cases import Case
from trainer.dealing.traps import contest, hand_traps, qualifier_traps, showdown_traps
from trainer.questions.answers import read_word
from trainer.questions.base import Marking, Question, Scene
from trainer.topic_name import TopicName

_YES_NO = {"yes": True, "qualifies": True, "no": False, "does not qualify": False, "dnq": False}


def _counts(dealt: Settlement, *hands: Hand) -> str:
    """How hands of points add up. A pattern needs no working."""
    named = (name_hand(dealt.game, dealt.round.held(hand), hand.name) for hand in hands)
    return "".join(
        f" {sentence(each.hand.name)}, {each.description}."
        for each in named
        if each.value.points is not None
    )


@dataclass(frozen=True)
class QualifyQuestion(Question):
    kind, par = "qualify", 4

    dealt: Settlement
    showdown: Showdown

    @property
    def _hand(self) -> Hand:
        return self.dealt.game.hands[self.showdown.second]

    def _qualifies(self, value: HandValue) -> bool:
        return self.showdown.qualifier is None or self.showdown.qualifier.fits(value)

    @property
    def prompt(self) -> str:
        return f"Does the {self._hand.name} qualify?"

    @property
    def scene(self) -> Scene:
        return Scene.of_hands(self.dealt, self._hand)

    @property
    def expected(self) -> str:
        return "yes" if self._qualifies(self.dealt.hands[self._hand.name]) else "no"

    @property
    def solution(self) -> str:
        return f"the {showdowns.qualifying(self.dealt.game, self.showdown, self.dealt.hands)}"

    @property
    def why(self) -> str:
        return _counts(self.dealt, self._hand).strip()

    def mark(self, answer: str) -> Marking:
        said = read_word(answer, _YES_NO, "Answer yes or no.")
        if said == _YES_NO[self.expected]:
            return Marking(True)
        found = [
            m for m, value in misread_in(self.dealt, self._hand) if self._qualifies(value) == said
        ]
        return Marking(False, mistakes=found)


def qualify_cases(game: Game) -> Iterator[Case]:
    showdown = game.showdown
    if not showdown or not (qualifier := showdown.qualifier):
        return
    name = showdown.second
    yield from map(Case.of, [*qualifier_traps(game), *hand_traps(game.hands[name])])
    yield Case(TopicName.of(f"{name} qualifies"), lambda dealt: qualifier.fits(dealt.hands[name]))
    yield Case(
        TopicName.of(f"{name} does not qualify"),
        lambda dealt: not qualifier.fits(dealt.hands[name]),
    )
    ranking = game.hands[name].ranking
    if isinstance(ranking, PatternRanking) and isinstance(qualifier, AtLeast):
        # A made hand qualifies however low its cards are.
        for level in range(
            qualifier.floor[0] + 1, min(qualifier.floor[0] + 3, len(ranking.classes))
        ):
            aim = AtLeast((level, 9), f"a low {ranking.classes[level].name}")
            yield _low_hand(name, aim)


def _low_hand(name: str, aim: AtLeast) -> Case:
    def fits(dealt: Settlement) -> bool:
        hand = dealt.hands[name]
        return hand.strength[0] == aim.floor[0] and max(hand.strength[1:]) <= 10

    return Case(TopicName.of(f"{name}: {aim.name}"), fits, ((name, aim),))


@dataclass(frozen=True)
class WinnerQuestion(Question):
    kind, par = "winner", 5

    dealt: Settlement
    showdown: Showdown

    @property
    def _hands(self) -> tuple[Hand, Hand]:
        hands = self.dealt.game.hands
        return hands[self.showdown.first], hands[self.showdown.second]

    def _winner(self, **misread: HandValue) -> str:
        first, second = (
            (misread.get(h.name) or self.dealt.hands[h.name]).strength for h in self._hands
        )
        if first == second:
            return "tie" if self.showdown.ties == "push" else self.showdown.ties
        return self.showdown.first if first > second else self.showdown.second

    @property
    def prompt(self) -> str:
        return f"Who wins: {self.showdown.first}, {self.showdown.second} or tie?"

    @property
    def scene(self) -> Scene:
        return Scene.of_hands(self.dealt, *self._hands)

    @property
    def expected(self) -> str:
        return self._winner()

    @property
    def solution(self) -> str:
        return "it is a tie" if self.expected == "tie" else f"the {self.expected} wins"

    @property
    def why(self) -> str:
        words = showdowns.comparison(self.dealt.game, self.showdown, self.dealt.hands)
        return f"{sentence(words)}.{_counts(self.dealt, *self._hands)}"

    def mark(self, answer: str) -> Marking:
        sides = [hand.name for hand in self._hands]
        words = {f"{side} wins": side for side in sides}
        words |= dict.fromkeys(["tie", "stand off"], "tie") | {"house": sides[1]}
        # "p" and "d" are the two sides, so these have to be spelled out.
        answer = "tie" if tidy(answer) in ("push", "draw") else answer
        said = read_word(answer, words, f"Answer {', '.join(sides)} or tie.")
        if said == self.expected:
            return Marking(True)
        found = [
            mistake
            for hand in self._hands
            for mistake, value in misread_in(self.dealt, hand)
            if self._winner(**{hand.name: value}) == said
        ]
        return Marking(False, mistakes=[*found, *self._misjudged(said)])

    def _misjudged(self, said: str) -> Iterator[Mistake]:
        ranking = self._hands[0].ranking
        first, second = (self.dealt.hands[hand.name] for hand in self._hands)
        if first.strength == second.strength:
            yield Mistake(
                MistakeKind.TIE_RULE, "settled a tie by the wrong rule", "Suits never decide."
            )
        elif said != "tie":
            yield Mistake(
                MistakeKind.HANDS_REVERSED, "ranked the two hands the wrong way round", ""
            )
        elif kicker_decides(ranking, first, second):
            yield Mistake(MistakeKind.KICKER_IGNORED, "ignored the kicker", "Every card counts.")


def winner_cases(game: Game) -> Iterator[Case]:
    if not (showdown := game.showdown):
        return
    yield from map(Case.of, showdown_traps(game))
    yield Case.of(contest(showdown, f"{showdown.first} wins", lambda a, b: a.strength > b.strength))
    yield Case.of(
        contest(showdown, f"{showdown.second} wins", lambda a, b: a.strength < b.strength)
    )
    counts = contest(showdown, "", lambda a, b: True).fits
    for trap in hand_traps(game.hands[showdown.first]):
        yield Case.of(trap).narrowed(trap.topic, counts)
