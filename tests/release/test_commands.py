"""Commands keep their flags, their exit statuses and their JSON."""

import re

import pytest

from tests.release.pinned import check_command, command_of, read_fixture


@pytest.mark.parametrize("record", read_fixture("commands"), ids=command_of)
def test_a_command_gives_the_same_json(run, record):
    check_command(run, record)


@pytest.mark.parametrize("record", read_fixture("flags"), ids=command_of)
def test_a_command_keeps_its_flags(run, record):
    result = run(*record["command"].split(), "--help")
    assert result.status == 0
    offered = set()
    for spellings in re.findall(r"^  (-[\w-]+(?:, -[\w-]+)*)", result.out, re.MULTILINE):
        offered.update(spellings.split(", "))
    assert set(record["flags"]) - offered == set()


@pytest.mark.parametrize("record", read_fixture("schemas"), ids=lambda record: record["kind"])
def test_a_schema_keeps_its_keys(run, record):
    schema = run("schema", record["kind"], "--format", "json").json
    assert set(record["keys"]) - set(schema["properties"]) == set()


def test_input_that_cannot_be_used_exits_2_with_no_json(run):
    result = run("show", "no-such-game", "--format", "json")
    assert result.status == 2
    assert result.out == ""
