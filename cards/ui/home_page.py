"""The opening page: the three questions, each with its finding as the tables give it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb

import streamlit as st

from cards.decks import BRIDGE, EUCHRE, PIQUET, Deck
from cards.errors import TableError
from cards.stored.tables import read_table
from cards.ui.kit.faces import hand_faces
from cards.ui.kit.links import href, link
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.messages import heading

Finding = tuple[str, str]  # a figure, and the sentence that it begins
_PIQUET_DEPTH = 4


def _euchre() -> Finding:
    from cards.euchre.studies.findings import findings  # slow to import, and the other two are drawn first

    found = findings("blind")
    return f"{found.passing_share:.0%}", f"of the dealer's {found.hands:,} hands do better to turn a jack down."


def _bridge() -> Finding:
    winners = len(read_table("bridge-winners"))
    hands = comb(len(BRIDGE.cards), BRIDGE.hand_sizes[0])
    return f"{winners:,}", f"hands make 7NT whatever the others hold: 1 in {round(hands / winners):,}."


def _piquet() -> Finding:
    size = PIQUET.hand_sizes[0]
    classes = read_table("piquet-counts").set_index(["size", "top"])["reachable"][size, _PIQUET_DEPTH]
    hands = comb(len(PIQUET.cards), size)
    return f"{classes:,}", f"kinds among {hands:,} hands, if only jack to ace count and suits may be swapped."


@dataclass(frozen=True)
class _Question:
    deck: Deck
    cards: str
    title: str
    about: str
    finding: Callable[[], Finding]
    pages: dict[str, str]


_QUESTIONS = (
    _Question(
        EUCHRE,
        "Js Jc As Ks Qs",
        "Pass on the bower, lose for an hour?",
        "Advice on any bid, discard or card, with its reasons. Play or score a game, and see where it was won or lost.",
        _euchre,
        {
            "Ask about a hand": href("euchre", picked=""),  # with no cards to clear away first
            "Learn": href("euchre-learn"),
            "Practice": href("euchre-practice"),
            "Play a game": href("euchre-game"),
            "Keep score": href("euchre-score"),
            "Review a game": href("euchre-review"),
            "The study": href("euchre-explore"),
        },
    ),
    _Question(
        BRIDGE,
        "As Ah Ad Ac Ks",
        "Which hands cannot lose a trick?",
        "Check a hand or last night's club file, see how 7NT fails, and how often it makes.",
        _bridge,
        {"Check a hand": href("bridge"), "Files": href("bridge-deals"), "The winners": href("bridge-explore")},
    ),
    _Question(
        PIQUET,
        "Ah Kh Qh Jh Th",
        "How many hands are really different?",
        "An old French game for two, with 32 cards. See how rare a hand is, and what it scores.",
        _piquet,
        {"Try a hand": href("piquet"), "The counts": href("piquet-explore")},
    ),
)


def _finding(question: _Question) -> Html:
    try:
        figure, sentence = question.finding()
    except TableError as error:
        return tag("div", str(error), css="cl-refusal", role="alert")
    return tag("p", tag("b", figure), " ", sentence, css="cl-finding")


def _panel(question: _Question, finding: Html) -> Html:
    deck = question.deck
    fan = hand_faces(deck, map(deck.card, question.cards.split()), size="large")
    pictured = tag("span", deck.game.capitalize()), tag("span", fan, aria_hidden="true")
    purpose = tag("span", ": open a worked example", css="cl-unseen")
    banner = link(join([*pictured, purpose]), href(deck.game), css="cl-banner")
    ways_in = tag("div", *(link(label, target) for label, target in question.pages.items()), css="cl-tools")
    return tag("section", banner, tag("h2", question.title), finding, tag("p", question.about, css="cl-about"), ways_in)


def show() -> None:
    heading("Three games, three questions", "Click in a hand, and get its answer at once.")
    place, found = st.empty(), {}
    for question in (None, *reversed(_QUESTIONS)):
        if question:
            found[question.title] = _finding(question)
        panels = join(_panel(each, found.get(each.title, tag("p"))) for each in _QUESTIONS)
        place.html(tag("div", panels, css="cl-questions"))
