"""World drawing against replay and exhaustive enumeration."""

from collections import Counter
from dataclasses import asdict
from itertools import combinations, count, islice
from random import Random

import numpy as np
import pytest

from cards import IllegalPlayError, euchre
from cards.decks import cards_of, hand_of
from cards.euchre.advice.sampling import Trials
from cards.euchre.game.deal import BIDDING, as_records, is_decided
from cards.euchre.game.legality import checked, possible_actions
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, NO_CARD, ranked_card, unranked_card
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.text.reading import read_position
from tests.euchre.deals import random_history


def replayed(view, hands, discard):
    """The full deal with these hands as dealt, or None if the view's history would have been illegal in it."""
    position = Position(view.seat, tuple(hands), view.up, view.rules)
    try:
        for action in view.actions:
            position = checked(position, discard if action == NO_CARD else action)
    except IllegalPlayError:
        return None
    return position


def as_dealt(view, world):
    """A drawn world's four hands as they were dealt, and its discard."""
    if view.maker is None:
        return tuple(world["hands"].tolist()), None
    discard = None if world["discard"] == NO_CARD else unranked_card(int(world["discard"]), view.trump)
    hands = [
        hand_of(unranked_card(card, view.trump) for card in cards_of(int(held | played)))
        for held, played in zip(world["hands"], world["played"], strict=True)
    ]
    if discard is not None:
        hands[DEALER] |= 1 << discard
    hands[DEALER] &= ~(1 << view.up)
    return tuple(hands), discard


def every_world(view):
    shown = view.states[0].hands

    def fill(hands, unseen):
        if len(hands) == 4:
            for discard in cards_of(hands[DEALER] | 1 << view.up) if view.hides_discard else [view.discard]:
                if position := replayed(view, hands, discard):
                    yield position
            return
        for cards in combinations(cards_of(unseen), 5 - shown[len(hands)].bit_count()):
            yield from fill([*hands, shown[len(hands)] | hand_of(cards)], unseen & ~hand_of(cards))

    return list(fill([], view.unseen))


def likelihood(world, trials):
    chance = 1.0
    for deal, action in world.history():
        if deal.seat != world.seat and not is_decided(deal):
            bidding = deal.phase == BIDDING
            chances = trials.action_chances(as_records(deal))
            chance *= float(chances[0, action if bidding else ranked_card(action, deal.trump)])
    return chance


@pytest.mark.parametrize("method", ["open", "blind"])
def test_every_drawn_world_agrees_with_the_position(method):
    rng = Random(1)
    for _ in range(30):
        position, _ = rng.choice(list(random_history(rng))[:-1])
        view = position.seen_by(rng.randrange(4))
        for world in Trials(view, method).worlds.draw(6, seed=1):
            hands, discard = as_dealt(view, world)
            assert [hand.bit_count() for hand in hands] == [5] * 4
            assert (hands[0] | hands[1] | hands[2] | hands[3] | 1 << view.up).bit_count() == 21
            assert hands[view.seat] == view.hand
            assert replayed(view, hands, discard).deal.hands == world["hands"].tolist()


@pytest.mark.parametrize(
    ("method", "company"), [("open", EXPERTS), ("blind", EXPERTS), ("blind", Company("cautious", "bold"))]
)
@pytest.mark.parametrize("seed", range(4))
def test_drawing_agrees_with_enumeration(method, company, seed):
    rng = Random(seed)
    while True:
        view = list(random_history(rng))[-5:][0][0].seen_by(seed)
        if view.maker is not None and view.sitting_out is None and view.hides_discard == (seed < 2):
            break
    trials, worlds = Trials(view, method, company=company), every_world(view)
    if method == "open":
        worlds = [world for world in worlds if world.discard != view.up] or worlds
    weights = np.array([likelihood(world, trials) if method == "blind" else 1.0 for world in worlds])
    expected = 20_000 * weights / weights.sum()
    distinct, counts = np.unique(trials.worlds.draw(20_000, seed), return_counts=True)
    drawn = Counter({as_dealt(view, world): times for world, times in zip(distinct, counts, strict=True)})
    found = np.array([drawn[world.hands, world.discard] for world in worlds])
    assert len(worlds) > 1
    assert found.sum() == 20_000
    assert np.all(np.abs(found - expected) <= 4.5 * np.sqrt(expected) + 2)


def test_the_cards_that_can_be_clicked_are_those_of_some_world():
    rng = Random(5)
    late = (list(random_history(rng))[-4:][0][0] for _ in count())
    views = (position.seen_by((position.seat + 1) % 4) for position in late if position.tricks)
    for view in islice((view for view in views if view.sitting_out is None), 4):
        playable = {name for world in every_world(view) for name in possible_actions(world)}
        assert set(possible_actions(view)) == playable


def test_open_worlds_leave_the_up_card_with_the_dealer_unless_the_play_shows_otherwise():
    assert euchre.evaluate("QdAs9sKhTc|Kd|PPT|?", "open", worlds=1).whereabouts["Kd"] == (0, 0, 0, 1)
    assert euchre.evaluate("1:QdAs9sKhTc|Kd|PPT|?|Qd9dTd9c", "open", worlds=1).whereabouts["Kd"] == (0, 0, 0, 0)


def test_a_call_moves_the_trumps_to_the_caller():
    text = "QdAs9sKhTc|Kd|PPT|?"
    assert euchre.evaluate(text, "open", worlds=1).whereabouts["Jd"][2] == pytest.approx(5 / 18, abs=0.03)
    assert euchre.evaluate(text, worlds=1).whereabouts["Jd"][2] > 0.6


def test_the_strangest_legal_histories_still_give_varied_worlds():
    rng = Random(6)
    early = (
        [position for position, game in random_history(rng) if game.trump and game.won + game.lost < 2] for _ in count()
    )
    for position in islice((history[-1] for history in early if history), 12):
        found = euchre.evaluate(str(position), worlds=250, **asdict(position.rules))
        assert found.worlds == 250
        assert np.isfinite(found.value)
    lone_without_trumps = read_position("1:JsJcAsKsQs|Ts|PPPTL|?|Js9h9d|JcTh")
    hands = Trials(lone_without_trumps, "blind").worlds.draw(200, seed=1)["hands"]
    assert len(np.unique(hands, axis=0)) > 150
