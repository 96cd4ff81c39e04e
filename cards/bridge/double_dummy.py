"""The jobs as the pages call them."""

from dataclasses import dataclass, replace
from typing import Any

from cards.batches import Job
from cards.bridge import chances, dds, sampling
from cards.bridge.contracts import SEVEN_NO_TRUMPS, highest_level
from cards.bridge.contracts import STRAIN_SYMBOLS as STRAINS
from cards.bridge.deals import Deal
from cards.bridge.descriptions import Description
from cards.bridge.partners import Partners
from cards.decks import Hand
from cards.estimates import Estimate

contract_level = highest_level


@dataclass(frozen=True)
class TrickCounts:
    deals: list[int]
    chance: chances.Chance
    tricks: Estimate


def tricks_job(south: Hand, north: Hand, deals: int, seed: int) -> Job[Any, Any]:
    partners = Partners(south, Description(cards=north)) if north else None
    job: Job[Any, Any] = sampling.tricks_job(sampling.Layouts(south, partners, deals, seed), (SEVEN_NO_TRUMPS.play,))

    def finish(tally: Any) -> TrickCounts:
        counts = job.finish(tally)
        return TrickCounts(*(part(SEVEN_NO_TRUMPS) for part in (counts.by_tricks, counts.chance, counts.tricks)))

    return replace(job, finish=finish)


def contracts_job(deal: Deal) -> Job[Any, dict[str, list[int]]]:
    return dds.job(5, lambda strain: [(STRAINS[strain], list(dds.tricks_by_seat(deal, strain)))], dict)
