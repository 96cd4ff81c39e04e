"""Self-play: at a decision every choice is played out in the true deal, and the results are an example."""

import math

import numpy as np
from numpy.typing import NDArray

from cards.bits import count, lowest
from cards.decks import EUCHRE
from cards.euchre.game.deal import BIDDING, DEAL, DealState, Record, Records, act, is_decided, legal_actions, points_for
from cards.euchre.game.outcomes import OUTCOMES, outcome_index
from cards.euchre.game.rules import BIDS, HAND_SIZE, LAST_TURN, PASS, ROUND_TWO
from cards.euchre.player.card_inputs import INPUTS_OF_A_CARD, look_at_card, unseen_cards
from cards.euchre.player.network import MOST_ACTIVE
from cards.euchre.player.policy import new_workspace, play_out, rate_choices
from cards.euchre.player.training.curriculum import FROM_THE_START, Lessons
from cards.euchre.player.training.passed_hands import pass_up_to
from cards.euchre.player.valuing import PASS_ENDINGS, Policy, bid_outputs, outcome_of
from cards.euchre.player.view import real_choices
from cards.jit import jitable, kernel

MOST_CARDS = HAND_SIZE + 1
_SITUATION = [("inputs", np.int16, (MOST_ACTIVE,)), ("active", np.int32), ("choices", np.int32)]
BID_EXAMPLE = np.dtype(
    (
        np.record,
        [
            *_SITUATION,
            ("worth", np.float32, (BIDS, PASS_ENDINGS)),  # of each choice's endings
            ("start", np.int32, (BIDS,)),  # of its outputs
            ("endings", np.int32, (BIDS,)),
            ("ending", np.int32, (BIDS,)),  # the one that it had
        ],
    )
)
CARD_EXAMPLE = np.dtype(
    (
        np.record,
        [
            *_SITUATION,
            ("card_inputs", np.int16, (MOST_CARDS, INPUTS_OF_A_CARD)),
            ("worth", np.float32, (MOST_CARDS,)),  # of each choice's outcome
        ],
    )
)
# One batch's working memory.
_LEDGER = np.dtype(
    (np.record, [("bids", np.int64), ("cards", np.int64), ("points", np.int64, (32,)), ("passing", np.float64, (4,))])
)
_MOST_CARD_DECISIONS = 1 + 16
_DECK = EUCHRE.full
_UNKNOWN = 99  # points

# Players stray, so that the policy also learns what to do after bids and cards that it would not choose itself.
_BID_TEMPERATURE, _BID_BLUNDERS = 0.04, 0.008
_CARD_TEMPERATURE, _CARD_BLUNDERS = 0.005, 0.015
_HIGHER_EQUAL_SHARE = 0.15
# Play-outs go where there is most to learn: to cards before bids, and to bids that have a chance of being made.
_BID_SHARE = 0.25
_HOPELESS, _HOPELESS_SHARE = 1.0, 0.2  # points behind the best bid
# A choice of cards that made no difference says nothing of which is best, so few are kept.
_IDLE_SHARE = 0.03
_TRIES_TO_REACH = 60
_WORLDS_A_HAND = 4  # of single bids; the first takes longest to find
_MOST_WORTH = 5.0  # far behind, a loner can be worth many marches, and would drown the other examples


@jitable
def _stray(deal: DealState, choices: int, workspace: Record) -> int:
    """A choice drawn by softmax from the values in the workspace, and now and then any choice."""
    bidding = deal.phase == BIDDING
    temperature = _BID_TEMPERATURE if bidding else _CARD_TEMPERATURE
    if np.random.random() < (_BID_BLUNDERS if bidding else _CARD_BLUNDERS):
        temperature = 1e3
    best, best_value = 0, -math.inf
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        value = workspace.values[action] - temperature * math.log(np.random.standard_exponential())
        if value > best_value:
            best, best_value = action, value
    return best


@jitable
def _next_equal(deal: DealState, choices: int, card: int) -> int:
    """The next higher card if it is equal to this one."""
    higher = legal_actions(deal) & (-2 << card)
    return lowest(higher) if higher and not (choices >> lowest(higher)) & 1 else card


@jitable
def _bids_worth_trying(choices: int, usual: int, workspace: Record) -> int:
    for bid in range(BIDS):
        if workspace.values[bid] < workspace.values[usual] - _HOPELESS and np.random.random() > _HOPELESS_SHARE:
            choices &= ~(1 << bid)
    return choices


@jitable
def _play_out_choices(
    deal: DealState, choices: int, policy: Policy, workspace: Record, trial: Records, ledger: Record
) -> None:
    """Note each choice's points for first seat's team."""
    while choices:
        action = lowest(choices)
        choices &= choices - 1
        trial[0] = deal
        act(trial[0], action)
        play_out(trial[0], policy, workspace)
        ledger.points[action] = points_for(trial[0], 0)


@jitable
def _note_situation(example: Record, choices: int, workspace: Record) -> None:
    example.active, example.choices = workspace.active, count(choices)
    for place in range(workspace.active):
        example.inputs[place] = workspace.inputs[place]


@jitable
def _outcome(deal: DealState, action: int, ledger: Record) -> int:
    return outcome_index(-ledger.points[action] if deal.seat & 1 else ledger.points[action])


@jitable
def _worth(deal: DealState, outcome: int, workspace: Record) -> float:
    return min(max(workspace.worth[deal.seat & 1, outcome], -_MOST_WORTH), _MOST_WORTH)


@jitable
def _note_bids(example: Record, deal: DealState, choices: int, swap: int, workspace: Record, ledger: Record) -> None:
    for place in range(count(choices)):
        bid = lowest(choices)
        choices &= choices - 1
        example.start[place], example.endings[place] = bid_outputs(bid, deal.up, swap)
        for ending in range(example.endings[place]):
            outcome = outcome_of(bid, ending, deal.house_rules)
            example.worth[place, ending] = _worth(deal, outcome, workspace)
            if outcome == _outcome(deal, bid, ledger):
                example.ending[place] = ending


@jitable
def _note_cards(example: Record, deal: DealState, choices: int, workspace: Record, ledger: Record) -> bool:
    """Returns whether the choice made any difference."""
    matters = False
    for place in range(count(choices)):
        card = lowest(choices)
        choices &= choices - 1
        look_at_card(deal, unseen_cards(deal), card, workspace)
        for index in range(INPUTS_OF_A_CARD):
            example.card_inputs[place, index] = workspace.card_inputs[index]
        example.worth[place] = _worth(deal, _outcome(deal, card, ledger), workspace)
        matters |= example.worth[place] != example.worth[0]
    return matters


@jitable
def _redeal_others(deal: DealState, seat: int) -> None:
    left = _DECK & ~deal.hands[seat] & ~(1 << deal.up)
    for other in range(4):
        if other != seat:
            deal.hands[other] = 0
            while count(deal.hands[other]) < HAND_SIZE:
                card = left & (1 << int(32 * np.random.random()))
                deal.hands[other] |= card
                left ^= card


@jitable
def _reach_turn(deal: DealState, turn: int, policy: Policy, workspace: Record) -> bool:
    """Keep the up-card and one seat's hand, whatever they are, and deal the others again until they pass up to it."""
    for _ in range(_TRIES_TO_REACH):
        _redeal_others(deal, turn & 3)
        deal.turn = deal.seat = 0
        while deal.turn < turn:
            if deal.seat != turn & 3:
                rate_choices(deal, real_choices(deal), policy, workspace)
                if _stray(deal, real_choices(deal), workspace) != PASS:
                    break
            act(deal, PASS)
        if deal.turn == turn:
            return True
    return False


@jitable
def _record_bid(
    deal: DealState,
    is_wanted: bool,
    policy: Policy,
    workspace: Record,
    trial: Records,
    ledger: Record,
    examples: Records,
) -> int:
    """Returns the bid to make."""
    choices = real_choices(deal)
    usual = rate_choices(deal, choices, policy, workspace)
    made, swap = _stray(deal, choices, workspace), workspace.swap
    if is_wanted:
        example, tried = examples[ledger.bids], _bids_worth_trying(choices, usual, workspace)
        _note_situation(example, tried, workspace)
        _play_out_choices(deal, tried, policy, workspace, trial, ledger)
        _note_bids(example, deal, tried, swap, workspace, ledger)
        ledger.bids += 1
    return made


@jitable
def _record_cards(
    deal: DealState, policy: Policy, workspace: Record, trial: Records, ledger: Record, examples: Records
) -> None:
    """Play the deal on to its end."""
    foreseen = _UNKNOWN  # how the policy will end from here, if the last decision's play-out came this way
    while not is_decided(deal):
        choices = real_choices(deal)
        made = lowest(choices)
        if count(choices) > 1:
            example, usual = examples[ledger.cards], rate_choices(deal, choices, policy, workspace)
            taken = _stray(deal, choices, workspace)
            _note_situation(example, choices, workspace)
            ledger.points[usual] = foreseen
            untried = choices if foreseen == _UNKNOWN else choices & ~(1 << usual)
            _play_out_choices(deal, untried, policy, workspace, trial, ledger)
            if _note_cards(example, deal, choices, workspace, ledger) or np.random.random() < _IDLE_SHARE:
                ledger.cards += 1
            made = _next_equal(deal, choices, taken) if np.random.random() < _HIGHER_EQUAL_SHARE else taken
            foreseen = ledger.points[taken] if made == taken else _UNKNOWN
        act(deal, made)


@jitable
def _take_stakes(setting: Record, workspace: Record) -> None:
    for team in range(2):
        workspace.needs[team] = setting.needs[team]
        for outcome in range(len(OUTCOMES)):
            workspace.worth[team, outcome] = setting.worth[team, outcome]


@kernel()
def _record_decisions(
    deals: Records,
    settings: Records,
    seed: int,
    policy: Policy,
    workspace: Record,
    trial: Records,
    ledger: Record,
    bids: Records,
    cards: Records,
) -> None:
    np.random.seed(seed)
    for index in range(len(deals)):
        deal, setting = deals[index], settings[index]
        _take_stakes(setting, workspace)
        is_whole = setting.turn == FROM_THE_START
        if not is_whole and not _reach_turn(deal, setting.turn, policy, workspace):
            continue
        while deal.phase == BIDDING:
            is_wanted = not is_whole or np.random.random() < _BID_SHARE
            act(deal, _record_bid(deal, is_wanted, policy, workspace, trial, ledger, bids))
            if not is_whole:  # the other seats would learn from a hand that had no business passing
                break
        if is_whole:
            _record_cards(deal, policy, workspace, trial, ledger, cards)


def self_play_examples(
    policy: Policy, lessons: Lessons, count: int, seed: int
) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """Examples of bids and of cards from `count` deals."""
    deals, settings = lessons.whole_deals(count, np.random.default_rng(seed))
    bids, cards = np.zeros(count * (LAST_TURN + 1), BID_EXAMPLE), np.zeros(count * _MOST_CARD_DECISIONS, CARD_EXAMPLE)
    trial, ledger = np.zeros(1, DEAL), np.zeros(1, _LEDGER)[0]
    _record_decisions(deals, settings, seed % 2**32, policy, new_workspace(), trial, ledger, bids, cards)
    return bids[: ledger.bids], cards[: ledger.cards]


@kernel()
def _record_single_bids(
    deals: Records,
    settings: Records,
    seed: int,
    policy: Policy,
    workspace: Record,
    trial: Records,
    ledger: Record,
    bids: Records,
) -> None:
    np.random.seed(seed)
    for index in range(len(deals)):
        _take_stakes(settings[index], workspace)
        for world in range(_WORLDS_A_HAND):
            pass_up_to(deals[index], settings[index].turn, world == 0, policy, workspace, ledger.passing)
            _record_bid(deals[index], True, policy, workspace, trial, ledger, bids)


def single_bid_examples(
    settled: Policy, policy: Policy, lessons: Lessons, count: int, seed: int
) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """Examples of `count` bids, each by a random hand at a random turn, and of no cards.

    Round one is learned among `settled` players: partners who go on adjusting there lose their convention.
    """
    deals, settings = lessons.single_bids(count // _WORLDS_A_HAND, np.random.default_rng(seed))
    bids, trial, ledger = np.zeros(count, BID_EXAMPLE), np.zeros(1, DEAL), np.zeros(1, _LEDGER)[0]
    for is_round_two, players in enumerate((settled, policy)):
        chosen, stream = (settings["turn"] >= ROUND_TWO) == is_round_two, (seed + is_round_two) % 2**32
        _record_single_bids(deals[chosen], settings[chosen], stream, players, new_workspace(), trial, ledger, bids)
    return bids[: ledger.bids], np.zeros(0, CARD_EXAMPLE)
