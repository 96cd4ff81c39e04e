"""The glossary. `word=march` puts that word at the top, for a link to point at."""

import streamlit as st

from cards.errors import InputError
from cards.ui.help.glossary import WORDS
from cards.ui.help.how_to_play import how_to_play
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.markup import tag
from cards.ui.kit.messages import answer, heading, section

_ANY_GAME = "Any game"


def _as_linked(word: str) -> str:
    return "-".join(word.lower().split())


def _entry(asked: str) -> tuple[str, str]:
    for words in WORDS.values():
        for word, meaning in words.items():
            if _as_linked(word) == _as_linked(asked):
                return word, meaning
    raise InputError("The glossary has no such word.")


def show() -> None:
    heading("Glossary", "How each game is played, and what its words mean.")
    with st.container():
        if entry := address.read("word", None, _entry):
            answer(*entry)
    first = address.choice("game", None, {game.lower(): game for game in WORDS if game != _ANY_GAME})
    for game in sorted(WORDS, key=lambda game: game != first):
        section(game)
        if game != _ANY_GAME:
            board(f"glossary-{game.lower()}", how_to_play(game))
        entries = (tag("div", tag("dt", word), tag("dd", meaning)) for word, meaning in WORDS[game].items())
        st.html(tag("dl", *entries, css="cl-glossary"))
