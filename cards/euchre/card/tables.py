"""The card's table: each card is fitted, and then measured on other deals."""

import pandas as pd

from cards.estimates import Estimate
from cards.euchre.advice.evaluation import DEFAULT_SEED
from cards.euchre.card import fit_count, fit_lines
from cards.euchre.card.costs import MEASURED_DEALS, cost_job
from cards.euchre.card.players import LearningCard, whole_card_player
from cards.euchre.card.storage import CARD_TABLE, card_in, card_table, cost_table
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.matches.duplicate import Match
from cards.euchre.matches.running import Plan
from cards.euchre.player.storage import POLICY_TABLE
from cards.euchre.player.win_chances import CHANCES_TABLE, SCORE_TABLE
from cards.stored.building import TableSpec, Workshop
from cards.work.jobs import complete_here

FIT_SEED = DEFAULT_SEED + 1  # the default one is kept for the measure, which `cardlab match card` then repeats
CARD_RULES = (STANDARD_RULES, Rules(stick=False))


def _fitted(rules: Rules) -> pd.DataFrame:
    count = fit_count.fitted_count(rules, FIT_SEED)
    donating, lines = fit_lines.fitted_donating(count, rules, FIT_SEED), fit_lines.fitted_lines(rules, FIT_SEED)
    return card_table(rules, LearningCard(count, donating, lines))


def _measured(rules: Rules, fitted: pd.DataFrame) -> pd.DataFrame:
    card = card_in(fitted, rules.stick)
    whole = complete_here(Plan(Match(whole_card_player(card), rules=rules, seed=DEFAULT_SEED), MEASURED_DEALS).job).gain
    return cost_table(rules, complete_here(cost_job(card.count, rules)), Estimate(-whole.mean, whole.stderr))


def _build(workshop: Workshop) -> pd.DataFrame:
    fitted = workshop.stage("fit").in_parts(len(CARD_RULES), lambda index: _fitted(CARD_RULES[index]))
    costs = workshop.stage("measure").in_parts(len(CARD_RULES), lambda index: _measured(CARD_RULES[index], fitted))
    return pd.concat([fitted, costs], ignore_index=True)


TABLES = (
    TableSpec(
        CARD_TABLE,
        "each number, line and measured cost of the card to learn, with and without stick the dealer",
        "; and ".join(map(str, CARD_RULES)),
        _build,
        FIT_SEED,
        f"up to {fit_count.BIDS_A_TURN:,} bids a turn from {fit_count.DEALS:,} deals for the count, "
        f"{fit_lines.DEALS:,} deals for the lines and {fit_lines.DONATING_DEALS:,} for donating; "
        f"measured on {MEASURED_DEALS:,} duplicate deals of seed {DEFAULT_SEED}",
        needs=(POLICY_TABLE, SCORE_TABLE, CHANCES_TABLE),
    ),
)
