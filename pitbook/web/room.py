"""The class as it meets: which phone is whose, and all that a phone or the instructor can do.

One lock covers the one connection and every desk. Whose a phone is is read from the records at
each request, since another command may rename, merge or erase a trainee at any time.
"""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from documents.letterhead import PLAIN, Letterhead
from pitbook.web.batches import Batches
from pitbook.web.desk import Activity, Desk
from pitbook.web.desk.screens import Screen
from pitbook.web.names import free_names, keys_in_use, name_to_show, trainee_meant
from pitbook.web.open_desks import OpenDesks
from pitbook.web.printer import Printer
from rules.basics.errors import InputError
from rules.basics.words import unknown
from rules.model.game import Game
from rules.wording.notation import Notation, writing_cards_in
from trainer.exams.blueprint import Blueprint
from trainer.records import classroom
from trainer.records.classroom import StoredPhone
from trainer.records.database import transaction
from trainer.records.identity import Trainee
from trainer.records.people.directory import filed_under

MOST_PHONES = 1000
_MILLIS_IN_AN_HOUR = 3_600_000
# What a whole class sends at once. Any other action may only read, and so takes no write lock.
_IN_BATCHES = ("answer", "next")
# How long the instructor's look at a desk waits for a lull in the answers.
_MOST_SECONDS_A_DESK_WAITS = 0.01


class Phone(NamedTuple):
    """A trainee who is signed in."""

    trainee: Trainee
    # When the phone last spoke to this run of the server, or else when it signed in.
    last_seen: int
    activity: Activity


class WaitingPhone(NamedTuple):
    """A phone that waits for the instructor, because it asks for a name that is in use."""

    id: str
    trainee: Trainee
    since: int
    # Whether letting it in would sign another phone out.
    has_phone: bool


class Room:
    """The games, the trainees and their phones. Any thread may use it."""

    def __init__(
        self,
        games: Mapping[str, Game],
        blueprints: Mapping[str, Blueprint],
        db: sqlite3.Connection,
        clock: Callable[[], int],
        addresses: Sequence[str],
        *,
        is_loopback: bool = True,
        letterhead: Letterhead = PLAIN,
    ) -> None:
        """`addresses` are the server's, as "http://host:port", with the likeliest first."""
        self.games = games
        self.blueprints = blueprints
        self.now = clock
        self.address, *self.other_addresses = addresses
        self.is_loopback = is_loopback
        self.letterhead = letterhead
        with transaction(db):
            self.keys = classroom.open_class(db, self.now())
        self._db = db
        self._lock = threading.RLock()
        self._desks = OpenDesks(db, self._open_desk)
        self._batches = Batches(self.records, self._forget_the_uncommitted)
        self._printer = Printer(self._batches)
        # Both are by the phone's digest.
        self._last_seen = {
            phone.digest: phone.since for phone in classroom.all_phones(db) if phone.is_admitted
        }
        self._notices: dict[str, str] = {}
        self._meeting_noted = self.now()

    def close(self) -> None:
        """Waits for any answer that is still being marked, and any exam's PDF."""
        self._batches.close()
        self._printer.close()

    @property
    def join_url(self) -> str:
        return f"{self.address}/join/{self.keys.token}"

    @property
    def short_code(self) -> str:
        """The code as it is shown, in two halves."""
        half = classroom.CODE_DIGITS // 2
        return f"{self.keys.short_code[:half]} {self.keys.short_code[half:]}"

    @contextmanager
    def records(self) -> Iterator[sqlite3.Connection]:
        """The records, which no other thread can use until the block ends."""
        with self._lock, writing_cards_in(Notation.FACES):
            try:
                yield self._db
            finally:
                if not self._db.in_transaction:
                    self._printer.start_held()

    # What a phone does. A phone is named by the digest of its secret.

    def is_signed_in(self, digest: str) -> bool:
        """Whether a phone had a name when it last spoke. This does not wait for the lock."""
        return digest in self._last_seen

    def answer(self, digest: str, action: str, arguments: Mapping[str, Any]) -> Screen:
        """Does what a phone asks as its own trainee, or gives the screen of one that has none."""
        reply = partial(self._reply, digest, action, arguments)
        if action not in _IN_BATCHES:
            return reply()
        screen: Screen = self._batches.submit(reply, is_urgent=action == "answer").result()
        return screen

    def _reply(self, digest: str, action: str, arguments: Mapping[str, Any]) -> Screen:
        with self.records() as db:
            phone = classroom.find_phone(db, digest)
            if phone is None:
                self._last_seen.pop(digest, None)
                notice = self._notices.get(digest)
                return {"screen": "name", "names": free_names(db), "notice": notice}
            if not phone.is_admitted:
                return {"screen": "waiting", "name": phone.typed}
            self._last_seen[digest] = self.now()
            self._note_meeting()
            return self.act(phone.trainee, action, arguments)

    def claim(self, digest: str, typed: str) -> None:
        """Gives a phone a name, or has it wait for the instructor if the name is in use."""
        with self.records() as db, transaction(db):
            phone = classroom.find_phone(db, digest)
            if phone and phone.is_admitted:
                return
            classroom.remove_phone(db, digest)
            if len(classroom.all_phones(db)) >= MOST_PHONES:
                raise InputError(
                    f"The class is full, with {MOST_PHONES} phones. The instructor can release "
                    "some, or start again with --new-class."
                )
            trainee = trainee_meant(db, typed)
            is_free = trainee.key not in keys_in_use(db)
            shown = name_to_show(trainee, typed)
            classroom.add_phone(db, StoredPhone(digest, trainee, shown, is_free, self.now()))
            self._notices.pop(digest, None)
            if is_free:
                # It can only be the desk of someone who has been erased.
                self._desks.close(trainee.key)

    def sign_out(self, digest: str) -> None:
        with self.records() as db, transaction(db):
            if phone := classroom.find_phone(db, digest):
                self._remove(phone)

    def act(self, trainee: Trainee, action: str, arguments: Mapping[str, Any]) -> Screen:
        with self.records(), self._desks.of(trainee) as desk:
            return desk.act(action, arguments, self.now())

    # What the instructor does.

    def phones(self) -> list[Phone]:
        """Everyone who is signed in, in the order of their names."""
        with self.records() as db:
            last_seen: dict[Trainee, int] = {}
            for phone in classroom.all_phones(db):
                if phone.is_admitted:
                    seen = self._last_seen.get(phone.digest, phone.since)
                    last_seen[phone.trainee] = max(seen, last_seen.get(phone.trainee, 0))
        phones = []
        for trainee in sorted(last_seen, key=lambda trainee: trainee.name.casefold()):
            # After a restart each desk replays its quiz, so answers are let in between them.
            self._batches.wait_for_a_lull(_MOST_SECONDS_A_DESK_WAITS)
            with self.records(), self._desks.of(trainee) as desk:
                phones.append(Phone(trainee, last_seen[trainee], desk.activity(self.now())))
        return phones

    def follow_clock(self, trainee: Trainee) -> None:
        """Ends a trainee's exam if its time has run out. `phones` does so for those signed in."""
        with self.records(), self._desks.of(trainee) as desk:
            desk.activity(self.now())

    def waiting(self) -> list[WaitingPhone]:
        """The phones that wait to be let in, the earliest first."""
        with self.records() as db:
            phones = classroom.all_phones(db)
        signed_in = {phone.trainee.key for phone in phones if phone.is_admitted}
        return [
            WaitingPhone(phone.digest, phone.trainee, phone.since, phone.trainee.key in signed_in)
            for phone in phones
            if not phone.is_admitted
        ]

    def let_in(self, request_id: str) -> None:
        """Gives a waiting phone its name, and signs out any other phone that has it."""
        with self.records() as db, transaction(db):
            phone = classroom.find_phone(db, request_id)
            if phone is None:
                raise InputError("That phone is no longer waiting.")
            if not phone.is_admitted:
                self._sign_out_all(phone.trainee, "The instructor gave your name to another phone.")
                classroom.add_phone(db, phone._replace(is_admitted=True))

    def refuse(self, request_id: str) -> None:
        with self.records() as db, transaction(db):
            phone = classroom.find_phone(db, request_id)
            if phone and not phone.is_admitted:
                self._remove(phone, "The instructor did not let this phone have that name.")

    def release(self, trainee: Trainee) -> None:
        """Signs a trainee's phone out. Their records, and any drill or exam under way, stay."""
        with self.records() as db, transaction(db):
            self._sign_out_all(trainee, "The instructor signed this phone out.")

    def set_exam(
        self, trainees: Iterable[Trainee], game: str, blueprint: str
    ) -> dict[Trainee, str]:
        """Sets an exam for each trainee, and gives the reason for any who could not be set it."""
        if game not in self.games:
            raise InputError(unknown(game, "a game of this class", list(self.games)))
        if blueprint not in self.blueprints:
            raise InputError(unknown(blueprint, "an exam of this class", list(self.blueprints)))
        refusals = {}
        for trainee in trainees:
            # The lock is taken for each in turn, so that the others' answers need not wait.
            try:
                with self.records(), self._desks.of(trainee) as desk:
                    if not desk.set_exam(self.games[game], self.blueprints[blueprint], self.now()):
                        refusals[trainee] = "They have one that is waiting or under way."
            except InputError as error:
                refusals[trainee] = str(error)
        return refusals

    def _note_meeting(self) -> None:
        """Keeps the class's keys from lapsing, where a server is left running for weeks."""
        if self.now() - self._meeting_noted > _MILLIS_IN_AN_HOUR:
            with transaction(self._db):
                classroom.note_meeting(self._db, self.now())
            self._meeting_noted = self.now()

    def _sign_out_all(self, trainee: Trainee, notice: str) -> None:
        key = filed_under(self._db, trainee.key)
        for phone in classroom.all_phones(self._db):
            if phone.is_admitted and phone.trainee.key == key:
                self._remove(phone, notice)
        self._desks.close(key)

    def _remove(self, phone: StoredPhone, notice: str | None = None) -> None:
        classroom.remove_phone(self._db, phone.digest)
        self._last_seen.pop(phone.digest, None)
        if phone.is_admitted:
            self._desks.close(phone.trainee.key)
        if notice:
            self._notices[phone.digest] = notice

    def _open_desk(self, trainee: Trainee) -> Desk:
        return Desk(
            self.games, self._db, trainee, run_apart=self._printer.hold, letterhead=self.letterhead
        )

    def _forget_the_uncommitted(self) -> None:
        """Any desk may be ahead of the records, and no verdict that they lack may be printed."""
        self._desks.close_all()
        self._printer.drop_held()
