"""What a suit is worth. A holding is one suit of a hand, as a bit set with the ace highest."""

from functools import cache

from cards.decks import BRIDGE, SUIT_SYMBOLS, Hand

Holding = int

SUIT_SIZE = 13
WHOLE_SUIT = (1 << SUIT_SIZE) - 1
ACE = 1 << SUIT_SIZE - 1
HOLDINGS = range(WHOLE_SUIT + 1)


def holdings_of(hand: Hand) -> tuple[Holding, Holding, Holding, Holding]:
    """`BRIDGE.holdings`, unrolled: a large file calls it millions of times."""
    return hand & WHOLE_SUIT, hand >> 13 & WHOLE_SUIT, hand >> 26 & WHOLE_SUIT, hand >> 39


def top_cards(count: int) -> Holding:
    return WHOLE_SUIT ^ WHOLE_SUIT >> count


def highest_cards(holding: Holding, count: int) -> Holding:
    """The `count` highest cards of a holding, or all of a shorter one."""
    for _ in range(holding.bit_count() - count):
        holding &= holding - 1
    return holding


def lowest_cards(holding: Holding, count: int) -> Holding:
    return holding ^ highest_cards(holding, max(holding.bit_count() - count, 0))


def run_from_ace(holding: Holding) -> int:
    return SUIT_SIZE - (WHOLE_SUIT ^ holding).bit_length()


def run_needed(length: int) -> int:
    """The top cards that make a suit solid: all of it, or as many as the other three players hold."""
    return min(length, SUIT_SIZE - length)


def is_solid(holding: Holding) -> bool:
    """Whether the suit stops any lead and then wins a trick with every card."""
    return bool(holding & ACE) and run_from_ace(holding) >= run_needed(holding.bit_count())


@cache
def suit_top_tricks(holding: Holding) -> int:
    return holding.bit_count() if is_solid(holding) else run_from_ace(holding)


@cache
def suit_points(holding: Holding) -> int:
    """Four for the ace, down to one for the jack."""
    return sum(points for points in (1, 2, 3, 4) if holding & ACE >> 4 - points)


holding_text = cache(BRIDGE.holding_text)


def holding_label(suit: int, holding: Holding) -> str:
    """Like `♠A K 10 4`."""
    return SUIT_SYMBOLS[BRIDGE.suits[suit]] + (" ".join(holding_text(holding)).replace("T", "10") or "–")


def cards_label(cards: Hand) -> str:
    """Like `♠7 2, ♥3`."""
    return ", ".join(holding_label(suit, holding) for suit, holding in enumerate(holdings_of(cards)) if holding)


def dotted(hand: Hand) -> str:
    return ".".join(map(holding_text, holdings_of(hand)))


@cache
def holdings_by_text() -> dict[str, Holding]:
    texts = [""]
    for rank in BRIDGE.ranks:
        texts += [rank + text for text in texts]
    return dict(zip(texts, HOLDINGS, strict=True))


def undotted(text: str) -> Hand:
    """The hand that `dotted` wrote. A user's text goes through `cards.notation`."""
    spades, hearts, diamonds, clubs = map(holdings_by_text().__getitem__, text.split("."))
    return spades | hearts << 13 | diamonds << 26 | clubs << 39


def top_tricks(hand: Hand) -> int:
    return sum(map(suit_top_tricks, holdings_of(hand)))


def high_card_points(hand: Hand) -> int:
    return sum(map(suit_points, holdings_of(hand)))


def shape_name(lengths: tuple[int, ...]) -> str:
    """Like `4-4-3-2`."""
    return "-".join(map(str, sorted(lengths, reverse=True)))


def shape(hand: Hand) -> str:
    return shape_name(tuple(map(int.bit_count, holdings_of(hand))))
