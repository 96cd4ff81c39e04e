"""The Why of a decision, for any page that judges one: its first reason, and the way to the rest."""

from dataclasses import dataclass

from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.advice.kind_evaluation import trials_for
from cards.euchre.advice.results import Why
from cards.euchre.advice.sampling import Method
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.gaps import Recalled
from cards.euchre.why.comparison import why_job
from cards.euchre.why.sample import Sample
from cards.ui.euchre.parts.position_links import position_link
from cards.ui.euchre.parts.settings import Settings
from cards.ui.kit.board import board
from cards.ui.kit.live import live
from cards.ui.kit.markup import Html, tag
from cards.ui.kit.messages import small_print
from cards.work.jobs import Job


@dataclass(frozen=True)
class Comparison:
    position: Recalled
    settings: Settings
    action: str
    rival: str
    method: Method = "blind"
    seed: int = DEFAULT_SEED

    def job(self) -> Job[Sample, Why | None]:
        trials = trials_for(self.position, self.method, self.settings.score, self.settings.company, self.seed)
        return why_job(trials, self.action, self.rival, self.seed)


def why_link(
    position: Recalled,
    settings: Settings,
    chosen: str,
    best: str | None = None,
    content: object = "Why?",
    method: Method = "blind",
) -> Html:
    """Opens the position with `chosen` compared with the best. If it is the best, it is compared with the next."""
    compared = None if chosen == best or chosen in GAPS or best in GAPS else ",".join(filter(None, [best, chosen]))
    return position_link(content, position, settings, method, why=True, compare=compared)


def first_reason(key: str, comparison: Comparison, more: Html) -> Why | None:
    """Draw it once it is found, and `more` after it."""

    def draw(why: Why | None) -> None:
        if why:
            board(f"{key}-reason", tag("div", tag("span", why.sentence), " ", more, css="cl-first-reason"))

    return live(key, comparison, comparison.job, draw, None).result


def why_line(key: str, position: Recalled, settings: Settings, chosen: str, best: str) -> None:
    if chosen == best or chosen in GAPS or best in GAPS:
        small_print(why_link(position, settings, chosen, best))
    else:
        first_reason(
            key, Comparison(position, settings, best, chosen), why_link(position, settings, chosen, best, "More on why")
        )
