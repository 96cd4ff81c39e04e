"""What an evaluation says, and how it is worded and reviewed."""

from dataclasses import replace

import numpy as np
import pytest

from cards import InputError, euchre
from cards.euchre.advice.decision_costs import review_job
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.score_notes import score_note
from cards.euchre.advice.wording import advice
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.legality import after
from cards.euchre.game.outcomes import OUTCOMES
from cards.euchre.player.choice import chosen_action
from cards.euchre.player.win_chances import chance_of_game, stored_win_chances
from cards.euchre.text.reading import read_position
from cards.work.runs import complete

STRONG, LEAD = "JcTsAsAhTd|Js|PPP", "QdAs9sKhTc|Kd|PPT|?"
FULL_DEAL = "9cTcQcKcAc|9hThJhQhKh|9dTdJdQdKd|JcTsQsKsAs|Js"


@pytest.mark.parametrize("method", ["blind", "open"])
@pytest.mark.parametrize("text", [STRONG, LEAD])
def test_a_seed_gives_the_same_on_any_number_of_threads(text, method):
    one, *others = (euchre.evaluate(text, method, worlds=2_300, seed=7, threads=count) for count in (1, 2, 5))
    assert others == [one, one]
    assert euchre.evaluate(text, method, worlds=2_300, seed=8) != one


def test_a_tally_agrees_with_plain_statistics():
    points = np.random.default_rng(1).choice(OUTCOMES, (500, 3)).astype(np.int8)
    tally = Tally.of(points[:200]) + Tally.of(points[200:])
    for found, values in (
        (tally.value(1), points[:, 1]),
        (tally.lead(2, 0), points[:, 2] - points[:, 0]),
        (tally.game_value, points.max(axis=1)),
    ):
        assert (found.mean, found.stderr) == pytest.approx((values.mean(), values.std(ddof=1) / 500**0.5))


@pytest.mark.parametrize("text", [STRONG, LEAD, "KcTcAh9hQs|Td|PPPP", f"{STRONG}T"])
def test_by_default_the_best_two_are_known_to_two_hundredths(text):
    found = euchre.evaluate(text)
    assert found.method == "blind" and found.value == found.actions[0].mean
    assert all(value.stderr <= 0.02 for value in found.actions[:2])
    assert [value.mean for value in found.actions] == sorted((value.mean for value in found.actions), reverse=True)
    for value in found.actions:
        assert sum(value.points.values()) == pytest.approx(1)
        assert sum(points * share for points, share in value.points.items()) == pytest.approx(value.mean)


@pytest.mark.slow
def test_the_stated_error_is_the_spread_between_seeds():
    runs = [euchre.evaluate("9cQcAcJdJh|Js|PPP", worlds=250, seed=seed) for seed in range(40)]
    passes = [value for found in runs for value in found.actions if value.action == "pass"]
    assert np.std([value.mean for value in passes], ddof=1) == pytest.approx(passes[0].stderr, rel=0.35)


def test_open_hands_make_a_pass_look_too_bad():
    def passing(method):
        found = euchre.evaluate("9cTcQcKcAc|Js|PPP", method, loners=False)
        return found.best, next(value.mean for value in found.actions if value.action == "pass")

    (blind_best, blind), (open_best, open_hand) = passing("blind"), passing("open")
    assert (blind_best, open_best) == ("pass", "pickup")
    assert blind > open_hand + 0.5


def test_what_follows_a_pass_accounts_for_its_value():
    found = euchre.evaluate("9cQcAcJdJh|Js|PPP", worlds=1_000)
    passing = next(value for value in found.actions if value.action == "pass")
    we_score = sum(call.share * (call.made if call.seat % 2 == 0 else 1 - call.made) for call in found.after_pass)
    assert we_score == pytest.approx(sum(share for points, share in passing.points.items() if points > 0))
    assert sum(call.share for call in found.after_pass) == pytest.approx(1)
    assert "spades" not in {call.suit for call in found.after_pass}


def test_each_unseen_hand_holds_its_number_of_cards():
    found = euchre.evaluate(LEAD, worlds=1)
    assert np.sum(list(found.whereabouts.values()), axis=0) == pytest.approx([0, 5, 5, 5])
    assert found.whereabouts["Kd"][3] > 0.9 and found.whereabouts["Jd"][2] > 0.5


def test_the_chance_of_winning_follows_from_the_outcomes_and_the_table():
    chances = stored_win_chances(STANDARD_RULES)
    for value in euchre.evaluate(STRONG, worlds=500, score="7-8").actions:
        scores = {points: (7 + max(points, 0), 8 + max(-points, 0)) for points in OUTCOMES}
        wins = sum(share * chance_of_game(chances, scores[points], False) for points, share in value.points.items())
        assert value.win == pytest.approx(wins)


def test_another_seats_turn_has_a_value_and_no_actions():
    found = euchre.evaluate("4:TsQsKsAsAh|Js", worlds=500)
    assert (found.seat, found.actions, found.best) == (4, (), None)
    assert found.value > 1


@pytest.mark.parametrize(
    "options", [{"method": "psychic"}, {"worlds": 0}, {"worlds": 1.5}, {"seed": -1}, {"threads": 0}, {"score": "10-0"}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        euchre.evaluate(STRONG, **options)


def sentence(text, **options):
    return advice(read_position(text), euchre.evaluate(text, **options))


def test_the_advice_in_words():
    assert sentence(STRONG, worlds=500).startswith("Pick it up alone and discard 10♦: ")
    assert sentence(STRONG, worlds=1).startswith("Too close to call")
    assert sentence("4:TsQsKsAsAh|Js", worlds=100).startswith("It is first seat's turn")
    assert sentence("9hTh9cQsKd|9d|PPPT|?|AhKh", worlds=10) == "Play 9♥: your cards are equal."


def test_the_score_is_mentioned_only_where_it_changes_the_advice():
    position = read_position("9cTdQh9sKd|Ah")
    notes = [score_note(position, euchre.evaluate(str(position), score=score), score) for score in ((0, 0), (9, 6))]
    assert notes[0] is None
    assert sentence(str(position), score="9-6").endswith("more games won in 100 than passing.")
    assert "Passing would bring more points, but ordering it up" in notes[1]
    passing = next(value for value in euchre.evaluate(str(position), score="9-6").actions if value.action == "pass")
    assert notes[1].startswith(
        f"Donate: give up 2 to block a loner, which would lose the game {100 * passing.points[-4]:.0f} times"
    )


def test_a_donation_that_costs_no_points_is_still_explained_and_compared_with_a_pass():
    position = read_position("9cTc9hTh9d|Js")
    found = replace(euchre.evaluate(str(position), score="9-6"), best_for_points=None)
    note = score_note(position, found, (9, 6))
    assert note.startswith("Donate: give up 2 to block a loner") and "more points" not in note
    assert advice(position, found).endswith("more games won in 100 than passing.")


def played_out(position):
    while position.to_act is not None:
        position = after(position, chosen_action(position))
    return position


def test_a_review_finds_a_blunder_from_one_seats_view():
    blundered = after(read_position(f"{FULL_DEAL}|PPP"), "pass")
    finished = played_out(blundered)
    review = complete(review_job(finished, worlds=500))
    worst = max(review.mistakes, key=lambda decision: decision.cost.mean)
    assert (worst.chosen, worst.evaluation.best, str(worst.position)) == ("pass", "pickup alone", "JcTsQsKsAs|Js|PPP")
    assert worst.cost.mean > 3
    assert all(decision.cost.mean > 2 * decision.cost.stderr for decision in review.mistakes)
    assert review.total_cost.mean == pytest.approx(sum(decision.cost.mean for decision in review.mistakes))
    assert review == complete(review_job(finished.seen_by(finished.seat), worlds=500))
