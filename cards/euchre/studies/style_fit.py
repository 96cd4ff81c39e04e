"""Fitting a style to recorded games, and judging it on games left out of the fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cards.decks import cards_of
from cards.errors import InputError
from cards.estimates import Estimate
from cards.euchre.game.deal import BIDDING, DISCARDING, PLAYING, DealState, as_records, is_decided
from cards.euchre.game.position import Position
from cards.euchre.game.rules import BIDS, DEALER, HAND_SIZE, NO_CARD, PASS, ROUND_TWO, is_alone, ranked_card
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import Stakes, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import EXPERT, STYLES, Style
from cards.euchre.player.view import real_choices
from cards.euchre.records.game import Game

Floats = NDArray[np.float64]

_FEWEST_BIDS = 50
_NEWTON_STEPS, _RIDGE = 25, 1e-3
_CARD_TEMPERATURES = np.arange(0.01, 0.305, 0.005).round(3)
_CARD_BLUNDERS = np.arange(0.01, 0.305, 0.01).round(2)
_IS_PASS = np.arange(BIDS) == PASS
_IS_ALONE = np.array([bid != PASS and is_alone(bid) for bid in range(BIDS)], bool)


class Choices(NamedTuple):
    """A row for each recorded decision."""

    values: Floats  # the policy's, by action; minus infinity where illegal
    taken: NDArray[np.int64]
    in_round_two: NDArray[np.bool_]
    game: NDArray[np.int64]

    def where(self, wanted: NDArray[np.bool_]) -> "Choices":
        return Choices(self.values[wanted], self.taken[wanted], self.in_round_two[wanted], self.game[wanted])


def _values(deal: DealState, stakes: Stakes) -> Floats:
    return consult(as_records(deal), stored_policy(), stakes).values[0].astype(float)


def _with_likeliest_discard(position: Position, stakes: Stakes) -> Position:
    """Records seldom give the discard. Leaving those dealers out would keep only the ones who passed."""
    shown = position.states[0].hands[DEALER]
    if not position.hides_discard or position.hands[DEALER] or shown.bit_count() != HAND_SIZE - 1:
        return position

    def discarding(card: int) -> Position:
        actions = tuple(card if action == NO_CARD else action for action in position.actions)
        return replace(position, hands=(*position.hands[:DEALER], shown | 1 << card), actions=actions)

    def loss(card: int) -> float:
        deal = next(deal for deal in discarding(card).states if deal.phase == DISCARDING)
        values = _values(deal, stakes)
        return float(values.max() - values[ranked_card(card, deal.trump)])

    return discarding(min(cards_of(position.unseen), key=loss))


def _decisions(game: Game) -> Iterator[tuple[DealState, int, Floats]]:
    """Each real choice by a known hand: the deal, the action's number, and the policy's values."""
    for recorded, score in game.sure_positions():
        stakes = stored_stakes(game.rules, score, 0)
        position = _with_likeliest_discard(recorded, stakes)
        for deal, action in position.history():
            if position.hands[deal.seat] and not is_decided(deal) and real_choices(deal).bit_count() > 1:
                yield deal, action if deal.phase == BIDDING else ranked_card(action, deal.trump), _values(deal, stakes)


def recorded_choices(games: Sequence[Game]) -> tuple[Choices, Choices]:
    """The bids, and the cards."""
    rows: dict[int, list[tuple[Floats, int, bool, int]]] = {BIDDING: [], DISCARDING: [], PLAYING: []}
    for number, game in enumerate(games):
        for deal, action, values in _decisions(game):
            rows[deal.phase].append((values, action, deal.turn >= ROUND_TWO, number))
    if len(rows[BIDDING]) < _FEWEST_BIDS or len({row[-1] for row in rows[PLAYING]}) < 2:
        raise InputError(f"A fit needs at least two games, with {_FEWEST_BIDS} bids by known hands among them.")
    bids, cards = (Choices(*map(np.array, zip(*rows[phase], strict=True))) for phase in (BIDDING, PLAYING))
    return bids._replace(values=bids.values[:, :BIDS]), cards


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _losses(scores: Floats, taken: NDArray[np.int64], blunders: float | Floats) -> Floats:
    chances = (1 - blunders) * _softmax(scores)[np.arange(len(taken)), taken]
    return -np.log(chances + blunders / np.isfinite(scores).sum(axis=1))


def _bid_terms(bids: Choices) -> Floats:
    """A bid's log-odds are linear in these, so that the fit has a single best answer."""
    values, second = np.nan_to_num(bids.values, neginf=0), bids.in_round_two[:, None]
    terms = (values * ~_IS_PASS, _IS_PASS & ~second, _IS_PASS & second, -1.0 * _IS_ALONE, values * _IS_PASS)
    return np.stack(np.broadcast_arrays(*terms), axis=-1)


def _bid_scores(bids: Choices, weights: Floats) -> Floats:
    return np.where(np.isfinite(bids.values), _bid_terms(bids) @ weights, -np.inf)


def bid_losses(bids: Choices, style: Style) -> Floats:
    weights = np.array([1, style.first_pass_bias, style.second_pass_bias, style.lone_penalty, style.pass_weight])
    return _losses(_bid_scores(bids, weights / style.bid_temperature), bids.taken, style.bid_blunders)


def card_losses(cards: Choices, temperature: float, blunders: float | Floats) -> Floats:
    return _losses(cards.values / temperature, cards.taken, blunders)


def fitted(bids: Choices, cards: Choices) -> Style:
    """The likeliest style: for bids by Newton's method, and for cards by trying a grid."""
    terms, weights = _bid_terms(bids), np.zeros(5)
    for _ in range(_NEWTON_STEPS):
        chances = _softmax(_bid_scores(bids, weights))
        centred = terms - np.einsum("db,dbt->dt", chances, terms)[:, None]
        slope = centred[np.arange(len(terms)), bids.taken].sum(axis=0) - _RIDGE * weights
        weights += np.linalg.solve(np.einsum("db,dbs,dbt->st", chances, centred, centred) + _RIDGE * np.eye(5), slope)
    for_bids = (np.array([1, *weights[1:]]) / weights[0]).round(3).tolist()
    grid = np.array([card_losses(cards, each, _CARD_BLUNDERS[:, None]).sum(axis=1) for each in _CARD_TEMPERATURES])
    row, column = np.unravel_index(grid.argmin(), grid.shape)
    for_cards = _CARD_TEMPERATURES[row], _CARD_BLUNDERS[column]
    return Style._make([*for_bids, *map(float, for_cards), *Style._field_defaults.values()])


@dataclass(frozen=True)
class LogLoss:
    decisions: int
    as_expert: Estimate
    fitted: Estimate
    left_out: Estimate  # each game judged by a fit to the others


@dataclass(frozen=True)
class StyleFit:
    style: Style
    bids: LogLoss
    cards: LogLoss


def fit_style(games: Sequence[Game], folds: int = 20) -> StyleFit:
    """With no more games than `folds`, they are left out one at a time."""
    bids, cards = recorded_choices(games)

    def losses(style: Style, bids: Choices, cards: Choices) -> tuple[Floats, Floats]:
        return bid_losses(bids, style), card_losses(cards, style.card_temperature, style.card_blunders)

    def left_out(fold: int) -> tuple[Floats, Floats]:
        others = fitted(*(each.where(each.game % folds != fold) for each in (bids, cards)))
        return losses(others, *(each.where(each.game % folds == fold) for each in (bids, cards)))

    def summed_up(*columns: Floats) -> LogLoss:
        return LogLoss(
            len(columns[0]), *(Estimate.from_sums(len(each), each.sum(), np.square(each).sum()) for each in columns)
        )

    style = fitted(bids, cards)
    unseen = map(np.concatenate, zip(*map(left_out, np.unique(bids.game % folds)), strict=True))
    return StyleFit(style, *map(summed_up, losses(STYLES[EXPERT], bids, cards), losses(style, bids, cards), unseen))
