"""Someone who has only what `cardlab card --json` prints, and a `View`. Nothing here comes from the product."""

from collections import Counter

SUITS = {"c": "clubs", "s": "spades", "h": "hearts", "d": "diamonds"}
NEXT = {"clubs": "spades", "spades": "clubs", "hearts": "diamonds", "diamonds": "hearts"}
TRUMP_NAMES = {"A": "trump_ace", "K": "trump_king", "Q": "trump_queen"}


def _trump_name(card, trump):
    if card[0] == "J":
        return "right_bower" if SUITS[card[1]] == trump else "left_bower"
    return TRUMP_NAMES.get(card[0], "trump")


def count(terms, view, trump):
    is_round_one = len(view.bids) < 4
    picks_up = is_round_one and view.seat == 4
    cards = [*view.hand, view.up] if picks_up else view.hand
    trumps = [card for card in cards if view.suit(card, trump) == trump]
    side = [card for card in cards if card not in trumps]
    lengths, ranks = Counter(card[1] for card in side), Counter(card[0] for card in side)
    voids = 3 - len(lengths) + (picks_up and any(lengths[card[1]] == 1 and card[0] != "A" for card in side))
    held = {
        "side_ace": ranks["A"],
        "side_king": ranks["K"],
        "void": voids if len(trumps) >= 2 else 0,
        "ace_or_void": ranks["A"] + voids if len(trumps) >= 2 else 0,
        "strong_ace": ranks["A"] if len(trumps) >= 3 else 0,
        "same_colour": lengths[NEXT[trump][0]] if is_round_one else 0,
        "other_jack": ranks["J"],
        "weak_jack": ranks["J"] if len(trumps) < 3 else 0,
    }
    in_trumps = sum(terms.get(_trump_name(card, trump), terms.get("trump", 0)) for card in trumps)
    return in_trumps + sum(terms.get(term, 0) * times for term, times in held.items())


def bids(printed, view):
    """The bid that the card makes; or two, where both suits of the other colour count the same."""
    needs = {name: by_seat[view.seat - 1] for name, by_seat in printed["thresholds"].items()}
    up = SUITS[view.up[1]]
    if len(view.bids) < 4:
        calls, alone = {up: "order_jack" if view.up[0] == "J" else "order"}, needs["alone_one"]
    else:
        calls, alone = (
            {suit: "next" if suit == NEXT[up] else "cross" for suit in NEXT if suit != up},
            needs["alone_two"],
        )
    counts = {suit: count(printed["terms"], view, suit) for suit in calls}
    reaching = {
        suit: counts[suit] for suit, call in calls.items() if needs[call] is None or counts[suit] >= needs[call]
    }
    if not reaching:
        return {"pass"}
    best = [suit for suit in reaching if reaching[suit] == max(reaching.values())]
    names = ["pickup"] if up in best else [NEXT[up]] if NEXT[up] in best else best
    return {f"{name} alone" if max(reaching.values()) >= alone else name for name in names}
