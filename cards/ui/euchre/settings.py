"""The score and the house rules, which the hand page and the practice page share."""

from dataclasses import asdict

import streamlit as st

from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.score import Score, read_score
from cards.euchre.game.scoring import GAME_POINTS
from cards.ui.kit import links

_SWITCHES = {
    "stick": "Stick the dealer",
    "loners": "Going alone is allowed",
    "partner_alone": "The dealer's partner must go alone on ordering up",
    "must_hold": "A caller must hold a card of the suit",
}
_SCORE = "euchre/score"
_SIDES = {"euchre-us": "Our score", "euchre-them": "Their score"}


def adopt_settings() -> None:
    for name, default in asdict(STANDARD_RULES).items():
        links.adopt_choice(name, f"euchre-{name}", default, links.SWITCH)
    links.adopt("score", _SCORE, None, read_score)


def rules() -> Rules:
    switches = {name: st.session_state[f"euchre-{name}"] for name in _SWITCHES}
    return Rules(**{**switches, "partner_alone": switches["partner_alone"] and switches["loners"]})


def score() -> Score | None:
    return st.session_state[_SCORE]


def swap_score() -> None:
    """For when the other team's view is taken."""
    if before := score():
        st.session_state[_SCORE] = before[::-1]


def link_params() -> dict[str, object]:
    """The settings that are not the standard ones."""
    changed = {name: int(on) for name, on in asdict(rules()).items() if on != getattr(STANDARD_RULES, name)}
    return {**changed, "score": "{}-{}".format(*now) if (now := score()) else None}


def in_force() -> str:
    now = score()
    return f"Rules: {rules()}. " + (
        f"Your team has {now[0]} and theirs {now[1]}, in a game to {GAME_POINTS}." if now else ""
    )


def _take_score(changed: str) -> None:
    us, them = (st.session_state[key] or 0 for key in _SIDES)
    st.session_state[_SCORE] = None if st.session_state[changed] is None else (us, them)


def score_boxes() -> None:
    with st.container(horizontal=True):
        for (key, label), points in zip(_SIDES.items(), score() or (None, None), strict=True):
            st.session_state[key] = points
            st.selectbox(
                label,
                range(GAME_POINTS),
                index=None,
                key=key,
                placeholder="any",
                on_change=_take_score,
                args=(key,),
                filter_mode=None,
                width=120,
            )


def rule_switches() -> None:
    for name, label in _SWITCHES.items():
        needs_loners = name == "partner_alone" and not rules().loners
        st.toggle(label, key=f"euchre-{name}", disabled=needs_loners, persist_state="session")
