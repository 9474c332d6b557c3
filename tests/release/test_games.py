"""Each game keeps the names and figures that certificates and training records hold."""

from collections import defaultdict

import pytest

from tests.release.pinned import check_command, command_of, differences, load, read_fixture

GAMES = read_fixture("games")
TOPICS = read_fixture("topics")


def topics_of(game):
    """The (skill, topic) pairs as records store them. No other pin reaches inside Pitbook."""
    from trainer.planner import syllabus

    return {(topic.skill, topic.name.key.labelled) for topic in syllabus(game)}


def pinned_topics():
    topics = defaultdict(set)
    for record in TOPICS:
        for skill in record["skills"]:
            topics[record["game"]].update((skill, topic) for topic in record["topics"])
    return topics


PINNED_TOPICS = pinned_topics()


def test_every_game_is_still_listed(run):
    listed = {game["name"]: game for game in run("games", "--format", "json").json["games"]}
    pinned = {game["name"]: game["listed"] for game in GAMES}
    assert differences(pinned, listed, "games") == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
def test_a_game_keeps_its_fingerprint(run, game):
    shown = run("show", game["name"], "--format", "json").json
    assert shown["fingerprint"] == game["fingerprint"]


@pytest.mark.parametrize("game", PINNED_TOPICS)
def test_a_game_keeps_its_topics(game):
    lost = PINNED_TOPICS[game] - topics_of(load(game))
    assert lost == set()


@pytest.mark.parametrize("record", read_fixture("certifications"), ids=command_of)
def test_a_game_keeps_its_outcomes_figures_and_best_play(run, record):
    check_command(run, record)
