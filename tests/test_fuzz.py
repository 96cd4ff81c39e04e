"""Every reader on mangled input: nothing but `InputError`, and no card twice. CARDLAB_FUZZ_ROUNDS sets its length."""

import os
import tracemalloc
from contextlib import suppress
from random import Random

import pytest

from cards.bridge.game.boards import Board
from cards.bridge.text.files import holds_deals, read_items, read_one_board, read_one_hand
from cards.decks import BRIDGE, PIQUET
from cards.errors import InputError
from cards.euchre.text.reading import read_cards_alone, read_position
from cards.notation import read_cards
from cards.textfiles import decode
from cards.textfiles.lists import listed_entries
from tests.bridge.text.files.writers import FORMATS, random_boards

ROUNDS = int(os.environ.get("CARDLAB_FUZZ_ROUNDS", 400))
PIECES = [
    *"[]{}\"'|;,.:#%&=?*-_/\\<>() \t\n\r\0♠♥♦♣²ß٣İſ\ufe0f\ud800🂡xXRLDSN019",
    *["\n\n", '[Deal "', '[Board "#"]', "md|", "qx|", "ah|", "lin=", "sep=", "hand,", "North", "Board 7", "void", "10"],
]
HANDS = [
    "♠ A8\nKQJ4\n-\n♣ KJ98652",
    "my hand: AKQ4.J92.K7.Q852, 15 HCP",
    "A K Q of spades, 9 8 7♥ !DAKJ Cxxx",
    "AKQx AJTx Kx Qx",
]
POSITIONS = [
    "S1:R A 9c Ts xd|9h|order it up|?|R Q 10 L|A xh",
    "Jc Qc Jh Ah 9d Js pass pass",
    "JsAsxsxhxd|JcAcxcxhxd|JhAhxhxsxc|JdAdxdxsxc|xs|PPPT|xc|As xs xs xs",
    "R L, A K of hearts, ♦9|9c|PPPP next alone|xc R",
    "Jh Ah Kh Qs xc|9h|T|?|xs As xs xs|Ac xc xc",
]


def mangled(text, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 0, 1, 1, 3, 20, len(text)])
        other = rng.randrange(len(text) + 1)
        text = (
            text[:start]
            + rng.choice(["", rng.choice(PIECES), rng.choice(PIECES), text[other : other + 40]])
            + text[end:]
        )
    return text


def a_file(rng):
    form = rng.choice(list(FORMATS.values()))
    return form.text(map(form.board, random_boards(rng, rng.randint(1, 2), form.numbered)))


def read_as_bridge(text):
    holds_deals(text)
    for read in (read_one_board, read_one_hand):
        with suppress(InputError):
            read(text)
    with suppress(InputError):
        for board in (item for item in read_items(text) if isinstance(item, Board)):
            assert sum(map(int.bit_count, board.deal)) == sum(board.deal).bit_count(), text


def test_files():
    rng = Random(1)
    for _ in range(ROUNDS):
        text = mangled(a_file(rng) + rng.choice(["", "", a_file(rng), rng.choice(HANDS)]), rng)
        read_as_bridge(text)
        with suppress(InputError):
            assert all(0 < line <= text.count("\n") + 1 for line, _ in listed_entries(text)), text


def test_bytes():
    rng = Random(2)
    for _ in range(ROUNDS // 10):
        content = bytearray(a_file(rng).encode(rng.choice(["utf-8", "utf-16", "utf-16-be", "utf-32"])))
        start = rng.randrange(len(content))
        content[start : start + rng.choice([0, 1, len(content)])] = rng.randbytes(rng.choice([0, 1, 50]))
        with suppress(InputError):
            read_as_bridge(decode(bytes(content)))


def test_hands():
    rng = Random(3)
    for _ in range(ROUNDS):
        text = mangled(rng.choice(HANDS), rng)
        read_as_bridge(text)
        for deck in (BRIDGE, PIQUET):
            with suppress(InputError):
                cards = read_cards(text, deck)
                assert len(set(cards)) == len(cards), text


def test_euchre_positions():
    rng = Random(4)
    for _ in range(ROUNDS):
        text = mangled(rng.choice(POSITIONS), rng)
        read_cards_alone(text)
        try:
            position = read_position(text)
        except InputError:
            continue
        assert read_position(str(position)) == position, text


# Each would take hours, and not a moment, in a reader that looks ahead to the end from every place.
REPEATED = ["{", "{ ", '"', '[Deal "', "[a ", "|", "md|", "a", "A.", " ", '","\n', "lin=", "N: ", "\n", "-", "<", "9"]
OPENINGS = ["", '[Board "1"]\n', "md|1|", "note,hand\n", "handviewer.html?s="]


@pytest.mark.slow
@pytest.mark.parametrize("piece", REPEATED)
def test_one_piece_repeated_takes_bounded_memory(piece):
    for opening in OPENINGS:
        text = opening + piece * (20_000 // len(piece))
        tracemalloc.start()
        with suppress(InputError):
            sum(1 for _ in read_items(text))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 4_000_000 + 100 * len(text), opening
