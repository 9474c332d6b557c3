"""Games are changed at random, and the referee says whether they are still the same game."""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest

from certification.analysis.cache import entry_in_cache
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.comparing.differences import differences
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_resolved
from rules.referee.dealing import play_at_random
from rules.referee.runs.rolling import roll
from rules.referee.runs.run import Roll, Stake, settle_run
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table
from rules.referee.settle import settle
from rules.writing.resolved_rules import resolved_rules
from tests.rules.random_changes import changed_at_random
from tests.support import GAMES, every_game

CHANGES = int(os.environ.get("CHANGES", "25"))
ROUNDS = 60
ROLLS_IN_A_RUN = 10
# Few ranks make rare hands, ties and splits common. A turn needs a shoe that cannot run out.
SMALL_DECK = {"remove": ["2", "3", "4", "5", "6", "7", "8"]}
SMALL_SHOE = {"decks": "4", "remove": ["2", "3", "4", "9", "J", "Q"]}


def load(document):
    return load_resolved(json.dumps(document), "rules")


def on_a_small_deck(game):
    document = resolved_rules(game, [])
    if game.turn or game.draws:
        document["deck"] = SMALL_SHOE
    elif not game.device:
        document["deck"] = SMALL_DECK
    return document


def random_run(game, rng):
    """Rolls, and between them whichever of some bets at random the rules allow."""
    table = empty_table(game)
    events = []
    for _ in range(ROLLS_IN_A_RUN):
        for bet in rng.sample(list(game.opening_bets.values()), 3):
            name = bet.name_on(rng.choice(bet.spots)) if bet.spots else bet.name
            with suppress(InputError):
                table, *_ = set_stake(table, name, 3000)
                events.append(Stake(name, 3000))
        faces = tuple(game.device.deal(game.deals[0].cards, rng))
        table = roll(table, faces).after
        events.append(Roll(faces))
    return events


def random_round(game, rng):
    if game.has_runs:
        return random_run(game, rng)
    stakes = {}
    for bet in game.opening_bets.values():
        name = bet.name_on(rng.choice(bet.spots)) if bet.spots else bet.name
        stakes[name] = rng.choice([500, 1001])

    def choose(state):
        return rng.choice(list(state.offered.values()))

    return play_at_random(game, rng, stakes, choose).round


def nets(game, round):
    try:
        if isinstance(round, list):
            return settle_run(game, round).nets
        settlement = settle(game, round)
    except InputError:
        return None
    return {name: result.net_cents for name, result in settlement.bets.items()}


def subject_of(path, game):
    """A pattern for the subject under which a change at this place in the file belongs."""
    section, name = (*path, None)[:2]
    if section == "bets" and name:
        return rf"^{re.escape(name)}\b"
    if section == "paytables" and name:
        # A table of envy is listed under its bet.
        envied = [bet for bet in game.bets.values() if bet.envy]
        bets = [f"{bet.name} envy" for bet in envied if bet.envy.lookup.table.name == name]
        return rf"^({'|'.join(map(re.escape, [name, *bets]))})(:| paytable)"
    if section == "moves" and name:
        return rf"^{re.escape(name)}$"
    if section == "hands" and name:
        return rf"^{re.escape(name)} hand$"
    if (section, name) == ("dice", "totals"):
        # A set of totals changes only the bets and the marks that name it.
        return "|".join(map(re.escape, [*game.bets, *(mark.name for mark in game.marks)]))
    if section == "rankings" and "specials" in path[:3] and len(path) > 3:
        return rf"^{re.escape(path[3].lower())}$"
    return {
        "deck": "^deck$",
        "wheel": "^wheel$|spots|" + "|".join(game.device.groups if game.device else ()),
        "dice": "^dice$",
        "round": "round|'s cards|'s draw|offer|peek|finished|turn|^(soft|hard) ",
        "showdown": "qualifier|ties|margin|showdown",
        "rankings": "." if "specials" in path else " hand$| ranking$",
    }.get(section, ".")


@pytest.mark.slow
@every_game(long=True)
def test_a_game_that_settles_differently_is_another_game(name, tmp_path):
    rng = Random(name)
    document = on_a_small_deck(GAMES[name])
    game = load(document)
    rounds = [random_round(game, rng) for _ in range(ROUNDS)]
    before = [nets(game, round) for round in rounds]
    assert None not in before
    resources = Resources(results=tmp_path)
    caught = 0
    tried = 0
    while tried < CHANGES:
        changed_document, path = changed_at_random(document, rng)
        if changed_document == document:
            continue
        try:
            changed = load(changed_document)
        except InputError:
            continue
        tried += 1
        found = differences(game, changed)
        is_the_same = rules_digest(changed) == rules_digest(game)
        if before != [nets(changed, round) for round in rounds]:
            caught += 1
            assert not is_the_same, path
        if is_the_same:
            assert fingerprint(changed) == fingerprint(game), path
            assert all(" called " in each.what for each in found), path
            continue
        subjects = [each.what.lower() for each in found]
        assert any(re.search(subject_of(path, game), what) for what in subjects), (path, found)
        assert "the rules" not in subjects, path
        assert all(each.before != each.after for each in found), path
        for bet in game.opening_bets.keys() & changed.opening_bets.keys():
            ours = entry_in_cache(resources, game, game.bets[bet])
            theirs = entry_in_cache(resources, changed, changed.bets[bet])
            assert ours.path != theirs.path, path
    assert caught
