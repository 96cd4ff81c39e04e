"""What the user wants to practise."""

from dataclasses import dataclass, replace

from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.player.styles import EXPERTS, Company
from cards.euchre.practice.drills import DRILLS


@dataclass(frozen=True)
class Setup:
    """What the user wants to practise. Without a drill it is a bid, and the play that follows."""

    rules: Rules = STANDARD_RULES
    score: Score | None = None  # the user's first
    company: Company = EXPERTS
    seat: int | None = None  # a drill takes another if it does not come up in this one
    close_only: bool = False  # a drill has its own measure
    drill: str | None = None

    @property
    def in_force(self) -> "Setup":
        """With the loners, and a score as near to game, that the drill cannot do without."""
        if self.drill is None:
            return self
        drill, rules, score = DRILLS[self.drill], self.rules, self.score
        if drill.needs_loners:
            rules = replace(rules, loners=True)
        if drill.scores:
            shift = rules.game_to - STANDARD_RULES.game_to
            scores = [(us + shift, them + shift) for us, them in drill.scores]
            rules, score = replace(rules, total_points=False), score if score in scores else scores[0]
        return replace(self, rules=rules, score=score)
