"""House rules as EGN's `ruleset` has them."""

from typing import Any

from cards.errors import InputError
from cards.euchre.game.house_rules import HOUSE_RULES, Rules
from cards.euchre.records.egn_fields import Fields, quoted

_OUR_NAMES = {
    "std": "stick",
    "canadian": "partner_alone",
    "loner_euchred_score": "lone_euchre",
    "winning_score": "game_to",
}
_LONER_LEADS = ("LEFT_OF_DEALER", "LEFT_OF_LONER")
_RULES = {rule.name: rule for rule in HOUSE_RULES}

# EGN has no field for some of our rules, so a game that we write states them in its description.
_UNLISTED = [rule for rule in HOUSE_RULES if rule.name not in {*_OUR_NAMES.values(), "loner_lead"}]
_DESCRIPTION = "Played in Card Lab: "

# Rules that change every deal or the scoring: each with the one setting that we play, and any other in words.
_UNPLAYED: dict[str, tuple[Any, str]] = {
    "joker": (False, "a joker"),
    "min_rank": (9, "cards from the {} up"),
    "num_players": (4, "{} players"),
    "loner_march_score": (4, "{} points for a lone march"),
    "num_deals": (0, "a fixed length of {} deals"),
    "fast_break": (False, "the fast break"),
    "four_trick_tokens": (False, "tokens for four tricks"),
}
# Rules that only give a player another choice. The deals in which nobody takes it can still be reviewed.
EXTRA_CHOICES = {
    "defend_alone": "defending alone",
    "allow_no_trump": "a call of no trumps",
    "partners_best": "a loner's taking partner's best card",
    "farmers": "the farmer's hand",
    "go_under": "going under",
}


def not_played(rule: str) -> InputError:
    return InputError(f"This is played with {rule}, a rule that Card Lab does not play.")


def read_rules(ruleset: Fields, description: str) -> Rules:
    for name, (usual, words) in _UNPLAYED.items():
        if (setting := ruleset.get(name, usual)) != usual:
            raise not_played(words.format(quoted(setting)))
    settings = {}
    for name, ours in _OUR_NAMES.items():
        choices = _RULES[ours].choices
        settings[ours] = ruleset.get(name, _RULES[ours].default)
        if settings[ours] not in choices:
            raise InputError(f"“{name}” is {quoted(settings[ours])}; Card Lab plays {choices[0]} to {choices[-1]}.")
    lead = ruleset.get("loner_lead", _LONER_LEADS[0])
    if lead not in _LONER_LEADS:
        raise InputError(f"“loner_lead” must be {' or '.join(_LONER_LEADS)}, not {quoted(lead)}.")
    if description.startswith(_DESCRIPTION):
        settings |= {rule.name: not rule.default for rule in _UNLISTED if rule.words(not rule.default) in description}
    return Rules(loner_lead=lead == _LONER_LEADS[True], **settings)


def rule_notes(ruleset: Fields) -> tuple[str, ...]:
    return tuple(
        f"The game allows {words}, which Card Lab does not play. The advice assumes that nobody uses it."
        for name, words in EXTRA_CHOICES.items()
        if ruleset.get(name, False)
    )


def written_rules(rules: Rules) -> dict[str, Any]:
    """The part of the metadata that `read_rules` reads."""
    ruleset = {name: getattr(rules, ours) for name, ours in _OUR_NAMES.items()}
    return {
        "description": f"{_DESCRIPTION}{rules}.",
        "ruleset": ruleset | {"loner_lead": _LONER_LEADS[rules.loner_lead]},
    }
