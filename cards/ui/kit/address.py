"""The page's question, read from its address. A parameter that cannot be read gets a message, and its default."""

from collections.abc import Callable, Container, Mapping
from secrets import randbits
from typing import TypeVar

import streamlit as st

from cards.errors import InputError
from cards.limits import MAX_SEED, check_length, check_range
from cards.ui.kit import tab
from cards.ui.kit.controls import button, spelled
from cards.ui.kit.markup import tag
from cards.work.jobs import stream_seed

Value = TypeVar("Value")
Default = TypeVar("Default")
SWITCH = {"1": True, "0": False}
_FIRST_SEEDS = 1_000_000


def text(name: str) -> str | None:
    """A parameter as it stands, unchecked."""
    return tab.current().params.get(name)


def respell(**changes: object) -> None:
    """Give the same question its proper address, which adds nothing to the history. None leaves a parameter out."""
    now = tab.current()
    for name, value in spelled(changes).items():
        if name in now.refused or now.params.get(name) == value:
            continue
        now.respelled[name] = value
        if value is None:
            del now.params[name]
        else:
            now.params[name] = value


def refuse(name: str, reason: object) -> None:
    """Say why a parameter was left out. It stays in the address, with its message, until the user removes it."""
    now = tab.current()
    if name not in now.refused:
        now.refused.add(name)
        words = tag("span", f"The link's “{name}” was left out. {reason}")
        now.notices.html(tag("div", words, button("Dismiss", {name: None}), css="cl-refusal cl-tools", role="alert"))


def read(name: str, default: Default, parse: Callable[[str], Value]) -> Value | Default:
    """`parse` raises `InputError`. An empty parameter means the default, which is left out of the address."""
    given = text(name)
    try:
        value = parse(check_length(given)) if given else default
    except InputError as error:
        refuse(name, error)
        return default
    if given is not None and value == default:
        respell(**{name: None})
    return value


def one_of(choices: Mapping[str, Value]) -> Callable[[str], Value]:
    def parse(given: str) -> Value:
        if given not in choices:
            raise InputError(f"It must be one of: {', '.join(choices)}.")
        return choices[given]

    return parse


def choice(name: str, default: Default, choices: Mapping[str, Value]) -> Value | Default:
    return read(name, default, one_of(choices))


def several(name: str, choices: Mapping[str, Value]) -> list[Value]:
    """Any of the choices, with commas between."""
    return read(name, list[Value](), lambda given: list(map(one_of(choices), given.split(","))))


def switch(name: str, default: bool = False) -> bool:
    return choice(name, default, SWITCH)


def number(name: str, default: Default, lowest: int, highest: int) -> int | Default:
    def parse(given: str) -> int:
        return check_range("It", int(given) if given.removeprefix("-").isdecimal() else lowest - 1, lowest, highest)

    return read(name, default, parse)


def next_seed(seed: int | None, taken: Container[str] = ()) -> int:
    """The number of the next random deal that is not `taken`.

    The first is by lot, and stays the same until the tab follows a link.
    """
    if seed is None:
        salt = st.session_state.setdefault("address/salt", randbits(63))
        following = stream_seed(salt, tab.current().message.get("arrivals", 0)) % _FIRST_SEEDS
    else:
        following = (seed + 1) % (MAX_SEED + 1)
    while str(following) in taken:
        following = (following + 1) % (MAX_SEED + 1)
    return following
