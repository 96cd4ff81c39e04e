"""A score pad. What it keeps is the list of its taps, so they can be made with no connection, and from any tab."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from cards.decks import EUCHRE, Hand
from cards.errors import InputError
from cards.euchre.game.gap_filling import CARDS, FORGOTTEN
from cards.euchre.game.gaps import Recalled, after_move, start
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.outcomes import possible_outcomes
from cards.euchre.game.position import UNSEEN_DISCARD
from cards.euchre.game.rules import HAND_SIZE
from cards.euchre.records.game import BareDeal, Game, GameDeal, RecordedDeal, Result, seat_of
from cards.euchre.records.recovery import recovered_from
from cards.euchre.records.stated import ENDINGS, THROWN_IN, called, checked_result, with_result
from cards.limits import MAX_GAME_DEALS

KEEPER = 0  # the player who keeps the pad
NEXT = 0  # a tap is [deal, field, value], and this is the deal that is not yet written down; the others count from 1
_ALONE = " alone"
_RESULTS = (*ENDINGS, *(ending + _ALONE for ending in ENDINGS), THROWN_IN)
_MOST_MOVES = 40


@dataclass(frozen=True)
class Line:
    """What the pad says of a deal."""

    dealer: int | None = None
    caller: int | None = None
    ending: str | None = None  # of `endings`
    removed: bool = False

    def result(self, rules: Rules) -> Result:
        """Raises `InputError`."""
        if self.ending == THROWN_IN:
            return checked_result(Result(0), rules)
        if self.caller is None or self.ending is None:
            raise InputError("The pad does not say who called.")
        ending = self.ending.removesuffix(_ALONE)
        return checked_result(called(self.caller, ending, ending != self.ending, rules), rules)


def endings(rules: Rules) -> dict[str, int]:
    """Each way in which a deal can end under these rules, with the makers' net points."""
    possible = [each for each in _RESULTS if rules.loners or not each.endswith(_ALONE)]
    possible = [each for each in possible if each != THROWN_IN or 0 in possible_outcomes(rules)]
    return {ending: Line(caller=0, ending=ending).result(rules).points for ending in possible}


@dataclass(frozen=True)
class Recollection:
    """What the keeper recalls of a deal's cards."""

    hand: Hand
    up: str  # a card, or a small one such as `*h`
    moves: tuple[str, ...] = ()  # by name, without a discard that the keeper did not see

    @classmethod
    def read(cls, stored: Any) -> "Recollection | None":
        match stored:
            case {"hand": list(hand), "up": str(up), "moves": list(moves)} if up in CARDS and up != FORGOTTEN:
                cards = sum(1 << card for card in EUCHRE.cards if EUCHRE.code(card) in hand)
                if cards.bit_count() == HAND_SIZE:
                    return cls(cards, up, tuple(map(str, moves[:_MOST_MOVES])))
        return None

    @property
    def stored(self) -> dict[str, Any]:
        hand = [EUCHRE.code(card) for card in EUCHRE.cards if self.hand >> card & 1]
        return {"hand": hand, "up": self.up, "moves": list(self.moves)}

    def up_to(self, view: Recalled, *more: str) -> "Recollection":
        """With the moves of `view`, and then `more`."""
        return replace(self, moves=tuple(move for move in (*view.moves, *more) if move != UNSEEN_DISCARD))


@lru_cache(maxsize=512)
def view_of(cards: Recollection, seat: int, rules: Rules) -> tuple[Recalled, str | None]:
    """As far as the moves are legal, and why the next is not. Raises `InputError` if no card can be the up-card."""
    if not cards.moves:
        return start(seat, tuple(cards.hand * (holder == seat) for holder in range(4)), cards.up, rules), None
    view, fault = view_of(replace(cards, moves=cards.moves[:-1]), seat, rules)
    try:
        return (view, fault) if fault else (after_move(view, cards.moves[-1]), None)
    except InputError as error:
        return view, str(error)


@dataclass(frozen=True)
class Pad:
    lines: Mapping[int, Line] = field(default_factory=dict)  # by the number that taps give them, which never changes
    next: Line = Line()
    lacks_caller: bool = False  # the last tap was a result, with no caller before it

    @classmethod
    def of(cls, taps: Iterable[Any]) -> "Pad":
        pad = cls()
        for tap in taps:
            match tap:
                case [int(deal), "dealer" | "caller" as name, int(player)] if player in range(4):
                    pad = pad._after(deal, {name: player})
                case [int(deal), "ending", str(ending)] if ending in _RESULTS:
                    pad = pad._after(deal, {"ending": ending})
                case [int(deal), "removed", bool(removed)] if deal != NEXT:
                    pad = pad._after(deal, {"removed": removed})
        return pad

    def _after(self, deal: int, change: dict[str, Any]) -> "Pad":
        if deal != NEXT:
            changed = {deal: replace(self.lines[deal], **change)} if deal in self.lines else {}
            return Pad({**self.lines, **changed}, self.next)
        line = replace(self.next, **change)
        if line.ending is None:
            return Pad(self.lines, line)
        if line.caller is None and line.ending != THROWN_IN:
            return replace(self, lacks_caller=True)
        return Pad({**self.lines, len(self.lines) + 1: replace(line, dealer=self.next_dealer)})

    @property
    def kept(self) -> list[int]:
        """The numbers of the lines that make the game, in order."""
        return [number for number, line in self.lines.items() if not line.removed][:MAX_GAME_DEALS]

    @property
    def next_dealer(self) -> int | None:
        """The deal passes to the left, unless a tap says otherwise."""
        if self.next.dealer is not None or not self.kept:
            return self.next.dealer
        last = self.lines[self.kept[-1]].dealer
        return None if last is None else (last + 1) % 4

    def game(self, blank: Game, recalled: Mapping[int, Recollection]) -> Game:
        """`blank` has the players and the rules."""
        outline = replace(blank, deals=tuple(BareDeal(0, self.lines[number].dealer) for number in self.kept))
        deals = (
            _deal(index, outline.dealer(index), self.lines[number], recalled.get(number), blank.rules, blank.players)
            for index, number in enumerate(self.kept)
        )
        return replace(blank, deals=tuple(deals))


@lru_cache(maxsize=256)
def _deal(
    index: int, dealer: int | None, line: Line, cards: Recollection | None, rules: Rules, players: tuple[str, ...]
) -> GameDeal:
    """The result still counts where the cards contradict it."""
    bare = BareDeal(index, dealer)
    try:
        bare = BareDeal(index, dealer, line.result(rules))
        if cards is None or dealer is None:
            return bare
        view, _ = view_of(cards, seat_of(KEEPER, dealer), rules)
        return with_result(RecordedDeal(index, dealer, recovered_from(view)), bare.result, players)
    except InputError as error:
        return replace(bare, problem=str(error))
