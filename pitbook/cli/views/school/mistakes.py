"""Words a trainee's commonest mistakes, for a drill's summary and for their progress."""

from collections import Counter

from rules.basics.words import listing
from trainer.kind_titles import mistake_title

_MOST_LISTED = 3


def commonest_mistakes(times_made: Counter[str]) -> str:
    """The commonest kinds of mistake, each with the number of times that it was made.

    >>> commonest_mistakes(Counter({"push-paid": 1, "wrong-line": 4}))
    'paying the wrong odds (4) and paying a push (1)'
    """
    commonest = times_made.most_common(_MOST_LISTED)
    return listing(f"{mistake_title(kind)} ({times})" for kind, times in commonest)
