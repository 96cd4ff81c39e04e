"""Entering a hand, and what is known of partner's."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from cards.bridge.double_dummy.partners import Partners
from cards.bridge.game.deals import is_whole
from cards.bridge.game.descriptions import Description
from cards.bridge.game.holdings import dotted
from cards.bridge.text.descriptions import read_description
from cards.bridge.text.files import holds_deals, read_one_hand
from cards.decks import BRIDGE, Hand, hand_of
from cards.errors import InputError
from cards.notation import read_cards
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.picker import Hands, Picked, Slot, clicked_hands, draw_picker, one_hand, picked_hands, picked_text

EXAMPLE = "AKQ2.AKQ.AKQ.AKQ"
FAMOUS = {
    "The perfect 37 points": "AKQJ.AKQ.AKQ.AKQ",
    "Thirteen spades": "AKQJT98765432...",
    "One card short": EXAMPLE,
    "A winner with only 21 points": "AKQ8765432.A.A.A",
    "The Duke of Cumberland's hand": "AKQ.AKQJ.AK.KJ97",
    "A Yarborough": "9753.864.752.943",
}


def _read(text: str, taken: Hand = 0) -> Hands:
    cards = None if holds_deals(text) else read_cards(text, BRIDGE, taken)
    return (read_one_hand(text, taken) if cards is None or len(cards) > 13 else hand_of(cards),)


_ALONE = replace(one_hand(BRIDGE, hint="AKT4.QJ9.763.A82", famous=FAMOUS), read=_read)
_WITH_PARTNER = replace(_ALONE, slots=[*_ALONE.slots, Slot("Partner", (13, *range(13)), "P")])


def _typed_texts() -> tuple[str, str]:
    """The hand and partner. "A with B" in the hand's field gives both."""
    typed = address.text("hand")
    hand, *partner = re.split(r"(?i)\swith\s", EXAMPLE if typed is None else typed, maxsplit=1)
    if partner and not picked_text(_ALONE, hand).error:
        return hand, partner[0]
    return EXAMPLE if typed is None else typed, address.text("partner") or ""


def _understood(partner: str, south: Hand) -> Description:
    with suppress(InputError):  # the answer says why
        return read_description(partner, south)
    return Description()


def _dealt_to_fit(known: Description, south: Hand, north: Hand) -> Hand:
    """In place of a partner who was dealt at random, one who fits the description. No cards, if none does."""
    with suppress(InputError):  # the answer says why
        partners = Partners(south, read_description(known.phrases))
        return partners.hand(Random(north).randrange(partners.count))
    return 0


def enter_hands() -> tuple[Picked, str]:
    """Draw the picker and partner's field. Returns the hand, and partner's text."""
    text, partner = _typed_texts()
    picked = picked_text(replace(_ALONE, read=partial(_read, taken=_understood(partner, 0).named)), text)
    clicks_partner = address.switch("with_partner")
    known = _understood(partner, picked.hand)
    if clicked := clicked_hands(BRIDGE, lambda _: [13, 13]):
        are_dealt = clicked[0] != picked.hand and all(map(is_whole, clicked))
        picked = picked_hands(_ALONE, clicked[:1])
        if clicked[1:] and clicked[1] != known.cards:
            north = _dealt_to_fit(known, *clicked) if are_dealt and known.phrases else clicked[1]
            known = replace(known, cards=north)
            partner = known.text
    if not picked.error:
        address.respell(hand=dotted(picked.hand) if picked.hand else "", partner=partner or None, picked=None)
    if clicks_partner:
        draw_picker("bridge", _WITH_PARTNER, replace(picked, hands=(picked.hand, known.cards & ~picked.hand)), "hand")
    else:
        draw_picker("bridge", _ALONE, picked, "hand")
    field = controls.search("Partner (optional): a description or cards", "partner", partner, "Such as 15-17 balanced")
    board(
        "bridge-partner", controls.row(field, controls.switch("Click partner's cards", "with_partner", clicks_partner))
    )
    return picked, partner.strip()
