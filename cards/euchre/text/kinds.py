"""Reading a kind of hand, such as `Js*sAh****`."""

from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.kinds import Asked
from cards.euchre.text.reading import read_question


def read_position_or_kind(text: str, rules: Rules = STANDARD_RULES) -> Asked:
    return read_question(text, rules).asked
