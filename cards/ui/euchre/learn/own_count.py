"""A count of the player's own, and what it costs. Each number is a parameter of the address."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from cards.euchre.card import wording
from cards.euchre.card.costs import CountCost, cost_job
from cards.euchre.card.count import NAMED_TRUMPS, TERMS, THRESHOLDS, Count
from cards.euchre.card.own_count import labels, read_count, texts_of, threshold_name
from cards.euchre.card.storage import MeasuredCard
from cards.ui.euchre.learn.sheet import seat_table
from cards.ui.euchre.learn.slips import slip_list
from cards.ui.kit import address, controls
from cards.ui.kit.board import board
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, table, tag
from cards.ui.kit.messages import answer, refusal, section, small_print
from cards.ui.server import warmup

_NAMES = labels(stick=False)  # which has them all
_SHOWN_CHARACTERS = 200


def is_in_address() -> bool:
    return any(address.text(name) is not None for name in _NAMES)


def _texts(measured: MeasuredCard) -> dict[str, str]:
    """With one number changed, the address takes them all, so that its count stays the same if the card is refitted."""
    texts = texts_of(measured.card.count, measured.rules.stick)
    if is_in_address():
        texts = {name: text if (given := address.text(name)) is None else given for name, text in texts.items()}
        address.respell(**texts, stick=measured.rules.stick)
    return texts


def _editor(texts: dict[str, str], faults: dict[str, str]) -> Html:
    def field(name: str, when_empty: str, keyboard: str | None = None) -> Html:
        """Of text, as a browser would drop from a field of numbers what it cannot read."""
        return tag(
            "input",
            type="text",
            name=name,
            value=texts[name][:_SHOWN_CHARACTERS],
            placeholder=when_empty,
            inputmode=keyboard,
            autocomplete="off",
            aria_label=_NAMES[name],
            aria_invalid=name in faults and "true",
            data_field="",
        )

    def threshold(name: str) -> object:
        return field(name, "never", keyboard="decimal") if name in texts else wording.STUCK  # it has no minus

    as_any_trump = texts["trump"][:_SHOWN_CHARACTERS] or "0"
    terms = (
        tag("tr", tag("th", label, scope="row"), tag("td", field(term, as_any_trump if term in NAMED_TRUMPS else "0")))
        for term, label in TERMS.items()
    )
    rows = [
        [label, *(threshold(threshold_name(name, seat)) for seat in range(4))] for name, label in THRESHOLDS.items()
    ]
    tools = controls.row(
        controls.button("Clear the points", dict.fromkeys(TERMS, "")),
        controls.button("Back to the card", dict.fromkeys(_NAMES), disabled=not is_in_address()),
    )
    hint = (
        "Halves and quarters are fine, as 0.5 and 0.25. A trump left empty counts as any other trump, and a call left "
        "empty is never made. A number counts once you leave its box."
    )
    right = tag("div", seat_table(rows, "To"), tag("p", hint, css="cl-small"), tools)
    return tag("div", tag("table", tag("tbody", *terms), css="cl-terms"), right, css="cl-own-count")


def _say(cost: CountCost) -> None:
    answer(wording.loss_sentence("Your count", cost), cost.beyond_rival and wording.beside_the_card(cost.beyond_rival))


def _by_seat(cost: CountCost, measured: MeasuredCard) -> Html:
    seats = zip(wording.SEATS, cost.by_seat, measured.cost.by_seat, strict=True)
    rows = ([seat, wording.cost_text(yours, 4), wording.cost_text(cards, 4)] for seat, yours, cards in seats)
    return table(["Points lost a deal", "Your count", "The card"], rows)


def _show_cost(count: Count, measured: MeasuredCard, sentence_place: DeltaGenerator) -> None:
    rules, card = measured.rules, measured.card.count

    def draw(cost: CountCost) -> None:
        slips = tag("div", tag("h3", "Where it errs most often"), slip_list(cost.slips))
        st.html(tag("div", _by_seat(cost, measured), slips, css="cl-own-count"))

    live(
        "euchre-count",
        (count, rules),
        lambda: cost_job(count, rules, rival=card),
        draw,
        lambda cost: f"{cost.deals:,} duplicate deals",
        (sentence_place, _say),
    )
    small_print(
        "Each deal is played twice, your team bidding by this count once from each side, and the built-in player "
        f"making every other choice. Rules: {rules}, and no score. A hand opens its advice."
    )


def show_own_count(measured: MeasuredCard) -> None:
    section("Your own count")
    small_print("Change a number, or enter the system that you already use, and see what it costs. The link keeps it.")
    texts = _texts(measured)
    count, faults = read_count(texts, measured.rules.stick)
    board("euchre-own-count", controls.fold("The numbers", _editor(texts, faults), is_open=is_in_address()))
    sentence_place = st.container(key="cl-count-sentence")
    if faults:
        first, *others = faults.values()
        with sentence_place:
            refusal(f"{first} Every box that cannot be read has a dashed edge." if others else first)
    if count and is_in_address() and warmup.ready("MATCH_STEPS"):
        _show_cost(count, measured, sentence_place)
