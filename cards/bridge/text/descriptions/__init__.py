"""Partner's hand, read from words such as "15-17 balanced" or "5+ spades 8-11 with ♥A".

`words` gives each word its kind, `phrases` finds what they mean together, and this module makes one description of it.
"""

import re
from dataclasses import replace

from cards.bridge.game.contracts import STRAIN_NAMES
from cards.bridge.game.deals import is_whole
from cards.bridge.game.descriptions import ANY_POINTS, MOST_POINTS, Description, Shape, in_words, listed
from cards.bridge.game.holdings import SUIT_SIZE, high_card_points, holdings_of, top_cards
from cards.bridge.text.descriptions.phrases import Cards, Phrase, phrases_of, suit_length
from cards.bridge.text.descriptions.words import words_of
from cards.decks import BRIDGE, Hand, hand_of
from cards.errors import InputError
from cards.notation import named_cards, read_cards, read_layout
from cards.notation.spelling import LOW_CARD, spell
from cards.notation.tokens import Tokens

_EXAMPLES = "A description is like “15-17 balanced”, “5+ spades 8-11” or “♠AK ♥Q”."
_SPOT_OR_LENGTH = re.compile(r"(\d)[- ]*([shdc♠♥♦♣])|([♠♥♦♣])[: ]+(\d)")  # as `spell` writes them
_HONOURS = 5
_LABELS = ("jargon", "low", "middle", "high", "card", "points", "of", "in", "a")  # as in "Board 7, West:"


def _check_no_lengths(phrase: Phrase) -> None:
    """In "5♠ 4♥" and "spades 5", a number may be a length. Beside other cards it is one more."""
    plain = "" if re.search(r"(?i)of|^[♠♥♦♣]", str(phrase)) else spell(str(phrase)).lower()
    found = _SPOT_OR_LENGTH.findall(plain)
    lengths = {"shdc♠♥♦♣".index(after or before) % 4: first or last for first, after, before, last in found}
    if found and len(lengths) == len(found) and not _SPOT_OR_LENGTH.sub("", plain).strip(" \n,;-."):
        number, name = next((number, STRAIN_NAMES[suit]) for suit, number in lengths.items())
        raise phrase.refusal(
            f"may give lengths or cards. Write “{number} {name}” or “{number}+ {name}” for a length, "
            f"or “{number} of {name}” for the card."
        )


def _with_cards(known: Description, cards: Cards, taken: Hand) -> Description:
    """A suit that is written with an x, like Kxx, is given in full."""
    phrase, text = cards.phrase, str(cards.phrase)
    try:
        layout, named = read_layout(text, BRIDGE), named_cards(text, BRIDGE)
    except InputError as error:
        cause = f" {error}" if phrase.values("ranks cards") else ""
        raise phrase.refusal(f"was not understood.{cause} {_EXAMPLES}", type(error)) from None
    if len(layout) == 13:
        return replace(known, cards=known.cards | hand_of(read_cards(text, BRIDGE, taken)), named=known.named | named)
    suits = [BRIDGE.suits.index(suit) for _, suit in layout]
    if not layout or not {suit for (suit,) in phrase.values("SUIT")} <= set(suits):
        raise phrase.refusal(f"was not understood, as a suit needs a length or cards. {_EXAMPLES}", InputError)
    shapes, lacks = [suit_length(suits[0], cards.length)] if cards.length else [], 0
    for suit in dict.fromkeys(BRIDGE.suits.index(suit) for rank, suit in layout if rank == LOW_CARD):
        held, length = holdings_of(named)[suit], suit_length(suit, range(suits.count(suit), suits.count(suit) + 1))
        lacks |= ((top_cards(_HONOURS) | top_cards(SUIT_SIZE) & -(held & -held)) & ~held) << suit * SUIT_SIZE
        ranks = " ".join(rank for rank, its in layout if its == BRIDGE.suits[suit]).replace("X", "x").replace("T", "10")
        shapes = [each for each in shapes if each.words != length.words]
        shapes.append(replace(length, words=f"{length.words} ({ranks}, where an x is any small card)"))
    if not shapes:
        _check_no_lengths(phrase)
    shapes = [*known.shapes, *shapes]
    return replace(
        known, shapes=tuple(shapes), cards=known.cards | named, named=known.named | named, lacks=known.lacks | lacks
    )


def _check_together(known: Description) -> None:
    if known.cards.bit_count() > 13:
        raise InputError(f"It has {known.cards.bit_count()} cards; a hand has 13.")
    if clash := known.cards & known.lacks:
        raise InputError(f"The {BRIDGE.name(clash.bit_length() - 1)} is in a suit that is given in full without it.")
    if is_whole(known.cards):
        if (points := high_card_points(known.cards)) not in known.points:
            raise InputError(f"That hand does not have {known.points_in_words}: it has {points or 'no points'}.")
        lengths = tuple(map(int.bit_count, holdings_of(known.cards)))
        if unmet := [shape.words for shape in known.shapes if not shape.allows(lengths)]:
            raise InputError(f"That hand is {'='.join(map(str, lengths))}, so it does not have {unmet[0]}.")


def _without_other_words(stretch: Phrase, is_beside_a_hand: bool) -> Cards | None:
    """The cards in a stretch that no rule takes. Words around them that cannot change them are passed over."""
    has_cards = stretch.values("ranks cards suit suits mark")
    harmless = ("other", "stop", "colon", *(() if has_cards else _LABELS if is_beside_a_hand else ("a",)))
    places = [place for place, word in enumerate(stretch.words) if word.kind not in harmless]
    start, stop = (places[0], places[-1] + 1) if places else (0, 0)
    if places and (not has_cards or stretch.values("no or jargon")):
        raise stretch.refusal(f"was not understood. {_EXAMPLES}", InputError)
    for part in (stretch[:start], stretch[stop:]):
        if words := [word for word in part.words if word.kind not in ("stop", "colon")]:
            stretch.tokens.pass_over(words[0].start, words[-1].stop)
    return Cards(stretch[start:stop]) if places else None


def _read(tokens: Tokens, taken: Hand) -> Description:
    text = Phrase(tokens, list(words_of(tokens)))
    known, spans, typed = Description(), [], []
    for phrase, meaning in phrases_of(text):
        before, condition = known, meaning or _without_other_words(phrase, is_whole(known.cards))
        if isinstance(condition, range):
            spans.append(condition)
            typed.append(f"{condition[0]} points" if len(condition) == 1 else str(phrase))
        elif isinstance(condition, Shape):
            known = replace(known, shapes=(*known.shapes, condition))
        elif condition:
            known = _with_cards(known, condition, taken)
        if known.shapes != before.shapes:
            typed.append(str(condition.phrase if isinstance(condition, Cards) and not meaning else phrase))
    if not spans and (text.values("notrump") or (tokens.unused and known == Description())):
        raise text.refusal(f"was not understood. {_EXAMPLES}", InputError)
    points = range(max(span.start for span in [ANY_POINTS, *spans]), min(span.stop for span in [ANY_POINTS, *spans]))
    if not points:
        raise InputError(
            f"No hand has {listed([in_words(span, MOST_POINTS) for span in dict.fromkeys(spans)])} points."
        )
    shapes = tuple({shape.words: shape for shape in known.shapes}.values())
    phrases = ", ".join(typed).replace(", or ", " or ").replace(", nor ", " nor ")
    known = replace(known, points=points, shapes=shapes, phrases=phrases, unused=tokens.unused)
    _check_together(known)
    return known


def read_description(text: str, taken: Hand = 0) -> Description:
    """Points, shape and cards in any order, all of which must hold. In a whole hand, an `x` is none of `taken`.

    >>> print(read_description("5+ spades 8-11 with ♥A"))
    Partner has 8 to 11 high-card points, 5 or more spades and ♥A (1 of the 13 cards).
    """
    try:
        return _read(Tokens(text), taken)
    except InputError as error:
        raise type(error)(f"Partner's hand: {error}") from None
