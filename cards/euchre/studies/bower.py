"""The study of "pass on the bower": every dealer's hand under the jack of spades, after three passes."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cards.decks import EUCHRE, Card, Hand
from cards.estimates import Estimate
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import bids_at
from cards.euchre.game.features import hands_under
from cards.euchre.game.house_rules import STUDY_RULES, Rules
from cards.euchre.game.position import Position, position_at_turn
from cards.euchre.game.rules import BIDS, DEALER
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.playouts import action_chances
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import POLICY_TABLE, stored_policy
from cards.euchre.player.styles import EXPERTS, Company, Seating
from cards.stored.manifest import entry_in_use
from cards.work.jobs import complete_here, stream_seed

Row = dict[str, Any]

UP_CARD = EUCHRE.card("Js")
SEED = 2023
OPEN_WORLDS, OPEN_WORLDS_NEAR_TIE = 1_000, 10_000
BLIND_WORLDS, BLIND_STDERR, BLIND_STDERR_NEAR_TIE = 500, 0.06, 0.03
NEAR_TIE = 3  # standard errors
CONVERGENCE_DEALS, CONVERGENCE_WORLDS, CONVERGENCE_REFERENCE = 500, (1, 10, 100, 1_000, 10_000), 10_000
CAUTIOUS_TABLE, CAUTIOUS, CAUTIOUS_HANDS = "euchre-cautious", Company("cautious", "cautious"), 1_000
EXACT_TABLE, LONERS_TABLE = "euchre-exact", "euchre-blind-loners"
LONERS_RULES = replace(STUDY_RULES, loners=True)
_PASS, _PICKUP, _ALONE = range(3)  # columns of a tally


def red_twin(hand: Hand) -> Hand:
    """With hearts and diamonds exchanged, which changes nothing under a black up-card."""
    clubs, spades, hearts, diamonds = EUCHRE.holdings(hand)
    return EUCHRE.from_holdings((clubs, spades, diamonds, hearts))


def study_position(hand: Hand, jack: Card = UP_CARD, rules: Rules = STUDY_RULES) -> Position:
    return position_at_turn(hand, jack, DEALER, rules)


def _best_call(trials: Trials, tally: Tally) -> int:
    return max(range(_PICKUP, len(trials.actions)), key=lambda call: tally.value(call).mean)


def _lead(trials: Trials, tally: Tally) -> Estimate:
    """What taking the jack gains over a pass, alone or with a partner, whichever is the better."""
    return tally.lead(_best_call(trials, tally), _PASS)


def _is_near_tie(lead: Estimate) -> bool:
    return abs(lead.mean) <= NEAR_TIE * lead.stderr + 1e-3  # with room for the rounding of stored values


def _tally(trials: Trials, most_worlds: int, enough: Callable[[Tally], bool]) -> Tally:
    seed = stream_seed(SEED, trials.method, EUCHRE.listed(trials.position.hand))
    return complete_here(trials.job(most_worlds, seed, enough))


def _row(trials: Trials, tally: Tally) -> Row:
    return {
        "hand": EUCHRE.listed(trials.position.hand),
        "pickup": round(tally.value(_PICKUP).mean, 4),
        "pass": round(tally.value(_PASS).mean, 4),
        "stderr": round(_lead(trials, tally).stderr, 4),
        "worlds": tally.worlds,
    }


def open_row(hand: Hand) -> Row:
    def enough(tally: Tally) -> bool:
        return tally.worlds == OPEN_WORLDS and not _is_near_tie(_lead(trials, tally))

    trials = Trials(study_position(hand), "open")
    return _row(trials, _tally(trials, OPEN_WORLDS_NEAR_TIE, enough))


@lru_cache(maxsize=6)
def _first_bids(
    turn: int, rules: Rules, seating: Seating, _policy: str | None
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Every hand under the jack in order, and the chance of each bid with it at this turn."""
    hands = np.sort(hands_under(UP_CARD))
    chances = action_chances(bids_at(hands, UP_CARD, turn, rules), stored_policy(), FOR_POINTS, seating)
    return hands, chances[:, :BIDS].copy()


class _StudyTrials(Trials):
    """The three passes are read alike whatever the dealer holds, so each is worked out once for the whole study."""

    def action_chances(self, deals: Records) -> NDArray[np.float32]:
        turn = int(deals["turn"][0])
        hands, chances = _first_bids(turn, self.position.rules, self.seating, entry_in_use(POLICY_TABLE).get("sha256"))
        return chances[np.searchsorted(hands, deals["hands"][:, turn])]


def blind_row(hand: Hand, company: Company = EXPERTS, rules: Rules = STUDY_RULES) -> Row:
    def enough(tally: Tally) -> bool:
        lead = _lead(trials, tally)
        target = BLIND_STDERR_NEAR_TIE if _is_near_tie(lead) else BLIND_STDERR
        return tally.worlds >= BLIND_WORLDS and lead.stderr <= target

    trials = _StudyTrials(study_position(hand, rules=rules), "blind", company=company)
    tally = _tally(trials, 100_000, enough)
    row = _row(trials, tally) | {
        "discard": chosen_action(trials.position.then(trials.actions[_best_call(trials, tally)])),
        "reach": round(trials.worlds.mean_weight, 4),
    }
    return row | {"alone": round(tally.value(_ALONE).mean, 4)} if rules.loners else row


def cautious_hands() -> list[Hand]:
    return Random(stream_seed(SEED, "cautious")).sample(hands_under(UP_CARD), CAUTIOUS_HANDS)


def blind_rows(hand: Hand, rules: Rules = STUDY_RULES) -> list[Row]:
    """The rows of a hand and of its red twin, which are one hand and so get one answer."""
    row = blind_row(hand, rules=rules)
    if red_twin(hand) == hand:
        return [row]
    discard = EUCHRE.listed(red_twin(1 << EUCHRE.card(row["discard"])))
    return [row, row | {"hand": EUCHRE.listed(red_twin(hand)), "discard": discard}]


def convergence_rows(number: int) -> list[Row]:
    """One random hand's open-hand game value at each number of worlds, and its error against an independent run."""
    hand = Random(stream_seed(SEED, "convergence", number)).choice(hands_under(UP_CARD))
    trials = Trials(study_position(hand), "open")

    def value(worlds: int, stream: str) -> float:
        return complete_here(trials.job(worlds, stream_seed(SEED, stream, number, worlds))).game_value.mean

    reference = value(CONVERGENCE_REFERENCE, "reference")
    values = {worlds: value(worlds, "trial") for worlds in CONVERGENCE_WORLDS}
    return [
        {"deal": number, "hand": EUCHRE.listed(hand), "worlds": worlds, "value": found, "reference": reference}
        for worlds, found in values.items()
    ]
