"""A list of games, one game's resolved rules, and a named hand, as JSON."""

from collections.abc import Mapping, Sequence

from pitbook.payloads.values import Payload, money_json
from rules.basics.money import Cents
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.equipment.cards import Card, rank_symbol
from rules.model.bets import Bet
from rules.model.claims import HOUSE_WAY_PLAY, AnyClaim, FigureClaim, Per
from rules.model.for_pays import without_for_pays
from rules.model.game import Game
from rules.model.pays import pay_text
from rules.model.paytables import pay_lists
from rules.model.versions import all_claims, lettered_in, version_of
from rules.rankings.patterns import PatternRanking
from rules.referee.lone_hand import NamedHand
from rules.wording.bets.rows import paytable_rows
from rules.wording.bets.whole import bet_in_words
from rules.wording.inherited_rows import inherited_rows
from rules.wording.sections import rules_in_words


def game_list_json(games: Mapping[str, Game]) -> Payload:
    """The games are given under the names that they are loaded by."""
    entries = []
    for name, game in games.items():
        bets = list(game.opening_bets)
        entries.append({"name": name, "title": game.name, "about": game.about, "bets": bets})
    return {"games": entries}


def game_json(game: Game) -> Payload:
    payload = {
        "game": game.name,
        "about": game.about,
        "currency": game.currency.code,
        "fingerprint": fingerprint(game),
        "rules_digest": rules_digest(game),
        "options": {name: option.value for name, option in game.options.items()},
        "cards": game.places,
        "choices": _choices_json(game),
        "bets": {name: _bet_json(game, bet) for name, bet in game.bets.items()},
        "paytables": paytables_of(game),
        "rules": {section.title: section.sentences for section in rules_in_words(game)},
        "extends": game.origin.parent,
        "inherited": _inherited_json(game),
        "claims": [_claim_json(claim) for claim in all_claims(game)],
    }
    if game.caps:
        payload["cap_per_hand"] = _limit_json(game.caps.per_hand)
        payload["cap_per_table"] = _limit_json(game.caps.per_table)
    if game.lettering:
        payload["lettered_paytables"] = {"offered": offered_json(game)}
    return payload


def paytables_of(game: Game) -> dict[str, dict[str, str]]:
    return {name: _pays_json(game, name) for name in game.paytables}


def _claim_json(claim: AnyClaim) -> Payload:
    payload: Payload = {"bet": claim.name, "measure": claim.measure, "claimed": claim.text}
    if isinstance(claim, FigureClaim) and claim.per is not Per.MADE:
        payload["per"] = claim.per
    if claim.meter is not None:
        payload["meter"] = money_json(claim.meter)
    if isinstance(claim, FigureClaim) and claim.by_house_way:
        payload["play"] = HOUSE_WAY_PLAY
    if claim.players > 1:
        payload["players"] = claim.players
    if claim.letters:
        payload["paytables"] = dict(claim.letters)
    return payload


def offered_json(game: Game) -> Payload:
    """Each lettered paytable: its letters, the one in play, and what each of them pays."""
    offered = {}
    for name, lettered in lettered_in(game).items():
        pays = {}
        for letter in lettered.tables:
            pays[letter] = _pays_json(version_of(game, {name: letter}), name)
        offered[name] = {"letters": list(pays), "in_play": lettered.in_play, "pays": pays}
    return offered


def _pays_json(game: Game, name: str) -> dict[str, str]:
    if name in game.paytables:
        return dict(paytable_rows(without_for_pays(game), name))
    return {line: pay_text(pay) for line, pay in pay_lists(game)[name].items()}


def _choices_json(game: Game) -> list[list[str]]:
    """The names of the choices at each decision, at each offer, and in the turn."""
    decisions = [*game.decisions, *(offer.decision for offer in game.offers)]
    choices = [list(decision.choices) for decision in decisions]
    if game.turn:
        choices.append(list(game.turn.moves))
    return choices


def _bet_json(game: Game, bet: Bet) -> Payload:
    payload: Payload = {
        "label": bet.label,
        "opened_by": bet.opened_by,
        "minimum": _limit_json(bet.limits.minimum),
        "maximum": _limit_json(bet.limits.maximum),
        "cap": _limit_json(bet.cap),
        "rules": list(bet_in_words(game, bet)),
    }
    if bet.stake:
        payload["stake"] = money_json(bet.stake)
    if meter := bet.meter:
        payload["meter"] = {
            "seed": money_json(meter.seed),
            "contribution": str(meter.contribution),
            "pays_fixed_prizes": meter.pays_fixed_prizes,
            "is_shared": meter.is_shared,
        }
    if envy := bet.envy:
        payload["envy"] = {
            "pays": {line.name: pay_text(line.pay) for line in envy.lookup.table.lines},
            "from_stake": _limit_json(envy.from_stake),
            "holder_must_bet": envy.holder_must_bet,
        }
    return payload


def _limit_json(limit: Cents | None) -> str | None:
    if limit is None:
        return None
    return money_json(limit)


def _inherited_json(game: Game) -> Payload:
    return {
        "options": [name for name in game.options if game.origin.inherits("options", name)],
        "paytables": {name: inherited_rows(game, name) for name in game.paytables},
    }


def hand_json(named: NamedHand, cards: Sequence[Card]) -> Payload:
    payload: Payload = {"name": named.name}
    if named.value.points is not None:
        payload["points"] = named.value.points
    payload["description"] = named.description
    payload["cards"] = list(map(str, cards))
    if named.value.wild and isinstance(named.hand.ranking, PatternRanking):
        from rules.wording.wild import stand_ins

        payload["wild_cards"] = [
            {"card": str(card), "rank": rank_symbol(rank), "suit": suit}
            for card, rank, suit in stand_ins(named.hand.ranking, named.value)
        ]
    return payload
