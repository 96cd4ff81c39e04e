from dataclasses import replace
from random import Random

import pytest

from cards.decks import EUCHRE
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.legality import after, possible_actions
from cards.euchre.game.position import Position
from cards.euchre.text.drafts import Draft

FOUR = "9sTsQsKsAs|9cKcAcKhQd|TcThJdKdAd|JcQcJhAh9d|Js"


def read(text, turn=None):
    return Draft.read(text, STANDARD_RULES, turn)


@pytest.mark.parametrize("seed", range(20))
def test_any_position_survives_being_put_by_and_taken_up_again(seed):
    rng = Random(seed)
    *cards, up = (1 << card for card in rng.sample(EUCHRE.cards, 21))
    position = Position(rng.randrange(4), tuple(sum(cards[seat::4]) for seat in range(4)), up.bit_length() - 1)
    for _ in range(rng.randrange(25)):
        if possible := list(possible_actions(position)):
            position = after(position, rng.choice(possible))
    one_hand = replace(Draft.of(position), shows_all=False)
    assert one_hand.position() == position.seen_by(position.seat)
    from_address = read(str(one_hand)).with_put_by(one_hand.put_by)
    assert replace(from_address, shows_all=True).position() == position


@pytest.mark.parametrize("text", ["", "Jc", "JcQc|Js", "|Js", "||||", "Jc||Qc||Js"])
def test_too_few_cards_are_spelled_as_they_were_read(text):
    assert (str(read(text)), read(text).position()) == (text, None)


@pytest.mark.parametrize(
    ("text", "turn", "position"),
    [
        ("JcTsAsAhTd|Js", None, "JcTsAsAhTd|Js"),
        ("JcTsAsAhTd|Js|", None, "JcTsAsAhTd|Js"),
        ("JcTsAsAhTd|Js", 6, "JcTsAsAhTd|Js|PPPPPP"),
        ("JcTsAsAhTd|Js|P", 3, "JcTsAsAhTd|Js|P"),
        ("1:JcTsAsAhTd|Js", 3, "JcTsAsAhTd|Js"),
    ],
)
def test_a_hand_keeps_the_chosen_turn_unless_it_names_its_own(text, turn, position):
    assert str(read(text, turn)) == position


def test_the_seat_and_round_that_are_chosen_change_nothing():
    draft = read("AhTh9cQsKd|9h|PPPPD|AcKc")
    assert draft.in_seat(draft.seat).in_round(True) == draft
    assert str(draft.in_seat(0)) == "9cQsThAhKd|9h|PPPP"
    assert str(read(f"{FOUR}|PPPT").in_seat(0)) == f"1:{FOUR}|PPPT"
