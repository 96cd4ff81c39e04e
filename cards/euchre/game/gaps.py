"""A position with cards that are not remembered: `*d` for a small diamond, `??` for one that did not beat the trick."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from cards.decks import EUCHRE, SUIT_NAMES, Hand, cards_of
from cards.errors import IllegalPlayError
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import BIDDING, DISCARDING, OVER, PLAYING
from cards.euchre.game.gap_filling import CARDS, FORGOTTEN, GAPS, Completion, Filling
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import checked, fault, possible_actions
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import (
    BIDS,
    DEALER,
    NO_CARD,
    PASS,
    ROUND_TWO,
    SEAT_NAMES,
    called_suit,
    ranked_card,
    suit_of,
)

_WAYS_SEARCHED = 500  # for one that fits


@dataclass(frozen=True)
class GappedPosition:
    """All that is not a card is the same however the gaps are filled, and so is read from `example`."""

    seat: int
    hands: tuple[Hand, ...]
    up: str  # by name, as are the moves
    rules: Rules
    moves: tuple[str, ...]
    example: Position = field(compare=False)

    @property
    def up_gap(self) -> str | None:
        return self.up if self.up in GAPS else None

    def gap_at(self, step: int) -> str | None:
        return self.moves[step] if self.moves[step] in GAPS else None

    def completions(self, most: int, seed: int) -> Iterator[Completion]:
        return Filling(self.example, self.up, self.moves).completions(most, Random(seed))

    def first(self, count: int) -> "Recalled":
        return _recalled(self.example.first(count), self.up, self.moves[:count])

    def undo(self) -> "Recalled":
        return self.first(len(self.example.undo().actions))

    def seen_by(self, seat: int) -> "Recalled":
        example = self.example.seen_by(seat)
        moves = (seen if seen == UNSEEN_DISCARD else move for move, seen in zip(self.moves, example.moves, strict=True))
        return _recalled(example, self.up, tuple(moves))

    def __str__(self) -> str:
        fields, hands = str(self.example).split("|"), sum(map(bool, self.hands))
        fields[hands] = self.up
        names = iter(self.moves[len(self.example.bids) :])
        for place in range(hands + 2, len(fields)):
            fields[place] = "".join(next(names) for _ in fields[place][::2])
        return "|".join(fields)


Recalled = Position | GappedPosition


def _recalled(example: Position, up: str, moves: tuple[str, ...]) -> Recalled:
    if set(GAPS).isdisjoint((up, *moves)):
        return example
    return GappedPosition(example.seat, example.hands, up, example.rules, moves, example)


def filled(position: Recalled) -> Position:
    """With some card in each gap."""
    return position if isinstance(position, Position) else position.example


def up_name(position: Recalled) -> str:
    return EUCHRE.code(position.up) if isinstance(position, Position) else position.up


def card_words(name: str) -> str:
    """Of a card, a gap, or a kind's small card."""
    if name == FORGOTTEN:
        return "a card that is not remembered"
    if name[:2] == "*-":
        return f"a small card that is no {SUIT_NAMES[name[2]][:-1]}"
    if name[0] == "*":
        return f"a small {SUIT_NAMES.get(name[1], 'side cards')[:-1]}"
    return f"the {EUCHRE.name(EUCHRE.card(name))}"


def start(seat: int, hands: tuple[Hand, ...], up: str, rules: Rules) -> Recalled:
    """Before the first bid."""
    if not (cards := cards_of(CARDS[up] & ~sum(hands))):
        raise IllegalPlayError(f"No card is left to be the up-card, {up}.")
    return _recalled(Position(seat, hands, cards[0], rules), up, ())


def _bid(position: Position, name: str) -> int:
    """In round one, only the up-card's suit has a name."""
    turn = position.deal.turn
    for bid in range(BIDS):
        if bid_name(bid, turn) == name and (
            bid == PASS or turn >= ROUND_TWO or called_suit(bid) == suit_of(position.up)
        ):
            return bid
    raise IllegalPlayError(f"That cannot come next. What can: {', '.join(possible_actions(position)) or 'nothing'}.")


def _gap_fault(position: Recalled, gap: str) -> str | None:
    """Why the next card cannot be left open, whatever cards are left."""
    example = filled(position)
    if example.is_my_turn and example.hand:
        may_be_up_card = gap == up_name(position) and example.held(example.seat) >> example.up & 1
        return (
            None if may_be_up_card else f"{gap} falls to {SEAT_NAMES[example.seat]}, whose view this is: name the card"
        )
    if example.phase == DISCARDING:
        return f"write the card, or {UNSEEN_DISCARD} if it was not seen"
    if gap == FORGOTTEN and not example.deal.table:
        return (
            f"{FORGOTTEN} is a card that did not beat the trick, so it cannot be led. Give at least its suit, as in *d"
        )
    return None


def _unfilled(position: Recalled, name: str) -> IllegalPlayError:
    """Names the gap that the move leaves no card for, or else the move's own fault."""
    example = filled(position)
    if name in GAPS:
        who = SEAT_NAMES[example.deal.seat]
        return IllegalPlayError(f"{example.place}: no card that {who} could play fits {name}, {card_words(name)}.")
    card, left_open = EUCHRE.card(name), f"{example.place}: {card_words(name)} leaves no card for"
    if card == example.up and up_name(position) in GAPS:
        return IllegalPlayError(f"{left_open} the up-card, {up_name(position)}.")
    suit = suit_of(ranked_card(card, example.deal.trump))
    for (deal, stand_in), move in zip(example.history(), position.moves, strict=True):
        had_to_follow = deal.seat == example.to_act and suit == suit_of(deal.led) and example.deal.voids[deal.seat]
        if move in GAPS and (stand_in == card or (move == FORGOTTEN and had_to_follow)):
            return IllegalPlayError(f"{left_open} the {move} of {SEAT_NAMES[deal.seat]} in trick {deal.trick_number}.")
    return IllegalPlayError(f"{fault(example, card)}.")


def _found(position: Recalled, name: str, lost_by: int | None = None) -> Position | None:
    """A completion that goes on with this move."""
    filling = Filling(filled(position), up_name(position), (*position.moves, name))
    return next((each.position for each in filling.completions(_WAYS_SEARCHED, Random(0), lost_by)), None)


def _with_card(position: Recalled, name: str) -> Position:
    example = filled(position)
    if name in GAPS and (reason := _gap_fault(position, name)):
        raise IllegalPlayError(f"{example.place}: {reason}.")
    if name not in GAPS and not fault(example, EUCHRE.card(name)):
        return checked(example, EUCHRE.card(name))
    if example.phase == OVER or not (found := _found(position, name)):
        raise _unfilled(position, name)
    return found


def with_move(position: Recalled, name: str) -> Recalled:
    """After one bid, discard or card, by name. Raises `IllegalPlayError`."""
    before = filled(position)
    if before.phase == DISCARDING and (name == UNSEEN_DISCARD or (name in CARDS and not before.hands[DEALER])):
        is_sure = isinstance(position, Position) and name in CARDS and name not in GAPS
        name, example = UNSEEN_DISCARD, checked(before, EUCHRE.card(name) if is_sure else NO_CARD)
    elif before.phase == BIDDING or name not in CARDS:
        example = checked(before, _bid(before, name))
    else:
        example = _with_card(position, name)
    moves = (*position.moves, name)
    if before.phase == PLAYING and not example.deal.table:
        trick = example.tricks[-1]
        has_small_card = any(move[0] == "*" for move in moves[-len(trick.plays) :])
        if has_small_card and (other := _found(position, name, lost_by=trick.winner)):
            one, two = (SEAT_NAMES[seat] for seat in sorted([example.deal.winner, other.deal.winner]))
            raise IllegalPlayError(f"{before.place}: either {one} or {two} may have won it. Name the card that did.")
    return _recalled(example, up_name(position), moves)


def after_move(position: Recalled, name: str) -> Recalled:
    """Also after any discard that follows the move unseen."""
    position = with_move(position, name)
    is_unseen = filled(position).phase == DISCARDING and not position.hands[DEALER]
    return with_move(position, UNSEEN_DISCARD) if is_unseen else position


def replayed(seat: int, hands: tuple[Hand, ...], up: str, rules: Rules, moves: Iterable[str]) -> Recalled:
    position = start(seat, hands, up, rules)
    for name in moves:
        position = with_move(position, name)
    return position


def possible_moves(position: Recalled) -> list[str]:
    """What a table offers next. `after_move` may still refuse one, as when it leaves a trick in doubt."""
    example = filled(position)
    names = list(possible_actions(example))
    if example.phase == BIDDING or example.is_my_turn:
        return [up_name(position) if name == EUCHRE.code(example.up) else name for name in names]
    if example.phase != PLAYING:
        return names
    cards = Filling(example, up_name(position), position.moves).next_cards(_WAYS_SEARCHED, Random(0))
    return [name for name in cards if name in names or name in GAPS or isinstance(position, GappedPosition)]
