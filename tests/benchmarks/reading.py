"""Reading alone: a file's bytes to checked boards, in each format."""

from random import Random

from cards.bridge.text.files import read_items
from cards.textfiles import decode
from tests.benchmarks.timing import seconds
from tests.bridge.text.files.writers import FORMATS, random_boards

NAMES = ("pbn", "lin", "links by seat", "printall", "oneline", "gib", "deals", "deal column", "seat columns")


def measure():
    boards = random_boards(Random(1), 10_000, numbered=False)
    for name in NAMES:
        content = FORMATS[name].text(map(FORMATS[name].board, boards)).encode()
        taken = seconds(lambda content=content: list(read_items(decode(content))), repeats=2)
        yield f"10,000 boards as {name}", f"{taken:.2f} s"
