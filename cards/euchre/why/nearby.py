"""What a bid turns on: the nearest hands, up-cards and scores at which the advice is another.

The built-in player's own values screen them all, and sampling confirms the few that are shown.
"""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from cards.decks import EUCHRE, Card, cards_of
from cards.euchre.advice.other_tables import best_beside
from cards.euchre.advice.results import Nearby
from cards.euchre.advice.wording import action_label
from cards.euchre.game.deal import BIDDING, as_records
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position, position_at_turn
from cards.euchre.game.rules import ranked_card, suit_of
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import Company
from cards.work.jobs import Job

_CLEAR_LEAD = 0.08  # in the policy's points: by less, sampling would seldom confirm it
_HANDS, _UP_CARDS, _SCORES = 3, 1, 2  # how many of each are tried
_OTHER_SUIT = 3  # in steps of rank


@dataclass(frozen=True)
class _Change:
    position: Position
    score: Score | None
    words: str
    distance: float
    kind: object  # of several changes of one kind, only the nearest is tried


_Search = Callable[[Position, Score | None], Iterator[_Change]]


def _steps(card: Card, other: Card, position: Position) -> int:
    """How unlike two cards are."""
    if position.likely_trump is not None:
        card, other = (ranked_card(each, position.likely_trump) for each in (card, other))
    return abs(card % 8 - other % 8) + _OTHER_SUIT * (suit_of(card) != suit_of(other))


def _other_hands(position: Position, score: Score | None) -> Iterator[_Change]:
    for old, new in product(cards_of(position.hand), cards_of(position.unseen)):
        changed = position_at_turn(position.hand ^ 1 << old | 1 << new, position.up, position.deal.turn, position.rules)
        words = f"With the {EUCHRE.label(new)} in place of the {EUCHRE.label(old)}"
        yield _Change(changed, score, words, _steps(old, new, position), old)


def _other_up_cards(position: Position, score: Score | None) -> Iterator[_Change]:
    """In the same suit, as another would make it another hand altogether."""
    for up in (card for card in cards_of(position.unseen) if suit_of(card) == suit_of(position.up)):
        changed = position_at_turn(position.hand, up, position.deal.turn, position.rules)
        words = f"With the {EUCHRE.label(up)} {'turned down' if position.is_turned_down else 'up'}"
        yield _Change(changed, score, words, _steps(up, position.up, position), up)


def _other_scores(position: Position, score: Score | None) -> Iterator[_Change]:
    ours, theirs = score or (0, 0)
    for us, them in product(range(0 if position.rules.total_points else position.rules.game_to), repeat=2):
        words = f"When you have {us} and they have {them}"
        yield _Change(position, (us, them), words, abs(us - ours) + abs(them - theirs), us > them)


def _screened(changes: list[_Change], advised: int, company: Company) -> Iterator[_Change]:
    """Those for which the policy clearly prefers another bid, the nearest first."""
    promising, kinds = list[tuple[float, float, int, _Change]](), set()
    for change in changes:
        position = change.position
        stakes = stored_stakes(position.rules, change.score, position.seat)
        values = consult(as_records(position.deal), stored_policy(), stakes, company.around(position.seat)).values[0]
        if _CLEAR_LEAD < (lead := values.max() - values[advised]) < np.inf:
            promising.append((change.distance, -lead, len(promising), change))
    for *_, change in sorted(promising):
        if change.kind not in kinds:
            kinds.add(change.kind)
            yield change


def has_nearby(position: Position) -> bool:
    return position.phase == BIDDING and position.is_my_turn and not position.supposed


def nearby_job(
    position: Position, advised: str, score: Score | None, company: Company
) -> Job[tuple[Nearby, ...], tuple[Nearby, ...]]:
    """By the blind method, for a position that `has_nearby`."""
    view = position.seen_by(position.seat)
    searches = [(_other_hands, _HANDS), (_other_up_cards, _UP_CARDS), (_other_scores, _SCORES)]
    steps = [(search, rank) for search, count in searches for rank in range(count)]

    @cache
    def screened(search: _Search) -> list[_Change]:
        return list(_screened(list(search(view, score)), view.own_actions()[advised], company))

    def confirmed(change: _Change) -> Iterator[Nearby]:
        best, gain = best_beside(change.position, advised, change.score, company)
        if gain.is_clear:
            label = action_label(change.position, best)
            spelled_score = change.score and "{}-{}".format(*change.score)
            yield Nearby(str(change.position), spelled_score, best, f"{change.words}, {label[0].lower()}{label[1:]}.")

    def work(index: int) -> tuple[Nearby, ...]:
        search, rank = steps[index]
        return tuple(found for change in screened(search)[rank : rank + 1] for found in confirmed(change))

    return Job(len(steps), work, operator.add, tuple)
