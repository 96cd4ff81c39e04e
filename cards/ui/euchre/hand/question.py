"""What the hand page is asked."""

from contextlib import suppress
from dataclasses import dataclass, replace

from cards.errors import TableError
from cards.euchre.advice.kind_evaluation import advice_job
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.sampling import Method
from cards.euchre.game.kinds import Asked, example_of
from cards.euchre.game.position import Position
from cards.euchre.studies.findings import with_exact_values
from cards.ui.euchre.hand.exact_values import ExactValues
from cards.ui.euchre.parts.settings import Settings
from cards.work.jobs import Job


@dataclass(frozen=True)
class HandQuestion:
    asked: Asked
    method: Method
    worlds: int | None
    seed: int
    settings: Settings

    def job(self) -> Job[Tally, Evaluation]:
        return advice_job(self.asked, self.method, self.worlds, self.seed, self.settings.score, self.settings.company)

    @property
    def position(self) -> Position:
        return example_of(self.asked)

    @property
    def is_one_position(self) -> bool:
        """With every card named, and nothing supposed."""
        return isinstance(self.asked, Position) and not self.asked.supposed

    @property
    def with_open_hands(self) -> "HandQuestion":
        return replace(self, method="open")

    @property
    def exactly(self) -> ExactValues:
        return ExactValues(self.position, self.settings.score, self.seed, not self.is_one_position)

    def exact_values(self, sampled: Evaluation, counted: Evaluation | None) -> Evaluation | None:
        """The open-hand values over every world: those `counted` on request, or else the study's if it has them."""
        if counted is None and self.is_one_position and self.worlds is None:
            with suppress(TableError):  # sampling answers without it
                return with_exact_values(self.position, sampled)
        return counted
