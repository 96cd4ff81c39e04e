"""What a game is played under: the shared settings, and whether it is a race or a round of so many deals."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from cards.euchre.advice.explanations import TOTAL_POINTS_NOTE
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import HOUSE_RULES, STANDARD_RULES
from cards.euchre.player.styles import EXPERTS
from cards.euchre.records.game import Game
from cards.euchre.records.wording import counted, rules_words
from cards.limits import MAX_GAME_DEALS
from cards.ui.euchre.parts.company import company_fold
from cards.ui.euchre.parts.settings import Settings, read_settings, settings_controls
from cards.ui.kit import address, controls
from cards.ui.kit.markup import Html, join

TERMS_PARAMS = (*(rule.name for rule in HOUSE_RULES), *asdict(EXPERTS), "score", "num_deals")
_USUAL_ROUND = 8  # each player deals twice
_OFFERED = (4, _USUAL_ROUND, 12, 16)
_LENGTHS = {str(deals): deals for deals in range(MAX_GAME_DEALS + 1)}


@dataclass(frozen=True)
class Terms:
    settings: Settings
    num_deals: int = 0

    @classmethod
    def made(cls, settings: Settings, num_deals: int) -> "Terms":
        """Total points are played in rounds, and a round has no winning score."""
        num_deals = num_deals or (_USUAL_ROUND if settings.rules.total_points else 0)
        if num_deals:
            settings = replace(settings, rules=replace(settings.rules, game_to=STANDARD_RULES.game_to))
        return cls(settings, num_deals)

    @classmethod
    def of(cls, params: Mapping[str, Any]) -> "Terms":
        """From `params` as they were written. Raises `InputError`."""
        return cls.made(Settings.of(params), address.one_of(_LENGTHS)(str(params.get("num_deals", 0))))

    @property
    def params(self) -> dict[str, str]:
        return self.settings.params | ({"num_deals": str(self.num_deals)} if self.num_deals else {})

    @property
    def from_the_start(self) -> "Terms":
        return replace(self, settings=replace(self.settings, score=None))

    @property
    def start(self) -> Score:
        return self.settings.score or (0, 0)


def read_terms(is_new_question: bool) -> Terms:
    return Terms.made(read_settings(is_new_question), address.number("num_deals", 0, 0, MAX_GAME_DEALS))


def terms_controls(terms: Terms) -> Html:
    """For a `board`."""
    lengths = {0: "A race to the winning score"} if not terms.settings.rules.total_points else {}
    lengths |= {deals: f"A round of {counted(deals, 'deal')}" for deals in sorted({*_OFFERED, terms.num_deals} - {0})}
    length = controls.row(controls.select("Length", "num_deals", lengths, terms.num_deals))
    rules = controls.fold("Length, starting score and house rules", length, settings_controls(terms.settings))
    return join([company_fold(terms.settings.company), rules])


def terms_words(game: Game) -> str:
    return f"{rules_words(game)} {TOTAL_POINTS_NOTE}" if game.rules.total_points else rules_words(game)
