"""A private key with a password."""

import getpass
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from pitbook.cli import passwords

SIGN = ["certify", "three-card-poker", "--bet", "pair-plus", "--certificate", "c.json", "--sign"]


@pytest.fixture(autouse=True)
def _no_password_in_the_environment(monkeypatch):
    monkeypatch.delenv("PITBOOK_KEY_PASSWORD", raising=False)


@pytest.fixture
def locked(run):
    Path("secret.txt").write_bytes("côte d'or 7\r\n".encode())
    assert run("keygen", "lab", "--password-file", "secret.txt").status == 0
    return "lab.key"


@pytest.fixture
def typing(monkeypatch):
    """Stands in for someone at a terminal, and gives the prompts that they have seen."""

    def typing(*answers):
        prompts = []

        def answer(prompt):
            prompts.append(prompt)
            return answers[len(prompts) - 1]

        monkeypatch.setattr(passwords, "_has_terminal", lambda: True)
        monkeypatch.setattr(getpass, "getpass", answer)
        return prompts

    return typing


def signature(run):
    return run("verify", "c.json", "--public-key", "lab.pub", "--format", "json").json["signature"]


def test_the_key_is_encrypted_pkcs8(locked):
    pem = Path(locked).read_bytes()
    assert pem.startswith(b"-----BEGIN ENCRYPTED PRIVATE KEY-----")
    assert load_pem_private_key(pem, "côte d'or 7".encode())


def test_a_file_or_the_environment_gives_the_password(run, locked, monkeypatch):
    assert run(*SIGN, locked, "--password-file", "secret.txt").status == 0
    assert signature(run) == "valid"
    Path("c.json").unlink()
    monkeypatch.setenv("PITBOOK_KEY_PASSWORD", "côte d'or 7")
    assert run(*SIGN, locked).status == 0
    assert signature(run) == "valid"


def test_a_new_password_is_typed_twice_and_then_once_to_sign(run, typing):
    prompts = typing("plum", "plum", "plum")
    assert run("keygen", "lab", "--password").status == 0
    assert len(prompts) == 2
    assert run(*SIGN, "lab.key").status == 0
    assert len(prompts) == 3
    assert signature(run) == "valid"


@pytest.mark.parametrize(("answers", "why"), [(["plum", "plug"], "differ"), ([""], "none was")])
def test_a_slip_in_typing_makes_no_key(run, typing, answers, why):
    typing(*answers)
    result = run("keygen", "lab", "--password")
    assert result.status == 2
    assert why in result.err
    assert not Path("lab.key").exists()


def test_a_wrong_password_is_refused_before_any_count(run, locked, monkeypatch):
    monkeypatch.setattr("certification.certify.certify", None)
    monkeypatch.setenv("PITBOOK_KEY_PASSWORD", "plum")
    result = run(*SIGN, locked)
    assert result.status == 2
    assert "The password for lab.key is wrong" in result.err
    assert "plum" not in result.err


def test_with_no_terminal_the_error_says_how_to_give_one(run, locked):
    for result in run(*SIGN, locked), run("keygen", "other", "--password"):
        assert result.status == 2
        assert "PITBOOK_KEY_PASSWORD" in result.err
        assert "--password-file" in result.err


def test_a_password_that_is_not_needed_is_warned_of(run, monkeypatch):
    monkeypatch.setenv("PITBOOK_KEY_PASSWORD", "plum")
    assert "has no password" in run("keygen", "lab").err
    assert "has no password" in run(*SIGN, "lab.key").err
    assert signature(run) == "valid"
