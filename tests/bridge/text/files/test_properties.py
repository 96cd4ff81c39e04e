from random import Random

import pytest

from cards.bridge.game.boards import Board, Problem
from cards.bridge.text.files import read_items
from cards.textfiles import decode
from tests.bridge.support import bits
from tests.bridge.text.files.writers import FORMATS, damaged, random_boards, saved_again

TITLES = ["Tuesday pairs, 14.03.2026", "Section A", "", "Hands from the club", ",,,"]
every_format = pytest.mark.parametrize("name", FORMATS)


def found(text):
    return [
        (item.name, item.deal, item.dealer, item.vulnerable) if isinstance(item, Board) else item
        for item in read_items(text)
    ]


def expected(boards, form):
    conditions = ((b.dealer, b.vulnerable) if form.with_conditions else (None, None) for b in boards)
    return [(b.number, tuple(map(bits, b.hands)), *rest) for b, rest in zip(boards, conditions, strict=True)]


@every_format
def test_boards_come_back_among_titles_comments_and_blank_rows(name, rounds=12):
    form, rng = FORMATS[name], Random(name)
    for _ in range(rounds):
        boards = random_boards(rng, rng.randint(1, 6), form.numbered)
        texts = [rng.choice(["", "", "\n", f"{form.comment}\n"]) + form.board(board) for board in boards]
        text = "\n".join([*rng.sample(TITLES, rng.randrange(4)), form.text(texts)])
        assert found(text) == expected(boards, form), text


@every_format
def test_a_file_reads_the_same_when_saved_again(name):
    form = FORMATS[name]
    boards = random_boards(Random(name), 4, form.numbered)
    for content in saved_again(form.text(map(form.board, boards))):
        assert found(decode(content)) == expected(boards, form), content


@every_format
def test_a_damaged_board_is_reported_and_touches_no_other(name, rounds=5):
    form, rng = FORMATS[name], Random(name)
    for _ in range(rounds):
        boards = random_boards(rng, 4, form.numbered)
        for hit in boards:
            text = form.text(damaged(b, form.board, rng) if b is hit else form.board(b) for b in boards)
            items = found(text)
            problems = [item for item in items if isinstance(item, Problem)]
            assert [problem.board for problem in problems] == [hit.number], text
            others = [board for board in boards if board is not hit]
            assert [item for item in items if item not in problems] == expected(others, form), text


@every_format
def test_a_board_that_is_cut_short_touches_no_other(name, rounds=25):
    form, rng = FORMATS[name], Random(name)
    for _ in range(rounds):
        boards = random_boards(rng, 4, form.numbered)
        hit = rng.choice(boards)
        lines = form.board(hit).split("\n")
        longest = max(lines, key=len)
        lines[lines.index(longest)] = longest[: rng.randrange(len(longest) // 3, len(longest))]
        text = form.text("\n".join(lines) if b is hit else form.board(b) for b in boards)
        items = found(text)
        assert all(board in items for board in expected([b for b in boards if b is not hit], form)), text


@pytest.mark.parametrize("name", ["gib", "deals", "deal tags", "oneline", "dds"])
def test_an_unnumbered_line_keeps_its_place_wherever_it_is_cut_after_its_first_hand(name):
    form = FORMATS[name]
    first, hit, last = random_boards(Random(name), 3, form.numbered)
    lines = form.board(hit).split("\n")
    line = max(lines, key=len)
    for length in range(min(line.index(hand) + len(hand) for hand in hit.hands), len(line)):
        text = form.text([form.board(first), line[:length], form.board(last)])
        assert found(text)[-1:] == expected([last], form), text
