"""A file of euchre positions, each with the built-in player's choice and a link to its advice."""

from dataclasses import replace

from cards.euchre.advice.wording import action_label, card_label
from cards.euchre.game.gaps import up_name
from cards.euchre.game.kinds import Kind, example_of
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.player.choice import chosen_action
from cards.euchre.text.reading import read_question
from cards.notation.tokens import unused_note
from cards.ui.euchre.parts.faces import euchre_hand
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.listings import open_list, upload_list
from cards.ui.server import warmup


def upload_positions(settings: Settings) -> None:
    def cells(entry: str) -> list[object]:
        question = read_question(entry, settings.rules, settings.score)
        asked, position = question.asked, example_of(question.asked)
        faces = (
            asked.spelled_hand
            if isinstance(asked, Kind)
            else euchre_hand(position.hand, position.likely_trump, size="small")
        )
        own_settings = replace(settings, rules=position.rules, score=question.score)
        hand = position_link(faces, asked, own_settings, "blind", **open_list())
        up = card_label(up_name(asked.public if isinstance(asked, Kind) else asked))
        where = f"{position.place}, {SEAT_NAMES[position.seat]}, {up} up. {unused_note(question.unused)}".rstrip(". ")
        if asked is not position or not position.is_my_turn or not warmup.is_done():
            return [hand, where, "–"]
        return [hand, where, action_label(position, chosen_action(position, question.score))]

    label = "A text file with one position on each line. Each gets a quick choice, and a link to its full advice."
    upload_list("euchre-list", "Upload a list of positions", label, ["Hand", "Where", "Quick choice"], cells)
