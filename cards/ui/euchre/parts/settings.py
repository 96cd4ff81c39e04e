"""The score, the house rules and who is at the table, which the euchre pages share.

The address has them, and whatever it leaves out is standard, so a link means the same to everyone. What the user
sets by hand is also kept in the browser, and is put into an address that does not yet hold a question,
or whose question is cleared away.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from cards.errors import InputError
from cards.euchre.advice.explanations import in_force
from cards.euchre.game.game_score import Score, read_score
from cards.euchre.game.house_rules import HOUSE_RULES, STANDARD_RULES, HouseRule, Rules
from cards.euchre.player.styles import EXPERT, EXPERTS, STYLES, Company
from cards.ui.kit import address, controls, tab
from cards.ui.kit.markup import Html, join, tag
from cards.ui.kit.storage import Store

OWN_TABLE = Store("euchre", "table", version=1)
# Each setting that is remembered: its default, and its choices as the address spells them.
_DEFAULTS: dict[str, Any] = {rule.name: rule.default for rule in HOUSE_RULES} | asdict(EXPERTS)
_CHOICES: dict[str, dict[str, Any]] = {
    rule.name: {str(int(each)): each for each in rule.choices} for rule in HOUSE_RULES
}
_CHOICES |= {"donate": {"1": True, "0": False}} | {
    who: {name: name for name in STYLES} for who in ("partner", "opponents")
}
_LONGEST_GAME = Rules(game_to=max(_CHOICES["game_to"].values()))
_STYLE_WORDS = {"tournament": "of tournament standard"}
_SIDES = {"us": "Our score", "them": "Their score"}


def _rules_and_company(values: Mapping[str, Any]) -> tuple[Rules, Company]:
    return Rules.as_far_as_they_apply(values), Company(**{name: values[name] for name in asdict(EXPERTS)})


@dataclass(frozen=True)
class Settings:
    rules: Rules
    score: Score | None = None
    company: Company = EXPERTS

    @classmethod
    def of(cls, params: Mapping[str, Any]) -> "Settings":
        """From `params` as they were written. Raises `InputError`."""
        given = {name: address.one_of(_CHOICES[name])(str(params[name])) for name in _CHOICES if name in params}
        rules, company = _rules_and_company(_DEFAULTS | given)
        return cls(rules, read_score(params.get("score"), rules), company)

    @property
    def params(self) -> dict[str, str]:
        """For a link: those that are not standard."""
        values = asdict(self.rules) | asdict(self.company)
        changed = {
            name: value if isinstance(value, str) else str(int(value))
            for name, value in values.items()
            if value != _DEFAULTS[name]
        }
        return changed | ({"score": "{}-{}".format(*self.score)} if self.score else {})

    @property
    def unusual(self) -> str:
        """A sentence on all that is not standard, to stand beside an answer. Empty if all is."""
        rules, standard = self.rules, STANDARD_RULES
        changed = (rule for rule in HOUSE_RULES if getattr(rules, rule.name) != getattr(standard, rule.name))
        styles = {"partner is": self.company.partner, "the opponents are": self.company.opponents}
        parts = [
            *(["the score is {}-{}".format(*self.score)] if self.score else []),
            *(rule.words(getattr(rules, rule.name)) for rule in changed),
            *(f"{who} {_STYLE_WORDS.get(style, style)}" for who, style in styles.items() if style != EXPERT),
            *([] if self.company.donate else ["nobody donates"]),
        ]
        return f"At this table: {'; '.join(parts)}." if parts else ""

    def for_other_team(self) -> "Settings":
        return replace(self, score=self.score and (self.score[1], self.score[0]))

    def __str__(self) -> str:
        return in_force(self.rules, self.score)


def leave_the_links_table() -> None:
    """Drop the settings that came with a question. A score stays if the user's own hand set it."""
    stored, points = OWN_TABLE.entries(), (address.text("score") or "").split("-")
    is_own = any(stored.get(side) == each for side, each in zip(_SIDES, points, strict=False))
    address.respell(**dict.fromkeys(_CHOICES if is_own else [*_CHOICES, "score"]))


def _take_own_table() -> None:
    for name, text in OWN_TABLE.entries().items():
        if address.text(name) is None and str(text) in _CHOICES.get(name, ()):
            address.respell(**{name: text})


def _take_score_boxes(rules: Rules) -> None:
    """Each box sets a parameter of its own, and an empty one means no score."""
    boxes = {side: address.text(side) for side in _SIDES}
    if set(boxes.values()) == {None}:
        return
    before = None
    with suppress(InputError):
        before = read_score(address.text("score"), rules)
    points = (str(old) if new is None else new for new, old in zip(boxes.values(), before or (0, 0), strict=True))
    address.respell(score=None if "" in boxes.values() else "-".join(points), **dict.fromkeys(_SIDES))


def _score(rules: Rules) -> Score | None:
    """A score that only these rules exclude is no fault of a link's. It stays in the address, for when they change."""
    score = address.read("score", None, lambda text: read_score(text, _LONGEST_GAME))
    try:
        return read_score(score, rules)
    except InputError as error:
        words = tag("span", f"The score is left out under these rules. {error}")
        dismiss = controls.button("Dismiss", {"score": None})
        tab.current().notices.html(tag("div", words, dismiss, css="cl-refusal cl-tools", role="alert"))
        return None


def read_settings(is_new_question: bool) -> Settings:
    if is_new_question:
        _take_own_table()
    rules, company = _rules_and_company(
        {name: address.choice(name, _DEFAULTS[name], _CHOICES[name]) for name in _CHOICES}
    )
    _take_score_boxes(rules)
    return Settings(rules, _score(rules), company)


def _score_boxes(settings: Settings) -> Html:
    points = {None: "any"} | {points: points for points in range(settings.rules.game_to)}
    sides = zip(_SIDES.items(), settings.score or (None, None), strict=True)
    how = {"store": OWN_TABLE, "disabled": settings.rules.total_points}
    return controls.row(*(controls.select(label, side, points, chosen, **how) for (side, label), chosen in sides))


def _rule_control(rule: HouseRule, rules: Rules) -> Html:
    value, is_idle = getattr(rules, rule.name), not rule.applies(vars(rules))
    if rule.is_switch:
        return controls.switch(rule.label, rule.name, value, store=OWN_TABLE, disabled=is_idle)
    options = {choice: choice for choice in rule.choices}
    return controls.row(controls.select(rule.label, rule.name, options, value, store=OWN_TABLE, disabled=is_idle))


def company_controls(company: Company) -> Html:
    """For a `board`."""
    styles = {name: name.capitalize() for name in STYLES}
    return join(
        [
            controls.row(
                controls.select("Partner", "partner", styles, company.partner, store=OWN_TABLE),
                controls.select("Opponents", "opponents", styles, company.opponents, store=OWN_TABLE),
            ),
            controls.switch(
                "Near game, the others order up to block a loner", "donate", company.donate, store=OWN_TABLE
            ),
        ]
    )


def settings_controls(settings: Settings) -> Html:
    """For a `board`."""
    return join([_score_boxes(settings), *(_rule_control(rule, settings.rules) for rule in HOUSE_RULES)])
