"""The declarations of a piquet hand, and the four cards that a hand of sixteen sets aside."""

import streamlit as st

from cards.decks import PIQUET, Hand, hand_of
from cards.errors import InputError
from cards.notation import read_cards
from cards.piquet import Declarations, scoring
from cards.piquet.declarations import lowest_cards, opponents_with_net
from cards.piquet.wording import percent, prospects
from cards.ui.kit import address
from cards.ui.kit.board import board
from cards.ui.kit.charts import Bars, chart, histogram
from cards.ui.kit.markup import join, table, tag
from cards.ui.kit.messages import answer, section, small_print
from cards.ui.piquet.parts import card_toggles, hand_link

_MEANINGS = {"point": "longest suit", "sequence": "runs in a suit", "set": "three or four alike"}
_OPPONENTS_SHOWN = 4


def set_aside(hand: Hand) -> Hand:
    """Let the user click the cards to set aside, and return them: four when the choice is whole."""

    def read(text: str) -> Hand:
        cards = hand_of(read_cards(text, PIQUET))
        if cards & ~hand:
            raise InputError("Only cards of the hand can be set aside.")
        return cards

    aside = 0 if address.text("aside") == "" else address.read("aside", lowest_cards(hand), read)
    address.respell(aside=PIQUET.listed(aside))

    board("piquet-aside", card_toggles(hand, aside, "aside", "set aside", "aside"), resets=["net"])
    return aside


def _table(declared: Declarations) -> None:
    def name(word: str, meaning: str) -> object:
        return join([tag("b", word), tag("div", meaning, css="cl-small")])

    rows: list[list[object]] = []
    if declared.carte_blanche:
        rows.append([name("Carte blanche", "no court card"), "no king, queen or jack", declared.carte_blanche, "100%"])
    for category, each in declared.by_category.items():
        tie = tag("div", f"tied {percent(each.equal)}", css="cl-small") if each.equal else ""
        held = join(tag("div", words, style="white-space:normal") for words in each.held)
        worth = [held, each.score, join([percent(each.good), tie])] if each.held else ["none", "–", "–"]
        rows.append([name(category.capitalize(), _MEANINGS[category]), *worth])
    st.html(table(["Contest", "You hold", "Scores", "Chance good"], rows))
    small_print(
        "Only the better hand scores each contest, and is then called good. Reaching "
        f"{scoring.REPIQUE_AT} before the opponent scores at all is a repique, worth {scoring.REPIQUE_BONUS} more. "
        f"Your chance of one: {percent(declared.repique)}. Your opponent's: {percent(declared.repique_against)}."
    )


def _net_chart(hand: Hand, declared: Declarations, top: int, aside: Hand) -> None:
    counts = dict(declared.net_scores)
    figure = histogram(
        counts,
        [hands / declared.opposing_hands for hands in counts.values()],
        "Net points, with repique",
        "Opposing hands",
        mark=declared.mean_net,
        mark_label="average",
        bar_ids=counts,
        width=1,
        y_format=".2%",
    )
    bars = Bars("net", show=".cl-opponents")
    chart("piquet-net", figure, "The net score of the declarations over all opposing hands", bars=bars)
    net = address.choice(bars.param, None, {str(net): net for net in counts})
    if net is None:
        small_print("Click a bar to see opposing hands behind it.")
        return
    opponents = [[hand_link(opponent, top)] for opponent in opponents_with_net(hand, net, _OPPONENTS_SHOWN, aside)]
    st.html(
        table([f"{len(opponents)} of the {counts[net]:,} hands that leave you at {net:+}"], opponents, "cl-opponents")
    )


def show_declarations(hand: Hand, declared: Declarations, top: int, aside: Hand = 0) -> None:
    section("What it declares")
    scope = " from the other sixteen cards." if aside else ". They are for both hands as dealt, before the exchange."
    answer(
        prospects(declared),
        "Before any card is played, the two players score for what they hold. These chances are exact, over all "
        f"{declared.opposing_hands:,} hands that the opponent could be dealt{scope}",
    )
    left, right = st.columns(2, gap="large")
    with left:
        _table(declared)
    with right:
        _net_chart(hand, declared, top, aside)
