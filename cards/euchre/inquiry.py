"""All that can be asked about a position, answered in one way for the function and the command."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cards.errors import InputError
from cards.euchre.advice.evaluation import check_options
from cards.euchre.advice.kind_evaluation import advice_job, trials_for
from cards.euchre.advice.results import Evaluation, Why
from cards.euchre.advice.sampling import Method
from cards.euchre.advice.supposing import supposing
from cards.euchre.exact.evaluation import evaluate_exactly
from cards.euchre.game.game_score import Score
from cards.euchre.game.gaps import GappedPosition, Recalled, filled
from cards.euchre.game.kinds import Asked, Kind, example_of
from cards.euchre.game.position import Position
from cards.euchre.player.styles import Company
from cards.euchre.why.comparison import pair_to_compare, read_compared, why_job
from cards.euchre.why.nearby import has_nearby, nearby_job
from cards.limits import MAX_THREADS, check_length, check_range
from cards.work.runs import complete


@dataclass(frozen=True)
class Inquiry:
    """Making one checks whatever does not depend on the position."""

    method: Method
    worlds: int | None
    seed: int
    threads: int | None
    company: Company
    exact: bool
    suppose: str | None
    why: bool
    compare: str | Sequence[str] | None

    def __post_init__(self) -> None:
        check_options(self.method, self.worlds, self.seed, self.exact)
        if self.threads is not None:
            check_range("The number of threads", self.threads, 1, MAX_THREADS)
        if self.suppose is not None and check_length(self.suppose) and self.exact:
            raise InputError("A supposition is answered by sampling, so leave out exact.")

    @property
    def asks_why(self) -> bool:
        return self.why or self.compare is not None

    def as_asked(self, asked: Asked) -> Asked:
        """With its supposition."""
        if self.asks_why and isinstance(asked, Kind):
            raise InputError("A kind of hand has no one reason. To ask why, name all five cards.")
        return supposing(asked, self.suppose, self.method) if self.suppose else asked

    def _why(self, position: Recalled, score: Score | None, found: Evaluation, named: tuple[str, ...]) -> Why | None:
        if (pair := pair_to_compare(filled(position), found, named)) is None:
            return None
        trials = trials_for(position, self.method, score, self.company, self.seed)
        why = complete(why_job(trials, *pair, self.seed), self.threads)
        if why and found.best and self.method == "blind" and isinstance(position, Position) and has_nearby(position):
            return replace(why, turns_on=complete(nearby_job(position, found.best, score, self.company), self.threads))
        return why

    def answer(self, asked: Asked, score: Score | None, report: Callable[[int, int], None] | None = None) -> Evaluation:
        """Of what `as_asked` gave. An exact run tells `report` how far it is."""
        named = () if self.compare is None else read_compared(self.compare, example_of(asked))
        if self.exact:
            if isinstance(asked, GappedPosition):
                raise InputError("A position with gaps cannot be worked out exactly. Name each card that was played.")
            found = evaluate_exactly(asked, score, self.seed, self.threads, report)
        else:
            found = complete(advice_job(asked, self.method, self.worlds, self.seed, score, self.company), self.threads)
        if self.asks_why and not isinstance(asked, Kind):
            return replace(found, why=self._why(asked, score, found, named))
        return found
