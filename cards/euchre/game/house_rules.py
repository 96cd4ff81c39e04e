"""The house rules, each declared once. The command's flags, links, switches and table keys follow from here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import product
from typing import Any

from cards.errors import InputError
from cards.limits import check_range


@dataclass(frozen=True)
class HouseRule:
    name: str  # a field of `Rules`, a keyword of the functions, a parameter of links and a column of tables
    default: Any
    label: str  # beside its switch on a page
    help: str  # of its flag
    words: Callable[[Any], str]  # a setting, as part of a sentence; empty where it goes without saying
    choices: Sequence[Any] = (False, True)
    needs: str | None = None  # a switch without which this rule means nothing
    refusal: str | None = None  # if it is then an error, and not merely ignored
    shapes_a_deal: bool = True  # otherwise it reaches the kernels only through the stakes

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def flag(self) -> str:
        return ("--no-" if self.default is True else "--") + self.name.replace("_", "-")

    def applies(self, settings: Mapping[str, Any]) -> bool:
        return self.needs is None or bool(settings[self.needs])


def _rule(default: Any, **declaration: Any) -> Any:
    return field(default=default, metadata=declaration)


@dataclass(frozen=True)
class Rules:
    """House rules. They bind all four players."""

    stick: bool = _rule(
        True,
        label="Stick the dealer",
        help="the dealer may pass in round two",
        words=lambda on: "stick the dealer" if on else "the dealer may pass",
    )
    loners: bool = _rule(
        True,
        label="Going alone is allowed",
        help="nobody may go alone",
        words=lambda on: "loners allowed" if on else "no loners",
    )
    partner_alone: bool = _rule(
        False,
        label="The dealer's partner must go alone on ordering up",
        help="the dealer's partner must go alone on ordering up",
        words=lambda on: "the dealer's partner must go alone on ordering up" if on else "",
        needs="loners",
        refusal="The dealer's partner cannot be made to go alone when loners are not allowed.",
    )
    must_hold: bool = _rule(
        False,
        label="A caller must hold a card of the suit",
        help="a caller must hold a card of the suit",
        words=lambda on: "a caller must hold a card of the suit (the left bower does not count)" if on else "",
    )
    loner_lead: bool = _rule(
        False,
        label="The player left of a lone maker leads",
        help="the player left of a lone maker leads",
        words=lambda on: "the player left of a lone maker leads" if on else "",
        needs="loners",
    )
    lone_euchre: int = _rule(
        2,
        label="Points for euchring a loner",
        help="what the defenders score for euchring a loner",
        words=lambda points: f"euchring a loner scores {points}" if points != 2 else "",
        choices=range(2, 5),
        needs="loners",
    )
    game_to: int = _rule(
        10,
        label="Points in a game",
        help="the game's length",
        words=lambda points: f"a game to {points}" if points != 10 else "",
        choices=range(5, 16),
        shapes_a_deal=False,
    )
    total_points: bool = _rule(
        False,
        label="Each team plays for its own points alone (total points)",
        help="each team plays for its own points alone, as in progressive euchre; it cannot go with a score",
        words=lambda on: "each team plays for its own points alone" if on else "",
        shapes_a_deal=False,
    )

    def __post_init__(self) -> None:
        for rule in HOUSE_RULES:
            value = getattr(self, rule.name)
            if not rule.is_switch:
                value = check_range(rule.label, value, rule.choices[0], rule.choices[-1])
            if value != rule.default and not rule.applies(vars(self)):
                if rule.refusal:
                    raise InputError(rule.refusal)
                value = rule.default
            object.__setattr__(self, rule.name, bool(value) if rule.is_switch else value)

    @classmethod
    def as_far_as_they_apply(cls, settings: Mapping[str, Any]) -> "Rules":
        """From settings by name, as a page's switches give them: a rule that lacks its need is off."""
        return cls(
            **{
                rule.name: settings[rule.name]
                for rule in HOUSE_RULES
                if rule.name in settings and rule.applies(settings)
            }
        )

    @property
    def flags(self) -> int:
        """As kernels take them: each rule's place among its choices, under that rule's mask."""
        return sum(rule.choices.index(getattr(self, rule.name)) * _unit(rule) for rule in DEAL_RULES)

    def __str__(self) -> str:
        return ", ".join(filter(None, (rule.words(getattr(self, rule.name)) for rule in HOUSE_RULES)))


HOUSE_RULES = tuple(HouseRule(item.name, item.default, **item.metadata) for item in fields(Rules))
DEAL_RULES = tuple(rule for rule in HOUSE_RULES if rule.shapes_a_deal)


def _masks() -> Iterator[tuple[str, int]]:
    start = 0
    for rule in DEAL_RULES:
        width = (len(rule.choices) - 1).bit_length()
        yield rule.name, ((1 << width) - 1) << start
        start += width


MASKS = dict(_masks())


def _unit(rule: HouseRule) -> int:
    return MASKS[rule.name] & -MASKS[rule.name]


def every_setting() -> tuple[Rules, ...]:
    """Each way to set the rules of a deal, the standard one first."""
    backwards = DEAL_RULES[::-1]
    choices = (sorted(rule.choices, key=lambda choice: choice != rule.default) for rule in backwards)
    settings = (dict(zip((rule.name for rule in backwards), values, strict=True)) for values in product(*choices))
    return tuple(dict.fromkeys(map(Rules.as_far_as_they_apply, settings)))


STANDARD_RULES = Rules()
STUDY_RULES = Rules(loners=False)  # those of "pass on the bower"
