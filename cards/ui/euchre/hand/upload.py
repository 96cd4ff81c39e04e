"""A file of euchre positions, each with the built-in player's choice and a link to its advice."""

from cards.decks import EUCHRE
from cards.euchre.advice.wording import action_label
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.player.choice import chosen_action
from cards.euchre.text.reading import read_position
from cards.ui.euchre.parts.faces import euchre_hand
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.listings import open_list, upload_list
from cards.ui.server import warmup


def upload_positions(settings: Settings) -> None:
    def cells(entry: str) -> list[object]:
        position = read_position(entry, settings.rules)
        faces = euchre_hand(position.hand, position.likely_trump, size="small")
        hand = position_link(faces, position, settings, "blind", **open_list())
        where = f"{position.place}, {SEAT_NAMES[position.seat]}, {EUCHRE.label(position.up)} up"
        if not position.is_my_turn or not warmup.is_done():
            return [hand, where, "–"]
        return [hand, where, action_label(position, chosen_action(position, settings.score))]

    label = "A text file with one position on each line. Each gets a quick choice, and a link to its full advice."
    upload_list("euchre-list", "Upload a list of positions", label, ["Hand", "Where", "Quick choice"], cells)
