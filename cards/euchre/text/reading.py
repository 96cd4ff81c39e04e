"""Reading `seat:hand|up-card|bids|discard|trick|trick...` into a checked position."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from cards.decks import EUCHRE, Card, Hand, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.actions import bid_letters
from cards.euchre.game.deal import BIDDING, DISCARDING, OVER
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.legality import checked
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE, NO_CARD, PASS, SEAT_NAMES, call, suit_of
from cards.euchre.text.bid_words import letters_of
from cards.euchre.text.shorthand import is_french, labels, read_shorthand
from cards.euchre.text.small_cards import SmallCards
from cards.limits import check_length
from cards.notation.layouts import Layout
from cards.notation.spelling import LOW_CARD, without_asides

_EXAMPLE = "JcTsAsAhTd|Js|PPP"
_SEAT_WORDS = {"first": "1", "second": "2", "third": "3", "fourth": "4", "dealer": "4"}
_SEAT = re.compile(
    rf"""(?ix) \s* (?:
        (?: s | seat [ ]? )? ([0-9]+) \s* : | (?: s | seat [ ]? ) ([0-5]) \b ,?
        | ( [1-4] (?= st|nd|rd|th ) | {"|".join(_SEAT_WORDS)} ) (?:st|nd|rd|th)? (?: [ ]seat [:,]? | \s* : )
    )"""
)
_LIST_MARK = re.compile(r"^\s*(?:\*|[1-8][.)]|\d\d+[.)])\s+(?=\S)")
_LABEL = re.compile(r"(?i)\b(?:(?:my |your )?hand|position|bids|bidding|discard(?:s|ed)?|trick ?\d)\b(?: is)? ?:?")
_UP_CARD_LABEL = re.compile(r"(?i)\b(?:with )?(?:the )?(?:up[- ]?card|turn(?:ed)?[- ]?up|is up|up)\b(?: is)? ?:?")
_ONE_CARD = re.compile(r"(?i)(?:10|[9TJQKAX])[shdc♠♥♦♣]\ufe0f?|(?<!\w)[shdc♠♥♦♣]\ufe0f?(?:10|[9TJQKA])(?!\w)")
_QUOTES = "\"'`‘’“”„«»"
_UNSEEN_MARKS = ("?", "-", "–", "—", "")


def _size(text: str) -> int | None:
    """How many cards a field has, whatever the trumps turn out to be. None if it cannot be read."""
    for trump in EUCHRE.suits:
        with suppress(InputError):
            return len(read_shorthand(_UP_CARD_LABEL.sub(" ", text), trump, is_french(text)))
    return None


def _with_up_card_apart(fields: list[str]) -> list[str]:
    """A sixth card is the up-card, unless one follows. The bids may then come after it with no bar either."""
    first = fields[0]
    if len(fields) > 1 and _size(fields[1]) and not re.fullmatch(r"(?i)\W*tl?\W*", fields[1]):
        return fields
    cards = list(_ONE_CARD.finditer(first))[:6]
    for card in cards[::-1] if _size(first) != HAND_SIZE else ():
        hand, rest = first[: card.start()], first[card.end() :]
        rest = _UP_CARD_LABEL.sub("", rest, 1) if _UP_CARD_LABEL.match(rest.lstrip()) else rest
        has_bids = re.search(r"\w", rest)
        if _size(hand) == HAND_SIZE and not (has_bids and _ONE_CARD.fullmatch(rest.strip(" ,;"))):
            return [hand, card[0], *([rest] if has_bids else []), *fields[1:]]
    return fields


@dataclass(frozen=True)
class _Fields:
    """A position's text, cut up."""

    seat: int | None
    hands: list[str]
    up: str
    bids: str
    later: list[str]

    @classmethod
    def of(cls, text: str, may_be_short: bool = False) -> "_Fields":
        """With `may_be_short`, there are no bids, so more than two fields are a full deal."""
        text = _LIST_MARK.sub("", without_asides(unicodedata.normalize("NFKC", check_length(text))))
        text = text.strip().strip(_QUOTES).strip()
        named = _SEAT.match(text)
        seat = named and (named[1] or named[2] or _SEAT_WORDS.get(named[3].lower(), named[3]))
        if seat not in (None, "1", "2", "3", "4"):
            raise InputError("The seat must be 1 to 4, the dealer being 4.")
        fields = [
            _LABEL.sub(" ", field).strip().strip(_QUOTES).strip()
            for field in re.split(r"[|/]", text[named.end() if named else 0 :])
        ]
        has_room_for_four = len(fields) > 4
        while len(fields) > 1 and not fields[-1]:
            fields.pop()
        second_size = (_size(fields[1]) or len(fields[1]) // 4) if len(fields) > 1 else 0
        is_full_deal = (len(fields) > 2 and second_size > 2) or (
            may_be_short and (has_room_for_four or len(fields) > 2 or second_size > 2)
        )
        count = 4 if is_full_deal else 1
        fields = fields if is_full_deal else _with_up_card_apart(fields)
        *hands, up, bids = [*fields, *[""] * 6][: count + 2]
        hands, up = [_UP_CARD_LABEL.sub(" ", hand) for hand in hands], _UP_CARD_LABEL.sub(" ", up).strip()
        return cls(int(seat) - 1 if seat else None, hands, up, bids, fields[count + 2 :])

    @property
    def owners(self) -> list[str]:
        return [f"{name}'s hand" for name in SEAT_NAMES] if len(self.hands) > 1 else ["the hand"]


class _Cards:
    """Reads the cards of a position's fields. Trumps are the suit that is named, or until then the up-card's."""

    def __init__(self, fields: _Fields) -> None:
        self._is_french = is_french("|".join([*fields.hands, fields.up, *fields.later]))
        suits = [suit for suit in EUCHRE.suits if self._is_of_suit(fields.up, suit)]
        self.trump = (suits or EUCHRE.suits)[0]
        self.up = self.read(fields.up, "The up-card")
        if len(self.up) == 1 and len(suits) != 1:
            raise InputError("The up-card needs its suit, as in Js.")
        self.letters = letters_of(fields.bids, self.trump)
        if named := re.fullmatch("P{4,7}([CDHS])L?", self.letters):
            self.trump = named[1].lower()

    def _is_of_suit(self, text: str, suit: str) -> bool:
        with suppress(InputError):
            return [each for _, each in read_shorthand(text, suit, self._is_french)] == [suit]
        return False

    def read(self, text: str, place: str) -> Layout:
        try:
            return read_shorthand(text, self.trump, self._is_french)
        except InputError as error:
            raise type(error)(f"{place}: {error}") from None

    def needs_trump(self, text: str) -> bool:
        """Whether the cards depend on an up-card that is not there."""
        with suppress(InputError):
            return read_shorthand(text, "c", self._is_french) != read_shorthand(text, "h", self._is_french)
        return _size(text) is not None


def _check_one_card(cards: Layout, place: str, hint: str = "") -> None:
    if len(cards) != 1:
        raise InputError(f"{place} must be one card, not {len(cards)}{hint}.")


def _dealt(fields: _Fields, cards: _Cards) -> list[Layout]:
    """One hand or four, and the up-card."""
    missing = InputError(f"The up-card is missing. It comes after the hand, as in {_EXAMPLE}")
    given = sum(map(bool, fields.hands))
    if len(fields.hands) > 1 and given < 4 and not fields.up:
        raise InputError(f"A full deal needs four hands and then the up-card; this has {given} fields.")
    hands = []
    for owner, field in zip(fields.owners, fields.hands, strict=True):
        if not fields.up and cards.needs_trump(field):
            raise missing
        hands.append(cards.read(field, owner.capitalize()))
        if len(hands[-1]) != HAND_SIZE:
            hint = "" if fields.up else f" Write the hand, the up-card and the bids, as in {_EXAMPLE}"
            raise InputError(f"{owner.capitalize()} has {len(hands[-1])} cards, {HAND_SIZE} needed.{hint}")
    if not fields.up:
        raise missing
    _check_one_card(cards.up, "The up-card")
    holders: dict[Card, str] = {}
    for place, layout in zip(
        [*(f"in {owner}" for owner in fields.owners), "turned up"], [*hands, cards.up], strict=True
    ):
        for card in (EUCHRE.card(rank + suit) for rank, suit in layout if rank != LOW_CARD):
            if holders.setdefault(card, place) != place:
                raise InputError(f"The {EUCHRE.name(card)} is both {holders[card]} and {place}.")
    return [*hands, cards.up]


def _after_bids(letters: str, position: Position) -> Position:
    for turn, match in enumerate(re.finditer(r"([TCDHS])(L?)|.", letters)):
        place = f"Bid {turn + 1}"
        if match[0] != "P" and not match[1]:
            raise InputError(
                f"{place}: {match[0]!r} is no bid here. Use P to pass, T to take the up-card, "
                "C, D, H or S to name a suit, and L after a call to go alone."
            )
        if position.phase != BIDDING:
            ending = "ends after eight passes" if position.maker is None else "ended with the call before it"
            raise IllegalPlayError(f"{place}: the bidding {ending}.")
        suit = suit_of(position.up) if match[1] in ("T", None) else EUCHRE.suits.index(match[1].lower())
        bid = call(suit, len(match[2])) if match[1] else PASS
        position = checked(position, bid)
        if match[0] != bid_letters(bid, turn):  # the up-card's suit by name, which may be a miscount of the passes
            raise IllegalPlayError(f"{place}: a suit is named only in round two. In round one, T takes the up-card.")
    return position


def _discard_and_plays(position: Position, fields: list[str], cards: _Cards) -> tuple[bool, Layout]:
    """Whether there is an unseen discard, and the cards after the bids. Only their grouping into tricks is checked."""
    played: Layout = []
    is_unseen = bool(fields) and fields[0] in _UNSEEN_MARKS
    if fields and position.phase == DISCARDING and not is_unseen:
        played = cards.read(fields[0], "The discard")
        _check_one_card(played, "The discard", ". Write ? for a discard that was not seen, before the first trick")
    fields = fields[bool(is_unseen or played) :]
    if fields and position.phase in (BIDDING, OVER):
        raise IllegalPlayError("Cards are played, but nobody has named trumps.")
    if len(fields) > HAND_SIZE:
        raise IllegalPlayError(f"A deal has {HAND_SIZE} tricks; this has {len(fields)}.")
    players = 4 if position.sitting_out is None else 3
    for number, field in enumerate(fields, 1):
        trick = cards.read(field, f"Trick {number}")
        if len(trick) > players or (len(trick) < players and number < len(fields)):
            shown = labels(trick) or "none"
            raise IllegalPlayError(f"Trick {number} needs {players} cards, and has {len(trick)} ({shown}).")
        played += trick
    return is_unseen and position.phase == DISCARDING, played


def _seat_to_act(unchecked: Position, hands: list[int]) -> int:
    """Whose view it is when the text does not say."""
    if unchecked.to_act is None:
        raise InputError("The deal is over, so nobody is to act. Say whose view this is: put 1: to 4: in front.")
    if len(hands) == 1:
        players = {seat for trick in unchecked.tricks for seat, card in trick.plays if hands[0] >> card & 1}
        if len(players) == 1 and (holder := players.pop()) != unchecked.to_act:
            number, card = next(
                (number, card)
                for number, trick in enumerate(unchecked.tricks, 1)
                for _, card in trick.plays
                if hands[0] >> card & 1
            )
            raise IllegalPlayError(
                f"Trick {number}: the {EUCHRE.name(card)} is played at {SEAT_NAMES[holder]}'s turn, but the hand is "
                f"taken as that of {SEAT_NAMES[unchecked.to_act]}, who is to play. "
                f"If it is {SEAT_NAMES[holder]}'s, put {holder + 1}: in front."
            )
    return unchecked.to_act


def _replayed(unchecked: Position, hands: list[Hand], seat: int) -> Position:
    """The same actions from this seat's view, each one checked."""
    known = hands if len(hands) == 4 else [hands[0] if holder == seat else 0 for holder in range(4)]
    position = Position(seat, tuple(known), unchecked.up, unchecked.rules)
    for action in unchecked.actions:
        if position.hides_discard and action == unchecked.actions[len(unchecked.bids)]:
            number = position.deal.trick_number
            raise IllegalPlayError(f"Trick {number}: the {EUCHRE.name(action)} was discarded.")
        position = checked(position, action)
    return position


def read_position(text: str, rules: Rules = STANDARD_RULES) -> Position:
    """Raises `InputError`, naming the field, bid or trick at fault."""
    fields = _Fields.of(text)
    cards = _Cards(fields)
    dealt = _dealt(fields, cards)

    def bidding(small: SmallCards) -> Position:
        return _after_bids(cards.letters, Position(0, (0, 0, 0, 0), small.fields[-1][0], rules))

    is_unseen, played = _discard_and_plays(bidding(SmallCards(dealt, [], cards.trump)), fields.later, cards)

    def held_by(holder: int | None) -> Position:
        small = SmallCards(dealt, played, cards.trump)
        public = bidding(small).then(NO_CARD) if is_unseen else bidding(small)
        unchecked = small.play(public, range(4) if len(fields.hands) == 4 else [holder])
        hands = [hand_of(hand) for hand in small.fields[:-1]]
        return _replayed(unchecked, hands, _seat_to_act(unchecked, hands) if fields.seat is None else fields.seat)

    # What an x is depends on who plays it, and who is to act on what the x's are.
    if fields.seat is None and played and any(rank == LOW_CARD for layout in (*dealt, played) for rank, _ in layout):
        for holder in range(4):
            with suppress(InputError):
                if (position := held_by(holder)).seat == holder:
                    return position
    return held_by(fields.seat)


def read_named_cards(text: str) -> Hand:
    """The cards of a position's hand, however few."""
    fields = _Fields.of(text)
    cards = _Cards(fields)
    return hand_of(SmallCards([cards.read(fields.hands[0], "The hand"), cards.up], [], cards.trump).fields[0])


def read_cards_alone(text: str) -> tuple[Hand, ...] | None:
    """One hand and the up-card, or from three fields on four hands and it, where any of them may still be short.

    None for any other text: one with a seat or bids, or a card too many, or a fault that `read_position` will name.
    """
    with suppress(InputError):
        fields = _Fields.of(text, may_be_short=True)
        cards = _Cards(fields)
        if fields.seat is not None or fields.bids or fields.later:
            return None
        if not fields.up and any(map(cards.needs_trump, fields.hands)):
            return None
        hands = [cards.read(hand, "") for hand in fields.hands]
        settled = SmallCards([*hands, cards.up], [], cards.trump).fields
        fits = len(cards.up) <= 1 and all(len(hand) <= HAND_SIZE for hand in hands)
        if fits and len(set().union(*settled)) == sum(map(len, settled)):
            return tuple(map(hand_of, settled))
    return None
