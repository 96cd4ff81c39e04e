"""The score and the house rules, which the euchre pages share.

The address has them, and whatever it leaves out is standard, so a link means the same to everyone. What the user
sets by hand is also kept in the browser, and is put into an address that does not yet hold a question.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cards.errors import InputError
from cards.euchre.advice.explanations import in_force
from cards.euchre.game.house_rules import HOUSE_RULES, HouseRule, Rules
from cards.euchre.game.score import Score, read_score
from cards.euchre.game.scoring import GAME_POINTS
from cards.ui.kit import address, controls
from cards.ui.kit.markup import Html, join
from cards.ui.kit.storage import Store

OWN_TABLE = Store("euchre", "table", version=1)
# Each setting that is remembered: its default, and its choices as the address spells them.
_DEFAULTS: dict[str, Any] = {rule.name: rule.default for rule in HOUSE_RULES}
_CHOICES: dict[str, dict[str, Any]] = {
    rule.name: {str(int(each)): each for each in rule.choices} for rule in HOUSE_RULES
}
_SIDES = {"us": "Our score", "them": "Their score"}


@dataclass(frozen=True)
class Settings:
    rules: Rules
    score: Score | None = None

    @classmethod
    def of(cls, params: Mapping[str, Any]) -> "Settings":
        """From `params` as they were written. Raises `InputError`."""
        given = {name: address.one_of(_CHOICES[name])(str(params[name])) for name in _CHOICES if name in params}
        rules = Rules.as_far_as_they_apply(_DEFAULTS | given)
        return cls(rules, read_score(params.get("score")))

    @property
    def params(self) -> dict[str, str]:
        """For a link: those that are not standard."""
        values = {rule.name: getattr(self.rules, rule.name) for rule in HOUSE_RULES}
        changed = {name: str(int(value)) for name, value in values.items() if value != _DEFAULTS[name]}
        return changed | ({"score": "{}-{}".format(*self.score)} if self.score else {})

    def for_other_team(self) -> "Settings":
        return replace(self, score=self.score and (self.score[1], self.score[0]))

    def __str__(self) -> str:
        return in_force(self.rules, self.score)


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
        before = read_score(address.text("score"))
    points = (str(old) if new is None else new for new, old in zip(boxes.values(), before or (0, 0), strict=True))
    address.respell(score=None if "" in boxes.values() else "-".join(points), **dict.fromkeys(_SIDES))


def read_settings(is_new_question: bool) -> Settings:
    if is_new_question:
        _take_own_table()
    rules = Rules.as_far_as_they_apply(
        {name: address.choice(name, _DEFAULTS[name], _CHOICES[name]) for name in _CHOICES}
    )
    _take_score_boxes(rules)
    return Settings(rules, address.read("score", None, read_score))


def _score_boxes(settings: Settings) -> Html:
    points = {None: "any"} | {points: points for points in range(GAME_POINTS)}
    sides = zip(_SIDES.items(), settings.score or (None, None), strict=True)
    return controls.row(*(controls.select(label, side, points, chosen) for (side, label), chosen in sides))


def _rule_control(rule: HouseRule, rules: Rules) -> Html:
    value, is_idle = getattr(rules, rule.name), not rule.applies(vars(rules))
    if rule.is_switch:
        return controls.switch(rule.label, rule.name, value, store=OWN_TABLE, disabled=is_idle)
    options = {choice: choice for choice in rule.choices}
    return controls.row(controls.select(rule.label, rule.name, options, value, store=OWN_TABLE, disabled=is_idle))


def settings_controls(settings: Settings) -> Html:
    """For a `board`."""
    return join([_score_boxes(settings), *(_rule_control(rule, settings.rules) for rule in HOUSE_RULES)])
