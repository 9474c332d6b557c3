"""Best play for hands that are set, beside the house way, as JSON."""

from certification.analysis.analyser import Analyser
from certification.analysis.set_strategy import SetStrategy
from certification.analysis.strategy import bet_to_decide
from certification.playing.set_advice import SetAdvice
from pitbook.payloads.best_play import strategy_json
from pitbook.payloads.values import Payload, cards_json
from rules.model.setting.parts import HOUSE_WAY


def set_play_json(analyser: Analyser) -> Payload:
    game, strategy = analyser.game, analyser.strategy()
    assert game.setting
    assert isinstance(strategy, SetStrategy)
    lines = []
    for line, share in zip(game.setting.house_way, strategy.solution.lines, strict=True):
        lines.append({"line": line.name, "hands": str(share.hands), "gain": str(share.gain)})
    return {
        **strategy_json(strategy),
        "house_edge": str(analyser.analyse(bet_to_decide(game).name).house_edge),
        "house_way": {"house_edge": str(analyser.by_house_way().house_edge), "lines": lines},
    }


def set_advice_json(advice: SetAdvice) -> Payload:
    nets = {setting.choice: str(setting.worth) for setting in advice.settings}
    return {
        "cards": cards_json(advice.seen),
        "chosen": [],
        "best": advice.best.choice,
        "house_way": advice.house_way.choice,
        "mean_net": {**nets, HOUSE_WAY: str(advice.house_way.worth)},
    }
