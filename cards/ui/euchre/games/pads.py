"""The user's score pads, kept in the browser. Only a tap writes what is on one."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from cards.errors import InputError
from cards.euchre.records.egn_fields import one_line
from cards.euchre.records.game import LONGEST_NAME, Game
from cards.euchre.records.pad import Pad, Recollection
from cards.euchre.records.stated import CHAIRS
from cards.ui.euchre.games.terms import Terms
from cards.ui.kit.storage import Store

MOST_PADS = 30
# For pad 7: "7" is the list of its taps, "7/setup" {"names", "terms": as in a link}, "7/time" when it was begun,
# and "7/3" the `Recollection.stored` of its line 3.
_PADS = Store("euchre-score", "pads", version=1)


@dataclass(frozen=True)
class Setup:
    terms: Terms
    names: tuple[str, ...] = CHAIRS

    @classmethod
    def named(cls, terms: Terms, names: list[Any]) -> "Setup":
        given = (one_line(str(name or ""), LONGEST_NAME) for name in names)
        return cls(terms, tuple(next(given, "") or chair for chair in CHAIRS))

    @property
    def stored(self) -> dict[str, Any]:
        return {"names": list(self.names), "terms": self.terms.params}

    def on_tap(self, number: int) -> str:
        return _PADS.on_tap(f"{number}/setup", self.stored)


@dataclass(frozen=True)
class KeptPad:
    number: int
    setup: Setup

    @cached_property
    def pad(self) -> Pad:
        taps = _PADS.entries().get(str(self.number))
        return Pad.of(taps if isinstance(taps, list) else [])

    @cached_property
    def recalled(self) -> dict[int, Recollection]:
        entries = _PADS.entries()
        found = {line: Recollection.read(entries.get(f"{self.number}/{line}")) for line in self.pad.lines}
        return {line: cards for line, cards in found.items() if cards}

    @property
    def time(self) -> datetime | None:
        with suppress(ValueError):
            return datetime.fromisoformat(str(_PADS.entries().get(f"{self.number}/time")))
        return None

    @cached_property
    def blank(self) -> Game:
        terms, title = self.setup.terms, f"Score pad, game {self.number}"
        rules, company = terms.settings.rules, terms.settings.company
        return Game(self.setup.names, rules, terms.start, (), title, company=company, num_deals=terms.num_deals)

    @cached_property
    def game(self) -> Game:
        return self.pad.game(self.blank, self.recalled)

    def tap(self, line: int, name: str, value: object) -> str:
        """For a button's `keep`."""
        return _PADS.on_tap_add(str(self.number), [line, name, value])

    def recall(self, line: int, cards: Recollection) -> str:
        """For a button's `keep`."""
        return _PADS.on_tap(f"{self.number}/{line}", cards.stored)

    def settle(self) -> None:
        """With its first deal a pad takes its time and its rules, so that no later link or setting changes them."""
        if self.pad.lines and self.time is None:
            _PADS.put(f"{self.number}/time", datetime.now(UTC).isoformat(timespec="seconds"))
        if self.pad.lines and stored_setup(self.number) is None:
            _PADS.put(f"{self.number}/setup", self.setup.stored)


def stored_setup(number: int) -> Setup | None:
    match _PADS.entries().get(f"{number}/setup"):
        case {"names": list(names), "terms": dict(params)}:
            with suppress(InputError):
                return Setup.named(Terms.of(params), names)
    return None


def pad_numbers() -> list[int]:
    """In the order begun. The oldest are forgotten."""
    owners = {name: name.partition("/")[0] for name in _PADS.entries()}
    numbers = list(dict.fromkeys(owner for owner in owners.values() if owner.isdecimal() and len(owner) < 10))
    for name in (name for name, owner in owners.items() if owner in numbers[:-MOST_PADS]):
        _PADS.put(name, None)
    return list(map(int, numbers[-MOST_PADS:]))
