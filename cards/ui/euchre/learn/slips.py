"""The hands on which a count errs most often."""

from collections.abc import Iterable

from cards.euchre.card import wording
from cards.euchre.card.costs import Slip
from cards.ui.euchre.parts.faces import euchre_hand, up_card
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.markup import Html, tag


def _slip(slip: Slip) -> Html:
    position = slip.position
    hand = euchre_hand(position.hand, wording.slip_trump(slip), size="small")
    example = tag("div", position_link(hand, position, Settings(position.rules)), up_card(position), css="cl-dealt")
    words = tag("div", wording.slip_sentence(slip), " ", tag("span", wording.slip_size(slip), css="cl-small"))
    return tag("li", words, example)


def slip_list(slips: Iterable[Slip]) -> Html:
    """Each with its costliest hand, which opens its advice."""
    return tag("ul", *map(_slip, slips), css="cl-slips")
