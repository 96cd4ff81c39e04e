"""Bridge: the command's start, large files, DDS against bare endplay, and the live dealer."""

import importlib.util
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from cards.bridge import analyse
from cards.bridge.double_dummy.partners import Partners
from cards.bridge.double_dummy.sampling import Layouts, tricks_job
from cards.bridge.game.contracts import read_contract
from cards.bridge.game.deals import deal_text, random_deal
from cards.bridge.game.holdings import undotted
from cards.bridge.seven_nt.dealer import dealer_job
from cards.bridge.seven_nt.ranking import rank_hands
from cards.bridge.text.descriptions import read_description
from cards.work.pool import usable_cores
from cards.work.runs import complete
from tests.benchmarks.timing import seconds
from tests.commands import CARDLAB, ROOT

# With all four aces in South's hand, every deal goes to DDS.
FOUR_ACES, ORDINARY = "AKQ2.AQ3.AKJ4.A5", "AKT4.QJ9.763.A82"
SIX_SPADES = "KQ9542.83.K72.64"


def command(*arguments, text=None):
    """What it prints, if it is given a `text` to read."""
    output = subprocess.PIPE if text else subprocess.DEVNULL
    return subprocess.run(
        [*CARDLAB, "bridge", *arguments], cwd=ROOT, input=text, stdout=output, text=True, check=True
    ).stdout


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


def beside(ours, bare):
    return f"{ours:.2f} s, {ours / bare:.2f} times bare endplay's {bare:.2f} s (target 1.2)"


def solved_by_endplay(layouts, contract, *question):
    """The time and the answers. endplay gets the same deals ready made, and solves them on all threads."""
    from endplay.dds.solve import solve_all_boards
    from endplay.types import Deal, Denom, Player

    first, trump = Player(contract.declarer).lho, Denom(contract.strain)
    deals, answers = [Deal(deal_text(each), first=first, trump=trump) for each in layouts.batch(0, layouts.deals)], []
    parts = [deals[start : start + 200] for start in range(0, len(deals), 200)]
    return seconds(lambda: [answers.extend(map(list, solve_all_boards(part, *question))) for part in parts]), answers


def layouts_of(hand, partner):
    return Layouts(undotted(hand), partner and Partners(undotted(hand), read_description(partner)), 1000, seed=0)


def chance_of(hand, contract, partner=None):
    """As the command asks: only whether it makes."""
    from endplay.dds.solve import SolveMode

    bid, verdicts = read_contract(contract), []
    bare, defences = solved_by_endplay(layouts_of(hand, partner), bid, SolveMode.TargetOne, 14 - bid.tricks)
    ours = seconds(lambda: verdicts.append(analyse(hand, deals=1000, partner=partner, contract=contract)))
    assert verdicts[0].chance.made == defences.count([])
    return f"1,000 deals of {contract}, {hand} opposite {partner or 'any hand'}", beside(ours, bare)


def tricks_of(hand, contract, partner):
    """As the page asks: how many tricks."""
    from endplay.dds.solve import SolveMode

    bid, counts = read_contract(contract), []
    bare, defences = solved_by_endplay(layouts_of(hand, partner), bid, SolveMode.OptimalOne)
    ours = seconds(lambda: counts.append(complete(tricks_job(layouts_of(hand, partner), (bid.play,)))))
    assert counts[0].deals == Counter((13 - tricks,) for (_, tricks), *_ in defences)
    return f"1,000 deals of {contract} with their tricks counted", beside(ours, bare)


def pars_of_a_file():
    """Ours is the whole command, with its start."""
    from endplay.dds import calc_all_tables, par
    from endplay.parsers import pbn
    from endplay.types import Player

    text, theirs, printed = club_file(30), [], []

    def bare():
        boards = pbn.loads(text)
        tables = calc_all_tables(board.deal for board in boards)
        theirs.extend(par(tables[place], board.vul, Player.north).score for place, board in enumerate(boards))

    ours = seconds(lambda: printed.extend(command("--file", "-", "--contracts", "--json", text=text).splitlines()))
    figure = beside(ours, seconds(bare))
    assert [json.loads(line)["par"] for line in printed[::4]] == theirs
    return "a file of 30 boards with all its pars", figure


def against_bare_endplay():
    yield chance_of(FOUR_ACES, "7NT")
    yield chance_of(ORDINARY, "7NT")
    yield chance_of(SIX_SPADES, "4S", "15-17 balanced")
    yield tricks_of(SIX_SPADES, "4S", "15-17 balanced")
    yield pars_of_a_file()


def measure():
    yield "a warm `cardlab bridge HAND`", f"{seconds(lambda: command(ORDINARY), repeats=5):.2f} s (target 0.5 s)"
    yield from large_files()
    if importlib.util.find_spec("endplay"):
        yield from against_bare_endplay()
    for threads in sorted({1, usable_cores()}):
        rate = 20 / seconds(lambda threads=threads: complete(dealer_job(20_000_000, seed=0), threads))
        yield f"the live dealer on {threads} thread(s)", f"{rate:.1f} million hands a second (target 1)"
