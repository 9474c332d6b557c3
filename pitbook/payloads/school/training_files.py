"""The files that the trainer writes and reads, as JSON: worksheets, exports and merges."""

from collections.abc import Mapping
from pathlib import Path

from pitbook.payloads.values import Payload
from trainer.records.transfer import Added


def worksheet_json(sheet: Path, key: Path, questions: int, seed: int) -> Payload:
    return {"worksheet": str(sheet), "key": str(key), "questions": questions, "seed": seed}


def transfers_json(added_by_file: Mapping[Path, Added]) -> Payload:
    files = []
    for file, added in added_by_file.items():
        files.append(
            {
                "file": str(file),
                "answers": added.answers,
                "exams": added.exams,
                "answers_left_out": added.left_out.answers,
                "trainees_erased": added.erased.trainees,
            }
        )
    return {"files": files}
