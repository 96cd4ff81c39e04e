"""Many deals of a match at once, as records. The built-in player carries each on until a side is to be asked."""

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest
from cards.decks import EUCHRE
from cards.euchre.game.deal import BIDDING, DEAL, OVER, Record, Records, act, is_decided, legal_actions, points_for
from cards.euchre.game.outcomes import OUTCOMES, outcome_index
from cards.euchre.game.rules import NO_ACTION, ranked_card
from cards.euchre.player.choice import without_idle_loner
from cards.euchre.player.network import DECISIONS
from cards.euchre.player.policy import AnyPolicy, new_workspace, rate_choices
from cards.euchre.player.straying import drawn_in_style, strays, value_equal_cards
from cards.euchre.player.styles import ALL_EXPERTS, Seating
from cards.euchre.player.view import real_choices
from cards.jit import jitable, kernel

IN_PLAY = np.dtype(
    (
        np.record,
        [
            ("state", DEAL),
            ("dealt", np.int64, (4,)),
            ("actions", np.int8, (32,)),  # as in a `Position`
            ("steps", np.int64),  # how many of them there are
            ("sample", np.int64),  # which duplicate deal of its batch, or which pair of games
            ("playing", np.int64),  # which of the sample's two: 0 or 1
            ("team", np.int64),  # that of the player who is measured
            ("payoffs", np.float64, (len(OUTCOMES),)),  # to that team: points, or its chance of winning the game
            ("worth", np.float64, (2, len(OUTCOMES))),  # these two are a `Stakes`
            ("needs", np.int64, (2,)),
            ("luck", np.float64, (DECISIONS,)),
            ("asked_in", np.int64, (2,)),  # for each team, a bit for each phase in which it is asked
            # The question at which the deal stands:
            ("legal", np.int64),  # 0 when there is none
            ("has_choice", np.int64),
            ("built_in", np.int64),  # the policy's action
            ("values", np.float32, (32,)),  # and its value of each, where there is a choice
            ("answer", np.int64),  # NO_ACTION until one is given
            ("points", np.int64),  # for `team`, once they are settled
        ],
    )
)

_UNRANKED = np.zeros((4, 32), np.int64)
for _trump in range(4):
    _UNRANKED[_trump, [ranked_card(card, _trump) for card in EUCHRE.cards]] = EUCHRE.cards


@jitable
def _take(deal: Record, action: int) -> None:
    deal.actions[deal.steps] = action if deal.state.phase == BIDDING else _UNRANKED[deal.state.trump, action]
    deal.steps += 1
    act(deal.state, action)


@kernel()
def _carry_on(deals: Records, policy: AnyPolicy, workspace: Record, to_the_last_card: bool) -> None:
    for index in range(len(deals)):
        deal = deals[index]
        state = deal.state
        for team in range(2):
            workspace.needs[team] = deal.needs[team]
            for outcome in range(len(OUTCOMES)):
                workspace.worth[team, outcome] = deal.worth[team, outcome]
        for decision in range(DECISIONS):
            workspace.luck[decision] = deal.luck[decision]
        if deal.answer != NO_ACTION:
            _take(deal, deal.answer)
        deal.answer, deal.legal = NO_ACTION, 0
        while state.phase != OVER if to_the_last_card else not is_decided(state):
            choices = real_choices(state)
            action = lowest(choices)
            workspace.values[action] = 0.0
            if count(choices) > 1:
                action = rate_choices(state, choices, policy, workspace)
            if strays(state, workspace):
                action = drawn_in_style(state, choices, workspace)
            action = without_idle_loner(state, action, deal.needs[state.seat & 1])
            if deal.asked_in[state.seat & 1] >> state.phase & 1:
                deal.legal, deal.has_choice, deal.built_in = legal_actions(state), count(choices) > 1, action
                value_equal_cards(deal.legal, choices, workspace)
                for place in range(32):
                    deal.values[place] = workspace.values[place]
                break
            _take(deal, action)
        deal.points = points_for(state, deal.team)


def carry_on(deals: Records, policy: AnyPolicy, seating: Seating = ALL_EXPERTS, to_the_last_card: bool = False) -> None:
    """Take each deal's answer, and go on to its next question, or until its points are settled."""
    _carry_on(deals, policy, new_workspace(seating=seating), to_the_last_card)


def rows(deals: Records, chosen: NDArray[np.bool_]) -> Records:
    """A copy of `deals[chosen]`, which NumPy would make field by field."""
    return deals.compress(chosen)


def payoffs_of(deals: Records) -> NDArray[np.float64]:
    """What each settled deal has brought the player who is measured."""
    return deals["payoffs"][np.arange(len(deals)), outcome_index(deals["points"])]  # type: ignore[arg-type, index]
