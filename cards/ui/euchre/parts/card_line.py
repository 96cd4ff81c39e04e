"""Under the advice on a bid: what the card to learn by heart makes of the same hand."""

import streamlit as st

from cards.euchre.card.reckoning import reckoned
from cards.euchre.card.storage import stored_card
from cards.euchre.card.wording import reckoning_sentence
from cards.euchre.game.deal import BIDDING
from cards.euchre.game.kinds import Asked
from cards.euchre.game.position import Position
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit import links
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import guard


def show_card_line(asked: Asked, settings: Settings) -> None:
    """Nothing for a hand with cards left open, as it has no one count."""
    if not isinstance(asked, Position) or asked.phase != BIDDING or not asked.is_my_turn:
        return
    with guard():
        stick = settings.rules.stick
        sentence = reckoning_sentence(asked, reckoned(stored_card(stick).card, asked, settings.score))
        card = links.link("By the card to learn", links.href("euchre-learn", stick=stick))
        st.html(tag("div", card, f": {sentence[0].lower()}{sentence[1:]}", css="cl-small cl-card-line"))
