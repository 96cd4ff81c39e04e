"""The verdicts on the maxims. The address's `maxim` is the one whose detail is open."""

import streamlit as st

from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.maxims import wording
from cards.euchre.maxims.sayings import MAXIMS
from cards.euchre.maxims.tables import MAXIMS_TABLE, stored_verdicts
from cards.euchre.maxims.verdict import Example, Verdict
from cards.euchre.text.reading import read_position
from cards.ui.euchre.parts.drill_links import drill_link
from cards.ui.euchre.parts.faces import euchre_hand, up_card
from cards.ui.euchre.parts.settings import Settings
from cards.ui.euchre.parts.why import why_link
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import guard, note, section


def _example(example: Example) -> Html:
    position, trial = read_position(example.position), example.trial
    best, rival = (trial.kept, trial.broken) if trial.gain.mean > 0 else (trial.broken, trial.kept)
    hand = euchre_hand(position.held(position.seat), position.likely_trump, size="small")
    why = why_link(position, Settings(STANDARD_RULES, example.score), rival, best)
    return tag(
        "li",
        tag("div", wording.scene_words(position, example.score), css="cl-small"),
        tag("div", hand, up_card(position), css="cl-dealt"),
        tag("div", wording.trial_words(position, trial, bool(example.score)), " ", why),
    )


def _detail(name: str, verdict: Verdict) -> Html:
    return tag(
        "div",
        tag("p", f"{MAXIMS[name].meaning} {wording.each_time_words(MAXIMS[name], verdict)}"),
        tag("ul", *map(_example, verdict.examples), css="cl-maxim-examples"),
        css="cl-maxim-detail",
    )


def _maxim(name: str, verdict: Verdict, is_open: bool) -> Html:
    maxim, grade = MAXIMS[name], wording.grade(verdict)
    badge = tag("span", grade, css="cl-grade cl-trusted" if grade == wording.TRUSTED else "cl-grade")
    examples = controls.button(
        "Examples",
        {"maxim": None if is_open else name},
        in_place=True,
        aria_expanded=str(is_open).lower(),
        aria_label=f"Examples: {maxim.saying}",
    )
    return tag(
        "li",
        tag("h3", tag("span", f"“{maxim.saying}”"), " ", badge),
        tag("p", tag("b", wording.exceptions_words(verdict))),
        tag("p", wording.frequency_words(maxim, verdict), " ", wording.cost_words(maxim, verdict), css="cl-small"),
        tag("div", examples, drill_link(name, "Drill it"), css="cl-tools"),
        _detail(name, verdict) if is_open else "",
        aria_label=maxim.saying,
    )


def show_maxims() -> None:
    with st.container(), guard():
        section("Maxims, put to the test")
        opened, verdicts = address.choice("maxim", None, {name: name for name in MAXIMS}), stored_verdicts()
        tested = [name for name in MAXIMS if name in verdicts]
        if len(tested) < len(MAXIMS):
            note(f"Some maxims have no verdict yet. Test them with: cardlab precompute {MAXIMS_TABLE}")
        if tested:
            items = tag("ul", *(_maxim(name, verdicts[name], name == opened) for name in tested), css="cl-maxims")
            method = controls.fold("How the maxims were tested", wording.method_words(verdicts[tested[0]].deals))
            board("maxims", tag("div", items, method, css="cl-stack"))
