"""Why one choice beats another: the first reason under the advice, and the rest a tap away."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.euchre.advice.results import Evaluation, Nearby, Reason, Why
from cards.euchre.advice.wording import action_label, percent
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.gaps import filled
from cards.euchre.game.kinds import Kind
from cards.euchre.game.position import Position, Trick
from cards.euchre.player.view import real_choices
from cards.euchre.why.comparison import pair_to_compare, read_compared
from cards.euchre.why.nearby import has_nearby, nearby_job
from cards.euchre.why.wording import balance, example_lines, example_words, gap_text, gap_unit, reason_figures
from cards.ui.euchre.hand.question import HandQuestion
from cards.ui.euchre.parts.faces import euchre_card
from cards.ui.euchre.parts.table import dealt_hands
from cards.ui.euchre.parts.values import short_name
from cards.ui.euchre.parts.why import Comparison, first_reason
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import guard, note, section, small_print

_SLIGHT_SHARE = 0.005


def has_a_why(question: HandQuestion) -> bool:
    position = question.position
    return not isinstance(question.asked, Kind) and position.is_my_turn and real_choices(position.deal).bit_count() > 1


def _comparison_of(question: HandQuestion, evaluation: Evaluation) -> Comparison | None:
    asked, position = question.asked, question.position
    if isinstance(asked, Kind) or not evaluation.actions:
        return None
    named = address.read("compare", (), lambda text: read_compared(text, position))
    pair = pair_to_compare(position, evaluation, named)
    if pair and (picked := _picked(pair, position)) != pair:
        pair = picked
        address.respell(compare=",".join(pair))
    address.respell(action=None, rival=None)
    return pair and Comparison(asked, question.settings, *pair, question.method, question.seed)


def _picked(pair: tuple[str, str], position: Position) -> tuple[str, str]:
    """Each of the two lists sets a parameter of its own. To pick the other's action is to swap them."""
    names = {name: name for name in position.own_actions()}
    action, rival = address.choice("action", None, names) or pair[0], address.choice("rival", None, names) or pair[1]
    if action != rival:
        return action, rival
    return pair[::-1] if action in pair else (action, pair[0])


def _choosers(comparison: Comparison, evaluation: Evaluation) -> Html:
    position = filled(comparison.position)
    labels = {
        each.action: action_label(position, each.action) for each in evaluation.actions if each.action not in GAPS
    }
    return controls.row(
        controls.select("Compare", "action", labels, comparison.action),
        controls.select("with", "rival", labels, comparison.rival),
        controls.button("Close", {"why": None, "compare": None}, aria_label="Close the Why"),
    )


def _balance_bar(why: Why) -> Html:
    """The sentence beside it has the same figures."""
    shares = {"better": why.better, "same": 1 - why.better - why.worse, "worse": why.worse}
    parts = (
        tag("span", f"{name} {share:.0%}" if share > 0.18 else "", css=f"cl-{name}", style=f"flex: {share:.3f}")
        for name, share in shares.items()
    )
    return tag("div", *parts, css="cl-balance", aria_hidden="true")


def _reason(reason: Reason, supposed: str | None, in_games: bool, may_suppose: bool) -> Html:
    changes = {"suppose": ", ".join(filter(None, [supposed, reason.suppose])), "compare": None}
    suppose = controls.button("Suppose so", changes, show=".cl-answer", aria_label=f"Suppose so: {reason.suppose}")
    words = tag("div", tag("p", reason.sentence), tag("div", reason_figures(reason, in_games), css="cl-small"))
    return tag("li", words, suppose if may_suppose else "", css="cl-tools")


def _sources(position: Position, why: Why, in_games: bool) -> Html:
    headings = ["How it ends", *(action_label(position, each) for each in (why.action, why.rival))]
    rows = (
        [source.ending, percent(source.share), percent(source.rival_share), gap_text(source.gain, in_games)]
        for source in why.sources
        if max(source.share, source.rival_share) >= _SLIGHT_SHARE
    )
    return table([*headings, f"Gain, in {gap_unit(in_games)}"], rows)


def _trick(line: Position, trick: Trick) -> Html:
    cards = (euchre_card(card, line.trump, marked=seat == trick.winner) for seat, card in trick.plays)
    leader, winner = short_name(trick.plays[0][0], line), short_name(trick.winner or 0, line)
    words = f"{leader} led and won" if leader == winner else f"{leader} led; {winner.lower()} won"
    return join([tag("div", *cards, css="cl-played"), tag("div", words, css="cl-small")])


def _typical_deal(position: Position, why: Why) -> Html:
    lines = example_lines(position, why)
    if not lines:
        return Html()
    headings = ["Trick", *(action_label(position, each) for each in (why.action, why.rival))]
    rows: list[list[object]] = [["All", *(example_words(position, line) for line in lines)]]
    for number in range(max(len(line.tricks) for line in lines)):
        rows.append([number + 1, *(_trick(line, line.tricks[number]) if line.tricks else "" for line in lines)])
    hands = dealt_hands(lines[0].first(len(position.actions)), position.seat)
    both_ways = table(headings, rows, css="cl-both-ways")
    return join([tag("h3", "A typical deal, played both ways"), hands, both_ways])


def _turns_on(question: HandQuestion, advised: str) -> None:
    position, settings = question.position, question.settings

    def item(nearby: Nearby) -> Html:
        params = {**settings.params, "score": nearby.score}
        return tag("li", links.link(nearby.sentence, links.href("euchre", position=nearby.position, **params)))

    def draw(found: tuple[Nearby, ...]) -> None:
        st.html(tag("ul", *map(item, found), css="cl-nearby"))

    st.html(tag("h3", "What this bid turns on"))
    progress = live(
        "euchre-nearby",
        (position, advised, settings),
        lambda: nearby_job(position, advised, settings.score, settings.company),
        draw,
        None,
    )
    if progress.state == "finished" and not progress.result:
        note("Nothing near it: no one card, up-card of this suit or score was found to change the advice.")


def _whole_why(question: HandQuestion, evaluation: Evaluation, comparison: Comparison, why: Why | None) -> None:
    position, in_games = question.position, question.settings.score is not None
    section("Why")
    board("euchre-compare", _choosers(comparison, evaluation))
    if why is None:
        small_print("Working it out…")
        return
    left, right = st.columns(2, gap="large")
    with left:
        may_suppose = isinstance(question.asked, Position)
        reasons = (_reason(reason, evaluation.supposed, in_games, may_suppose) for reason in why.reasons)
        lead = tag("p", tag("b", why.summary if why.reasons else why.sentence))
        listed = tag("ol", *reasons, css="cl-reasons") if why.reasons else ""
        board("euchre-reasons", join([lead, tag("p", balance(position, why, in_games)), _balance_bar(why), listed]))
        st.html(join([tag("h3", "Where the difference comes from"), _sources(position, why, in_games)]))
        if question.method == "blind" and evaluation.best and question.is_one_position and has_nearby(position):
            _turns_on(question, evaluation.best)
    with right:
        st.html(_typical_deal(position, why))


def explain(
    question: HandQuestion, evaluation: Evaluation, reason_place: DeltaGenerator, why_place: DeltaGenerator
) -> None:
    """Once the advice is in, so that it does not wait."""
    if (comparison := _comparison_of(question, evaluation)) is None:
        return
    with reason_place, guard():
        more = controls.button("More on why", {"why": True}, show=".st-key-cl-why", css="cl-more")
        why = first_reason("euchre-why", comparison, more)
        if address.switch("why") or address.text("compare"):
            with why_place, st.container(key="cl-why"):
                _whole_why(question, evaluation, comparison, why)
