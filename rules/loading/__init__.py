"""From text nodes to a checked, frozen Game: a module for each section of a game file."""
