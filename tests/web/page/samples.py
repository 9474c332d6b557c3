"""Screens as the trainer sends them, with lists that are too long for a phone."""

MARKUP = "<img src=x> O'Neil & <b>Sons</b>"
KINDS = [{"id": "hand", "title": "Name the hand"}, {"id": "settle", "title": "Settle a seat"}]


def game(number, name):
    return {"id": f"g{number}", "name": name, "kinds": KINDS, "level": 2, "due": 4, "misses": 3}


def hand(place, ranks):
    cards = [
        {"code": f"{rank}s", "rank": rank, "suit": "s", "label": f"{rank} of spades"}
        for rank in ranks
    ]
    return {"place": place, "label": place, "cards": cards, "face_down": 0, "in_play": False}


CHIPS = [{"colour": "red", "count": 2, "label": "$5"}]
TABLE = {
    "hands": [hand("Dealer", "Q72"), hand("Player", "987")],
    "spots": [{"id": "ante", "label": "Ante", "amount": "$10", "chips": CHIPS}],
    "seats": [],
    "meter": None,
    "note": "",
    "layout": None,
}
RULES = [
    {"title": "Qualifying", "sentences": ["The dealer plays with a queen or better."], "rows": []},
    {"title": "Pays", "sentences": [], "rows": [["Straight flush", "40 to 1"]] * 16},
]

CODE = {"screen": "code"}
NAME = {"screen": "name", "names": [MARKUP, *(f"Trainee {number}" for number in range(30))]}
NO_LIST = {"screen": "name", "names": []}
WAITING = {"screen": "waiting", "name": MARKUP}
HOME = {
    "screen": "home",
    "trainee": "Sam",
    "games": [game(0, "Three Card Poker")],
    "levels": [{"id": level, "title": f"{level}: round bets"} for level in (1, 2, 3)],
}
THIRTY_GAMES = {
    **HOME,
    "trainee": MARKUP * 3,
    "games": [game(number, f"Three Card Rummy, paytable {number}") for number in range(30)],
}
COURSE = {
    "screen": "course",
    "game": "g0",
    "title": "Three Card Poker",
    "steps": [
        {"number": number, "title": "When the dealer qualifies", "standing": standing}
        for number, standing in enumerate(["mastered", "changed", *["to do"] * 12], start=1)
    ],
    "next": 2,
}
LESSON = {
    "screen": "lesson",
    "game": "g0",
    "step": 2,
    "title": "When the dealer qualifies",
    "references": RULES,
    "steps": 14,
    "goal": "Get five in a row.",
    "again": False,
    "example": {"prompt": "Who wins?", "table": TABLE, "answer": "Player", "why": "", "pages": []},
}
EXAM = {"screen": "exam", "quiz": "q", "title": "Table test", "terms": ["You have an hour."] * 4}
QUESTION = {
    "screen": "question",
    "quiz": "q",
    "number": 1,
    "total": 20,
    "mode": "drill",
    "prompt": "Who wins?",
    "table": TABLE,
    "form": {"type": "choice", "options": [{"label": "Player", "text": "player"}]},
    "streak": 0,
    "millis_left": None,
    "question_millis_left": None,
    "may_ask_help": True,
}
HELP = {"screen": "help", "references": RULES}
MISS = {
    "number": 3,
    "scene": ["Player: 9♠ 8♥ 7♠", "Pair Plus: $10"],
    "prompt": "Pay the Pair Plus.",
    "given": MARKUP,
    "right": "$60",
    "why": "A straight pays 6 to 1.",
}
SUMMARY = {
    "screen": "summary",
    "title": "Table test",
    "sentences": ["You got 14 of 20 right.", "The pass mark is 18."],
    "passed": False,
    "misses": [MISS] * 6,
    "again": [{"label": "Again", "action": "start", "arguments": {"game": "g0", "mode": "drill"}}],
}
PROGRESS = {
    "screen": "progress",
    "title": "Sam at Three Card Poker",
    "sentences": ["You are at level 2."],
    "tables": [
        {"title": "Mistakes", "headers": ["Mistake", "Times"], "rows": [["No bonus", "3"]]},
        {
            "title": "By kind",
            "headers": ["Kind", "Asked", "Right", "Usual time", "Last asked"],
            "rows": [["Settle a seat", "40", "85%", "6.2 s", "3 March"]] * 8,
        },
    ],
}
