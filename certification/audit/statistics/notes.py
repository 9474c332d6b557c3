"""What an auditor should be told of a return, in sentences."""

from certification.audit.statistics.returns import LEAST_ROUNDS, Returns
from rules.basics.words import counted


def notes_on_returns(returns: Returns) -> list[str]:
    """Any alert, and how far the band can be relied on."""
    notes = []
    if returns.alert:
        notes.append(_alert(returns))
    if returns.band is None:
        notes.append(f"The return is not checked, since the log has under {LEAST_ROUNDS:,} rows.")
    elif returns.is_a_bound:
        notes.append(
            "Hands may be split, so the chance of each net is not known. The band is Bernstein's "
            "bound, from the variance and the most that a round can win or lose."
        )
    elif not returns.enough:
        notes.append("The sample is too small for the band to be trusted.")
    if returns.not_best:
        notes.append(_on_poor_play(returns))
    return notes


def _on_poor_play(returns: Returns) -> str:
    # A round that may be split has many decisions, and is counted once.
    noun = "round" if returns.is_a_bound else "decision"
    found = f"The play was not best in {counted(returns.not_best, noun)}."
    if returns.band is None:
        return f"{found} The theory assumes best play."
    return f"{found} The theory assumes best play, so a return below the band raises no alert."


def _alert(returns: Returns) -> str:
    side = "above" if returns.actual > returns.theoretical else "below"
    alert = f"ALERT: the return is {side} its band."
    if returns.is_a_bound:
        return f"{alert} Chance alone leaves the band at most 1 time in 20."
    if returns.enough:
        return f"{alert} Chance alone leaves the band 1 time in 20."
    return f"{alert} Chance alone goes so far under 1 time in a million."
