"""What the commands share: their options, and answering one hand or a file of them."""

import argparse
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NoReturn, TypeVar

from cards.cli.terminal import complain, printable
from cards.errors import InputError
from cards.textfiles import read_text

Subject = TypeVar("Subject")  # a text, or what a game's reader has made of it

# A hand may open with a dash, for a void in spades.
_HAND_LIKE_A_FLAG = re.compile(r"(?i)-+[^-\w]|-+(?:[akqjtx\d]+[-.,/]+){2}|---")


class Parser(argparse.ArgumentParser):
    """An argument parser that refuses with one plain message."""

    def __init__(self, command: str, description: str) -> None:
        super().__init__(prog=f"cardlab {command}", description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[0].upper()}{message[1:300]}. See {self.prog} --help.")


class GameParser(Parser):
    """The options of every game: a hand or position (as `text`), or `--file`; and `--json`."""

    def __init__(self, command: str, description: str, subject: str, example: str, files: str = "") -> None:
        super().__init__(command, description)
        self._subject, self._example = subject, example
        self.add_argument("words", nargs="*", metavar=subject.upper(), help=f'such as "{example}"')
        self.add_argument("--file", metavar="PATH", help=f"{files or f'one {subject} a line'}; - is standard input")
        self.add_argument("--json", action="store_true", help="print one JSON object a line")

    def read(self, arguments: list[str]) -> argparse.Namespace:
        options = self.parse_intermixed_args([f" {a}" if _HAND_LIKE_A_FLAG.match(a) else a for a in arguments])
        options.text = " ".join(options.words).strip(" ")
        if options.words and options.file is not None:
            raise InputError(f"Give a {self._subject} or --file, not both.")
        if not options.words and options.file is None:
            raise InputError(f'Give a {self._subject}, as in: {self.prog} "{self._example}"')
        return options


@dataclass(frozen=True)
class Answer:
    record: Mapping[str, Any]  # for --json
    prose: str  # for a person


@dataclass(frozen=True)
class Entry(Generic[Subject]):
    """One hand or position of a file, or the reason why it could not be taken out."""

    line: int
    text: Subject | InputError
    labels: Mapping[str, Any] = field(default_factory=dict)  # further JSON keys, such as the board and seat


def one_a_line(content: str) -> Iterator[Entry[str]]:
    from cards.textfiles.lists import listed_entries  # a typed hand does without it

    return (Entry(line, text) for line, text in listed_entries(content))


def respond(
    options: argparse.Namespace,
    answer: Callable[[str], Answer],
    entries: Callable[[str], Iterable[Entry[str]]] = one_a_line,
) -> int:
    """Print the answer to the hand, or to each of the `entries` in the file's text. Returns the exit status.

    Check the other options first, or a bad one is reported once for each entry.
    """
    if options.file is None:
        reply = answer(options.text)
        print(json.dumps(reply.record) if options.json else printable(reply.prose))
        return 0
    return respond_to_each(options, answer, entries(read_text(options.file)))


def respond_to_each(
    options: argparse.Namespace, answer: Callable[[Subject], Answer], entries: Iterable[Entry[Subject]]
) -> int:
    """Answer each entry, with an error in the place of a bad one. Returns the exit status."""
    count = refused = 0
    for entry in entries:
        count += 1
        try:
            if isinstance(entry.text, InputError):
                raise entry.text
            reply = answer(entry.text)
        except InputError as error:
            refused += 1
            reply = Answer({"error": str(error), "line": entry.line}, f"Not read. {error}")
        if options.json:
            print(json.dumps({**reply.record, **entry.labels}), flush=True)
        else:
            place = ", ".join(f"{name} {value}" for name, value in (entry.labels or {"line": entry.line}).items())
            print(printable(f"[{place}]\n{reply.prose}\n"), flush=True)
    if not count:
        raise InputError("The file holds nothing to answer.")
    if refused:
        complain(f"{refused:,} of {count:,} entries could not be read.")
    return 2 if refused else 0
