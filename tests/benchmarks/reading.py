"""Reading alone: a file's bytes to checked boards, in each format."""

from contextlib import suppress
from random import Random

from cards.bridge.seven_nt.ranking import rank_hands
from cards.bridge.text.descriptions import read_description
from cards.bridge.text.files import read_items
from cards.errors import InputError
from cards.euchre.text.reading import read_question
from cards.limits import MAX_TEXT_CHARACTERS
from cards.textfiles import decode
from tests.benchmarks.timing import seconds
from tests.bridge.text.files.writers import FORMATS, random_boards

NAMES = ("pbn", "lin", "links by seat", "printall", "oneline", "gib", "deals", "deal column", "seat columns")


def _until_refused(read, *arguments):
    def attempt():
        with suppress(InputError):
            read(*arguments)

    return f"{seconds(attempt, repeats=2):.2f} s"


def measure():
    yield "“5+ ” to the limit, as partner", _until_refused(read_description, "5+ " * (MAX_TEXT_CHARACTERS // 3))
    yield "“pass ” to the limit, as a position", _until_refused(read_question, "pass " * (MAX_TEXT_CHARACTERS // 5))
    for name, junk in {"empty lines": b"\n", "unclosed tags": b'[Deal "'}.items():
        content = junk * (19_000_000 // len(junk))
        yield f"19 MB of {name}, on the page", _until_refused(lambda content: rank_hands(decode(content)), content)
    boards = random_boards(Random(1), 10_000, numbered=False)
    for name in NAMES:
        content = FORMATS[name].text(map(FORMATS[name].board, boards)).encode()
        taken = seconds(lambda content=content: list(read_items(decode(content))), repeats=2)
        yield f"10,000 boards as {name}", f"{taken:.2f} s"
