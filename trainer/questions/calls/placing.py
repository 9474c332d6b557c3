"""Questions on where the chips of a call bet go."""

import re
from collections import Counter
from dataclasses import dataclass

from rules.basics.errors import InputError
from rules.basics.words import counted, listing, sentence, tidy
from rules.equipment.devices import Spot, spot_of
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.sharing import number_of_parts, placed_shares
from rules.wording.sharing import where_it_goes
from trainer.questions.base import Marking, Question

_HOW = 'Give each spot by its numbers, as in "2 on 1-2-3, 5-6, 9".'
_SEVERAL = re.compile(r"([0-9]{1,3}) ?(?:chips? )?(?:on|x) ?(.+)")
_BETWEEN_SPOTS = re.compile(r"[,;]|\band\b")


@dataclass(frozen=True)
class PlacingQuestion(Question):
    """Asks for every spot that takes a chip, when a shared bet is called for one chip a share."""

    skill = "call"
    par = 25

    game: Game
    bet: Bet

    @property
    def _chips(self) -> Counter[Spot]:
        chips: Counter[Spot] = Counter()
        for part, parts in placed_shares(self.game, self.bet):
            assert part.spot
            chips[spot_of(part.spot.numbers)] += parts
        return chips

    @property
    def prompt(self) -> str:
        chips = counted(number_of_parts(self.bet), "chip")
        return f"A player calls {self.bet.label}, for {chips}. Where do they go? {_HOW}"

    @property
    def expected(self) -> str:
        spots = []
        for spot, chips in self._chips.items():
            spots.append(f"{chips} on {spot.name}" if chips > 1 else spot.name)
        return ", ".join(spots)

    @property
    def solution(self) -> str:
        return where_it_goes(self.game, self.bet, "chip")

    def mark(self, answer: str) -> Marking:
        given, right = self._read(answer), self._chips
        if given == right:
            return Marking(True)
        faults = []
        if stray := [spot.name for spot in given if spot not in right]:
            faults.append(f"put chips on {listing(stray)}")
        if missed := [spot.name for spot in right if spot not in given]:
            faults.append(f"left out {listing(missed)}")
        for spot, chips in given.items():
            if spot in right and chips != right[spot]:
                faults.append(f"put {counted(chips, 'chip')} on {spot.name}, not {right[spot]}")
        return Marking(False, mistakes=[Mistake(MistakeKind.CALL_MISPLACED, "; ".join(faults), "")])

    def _read(self, answer: str) -> Counter[Spot]:
        device = self.game.device
        assert device
        are_all_single = all(len(spot.numbers) == 1 for spot in self._chips)
        chips: Counter[Spot] = Counter()
        for piece in _BETWEEN_SPOTS.split(self._without_bet_names(answer)):
            count, numbers = 1, piece.strip()
            if several := _SEVERAL.fullmatch(numbers):
                count, numbers = int(several[1]), several[2]
            try:
                faces = device.listed(numbers)
            except InputError as error:
                raise InputError(f"{sentence(str(error))} {_HOW}") from None
            if are_all_single:
                for face in faces:
                    chips[spot_of([face])] += count
            elif faces:
                chips[spot_of(faces)] += count
        if not +chips:
            raise InputError(_HOW)
        return +chips

    def _without_bet_names(self, answer: str) -> str:
        """The numbers alone say which spot is meant, so "split 4-7" is read as "4-7"."""
        names = [re.escape(tidy(part.label)) for part in self.game.shared_among(self.bet)]
        return re.sub(rf"\b(?:{'|'.join(names)})s?\b", " ", tidy(answer)).rstrip(".")
