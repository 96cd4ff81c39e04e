"""The euchre tables, and how each is built."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from cards.decks import EUCHRE
from cards.euchre.game.features import hands_under
from cards.euchre.game.house_rules import STANDARD_RULES, STUDY_RULES, Rules, every_setting
from cards.euchre.player.storage import POLICY_TABLE, as_table
from cards.euchre.player.styles import STYLES
from cards.euchre.player.training.schedule import Schedule, Stage, train
from cards.euchre.player.win_chances import CHANCES_TABLE, SCORE_TABLE
from cards.euchre.studies import bower, chance_tables, style_rates
from cards.euchre.studies.bids import BIDS_TABLE, bids_under
from cards.euchre.studies.exact_table import exact_table
from cards.stored.building import TableSpec, Workshop
from cards.work.jobs import batch_count

TRAINING = Schedule(whole_deals=Stage(2_200, 8_000, 1.2e-3), single_bids=Stage(900, 32_000, 4e-4, warm_up=20), seed=1)


def _rows(
    workshop: Workshop, items: Sequence[Any], at_once: int, rows: Callable[[Any], list[bower.Row]]
) -> pd.DataFrame:
    def part(index: int) -> pd.DataFrame:
        return pd.DataFrame(row for item in items[index * at_once : (index + 1) * at_once] for row in rows(item))

    return workshop.in_parts(batch_count(len(items), at_once), part)


def _blind_table(name: str, summary: str, rules: Rules) -> TableSpec:
    def build(workshop: Workshop) -> pd.DataFrame:
        hands = [hand for hand in hands_under(bower.UP_CARD) if hand <= bower.red_twin(hand)]
        table = _rows(workshop, hands, 25, lambda hand: bower.blind_rows(hand, rules))
        return table.set_index("hand").loc[list(map(EUCHRE.listed, hands_under(bower.UP_CARD)))].reset_index()

    worlds = f"enough for a standard error of {bower.BLIND_STDERR}, and of {bower.BLIND_STDERR_NEAR_TIE} near a tie"
    return TableSpec(name, summary, str(rules), build, bower.SEED, worlds, needs=(POLICY_TABLE,))


def _chances_table(
    name: str, summary: str, settings: Sequence[Rules], rows: Callable[[Rules], pd.DataFrame], deals: tuple[int, int]
) -> TableSpec:
    return TableSpec(
        name,
        summary,
        f"{len(settings)} settings of the house rules",
        lambda workshop: workshop.in_parts(len(settings), lambda index: rows(settings[index])),
        chance_tables.SEED,
        f"{deals[0]:,} deals for a usual score under the standard rules, {deals[1]:,} under the others; more near game",
        needs=(POLICY_TABLE,),
    )


TABLES = (
    TableSpec(
        POLICY_TABLE,
        "each weight of the built-in euchre player",
        "every setting of the house rules",
        lambda workshop: as_table(train(TRAINING, workshop)),
        TRAINING.seed,
        f"{TRAINING.whole_deals}; then of one bid each, {TRAINING.single_bids}",
        then=(SCORE_TABLE, CHANCES_TABLE),
    ),
    TableSpec(
        "euchre-open",
        "each dealer's hand under the jack of spades, valued with open hands",
        str(STUDY_RULES),
        lambda workshop: _rows(workshop, hands_under(bower.UP_CARD), 100, lambda hand: [bower.open_row(hand)]),
        bower.SEED,
        f"{bower.OPEN_WORLDS:,}, and {bower.OPEN_WORLDS_NEAR_TIE:,} within {bower.NEAR_TIE} standard errors of a tie",
    ),
    TableSpec(
        bower.EXACT_TABLE,
        "each dealer's hand under the jack of spades, valued with open hands over every world",
        str(STUDY_RULES),
        exact_table,
    ),
    TableSpec(
        "euchre-convergence",
        "each of the convergence study's hands at each number of worlds",
        str(STUDY_RULES),
        lambda workshop: _rows(workshop, range(bower.CONVERGENCE_DEALS), 5, bower.convergence_rows),
        bower.SEED,
        f"{bower.CONVERGENCE_WORLDS[0]} to {bower.CONVERGENCE_WORLDS[-1]:,}, "
        f"against another {bower.CONVERGENCE_REFERENCE:,}",
    ),
    _blind_table("euchre-blind", "each dealer's hand under the jack of spades, valued by blind play-outs", STUDY_RULES),
    _blind_table(bower.LONERS_TABLE, "the same hands where anyone may go alone", bower.LONERS_RULES),
    TableSpec(
        bower.CAUTIOUS_TABLE,
        "each of a sample of the dealer's hands under the jack of spades, beside three cautious players",
        f"{STUDY_RULES}; {STYLES['cautious']}",
        lambda workshop: _rows(
            workshop, bower.cautious_hands(), 25, lambda hand: [bower.blind_row(hand, bower.CAUTIOUS)]
        ),
        bower.SEED,
        f"{bower.CAUTIOUS_HANDS:,} hands, each as in euchre-blind",
        needs=(POLICY_TABLE,),
    ),
    TableSpec(
        style_rates.STYLES_TABLE,
        "each style of euchre player and each of three habits, counted in self-play",
        f"{STANDARD_RULES}; {STYLES}",
        lambda workshop: workshop.in_parts(len(STYLES), lambda index: style_rates.style_rows(list(STYLES)[index])),
        style_rates.SEED,
        f"{style_rates.DEALS:,} deals for each style",
        needs=(POLICY_TABLE,),
    ),
    TableSpec(
        BIDS_TABLE,
        "each hand under each spade, with the built-in player's bid at all eight turns",
        str(STANDARD_RULES),
        lambda workshop: workshop.in_parts(len(EUCHRE.ranks), bids_under).astype("category"),
        needs=(POLICY_TABLE,),
    ),
    _chances_table(
        SCORE_TABLE,
        "each score of a game to 10 and setting of four rules, with the dealers' chance of winning",
        chance_tables.SCORE_SETTINGS,
        chance_tables.score_rows,
        chance_tables.SCORE_DEALS,
    ),
    _chances_table(
        CHANCES_TABLE,
        "what each team needs for game and each setting of the rules, with the dealers' chance of winning",
        every_setting(),
        chance_tables.chances_rows,
        chance_tables.CHANCES_DEALS,
    ),
)
