"""The method for two holdings that share a board, as in the hold'em games.

A holding is a hand's own two cards. The player sees one holding, and the rival's stays hidden.

Boards that differ only by a swap of alike suits make a class, and one example stands for each
(`boards`). A decision that comes before the board is whole is a stage, whose positions are every
holding with every class of the board so far (`stages`). Whole boards have too many positions to
keep, so the `ending` visits them in two compiled passes, and makes any last decision as it goes.

That is quick because all that the rules ask of a hand follows from its standing, which is its place
in the order of strength (`standings`, `board_facts`). `shape` says which rounds are like this.
"""
