"""House rules as EGN's `ruleset` has them, and the players' styles."""

import re
from typing import Any

from cards.errors import InputError
from cards.euchre.game.house_rules import HOUSE_RULES, Rules
from cards.euchre.player.styles import EXPERTS, STYLES, Company
from cards.euchre.records.egn_fields import Fields, quoted
from cards.limits import MAX_GAME_DEALS, check_range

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
_STYLES, _NO_DONATING = " Styles: players 0 and 2 {}, players 1 and 3 {}.", " Nobody donates."

# Rules that change every deal or the scoring: each with the one setting that we play, and any other in words.
_UNPLAYED: dict[str, tuple[Any, str]] = {
    "joker": (False, "a joker"),
    "min_rank": (9, "cards from the {} up"),
    "num_players": (4, "{} players"),
    "loner_march_score": (4, "{} points for a lone march"),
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


def read_num_deals(ruleset: Fields) -> int:
    """0 for a race."""
    num_deals = check_range("“num_deals”", ruleset.get("num_deals", 0), 0, MAX_GAME_DEALS)
    if num_deals and ruleset.get("winning_score", 0):
        raise InputError("The game has both “num_deals” and “winning_score”. Keep the one that ends it.")
    return num_deals


def read_company(description: str) -> Company:
    named = re.search(_STYLES.format(*[f"({'|'.join(STYLES)})"] * 2), description)
    if not (named and description.startswith(_DESCRIPTION)):
        return EXPERTS
    return Company(named[1], named[2], _NO_DONATING not in description)


def read_rules(ruleset: Fields, description: str) -> Rules:
    for name, (usual, words) in _UNPLAYED.items():
        if (setting := ruleset.get(name, usual)) != usual:
            raise not_played(words.format(quoted(setting)))
    settings = {}
    for name, ours in _OUR_NAMES.items():
        if ours == "game_to" and read_num_deals(ruleset):
            continue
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


def written_rules(rules: Rules, num_deals: int, company: Company) -> dict[str, Any]:
    """The part of the metadata that this module reads."""
    ruleset = {name: getattr(rules, ours) for name, ours in _OUR_NAMES.items()}
    if num_deals:
        del ruleset["winning_score"]
        ruleset["num_deals"] = num_deals
    description = f"{_DESCRIPTION}{rules}."
    if company != EXPERTS:
        description += _STYLES.format(company.partner, company.opponents) + ("" if company.donate else _NO_DONATING)
    return {"description": description, "ruleset": ruleset | {"loner_lead": _LONER_LEADS[rules.loner_lead]}}
