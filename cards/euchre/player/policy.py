"""The built-in player: one policy for every bid, discard and card, from the acting seat's view alone."""

from typing import Any

from cards.bits import count, lowest
from cards.euchre.game.deal import DealState, Record, act, is_decided
from cards.euchre.game.sure_tricks import claim
from cards.euchre.player.network import WORKSPACE, aligned_zeros
from cards.euchre.player.stakes import FOR_POINTS, Stakes
from cards.euchre.player.straying import drawn_in_style, strays
from cards.euchre.player.styles import ALL_EXPERTS, Seating
from cards.euchre.player.valuing import Policy, value_choices
from cards.euchre.player.view import real_choices
from cards.jit import by_type, jitable

AnyPolicy = tuple[Record, Record]  # of a class in VALUERS
# The reader of an earlier format adds its own class.
VALUERS: dict[type, Any] = {Policy: value_choices}


def new_workspace(stakes: Stakes = FOR_POINTS, seating: Seating = ALL_EXPERTS) -> Record:
    workspace = aligned_zeros(1, WORKSPACE)[0]
    workspace.worth, workspace.needs = stakes.worth, stakes.needs
    workspace.styles, workspace.donates = seating.styles, seating.donates
    return workspace


def rate_choices(deal: DealState, choices: int, policy: AnyPolicy, workspace: Record) -> int:
    """Put the value of each of `choices` in `workspace.values`, and return the one to make."""
    return int(VALUERS[type(policy)](deal, choices, policy, workspace))


by_type(rate_choices, lambda deal, choices, policy, workspace: VALUERS[policy.instance_class])


@jitable
def decide(deal: DealState, policy: AnyPolicy, workspace: Record) -> int:
    choices = real_choices(deal)
    if count(choices) == 1:
        return lowest(choices)
    best = rate_choices(deal, choices, policy, workspace)
    return drawn_in_style(deal, choices, workspace) if strays(deal, workspace) else best


@jitable
def play_out(deal: DealState, policy: AnyPolicy, workspace: Record) -> None:
    """Let the policy act for all four seats until the score is fixed."""
    while not is_decided(deal) and not claim(deal):
        act(deal, decide(deal, policy, workspace))
