"""Facts about the unseen hands as text, such as `partner has Jc, dealer has 0-1 trumps`."""

from collections.abc import Iterable

from cards.decks import EUCHRE, SUIT_NAMES, SUIT_SYMBOLS, Hand, cards_of
from cards.errors import InputError
from cards.euchre.game.actions import suit_name
from cards.euchre.game.facts import KITTY, Fact, suit_in_play
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, HAND_SIZE
from cards.notation.tokens import Tokens, Vocabulary

MOST_FACTS = 12
_PARTNER, _TRUMPS = -1, -1
_HOLDERS = Vocabulary(
    {f"seat {seat + 1}": seat for seat in range(4)}
    | {f"{word} seat": seat for seat, word in enumerate(("first", "second", "third"))}
    | {"the? dealer": DEALER, "my? partner": _PARTNER, "the? kitty": KITTY}
)
_SUITS = Vocabulary(
    {f"{SUIT_NAMES[suit]}|{SUIT_NAMES[suit][:-1]}": place for place, suit in enumerate(EUCHRE.suits)}
    | {"trumps|trump": _TRUMPS}
)


def _card_spellings(card: int) -> list[str]:
    rank, suit = EUCHRE.rank(card).lower(), EUCHRE.suit(card)
    in_figures = [f"{rank.replace('t', '10')} {suit}|{SUIT_SYMBOLS[suit]}"] if rank in "9t" else []
    return [rank + suit, f"{rank} {SUIT_SYMBOLS[suit]}", *in_figures]


_CARDS = Vocabulary({f"the? {spelling}": card for card in EUCHRE.cards for spelling in _card_spellings(card)})


def _holder(tokens: Tokens, position: Position) -> int:
    start, holder = tokens.at, tokens.phrase(_HOLDERS)
    if holder is None:
        stop = start + 1 + (tokens.peek() == "seat")
        raise tokens.refusal(start, "is nobody to suppose of. Name seat 1 to seat 4, dealer, partner or kitty.", stop)
    return position.seat ^ 2 if holder == _PARTNER else holder


def _to_next_comma(tokens: Tokens) -> int:
    while tokens and tokens.peek() != ",":
        tokens.take()
    return tokens.at


def _number_range(tokens: Tokens) -> tuple[int, int] | None:
    if tokens.take("no"):
        return 0, 0
    if (fewest := tokens.number()) is None:
        return None
    most = HAND_SIZE if tokens.take("+") else tokens.number() if tokens.take("-") else fewest
    return None if most is None else (fewest, most)


def _suit_fact(tokens: Tokens, position: Position, holder: int, start: int) -> Fact:
    numbers, suit = _number_range(tokens), tokens.phrase(_SUITS)
    if numbers is None or suit is None:
        forms = "Jd, no Jd, 2 trumps, 3+ hearts, 0-1 clubs or no spades"
        raise tokens.refusal(start, f"cannot be read. After “has” comes one of: {forms}.", _to_next_comma(tokens))
    if max(numbers) > HAND_SIZE:
        raise tokens.refusal(start, f"cannot be: a hand has {HAND_SIZE} cards.")
    if numbers[0] > numbers[1]:
        raise tokens.refusal(start, "runs backwards. Give the lower number first.")
    if holder == KITTY:
        raise tokens.refusal(start, "cannot be supposed: the kitty takes single cards, as in “kitty has Jd”.")
    trump = position.likely_trump
    if suit == _TRUMPS:
        if trump is None:
            raise tokens.refusal(start, "needs trumps, and none are named yet in round two. Name the suit.")
        suit = trump
    return Fact(holder, suit_in_play(suit, trump), *numbers)


def _fact(tokens: Tokens, position: Position) -> Fact:
    start, holder = tokens.at, _holder(tokens, position)
    if not tokens.take("has"):
        raise tokens.refusal(start, "needs the word “has”, as in “partner has Jc”.", _to_next_comma(tokens))
    what, count = tokens.at, 0 if tokens.take("no") else 1
    if (card := tokens.phrase(_CARDS)) is None:
        tokens.at = what
        fact = _suit_fact(tokens, position, holder, start)
    else:
        fact = Fact(holder, 1 << card, count, count)
    if tokens and tokens.peek() != ",":
        reason = "says more than one fact. Part facts with commas, as in “partner has Jc, partner has no hearts”."
        raise tokens.refusal(start, reason, _to_next_comma(tokens))
    return fact


def read_facts(text: str, position: Position) -> tuple[Fact, ...]:
    """Whether they can be true is not checked here."""
    if not isinstance(text, str):
        raise InputError("Give a supposition as text, such as “partner has Jc, dealer has no trumps”.")
    tokens, facts = Tokens(text), dict[Fact, None]()
    while tokens:
        if not tokens.take(","):
            facts[_fact(tokens, position)] = None
    if len(facts) > MOST_FACTS:
        raise InputError(f"At most {MOST_FACTS} facts can be supposed at once.")
    return tuple(facts)


def spelled_holder(holder: int, position: Position) -> str:
    return {position.seat ^ 2: "partner", DEALER: "dealer", KITTY: "kitty"}.get(holder, f"seat {holder + 1}")


def spelled_suit(cards: Hand, position: Position) -> str:
    suit = EUCHRE.suits.index(EUCHRE.suit(next(card for card in cards_of(cards) if EUCHRE.rank(card) == "A")))
    return "trumps" if suit == position.likely_trump else suit_name(suit)


def spelled_holding(fact: Fact, position: Position) -> str:
    """What follows `has`."""
    if fact.is_of_one_card:
        return EUCHRE.listed(fact.cards) if fact.most else f"no {EUCHRE.listed(fact.cards)}"
    if fact.fewest == fact.most:
        number = str(fact.most or "no")
    else:
        number = f"{fact.fewest}+" if fact.most == HAND_SIZE else f"{fact.fewest}-{fact.most}"
    return f"{number} {spelled_suit(fact.cards, position)}"


def spelled_facts(facts: Iterable[Fact], position: Position) -> str:
    return ", ".join(f"{spelled_holder(fact.holder, position)} has {spelled_holding(fact, position)}" for fact in facts)
