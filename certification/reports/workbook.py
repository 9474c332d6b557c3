"""The workbook: counts and pays as inputs, and every figure as a live formula over them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt

from certification.analysis.analyser import BetAnalysis
from certification.analysis.figures import Outcome, Part
from certification.analysis.risk import Z
from certification.certify import Certification
from certification.reports import presentation, verdicts
from documents import blocks
from documents.sheets import Cell, Formula, Input, Row, Sheet, Title
from rules.basics.money import dollars
from rules.model.bets import Role
from rules.model.game import Game
from rules.model.paytables import pay_lists
from rules.model.rounding import Rounding

PERCENT, NUMBER, COUNT = "0.0000%", "0.0000", "#,##0"

_EXCEL_DIGITS = 15
_OUTCOME_HEADERS = (
    "Outcome, Combinations, Net, Wagered, Probability, Contribution, Squared deviation"
)
_MEASURES = ["House edge", "Element of risk", "Return", "Hit frequency", "Standard deviation"]
# The row of a bet's sheet at which its measures start.
_FIRST_MEASURE = 5


def workbook(certification: Certification) -> list[Sheet]:
    game, sheets = certification.game, []
    summary: list[Row] = []
    for number, analysis in enumerate(certification.bets.values(), start=1):
        # A sheet's name cannot hold most punctuation, so it is kept plain.
        plain = "".join(each if each.isalnum() else " " for each in game.bets[analysis.bet].label)
        name = f"{number} {plain}"[:31].strip()
        rows = _bet_rows(certification, analysis)
        sheets.append(Sheet(name, rows, [58, 18, 12, 12, 14, 14, 18, 30]))
        measures = (rows[_FIRST_MEASURE - 1 + at][1] for at in range(len(_MEASURES)))
        links = [
            each._replace(text=f"='{name}'!B{_FIRST_MEASURE + at}")
            for at, each in enumerate(measures)
            if isinstance(each, Formula)
        ]
        summary.append([presentation.bet_title(certification, analysis), *links])
    verdict = verdicts.verdict(certification)
    front: list[Row] = [
        [Title(game.name)],
        [certification.fingerprint],
        [f"{verdict.word}: {verdict.text}"],
        [],
        list(map(Title, ["Bet", *_MEASURES])),
        *summary,
        *_as_rows(verdicts.checks(certification)),
    ]
    return [Sheet("Summary", front, [58, 18, 18, 18, 18, 18]), *sheets]


def _as_rows(parts: Iterator[blocks.Block]) -> Iterator[Row]:
    for block in parts:
        if isinstance(block, blocks.Heading):
            yield from ([], [Title(block.text)])
        elif isinstance(block, blocks.Paragraph):
            yield [block.text]
        elif isinstance(block, blocks.Table):
            yield list(map(Title, block.headers))
            yield from block.rows


def _bet_rows(certification: Certification, analysis: BetAnalysis) -> list[Row]:
    game = certification.game
    bets = game.counted_with(analysis.bet)
    lines = {
        (name, line): pay
        for name, pays in pay_lists(game, bets).items()
        for line, pay in pays.items()
    }
    first_pay = _FIRST_MEASURE + 10
    cells = {line: f"$B${first_pay + at}" for at, line in enumerate(lines)}
    first = first_pay + len(lines) + 2
    outcomes = [
        _outcome_row(
            analysis,
            each,
            first + at,
            first + len(analysis.outcomes),
            _net(game, analysis, each, cells),
        )
        for at, each in enumerate(analysis.outcomes)
    ]
    last = first + len(outcomes) - 1
    total: Row = [
        Title("Total"),
        Formula(f"=SUM(B{first}:B{last})", analysis.combinations, COUNT),
        None,
        None,
        Formula(f"=SUM(E{first}:E{last})", 1, PERCENT),
        Formula(f"=SUM(F{first}:F{last})", -analysis.house_edge, PERCENT),
        Formula(f"=SUM(G{first}:G{last})", analysis.variance, NUMBER),
        _exact(analysis, analysis.combinations),
    ]
    pays: list[Row] = [[f"{table}: {line}", Input(pay)] for (table, line), pay in lines.items()]
    exact = ["Exact combinations"] * bool(_exact(analysis, 0))
    return [
        [Title(presentation.bet_title(certification, analysis))],
        [_assumption(game, analysis)],
        [],
        list(map(Title, ["Measure", "Figure", "Basis"])),
        *_measure_rows(analysis, first, last),
        [],
        list(map(Title, ["Paytable line", "Pays, to 1"])),
        *pays,
        [],
        list(map(Title, [*_OUTCOME_HEADERS.split(", "), *exact])),
        *outcomes,
        total,
    ]


def _assumption(game: Game, analysis: BetAnalysis) -> str:
    text = "Change a shaded pay, and the figures follow."
    if analysis.best_play_title:
        text += (
            f" This sheet assumes the stated strategy: {analysis.best_play_title}."
            " A changed pay may change"
            " best play, which only a new certification will find."
        )
    elif game.decisions and game.bets[analysis.bet].forfeited_by_fold:
        text += " This sheet assumes the stated strategy, under which a fold forfeits this bet."
    if analysis.stake_cents:
        text += f" Caps and rounding are applied at {dollars(analysis.stake_cents)}."
    return text


def _measure_rows(analysis: BetAnalysis, first: int, last: int) -> list[Row]:
    net, wagered, chance = (f"{column}{first}:{column}{last}" for column in "CDE")
    at, deviation = _FIRST_MEASURE, sqrt(analysis.variance)
    return [
        [
            "House edge",
            Formula(f"=-F{last + 1}", analysis.house_edge, PERCENT),
            f"per opening bet; as certified, exactly {analysis.house_edge}",
        ],
        [
            "Element of risk",
            Formula(f"=B{at}/B{at + 5}", analysis.element_of_risk, PERCENT),
            "per total wagered",
        ],
        ["Return", Formula(f"=1-B{at}", analysis.return_to_player, PERCENT), "per opening bet"],
        [
            "Hit frequency",
            Formula(f'=SUMIF({net},">0",{chance})', analysis.hit_frequency, PERCENT),
            "net wins per deal",
        ],
        ["Standard deviation", Formula(f"=SQRT(B{at + 6})", deviation, NUMBER), "per opening bet"],
        [
            "Mean total wagered",
            Formula(f"=SUMPRODUCT({wagered},{chance})", analysis.mean_wager, NUMBER),
            "in opening bets",
        ],
        ["Variance", Formula(f"=G{last + 1}", analysis.variance, NUMBER), "of one round's net"],
        [
            "Volatility index",
            Formula(f"={float(Z)}*B{at + 4}", float(Z) * deviation, NUMBER),
            f"with z = {float(Z)}",
        ],
    ]


def _outcome_row(analysis: BetAnalysis, outcome: Outcome, row: int, total: int, net: str) -> Row:
    chance = analysis.probability(outcome)
    squared = chance * (outcome.net + analysis.house_edge) ** 2
    return [
        outcome.title,
        outcome.combinations,
        Formula(f"={net}", outcome.net, "General"),
        outcome.staked,
        Formula(f"=B{row}/$B${total}", chance, PERCENT),
        Formula(f"=C{row}*E{row}", chance * outcome.net, PERCENT),
        Formula(f"=E{row}*(C{row}+$B${_FIRST_MEASURE})^2", squared, NUMBER),
        _exact(analysis, outcome.combinations),
    ]


def _exact(analysis: BetAnalysis, count: int) -> Cell:
    """As text, where a spreadsheet's numbers would lose digits."""
    return str(count) if len(str(analysis.combinations)) > _EXCEL_DIGITS else None


def _net(
    game: Game, analysis: BetAnalysis, outcome: Outcome, cells: dict[tuple[str, str], str]
) -> str:
    def term(part: Part) -> str:
        pay = cells.get((part.table or "", part.line or "")) or str(part.pay)
        pay = f"MAX(0,{pay})" if game.bets[part.bet].role is Role.BONUS and part.line else pay
        if analysis.stake_cents:
            return _at_stake(game, part, pay, analysis.stake_cents)
        if (commission := game.bets[part.bet].commission) and part.pay > 0:
            pay = f"{pay}*(1-{commission.rate})"
        return pay if part.units == 1 else f"{part.units}*({pay})"

    terms: Sequence[str] = [term(part) for part in outcome.parts if part.line or part.pay]
    return "+".join(terms).replace("+-", "-") or "0"


def _at_stake(game: Game, part: Part, pay: str, stake: int) -> str:
    """In cents, and then back to opening bets."""
    bet = game.bets[part.bet]
    if part.pay <= 0:
        return str(Fraction(game.payout(bet, part.units * stake, part.pay), stake))

    own = bet.commission and bet.commission.rounding
    pay += f"*(1-{bet.commission.rate})" if bet.commission and not own else ""
    won = _rounded(f"{part.units * stake}*{pay}", game.rounding)
    if bet.commission and own:
        won = f"({won}-{_rounded(f'{won}*{bet.commission.rate}', own)})"
    return f"MIN({won},{bet.cap})/{stake}" if bet.cap else f"{won}/{stake}"


def _rounded(cents: str, rounding: Rounding) -> str:
    function = {"down": "ROUNDDOWN", "up": "ROUNDUP", "nearest": "ROUND"}[rounding.direction]
    return f"{function}(ROUND({cents}/{rounding.chip},8),0)*{rounding.chip}"
