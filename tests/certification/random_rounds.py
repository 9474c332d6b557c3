"""Small games of every shape that has no turn, made at random as the text of a file."""

import json

CARDS = ["Ah", "Ad", "As", "2h", "2c", "3h", "3s", "4h", "9d", "Kh", "Kc"]
RANKINGS = {
    "points": {"points": {"A": 1, "10": 0, "J": 0, "Q": 0, "K": 0}, "modulo": 10, "wins": "high"},
    "pairs": {
        "best-of": 2,
        "ace": "high",
        "hands": [
            {"name": "pair", "sets": [2]},
            {"name": "flush", "suited": True},
            {"name": "high card"},
        ],
        "specials": {"reds": {"colour": "red"}},
    },
}
TESTS = {"points": ["0-3", "5-9", "2-6"], "pairs": ["pair", "flush or better", "reds"]}


def random_game(random):
    ranking = random.choice(list(RANKINGS))
    deals, hands = _deals_and_hands(random, ranking)
    steps = _with_decisions(random, deals, hands, ranking)
    has_decision = any("decide" in step for step in steps)

    def test_of(hand):
        return f"{hand} has {random.choice(TESTS[ranking])}"

    side_tests = [test_of(name) for name in hands] + ["tie"]
    table_tests = [test_of(name) for name in hands]
    if has_decision:
        table_tests.append("player chose raise")
        if ranking == "points" and random.random() < 0.3:
            steps.append({"deal": 1, "to": "extra", "when": "player chose raise"})
            hands["extra"] = {"cards": ["extra 1"], "ranking": ranking}
            table_tests.append(test_of("extra"))
            side_tests.append(test_of("extra"))
    for name in ("player", "dealer"):
        can_draw = ranking == "points" and hands[name]["cards"] == [name]
        if name == "player" and _raise_has_a_condition(steps):
            continue
        if can_draw and random.random() < 0.7:
            first_line = {"when": random.choice(table_tests), "draws-on": "0-7"}
            steps.append({"draw": name, "table": [first_line, {"draws-on": "0-3"}]})
            side_tests.append(f"{name} drew")

    settle = [
        {"when": "player wins", "pays": random.choice(["1 to 1", "3 to 2"])},
        {"when": test_of("dealer"), "pays": "push"},
        {"pays": "loses"},
    ]
    side = {"when": random.choice(side_tests), "pays": "2 to 1"}
    bets = {"ante": {"settle": settle}, "side": side}
    if has_decision:
        bets["more"] = {"follows": "ante", "settle": settle}
        side["after-fold"] = random.choice(["live", "forfeited"])
    most_cards = sum(step.get("deal", 0) + ("draw" in step) for step in steps)
    if most_cards > 6:
        return random_game(random)
    game = {
        "name": "Random",
        "deck": _deck(random, most_cards),
        "rankings": {ranking: RANKINGS[ranking]},
        "round": steps,
        "hands": hands,
        "showdown": {"between": ["player", "dealer"]},
        "bets": bets,
    }
    return json.dumps(game, indent=1)


def _deals_and_hands(random, ranking):
    """Each side has a place or two, and may share a board. Nobody takes the burn card."""
    sizes = {"player": random.randint(1, 2), "dealer": random.randint(1, 2)}
    cards = {"player": ["player"], "dealer": ["dealer"]}
    if ranking == "pairs" or random.random() < 0.2:
        sizes["board"] = 1
        cards = {name: [name, "board"] for name in cards}
    if random.random() < 0.25:
        sizes["aside"] = 1
        cards[random.choice(list(cards))].append("aside")
    if random.random() < 0.25:
        sizes["burn"] = 1

    deals = []
    for place, size in sizes.items():
        for number in random.choice([[size], [1] * size]):
            is_up = random.random() < (0.8 if place == "player" else 0.4)
            deals.append({"deal": number, "to": place, "face": "up" if is_up else "down"})
    random.shuffle(deals)
    hands = {name: {"cards": places, "ranking": ranking} for name, places in cards.items()}
    if ranking == "points" and random.random() < 0.3:
        first = next(deal["deal"] for deal in deals if deal["to"] == "dealer")
        hands["start"] = {"cards": [f"dealer 1-{first}"], "ranking": ranking}
    return deals, hands


def _with_decisions(random, deals, hands, ranking):
    steps = list(deals)
    for _ in range(random.choice([0, 1, 1, 2])):
        at = random.randint(0, len(steps))
        choices = {"raise": {"bet": "more"}, "fold": {"forfeits": "ante"}}
        if random.random() < 0.5:
            choices["check"] = {}
        own = [deal for deal in deals if deal["to"] in hands["player"]["cards"]]
        to_come = [step for step in steps[at:] if step.get("to") in hands["player"]["cards"]]
        if not to_come and all(deal["face"] == "up" for deal in own):
            choices["raise"]["when"] = f"player has {random.choice(TESTS[ranking])}"
        steps.insert(at, {"decide": choices})
    return steps


def _raise_has_a_condition(steps):
    return any("when" in step["decide"]["raise"] for step in steps if "decide" in step)


def _deck(random, most_cards):
    if random.random() < 0.25:
        return {"decks": 2, "cards": random.sample(CARDS, 3)}
    return {"cards": random.sample(CARDS, max(most_cards, 6))}
