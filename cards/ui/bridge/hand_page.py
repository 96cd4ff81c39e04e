"""One bridge hand: is it a sure 7NT, how does it fail if not, and what is its chance?"""

import re
from dataclasses import replace
from random import Random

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
from cards.ui.kit import links
from cards.ui.kit.charts import AMBER, GREEN, chart, histogram
from cards.ui.kit.faces import hand_faces, suit_symbol
from cards.ui.kit.live import live
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import answer, guard, note, section, small_print
from cards.ui.kit.picker import Hands, Picked, Slot, current, one_hand, pick, put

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


def _deal_pair(rng: Random) -> str:
    south = BRIDGE.deal(13, rng)
    return _write_pair((south, BRIDGE.deal(13, rng, without=south)))


_WITH_PARTNER = replace(
    _ALONE,
    slots=[Slot("Your hand", (13,)), Slot("Partner", (13,), "P")],
    read=_read_pair,
    write=_write_pair,
    deal=_deal_pair,
    hint="AKT4.QJ9.763.A82 with QJ2.AK3.AK2.KQ43",
)


def _switch_partner() -> None:
    links.settle()  # or a link that is still being drawn would undo the switch
    if not st.session_state["bridge-partner"]:
        picked = current("bridge", _WITH_PARTNER, EXAMPLE, param=None)
        put("bridge", dotted(picked.hand) if picked.hand else picked.text)


def _pick_hands() -> Picked:
    linked = links.arrival() or {}
    if "hand" in linked:
        st.session_state["bridge-partner"] = bool(linked.get("partner"))
        put("bridge", f"{linked['hand']} with {linked['partner']}" if linked.get("partner") else linked["hand"])
    elif links.arrival() is not None:  # Streamlit forgets a switch while another page is on show
        st.session_state["bridge-partner"] = st.session_state.get("bridge/with-partner", False)
    with_partner = st.session_state.get("bridge-partner", False)
    st.session_state["bridge-partner"] = st.session_state["bridge/with-partner"] = with_partner
    picked = pick("bridge", _WITH_PARTNER if with_partner else _ALONE, EXAMPLE, param=None)
    st.toggle("Add partner's hand, for the chance of 7NT", key="bridge-partner", on_change=_switch_partner)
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
        content = write_board(refutation.deal, declarer="S", contract="7NT")
        st.download_button("Download as PBN", content, "7nt-fails.pbn", "text/plain", on_click="ignore")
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


def _chance(south: Hand, north: Hand | None) -> None:
    """`north` is None when partner's cards are left to chance."""
    section("The chance of 7NT")
    dealt = "The other three hands are" if north is None else "The defenders' hands are"
    small_print(f"{dealt} dealt at random, and you declare. {DOUBLE_DUMMY} Real play has to guess.")
    # Streamlit sends a value only in the run that sets it, and this field may not have been drawn in that run.
    st.session_state["bridge-deal-count"] = st.session_state["bridge-deal-count"]
    deals = st.number_input("Deals", 1, MAX_PAGE_DEALS, step=100, key="bridge-deal-count", width=180)
    seed = st.session_state["bridge/seed"]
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
    links.adopt_number("deals", "bridge-deal-count", DEFAULT_DEALS, 1, MAX_PAGE_DEALS)
    links.adopt_number("seed", "bridge/seed", 0, 0, MAX_SEED)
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
    deals = st.session_state["bridge-deal-count"]
    links.publish(
        hand=dotted(hand),
        partner=dotted(partner) if partner and is_whole(partner) else None,
        deals=None if deals == DEFAULT_DEALS else deals,
        seed=st.session_state["bridge/seed"] or None,
    )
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
            _chance(hand, partner)
    else:
        note(
            "There is no deal to show: it makes 7NT on every one. ",
            links.link("See all the absolute winners", links.href("bridge-explore")),
        )
    section("Where the hand stands")
    where_it_stands(hand)
    _method()
