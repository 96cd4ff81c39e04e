"""A best line through a full deal, with every card visible."""

from cards.euchre.game.deal import BIDDING, OVER, as_records
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE, PASS, TRUMPS, unranked_card
from cards.euchre.solver.endgames import ENDGAMES
from cards.euchre.solver.values import makers_take, solve


def _best_bid(position: Position) -> int:
    """Of equally good bids, a call that succeeds before a pass, and a pass before a call that fails."""
    bids = list(position.own_actions().values())
    points = dict(zip(bids, solve(as_records(position.deal), bids, position.seat)[0], strict=True))
    return max(bids, key=lambda bid: (points[bid], (bid != PASS) == (points[bid] > 0)))


def _best_card(position: Position) -> int:
    """The cheapest card that takes the most tricks, so that the line stays sensible once the score is fixed."""
    deal = position.deal

    def merit(card: int) -> tuple[int, bool, int]:
        ahead = position.then(unranked_card(card, deal.trump)).deal
        tricks = sum(makers_take(ahead, tricks, ENDGAMES) for tricks in range(1, HAND_SIZE + 1))
        return -tricks if (deal.seat ^ deal.turn) & 1 else tricks, not TRUMPS >> card & 1, -(card & 7)

    return unranked_card(max(position.own_actions().values(), key=merit), deal.trump)


def best_line(position: Position, first: str | None = None) -> Position:
    """The full deal carried on to its end by perfect open-hand play. `first` is the advice, which settles a tie."""
    position = after(position, first) if first else position
    while position.phase != OVER:
        acting = position.for_seat(position.deal.seat)
        position = position.then(_best_bid(acting) if position.phase == BIDDING else _best_card(acting))
    return position
