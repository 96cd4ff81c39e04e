"""How often each style does the things that players notice, in self-play and in recorded games."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pandas as pd

from cards.decks import EUCHRE
from cards.euchre.game.deal import Records, is_decided
from cards.euchre.game.dealing import random_deals
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.game.rules import DEALER, JACK, LAST_TURN, NO_ACTION, NOBODY, ROUND_TWO, suit_of
from cards.euchre.player.playouts import ENDING, play_out_each
from cards.euchre.player.stakes import FOR_POINTS
from cards.euchre.player.storage import stored_policy
from cards.euchre.player.styles import STYLES, Seating, Style
from cards.euchre.records.game import Game
from cards.stored.tables import read_table
from cards.work.jobs import stream_seed

STYLES_TABLE, SEED, DEALS = "euchre-styles", 14, 50_000
HABITS = {"turns_jack_down": "turns a jack down", "calls_next": "calls next", "goes_alone": "goes alone"}


class Rate(NamedTuple):
    times: int
    chances: int


def _rates(ups: Records, endings: Records) -> dict[str, Rate]:
    """As dealer after three passes; from first seat after four; and of all calls."""
    turn = endings["turn"]
    habits = (
        (turn > DEALER, (turn >= DEALER) & (ups % EUCHRE.stride == JACK)),
        ((turn == ROUND_TWO) & (endings["trump"] == suit_of(ups) ^ 1), turn >= ROUND_TWO),  # type: ignore[arg-type]
        (endings["alone"] == 1, turn <= LAST_TURN),
    )
    return {
        name: Rate(int((did & could).sum()), int(could.sum()))
        for name, (did, could) in zip(HABITS, habits, strict=True)
    }


def self_play_rates(style: Style, deals: int = DEALS) -> dict[str, Rate]:
    dealt = random_deals(deals, STANDARD_RULES.flags, np.random.default_rng(SEED))
    seating, luck = Seating((style,) * 4), stream_seed(SEED, "luck")
    return _rates(dealt["up"], play_out_each(dealt, [NO_ACTION], 0, stored_policy(), FOR_POINTS, seating, luck)[:, 0])


def recorded_rates(games: Iterable[Game]) -> dict[str, Rate]:
    deals = [position.deal for game in games for position, _ in game.sure_positions() if is_decided(position.deal)]
    endings = np.array([(0, deal.turn, deal.trump, deal.sitting_out != NOBODY) for deal in deals], ENDING)
    return _rates(np.array([deal.up for deal in deals]), endings)


def style_rows(name: str) -> pd.DataFrame:
    rates = self_play_rates(STYLES[name])
    return pd.DataFrame({"style": name, "habit": habit, **rate._asdict()} for habit, rate in rates.items())


def descriptions() -> dict[str, str]:
    """Each style in a player's words."""
    table = read_table(STYLES_TABLE).set_index(["style", "habit"])
    shares = table["times"] / table["chances"]
    return {
        name: f"turns a jack down {shares[name, 'turns_jack_down']:.0%} of the time, calls next from first seat "
        f"{shares[name, 'calls_next']:.0%}, and goes alone on {shares[name, 'goes_alone']:.0%} of calls"
        for name in STYLES
    }
