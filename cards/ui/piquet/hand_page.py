"""One piquet hand: its class, what to lay away, and its declarations."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.decks import PIQUET, Hand
from cards.notation import read_hand
from cards.piquet import Classification, browsing
from cards.piquet.classes import RANKS, classes_of
from cards.piquet.classification import classify_hand
from cards.piquet.scoring import HAND_SIZE
from cards.piquet.wording import counted_ranks, one_in, standing
from cards.ui.kit import controls, links
from cards.ui.kit.board import board
from cards.ui.kit.faces import hand_faces
from cards.ui.kit.listings import open_list, upload_list
from cards.ui.kit.markup import table, tag
from cards.ui.kit.messages import answer, guard, heading, note, section, small_print
from cards.ui.kit.picker import one_hand, pick
from cards.ui.piquet.declarations import set_aside, show_declarations
from cards.ui.piquet.exchange import choose_seat, chosen_seat, show_exchange
from cards.ui.piquet.parts import (
    LIST_PARAMS,
    chosen_depth,
    class_name,
    class_table,
    depth_slider,
    hand_link,
    rarity_chart,
)

EXAMPLE = "AKQ9.AJT9.K7.Q8"
FORM = one_hand(
    PIQUET,
    hint=EXAMPLE,
    famous={
        "Carte blanche: no court card": "AT98.A97.T87.98",
        "A quint and a quatorze": "AKQJT.A98.A7.A8",
        "Ace, king and queen of every suit": "AKQ.AKQ.AKQ.AKQ",
        "A whole suit": "AKQJT987.AK.A.A",
        "Sixteen cards, to set four aside": "AKQ9.AJT9.K987.QJT8",
    },
)
_METHOD = """\
**The class.** No suit is trumps, so the suits' names do not matter. Two hands are in one class if they hold the same
top cards once the suits are renamed. A class is written as those cards, the longest suit first, with a dot between
suits and T for the 10. Its size is the ways to name the suits, times the ways to fill the hand with low cards.

**The declarations**, in the order that they count:

- *Carte blanche*, a hand dealt with no king, queen or jack, is announced at once and scores 10.
- *Point*: the longest suit scores its length. Equal lengths go by pips, with 11 for an ace and 10 for a court card.
- *Sequence*: three cards running in a suit (a tierce) score 3 and four (a quart) 4; five (a quint) to eight score 15
  to 18. The longest wins, then the highest, and the winner scores every sequence held.
- *Set*: three (a trio) or four (a quatorze) of a rank from the 10 up score 3 or 14. The larger wins, then the higher,
  and the winner scores every set held.

An exact tie scores for neither player. The class and the declarations are not sampled: every hand is counted.

**What to lay away.** Every discard meets the same random deals of the opponent's hand and the talon. Early heats drop
the hopeless ones, using a fast estimate of the play. The figures shown come from fresh deals, in each of which the
play is solved with both hands open, as the declarations show so much. Nobody *sinks* (hides) a declaration, and the
score of the game so far is left out. The odds of a draw are exact, with all twenty unseen cards as likely.
"""


def _class_answer(hand: Hand, found: Classification, subject: str) -> None:
    size, top = hand.bit_count(), found.top
    answer(
        f"{one_in(found.probability, 'One deal')} brings a hand like {subject}.",
        hand_faces(PIQUET, hand, dimmed=hand & ~classes_of(size, top).top_cards),
        f"Hands are alike, or of one class, if they match in {counted_ranks(top)}, whichever suit is which."
        + " The grey cards could be any low cards." * (top < RANKS),
    )


def _class_figures(found: Classification) -> None:
    rows = [
        ["Number", f"{found.class_id:,} of {found.classes:,} classes, counting from 0"],
        ["Hands in it", f"{found.hands:,} of {found.all_hands:,}"],
        ["Exact chance", f"{found.exact_probability.numerator:,} / {found.exact_probability.denominator:,}"],
        ["Rank by chance", f"{found.rank:,} of {found.classes:,}{', shared' * (found.tied > 1)}; 1 is the likeliest"],
    ]
    st.html(table(["Class", class_name(found.spelling)], rows))


def _show_kin(hand: Hand, found: Classification) -> None:
    classes = classes_of(hand.bit_count(), found.top)
    left, right = st.columns(2, gap="large")
    with left:
        section(f"Other hands of {classes.size} in the class")
        for other in (read_hand(example, PIQUET) for example in found.examples):
            faces = hand_faces(PIQUET, other, dimmed=other & ~classes.top_cards)
            st.html(links.link(faces, links.href("piquet", hand=PIQUET.dotted(other), top=found.top)))
        small_print("Click one to open it." if found.examples else "There are none: this hand is a class of its own.")
    with right:
        section("How rare the class is")
        band = rarity_chart(classes, found.hands)
        explore = links.link("Explore the classes", links.href("piquet-explore", top=found.top, size=classes.size))
        small_print(standing(found), " ", explore)
    if band is not None:
        with guard():
            class_table(classes, browsing.listing(classes, band))


def _show_kept_twelve(hand: Hand, top: int) -> None:
    section("Set four aside")
    left, right = st.columns([5, 6], gap="large")
    with left:
        small_print(
            "Twelve of the sixteen are kept. Click a card to set it aside, or to take it back. Carte blanche goes by "
            "the hand as dealt, so it counts here only if none of the sixteen is a court card."
        )
        aside = set_aside(hand)
    kept = hand & ~aside
    if surplus := kept.bit_count() - HAND_SIZE:
        with right:
            words = f"Set aside {surplus} more." if surplus > 0 else f"Take back {-surplus}."
            note(tag("span", words, data_announce=""))
        return
    found = classify_hand(kept, top, aside)
    with right:
        _class_answer(kept, found, "the twelve that you keep")
        _class_figures(found)
    if found.declarations:
        show_declarations(kept, found.declarations, top, aside)


def _show_hand(hand: Hand, top: int, beside_picker: DeltaGenerator) -> None:
    """A discard that is asked for takes the class's place, so that the choice of seat stays where it was tapped."""
    found = classify_hand(hand, top)
    for_answer, for_choices = beside_picker.container(), beside_picker.container()
    for_figures = for_choices
    if found.declarations and (seat := chosen_seat()):
        show_exchange(hand, top, seat, for_answer, for_choices)
        section("Its class")
        for_answer, for_figures = st.columns(2, gap="large")
    elif found.declarations:
        with for_choices:
            choose_seat(None)
    with for_answer:
        _class_answer(hand, found, "this")
    with for_figures:
        _class_figures(found)
    if found.declarations:
        show_declarations(hand, found.declarations, top)
    else:
        _show_kept_twelve(hand, top)
    _show_kin(hand, found)


def _list_cells(entry: str, top: int) -> list[object]:
    hand = read_hand(entry, PIQUET)
    found = classify_hand(hand, top)
    net = f"{found.declarations.mean_net:+.1f}" if found.declarations else "–"
    return [
        hand_link(hand, top, **open_list()),
        class_name(found.spelling),
        found.class_id,
        one_in(found.probability),
        net,
    ]


def show() -> None:
    heading(
        "What kind of piquet hand is this?",
        "Piquet is a game for two with 32 cards. Enter the 12 of a hand (or 16, to set four aside), "
        "and see how common its kind is, what to lay away and what it scores.",
    )
    left, right = st.columns([5, 6], gap="large")
    with left:
        picked = pick("piquet", FORM, EXAMPLE, resets=["aside", "net", "discard", "points", *LIST_PARAMS])
        top = chosen_depth()
        board("piquet-top", controls.row(depth_slider(top)), resets=LIST_PARAMS)
    if picked.complete:
        _show_hand(picked.hand, top, right)
    else:
        with right:
            note("The answer appears here once the hand has 12 or 16 cards.")
    with st.expander("How this is worked out"):
        st.markdown(_METHOD)
    upload_list(
        "piquet-list",
        "Many hands from a file",
        "A text file with one hand a line",
        ["Hand", "Class", "Number", "Chance", "Average net"],
        lambda entry: _list_cells(entry, top),
    )
