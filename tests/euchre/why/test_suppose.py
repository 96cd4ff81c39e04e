"""Suppositions against the plain answer, and against a full list of worlds."""

import json
from collections import Counter
from random import Random

import numpy as np
import pytest

from cards import InputError, euchre
from cards.cli import main
from cards.decks import EUCHRE, cards_of
from cards.euchre.advice.sampling import Trials
from cards.euchre.advice.supposing import supposing
from cards.euchre.game.facts import KITTY
from cards.euchre.text.reading import read_position
from cards.euchre.text.suppositions import read_facts, spelled_facts
from tests.euchre.advice.test_worlds import as_dealt, every_world, likelihood
from tests.euchre.deals import random_history

BID, LEAD, ROUND_TWO = "JcQcJhAh9d|Js|PPP", "QdAs9sKhTc|Kd|PPT|?", "KcTcAh9hQs|Ts|PPPP"
LATER = "QdAs9sKhTc|Kd|PPT|?|As9cTsJs"


@pytest.mark.parametrize(
    ("text", "card", "method"), [(BID, "Jd", "blind"), (BID, "As", "open"), (LEAD, "Kd", "blind"), (LEAD, "Ah", "open")]
)
def test_a_cards_four_places_average_back_to_the_plain_answer(text, card, method):
    plain = euchre.evaluate(text, method, worlds=2_000)
    places = [f"seat {seat}" for seat in range(1, 5) if seat != plain.seat] + ["kitty"]
    if card == "Kd":  # the up-card is with the dealer, or discarded
        places = places[2:]
    given = [euchre.evaluate(text, method, worlds=750, seed=2, suppose=f"{who} has {card}") for who in places]
    assert sum(each.supposed_chance for each in given) == pytest.approx(1)
    for value in plain.actions:
        parts = [(each.supposed_chance, next(v for v in each.actions if v.action == value.action)) for each in given]
        error = np.linalg.norm([value.stderr, *(chance * part.stderr for chance, part in parts)])
        assert sum(chance * part.mean for chance, part in parts) == pytest.approx(value.mean, abs=3.5 * error)


def suit_name(card, trump):
    is_left = EUCHRE.rank(card) == "J" and card // 8 == trump ^ 1
    return ("clubs", "spades", "hearts", "diamonds")[trump if is_left else card // 8]


def random_fact(rng, view, world):
    """Its text, and a test of it that shares no code with the product. It is true of `world`."""
    seat = rng.choice([seat for seat in range(4) if seat != view.seat])
    card = rng.choice(cards_of(view.hidden))
    suit = suit_name(card, view.trump)

    def count(deal):
        return [suit_name(each, view.trump) for each in cards_of(deal.held(seat))].count(suit)

    def is_buried(deal):
        return not any(deal.held(holder) >> card & 1 for holder in range(4))

    def holds(deal):
        return deal.held(seat) >> card & 1

    return rng.choice(
        [
            (f"seat {seat + 1} has {count(world)}+ {suit}", lambda deal: count(deal) >= count(world)),
            (f"seat {seat + 1} has 0-{count(world)} {suit}", lambda deal: count(deal) <= count(world)),
            (
                f"kitty has {'' if is_buried(world) else 'no '}{EUCHRE.code(card)}",
                lambda deal: is_buried(deal) == is_buried(world),
            ),
            (
                f"seat {seat + 1} has {'' if holds(world) else 'no '}{EUCHRE.code(card)}",
                lambda deal: holds(deal) == holds(world),
            ),
        ]
    )


@pytest.mark.parametrize(("method", "seed"), [("blind", 1), ("open", 1), ("blind", 2)])
def test_suppositions_agree_with_filtering_every_world(method, seed):
    rng = Random(seed)
    while True:
        view = list(random_history(rng))[-5:][0][0].seen_by(seed)
        if view.maker is not None and view.sitting_out is None and view.hides_discard == (seed < 2):
            break
    worlds, plain = every_world(view), Trials(view, method)
    if method == "open":
        worlds = [world for world in worlds if world.discard != view.up] or worlds
    weights = np.array([likelihood(world, plain) if method == "blind" else 1.0 for world in worlds])
    for _ in range(6):
        true_world = rng.choice(worlds)
        texts, tests = zip(*(random_fact(rng, view, true_world) for _ in range(2)), strict=True)
        kept = weights * [all(test(world) for test in tests) for world in worlds]
        trials = Trials(supposing(view, ", ".join(texts), method), method)
        assert trials.supposed_chance() == pytest.approx(kept.sum() / weights.sum(), rel=1e-4), texts
        distinct, counts = np.unique(trials.draw(4_000, seed), return_counts=True)
        drawn = Counter({as_dealt(view, world): times for world, times in zip(distinct, counts, strict=True)})
        found, expected = np.array([drawn[each.hands, each.discard] for each in worlds]), 4_000 * kept / kept.sum()
        assert found[kept > 0].sum() == 4_000
        assert np.all(np.abs(found - expected) <= 4.5 * np.sqrt(expected) + 2)


@pytest.mark.parametrize(
    ("text", "typed", "standard"),
    [
        (BID, "Partner has the 10♦,seat 1 has 0 spades,", "partner has Td, seat 1 has no trumps"),
        (BID, "third seat has 2-5 hearts, the kitty has no 9h", "seat 3 has 2+ hearts, kitty has no 9h"),
        (
            LEAD,
            "seat 4 has 0–1 clubs, seat 3 has 1 trump, seat 3 has 1 diamond",
            "dealer has 0-1 clubs, partner has 1 trumps",
        ),
        (ROUND_TWO, "dealer has no spades", "dealer has no spades"),
    ],
)
def test_a_supposition_has_one_standard_spelling(text, typed, standard):
    position = read_position(text)
    assert spelled_facts(read_facts(typed, position), position) == standard
    assert read_facts(standard, position) == read_facts(typed, position)


def test_the_left_bower_is_a_trump_until_the_up_card_is_turned_down():
    for text, is_a_club in (("KcTcAh9hQs|Ts", False), (ROUND_TWO, True)):
        (fact,) = read_facts("partner has no clubs", read_position(text))
        assert bool(fact.cards >> EUCHRE.card("Jc") & 1) == is_a_club
    assert read_facts("kitty has Jc", read_position(ROUND_TWO))[0].holder == KITTY


@pytest.mark.parametrize(
    ("text", "suppose", "message"),
    [
        (BID, "west has Jd", "“west” is nobody"),
        (BID, "seat 5 has Jd", "“seat 5” is nobody"),
        (BID, "partner holds Jd", "“partner holds Jd” needs the word “has”"),
        (BID, "partner has 2d", "“partner has 2d” cannot be read"),
        (BID, "partner has not Jd", "“partner has not Jd” cannot be read"),
        (BID, "partner has Jd or Ad", "“partner has Jd or Ad” says more than one fact"),
        (BID, "partner has 9 spades", "a hand has 5 cards"),
        (BID, "partner has 3-1 spades", "runs backwards"),
        (BID, "kitty has 2 trumps", "single cards"),
        (ROUND_TWO, "partner has 2 trumps", "none are named yet"),
        (BID, "partner has Jc", "“partner has Jc” cannot be: the J♣ is in your hand"),
        (BID, "partner has Js", "is the up-card"),
        (BID, "dealer has 3 trumps", "is known, and is otherwise"),
        (ROUND_TWO, "dealer has Ts", "out of play"),
        (LATER, "kitty has Ts", "has been played"),
        (LATER, "seat 2 has Ks", "“seat 2 has Ks” cannot be: second seat has failed to follow"),
        (
            LATER,
            "partner has 4 trumps, partner has Ah",
            "“partner has 4 trumps” and “partner has Ah” cannot hold together",
        ),
        (BID, "seat 1 has Ad, seat 3 has Jd, partner has Jd", "^“seat 3 has Jd” and “partner has Jd” cannot hold"),
        ("Js*sAh****|9s|P", "partner has Jc", "needs every card named"),
    ],
)
def test_what_cannot_be_supposed_is_refused_by_name(text, suppose, message):
    with pytest.raises(InputError, match=message):
        euchre.evaluate(text, suppose=suppose, worlds=1)


def test_open_hands_say_what_they_cannot_suppose():
    with pytest.raises(InputError, match="leave the up-card with the dealer"):
        euchre.evaluate(LEAD, "open", suppose="dealer has no trumps")
    with pytest.raises(InputError, match="by sampling"):
        euchre.evaluate(LEAD, "open", suppose="partner has Jd", exact=True)


def test_the_command_gives_the_supposition_and_its_chance(capsys):
    assert main(["euchre", BID, "--method", "open", "--worlds", "10", "--suppose", "SEAT 2 has jd", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["supposed"], found["supposed_chance"]) == ("partner has Jd", pytest.approx(5 / 18))


def test_splits_and_voids_agree_with_the_exact_chances_of_the_same_facts():
    found = euchre.evaluate(LATER, worlds=1)
    split, chance = next(iter(found.trump_splits.items()))
    same_split = ", ".join(f"seat {seat + 1} has {split[seat]} trumps" for seat in (1, 2, 3))
    for suppose, share in ((same_split, chance), ("dealer has no hearts", found.voids["hearts"][3])):
        assert euchre.evaluate(LATER, worlds=1, suppose=suppose).supposed_chance == pytest.approx(share, abs=0.03)
    assert found.voids["spades"][1] == 1
