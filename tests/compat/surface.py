"""What Card Lab offers to programs, as plain facts: a later version may add facts, and must lose none.

Only public names and the command are used here, so the same questions can be put to any version.
"""

import contextlib
import dataclasses
import importlib
import inspect
import io
import json
import re
import tempfile
from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path

import pandas as pd

import cards
from cards.cli import main

PACKAGES = ("cards", "cards.bridge", "cards.piquet", "cards.euchre")
BRIDGE, PARTNER, PIQUET = "AKQ2.AKQ.AKQ.AKQ", "JT98.JT9.JT9.JT9", "AKQ9.AJT9.K7.Q8"
BID, FULL_DEAL = "JcTsAsAhTd|Js|PPP", "9cTcQcKcAc|9dTdQdKdAd|9hThQhKhAh|9sTsQsKsAs|Js|PPP"
DEAL = f"N:{PARTNER} 765.876.876.8765 {BRIDGE} 43.5432.5432.432"
GAME = Path(__file__).with_name("game.egn").read_text()
FILES = {
    "game.egn": GAME,
    "deal.pbn": f'[Deal "{DEAL}"]\n',
    "bridge.txt": f"{BRIDGE}\nAKQ\n",
    "bridge.pbn": f'[Board "7"]\n[Deal "{DEAL}"]\n',
    "piquet.txt": f"# a remark\n{PIQUET}\nAKQ\n",
    "euchre.txt": f"position\n{FULL_DEAL}\nJc\n",
}
COMMANDS = (
    f"bridge {BRIDGE}",
    "bridge AKQJ.AKQ.AKQ.AKQ",
    f"bridge {BRIDGE} --deals 2 --seed 3 --partner {PARTNER}",
    "bridge --file bridge.txt",
    "bridge --file bridge.pbn",
    f"piquet {PIQUET}",
    "piquet AKQ9.AJT9.K987.QJT8 --top 5",
    "piquet --file piquet.txt",
    f"euchre {BID} --worlds 64 --seed 3 --threads 1",
    f"euchre {BID} --worlds 64 --method open --no-loners --score 9-6",
    f"euchre {BID}T --worlds 64",
    "euchre JcTsAsAhTd|Js|PPPPPPP --worlds 64",
    "euchre JcTsAsAhTd|Js|PPPPPPP --worlds 64 --no-stick",
    "euchre JcTsAsAhTd|Js|P --worlds 64 --partner-alone",
    "euchre JcTsAsAhKh|Js|PPPP --worlds 64 --must-hold",
    "euchre QdAs9sKhAh|Kd|PPT|? --worlds 64",
    "euchre 4:TsQsKsAsAh|Js --worlds 64",
    "euchre --method open --file euchre.txt",
    f"bridge {BRIDGE} --deals 2 --partner 0-7 --contract 6S --versus 6NT --vulnerable All",
    "bridge --file deal.pbn --contracts --dealer E --vulnerable NS",
    f"piquet {PIQUET} --exchange younger --left 4 --discard 9s7d8c --seed 2",
    f"euchre {BID} --worlds 64 --loner-lead --lone-euchre 3 --game-to 7 --score 2-5 --no-donate",
    "euchre QdAs9sKhAh|Kd|PPT|? --worlds 64 --partner bold --opponents cautious",
    "euchre Js*sAh****|9s|P --worlds 64",
    "euchre RLAKT|9s|PPP --worlds 64",
    "euchre QdAs9sKhAh|Kd|PPT|?|AsTsKsQs|Ah9hThQh --method open --exact",
    "review game.egn --worlds 64 --seed 2 --partner tournament",
)
CALLS = (
    f"bridge.analyse({BRIDGE!r})",
    f"bridge.analyse(text={BRIDGE!r}, deals=2, seed=3, partner={PARTNER!r})",
    f"piquet.classify({PIQUET!r}, 5)",
    f"euchre.evaluate({BID!r}, 'open', worlds=64, seed=3, threads=1, loners=False, score=(9, 6))",
    "euchre.evaluate('JcTsAsAhTd|Js|P', worlds=64, stick=False, partner_alone=True, must_hold=True, score='9-6')",
    "euchre.choose('JsJcAsKsQs|9s|PPP', False, True, '9-6', partner_alone=False, must_hold=False)",
    f"bridge.analyse({BRIDGE!r}, deals=2, contract='6S', versus='6NT', vulnerable='All')",
    f"euchre.evaluate({BID!r}, worlds=64, lone_euchre=3, game_to=7, partner='bold', opponents='bold', donate=False)",
    f"euchre.choose({BID!r}, style='cautious', loner_lead=True)",
    "euchre.review_game(GAME, worlds=64, seed=2, opponents='bold')",
)
# Results hold this class, but no release made its name public. Its fields are still compared.
_PINNED_AS = {"DealState": "Deal"}
# Their values follow from the question and the rules. Others may change with a better player or estimate.
_SETTLED = {
    *("hand", "line", "board", "seat", "absolute_winner", "top_tricks", "swaps_needed", "deals"),
    *("top", "class", "spelling", "class_id", "classes", "hands", "rank", "tied", "score"),
    *("position", "method", "worlds"),
}


def cardlab(*arguments):
    """The command's exit status and output."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            status = main(list(arguments))
        except SystemExit as ending:
            status = ending.code
    return status, output.getvalue()


def _properties(kind):
    found = inspect.getmembers(kind, lambda member: isinstance(member, property | cached_property))
    return [name for name, _ in found if not name.startswith("_")]


def _parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            yield f"{name} takes {parameter.name} by name"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{name} takes {parameter.name} in place {place}"
        if parameter.default is not parameter.empty:
            yield f"{name} has {parameter.name}={parameter.default!r} by default"
        elif parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{name} needs {parameter.name}"


def names(package):
    module = importlib.import_module(package)
    for name in module.__all__:
        thing = getattr(module, name)
        yield f"{name} is public"
        if inspect.isfunction(thing) or dataclasses.is_dataclass(thing):
            yield from _parameters(name, thing)
        if inspect.isclass(thing):
            yield from (f"{name} is a kind of {base.__name__}" for base in thing.__mro__[1:-1])
            yield from (f"{name} has the property {each}" for each in _properties(thing))
        if dataclasses.is_dataclass(thing):
            yield f"{name} is {'frozen' if thing.__dataclass_params__.frozen else 'mutable'}"
            yield from (f"{name} has {each.name} as field {n}" for n, each in enumerate(dataclasses.fields(thing)))


def _shape(path, value):
    """The type of a result and of everything in it."""
    plain = (kind for kind in (bool, int, float, str, tuple, list, Mapping) if isinstance(value, kind))
    name = next(plain, type(value)).__name__
    yield f"{path} is {_PINNED_AS.get(name, name)}"
    if path.rpartition(".")[2] in _SETTLED and isinstance(value, str | int) and "after_pass" not in path:
        yield f"{path} = {value}"
    if dataclasses.is_dataclass(value):
        for name in [field.name for field in dataclasses.fields(value)] + _properties(type(value)):
            yield from _shape(f"{path}.{name}", getattr(value, name))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _shape(f"{path}.{key}" if isinstance(key, str) else f"{path}[{key}]", item)
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _shape(f"{path}[]", item)


def call(code):
    games = {name: importlib.import_module(f"cards.{name}") for name in ("bridge", "piquet", "euchre")}
    result = eval(code, games | {"GAME": GAME})
    # Whether a field such as `best_for_points` is filled in depends on the sample.
    return (fact for fact in _shape("result", result) if not fact.endswith("NoneType") and "best_for" not in fact)


def flags(command):
    status, text = cardlab(command, "--help")
    yield f"exit status {status}"
    yield from re.findall(r"(?<![\w-])--[a-z][a-z-]*", text)


def _records(command):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in FILES.items():
            Path(folder, name).write_text(content)
        words = [str(Path(folder, word)) if word in FILES else word for word in command.split()]
        status, text = cardlab(*words, "--json")
    return status, enumerate(map(json.loads, text.splitlines()), 1)


def _numbers(path, value):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _numbers(f"{path}.{key}", item)
    elif isinstance(value, float):
        yield f"{path} = {value + 0.0:.5f}"


def sample(command):
    """What a seed gives. Unlike the rest, these hold only as long as the player that ships is the same."""
    for number, record in _records(command)[1]:
        yield from _numbers(f"line {number}", record)


def answer(command):
    status, records = _records(command)
    yield f"exit status {status}"
    for number, record in records:
        yield from _shape(f"line {number}", record)
        if "actions" in record:
            yield f"line {number} offers {sorted(each['action'] for each in record['actions'])}"


def table_names():
    return [line.split()[0] for line in cardlab("table")[1].splitlines()]


def tables():
    folder = Path(cards.__file__).parents[1] / "precomputed"
    manifest = json.loads((folder / "manifest.json").read_text())
    for name in table_names():
        yield f"{name} is listed"
        yield from (f"{name} has {key} in the manifest" for key in manifest[name])
        for column, dtype in pd.read_parquet(folder / f"{name}.parquet").dtypes.items():
            kind = {"b": "truth values", "i": "integers", "u": "integers", "f": "reals"}.get(dtype.kind, "text")
            yield f"{name} has the column {column}, of {kind}"


SUBJECTS = {
    **{f"import {package}": partial(names, package) for package in PACKAGES},
    **{code: partial(call, code) for code in CALLS},
    **{
        f"cardlab {name} --help": partial(flags, name)
        for name in ("bridge", "piquet", "euchre", "review", "fit-style", "table", "precompute")
    },
    **{f"cardlab {command} --json": partial(answer, command) for command in COMMANDS},
    **{f"the numbers of cardlab {each}": partial(sample, each) for each in COMMANDS if "--worlds" in each},
    "precomputed/": tables,
}


def breaks(released, today):
    """What a program written against the `released` facts could trip over `today`."""
    released, today = set(released), set(today)
    lost = {fact for fact in released - today if " needs " not in fact}
    demanded = {fact for fact in today - released if " needs " in fact and f"{fact.split()[0]} is public" in released}
    return sorted({f"no longer: {fact}" for fact in lost} | {f"now: {fact}" for fact in demanded})
