"""A drill or an exam as JSON: its questions, its replies and its summary."""

from collections.abc import Sequence
from pathlib import Path

from pitbook.payloads.games import paytables_of
from pitbook.payloads.values import Payload, cards_json, money_json
from rules.basics.money import Cents
from rules.basics.words import sentence
from rules.model.for_pays import without_for_pays
from rules.model.game import Game
from rules.referee.boxes import Box
from rules.wording.bets.rows import own_pay_rows
from trainer.questions.base import BetMarking, Marking, Question
from trainer.questions.scene import LayoutPicture, Scene
from trainer.quiz.replies import DrillSummary, ExamSummary, OutOfTime, Retry, Status
from trainer.records.sitting import Answer
from trainer.reference import Reference, reference_for


def question_json(question: Question, status: Status) -> Payload:
    """A question as the trainee may see it, with nothing that gives its answer away."""
    payload: Payload = {
        "type": "question",
        "kind": question.skill,
        "number": status.number,
        "prompt": question.prompt,
        **scene_json(question.scene),
    }
    if question.scene.chips_only:
        payload["chips_only"] = True
    if status.seconds_left is not None:
        payload["seconds_left"] = status.seconds_left
    if status.question_seconds_left is not None:
        payload["question_seconds_left"] = status.question_seconds_left
    return payload


def out_of_time_json(late: OutOfTime) -> Payload:
    return {"type": "time-up", "number": late.number, "message": late.message}


def retry_json(retry: Retry) -> Payload:
    return {"type": "retry", "message": retry.message}


def paytables_json(game: Game, question: Question) -> Payload:
    """The reply to a peek. It is a kind of retry, since the question is still to be answered."""
    return {
        "type": "retry",
        "message": "Here are the paytables.",
        "paytables": paytables_of(game),
        "pays": dict(own_pay_rows(without_for_pays(game))),
        "references": list(map(reference_json, reference_for(game, question))),
    }


def reference_json(reference: Reference) -> Payload:
    return {
        "title": reference.title,
        "sentences": list(reference.sentences),
        "rows": list(map(list, reference.rows)),
    }


def feedback_json(answer: Answer) -> Payload:
    question = answer.question
    marking = answer.marking
    explanation = [f"{sentence(question.solution)}.", marking.remark, question.why]
    if marking.bets:
        explanation = [marking.remark, f"{sentence(question.solution)}.", question.why]
    payload: Payload = {
        "type": "feedback",
        "number": answer.number,
        "correct": marking.correct,
        "shown": answer.was_shown,
        "expected": question.expected,
        "mistake": marking.diagnosis,
        "mistake_kind": answer.mistake_kind,
        "overpaid": money_json(marking.overpaid),
        "why": " ".join(part for part in explanation if part),
        "topic": question.topic.title,
    }
    if answer.was_shown or answer.timed_out:
        payload |= _shown_json(question)
    elif marking.bets:
        payload |= _verdicts_json(marking)
    return payload


def _shown_json(question: Question) -> Payload:
    """Each bet's right result, where an answer that goes bet by bet was asked for and not given."""
    by_seat: dict[int | None, dict[str, Cents]] = {}
    for bet in question.mark(question.expected).bets:
        nets = by_seat.setdefault(bet.seat, {})
        name = bet.hand_of or bet.name
        nets[name] = nets.get(name, 0) + bet.expected
    seats = []
    for seat, nets in by_seat.items():
        bets = {name: {"correct": False, "expected": money_json(net)} for name, net in nets.items()}
        if seat is None:
            return {"bets": bets}
        seats.append({"seat": seat, "bets": bets})
    return {"seats": seats} if seats else {}


def _verdicts_json(marking: Marking) -> Payload:
    """The verdict on each bet: under `bets` for one seat, and under `seats` for a full table."""
    by_seat: dict[int | None, list[BetMarking]] = {}
    for bet in marking.bets:
        by_seat.setdefault(bet.seat, []).append(bet)
    if None in by_seat:
        return {"bets": _bets_json(by_seat[None])}
    seats = [{"seat": seat, "bets": _bets_json(bets)} for seat, bets in by_seat.items()]
    return {"seats": seats, "in_order": marking.out_of_order is None}


def _bets_json(bets: Sequence[BetMarking]) -> Payload:
    """Each bet by its name. A bet that was split is the sum of its `hands`."""
    by_name: dict[str, list[BetMarking]] = {}
    for bet in bets:
        by_name.setdefault(bet.hand_of or bet.name, []).append(bet)
    payload: Payload = {}
    for name, parts in by_name.items():
        verdict = _verdict_json(parts)
        if parts[0].hand_of:
            verdict["hands"] = [_verdict_json([hand]) for hand in parts]
        payload[name] = verdict
    return payload


def _verdict_json(parts: Sequence[BetMarking]) -> Payload:
    verdict: Payload = {
        "correct": all(part.correct for part in parts),
        "expected": money_json(sum(part.expected for part in parts)),
    }
    if not verdict["correct"]:
        kinds = [part.mistakes[0].kind.value for part in parts if part.mistakes]
        verdict["given"] = money_json(sum(part.given for part in parts))
        verdict["mistake_kind"] = kinds[0] if kinds else None
    return verdict


def nothing_to_drill_json() -> Payload:
    """The summary of a drill that had no topics, and so never began."""
    return {"type": "summary", "asked": 0, "correct": 0}


def drill_summary_json(summary: DrillSummary) -> Payload:
    return {
        "type": "summary",
        "asked": len(summary.answers),
        "correct": summary.correct,
        "ended": summary.ending.value,
        "seed": summary.seed,
    }


def exam_summary_json(summary: ExamSummary, pdf: Path) -> Payload:
    attempt = summary.attempt
    return {
        "type": "summary",
        "asked": attempt.answered,
        "correct": attempt.correct,
        "questions": attempt.questions,
        "passed": attempt.passed,
        "result": attempt.result,
        "reason": attempt.reason,
        "attempt": attempt.id,
        "seed": summary.seed,
        "fingerprint": attempt.game.fingerprint,
        "pdf": str(pdf),
    }


def scene_json(scene: Scene) -> Payload:
    """The cards and the bets, and whichever other parts the scene has."""
    payload: Payload = {
        "cards": cards_json(scene.cards),
        "bets": {bet: money_json(stake) for bet, stake in scene.stakes.items()},
    }
    if scene.choices:
        payload["choices"] = [choice.as_typed for choice in scene.choices]
    if scene.boxes:
        payload["hands"] = [_box_json(box) for box in scene.boxes]
    if scene.in_play is not None:
        payload["in_play"] = scene.in_play + 1
    if scene.face_down:
        payload["face_down"] = dict(scene.face_down)
    if scene.meter is not None:
        payload["meter"] = money_json(scene.meter)
    if scene.note:
        payload["note"] = scene.note
    if scene.seats:
        payload["seats"] = [
            {"seat": number, **scene_json(seat)} for number, seat in scene.seats.items()
        ]
    if scene.paid:
        payload["paid"] = {bet: money_json(net) for bet, net in scene.paid.items()}
    if scene.options:
        payload["options"] = dict(scene.options)
    return payload | _drawings_json(scene)


def _drawings_json(scene: Scene) -> Payload:
    """The parts of a scene that are drawn in a way of their own."""
    payload: Payload = {}
    if scene.parts:
        payload["parts"] = {place: cards_json(parts) for place, parts in scene.parts.items()}
    if scene.to_set:
        payload["to_set"] = scene.to_set._asdict()
    if scene.picture:
        payload["picture"] = _picture_json(scene.picture)
    if layout := scene.layout:
        bets = [bet._asdict() | {"stake": money_json(bet.stake)} for bet in layout.bets]
        payload["layout"] = {"boxes": list(layout.boxes), "pucks": dict(layout.pucks), "bets": bets}
    return payload


def _box_json(box: Box) -> Payload:
    return {
        "cards": list(map(str, box.cards)),
        "moves": [move.as_typed for move in box.moves],
        "stake": money_json(box.stake.paid),
        "free_stake": money_json(box.stake.free),
    }


def _picture_json(picture: LayoutPicture) -> Payload:
    stacks = []
    for (row, column), chips in picture.stacks.items():
        stacks.append({"row": row, "column": column, "chips": chips})
    return {"rows": [list(map(str, faces)) for faces in picture.rows], "stacks": stacks}
