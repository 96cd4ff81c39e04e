"""Many tabs on one server: their answers, their turns, the end of their work, and the memory.

Ten tabs are a real browser's, on the same machine. Fifty would need cores of their own, so those are light ones.
"""

import asyncio
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random

import psutil

from cards.decks import BRIDGE, EUCHRE, PIQUET
from cards.limits import MAX_PAGE_DEALS, MAX_PAGE_WORLDS
from tests.benchmarks.light_tab import LightTab
from tests.benchmarks.timing import spread
from tests.browser import harness

ANALYSES = 200
IDLE_SHARE_OF_A_CORE = 0.1
ORDINARY = [
    *[("euchre", {"method": "blind"})] * 4,
    *[("euchre", {"method": "open", "worlds": 2_000})] * 2,
    ("bridge", {"deals": 20}),
    ("euchre", {"method": "blind", "score": "8-7"}),
    ("bridge", {"deals": 20}),
    ("piquet", {"top": 8}),
]
LONGEST = [
    *[("euchre", {"method": "blind", "worlds": MAX_PAGE_WORLDS})] * 5,
    *[("euchre", {"method": "open", "worlds": MAX_PAGE_WORLDS})] * 3,
    *[("bridge", {"deals": MAX_PAGE_DEALS})] * 2,
]
_FINISHED = "[data-run={}][data-state=finished]"
# For each game: what shows that the answer is complete, and where it stands.
_ANSWERS = {
    "euchre": (_FINISHED.format("euchre-advice"), ".cl-values td:nth-child(2)"),
    "bridge": (_FINISHED.format("bridge-chance"), ".cl-chances"),
    "piquet": (".cl-sentence", ".cl-sentence"),
}


def _random_hand(game, rng):
    if game == "euchre":
        *hand, up = map(EUCHRE.code, rng.sample(EUCHRE.cards, 6))
        return {"position": f"{''.join(hand)}|{up}|{'P' * rng.randrange(7)}"}
    deck = BRIDGE if game == "bridge" else PIQUET
    return {"hand": deck.dotted(deck.deal(deck.hand_sizes[0], rng))}


class User:
    """A tab, and so a session, that stays on one game's page."""

    def __init__(self, context, server, game, **options):
        self.server, self.game, self.options = server, game, options
        self.page = context.new_page()
        self.page.goto(server.url(game))
        self.rest()

    def rest(self):
        harness.clear(self.page)
        harness.answer(self.page).wait_for(state="detached")
        harness.settled(self.page)

    def ask(self, hand, **options):
        self.asked = time.perf_counter()
        harness.follow(self.page, self.server.url(self.game, **hand, **self.options | options))

    def seconds_until(self, selector=None):
        return harness.seconds_until(self.page, selector or _ANSWERS[self.game][0], self.asked)

    def answer(self):
        self.seconds_until()
        harness.settled(self.page)
        figures = self.page.locator(_ANSWERS[self.game][1]).all_inner_texts()
        assert figures
        return figures

    def analyse(self, hand, **options):
        """Go from one answer straight to the next."""
        self.page.evaluate("window.before = document.querySelector('textarea').value")
        self.ask(hand, **options)
        changed = "window.before !== document.querySelector('textarea').value"
        self.page.wait_for_function(f"{changed} && document.querySelector('[data-test-script-state=notRunning]')")


def _total(server, read):
    """Summed over the server and its worker processes."""
    parent, total = psutil.Process(server.pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += read(process)
    return total


def _megabytes(server):
    return _total(server, lambda process: process.memory_info().rss) / 1e6


def _seconds_until_idle(server, start, window=0.4):
    def cpu():
        return _total(server, lambda process: sum(process.cpu_times()[:2]))

    while time.perf_counter() - start < 60:
        began, before = time.perf_counter(), cpu()
        time.sleep(window)
        if cpu() - before < IDLE_SHARE_OF_A_CORE * window:
            return began - start
    return float("inf")


def _answer_alone(context, server, user, hand):
    twin = User(context, server, user.game, **user.options)
    with twin.page:
        twin.ask(hand)
        return twin.answer()


def _same_answers(context, users, rng):
    hands = [_random_hand(user.game, rng) for user in users]
    with harness.serve() as other:  # the same one would remember the answers
        alone = [_answer_alone(context, other, *question) for question in zip(users, hands, strict=True)]
    start = time.perf_counter()
    for user, hand in zip(users, hands, strict=True):
        user.ask(hand)
    same = sum(user.answer() == expected for user, expected in zip(users, alone, strict=True))
    yield (
        "ten users at once get the answers they get alone",
        f"{same} of {len(users)}, in {time.perf_counter() - start:.1f} s",
    )
    for user in users:
        user.rest()


def _turns_and_endings(server, long_runners, euchre, bridge, rng):
    for user in long_runners:
        longest = {"worlds": MAX_PAGE_WORLDS} if user.game == "euchre" else {"deals": MAX_PAGE_DEALS}
        user.ask(_random_hand(user.game, rng), **longest)
    for user in long_runners:
        user.seconds_until("[data-state=running]")
    beside = f"beside {len(long_runners)} long runs"
    verdicts, short_runs = [], []
    for _ in range(5):
        bridge.ask(_random_hand("bridge", rng))
        verdicts.append(bridge.seconds_until(".cl-sentence"))
        bridge.rest()
        euchre.ask(_random_hand("euchre", rng), worlds=500)
        short_runs.append(euchre.seconds_until())
        euchre.rest()
    going = sum(user.page.locator("[data-state=running]").count() for user in long_runners)
    yield f"a bridge verdict {beside}", f"{spread(verdicts)} (target 1 s)"
    yield f"a run of 500 worlds {beside}", f"{spread(short_runs)}, with {going} of them still running"

    for user in long_runners:
        user.page.close()
    yield "work ends after their tabs close", f"{_seconds_until_idle(server, time.perf_counter()):.1f} s (target 5 s)"
    euchre.ask(_random_hand("euchre", rng), worlds=MAX_PAGE_WORLDS)
    euchre.seconds_until(".cl-values")
    euchre.ask(_random_hand("euchre", rng), worlds=100)
    yield "work ends after a change of hand", f"{_seconds_until_idle(server, euchre.asked):.1f} s (target 5 s)"


def _memory(server, users, rng):
    small = {"euchre": {"worlds": 100}, "bridge": {"deals": 1}, "piquet": {}}
    readings = []
    for count in range(1, ANALYSES + 1):
        user = users[count % len(users)]
        if count > len(users):
            user.seconds_until()
        user.analyse(_random_hand(user.game, rng), **small[user.game])
        if count % 50 == 0:
            readings.append(f"{_megabytes(server):.0f}")
    yield f"server memory at each 50 of {ANALYSES} analyses", f"{', '.join(readings)} MB (target: level, under 650)"


async def _alone(server, game, params):
    tab = LightTab(server, game, params)
    answer = await tab.answer()
    await tab.close()
    return answer


async def _crowd(server, longest, ordinary):
    """Open them all at once. Returns the ordinary tabs' answers, and the figures."""
    start, memory = time.monotonic(), [_megabytes(server)]

    async def timed(tab):
        return await tab.answer(), time.monotonic() - start

    async def watch_memory():
        while True:
            await asyncio.sleep(0.5)
            memory.append(_megabytes(server))

    long_tabs, tabs = ([LightTab(server, *question) for question in questions] for questions in (longest, ordinary))
    meanwhile = [asyncio.create_task(each) for each in (watch_memory(), *(tab.answer() for tab in long_tabs))]
    answers, seconds = zip(*await asyncio.gather(*map(timed, tabs)), strict=True)
    going = sum(not task.done() for task in meanwhile[1:])
    for task in meanwhile:
        task.cancel()
    await asyncio.gather(*(tab.close() for tab in (*long_tabs, *tabs)))
    return answers, [
        ("of 50 tabs, the 40 ordinary ones have a first answer", spread([tab.first_estimate - start for tab in tabs])),
        (f"and finish, beside {going} longest runs still going", f"{spread(seconds)} (target 45 s)"),
        ("server memory before and with 50 tabs", f"{memory[0]:.0f} MB, at most {max(memory):.0f} MB (target 650)"),
    ]


def fifty_tabs(server):
    rng = Random(2)
    longest, ordinary = (
        [(game, _random_hand(game, rng) | options) for game, options in kinds] for kinds in (LONGEST, ORDINARY * 4)
    )
    for path in harness.PAGES:  # so that the memory includes the tables
        asyncio.run(_alone(server, path, {}))
    answers, figures = asyncio.run(_crowd(server, longest, ordinary))
    yield from figures
    with harness.serve() as other:  # the same one would remember the answers
        alone = [asyncio.run(_alone(other, *question)) for question in ordinary]
    same = sum(answer == expected for answer, expected in zip(answers, alone, strict=True))
    yield "their whole pages are those that they get alone", f"{same} of {len(answers)}"


async def _sixty_deals(beside_long_run):
    """On a server of its own, so that the same deals are solved each time."""
    hand = {"hand": "KT42.Q93.A75.J86", "contract": "1NT"}  # a level deal in no-trumps is the slowest to solve
    with harness.serve() as server:
        for game, params in (("euchre", {}), ("bridge", hand | {"deals": 4, "seed": 1})):
            await _alone(server, game, params)
        longest = LightTab(server, "euchre", {"position": "JcTsAsAhTd|Js|PPP", "worlds": MAX_PAGE_WORLDS})
        going = [asyncio.create_task(longest.answer())] if beside_long_run else []
        await asyncio.sleep(1)
        start = time.monotonic()
        await _alone(server, "bridge", hand | {"deals": 60})
        assert not any(task.done() for task in going)
        return time.monotonic() - start


def bridge_beside_euchre():
    alone, beside = (asyncio.run(_sixty_deals(each)) for each in (False, True))
    figures = f"{alone:.1f} s and {beside:.1f} s: {beside / alone:.1f} times as long (target at most 3)"
    return "60 bridge deals, alone and beside a long euchre run", figures


def _ten_tabs(server, browser):
    rng, context = Random(1), harness.new_context(browser)
    users = [User(context, server, game, **options) for game, options in ORDINARY]
    *long_runners, euchre, bridge, piquet = users
    yield from _same_answers(context, users, rng)
    yield from _turns_and_endings(server, long_runners, euchre, bridge, rng)
    yield from _memory(server, [euchre, bridge, piquet], rng)


def measure() -> Iterator[tuple[str, str]]:
    yield bridge_beside_euchre()
    # An empty cache, as on a free host: the compiler's own memory counts too.
    with tempfile.TemporaryDirectory() as cache, harness.serve(CARDLAB_CACHE=cache) as server:
        yield from fifty_tabs(server)
        with harness.chromium() as browser:
            yield from _ten_tabs(server, browser)
