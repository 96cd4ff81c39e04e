"""The stored euchre tables: samples rebuilt from their seeds, the reference counts, and what is read from them."""

from math import comb
from random import Random

import numpy as np
import pandas as pd
import pytest

from cards import euchre
from cards.decks import EUCHRE, cards_of
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.features import hands_under
from cards.euchre.game.house_rules import STANDARD_RULES, STUDY_RULES, Rules, every_setting
from cards.euchre.game.position import position_at_turn
from cards.euchre.game.rules import DEALER, PASS
from cards.euchre.player.playouts import action_chances
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import ALL_EXPERTS
from cards.euchre.player.win_chances import chance_of_game, stored_win_chances
from cards.euchre.studies import bidding_charts, bower, chance_tables, findings, quoted_figures
from cards.euchre.studies.bids import bids_under
from cards.euchre.studies.rule_of_thumb import PUBLISHED_LINES, judged
from cards.euchre.text.reading import read_position
from cards.stored.tables import read_table, store
from tests.commands import python

# Counted independently at 1,000 worlds, in the published study's bins.
CHECKED_BINS = {
    "pickup": (89, 6_103, 15_184, 12_097, 176),
    "pass": (25_140, 8_228, 278, 3, 0),
    "difference": (299, 2_610, 7_217, 14_389, 9_008, 126, 0),
}


def sample_with_near_ties(method, count):
    table = findings.study_table(method)
    close = table.loc[table["difference"].abs().nsmallest(100).index]
    return [*table.sample(count, random_state=1)["cards"], *close.sample(3, random_state=1)["cards"]]


def assert_stored(name, rows):
    rebuilt = pd.DataFrame(rows).set_index("hand")
    pd.testing.assert_frame_equal(read_table(name).set_index("hand").loc[rebuilt.index], rebuilt)


def test_open_rows_are_rebuilt_from_the_seed():
    assert_stored("euchre-open", map(bower.open_row, sample_with_near_ties("open", 30)))


@pytest.mark.parametrize("study", ["blind", "blind-loners"])
def test_blind_rows_are_rebuilt_from_the_seed(study):
    hands = [min(hand, bower.red_twin(hand)) for hand in sample_with_near_ties(study, 6)]
    assert_stored(
        f"euchre-{study}", [row for hand in hands for row in bower.blind_rows(hand, findings.rules_of(study))]
    )


def test_a_row_with_loners_is_the_advice_for_that_hand():
    row = findings.study_table("blind-loners").set_index("hand").loc[EUCHRE.listed(read_position("JcTsAsAhTd|Js").hand)]
    for value in euchre.evaluate("JcTsAsAhTd|Js|PPP", worlds=2_000).actions:
        assert value.mean == pytest.approx(row[value.action.split()[-1]], abs=0.01 + 8 * value.stderr)


def test_convergence_rows_are_rebuilt_from_the_seed():
    stored = read_table("euchre-convergence")
    assert len(stored) == 500 * 5
    for deal in (0, 499):
        assert stored[stored["deal"] == deal].to_dict("records") == bower.convergence_rows(deal)


@pytest.mark.parametrize(
    ("name", "rows", "rules", "length"),
    [
        ("euchre-score", chance_tables.score_rows, Rules(False, True, True, True), 1),
        ("euchre-chances", chance_tables.chances_rows, Rules(stick=False, loner_lead=True, lone_euchre=3), 2),
    ],
)
def test_the_highest_scores_are_rebuilt_from_the_seed(name, rows, rules, length):
    rebuilt = rows(rules, length)
    stored = read_table(name).merge(rebuilt.drop(columns=["dealers_win", "stderr", "deals"]))
    pd.testing.assert_frame_equal(stored, rebuilt)


def test_a_shorter_game_is_the_end_of_a_longer_one():
    for game_to in (5, 11, 15):
        chances = stored_win_chances(Rules(game_to=game_to))
        assert chances.shape == (game_to, game_to)
        assert (chances[-5:, -5:] == stored_win_chances(STANDARD_RULES)[-5:, -5:]).all()
        assert chances[0, 0] == pytest.approx(0.53, abs=0.03)


@pytest.mark.slow
def test_the_bids_are_rebuilt_whole():
    rebuilt = pd.concat(map(bids_under, range(6)), ignore_index=True)
    assert read_table("euchre-bids").astype(str).equals(rebuilt.astype(str))


@pytest.mark.parametrize("method", ["open", "blind", "blind-loners"])
def test_a_study_has_every_hand_to_the_promised_precision(method):
    table = findings.study_table(method)
    assert table["cards"].tolist() == list(hands_under(EUCHRE.card("Js"))) and len(table) == comb(23, 5)
    close = table[table["difference"].abs() <= 3 * table["stderr"]]
    if method == "open":
        assert not table["stderr"].any()
    else:
        assert table["stderr"].max() <= 0.06 and close["stderr"].max() <= 0.03


@pytest.mark.parametrize("quantity", CHECKED_BINS)
def test_the_sampled_open_study_agrees_with_the_checked_counts(quantity):
    """Sample against sample: noise carries hands over an edge that their exact values stop just short of."""
    sampled = read_table("euchre-open").eval("difference = pickup - `pass`")
    found = np.histogram(sampled[quantity], quoted_figures.STUDY_BINS[quantity][0])[0]
    for ours, checked in zip(found, CHECKED_BINS[quantity], strict=True):
        assert abs(ours - checked) <= 5 + 2 * checked**0.5


def test_every_hand_that_passes_open_handed_has_a_red_jack():
    table = findings.study_table("open")
    assert table[table["difference"] < 0]["other_jacks"].min() == 1


def test_errors_do_not_line_up_and_fall_with_the_worlds():
    table = (
        read_table("euchre-open").eval("difference = pickup - `pass`").set_index(findings.study_table("open")["cards"])
    )
    twins = table.loc[[bower.red_twin(hand) for hand in table.index]]
    scores = (table["difference"] - twins["difference"].to_numpy()) / (table["stderr"] * 2**0.5)
    assert scores[(scores != 0) & (table["worlds"] == 1_000)].std() == pytest.approx(1, abs=0.1)
    typical = findings.convergence().set_index("worlds")["typical"]
    assert typical[10] / typical[1_000] == pytest.approx(10, rel=0.3)


@pytest.mark.parametrize("jack", ["Jc", "Jh", "Jd"])
def test_a_jack_of_any_suit_maps_onto_the_study(jack):
    held = 1 << EUCHRE.card("As")
    hands = findings.under_jack("open", EUCHRE.card(jack), {"trumps": [1, 2], "aces": []}, held)
    assert set(hands["trumps"]) == {1, 2}
    for row in hands.sample(4, random_state=1).to_dict("records"):
        position = bower.study_position(row["cards"], EUCHRE.card(jack))
        assert position.hand & held and findings.study_row(position, "open")["hand"] == row["hand"]
        for value in euchre.evaluate(str(position), "open", worlds=4_000, loners=False).actions:
            assert value.mean == pytest.approx(row[value.action], abs=0.01 + 9 * value.stderr)


def test_only_the_dealers_first_bid_under_a_jack_belongs_in_the_study():
    for text in ("JcTsAsAhTd|Ks|PPP", "JcTsAsAhTd|Js|PP", "JcTsAsAhTd|Js|PPPPPPP", "JcTsAsAhTd|Js|PPPT"):
        assert findings.study_row(read_position(text), "open") is None


def test_features_are_what_a_player_counts():
    row = findings.study_table("open").set_index("hand").loc[EUCHRE.listed(read_position("JcTsAsAhJh|Js").hand)]
    assert row[["trumps", "left", "aces", "other_jacks", "voids"]].tolist() == [3, 1, 1, 1, 2]


def test_the_rule_of_thumb_is_short_and_beats_always_picking_up():
    ours, theirs = findings.rules_of_thumb()
    table = findings.study_table("blind")
    assert len(ours.lines) <= 5
    assert ours.loses <= theirs.loses < findings.occasions().always_pickup_costs.mean / 2
    passes = (table["trumps"] == 0) | ((table["trumps"] == 1) & (table["other_jacks"] > 0) & (table["aces"] == 0))
    lost = table[["pass", "pickup"]].max(axis=1) - table["pass"].where(passes, table["pickup"])
    assert judged(PUBLISHED_LINES, table).loses == pytest.approx(np.average(lost, weights=table["reach"]))


def test_occasions_are_the_hands_that_three_passes_really_leave_the_dealer():
    deals = random_deals(400_000, STUDY_RULES.flags, np.random.default_rng(1))
    deals = deals[deals["up"] == bower.UP_CARD]
    reach = np.ones(len(deals))
    for turn in range(DEALER):
        deals["turn"] = deals["seat"] = turn
        reach *= action_chances(deals, stored_policy(), FOR_POINTS, ALL_EXPERTS)[:, PASS]
    rows = findings.study_table("blind").set_index("cards").loc[deals["hands"][:, DEALER]]
    found = findings.occasions()
    assert rows["reach"].mean() == pytest.approx(reach.mean(), abs=0.012)
    assert found.passing.mean == pytest.approx(np.average(rows["difference"] < 0, weights=reach), abs=0.015)
    assert found.passing.mean < findings.findings("blind").passing_share - 0.03


def test_cautious_rows_are_rebuilt_from_the_seed():
    assert_stored("euchre-cautious", [bower.blind_row(hand, bower.CAUTIOUS) for hand in bower.cautious_hands()[:3]])


@pytest.mark.filterwarnings("ignore::cards.StaleTableWarning")
def test_a_blind_study_in_format_1_borrows_the_reach(tmp_path, monkeypatch):
    shipped = findings.occasions()
    store("euchre-blind", read_table("euchre-blind").drop(columns="reach"), {"format": 1}, tmp_path)
    monkeypatch.setenv("CARDLAB_TABLES", str(tmp_path))
    assert findings.occasions() == shipped


@pytest.mark.parametrize("rules", every_setting(), ids=lambda rules: str(rules.flags))
def test_a_point_more_never_hurts(rules):
    chances = stored_win_chances(rules)
    assert (chances[1:] > chances[:-1] - 0.005).all() and (chances[:, 1:] < chances[:, :-1] + 0.005).all()


def test_the_chances_of_winning_are_near_the_published_ones():
    for (us, them, we_deal), theirs in quoted_figures.BENJAMIN_WINS.items():
        assert chance_of_game(stored_win_chances(STANDARD_RULES), (us, them), we_deal) == pytest.approx(
            theirs, abs=0.06
        )


@pytest.mark.parametrize("turn", range(8))
def test_a_chart_shows_the_players_own_bids(turn):
    rng = Random(turn)
    up = rng.choice(EUCHRE.cards)
    hands = bidding_charts.charted_hands(up, turn)
    assert sum(cell.hands for cell in bidding_charts.cells(hands).values()) == len(hands)
    for row in hands.groupby("call").sample(5, random_state=turn).to_dict("records"):
        assert up not in cards_of(row["cards"])
        bid = euchre.choose(str(position_at_turn(row["cards"], up, turn)))
        assert row["call"] == ("alone" if bid.endswith("alone") else "pass" if bid == "pass" else "call")


def test_browsing_compiles_nothing(tmp_path):
    browse = (
        "from cards.euchre.game import house_rules\n"
        "from cards.euchre.player import win_chances\n"
        "from cards.euchre.studies import bidding_charts, findings\n"
        "findings.findings('blind'), findings.rules_of_thumb(), findings.convergence()\n"
        "findings.under_jack('open', 2, {}, 0), win_chances.stored_win_chances(house_rules.STANDARD_RULES)\n"
        "print(len(bidding_charts.cells(bidding_charts.charted_hands(2, 5))))\n"
    )
    assert int(python(browse, CARDLAB_CACHE=tmp_path)) > 20
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
