"""Double-dummy questions as jobs: the chance of 7NT, the spread of no-trump tricks, and a deal's twenty contracts."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from operator import add
from random import Random

from cards.batches import Job, batch_count, batch_size, stream_seed
from cards.bridge import dds
from cards.bridge.deals import SOUTH, WEST, Deal, checked_deal
from cards.bridge.holdings import ACE
from cards.decks import BRIDGE, Hand, cards_of
from cards.estimates import Estimate, wilson_interval
from cards.limits import MAX_DEALS, MAX_SEED, check_range

STRAINS = ("♠", "♥", "♦", "♣", "NT")

_ACES = BRIDGE.from_holdings([ACE] * 4)
_SLAM_QUESTIONS_A_BATCH = 20
_TRICK_COUNTS_A_BATCH = 2


@dataclass(frozen=True)
class Chance:
    """How often South makes 7NT, with every card visible to all four players."""

    made: int
    deals: int

    @property
    def mean(self) -> float:
        return self.made / self.deals

    @property
    def stderr(self) -> float:
        return sqrt(self.mean * (1 - self.mean) / self.deals)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval, which still has a width when every deal fails or every deal makes."""
        return wilson_interval(self.made, self.deals)

    def __str__(self) -> str:
        low, high = (f"{bound:.{1 if self.deals < 2000 else 2}%}" for bound in self.interval)
        if self.made == 0:
            return f"7NT made on none of {self.deals:,} deals, so its chance is probably under {high}."
        if self.made == self.deals:
            return f"7NT made on all of {self.deals:,} deals, so its chance is probably over {low}."
        share = f"{self.mean:.{1 if self.deals < 2000 else 2}%}"
        return f"7NT made on {self.made:,} of {self.deals:,} deals: {share} (95% interval {low} to {high})."


@dataclass(frozen=True)
class TrickCounts:
    deals: tuple[int, ...]  # by South's tricks in no-trumps, 0 to 13

    @property
    def chance(self) -> Chance:
        return Chance(self.deals[13], sum(self.deals))

    @property
    def tricks(self) -> Estimate:
        return Estimate.from_sums(
            *(sum(n * tricks**power for tricks, n in enumerate(self.deals)) for power in range(3))
        )


class Layouts:
    """Random deals around South's hand, and North's if it is given. Deal n depends on the seed and on n alone."""

    def __init__(self, south: Hand, north: Hand, deals: int, seed: int) -> None:
        checked_deal((north, 0, south, 0))
        self._south, self._north = south, north
        self._deals = check_range("The number of deals", deals, 1, MAX_DEALS)
        self._seed = check_range("The seed", seed, 0, MAX_SEED)
        self._unseen = [1 << card for card in cards_of(BRIDGE.full ^ south ^ north)]

    def _deal(self, number: int) -> Deal:
        cards = Random(stream_seed(self._seed, "layout", number)).sample(self._unseen, len(self._unseen))
        return self._north or sum(cards[26:]), sum(cards[:13]), self._south, sum(cards[13:26])

    def batch(self, index: int, size: int) -> list[dds.Question]:
        numbers = range(index * size, index * size + batch_size(self._deals, size, index))
        return [dds.Question(self._deal(number), dds.NO_TRUMPS, SOUTH) for number in numbers]


def chance_job(south: Hand, north: Hand, deals: int, seed: int) -> Job[Chance, Chance]:
    """`north` is 0 if partner's cards are dealt at random too."""
    layouts = Layouts(south, north, deals, seed)
    dds.require()

    def work(index: int) -> Chance:
        questions = layouts.batch(index, _SLAM_QUESTIONS_A_BATCH)
        open_questions = [each for each in questions if not each.deal[WEST] & _ACES]  # West would cash an ace
        return Chance(sum(dds.makes_grand_slam(open_questions)), len(questions))

    def merge(first: Chance, second: Chance) -> Chance:
        return Chance(first.made + second.made, first.deals + second.deals)

    return Job(batch_count(deals, _SLAM_QUESTIONS_A_BATCH), work, merge, lambda tally: tally, executor=dds.EXECUTOR)


def tricks_job(south: Hand, north: Hand, deals: int, seed: int) -> Job[Counter[int], TrickCounts]:
    """The same deals as `chance_job`, each solved in full."""
    layouts = Layouts(south, north, deals, seed)
    dds.require()
    return Job(
        batch_count(deals, _TRICK_COUNTS_A_BATCH),
        lambda index: Counter(dds.declarer_tricks(layouts.batch(index, _TRICK_COUNTS_A_BATCH))),
        add,
        lambda tally: TrickCounts(tuple(tally[tricks] for tricks in range(14))),
        executor=dds.EXECUTOR,
    )


def contracts_job(deal: Deal) -> Job[dict[str, list[int]], dict[str, list[int]]]:
    """Each declarer's tricks, by strain and then by seat."""
    dds.require()

    def work(strain: int) -> dict[str, list[int]]:
        return {STRAINS[strain]: dds.declarer_tricks([dds.Question(deal, strain, seat) for seat in range(4)])}

    return Job(len(STRAINS), work, lambda first, second: first | second, dict, executor=dds.EXECUTOR)


def contract_level(tricks: int) -> int:
    """The highest contract that these tricks make, or 0."""
    return max(tricks - 6, 0)
