"""Bridge: the command's start, large files, DDS against bare endplay, and the live dealer."""

import importlib.util
import subprocess
import tempfile
from pathlib import Path
from random import Random

from cards.batches import complete
from cards.bridge import analyse
from cards.bridge.dealer import dealer_job
from cards.bridge.deals import deal_text, random_deal
from cards.bridge.double_dummy import Layouts
from cards.bridge.holdings import undotted
from cards.bridge.ranking import rank_hands
from cards.pool import usable_cores
from tests.benchmarks.timing import seconds
from tests.commands import CARDLAB, ROOT

# With all four aces in South's hand, every deal goes to DDS.
FOUR_ACES, ORDINARY = "AKQ2.AQ3.AKJ4.A5", "AKT4.QJ9.763.A82"


def command(*arguments):
    subprocess.run([*CARDLAB, "bridge", *arguments], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)


def club_file(boards):
    rng = Random(boards)
    tags = '[Event "Club pairs"]\n[Board "{}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{}"]\n\n'
    return "".join(tags.format(board + 1, deal_text(random_deal(rng))) for board in range(boards))


def large_files():
    small, large = club_file(10_000), club_file(100_000)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.pbn")
        path.write_text(small)
        first = seconds(lambda: command("--file", path, "--json"))
        path.write_text(large)
        second = seconds(lambda: command("--file", path, "--json"))
    yield "10,000 boards read and judged by the command", f"{first:.2f} s (target 5 s)"
    yield "100,000 boards", f"{second:.1f} s, {second / first:.1f} times as long (target 12)"
    yield "10,000 boards read and ranked for the page", f"{seconds(lambda: rank_hands(small)):.2f} s (target 5 s)"


def against_bare_endplay(hand):
    """The same deals. endplay gets them ready made, and its time is the better of one thread and all threads."""
    from endplay.dds.solve import SolveMode, solve_all_boards, solve_board
    from endplay.types import Deal, Player

    questions = Layouts(undotted(hand), 0, 1000, seed=0).batch(0, 1000)
    deals = [Deal(deal_text(question.deal), first=Player.west) for question in questions]
    made = []
    one_thread = seconds(lambda: made.extend(not list(solve_board(deal, SolveMode.TargetOne, 1)) for deal in deals))
    all_threads = seconds(
        lambda: [solve_all_boards(deals[start : start + 200], SolveMode.TargetOne, 1) for start in range(0, 1000, 200)]
    )
    assert analyse(hand, deals=1000).chance.made == sum(made)
    ours = seconds(lambda: analyse(hand, deals=1000), repeats=3)
    return (
        f"1,000 deals of the 7NT question, {hand}",
        f"{ours:.2f} s, {ours / min(one_thread, all_threads):.2f} times bare endplay (target 1.2), "
        f"which takes {one_thread:.2f} s on one thread and {all_threads:.2f} s on all",
    )


def measure():
    yield "a warm `cardlab bridge HAND`", f"{seconds(lambda: command(ORDINARY), repeats=5):.2f} s (target 0.5 s)"
    yield from large_files()
    if importlib.util.find_spec("endplay"):
        yield from map(against_bare_endplay, (FOUR_ACES, ORDINARY))
    for threads in sorted({1, usable_cores()}):
        rate = 20 / seconds(lambda threads=threads: complete(dealer_job(20_000_000, seed=0), threads))
        yield f"the live dealer on {threads} thread(s)", f"{rate:.1f} million hands a second (target 1)"
