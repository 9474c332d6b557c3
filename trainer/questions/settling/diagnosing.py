"""Names the mistakes behind one wrongly settled bet, in the light of the seat's other bets."""

from collections.abc import Iterator, Mapping, Sequence

from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.equipment.chips import Chip, fewest_chips
from rules.mistakes.diagnosis import Suspects, in_the_bets, possible_mistakes
from rules.mistakes.kinds import Mistake, MistakeKind
from rules.model.pays import PUSH, prize_of
from rules.referee.settlement import Settlement
from trainer.questions.settling.entries import Entry, reason_for

# These say what was done to a bet, which the answer shows for certain. Any other kind is a guess
# at why it was done.
DEEDS = frozenset(
    {
        MistakeKind.PUSH_PAID,
        MistakeKind.PUSH_TAKEN,
        MistakeKind.WINNER_TAKEN,
        MistakeKind.WIN_NOT_PAID,
        MistakeKind.LOSER_NOT_TAKEN,
        MistakeKind.BONUS_LEFT_OUT,
        MistakeKind.BONUS_NOT_DUE,
        MistakeKind.PULLED_BET_SETTLED,
        MistakeKind.SWEPT_AFTER_FOLD,
        MistakeKind.ENVY_FORGOTTEN,
        MistakeKind.ENVY_TO_HOLDER,
        MistakeKind.ENVY_WITHOUT_BET,
        MistakeKind.ENVY_BELOW_STAKE,
        MistakeKind.ENVY_MISCOUNTED,
        MistakeKind.ENVY_NOT_DUE,
    }
)
# A slip in giving a net, which is not asked for here.
_OF_A_NET = MistakeKind.SIGN_REVERSED
# Beside one of these, another line of the paytable would explain nothing more.
_NEED_NO_OTHER_LINE = (MistakeKind.HAND_MISREAD, MistakeKind.WRONG_LINE, MistakeKind.BONUS_NOT_DUE)


class SeatDiagnosis:
    """The mistakes that could lie behind the nets that a trainee gave one seat."""

    def __init__(
        self, dealt: Settlement, given: Mapping[Entry, Cents], *, chips_only: bool
    ) -> None:
        self._dealt = dealt
        self._given = given
        self._chips_only = chips_only
        self._suspects = Suspects(dealt)
        self._possible: list[Mistake] = []
        if any(net != entry.net for entry, net in given.items()):
            possible = possible_mistakes(dealt, self._suspects)
            self._possible = [mistake for mistake in possible if mistake.kind is not _OF_A_NET]

    def of(self, entry: Entry) -> list[Mistake]:
        """The mistakes that give one entry its net, the likeliest first and one of each kind."""
        given = self._given[entry]
        if given == entry.net:
            return []
        if entry.is_envy:
            from rules.mistakes.prizes.envy import envy_mistake

            return list(filter(None, [envy_mistake(self._dealt, given, is_certain=True)]))
        fitting = [mistake for mistake in self._possible if net_by(mistake, entry) == given]
        # One that would have spoilt another bet, which was not so spoilt, is not what happened.
        found = [mistake for mistake in fitting if self._fits_the_seat(mistake)]
        found.sort(key=lambda mistake: -len(self._changed_by(mistake)))
        deed = _deed(self._dealt, entry, given)
        if deed and deed.kind is MistakeKind.BONUS_NOT_DUE:
            # Some line of its paytable fits almost any such amount, so that proves little.
            found = [deed, *(mistake for mistake in found if len(self._changed_by(mistake)) > 1)]
        elif deed:
            found.append(deed)
        if self._chips_only:
            found += _miscounts(self._dealt, entry, given)
        by_kind: dict[MistakeKind, Mistake] = {}
        for mistake in found or fitting:
            by_kind.setdefault(mistake.kind, mistake)
        if by_kind.keys().isdisjoint(_NEED_NO_OTHER_LINE):
            return [*by_kind.values(), *self._as_another_line(entry, given)]
        return list(by_kind.values())

    def _as_another_line(self, entry: Entry, given: Cents) -> list[Mistake]:
        """The hand misread as whichever line of the bet's paytable gives it this net, if any."""
        if entry.hand is not None or entry.name not in self._dealt.bets:
            return []
        mistakes = in_the_bets(self._suspects, given, entry.name)
        misread = [mistake for mistake in mistakes if mistake.kind is MistakeKind.HAND_MISREAD]
        return [mistake for mistake in misread if self._fits_the_seat(mistake)]

    def _changed_by(self, mistake: Mistake) -> list[Entry]:
        return [entry for entry in self._given if net_by(mistake, entry) != entry.net]

    def _fits_the_seat(self, mistake: Mistake) -> bool:
        changed = self._changed_by(mistake)
        return all(net_by(mistake, entry) == self._given[entry] for entry in changed)


def net_by(mistake: Mistake, entry: Entry) -> Cents:
    """The net that a mistake gives an entry."""
    if entry.hand is None:
        return mistake.nets.get(entry.name, entry.net)
    if mistake.by_hand:
        return mistake.by_hand[entry.hand]
    return entry.net


def _deed(dealt: Settlement, entry: Entry, given: Cents) -> Mistake | None:
    """The mistake of taking, pushing or paying where another of the three was due."""
    was_split = len(dealt.by_hand) > 1 and dealt.game.is_settled_by_hand(entry.bet)
    if was_split and entry.hand is None:
        return None  # The sum of several hands does not show what was done with each.
    name_it = _deed_on_the_table if entry.is_on_table else _deed_off_the_table
    named = name_it(entry, given)
    if named is None:
        return None
    kind, did = named
    return Mistake(kind, did, f"{sentence(reason_for(dealt, entry))}.")


def _deed_off_the_table(entry: Entry, given: Cents) -> tuple[MistakeKind, str] | None:
    """What was done with a bonus, or with a bet that was pulled back."""
    if not entry.is_bonus:
        return MistakeKind.PULLED_BET_SETTLED, f"settled {entry.called} after it was pulled back"
    if entry.net == 0 and given > 0:
        return MistakeKind.BONUS_NOT_DUE, f"paid {entry.called} when none was due"
    if entry.net > 0 and given <= 0:
        return MistakeKind.BONUS_LEFT_OUT, f"left out {entry.called}"
    return None


def _deed_on_the_table(entry: Entry, given: Cents) -> tuple[MistakeKind, str] | None:
    bet = entry.called
    if prize_of(entry.pay) and entry.pay <= PUSH:
        # So small a prize is no push or loss, and the sign of a net does not say what was done.
        return None
    if entry.pay == PUSH and given > 0:
        return MistakeKind.PUSH_PAID, f"paid {bet} on a push"
    if entry.pay == PUSH:
        return MistakeKind.PUSH_TAKEN, f"took {bet} on a push"
    if entry.pay > PUSH and given < 0:
        return MistakeKind.WINNER_TAKEN, f"took {bet}, which won"
    if entry.pay > PUSH and given == 0:
        return MistakeKind.WIN_NOT_PAID, f"did not pay {bet}"
    if entry.pay < PUSH and given > 0:
        return MistakeKind.LOSER_NOT_TAKEN, f"paid {bet}, which lost"
    if entry.pay < PUSH and given == 0:
        return MistakeKind.LOSER_NOT_TAKEN, f"left {bet} up, though it lost"
    return None


def _miscounts(dealt: Settlement, entry: Entry, given: Cents) -> Iterator[Mistake]:
    """Each way to misread the stack that would have made `given` the right result."""
    game = dealt.game
    if entry.name in dealt.bets:
        stake = dealt.bets[entry.name].stake_cents
    else:
        stake = entry.stake
    # A result that is not its stake at its pay, such as a capped one, says nothing of the count.
    if not given or game.payout(entry.bet, stake, entry.pay) != entry.net:
        return
    money = game.currency.amount
    stack = fewest_chips(stake, game.procedure.chips) or {}
    chips = ", ".join(f"{count} {chip.colour}" for chip, count in stack.items())
    for counted in misread_stacks(stack, game.procedure.chips):
        if counted > 0 and game.payout(entry.bet, counted, entry.pay) == given:
            did = f"counted the stack for {entry.called} as {money(counted)}"
            yield Mistake(MistakeKind.CHIP_MISCOUNTED, did, f"It is {money(stake)}: {chips}.")


def misread_stacks(stack: Mapping[Chip, int], rack: Sequence[Chip]) -> Iterator[Cents]:
    """What a stack comes to with one chip too many or too few, or a colour taken for the next."""
    stake = sum(chip.cents * count for chip, count in stack.items())
    for chip in stack:
        yield stake - chip.cents
        yield stake + chip.cents
    for chip, count in stack.items():
        place = rack.index(chip)
        for other in rack[max(0, place - 1) : place + 2]:
            yield stake + count * (other.cents - chip.cents)
