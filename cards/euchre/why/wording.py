"""The figures of a Why in words, for the page and the command alike."""

from dataclasses import replace

from cards.decks import EUCHRE
from cards.estimates import Estimate
from cards.euchre.advice.results import Reason, Why
from cards.euchre.advice.supposing import holder_words
from cards.euchre.advice.wording import doing, doing_first, percent, points_text
from cards.euchre.game.actions import suit_name
from cards.euchre.game.position import Position
from cards.euchre.text.reading import read_position


def gap_unit(in_games: bool) -> str:
    return "games in 100" if in_games else "points"


def gap_text(gap: float, in_games: bool, stderr: float | None = None) -> str:
    """With its sign, in `gap_unit`."""
    scale = 100 if in_games else 1
    figure = f"{scale * gap:+z.2f}".replace("-", "−")
    return figure if stderr is None else f"{figure} ± {scale * stderr:.2f}"


def balance(position: Position, why: Why, in_games: bool) -> str:
    """How often each does better."""
    action, rival = doing_first(position, why.action), doing(position, why.rival)
    gap = f"{gap_text(why.gap, in_games, why.gap_stderr)} {gap_unit(in_games)}"
    if why.worlds == 1:
        return f"{action}, against {rival}: {gap_text(why.gap, in_games)} {gap_unit(in_games)} in this deal."
    is_level = why.better and not Estimate(why.gap, why.gap_stderr).is_clear
    return (
        f"{action} does better than {rival} in {percent(why.better)} of deals and worse in {percent(why.worse)}; "
        f"in {percent(1 - why.better - why.worse)} it makes no difference. "
        f"Over {why.worlds:,} fresh worlds that is {gap}{', too close to call' if is_level else ''}."
    )


def reason_figures(reason: Reason, in_games: bool) -> str:
    given = gap_text(reason.gap, in_games, reason.gap_stderr)
    otherwise = gap_text(reason.otherwise, in_games, reason.otherwise_stderr)
    return f"The gap is then {given} {gap_unit(in_games)}, and otherwise {otherwise}."


def example_lines(position: Position, why: Why) -> list[Position]:
    return [replace(read_position(text, position.rules), seat=position.seat) for text in why.example]


def example_words(position: Position, line: Position) -> str:
    """Who made trumps, and how the deal ended."""
    if line.maker is None or line.trump is None:
        return "Everyone passes, and nobody scores."
    maker = "You make" if line.maker == position.seat else f"{holder_words(line.maker, position).capitalize()} makes"
    alone = "" if line.sitting_out is None else ", alone"
    discard = "" if line.discard is None else f" The discard is the {EUCHRE.label(line.discard)}."
    points, (ours, theirs) = line.points or 0, line.tricks_won
    result = f"{'We' if points > 0 else 'They'} take {ours if points > 0 else theirs} tricks"
    return f"{maker} {suit_name(line.trump)} trumps{alone}.{discard} {result}, for {points_text(abs(points))}."
