"""The sentences about the exchange that the page and the command both say."""

from collections.abc import Sequence

from cards.decks import PIQUET
from cards.piquet.exchange.hopes import Hope
from cards.piquet.exchange.question import cards_in
from cards.piquet.exchange.results import Discard

ASSUMPTIONS = (
    "The opponent has announced no carte blanche (unless you hold every court card), and exchanges sensibly, seeing "
    "only their own cards. Both players declare all that they hold, and play perfectly with the hands open. "
    "Each ± is one standard error, of sampling alone."
)
_SHOWN = 5
_MAIN_CHANCES = ("point", "sequence", "set", "cards", "repique")


def best_few(ranking: Sequence[Discard], own: str) -> list[Discard]:
    """Those worth showing: the best, and the player's `own`."""
    return [each for place, each in enumerate(ranking) if place < _SHOWN or each.discard == own]


def main_chances(discard: Discard) -> dict[str, str]:
    return {name: f"{discard.chances[name]:.0%}" for name in _MAIN_CHANCES}


def labels(spelling: str) -> str:
    """Like `J♠ 8♠ 7♥`."""
    return " ".join(map(PIQUET.label, cards_in(spelling)))


def advice(ranking: Sequence[Discard]) -> str:
    best, rival = ranking[:2]
    if not rival.clearly_behind:
        return f"Lay away {labels(best.discard)}, or {labels(rival.discard)}: it is too close to call."
    return f"Lay away {labels(best.discard)}: it is {_points(rival.gap)} better than the next discard."


def _points(points: float) -> str:
    return f"{points:.{1 if points >= 0.1 else 2}f} points"


def plus_or_minus(error: float) -> str:
    return f"± {error:.{1 if error >= 0.1 else 2}f}"


def verdict(discard: Discard, best: Discard) -> str:
    if discard is best:
        return "best"
    if not discard.clearly_behind:
        return "too close to call"
    return f"costs {_points(discard.gap)} {plus_or_minus(discard.gap_stderr)}"


def odds(chance: float) -> str:
    """Like `3 to 1 against` or `2.5 to 1 on`."""
    ratio = max(chance, 1 - chance) / min(chance, 1 - chance)
    shown = f"{ratio:,.0f}" if ratio >= 10 else f"{round(ratio, 1):g}"
    return "evens" if shown == "1" else f"{shown} to 1 {'against' if chance < 0.5 else 'on'}"


def hoping(hope: Hope) -> str:
    """Like `quint in spades, with K♠ or 9♠ + 8♠: 2.5 to 1 against`."""
    ways = " or ".join(labels(way).replace(" ", " + ") for way in hope.draws)
    return f"{hope.name}, with {ways}: {odds(hope.chance)}"
