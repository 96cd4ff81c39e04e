"""Piquet's exchange: Cavendish's discards, self-play beside his record, and the adviser's errors."""

import random
from collections.abc import Iterator

import numpy as np

from cards.decks import PIQUET, hand_of
from cards.piquet import classify
from cards.piquet.deal import PIQUE_BONUS, SEATS, USUALLY_LEFT, most_exchanged, play_scores
from cards.piquet.exchange.question import Question, cards_in, spell_discard
from cards.piquet.exchange.race import Race
from cards.piquet.exchange.worlds import stored_networks
from cards.work.runs import complete
from tests.piquet import self_play

DEALS, RECORDED_DEALS, HANDS_A_SEAT = 50_000, 10_000, 12


def mean_of(values, digits=2):
    return f"{np.mean(values):+.{digits}f} ± {np.std(values, ddof=1) / len(values) ** 0.5:.{digits}f}"


def cavendishs_discards():
    for case in self_play.cavendish():
        ranking = classify(case["hand"], exchange=case["seat"], discard=case["discard"]).exchange
        [his] = [each for each in ranking if each.discard == case["discard"]]
        yield " ".join(case.values()), f"costs {his.gap:.2f} ± {his.gap_stderr:.2f}; ours is {ranking[0].discard}"


def whole_deals():
    dealt, endings = self_play.deals(DEALS, seed=1)
    points, scored = endings.solved()
    declared, scores, tricks = endings.declared, [], []
    streaks = declared.pique_streak * scored["pique"]
    for index in range(RECORDED_DEALS):
        wins = self_play.best_line(*(int(hands[index]) for hands in (*endings.held, streaks)))
        scores.append(play_scores(wins))
        tricks.append(sum(wins))
    scores = np.array(scores).T + np.array(declared.scores)[:, :RECORDED_DEALS]
    scores[0] += PIQUE_BONUS * scored["pique"][:RECORDED_DEALS]
    yield f"median scores in {RECORDED_DEALS:,} deals", f"{np.median(scores, axis=1)} (Cavendish: 28 and 14)"
    yield "elder's net points", mean_of(points)
    shares = {
        "repique for elder": (scored["repique"], 1 / 28.5),
        "repique for younger": (scored["repique_against"], 1 / 76),
        "the cards to elder": (scored["cards"], 5 / 8),
        "the cards divided": (np.array(tricks) == 6, 1 / 8),
    }
    for name, (where, his) in shares.items():
        yield name, f"{mean_of(100 * where)} in 100 (Cavendish: {100 * his:.2f})"
    yield "elder takes fewer than five", f"{np.mean(np.bitwise_count(dealt[0] & ~endings.held[0]) < 5):.1%}"
    errors = endings.estimated(stored_networks()) - points
    yield "the estimate of the play less the solver", f"{mean_of(errors)}, standard deviation {errors.std():.2f}"
    for seat, sign in zip(SEATS, (1, -1), strict=True):
        plain = self_play.deals(DEALS, 1, **{seat: self_play.by_rule})[1].solved()[0]
        yield f"the policy's gain over the lowest cards, as {seat}", mean_of(sign * (points - plain))


def random_questions():
    rng = random.Random(1)
    gap_errors = []
    for seat in SEATS:
        gains = []
        for _ in range(HANDS_A_SEAT):
            hand, most = PIQUET.deal(12, rng), most_exchanged(seat, USUALLY_LEFT)
            own = int(self_play.by_policy(seat, np.array([hand]), np.array([most]))[0])
            ranking = complete(Race(Question(hand, seat, discard=own)).job())
            gains += [each.gap for each in ranking if each.discard == spell_discard(own)]
            field = np.array([hand_of(cards_in(each.discard)) for each in ranking[:5]])
            endings = Race(Question(hand, seat, seed=2)).endings(field, 1_000, 0)
            errors = (endings.estimated(stored_networks()) - endings.solved()[0]).mean(axis=1)
            gap_errors += list(errors[1:] - errors[0])
        yield f"the adviser's gain over the policy, as {seat}", mean_of(gains)
    worst, typical = np.abs(gap_errors).max(), np.mean(np.square(gap_errors)) ** 0.5
    yield "the estimate's error in the gaps of the best five", f"root mean square {typical:.2f}, largest {worst:.2f}"


def measure() -> Iterator[tuple[str, str]]:
    for part in (cavendishs_discards, whole_deals, random_questions):
        yield from part()
