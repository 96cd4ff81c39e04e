"""Whether a piece of advice holds beside another kind of partner, against other opponents, or with both."""

from dataclasses import dataclass, replace

from cards.estimates import Estimate
from cards.euchre.advice.evaluation import DEFAULT_SEED, Report
from cards.euchre.advice.outcome_counts import Tally
from cards.euchre.advice.sampling import Trials
from cards.euchre.advice.wording import action_label
from cards.euchre.game.game_score import Score
from cards.euchre.game.position import Position
from cards.euchre.player.styles import STYLES, Company
from cards.work.jobs import Job, complete_here

_FEWEST_WORLDS, _MOST_WORLDS = 250, 2_000
_SETTLED = 4  # standard errors: more than usual, as it is looked at after every batch
_ANY = {"partner": "with any partner", "opponents": "against any opponents"}
_IF = {"partner": "your partner is", "opponents": "the opponents are", "everyone": "all three are"}
_AS = {"expert": "expert", "tournament": "of tournament standard", "cautious": "cautious", "bold": "bold"}


@dataclass(frozen=True)
class OtherTable:
    who: str  # a key of _IF
    style: str
    best: str
    gain: Estimate  # over the advice


def best_beside(position: Position, advised: str, score: Score | None, company: Company) -> tuple[str, Estimate]:
    """The best action, from as few worlds as will tell, and what it gains over the one `advised`."""
    report = Report(Trials(position, "blind", score, company), score, DEFAULT_SEED)
    names = [report.names[action] for action in report.trials.actions]
    own = names.index(advised)

    def is_settled(tally: Tally) -> bool:
        best, second = report.ranking(tally)[:2]
        lead = tally.lead(best, second if best == own else own, report.worth)
        return tally.worlds >= _FEWEST_WORLDS and lead.mean > _SETTLED * lead.stderr

    tally = complete_here(report.trials.job(_MOST_WORLDS, DEFAULT_SEED, is_settled))
    best = report.ranking(tally)[0]
    return names[best], tally.lead(best, own, report.worth)


def other_tables_job(
    position: Position, advised: str, score: Score | None, company: Company
) -> Job[list[OtherTable], list[OtherTable]]:
    """Partner's style, the opponents', and both, changed to each other style. The position must offer a real choice."""
    changes = {replace(company, partner=style): ("partner", style) for style in STYLES}
    changes |= {replace(company, opponents=style): ("opponents", style) for style in STYLES}
    for style in STYLES:
        changes.setdefault(replace(company, partner=style, opponents=style), ("everyone", style))
    others = [other for other in changes if other != company]

    def work(index: int) -> list[OtherTable]:
        return [OtherTable(*changes[others[index]], *best_beside(position, advised, score, others[index]))]

    return Job(len(others), work, list.__add__, list)


def verdicts(position: Position, advised: str, tables: list[OtherTable]) -> list[str]:
    """Like "Pass with any partner." or "Pick it up if your partner is cautious."."""
    sentences = []
    for who in _IF:
        tried = [table for table in tables if table.who == who]
        styles_by_verdict: dict[str, list[str]] = {}
        for table in (table for table in tried if table.best != advised):
            verdict = action_label(position, table.best) if table.gain.is_clear else "Too close to call"
            styles_by_verdict.setdefault(verdict, []).append(_AS[table.style])
        sentences += [
            f"{verdict} if {_IF[who]} {' or '.join(styles)}." for verdict, styles in styles_by_verdict.items()
        ]
        if who in _ANY and not styles_by_verdict and len(tried) == len(STYLES) - 1:
            sentences.append(f"{action_label(position, advised)} {_ANY[who]}.")
    return sentences
