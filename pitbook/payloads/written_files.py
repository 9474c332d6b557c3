"""The files that a command has written, as JSON."""

from pathlib import Path

from pitbook.payloads.values import Payload


def file_json(file: Path) -> Payload:
    return {"file": str(file)}


def new_variant_json(file: Path, schema: Path) -> Payload:
    return {"file": str(file), "schema": str(schema)}


def key_pair_json(private_key: Path, public_key: Path) -> Payload:
    return {"private_key": str(private_key), "public_key": str(public_key)}
