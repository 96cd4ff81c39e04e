"""A whole match, batch by batch: on threads, or for a player in Python on processes."""

import operator
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path

from cards.errors import InputError
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.python_players import seeded_lots
from cards.euchre.matches.saving import save
from cards.euchre.matches.tallies import MatchTally
from cards.work.jobs import Job, batch_count, batch_size, stream_seed
from cards.work.pool import usable_cores
from cards.work.runs import Progress, follow

_DEALS_A_GAME = 10  # about
_IDLE_SECONDS = 30  # after which a process whose parent was killed ends too
_FIXED_HASHES = {"PYTHONHASHSEED": "0"}  # or a set of cards would have another order in each process


@dataclass(frozen=True)
class Plan:
    match: Match
    samples: int  # duplicate deals, or pairs of games
    is_of_games: bool = False
    folder: Path | None = None  # to save them in

    @property
    def has_python(self) -> bool:
        return self.match.player.is_python or self.match.opponent.is_python

    @property
    def _batch(self) -> int:
        deals = min(self.match.player.batch, self.match.opponent.batch)
        return deals // _DEALS_A_GAME if self.is_of_games else deals

    def tally(self, batch: int) -> MatchTally:
        match, start, count = self.match, batch * self._batch, batch_size(self.samples, self._batch, batch)
        with seeded_lots(stream_seed(match.seed, "lots", batch)) if self.has_python else nullcontext():
            played = match.games(start, count) if self.is_of_games else match.deals(start, count)
            if self.folder:
                save(match, played.deals, start, self.is_of_games, self.folder)
        return MatchTally.of(played)

    @property
    def job(self) -> Job[MatchTally, MatchTally]:
        return Job(batch_count(self.samples, self._batch), self.tally, operator.add, lambda tally: tally)


def _tally_in_process(plan: Plan, batch: int) -> MatchTally:
    with redirect_stdout(sys.stderr):  # what a player prints stays out of the result
        return plan.tally(batch)


@contextmanager
def _on_processes(plan: Plan, count: int) -> Iterator[Job[MatchTally, MatchTally]]:
    from loky import BrokenProcessPool, ProcessPoolExecutor  # slow to import

    ignoring_ctrl_c = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    pool = ProcessPoolExecutor(
        min(count, plan.job.batches), timeout=_IDLE_SECONDS, env=_FIXED_HASHES, **ignoring_ctrl_c
    )
    try:
        yield replace(plan.job, work=lambda batch: pool.submit(_tally_in_process, plan, batch).result())
    except BrokenProcessPool:
        raise InputError(
            "The process that ran the player ended without an answer. The player may have crashed it."
        ) from None
    finally:
        pool.shutdown(kill_workers=True)


def tallies(plan: Plan, cores: int | None = None) -> Generator[Progress[MatchTally]]:
    """Run the match to its end, and say now and then how far it is. Close it to stop early."""
    cores = cores or usable_cores()
    placed = _on_processes(plan, cores) if plan.has_python else nullcontext(plan.job)
    with placed as job, closing(follow(job, cores)) as reports:
        yield from reports
