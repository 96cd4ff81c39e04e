"""What a player could see at one turn of a recorded deal."""

from dataclasses import dataclass, replace

from cards.decks import EUCHRE, Card, cards_of, hand_of
from cards.euchre.advice.decision_costs import has_a_choice
from cards.euchre.game.deal import BIDDING, DISCARDING, is_decided
from cards.euchre.game.gaps import Recalled, filled
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, HAND_SIZE, NO_CARD, TRUMPS, ranked_card, suit_cards, suit_of
from cards.euchre.game.unseen import can_be_dealt


@dataclass(frozen=True)
class Turn:
    view: Recalled  # just before it; without a hand where the record does not reveal one
    played: str
    assumed_discard: Card | None = None

    @property
    def outline(self) -> Position:
        return filled(self.view)

    @property
    def is_a_choice(self) -> bool:
        """Without the hand, any card but the last may have been one."""
        return has_a_choice(self.view) if self.outline.hand else self.outline.deal.trick_number < HAND_SIZE


def open_steps(position: Position) -> list[int]:
    """The places, among a deal's actions, of those made before its points were settled."""
    return [step for step, (deal, _) in enumerate(position.history()) if not is_decided(deal)]


def _with_assumed_discard(view: Position, kept: int) -> tuple[Position, Card]:
    """The dealer's view, with a likely card in place of a discard that nobody recorded.

    It is picked from what the dealer had seen by then, so that the others' cards have no say in it.
    """
    trump = view.deal.trump
    held = hand_of(ranked_card(card, trump) for card in cards_of(kept))

    def unlikeliness(card: Card) -> tuple[bool, bool, int]:
        in_play = ranked_card(card, trump)
        return bool(TRUMPS >> in_play & 1), bool(held & suit_cards(suit_of(in_play))), card % EUCHRE.stride

    def assuming(card: Card) -> Position:
        actions = tuple(card if action == NO_CARD else action for action in view.actions)
        return replace(view, hands=(0, 0, 0, (kept | 1 << card) & ~(1 << view.up)), actions=actions)

    candidates = sorted(cards_of(view.unseen & ~kept), key=unlikeliness)
    return next((assuming(card), card) for card in candidates if can_be_dealt(assuming(card)))


def turn_at(position: Recalled, step: int) -> Turn:
    deal, played = filled(position).states[step], position.moves[step]
    view = position.first(step).seen_by(deal.seat)
    if not isinstance(position, Position) or deal.phase == BIDDING or deal.seat != DEALER or not position.hides_discard:
        return Turn(view, played)
    view = filled(view)
    kept = hand_of(card for trick in position.tricks for seat, card in trick.plays if seat == DEALER)
    if deal.phase == DISCARDING or kept.bit_count() < HAND_SIZE:
        return Turn(replace(view, hands=(0, 0, 0, 0)), played)
    view, discard = _with_assumed_discard(view, kept)
    return Turn(view, played, discard)
