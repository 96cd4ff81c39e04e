"""The built-in player's action in a position."""

from cards.errors import InputError
from cards.euchre.game.actions import action_name
from cards.euchre.game.deal import as_records
from cards.euchre.game.position import Position
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.game.score import Score
from cards.euchre.player.network import stored_networks
from cards.euchre.player.playouts import consult
from cards.euchre.player.stakes import stored_stakes


def chosen_action(position: Position, score: Score | None = None) -> str:
    """The action of the seat to act, from that seat's view. `score` is that of the position's own seat."""
    if position.to_act is None:
        raise InputError("The deal is over, so there is nothing to choose.")
    if not position.hands[position.to_act]:
        raise InputError(f"It is the turn of {SEAT_NAMES[position.to_act]}, whose cards the position does not give.")
    deal = position.seen_by(position.to_act).deal
    stakes = stored_stakes(position.rules, score, position.seat)
    return action_name(deal, int(consult(as_records(deal), stored_networks(), stakes).choice[0]))
