"""The canonical form of a game, whose hash is its fingerprint.

FROZEN. Old certificates and exam passes name games by that hash. A new field may join the form only
where its value differs from the default, so that old forms stay as they are.
"""
