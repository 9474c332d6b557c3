"""A result that was kept for one reading of a meter is not given for another."""

from fractions import Fraction

from certification.analysis.analyser import Analyser
from certification.analysis.joint_play import JointPlay
from certification.methods.choosing import choose_method
from certification.resources import Resources
from rules.model.prizes.meters import at_meter

JACKPOT = """
    bets:
      jackpot:
        stake: 1
        cap: none
        after-fold: forfeited
        paytable: jackpot
        meter: {seed: 100, contribution: 20%, fixed-prizes: from the house}
    paytables:
      jackpot: {straight flush: 100% of meter}
"""


def as_if_slow(*request):
    """Only the results of slow methods are kept."""
    method = choose_method(*request)
    method.slow = True
    return method


def test_play_for_two_bets_is_solved_again_at_another_meter(variant, tmp_path):
    resources = Resources(results=tmp_path / "results")

    def net_at(reading):
        game = at_meter(variant(JACKPOT), reading)
        counts = Analyser(game, resources, choose=as_if_slow).counts
        return JointPlay(game, counts, resources).net({"ante": 1, "jackpot": 1}, in_cents=False)

    at_the_seed = net_at(100_00)
    assert list(resources.results.iterdir())
    # Each of the 48 straight flushes wins $900 more.
    assert net_at(1000_00) - at_the_seed == Fraction(48 * 900, 22_100)
