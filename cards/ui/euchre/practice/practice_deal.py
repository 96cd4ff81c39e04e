"""The practice deal that an address names.

`cards` spells the whole deal so far, and `bid` is the turn of the user's last bid in it. A tap adds a `move`, and
Next deal asks for a `draw`: both are respelled as `cards`. `deal` and `moves` are the first release's spelling.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlencode

from cards.errors import InputError
from cards.euchre.advice.practice import deal_code, numbered_deal, others_reply, practice_deal, read_deal_code
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LAST_TURN
from cards.limits import MAX_SEED
from cards.ui.euchre.parts.settings import Settings, read_settings
from cards.ui.euchre.practice.practice_record import Bid
from cards.ui.kit import address
from cards.ui.kit.controls import Changes
from cards.work.jobs import stream_seed

_SEATS = {str(seat + 1): seat for seat in range(4)}
_NO_DEAL = dict.fromkeys(("cards", "bid", "move", "draw", "deal", "moves", "dealt"))


@dataclass(frozen=True)
class Setup:
    settings: Settings
    seat: int | None
    close_only: bool

    @classmethod
    def of(cls, text: str) -> "Setup":
        params = dict(parse_qsl(text))
        return cls(Settings.of(params), _SEATS.get(params.get("seat", "")), params.get("close") == "1")

    def __str__(self) -> str:
        seat = {} if self.seat is None else {"seat": self.seat + 1}
        return urlencode({"close": int(self.close_only), **seat, **self.settings.params})


@dataclass(frozen=True)
class Game:
    setup: Setup
    position: Position  # the full deal, at the user's turn or at its end
    bid_turn: int | None = None

    @classmethod
    def drawn(cls, seed: int, setup: Setup) -> "Game":
        now = setup.settings
        return cls(setup, practice_deal(seed, now.rules, setup.seat, setup.close_only, now.score, now.company))

    @classmethod
    def of(cls, code: str, setup: Setup, bid_turn: int | None) -> "Game":
        position = read_deal_code(code, setup.settings.rules)
        return cls(setup, position, bid_turn if bid_turn in _own_turns(position) else None).answered()

    @classmethod
    def numbered(cls, number: int, setup: Setup, moves: list[str]) -> "Game":
        link = (number, setup.settings.rules, setup.seat, setup.close_only, setup.settings.score)
        start = numbered_deal(*link)
        try:
            position = numbered_deal(*link, moves) if moves else start
        except InputError as error:
            raise InputError(f"The moves do not fit this deal. {error}") from None
        return cls(
            setup, position, max((turn for turn in _own_turns(position) if turn >= start.deal.turn), default=None)
        )

    def answered(self) -> "Game":
        now = self.setup.settings
        return replace(self, position=others_reply(self.position, now.score, now.company))

    def then(self, move: str) -> "Game":
        bid_turn = self.position.deal.turn if self.position.phase == BIDDING else self.bid_turn
        return Game(self.setup, after(self.position, move), bid_turn).answered()

    @property
    def view(self) -> Position:
        return self.position.seen_by(self.position.seat)

    @property
    def last_bid(self) -> Bid | None:
        turn = self.bid_turn
        return None if turn is None else Bid(self.view.first(turn), self.view.moves[turn], self.setup.settings)

    @property
    def params(self) -> Changes:
        """What names it, in place of any other deal."""
        return _NO_DEAL | {"cards": deal_code(self.position), "bid": self.bid_turn}

    @property
    def next_seed(self) -> int:
        return stream_seed(0, deal_code(self.position))

    @property
    def next_deal(self) -> Changes:
        return _NO_DEAL | {"draw": self.next_seed}


def _own_turns(position: Position) -> list[int]:
    return [turn for turn, (seat, _) in enumerate(position.bids) if seat == position.seat]


def wanted_setup() -> Setup:
    settings = read_settings(is_new_question=not any(map(address.text, _NO_DEAL)))
    return Setup(settings, address.choice("seat", None, _SEATS), address.switch("close"))


def _under(wanted: Setup, game: Game) -> Game:
    """New settings never restart the deal. If they cannot apply to it, they wait for the next."""
    if (wanted.seat, wanted.close_only) != (game.setup.seat, game.setup.close_only) and game.bid_turn is None:
        return Game.drawn(game.next_seed, wanted)  # nothing is lost yet, and other cards are what is asked for
    with suppress(InputError):
        setup = replace(game.setup, settings=wanted.settings)
        return Game.of(deal_code(game.position), setup, game.bid_turn)
    return game


def game_of_address(wanted: Setup) -> Game:
    """`dealt` holds the setup of the deal, where the user has since chosen another."""
    dealt, bid_turn = address.read("dealt", wanted, Setup.of), address.number("bid", None, 0, LAST_TURN)
    if (number := address.number("deal", None, 0, MAX_SEED)) is not None:
        game = address.read("moves", None, lambda moves: Game.numbered(number, wanted, moves.split(",")))
        return game or Game.numbered(number, wanted, [])
    game = address.read("cards", None, lambda code: Game.of(code, dealt, bid_turn))
    if game is None:
        seed = address.number("draw", None, 0, MAX_SEED)
        game = Game.drawn(address.next_seed(None) if seed is None else seed, wanted)
    game = address.read("move", game, game.then)
    game = game if game.setup == wanted else _under(wanted, game)
    address.respell(**{**game.params, "dealt": None if game.setup == wanted else game.setup})
    return game
