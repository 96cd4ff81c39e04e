"""The sentences that the page and the command both say."""

from cards.decks import PIQUET, RANK_NAMES
from cards.piquet.classes import RANKS
from cards.piquet.classification import Classification
from cards.piquet.declarations import Declarations


def percent(chance: float) -> str:
    """An exact chance, never rounded to a certainty that it is not."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "under 0.1%" if chance < 0.001 else "over 99.9%" if chance > 0.999 else f"{chance:.1%}"


def one_in(chance: float, what: str = "1") -> str:
    return f"{what} in {1 / chance:,.{1 if chance > 0.1 else 0}f}"


def standing(found: Classification) -> str:
    """How the class ranks by probability."""
    likelier, rarer = found.rank - 1, found.classes - (found.rank - 1) - found.tied
    counts = {"likelier": likelier, "just as likely": found.tied - 1, "rarer": rarer}
    parts = [
        f"{f'{count:,}' if count else 'none'} {'is' if count < 2 else 'are'} {how}" for how, count in counts.items()
    ]
    return f"Of the other {found.classes - 1:,} classes, {parts[0]}, {parts[1]} and {parts[2]}."


def prospects(declared: Declarations) -> str:
    side = "ahead" if declared.mean_net >= 0 else "behind"
    return (
        f"The declarations leave this hand {abs(declared.mean_net):.1f} points {side} on average; "
        f"it outscores {percent(declared.ahead)} of opposing hands."
    )


def counted_ranks(top: int) -> str:
    if top == RANKS:
        return "every card"
    *higher, lowest = (f"{RANK_NAMES.get(rank, rank)}s" for rank in PIQUET.ranks[::-1][:top])
    return f"the {', '.join(higher)} and {lowest}" if higher else f"the {lowest}"
