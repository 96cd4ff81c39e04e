"""A game against the built-in player. A number gives its shuffles, and its `moves` all that has been done."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from string import ascii_lowercase, digits

from cards.decks import EUCHRE
from cards.errors import InputError
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.position import Position
from cards.euchre.game.rules import BIDS
from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game, RecordedDeal, seat_of
from cards.euchre.referee.deal import Deal, as_deal, as_position, shuffled_position
from cards.euchre.referee.replies import others_reply
from cards.limits import MAX_GAME_DEALS
from cards.work.jobs import stream_seed

USER = 0
_PLAYERS = ("You", "West", "Partner", "East")
# In `moves`, a digit is a bid, a letter is a card, and a dot starts the next deal.
_BID_MARKS = dict(zip(digits[:BIDS], range(BIDS), strict=True))
_CARD_MARKS = dict(zip(ascii_lowercase, EUCHRE.cards, strict=False))
NEXT_DEAL = "."


def _mark(phase: int, action: int) -> str:
    marks = _BID_MARKS if phase == BIDDING else _CARD_MARKS
    return next(mark for mark, marked in marks.items() if marked == action)


@dataclass(frozen=True)
class Sitting:
    number: int
    before: Game  # the deals that have been cleared away
    table: Deal  # the one on the table
    moves: str = ""

    @classmethod
    def new(cls, number: int, rules: Rules, start: Score = (0, 0), num_deals: int = 0) -> "Sitting":
        return cls._dealt(number, Game(_PLAYERS, rules, start, (), f"Practice game {number}", num_deals=num_deals), "")

    @classmethod
    def _dealt(cls, number: int, before: Game, moves: str) -> "Sitting":
        position = shuffled_position(before.rules, number, len(before.deals))
        seat = seat_of(USER, _dealer(number, before))
        return cls(number, before, as_deal(position.for_seat(seat), before.at_stake(len(before.deals))), moves)

    @cached_property
    def deal(self) -> RecordedDeal:
        """The record of the deal on the table, from the user's seat."""
        dealer = _dealer(self.number, self.before)
        return RecordedDeal(len(self.before.deals), dealer, as_position(self.table, seat_of(USER, dealer)))

    @property
    def position(self) -> Position:
        return self.deal.outline

    @property
    def view(self) -> Position:
        return self.position.seen_by(self.position.seat)

    @property
    def game(self) -> Game:
        """With the deal on the table, once that is over."""
        if self.table.legal:
            return self.before
        return replace(self.before, deals=(*self.before.deals, replace(self.deal, position=self.position.for_seat(0))))

    @property
    def is_over(self) -> bool:
        game = self.game
        return game.is_over or len(game.deals) == MAX_GAME_DEALS

    def _at(self, table: Deal) -> "Sitting":
        history = list(as_position(table, 0).history())[len(self.position.actions) :]
        marks = "".join(_mark(state.phase, action) for state, action in history)
        return replace(self, table=table, moves=self.moves + marks)

    def then(self, action: str) -> "Sitting":
        return self._at(self.table.after(action))

    def next_deal(self) -> "Sitting":
        if self.table.legal or self.is_over:
            raise InputError("A deal begins where none can.")
        return self._dealt(self.number, self.game, self.moves + NEXT_DEAL)

    def marked(self, mark: str) -> "Sitting":
        """After one more character of `moves`. Raises `InputError`."""
        if mark == NEXT_DEAL:
            return self.next_deal()
        phase = self.position.phase
        for action in self.table.legal:
            table = self.table.after(action)
            if _mark(phase, as_position(table, 0).actions[-1]) == mark:
                return replace(self, table=table, moves=self.moves + mark)
        raise InputError(f"“{mark}” is no move here.")

    def replied(self, company: Company) -> "Sitting":
        """Carried on by the other three, until the user is to act or the deal is over."""
        return self._at(others_reply(self.table, self.position.seat, company))


def _dealer(number: int, before: Game) -> int:
    return (stream_seed(number, "first dealer") + len(before.deals)) % 4


@lru_cache(maxsize=128)
def replayed(number: int, rules: Rules, start: Score, moves: str, num_deals: int = 0) -> Sitting:
    """Raises `InputError`. It is cached deal by deal, so that a move replays only the last."""
    if moves.count(NEXT_DEAL) > MAX_GAME_DEALS:
        raise InputError("They have too many deals.")
    earlier, mark, last = moves.rpartition(NEXT_DEAL)
    sitting = (
        replayed(number, rules, start, earlier, num_deals) if mark else Sitting.new(number, rules, start, num_deals)
    )
    return reduce(Sitting.marked, mark + last, sitting)
