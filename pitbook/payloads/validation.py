"""The reviews of some files, as JSON."""

from certification.checks.review import Review
from pitbook.payloads.values import Payload
from pitbook.validation import Validation
from rules.basics.errors import Fault


def validation_json(validation: Validation) -> Payload:
    files = [_review_json(name, review) for name, review in validation.reviews.items()]
    return {"passed": validation.passed, "files": files}


def _review_json(name: str, review: Review) -> Payload:
    return {
        "file": name,
        "valid": not review.errors,
        "errors": [_fault_json(fault) for fault in review.errors],
        "warnings": [_fault_json(fault) for fault in review.warnings],
        "cautions": [_fault_json(fault) for fault in review.cautions],
        "unchecked": review.unchecked,
    }


def _fault_json(fault: Fault) -> Payload:
    payload: Payload = {"message": fault.message}
    if fault.location:
        payload["file"] = fault.location.file
        payload["line"] = fault.location.line
        payload["column"] = fault.location.column
    return payload
