"""`cardlab fit-style FOLDER`: the style that best explains some recorded games of euchre."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from cards.cli.frame import Parser
from cards.cli.terminal import warn
from cards.errors import InputError
from cards.euchre.records.egn import read_game
from cards.euchre.records.game import Game
from cards.euchre.studies.style_fit import fit_style
from cards.euchre.studies.style_rates import HABITS, recorded_rates, self_play_rates
from cards.textfiles import read_text


def _games(folder: Path) -> Iterator[Game]:
    if not folder.is_dir():
        raise InputError(f"“{folder}” is not a folder.")
    for path in sorted(path for path in folder.iterdir() if path.suffix.lower() in (".egn", ".json")):
        try:
            yield read_game(read_text(str(path)))
        except InputError as error:
            warn(f"{path.name} is left out. {error}")


def run(arguments: list[str]) -> int:
    parser = Parser("fit-style", "Fit a style of play to recorded games of euchre.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="of .egn or .json files in Euchre Game Notation")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)
    games = list(_games(options.folder))
    fit, recorded = fit_style(games), recorded_rates(games)
    played = self_play_rates(fit.style)
    if options.json:
        rates = {habit: {"recorded": recorded[habit], "self_play": played[habit]} for habit in HABITS}
        print(json.dumps({"games": len(games), **asdict(fit), "style": fit.style._asdict(), "rates": rates}))
        return 0
    print(f"The style that best fits {len(games)} games:")
    print(*(f"  {name:<18}{value}" for name, value in fit.style._asdict().items() if name != "strays"), sep="\n")
    for name, loss in (("bids", fit.bids), ("cards", fit.cards)):
        print(
            f"Log loss on {loss.decisions:,} {name}: {loss.left_out.mean:.3f} ± {loss.left_out.stderr:.3f} on games "
            f"left out of the fit, {loss.fitted.mean:.3f} within it, and {loss.as_expert.mean:.3f} for an expert."
        )
    for habit, words in HABITS.items():
        (times, chances), share = recorded[habit], played[habit].times / max(played[habit].chances, 1)
        print(f"{words.capitalize()}: {times} of {chances} in the games, and {share:.0%} in self-play.")
    return 0
