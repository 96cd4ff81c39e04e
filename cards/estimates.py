"""Sampled quantities and their errors."""

from dataclasses import dataclass
from math import sqrt

# A difference smaller than this many standard errors is "too close to call".
CLEAR_MARGIN = 2.0
_Z_95 = 1.959964


@dataclass(frozen=True)
class Estimate:
    mean: float
    stderr: float

    @classmethod
    def from_sums(cls, count: float, total: float, total_of_squares: float) -> "Estimate":
        mean = total / count
        return cls(mean, sqrt(max(total_of_squares / count - mean * mean, 0.0) / max(count - 1, 1)))

    @property
    def is_clear(self) -> bool:
        """Whether it differs from zero by more than sampling would explain."""
        return abs(self.mean) > CLEAR_MARGIN * self.stderr


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """A 95% interval for a chance, which stays honest at no successes and at no failures."""
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    centre, scale = successes + _Z_95**2 / 2, trials + _Z_95**2
    return (
        0.0 if successes == 0 else (centre - spread) / scale,
        1.0 if successes == trials else (centre + spread) / scale,
    )
