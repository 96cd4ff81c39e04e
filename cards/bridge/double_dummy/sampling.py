"""How contracts fare over random deals around South's hand, as jobs for DDS."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from cards.bridge.double_dummy import dds
from cards.bridge.double_dummy.partners import Partners
from cards.bridge.game.contracts import SEVEN_NO_TRUMPS, Contract, Play
from cards.bridge.game.deals import EAST, WEST, Deal
from cards.bridge.game.holdings import ACE, holdings_of
from cards.bridge.game.success_rates import Chance, Comparison
from cards.decks import BRIDGE, Hand, cards_of
from cards.estimates import Estimate
from cards.work.jobs import Job, batch_count, batch_size, stream_seed

_CHANCES_A_BATCH = 10
_TRICK_COUNTS_A_BATCH = 2


@dataclass(frozen=True)
class TrickCounts:
    plays: tuple[Play, ...]
    deals: Counter[tuple[int, ...]]  # by declarer's tricks in each of the plays

    def _estimate(self, value: Callable[[tuple[int, ...]], int]) -> Estimate:
        sums = (sum(deals * value(tricks) ** power for tricks, deals in self.deals.items()) for power in range(3))
        return Estimate.from_sums(*sums)

    def _taken(self, contract: Contract, tricks: tuple[int, ...]) -> int:
        return tricks[self.plays.index(contract.play)]

    def by_tricks(self, contract: Contract) -> list[int]:
        """The deals on which declarer takes 0 to 13 tricks."""
        counts = [0] * 14
        for tricks, deals in self.deals.items():
            counts[self._taken(contract, tricks)] += deals
        return counts

    def chance(self, contract: Contract) -> Chance:
        return Chance(sum(self.by_tricks(contract)[contract.tricks :]), self.deals.total(), contract=str(contract))

    def tricks(self, contract: Contract) -> Estimate:
        return self._estimate(lambda tricks: self._taken(contract, tricks))

    def score(self, contract: Contract, vulnerable: bool) -> Estimate:
        return self._estimate(lambda tricks: contract.score(self._taken(contract, tricks), vulnerable))

    def compare(self, first: Contract, second: Contract, vulnerable: bool) -> Comparison:
        def gap(tricks: tuple[int, ...]) -> int:
            one, other = (contract.score(self._taken(contract, tricks), vulnerable) for contract in (first, second))
            return one - other

        scores = self.score(first, vulnerable), self.score(second, vulnerable)
        return Comparison((self.chance(first), self.chance(second)), scores, self._estimate(gap))


@dataclass(frozen=True)
class Layouts:
    """Random deals around South's hand, drawn evenly from those that fit. Deal n depends on the seed and n alone."""

    south: Hand
    partners: Partners | None  # None if partner may hold anything
    deals: int
    seed: int

    def _deal(self, number: int) -> Deal:
        partners, rng = self.partners, Random(stream_seed(self.seed, "layout", number))
        north = 0
        if partners:
            north = partners.hand(rng.randrange(partners.count) if partners.count > 1 else 0)
        unseen = [1 << card for card in cards_of(BRIDGE.full ^ self.south ^ north)]
        cards = rng.sample(unseen, len(unseen))
        return north or sum(cards[26:]), sum(cards[:13]), self.south, sum(cards[13:26])

    def batch(self, index: int, size: int) -> list[Deal]:
        return list(map(self._deal, range(index * size, index * size + batch_size(self.deals, size, index))))


def _west_can_lead_to_an_ace(deal: Deal) -> bool:
    suits = zip(holdings_of(deal[WEST]), holdings_of(deal[EAST]), strict=True)
    return any(west and (west | east) & ACE for west, east in suits)


def chances_job(layouts: Layouts, contracts: Sequence[Contract]) -> Job[Counter[Contract], dict[Contract, Chance]]:
    """For a run to the end: it asks only whether each contract makes."""

    def work(index: int) -> Counter[Contract]:
        deals = layouts.batch(index, _CHANCES_A_BATCH)
        in_doubt = dict.fromkeys(contracts, deals)
        if SEVEN_NO_TRUMPS in in_doubt:
            in_doubt[SEVEN_NO_TRUMPS] = [deal for deal in deals if not _west_can_lead_to_an_ace(deal)]
        return Counter({contract: sum(dds.makes(deals, contract)) for contract, deals in in_doubt.items()})

    def finish(made: Counter[Contract]) -> dict[Contract, Chance]:
        return {contract: Chance(made[contract], layouts.deals, contract=str(contract)) for contract in contracts}

    return dds.job(batch_count(layouts.deals, _CHANCES_A_BATCH), work, finish)


def plays_of(contracts: Sequence[Contract]) -> tuple[Play, ...]:
    return tuple(sorted({contract.play for contract in contracts}))


def tricks_job(layouts: Layouts, plays: tuple[Play, ...]) -> Job[Counter[tuple[int, ...]], TrickCounts]:
    """The same deals as `chances_job`, each solved in full."""

    def work(index: int) -> Counter[tuple[int, ...]]:
        deals = layouts.batch(index, _TRICK_COUNTS_A_BATCH)
        return Counter(zip(*(dds.tricks(deals, play) for play in plays), strict=True))

    return dds.job(batch_count(layouts.deals, _TRICK_COUNTS_A_BATCH), work, lambda deals: TrickCounts(plays, deals))
