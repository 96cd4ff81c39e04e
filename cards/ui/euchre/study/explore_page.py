"""Pass on the bower? The findings, the studies behind them, and the chances of winning from each score."""

from itertools import pairwise
from math import isinf

import streamlit as st

from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.player.storage import POLICY_TABLE
from cards.euchre.player.win_chances import SCORE_TABLE, chance_of_game, largest_error, stored_win_chances
from cards.euchre.studies import findings, quoted_figures, selections
from cards.euchre.studies.bower import CAUTIOUS_HANDS, CONVERGENCE_REFERENCE
from cards.euchre.studies.findings import Study
from cards.euchre.studies.rule_of_thumb import change_words
from cards.ui.euchre.study.selection import QUANTITIES, studies
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import AMBER, GREEN, chart
from cards.ui.kit.downloads import download_csv, download_table
from cards.ui.kit.markup import table, tag
from cards.ui.kit.messages import answer, guard, heading, section, small_print

_METHOD = """\
A **world** is one way in which the 18 cards that the dealer cannot see might lie. Pickup and pass are tried in the same
worlds, and a ± is the standard error of their difference.

**Blind** worlds are drawn to fit three passes, and are played out by the built-in player, which sees only its own
seat's cards. Other players would give other values. Two hands that differ only by swapping the suits of the other
colour are one hand, and share a row's figures.

**Open hand**, or PIMC (perfect-information Monte Carlo), solves each world with every card face up, and here it
takes every world. Its flaw is **strategy fusion**: it lets each player do something different in worlds that they could
not tell apart.

An **occasion** is a time that three passes give the dealer the choice. Each hand counts by how often it has one.

The **rule of thumb** is the set of short lines that saves the most points over the occasions of half the hands. Its
loss is what following it gives up against the better choice, over the occasions of the other half.
"""


def _findings(study: Study) -> None:
    blind, occasions = findings.findings(study), findings.occasions(study)
    answer(
        f"Turn the jack down with {blind.passing_share:.0%} of hands.",
        f"That is {occasions.passing.mean:.0%} of the times that it comes round to you, as three passes are likelier "
        f"when you hold the trumps. Always picking it up costs {occasions.always_pickup_costs.mean:.3f} points "
        f"each time. Of the {blind.hands:,} hands, {blind.passing:,} do better to pass; "
        f"{blind.too_close:,} on either side are "
        f"too close to call. Rules: {findings.rules_of(study)}. (The bidding strategy of the published study "
        f"“{quoted_figures.STUDY}”, over open-hand play, passes "
        f"{quoted_figures.CFR_PASSING_SHARE:.0%}.)",
    )


def _what_loners_change() -> None:
    both: tuple[Study, ...] = ("blind", "blind-loners")
    shares = [findings.findings(study).passing_share for study in both]
    costs = [findings.occasions(study).always_pickup_costs.mean for study in both]
    without, with_loners = (findings.rules_of_thumb(study)[0].lines for study in both)
    st.html(
        tag(
            "p",
            f"Allowing loners takes the share of hands that pass from {shares[0]:.1%} to {shares[1]:.1%}, and the cost "
            f"of always picking up from {costs[0]:.3f} to {costs[1]:.3f} points. The dealer then goes alone with "
            f"{findings.share_played_alone():.0%} of hands. ",
            change_words(without, with_loners),
        )
    )


def _among_the_cautious() -> None:
    found = findings.occasions_among_the_cautious()
    passing, cost = found.passing, found.always_pickup_costs
    st.html(
        tag(
            "p",
            f"Those figures are for experts. Beside three cautious players, with no loners, a pass is right "
            f"{passing.mean:.0%} ± {passing.stderr:.0%} of the times, and always picking up costs "
            f"{cost.mean:.3f} ± {cost.stderr:.3f}, by a sample of {CAUTIOUS_HANDS:,} hands.",
        )
    )


def _changes() -> None:
    blind, open_hand = findings.findings("blind"), findings.findings("open")
    changed = findings.study_table("blind")[findings.changed_sides()]
    to_pass = selections.of_kind(changed, "pass")
    st.html(
        tag(
            "p",
            f"With no loners and every card face up only {open_hand.passing:,} hands pass, as whoever bids next "
            "picks a suit knowing all the cards: "
            f"the average pass is worth {open_hand.mean_pass:+.2f} there, and {blind.mean_pass:+.2f} "
            f"when each sees only their own. Played blind, {len(to_pass):,} hands change from pickup to pass, "
            f"{(to_pass['trumps'] <= 1).sum():,} of them with one trump or none, and "
            f"{len(changed) - len(to_pass) or 'none'} change the other way.",
        )
    )
    solved = "Every hand" if open_hand.settled == open_hand.hands else f"Each of {open_hand.settled:,} hands"
    small_print(f"{solved} was solved open-handed over all its worlds: {open_hand.deals_solved:,} deals.")


def _rule_of_thumb(study: Study) -> None:
    ours, theirs = findings.rules_of_thumb(study)
    st.html(
        tag("div", tag("b", "A rule of thumb"), tag("ol", *(tag("li", line) for line in ours.lines)), css="cl-note")
    )
    small_print(
        f"Count the five cards dealt to you, without the jack; the left bower is a trump. The rule is right on "
        f"{ours.agrees:.0%} of occasions and loses {ours.loses:.3f} points each time. The published rule (pass with no "
        f"trump, or with one, a jack of the other colour and no side ace) loses {theirs.loses:.3f} here."
    )


def _bin_label(low: float, high: float) -> str:
    return f"under {high:g}" if isinf(low) else f"{low:g} and up" if isinf(high) else f"{low:g} to {high:g}"


def _published_bins() -> None:
    for column, (quantity, (edges, theirs)) in zip(st.columns(3), quoted_figures.STUDY_BINS.items(), strict=True):
        ours = findings.counts_between("open", quantity, edges)
        rows = [
            [_bin_label(*ends), *counts]
            for ends, *counts in zip(pairwise(edges), theirs, map("{:,}".format, ours), strict=True)
        ]
        column.html(table([QUANTITIES[quantity], "Published", "Ours"], rows))
    st.html(
        tag(
            "p",
            f"These are counts of hands, open-handed. The published ones are quoted from “{quoted_figures.STUDY}” "
            f"(2023), which used {quoted_figures.STUDY_WORLDS} worlds a hand and which this page grew from. "
            "The pickup values "
            "agree. The pass values differ because its program drew worlds after the pass, from the next player's "
            "view, so that the dealer's own cards were dealt again and every hand's pass came out much alike. "
            "Its conclusion stands: open hands make a pass look ruinous, and the cause is strategy fusion.",
        )
    )


def _convergence() -> None:
    errors = findings.convergence()
    lines = {"largest": (AMBER, "dot"), "typical": (GREEN, "solid")}
    traces = [
        {"x": list(errors["worlds"]), "y": list(errors[name]), "name": name, "line": {"color": colour, "dash": dash}}
        for name, (colour, dash) in lines.items()
    ]
    axes = {"xaxis": "Worlds", "yaxis": "Error in points"}
    layout = {axis: {"title": {"text": title}, "type": "log", "dtick": 1} for axis, title in axes.items()}
    left, right = st.columns(2, gap="large")
    with left:
        chart("study-convergence", {"data": traces, "layout": layout | {"showlegend": True}}, "Error by worlds", 280)
    quoted = {worlds: f"{error:.2f}" for worlds, error in quoted_figures.STUDY_LARGEST_ERRORS.items()}
    rows = [
        [f"{row['worlds']:,}", f"{row['typical']:.3f}", f"{row['largest']:.2f}", quoted.get(row["worlds"], "")]
        for row in errors.to_dict("records")
    ]
    with right:
        st.html(table(["Worlds", "Typical error", "Largest", "Published largest"], rows))
        small_print(
            f"The open-hand value of {errors['deals'].iloc[0]} random hands, against a separate run of "
            f"{CONVERGENCE_REFERENCE:,} worlds. Typical is the median."
        )
        download_csv("Download these errors", "euchre-convergence", lambda: errors)


def _score_table() -> None:
    chances, scores = stored_win_chances(STANDARD_RULES), range(STANDARD_RULES.game_to)

    def shaded(chance: float) -> object:
        return tag("span", f"{100 * chance:.0f}", style=f"--share: {0.7 * chance:.0%}")

    left, right = st.columns([3, 2], gap="large")
    with left:
        rows = [[tag("b", us), *(shaded(chances[us, them]) for them in scores)] for us in scores]
        st.html(table(["Us", *scores], rows, css="cl-score-grid"))
        small_print(
            "Games won in 100 by the team about to deal. Its score is down the side, the other team's along the top."
        )
    with right:
        rows = [
            [f"{us}-{them}, {'dealing' if we_deal else 'not dealing'}", f"{ours:.1%}", f"{theirs:.0%}"]
            for (us, them, we_deal), theirs in quoted_figures.BENJAMIN_WINS.items()
            for ours in [chance_of_game(chances, (us, them), we_deal)]
        ]
        st.html(table(["Score", "Ours", "Published"], rows))
        small_print(
            "The published chances are from Fred Benjamin's simulator, whose players differ from ours. Here all four "
            f"bid by the score. Rules: {STANDARD_RULES}. No standard error is over {largest_error(STANDARD_RULES):.2%}."
        )
        download_csv("Download these chances", SCORE_TABLE, selections.score_export)


def show() -> None:
    heading(
        "Pass on the bower?", "You deal, turn up a jack, and the others pass. Here is every hand that you can hold."
    )
    has_loners = address.switch("loners")
    study: Study = "blind-loners" if has_loners else "blind"
    left, right = st.columns(2, gap="large")
    with left, guard():
        _findings(study)
        board("study-loners", controls.switch("Allow going alone", "loners", has_loners), ["blind_bar", "blind_page"])
        _what_loners_change()
        _among_the_cautious()
        _changes()
    with right, guard():
        _rule_of_thumb(study)
    section("Every hand, by both methods")
    studies(study)
    for title, part in (
        ("Beside the published study", _published_bins),
        ("How many worlds are enough?", _convergence),
        ("The chance of winning the game", _score_table),
    ):
        section(title)
        with guard():
            part()
    with st.expander("How this is worked out"):
        st.markdown(_METHOD)
        download_table(POLICY_TABLE, "Download the built-in player's weights")
