"""A game against the built-in player. A number gives its shuffles, and its `moves` all that has been done."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from string import ascii_lowercase, digits

from cards.decks import EUCHRE, hand_of
from cards.errors import InputError
from cards.euchre.advice.practice import others_reply
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import after, checked
from cards.euchre.game.position import Position
from cards.euchre.game.rules import BIDS, HAND_SIZE
from cards.euchre.player.styles import Company
from cards.euchre.records.game import Game, RecordedDeal, seat_of
from cards.limits import MAX_GAME_DEALS
from cards.work.jobs import stream_seed

USER = 0
_PLAYERS = ("You", "West", "Partner", "East")
# In `moves`, a digit is a bid, a letter is a card, and a dot starts the next deal.
_BID_MARKS = dict(zip(digits[:BIDS], range(BIDS), strict=True))
_CARD_MARKS = dict(zip(ascii_lowercase, EUCHRE.cards, strict=False))
NEXT_DEAL = "."


def _marks(phase: int) -> dict[str, int]:
    return _BID_MARKS if phase == BIDDING else _CARD_MARKS


def _mark(phase: int, action: int) -> str:
    return next(mark for mark, marked in _marks(phase).items() if marked == action)


def _shuffled(number: int, index: int, rules: Rules) -> RecordedDeal:
    """By hashes, as a library's shuffle may change from one version to the next."""
    dealer = (stream_seed(number, "first dealer") + index) % 4
    deck = sorted(EUCHRE.cards, key=lambda card: stream_seed(number, "deck", index, card))
    hands = tuple(hand_of(deck[seat * HAND_SIZE :][:HAND_SIZE]) for seat in range(4))
    return RecordedDeal(index, dealer, Position(seat_of(USER, dealer), hands, deck[4 * HAND_SIZE], rules))


@dataclass(frozen=True)
class Sitting:
    number: int
    before: Game  # the deals that have been cleared away
    deal: RecordedDeal  # on the table
    moves: str = ""

    @classmethod
    def new(cls, number: int, rules: Rules, start: Score = (0, 0)) -> "Sitting":
        return cls(number, Game(_PLAYERS, rules, start, (), f"Practice game {number}"), _shuffled(number, 0, rules))

    @property
    def position(self) -> Position:
        return self.deal.position

    @property
    def view(self) -> Position:
        return self.position.seen_by(self.position.seat)

    @property
    def game(self) -> Game:
        """With the deal on the table, once that is over."""
        if self.position.to_act is not None:
            return self.before
        return replace(self.before, deals=(*self.before.deals, replace(self.deal, position=self.position.for_seat(0))))

    @property
    def is_over(self) -> bool:
        game = self.game
        return game.is_over_at(game.score) or len(game.deals) == MAX_GAME_DEALS

    def _at(self, position: Position) -> "Sitting":
        history = list(position.history())[len(self.position.actions) :]
        marks = "".join(_mark(deal.phase, action) for deal, action in history)
        return replace(self, deal=replace(self.deal, position=position), moves=self.moves + marks)

    def then(self, action: str) -> "Sitting":
        return self._at(after(self.position, action))

    def next_deal(self) -> "Sitting":
        if self.position.to_act is not None or self.is_over:
            raise InputError("A deal begins where none can.")
        deal = _shuffled(self.number, self.deal.number + 1, self.before.rules)
        return Sitting(self.number, self.game, deal, self.moves + NEXT_DEAL)

    def marked(self, mark: str) -> "Sitting":
        """After one more character of `moves`. Raises `InputError`."""
        if mark == NEXT_DEAL:
            return self.next_deal()
        if mark not in (marks := _marks(self.position.phase)):
            raise InputError(f"“{mark}” is no move here.")
        return self._at(checked(self.position, marks[mark]))

    def replied(self, company: Company) -> "Sitting":
        """Carried on by the other three, until the user is to act or the deal is over."""
        return self._at(others_reply(self.position, self.before.score, company))


@lru_cache(maxsize=128)
def replayed(number: int, rules: Rules, start: Score, moves: str) -> Sitting:
    """Raises `InputError`. It is cached deal by deal, so that a move replays only the last."""
    if moves.count(NEXT_DEAL) > MAX_GAME_DEALS:
        raise InputError("They have too many deals.")
    earlier, mark, last = moves.rpartition(NEXT_DEAL)
    sitting = replayed(number, rules, start, earlier) if mark else Sitting.new(number, rules, start)
    return reduce(Sitting.marked, mark + last, sitting)
