"""The verdict on one hand."""

from dataclasses import dataclass, field, replace

from cards.batches import complete
from cards.bridge.deals import deal_text
from cards.bridge.double_dummy import Chance, chance_job
from cards.bridge.holdings import (
    ACE,
    SUIT_SIZE,
    Holding,
    cards_label,
    dotted,
    holding_text,
    holdings_of,
    is_solid,
    run_from_ace,
    run_needed,
    suit_top_tricks,
    top_cards,
    top_tricks,
    undotted,
)
from cards.bridge.refutation import refute
from cards.bridge.winners import nearest_winner, swaps_needed
from cards.decks import BRIDGE, SUIT_NAMES, Hand
from cards.errors import InputError
from cards.notation import read_hand


@dataclass(frozen=True)
class SuitVerdict:
    suit: str  # like "spades"
    cards: str  # like "AKT4"
    solid: bool  # an absolute winner has four solid suits
    top_tricks: int
    reason: str


@dataclass(frozen=True)
class Verdict:
    hand: str  # as PBN writes it
    absolute_winner: bool
    top_tricks: int
    swaps_needed: int
    refutation: str | None  # a PBN deal on which 7NT fails, with the hand as South
    chance: Chance | None = field(default=None, kw_only=True)  # only if deals were asked for

    @property
    def chance_7nt(self) -> float | None:
        return self.chance.mean if self.chance else None

    @property
    def stderr(self) -> float | None:
        return self.chance.stderr if self.chance else None

    @property
    def suits(self) -> tuple[SuitVerdict, ...]:
        return tuple(
            SuitVerdict(SUIT_NAMES[suit], holding_text(held), is_solid(held), suit_top_tricks(held), _reason(held))
            for suit, held in zip(BRIDGE.suits, holdings_of(undotted(self.hand)), strict=True)
        )

    @property
    def nearest_winner(self) -> str:
        return dotted(nearest_winner(undotted(self.hand)))

    @property
    def how_it_fails(self) -> str | None:
        """The defence on the deal in `refutation`."""
        refutation = refute(undotted(self.hand))
        return refutation.explanation if refutation else None

    def __str__(self) -> str:
        if self.absolute_winner:
            return "An absolute winner: it makes 7NT whatever the others hold and whatever is led."
        tricks, swaps = counted(self.top_tricks, "top trick"), counted(self.swaps_needed, "card")
        return f"Not a sure 7NT: it has {tricks}, and is {swaps} away from an absolute winner."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _reason(holding: Holding) -> str:
    length, run = holding.bit_count(), run_from_ace(holding)
    if not holding:
        return "A void: nothing stops a lead in this suit."
    if not holding & ACE:
        return "No ace: a defender can lead it and win."
    if run == length:
        return "The ace wins its trick." if length == 1 else f"The top {length} cards: each wins a trick."
    if is_solid(holding):
        outstanding = SUIT_SIZE - length
        return f"The others hold only {outstanding}, which fall under your top {outstanding}; then the rest are good."
    *others, last = (rank.replace("T", "10") for rank in holding_text(top_cards(run_needed(length)) & ~holding))
    missing = f"{', '.join(others)} and {last}" if others else last
    return f"Needs its top {run_needed(length)} cards, and lacks the {missing}."


def swap_labels(hand: Hand) -> tuple[str, str]:
    """The cards to give up and the cards to take, for the nearest absolute winner."""
    winner = nearest_winner(hand)
    return cards_label(hand & ~winner), cards_label(winner & ~hand)


def judge(hand: Hand) -> Verdict:
    refutation = refute(hand)
    deal = deal_text(refutation.deal) if refutation else None
    return Verdict(dotted(hand), refutation is None, top_tricks(hand), swaps_needed(hand), deal)


def read_partner(text: str | None) -> Hand:
    """Partner's hand, or 0 if it is left to chance."""
    try:
        return 0 if text is None else read_hand(text, BRIDGE)
    except InputError as error:
        raise type(error)(f"Partner's hand: {error}") from None


def analyse(text: str, *, deals: int | None = None, seed: int = 0, partner: str | None = None) -> Verdict:
    """Whether a hand is sure to make 7NT. Raises `InputError` if the text is not 13 cards.

    With `deals`, the other cards are dealt that many times, or only the defenders' if `partner` is given, for the
    double-dummy chance of 7NT. That raises `CardLabError` where endplay is not installed.

    >>> verdict = analyse("AKQ2.AKQ.AKQ.AKQ")
    >>> verdict.absolute_winner, verdict.top_tricks, verdict.nearest_winner
    (False, 12, 'AKQJ.AKQ.AKQ.AKQ')
    """
    hand = read_hand(text, BRIDGE)
    if deals is None:
        if partner is not None:
            raise InputError("Partner's hand counts only toward the chance of 7NT, so give a number of deals too.")
        return judge(hand)
    return replace(judge(hand), chance=complete(chance_job(hand, read_partner(partner), deals, seed)))
