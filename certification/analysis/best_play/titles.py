"""What people are told of best play and of simple plays.

Nothing stored depends on these words, so this is the place to change them. Where the key reads
well, they lean on it. To reword one kind of summary, match it here before falling back on the key.
"""

from certification.analysis.best_play.keys import best_play_key, simple_play_key
from certification.analysis.best_play.summary import Summary
from certification.methods.method import SimplePlay


def best_play_title(summary: Summary) -> str:
    """A phrase that can follow "Best play:"."""
    return best_play_key(summary)


def simple_play_title(play: SimplePlay) -> str:
    return simple_play_key(play)
