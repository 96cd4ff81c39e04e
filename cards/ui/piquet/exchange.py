"""What to lay away from twelve cards, and what the player's own choice costs."""

from collections import Counter
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.decks import PIQUET, Hand, hand_of
from cards.errors import InputError
from cards.limits import MAX_SEED
from cards.notation import read_cards, read_hand
from cards.piquet import Discard
from cards.piquet.deal import MOST_LEFT, SEATS, USUALLY_LEFT, Seat
from cards.piquet.exchange import wording
from cards.piquet.exchange.question import DEFAULT_SEED, Question, cards_in, check_discard, check_held, spell_discard
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.charts import Bars, chart, histogram
from cards.ui.kit.faces import hand_faces
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, join, table, tag
from cards.ui.kit.messages import answer, guard, note, small_print
from cards.ui.piquet.parts import card_toggles, hand_link
from cards.work.jobs import Job

Ranking = tuple[Discard, ...]

_SEAT_LABELS = {"elder": "elder (the non-dealer)", "younger": "younger (the dealer)"}
_BARS = Bars("points", show=".cl-endings")
_BAR_WIDTH = 5


def _race(question: Question) -> Job[Any, Ranking]:
    from cards.piquet.exchange.race import Race  # numba is slow to import, and the class must not wait for it

    return Race(question).job()


def chosen_seat() -> Seat | None:
    return address.choice("exchange", None, {str(seat): seat for seat in SEATS})


def choose_seat(seat: Seat | None) -> int:
    """Returns the number of cards that elder left."""
    left = address.number("left", USUALLY_LEFT, USUALLY_LEFT, MOST_LEFT)
    fields = [controls.radio("What should you lay away? Say which player you are", "exchange", _SEAT_LABELS, seat)]
    if seat == "younger":
        counts = {count: count for count in range(USUALLY_LEFT, MOST_LEFT + 1)}
        fields.append(controls.select("Cards that elder left", "left", counts, left))
    board("piquet-seat", controls.row(*fields), resets=[_BARS.param])
    return left if seat == "younger" else USUALLY_LEFT


def _choose_discard(hand: Hand, seat: Seat, left: int) -> Hand:
    """The cards clicked, if they may be laid away."""
    cards = address.read("discard", 0, lambda text: check_held(hand_of(read_cards(text, PIQUET)), hand))
    address.respell(discard=spell_discard(cards) or None)
    small_print("Click the cards that you would lay away, to see what that costs.")
    board("piquet-discard", card_toggles(hand, cards, "discard", "lay away", "out"), resets=[_BARS.param])
    try:
        return cards and check_discard(cards, seat, left)
    except InputError as error:
        note(tag("span", f"{error} Click a card to take it back.", data_announce=""))
        return 0


def _headline(ranking: Ranking, own: str) -> None:
    if not ranking:
        answer("Working it out…")
        return
    best = ranking[0]
    yours = [f"Yours, {wording.labels(own)}: {wording.verdict(each, best)}." for each in ranking if each.discard == own]
    answer(
        wording.advice(ranking),
        hand_faces(PIQUET, cards_in(best.discard)),
        f"You then end the deal {abs(best.mean):.1f} {wording.plus_or_minus(best.stderr)} points "
        f"{'ahead' if best.mean >= 0 else 'behind'} on average.",
        *(tag("b", words, css="cl-yours", data_announce="") for words in yours),
    )


def _entry(discard: Discard, best: Discard, is_own: bool) -> Html:
    worth = tag("b", f"{discard.mean:+.1f} {wording.plus_or_minus(discard.stderr)}")
    standing = tag("div", "yours: " * is_own, wording.verdict(discard, best), css="cl-small")
    chances = (
        tag("div", tag("dt", name.capitalize()), tag("dd", share))
        for name, share in wording.main_chances(discard).items()
    )
    reasons = [
        *(f"Equal to {wording.labels(other)}." for other in discard.equal),
        f"Keeps {'; '.join(discard.keeps)}.",
        *(f"Hopes for a {wording.hoping(hope)}." for hope in discard.hopes),
    ]
    return tag(
        "div",
        tag("header", hand_faces(PIQUET, cards_in(discard.discard)), tag("div", worth, standing)),
        tag("dl", *chances),
        controls.fold("What it keeps and hopes for", *(tag("div", line) for line in reasons), is_open=discard is best),
        css="cl-discard",
    )


def _bar_of(net: int) -> int:
    return _BAR_WIDTH * round(net / _BAR_WIDTH)


def _net_chart(discard: Discard, top: int) -> None:
    shares: Counter[int] = Counter()
    for net, worlds in discard.net_scores:
        shares[_bar_of(net)] += worlds
    figure = histogram(
        shares,
        [worlds / discard.worlds for worlds in shares.values()],
        f"Net points after laying away {wording.labels(discard.discard)}",
        "Deals",
        mark=discard.mean,
        mark_label="average",
        bar_ids=shares,
        width=_BAR_WIDTH,
        y_format=".1%",
    )
    chart("piquet-points", figure, "The net points for the whole deal, over the deals tried", bars=_BARS)
    rows = [
        [f"{net:+}", *(hand_link(read_hand(text, PIQUET), top) for text in hands)]
        for net, hands in discard.examples.items()
        if str(_bar_of(net)) == address.text(_BARS.param)
    ]
    if rows:
        st.html(table(["Net", "You end with", "Your opponent"], rows, "cl-endings"))
    else:
        small_print("Click a bar to see deals behind it.")


def _details(ranking: Ranking, own: str, top: int) -> None:
    if not ranking:
        return
    left, right = st.columns(2, gap="large")
    with left:
        entries = (_entry(each, ranking[0], each.discard == own) for each in wording.best_few(ranking, own))
        board("piquet-ranking", join(entries))
    with right:
        _net_chart(next((each for each in ranking if each.discard == own), ranking[0]), top)
        small_print(
            "Net points are yours less your opponent's, for the whole deal. Under each discard are your chances of "
            "winning the point (longest suit), the sequence (runs), the set (three or four alike), the cards (seven "
            "tricks or more) and a repique (60 more, for 30 before the opponent scores). A quint is a run of five, "
            f"and a quatorze four alike. {wording.ASSUMPTIONS}"
        )


def _amount(ranking: Ranking) -> str:
    return f"{max(each.worlds for each in ranking):,} deals" if ranking else "trying every discard"


def show_exchange(hand: Hand, top: int, seat: Seat, for_answer: DeltaGenerator, for_choices: DeltaGenerator) -> None:
    with for_choices:
        cards_left = choose_seat(seat)
        discard = _choose_discard(hand, seat, cards_left)
    question = Question(hand, seat, cards_left, discard, address.number("seed", DEFAULT_SEED, 0, MAX_SEED))
    own = spell_discard(discard)
    with guard():
        live(
            "piquet-exchange",
            question,
            lambda: _race(question),
            lambda ranking: _details(ranking, own, top),
            _amount,
            headline=(for_answer, lambda ranking: _headline(ranking, own)),
        )
