"""The card itself. It is all of the page that is printed."""

from cards.euchre.card import wording
from cards.euchre.card.count import TERMS
from cards.euchre.card.reckoning import reckoned
from cards.euchre.card.storage import MeasuredCard
from cards.euchre.game.rules import SEAT_NAMES
from cards.euchre.text.reading import read_position
from cards.ui.euchre.learn.slips import slip_list
from cards.ui.euchre.parts.faces import hand_and_up_card
from cards.ui.kit.markup import Html, join, tag

_EXAMPLE = "Js9sAhKdTc|Qs|P"


def seat_table(rows: list[list[object]], corner: str) -> Html:
    """A column for each seat, after each row's heading."""
    head = tag("tr", *(tag("th", heading, scope="col") for heading in (corner, *wording.SEATS)))
    body = (tag("tr", tag("th", label, scope="row"), *(tag("td", cell) for cell in cells)) for label, *cells in rows)
    return tag("table", tag("thead", head), tag("tbody", *body), css="cl-by-seat")


def _notes(*sentences: str) -> Html:
    return join(tag("p", sentence, css="cl-small") for sentence in sentences)


def _terms(measured: MeasuredCard) -> Html:
    rows = (
        tag("tr", tag("th", TERMS[term], scope="row"), tag("td", wording.points_text(points)))
        for term, points in measured.card.count.terms
    )
    return tag("table", tag("tbody", *rows), css="cl-terms")


def _example(measured: MeasuredCard) -> Html:
    position = read_position(_EXAMPLE, measured.rules)
    reckoning = reckoned(measured.card, position)
    words = (
        f"Line by line, {SEAT_NAMES[position.seat]} counts {wording.sum_text(reckoning.suits[0].parts)}. "
        f"{wording.reckoning_sentence(position, reckoning)}"
    )
    return tag("div", hand_and_up_card(position), tag("p", tag("b", "Example. "), words), css="cl-worked")


def _lines(measured: MeasuredCard) -> Html:
    lines = wording.lines_in_words(measured.card, measured.rules).items()
    return tag("dl", *(tag("div", tag("dt", heading), tag("dd", words)) for heading, words in lines))


def _part(title: str, *content: Html, is_wide: bool = False) -> Html:
    return tag("section", tag("h3", title), *content, css="cl-across" if is_wide else None)


def sheet(measured: MeasuredCard) -> Html:
    thresholds = seat_table([[*row] for row in wording.threshold_rows(measured.card.count, measured.rules.stick)], "To")
    cost = tag("p", wording.cost_in_words(measured), css="cl-small")
    hint = tag("p", "A hand opens its advice.", css="cl-small cl-on-screen")
    return tag(
        "article",
        tag("h2", wording.title(measured.rules), css="cl-across"),
        _part("1. Count", _terms(measured), _notes(*wording.HOW_TO_COUNT)),
        _part("2. Bid", thresholds, _notes(*wording.HOW_TO_BID)),
        tag("div", _example(measured), css="cl-across"),
        _part("3. Play", _lines(measured), _notes(wording.HOW_TO_PICK), is_wide=True),
        _part("What it costs, and where it errs most often", cost, slip_list(measured.cost.slips), hint, is_wide=True),
        css="cl-sheet",
    )
