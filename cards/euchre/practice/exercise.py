"""One practice deal: the user's seat in it, and which of their decisions is being judged."""

import base64
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cards.errors import InputError
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.position import Position
from cards.euchre.player import legacy
from cards.euchre.practice.finding import found_decision
from cards.euchre.practice.setup import Setup
from cards.euchre.referee.deal import Deal, as_deal, as_position
from cards.euchre.referee.replies import others_reply
from cards.euchre.referee.view import View
from cards.euchre.text.reading import read_position
from cards.work.jobs import stream_seed


def _read_code(code: str, setup: Setup) -> Position:
    try:
        text = base64.urlsafe_b64decode(code + "==").decode("ascii")
    except ValueError:
        text = ""
    if text.count("|") < 4 or not (position := read_position(text, setup.in_force.rules)).is_full_deal:
        raise InputError("It does not spell a deal. It may have been cut short.")
    return position


def _own_steps(position: Position) -> list[int]:
    return [step for step, (state, _) in enumerate(position.history()) if state.seat == position.seat]


@dataclass(frozen=True)
class Exercise:
    setup: Setup
    deal: Deal  # at the user's turn, or at its end
    seat: int
    judged: int | None = None  # counted among the deal's actions: the user's last bid, or their answer to a drill

    @classmethod
    def _at(cls, position: Position, setup: Setup, judged: int | None = None) -> "Exercise":
        deal = others_reply(as_deal(position, setup.in_force.score), position.seat, setup.company)
        return cls(setup, deal, position.seat, judged if judged in _own_steps(position) else None)

    @classmethod
    def drawn(cls, seed: int, setup: Setup, played: Container[str] = ()) -> "Exercise":
        """The seed's deal, or if its `view` is among those `played`, the first after it that is not."""
        exercise = cls._at(found_decision(seed, setup), setup)
        while str(exercise.view) in played:
            exercise = cls._at(found_decision(seed := stream_seed(seed, "played"), setup), setup)
        return exercise

    @classmethod
    def of_code(cls, code: str, setup: Setup, judged: int | None = None) -> "Exercise":
        """Raises `InputError`."""
        return cls._at(_read_code(code, setup), setup, judged)

    @classmethod
    def numbered(cls, number: int, setup: Setup, moves: Sequence[str] = ()) -> "Exercise":
        """As the first release's links name one. Raises `InputError`."""
        link = (number, setup.in_force.rules, setup.seat, setup.close_only, setup.in_force.score)
        start = legacy.numbered_deal(*link)
        try:
            position = legacy.numbered_deal(*link, moves) if moves else start
        except InputError as error:
            raise InputError(f"The moves do not fit this deal. {error}") from None
        bids = (step for step in _own_steps(position) if len(start.actions) <= step < len(position.bids))
        return cls._at(position, setup, max(bids, default=None))

    @cached_property
    def position(self) -> Position:
        """With all four hands."""
        return as_position(self.deal, self.seat)

    @cached_property
    def view(self) -> Position:
        return self.position.seen_by(self.seat)

    @property
    def code(self) -> str:
        """The whole deal so far, spelled so that the address bar does not give the other hands away."""
        return base64.urlsafe_b64encode(str(self.position).encode()).decode().rstrip("=")

    @property
    def next_seed(self) -> int:
        return stream_seed(0, self.code)

    @property
    def judges_next_move(self) -> bool:
        return self.judged is None if self.setup.drill else self.position.phase == BIDDING

    @property
    def judged_view(self) -> View:
        """What the user saw at the decision that is judged."""
        assert self.judged is not None
        return as_deal(self.position.first(self.judged), self.setup.in_force.score).view()

    @property
    def has_played_on(self) -> bool:
        """Whether the user has moved since the decision that is judged."""
        return self.judged is not None and self.judged < _own_steps(self.position)[-1]

    def then(self, move: str) -> "Exercise":
        """After the user's move and the others' replies. Raises `InputError`."""
        judged = len(self.position.actions) if self.judges_next_move else self.judged
        deal = others_reply(self.deal.after(move), self.seat, self.setup.company)
        return replace(self, deal=deal, judged=judged)

    def under(self, wanted: Setup, played: Container[str] = ()) -> "Exercise":
        """Only another drill ends a deal that is begun. Settings that cannot apply to it wait for the next."""
        own = self.setup
        wants_other_cards = (wanted.seat, wanted.close_only) != (own.seat, own.close_only)
        if wanted.drill != own.drill or (wants_other_cards and self.judged is None):
            return Exercise.drawn(self.next_seed, wanted, played)
        with suppress(InputError):
            setup = replace(own, rules=wanted.rules, score=wanted.score, company=wanted.company)
            return Exercise.of_code(self.code, setup, self.judged)
        return self
