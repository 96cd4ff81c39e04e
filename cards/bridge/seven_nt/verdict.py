"""The verdict on one hand."""

from dataclasses import KW_ONLY, dataclass

from cards.bridge.game.deals import deal_text
from cards.bridge.game.holdings import (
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
from cards.bridge.game.success_rates import Chance, Comparison
from cards.bridge.seven_nt.refutation import refute
from cards.bridge.seven_nt.winners import nearest_winner, swaps_needed
from cards.decks import BRIDGE, SUIT_NAMES, Hand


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
    _: KW_ONLY
    # Only if deals were asked for:
    chance: Chance | None = None  # of the contract, which is 7NT unless another was named
    grand_slam: Chance | None = None  # of 7NT, whatever the contract
    comparison: Comparison | None = None
    partner: str | None = None  # how the description was understood
    partner_hands: int | None = None  # that fit it
    # Only if the contracts of a whole deal were asked for:
    seat: str | None = None
    tricks: dict[str, int] | None = None  # this seat's as declarer, by strain
    par: int | None = None  # North-South's score
    par_contracts: tuple[str, ...] = ()

    @property
    def chance_7nt(self) -> float | None:
        chance = self.grand_slam or self.chance
        return chance.mean if chance else None

    @property
    def stderr(self) -> float | None:
        """Of `chance_7nt`."""
        chance = self.grand_slam or self.chance
        return chance.stderr if chance else None

    @property
    def chance_stderr(self) -> float | None:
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
