"""The parts of an EGN document, each of a checked type."""

import json
from typing import Any, TypeVar

from cards.errors import InputError

Kind = TypeVar("Kind")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "true or false"}


def one_line(text: str, longest: int) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())[:longest])).strip()


def quoted(value: Any) -> str:
    """A file's value, short enough for a message."""
    if isinstance(value, dict | list):
        return _KINDS[type(value)]
    return one_line(json.dumps(value, ensure_ascii=False), 30)


def of_kind(value: Any, kind: type[Kind], name: str) -> Kind:
    if type(value) is not kind:
        raise InputError(f"{name} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


class Fields:
    """A JSON object. Early versions of EGN write `player_cards` for `playerCards`, so either spelling is found."""

    def __init__(self, value: Any, name: str) -> None:
        self._values = {_plain(key): item for key, item in of_kind(value, dict, name).items() if item is not None}

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._values

    def get(self, name: str, default: Kind) -> Kind:
        """The field, which must have the type of its default."""
        return of_kind(self._values.get(_plain(name), default), type(default), f"“{name}”")

    def unchecked(self, name: str) -> Any:
        return self._values.get(_plain(name))

    def needed(self, name: str, kind: type[Kind]) -> Kind:
        if name not in self:
            raise InputError(f"“{name}” is missing.")
        return self.get(name, kind())

    def part(self, name: str) -> "Fields":
        return Fields(self.get(name, dict[str, Any]()), name)
