"""One bridge hand: is it a sure 7NT, how does it fail if not, and what is its chance?"""

import re
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from cards.bridge.deals import deal_text, is_whole
from cards.bridge.double_dummy import TrickCounts, tricks_job
from cards.bridge.files import holds_deals
from cards.bridge.holdings import dotted
from cards.bridge.pbn import write_board
from cards.bridge.refutation import Refutation, refute
from cards.bridge.verdict import Verdict, judge, swap_labels
from cards.bridge.winners import nearest_winner
from cards.decks import BRIDGE, Hand
from cards.errors import InputError
from cards.limits import MAX_PAGE_DEALS, MAX_SEED
from cards.ui.bridge.distributions import where_it_stands
from cards.ui.bridge.parts import DOUBLE_DUMMY, compass, hand_link, page_heading, paragraph
from cards.ui.kit import address, controls, links
from cards.ui.kit.board import board
from cards.ui.kit.charts import AMBER, GREEN, chart, histogram
from cards.ui.kit.downloads import download
from cards.ui.kit.faces import hand_faces, suit_symbol
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import answer, guard, note, section, small_print
from cards.ui.kit.picker import Hands, Picked, Slot, draw_picker, held, one_hand, picked_hands

EXAMPLE = "AKQ2.AKQ.AKQ.AKQ"
DEFAULT_DEALS = 200
FAMOUS = {
    "The perfect 37 points": "AKQJ.AKQ.AKQ.AKQ",
    "Thirteen spades": "AKQJT98765432...",
    "One card short": EXAMPLE,
    "A winner with only 21 points": "AKQ8765432.A.A.A",
    "The Duke of Cumberland's hand": "AKQ.AKQJ.AK.KJ97",
    "A Yarborough": "9753.864.752.943",
}
_ALONE = one_hand(BRIDGE, hint="AKT4.QJ9.763.A82", famous=FAMOUS)


def _read_pair(text: str) -> Hands:
    texts = [*re.split(r"(?i)\bwith\b|\+", text, maxsplit=1), ""][:2]
    south, north = (_ALONE.read(each)[0] if each.strip() else 0 for each in texts)
    if south & north:
        raise InputError(f"You and partner both hold the {BRIDGE.name((south & north).bit_length() - 1)}.")
    return south, north


def _write_pair(hands: Hands) -> str:
    return " with ".join(map(dotted, hands)) if hands[1] else dotted(hands[0])


_WITH_PARTNER = replace(
    _ALONE,
    slots=[Slot("Your hand", (13,)), Slot("Partner", (13,), "P")],
    read=_read_pair,
    write=_write_pair,
    hint="AKT4.QJ9.763.A82 with QJ2.AK3.AK2.KQ43",
)


def _pick_hands() -> Picked:
    """Partner's cards stay in the address while the switch is off."""
    typed, partner = address.text("hand"), address.text("partner")
    text = EXAMPLE if typed is None else typed
    is_on = address.choice("with_partner", None, address.SWITCH)
    is_on = bool(partner) if is_on is None else is_on
    form = _WITH_PARTNER if is_on else _ALONE
    picked = held(_WITH_PARTNER, f"{text} with {partner}" if is_on and partner else text)
    if not is_on and not address.text("picked"):
        picked = held(_ALONE, text)
    if not picked.error:
        south, north = (*picked.hands, 0)[:2]
        if not is_on:
            picked = picked_hands(form, (south,)) if len(picked.hands) > 1 else picked
            with suppress(InputError):
                north = north or (_ALONE.read(partner)[0] & ~south if partner else 0)
        address.respell(
            hand=dotted(south) if south else "",
            partner=dotted(north) if north else None,
            with_partner=None if is_on == bool(north) else is_on,
            picked=None,
        )
    draw_picker("bridge", form, picked, "hand", typed={"partner": None, "with_partner": True} if is_on else None)
    label = "Add partner's hand, for the chance of 7NT"
    board("bridge-partner", controls.row(controls.switch(label, "with_partner", is_on)))
    return picked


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
    st.html(paragraph(f"You declare as South. {refutation.explanation}"))
    st.html(compass(refutation.deal))
    with st.container(horizontal=True, vertical_alignment="center"):
        download("Download as PBN", "7nt-fails.pbn", lambda: write_board(refutation.deal, declarer="S", contract="7NT"))
        st.html(links.link("See what makes on this deal", links.href("bridge-deals", deal=deal_text(refutation.deal))))


def _nearest(hand: Hand) -> None:
    winner, (give, take) = nearest_winner(hand), swap_labels(hand)
    section("The nearest absolute winner")
    st.html(paragraph(f"Give up {give}. Take {take}."))
    st.html(hand_faces(BRIDGE, winner, marked=winner & ~hand))
    st.html(hand_link(winner, "Open this hand"))


def _draw_tricks(counts: TrickCounts) -> None:
    chance, tricks = counts.chance, counts.tricks
    note(tag("b", str(chance)), f" You take {tricks.mean:.2f} ± {tricks.stderr:.2f} tricks on average.")
    shares = [deals / chance.deals for deals in counts.deals]
    figure = histogram(range(14), shares, "Your tricks in no-trumps (13 is 7NT)", "Share of deals", y_format=".1%")
    figure["data"][0]["marker"] = {"color": [GREEN] * 13 + [AMBER]}
    figure["layout"]["xaxis"]["dtick"] = 1
    chart("bridge-tricks", figure, "No-trump tricks over the random deals", height=240)


def _chance(south: Hand, north: Hand | None, deals: int, seed: int) -> None:
    """`north` is None when partner's cards are left to chance."""
    section("The chance of 7NT")
    dealt = "The other three hands are" if north is None else "The defenders' hands are"
    small_print(f"{dealt} dealt at random, and you declare. {DOUBLE_DUMMY} Real play has to guess.")
    board("bridge-deal-count", controls.row(controls.number("Deals", "deals", deals, 1, MAX_PAGE_DEALS)))
    if north is not None and not is_whole(north):
        note(f"Partner has {north.bit_count()} of 13 cards so far.")
        return
    with guard():
        live(
            "bridge-chance",
            (south, north, deals, seed),
            lambda: tricks_job(south, north or 0, deals, seed),
            _draw_tricks,
            lambda counts: f"{counts.chance.deals:,} deals",
        )


def _method() -> None:
    with st.expander("How this is worked out"):
        st.markdown(
            "An **absolute winner** makes 7NT whatever the other three players hold and whatever is led. Every suit "
            "must be **solid**: it has the ace, and either all its cards run down from the ace, or the run is as long "
            "as the cards that the others hold, which then fall under it.\n\n"
            "**Top tricks** are a suit's run from the ace, or its whole length if it is solid.\n\n"
            "The failing deal is built to order, so it may be a very unlikely one. The chance of 7NT says how often "
            "the hand really works. It comes from DDS, the solver behind most clubs' hand records. Its error is that "
            "of sampling alone, and it knows nothing of the bidding."
        )


def show() -> None:
    page_heading("Is this hand a sure 7NT?", "Thirteen tricks in no-trumps, whatever the others hold and lead.")
    deals = address.number("deals", DEFAULT_DEALS, 1, MAX_PAGE_DEALS)
    seed = address.number("seed", 0, 0, MAX_SEED)
    left, right = st.columns([5, 6], gap="large")
    with left:
        picked = _pick_hands()
    if not is_whole(picked.hand):
        with right:
            if picked.error and holds_deals(picked.text):
                note(
                    "That looks like a whole deal. ",
                    links.link("Open it under Deals and files", links.href("bridge-deals", deal=picked.text)),
                )
            else:
                note("The answer appears as soon as the hand has 13 cards.")
        return
    hand, partner = picked.hand, picked.hands[1] if len(picked.hands) > 1 else None
    verdict, refutation = judge(hand), refute(hand)
    with right:
        answer(str(verdict), hand_faces(BRIDGE, hand))
        _suit_by_suit(verdict)
    if refutation:
        left, right = st.columns([5, 6], gap="large")
        with left:
            _failure(refutation)
            if partner:
                small_print("This deal is about your hand alone, so North is not the partner that you gave.")
        with right:
            _nearest(hand)
            _chance(hand, partner, deals, seed)
    else:
        note(
            "There is no deal to show: it makes 7NT on every one. ",
            links.link("See all the absolute winners", links.href("bridge-explore")),
        )
    section("Where the hand stands")
    where_it_stands(hand)
    _method()
