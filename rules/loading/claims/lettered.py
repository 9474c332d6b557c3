"""Which letters a claim is about, and which letters keep the claims of a parent."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules.basics.words import listing, unknown
from rules.comparing.digest import form_of_bet
from rules.loading.claims.seats import keeps_seat_claims
from rules.loading.claims.section import build_claims, carried_over
from rules.loading.lettered import letter_named
from rules.model.claims import AnyClaim, LetterPairs, SeatClaim
from rules.model.game import Game
from rules.model.paytables import pay_lists
from rules.model.versions import (
    all_claims,
    each_choice,
    lettered_in,
    lists_bearing_on,
    lists_paying,
    version_of,
)
from rules.syntax.nodes import MappingNode, ScalarNode

_KEY = "paytable"


def with_claims(game: Game, claims: Iterable[AnyClaim]) -> Game:
    if game.lettering is None:
        return replace(game, claims=tuple(claims))
    game = replace(game, lettering=replace(game.lettering, claims=tuple(claims)))
    return replace(game, claims=version_of(game, {}).claims)


def build_lettered_claims(node: MappingNode, game: Game) -> Iterator[AnyClaim]:
    """As `build_claims`, each with the letters that it is about."""
    for claim in build_claims(node, game):
        if isinstance(claim, SeatClaim):
            # Every lettered paytable bears on it. Where it names no letter, it is about them all.
            names = list(lettered_in(game))
            letters = _letters_named(node, game, names, names)
            yield replace(claim, letters=tuple(sorted(letters.items())))
        else:
            yield replace(claim, letters=_letters_claimed(node, game, claim.bet))


def _letters_claimed(node: MappingNode, game: Game, bet: str) -> LetterPairs:
    """A claim that names no letter of its bet's paytable is about the one in play."""
    opening = game.bets[bet].opened_by
    own = lists_paying(game, opening)
    if "line" in node:
        own = [name for name in own if name in pay_lists(game, [game.bets[bet]])]
    letters = _letters_named(node, game, own, lists_bearing_on(game, opening))
    for name in own:
        lettered = lettered_in(game)[name]
        if name in letters:
            continue
        if lettered.in_play is None:
            raise node.error(
                f"{name} has the lettered paytables {listing(lettered.tables)}. Say which this "
                f'claim is about, as in "{_KEY}: {lettered.standing}".'
            )
        letters[name] = lettered.in_play
    return tuple(sorted(letters.items()))


def _letters_named(
    node: MappingNode, game: Game, own: list[str], bearing: list[str]
) -> dict[str, str]:
    letters = {}
    for name, written in _letters_written(node, own, bearing).items():
        offered = list(lettered_in(game)[name].tables)
        with written.blamed():
            letters[name] = letter_named(written.text, offered, f"one of the letters of {name}")
    return letters


def _letters_written(
    node: MappingNode, own: list[str], bearing: list[str]
) -> dict[str, ScalarNode]:
    """A bare letter is of the bet's one lettered paytable. Others are given by their names."""
    written = node.get(_KEY)
    if written is None:
        return {}
    if isinstance(written, MappingNode) and bearing:
        for name, entry in written.entries.items():
            if name not in bearing:
                what = "a lettered paytable that bears on this bet"
                raise entry.key.error(unknown(entry.key.text, what, bearing))
        return {name: written.scalar(name) for name in written.entries}
    if not own:
        raise node.key(_KEY).error('This bet has no table under "lettered-paytables".')
    if len(own) > 1:
        example = ", ".join(f"{name}: A" for name in own)
        raise written.error(f'This bet has several lettered paytables. Write "{{{example}}}".')
    return {own[0]: node.scalar(_KEY)}


def carried_to_letters(parent: Game, game: Game) -> list[AnyClaim]:
    """As `carried_over`: a claim passes to each letter under which its bet is unchanged."""
    if parent.lettering is None and game.lettering is None:
        return list(carried_over(parent, game))
    may_lapse = not _has_no_new_play(parent, game)
    claims: list[AnyClaim] = []
    for claim in all_claims(parent):
        if isinstance(claim, SeatClaim):
            if keeps_seat_claims(parent, game):
                claims.append(claim)
            continue
        opening = parent.bets[claim.bet].opened_by
        if opening not in game.counted_bets:
            continue
        before = replace(version_of(parent, dict(claim.letters)), claims=(claim,))
        names_the_play = not dict(claim.letters).keys() <= set(lists_paying(parent, opening))
        names = lists_bearing_on(game, opening) if names_the_play else lists_paying(game, opening)
        for letters in each_choice(game, names):
            for kept in carried_over(before, version_of(game, letters)):
                lapses = kept.lapses_if_play_matters if names_the_play else may_lapse
                if names_the_play and lapses:
                    continue
                lapses = lapses and not game.decides(game.bets[opening])
                about = tuple(sorted(letters.items()))
                claims.append(replace(kept, letters=about, lapses_if_play_matters=lapses))
    return list(dict.fromkeys(claims))


def _has_no_new_play(parent: Game, game: Game) -> bool:
    """Whether each version of the bet that the decisions are about is one that the parent has."""
    if not parent.decisions:
        return True
    main = parent.decisions[0].bet
    if main not in game.counted_bets:
        return False
    inherited = _forms_of(parent, main)
    return all(form in inherited for form in _forms_of(game, main))


def _forms_of(game: Game, opening: str) -> list[object]:
    choices = each_choice(game, lists_paying(game, opening))
    return [form_of_bet(version_of(game, letters), opening, staked=False) for letters in choices]
