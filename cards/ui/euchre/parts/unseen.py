"""What is out there, as tables: each card's whereabouts, the split of the trumps, and the voids."""

from cards.decks import EUCHRE
from cards.euchre.advice.explanations import cards_to_watch
from cards.euchre.advice.results import Evaluation
from cards.euchre.advice.wording import percent
from cards.euchre.game.actions import suit_name
from cards.euchre.game.position import Position
from cards.ui.euchre.parts.faces import euchre_card
from cards.ui.euchre.parts.values import short_name
from cards.ui.kit.markup import Html, join, table, tag

_SPLITS_SHOWN = 6


def _others(position: Position) -> dict[int, str]:
    seats = ((position.seat + step) % 4 for step in (1, 2, 3))
    return {seat: short_name(seat, position) for seat in seats}


def _chance(share: float) -> Html:
    words = percent(share).replace("under ", "<").replace("over ", ">") if share else "–"
    return tag("span", words, css="cl-chance", style=f"--share: {share:.0%}")


def _whereabouts(position: Position, evaluation: Evaluation) -> Html:
    others, rows = _others(position), []
    for card in cards_to_watch(position, evaluation):
        held = [evaluation.whereabouts[EUCHRE.code(card)][seat] for seat in others]
        face = tag("span", euchre_card(card, position.likely_trump), css="cl-played")
        rows.append([face, *map(_chance, (*held, round(1 - sum(held), 6)))])
    if not rows:
        return Html()
    key = tag("div", "Buried means in the kitty, or discarded.", css="cl-small")
    title = f"Where the {'jacks' if position.likely_trump is None else 'trumps'} and aces probably are"
    return join([tag("h3", title), table(["Card", *others.values(), "Buried"], rows), key])


def _trump_splits(position: Position, evaluation: Evaluation) -> Html:
    others, splits = _others(position), list(evaluation.trump_splits.items())
    if not any(split[seat] for split, _ in splits for seat in others):
        return Html()
    rows: list[list[object]] = [
        [_chance(chance), *(split[seat] for seat in others)] for split, chance in splits[:_SPLITS_SHOWN]
    ]
    if rest := splits[_SPLITS_SHOWN:]:
        rows.append([_chance(sum(chance for _, chance in rest)), "any other way"])
    title = "How the trumps split" + (", besides the up-card" if position.maker is None else "")
    return join([tag("h3", title), table(["Chance", *others.values()], rows)])


def _voids(position: Position, evaluation: Evaluation) -> Html:
    others = _others(position)
    rows = (
        [
            "Trumps" if suit == position.likely_trump else suit_name(suit).capitalize(),
            *(_chance(evaluation.voids[suit_name(suit)][seat]) for seat in others),
        ]
        for suit in sorted(range(4), key=lambda suit: suit != position.likely_trump)
    )
    return join([tag("h3", "Who is void"), table(["Has no", *others.values()], rows)])


def out_there(position: Position, evaluation: Evaluation) -> Html:
    if not evaluation.voids:
        return Html()
    parts = (part(position, evaluation) for part in (_whereabouts, _trump_splits, _voids))
    return tag("div", *(tag("div", part) for part in parts if part), css="cl-out-there")
