"""How a bet was counted, and over how many deals, in words that need no programmer."""

from certification.analysis.analyser import BetAnalysis
from certification.analysis.long_counts import is_long
from certification.certify import Certification
from certification.methods.method import Way
from rules.model.game import Game
from rules.wording.lasting.marks import roll_or_spin

# Each way's name, and what it does.
WORDS_FOR_WAYS = {
    Way.EVERY_DEAL: ("Full enumeration", "Every possible deal was settled by the rules."),
    Way.SPINS_AND_ROLLS: (
        "Enumeration of results",
        "Every way in which the wheel or the dice can fall was listed, and settled by the rules.",
    ),
    Way.POOLED_CARDS: (
        "Enumeration of hands",
        "The bet looks at one set of cards, so every such set that the shoe can give was counted, "
        "and settled by the rules.",
    ),
    Way.DRAWING_TABLES: (
        "Enumeration of draws",
        "Every first deal was followed through the drawing rules, down every card that could be "
        "drawn. Cards that no rule tells apart were counted together.",
    ),
    Way.FIRST_MATCH: (
        "Counting by position",
        "For each card to be matched, every set of places at which its matches can lie in the "
        "shoe was counted. The first of those places ends the deal.",
    ),
    Way.REPEATING_DRAW: (
        "Card-by-card enumeration",
        "The hand that draws was followed through every card that it could take, with each card "
        "removed from the shoe as it came.",
    ),
    Way.LISTED_POSITIONS: (
        "Enumeration by stages",
        "Every way in which the first cards can fall was listed. Each was counted against every "
        "way to deal any further cards that bear on the bet.",
    ),
    Way.STUD: (
        "Enumeration of hand against hand",
        "Every hand of the player's was counted against every hidden hand that the remaining "
        "cards can make. Deals that differ only by a swap of suits were worked out once, and "
        "weighted by their number.",
    ),
    Way.SHARED_BOARD: (
        "Enumeration by shared cards",
        "For every set of shared cards, every holding of the player's was counted against all "
        "that the remaining cards can give. Sets that differ only by a swap of suits were worked "
        "out once, and weighted by their number.",
    ),
    Way.TURN: (
        "Card-by-card enumeration of play",
        "Every hand that the player can come to was followed through every move and every next "
        "card, against every way in which the dealer's hand can end, with each card removed from "
        "the shoe as it came.",
    ),
    Way.SET_HANDS: (
        "Enumeration of set hands",
        "Hands that can be set in the same ways were grouped. Each of the player's was counted "
        "against every hand that the dealer can hold from the remaining cards, set the house way.",
    ),
    Way.CHAIN: (
        "Absorbing Markov chain",
        "Every state that the bet and the table can be in was listed, with the chance of moving "
        "from each to each. Those equations were solved in exact fractions, however long the bet "
        "lasts.",
    ),
    Way.SHARES: (
        "Enumeration of results, for all shares at once",
        "Every way in which the wheel or the dice can fall was listed, and all the bets that "
        "share the stake were settled on it together.",
    ),
}
_BEST_CHOICE = "Wherever the player has a choice, each was valued and the best was taken."
# The cards of a round have no fixed number, so neither have the deals.
_WAYS_OF_NO_LENGTH = (Way.TURN, Way.REPEATING_DRAW)


def way_of(certification: Certification, analysis: BetAnalysis) -> Way:
    return certification.analyser.way_of_counting(analysis.bet)


def how_it_was_counted(certification: Certification, analysis: BetAnalysis) -> str:
    way = way_of(certification, analysis)
    name, description = WORDS_FOR_WAYS[way]
    sentences = [f"Way of counting: {name[0].lower()}{name[1:]}.", description]
    game = certification.game
    if analysis.strategy and (game.is_set_by_choice or not game.setting):
        sentences.append(_BEST_CHOICE)
    sentences.append(what_it_covers(game, way, analysis))
    return " ".join(sentences)


def what_it_covers(game: Game, way: Way, analysis: BetAnalysis) -> str:
    """A sentence on the number of deals behind a bet's figures."""
    if way is Way.CHAIN:
        return f"That covers every run of {roll_or_spin(game)}s, of any length."
    number = f"{analysis.combinations:,}"
    if way in _WAYS_OF_NO_LENGTH:
        if is_long(game, analysis.combinations):
            number = f"a {len(str(analysis.combinations))}-digit number of"
        return (
            "That covers every round that bears on the bet. Rounds differ in length, so they are "
            f"weighed as {number} equally likely combinations."
        )
    if game.offer_of(game.figured_bets[analysis.bet]):
        return f"That covers the {number} combinations in which the bet is offered."
    if game.goes_again:
        return f"That covers all {number} combinations that end a round."
    if game.device:
        return f"That covers all {number} equally likely results."
    return f"That covers all {number} equally likely combinations."
