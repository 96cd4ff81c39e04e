"""Reading `seat:hand|up-card|bids|discard|trick|trick...` into a checked position."""

import re
import unicodedata
from dataclasses import replace

from cards.decks import EUCHRE, SUIT_SYMBOLS, Card, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.actions import bid_letters
from cards.euchre.game.deal import BIDDING, DISCARDING, OVER
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.legality import checked
from cards.euchre.game.position import Position
from cards.euchre.game.rules import HAND_SIZE, NO_CARD, PASS, SEAT_NAMES, call, suit_of
from cards.limits import check_length
from cards.notation import read_cards

_EXAMPLE = "JcTsAsAhTd|Js|PPP"
_SEAT = re.compile(r"\s*([0-9]+)\s*:")
_QUOTES = "\"'`‘’“”„«»"
_UNSEEN_MARKS = ("?", "-", "–", "—", "")
_BID_WORDS = {"PASS": "P", "PICKUP": "T", "ALONE": "L", "CLUBS": "C", "DIAMONDS": "D", "HEARTS": "H", "SPADES": "S"}
_BID_SPELLINGS = _BID_WORDS | {symbol: suit.upper() for suit, symbol in SUIT_SYMBOLS.items()}


def _cards(text: str, place: str) -> list[Card]:
    try:
        return read_cards(text, EUCHRE)
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None


def _one_card(text: str, place: str, hint: str = "") -> Card:
    cards = _cards(text, place)
    if len(cards) != 1:
        raise InputError(f"{place} must be one card, not {len(cards)}{hint}.")
    return cards[0]


def _hands_and_up_card(fields: list[str]) -> tuple[list[int], Card]:
    """One hand or four, and the up-card."""
    is_full_deal = len(fields) > 2 and len(_cards(fields[1], "The second field")) > 2
    owners = [f"{name}'s hand" for name in SEAT_NAMES] if is_full_deal else ["the hand"]
    if len(fields) < len(owners):
        raise InputError(f"A full deal needs four hands and then the up-card; this has {len(fields)} fields.")
    hands: list[int] = []
    for owner, field in zip(owners, fields, strict=False):
        cards = _cards(field, owner.capitalize())
        if len(cards) != HAND_SIZE:
            hint = "" if len(fields) > 1 else f" Write the hand, the up-card and the bids, as in {_EXAMPLE}"
            raise InputError(f"{owner.capitalize()} has {len(cards)} cards, {HAND_SIZE} needed.{hint}")
        for other, hand in zip(owners, hands, strict=False):
            if shared := [card for card in cards if hand >> card & 1]:
                raise InputError(f"The {EUCHRE.name(shared[0])} is both in {other} and in {owner}.")
        hands.append(hand_of(cards))
    if len(fields) == len(owners) or not fields[len(owners)]:
        raise InputError(f"The up-card is missing. It comes after the hand, as in {_EXAMPLE}")
    up = _one_card(fields[len(owners)], "The up-card")
    for owner, hand in zip(owners, hands, strict=True):
        if hand >> up & 1:
            raise InputError(f"The {EUCHRE.name(up)} is both in {owner} and turned up.")
    return hands, up


def _after_bids(text: str, position: Position) -> Position:
    letters = text.upper()
    for spelling, letter in _BID_SPELLINGS.items():
        letters = letters.replace(spelling, letter)
    for turn, match in enumerate(re.finditer(r"([TCDHS])(L?)|.", re.sub(r"[\s,.;\-\ufe0e\ufe0f]", "", letters))):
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


def _discard_and_plays(position: Position, fields: list[str]) -> list[int]:
    """The cards of the fields after the bids. Only their grouping into tricks is checked."""
    actions = []
    if fields and position.phase == DISCARDING:
        hint = ". Write ? for a discard that was not seen, before the first trick"
        actions.append(NO_CARD if fields[0] in _UNSEEN_MARKS else _one_card(fields[0], "The discard", hint))
        fields = fields[1:]
    elif fields and fields[0] in _UNSEEN_MARKS:
        fields = fields[1:]
    if fields and position.phase in (BIDDING, OVER):
        raise IllegalPlayError("Cards are played, but nobody has named trumps.")
    if len(fields) > HAND_SIZE:
        raise IllegalPlayError(f"A deal has {HAND_SIZE} tricks; this has {len(fields)}.")
    players = 4 if position.sitting_out is None else 3
    for number, field in enumerate(fields, 1):
        cards = _cards(field, f"Trick {number}")
        if len(cards) > players or (len(cards) < players and number < len(fields)):
            shown = " ".join(map(EUCHRE.label, cards)) or "none"
            raise IllegalPlayError(f"Trick {number} needs {players} cards, and has {len(cards)} ({shown}).")
        actions += cards
    return actions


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


def read_position(text: str, rules: Rules = STANDARD_RULES) -> Position:
    """Raises `InputError`, naming the field, bid or trick at fault."""
    text = unicodedata.normalize("NFKC", check_length(text)).strip().strip(_QUOTES)
    named_seat = _SEAT.match(text)
    if named_seat and named_seat[1] not in ("1", "2", "3", "4"):
        raise InputError("The seat must be 1 to 4, the dealer being 4.")
    fields = [field.strip() for field in re.split(r"[|/]", text[named_seat.end() if named_seat else 0 :])]
    while len(fields) > 1 and not fields[-1]:
        fields.pop()
    hands, up = _hands_and_up_card(fields)
    bids_text, *later = fields[len(hands) + 1 :] or [""]

    public = _after_bids(bids_text, Position(0, (0, 0, 0, 0), up, rules))
    actions = (*public.actions, *_discard_and_plays(public, later))
    seat = int(named_seat[1]) - 1 if named_seat else _seat_to_act(replace(public, actions=actions), hands)

    known = hands if len(hands) == 4 else [hands[0] if holder == seat else 0 for holder in range(4)]
    position = Position(seat, tuple(known), up, rules)
    for action in actions:
        if position.hides_discard and action == actions[len(public.actions)]:
            number = position.deal.trick_number
            raise IllegalPlayError(f"Trick {number}: the {EUCHRE.name(action)} was discarded.")
        position = checked(position, action)
    return position
