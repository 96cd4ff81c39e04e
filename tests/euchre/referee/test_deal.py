from dataclasses import asdict
from random import Random

import pytest

from cards import InputError, euchre
from cards.decks import EUCHRE
from cards.euchre.game.house_rules import Rules
from cards.euchre.text.reading import read_position
from tests.euchre.deals import as_hand, random_history
from tests.euchre.spiel import spiel_card, spiel_start

DEAL = "QcKc9s9dJd|TcAcThQdKd|TsJsQsAsAh|9cKs9hJhQh|Kh"
SPIEL_PASS, SPIEL_CLUBS, SPIEL_ALONE, SPIEL_WITH_PARTNER = 24, 25, 29, 30


def spiel_action(action, up):
    if action == "pass":
        return SPIEL_PASS
    if len(action) == 2:
        return spiel_card(action)
    return SPIEL_CLUBS + "cdhs".index(up[1] if action.startswith("pickup") else action[0])


@pytest.mark.parametrize("stick", [True, False])
def test_random_deals_agree_with_openspiel_on_legal_actions_and_points(stick):
    rng = Random(1)
    for seed in range(150):
        deal = euchre.Deal.shuffled(seed, stick=stick)
        state, up = spiel_start(read_position(str(deal), Rules(stick))), deal.view().up
        while deal.legal:
            discards = len(deal.view().hand) == 6
            legal = [action for action in deal.legal if not (discards and action == up)]  # which OpenSpiel forbids
            assert state.current_player() + 1 == deal.seat
            assert state.legal_actions() == sorted({spiel_action(action, up) for action in legal})
            action = "pass" if "pass" in legal and rng.random() < 0.7 else rng.choice(legal)
            state.apply_action(spiel_action(action, up))
            deal = deal.after(action)
            view = deal.view()
            if view.trump and len(view.hand) == 5 and not view.trick and not view.tricks:
                if SPIEL_ALONE not in state.legal_actions():  # it has even a dealer who will sit out discard first
                    state.apply_action(state.legal_actions()[0])
                state.apply_action(SPIEL_ALONE if view.alone else SPIEL_WITH_PARTNER)
        assert state.is_terminal()
        assert state.returns()[0] == deal.points


def test_a_view_says_what_its_position_does_under_any_rules():
    rng = Random(2)
    for _ in range(40):
        deal = None
        for position, game in random_history(rng):
            rules = asdict(position.rules)
            deal = deal.after(position.moves[-1]) if deal else euchre.Deal(str(position), **rules)
            assert sorted(deal.legal) == sorted([] if game.over else game.actions())
            seat = rng.randrange(4)
            view, seen = deal.view(seat + 1), position.seen_by(seat)
            assert (view.position, view.rules, view.legal) == (str(seen), rules, tuple(seen.own_actions()))
            assert as_hand(view.hand) == seen.held(seat)
            assert view.bids == tuple(name for _, name in seen.bids)
            assert view.maker == (None if seen.maker is None else seen.maker + 1)
            tricks = [tuple(EUCHRE.code(card) for _, card in trick.plays) for trick in seen.tricks]
            assert [*view.tricks, *filter(None, [view.trick])] == tricks
        assert deal.points == game.points(0)
        assert euchre.Deal(str(deal), **rules) == deal == euchre.Deal(str(deal)[2:], **rules)


def test_deals_that_differ_only_in_unseen_cards_give_equal_views():
    one = euchre.Deal(f"{DEAL}|PPPT|9c|Qc")
    other = euchre.Deal("QcKc9sQsAs|TcAcThQdKd|TsJs9dJdTd|9cKs9hJcAd|Kh|PPPT|Ks|Qc")
    assert one != other
    assert one.view() == other.view()
    assert len({one.view(), other.view(), one.view(1), other.view(1)}) == 3
    assert one.view().position == "TcAcThQdKd|Kh|PPPT|?|Qc"


def test_a_view_counts_the_left_bower_as_a_trump_and_has_its_own_score_first():
    deal = euchre.Deal(DEAL, score="9-6")
    assert (deal.view().suit("Jd"), deal.view().suit("Jd", "hearts"), deal.view().trump) == ("diamonds", "hearts", None)
    view = deal.after("pickup").after("9c").after("Jd").view()
    assert (view.seat, view.score, view.trump, view.suit("Jd"), view.winner) == (2, (6, 9), "hearts", "hearts", 1)
    assert view.legal == ("Th",)
    assert deal.view().bids == ()


def test_a_seed_keeps_its_cards():
    assert str(euchre.Deal.shuffled(seed=1)) == DEAL


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: euchre.Deal("JcTsAsAhTd|Js|PPP"), "all four hands"),
        (lambda: euchre.Deal(DEAL.replace("Kh", "Qc")), "queen of clubs"),
        (lambda: euchre.Deal(None), "as text"),
        (lambda: euchre.Deal(DEAL).after("hearts"), "What can: pass, pickup, pickup alone"),
        (lambda: euchre.Deal(DEAL).after(["pass"]), "cannot come next"),
        (lambda: euchre.Deal(DEAL).view(0), "1 to 4"),
        (lambda: euchre.Deal.shuffled(-1), "seed"),
        (lambda: euchre.Deal.shuffled(1, score="5-0", game_to=5), "game is over"),
    ],
)
def test_what_is_refused(attempt, cause):
    with pytest.raises(InputError, match=cause):
        attempt()
