"""The flags for the house rules, and for who else is at the table."""

import argparse

from cards.cli.frame import Parser
from cards.euchre.game.house_rules import HOUSE_RULES, Rules
from cards.euchre.player.styles import EXPERT, STYLES, Company


def add_house_rules(parser: Parser) -> None:
    for rule in HOUSE_RULES:
        if rule.is_switch:
            action = "store_false" if rule.default else "store_true"
            parser.add_argument(rule.flag, dest=rule.name, action=action, help=rule.help)
        else:
            words = f"{rule.help}, {rule.choices[0]} to {rule.choices[-1]} (default {rule.default})"
            parser.add_argument(rule.flag, dest=rule.name, type=int, default=rule.default, metavar="N", help=words)


def read_house_rules(options: argparse.Namespace) -> Rules:
    return Rules(**{rule.name: getattr(options, rule.name) for rule in HOUSE_RULES})


def add_company(parser: Parser) -> None:
    for flag, who in (("--partner", "your partner plays"), ("--opponents", "the other two play")):
        parser.add_argument(
            flag, default=EXPERT, metavar="STYLE", help=f"how {who}: {', '.join(STYLES)} (default {EXPERT})"
        )
    words = "the other three never order up merely to block a loner"
    parser.add_argument("--no-donate", dest="donate", action="store_false", help=words)


def read_company(options: argparse.Namespace) -> Company:
    return Company(options.partner, options.opponents, options.donate)
