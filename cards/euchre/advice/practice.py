"""Deals to practise on, with the built-in player in the other three seats."""

import base64
from random import Random

import numpy as np

from cards.errors import InputError
from cards.euchre.game.deal import Records
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.game.rules import LAST_TURN, PASS
from cards.euchre.player.choice import action_by
from cards.euchre.player.legacy import numbered_deal as numbered_deal
from cards.euchre.player.playouts import action_chances, consult
from cards.euchre.player.policy import AnyPolicy
from cards.euchre.player.stakes import Stakes, stored_stakes
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import ALL_EXPERTS, EXPERTS, Company, Seating
from cards.euchre.text.reading import read_position
from cards.work.jobs import stream_seed

CLOSE_POINTS = 0.15  # between the policy's best two bids
_DEALS_A_TRY = 400


def bidding_decisions(
    deals: Records, seat: int, rules: Rules, policy: AnyPolicy, stakes: Stakes, seating: Seating = ALL_EXPERTS
) -> list[tuple[Position, float]]:
    """Each real bidding decision that `seat` meets in these deals, with the policy's margin between its best two."""
    decisions, luck = [], np.random.default_rng(deals["hands"][0])
    for turn in range(LAST_TURN + 1):
        deals["turn"], deals["seat"] = turn, turn % 4
        opinions = consult(deals, policy, stakes, seating)
        if turn % 4 == seat:
            ordered = np.sort(opinions.values, axis=1)
            for deal, margin in zip(deals, ordered[:, -1] - ordered[:, -2], strict=True):
                if np.isfinite(margin):
                    position = Position(seat, tuple(deal["hands"].tolist()), int(deal["up"]), rules, (PASS,) * turn)
                    decisions.append((position, float(margin)))
        if seating.styles[turn % 4].strays:
            deals = deals[luck.random(len(deals)) < action_chances(deals, policy, stakes, seating)[:, PASS]]
        else:
            deals = deals[opinions.choice == PASS]
    return decisions


def _lots_and_seat(seed: int, seat: int | None) -> tuple[Random, int]:
    lots = Random(stream_seed(seed, "practice"))
    return lots, lots.randrange(4) if seat is None else seat


def _drawn_decision(
    lots: Random, seat: int, rules: Rules, close_only: bool, policy: AnyPolicy, stakes: Stakes, seating: Seating
) -> Position:
    while True:
        deals = random_deals(_DEALS_A_TRY, rules.flags, np.random.default_rng(lots.getrandbits(63)))
        decisions = bidding_decisions(deals, seat, rules, policy, stakes, seating)
        if fitting := [position for position, margin in decisions if not close_only or margin < CLOSE_POINTS]:
            return lots.choice(fitting)


def _carried_on(position: Position, policy: AnyPolicy, stakes: Stakes, seating: Seating) -> Position:
    while position.to_act not in (None, position.seat):
        position = after(position, action_by(policy, position, stakes, seating))
    return position


def practice_deal(
    seed: int,
    rules: Rules = STANDARD_RULES,
    seat: int | None = None,
    close_only: bool = False,
    score: Score | None = None,
    company: Company = EXPERTS,
) -> Position:
    """A full deal, standing at a bid for the user to make. It depends on the policy, so a link needs `deal_code`."""
    lots, seat = _lots_and_seat(seed, seat)
    stakes = stored_stakes(rules, score, seat)
    return _drawn_decision(lots, seat, rules, close_only, stored_policy(), stakes, company.around(seat))


def others_reply(position: Position, score: Score | None = None, company: Company = EXPERTS) -> Position:
    """A full deal carried on by the built-in player, until the user is to act or it is over."""
    stakes = stored_stakes(position.rules, score, position.seat)
    return _carried_on(position, stored_policy(), stakes, company.around(position.seat))


def deal_code(position: Position) -> str:
    """The whole deal so far, spelled so that the address bar does not give the other hands away."""
    return base64.urlsafe_b64encode(str(position).encode()).decode().rstrip("=")


def read_deal_code(code: str, rules: Rules = STANDARD_RULES) -> Position:
    try:
        text = base64.urlsafe_b64decode(code + "==").decode("ascii")
    except ValueError:
        text = ""
    if text.count("|") < 4 or not (position := read_position(text, rules)).is_full_deal:
        raise InputError("It does not spell a deal. It may have been cut short.")
    return position
