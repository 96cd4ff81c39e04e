"""One bridge hand: is it a sure 7NT, how does it fail if not, and what can it make opposite partner?"""

import streamlit as st

from cards.bridge.double_dummy.pbn_export import write_pbn
from cards.bridge.game.boards import Board
from cards.bridge.game.contracts import SEVEN_NO_TRUMPS
from cards.bridge.game.deals import NORTH, is_whole
from cards.bridge.seven_nt.refutation import Refutation, refute
from cards.bridge.seven_nt.verdict import Verdict, judge, swap_labels
from cards.bridge.seven_nt.winners import nearest_winner
from cards.bridge.text.descriptions import read_description
from cards.bridge.text.files import holds_deals
from cards.decks import BRIDGE, Hand
from cards.ui.bridge.distributions import where_it_stands
from cards.ui.bridge.entry import enter_hands
from cards.ui.bridge.identity import board_params
from cards.ui.bridge.parts import coloured, compass, hand_link, unused_words
from cards.ui.bridge.sampled_contracts import Asked, show_chances
from cards.ui.kit import address, links
from cards.ui.kit.downloads import download
from cards.ui.kit.faces import hand_faces, suit_symbol
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import answer, guard, heading, note, section, small_print
from cards.ui.kit.picker import Picked


def _suit_by_suit(verdict: Verdict) -> None:
    rows = [
        [
            join([suit_symbol(letter), " ".join(suit.cards).replace("T", "10") or "–"], " "),
            suit.top_tricks,
            join([tag("b", "✓ Solid.") if suit.solid else tag("b", "✗", css="cl-bad"), suit.reason], " "),
        ]
        for letter, suit in zip(BRIDGE.suits, verdict.suits, strict=True)
    ]
    st.html(table(["Suit", "Top tricks", "Why"], rows, css="cl-by-suit"))


def _failure(refutation: Refutation) -> None:
    section("A deal on which 7NT fails")
    st.html(tag("p", coloured(f"You declare as South. {refutation.explanation}")))
    st.html(compass(refutation.deal))
    board = Board(0, "", refutation.deal, NORTH, "None")
    with st.container(horizontal=True, vertical_alignment="center"):
        download("Download as PBN", "7nt-fails.pbn", lambda: write_pbn([board], SEVEN_NO_TRUMPS))
        st.html(links.link("See what makes on this deal", links.href("bridge-deals", **board_params(board))))


def _nearest(hand: Hand) -> None:
    winner, (give, take) = nearest_winner(hand), swap_labels(hand)
    section("The nearest absolute winner")
    st.html(tag("p", coloured(f"Give up {give}. Take {take}.")))
    st.html(hand_faces(BRIDGE, winner, marked=winner & ~hand))
    st.html(hand_link(winner, "Open this hand"))


def _method() -> None:
    with st.expander("How this is worked out"):
        st.markdown(
            "An **absolute winner** makes 7NT whatever the other three players hold and whatever is led. Every suit "
            "must be **solid**: it has the ace, and either all its cards run down from the ace, or the run is as long "
            "as the cards that the others hold, which then fall under it.\n\n"
            "**Top tricks** are a suit's run from the ace, or its whole length if it is solid.\n\n"
            "The failing deal is built to order, so it may be a very unlikely one. A contract's chance says how often "
            "the hand really works. It comes from DDS, the solver behind most clubs' hand records. Its error is that "
            "of sampling alone, and of the bidding it knows only what you say of partner. Scores are duplicate's.\n\n"
            "**Partner** can be described by points (`15-17`, `12+`, `9 HCP max`), by suit lengths (`5+ spades`, "
            "`stiff club`, `no 4-card major`), by shape (`balanced`, `4-4-4-1`, `5-5 majors`) and by cards (`♠AK ♥Q`, "
            "`Kxx in hearts`, or all 13), in any order. All of it must hold. "
            "Every deal that fits is equally likely."
        )


def _waiting(picked: Picked, partner: str) -> None:
    if picked.error and holds_deals(picked.text):
        opened = links.link("Open it under Deals and files", links.href("bridge-deals", deal=picked.text))
        note("That looks like a whole deal. ", opened)
    else:
        note("The answer appears as soon as the hand has 13 cards.")
    if partner:
        with guard():
            description = read_description(partner, picked.hand)
            small_print(coloured(str(description)), " ", unused_words(description))


def _beside_partner(hand: Hand) -> None:
    """Without the failing deal, which would give partner other cards."""
    verdict = judge(hand)
    section("Your hand by itself")
    note(tag("b", str(verdict)), " ", hand_link(hand, "Open it without partner"))
    _suit_by_suit(verdict)


def _below_verdict(hand: Hand, asked: Asked) -> None:
    refutation = refute(hand)
    left, right = st.columns([5, 6], gap="large") if refutation else (st.container(), st.container())
    with left:
        if refutation:
            _failure(refutation)
        else:
            winners = links.link("See all the absolute winners", links.href("bridge-explore"))
            note("There is no deal to show: it makes 7NT on every one. ", winners)
    with right:
        if refutation:
            _nearest(hand)
        if refutation or asked.contracts != (SEVEN_NO_TRUMPS,):
            section(f"The chance of {' or '.join(map(str, asked.contracts))}")
            show_chances(hand, "", asked)


def show() -> None:
    title = "What can you and partner make?" if address.text("partner") else "Is this hand a sure 7NT?"
    heading(title, "Whether 13 tricks are certain, and the chance of any contract opposite partner.")
    asked = Asked.from_address()
    left, right = st.columns([5, 6], gap="large")
    with left:
        picked, partner = enter_hands()
    hand = picked.hand
    with right:
        if not is_whole(hand):
            return _waiting(picked, partner)
        if partner:
            show_chances(hand, partner, asked)
        else:
            verdict = judge(hand)
            answer(str(verdict), hand_faces(BRIDGE, hand))
            _suit_by_suit(verdict)
    if partner:
        _beside_partner(hand)
    else:
        _below_verdict(hand, asked)
    section("Where the hand stands")
    where_it_stands(hand)
    _method()
