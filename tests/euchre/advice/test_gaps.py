from collections import Counter
from contextlib import suppress
from itertools import product
from math import comb
from random import Random

import numpy as np
import pytest

from cards import IllegalPlayError
from cards.decks import EUCHRE, hand_of
from cards.euchre.advice.evaluation import evaluation_job
from cards.euchre.advice.gap_evaluation import GapTrials
from cards.euchre.advice.kind_evaluation import advice_job
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.gaps import after_move, possible_moves, replayed
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.legality import after
from cards.euchre.game.position import Position
from cards.euchre.player.styles import EXPERTS
from cards.work.jobs import complete_here
from tests.euchre.deals import random_history

HAND = hand_of(map(EUCHRE.card, ["As", "Kh", "9h", "Qd", "Tc"]))
PICKED_UP = ["pass", "pass", "pass", "pickup"]


def recalled(cards, up="Jh", seat=0):
    hands = tuple(HAND * (holder == seat) for holder in range(4))
    return replayed(seat, hands, up, STANDARD_RULES, [*PICKED_UP, *["?"] * (seat != 3), *cards.split()])


def every_completion(gapped):
    """Each card is tried in each gap, by the rules of a plain position."""

    def cards(name):
        if name == "??":
            return list(map(EUCHRE.code, EUCHRE.cards))
        return [rank + name[1] for rank in "9TQK"] if name[0] == "*" else [name]

    names = [name for name in gapped.moves if name != "?"]
    for up, *moves in product(*map(cards, [gapped.up, *names])):
        if sum(gapped.hands) >> EUCHRE.card(up) & 1:
            continue
        position = Position(gapped.seat, gapped.hands, EUCHRE.card(up))
        with suppress(IllegalPlayError):
            for name, move in zip(names, moves, strict=True):
                before, position = position.deal, after(position, move)
                if name == "??" and position.deal.best != before.best:
                    break
            else:
                yield position


@pytest.mark.parametrize(
    ("cards", "up"), [("As *s ?? Qs", "Jh"), ("Kh Ah 9d *h Ac Kc", "*h"), ("As ?? 9s Qs Qd Ad 9d Td Ks", "Jh")]
)
def test_few_completions_are_all_found(cards, up):
    gapped = recalled(cards, up)
    found = list(gapped.completions(500, seed=0))
    assert Counter(position for position, _ in found) == Counter(every_completion(gapped))
    assert {stands_for for _, stands_for in found} == {1}


def test_a_draw_of_completions_stands_for_them_all():
    gapped = recalled("As ?? ?? Qs")
    counts = [sum(stands_for for _, stands_for in gapped.completions(20, seed)) for seed in range(60)]
    assert np.mean(counts) == pytest.approx(len(list(gapped.completions(500, 0))), abs=4 * np.std(counts) / 60**0.5)


@pytest.mark.parametrize(
    ("cards", "up", "method"),
    [("", "*h", "blind"), ("As *s ?? Qs", "Jh", "blind"), ("As 9s ?? Qs", "Jh", "open")],
)
def test_gaps_agree_with_the_weighted_mean_over_every_completion(cards, up, method):
    gapped = recalled(cards, up)
    found, positions = complete_here(advice_job(gapped, method, 6_000)), list(every_completion(gapped))
    weights = np.array([Trials(position, method).worlds.mean_weight for position in positions])
    weights /= weights.sum()
    each = [
        complete_here(evaluation_job(position, method, 20 + int(6_000 * weight), seed))
        for seed, (position, weight) in enumerate(zip(positions, weights, strict=True))
    ]
    assert found.position == str(gapped)
    for value in found.actions:
        own = [next(other for other in one.actions if other.action == value.action) for one in each]
        error = np.hypot(value.stderr, np.linalg.norm(weights * [other.stderr for other in own]))
        assert value.mean == pytest.approx(weights @ [other.mean for other in own], abs=4 * error)


def test_the_dealers_gap_is_the_up_card_as_often_as_the_worlds_say():
    gapped = recalled("Kh Ah 9d *h", "Qh")
    worlds = GapTrials(gapped, "open", None, EXPERTS, 4_000, 1).worlds.draw(4_000, 1)
    is_up_card = worlds["played"][:, 3] >> worlds["ranked_up"] & 1
    # Partner has four of the 13 side cards. Then come second seat's four, the dealer's rest, and the discard.
    with_ten, with_queen = comb(11, 4) * comb(7, 4) * 4, comb(12, 4) * comb(8, 5) * 5
    assert is_up_card.mean() == pytest.approx(with_queen / (with_ten + with_queen), abs=0.03)


def test_a_dealer_plays_the_small_up_card_by_that_name():
    gapped = recalled("", "*h", seat=3)
    assert "*h" in possible_moves(gapped)
    found = complete_here(advice_job(gapped, "blind", 500))
    assert {value.action for value in found.actions} == {"As", "Kh", "9h", "Qd", "Tc", "*h"}
    assert found.best in ("Qd", "Tc")
    assert str(after_move(gapped, "*h")) == "4:TcAs9hKhQd|*h|PPPT|*h"


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("Qd *d ?? 9d", "Trick 1: either first seat or second seat may have won it"),
        ("As *s *s *s Tc Ks Ac Qc Qs", r"Trick 3: the queen of spades leaves no card for the \*s of"),
        ("Kh *h *h *h", r"Trick 1: no card that the dealer could play fits \*h"),
        ("Tc Ac 9c Qc ??", "cannot be led"),
        ("*s", "name the card"),
        ("As *s ?? As", "played twice"),
    ],
)
def test_a_gap_at_fault_is_named(cards, cause):
    with pytest.raises(IllegalPlayError, match=cause):
        recalled(cards)


def test_a_real_deal_with_its_losing_cards_forgotten_keeps_its_result():
    rng = Random(3)
    for _ in range(12):
        whole = list(random_history(rng))[-1][0].seen_by(rng.randrange(4))
        moves = [
            "??" if deal.table and deal.seat != whole.seat and after.best == deal.best and rng.random() < 0.6 else name
            for name, deal, after in zip(whole.moves, whole.states, whole.states[1:], strict=False)
        ]
        gapped = replayed(whole.seat, whole.hands, EUCHRE.code(whole.up), whole.rules, moves)
        example = getattr(gapped, "example", gapped)
        assert [trick.winner for trick in example.tricks] == [trick.winner for trick in whole.tricks]
