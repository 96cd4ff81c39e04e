"""An argument of the wrong type is bad input like any other."""

import inspect

import numpy as np
import pytest

from cards import InputError, bridge, euchre, piquet

HAND, BID = "AKQ2.AKQ.AKQ.AKQ", "JcTsAsAhTd|Js|PPP"
PUBLIC = [getattr(game, name) for game in (bridge, euchre, piquet) for name in game.__all__]
FUNCTIONS = [each for each in PUBLIC if inspect.isfunction(each)]


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
@pytest.mark.parametrize("value", [None, 5, float("nan"), b"AKQ", ["As"], {}], ids=repr)
def test_what_is_not_text_is_refused(function, value):
    needed = [each for each in inspect.signature(function).parameters.values() if each.default is each.empty]
    with pytest.raises(InputError, match="text"):
        function(**{each.name: value for each in needed if each.kind is not each.VAR_KEYWORD})


@pytest.mark.parametrize("value", [1.5, True, b"4", ["As"], np.array([1, 2]), object()], ids=lambda v: type(v).__name__)
@pytest.mark.parametrize(
    ("function", "text", "names"),
    [
        (bridge.analyse, HAND, ["deals", "partner"]),
        (piquet.classify, "AKQ9.AJT9.K7.Q8", ["top"]),
        (euchre.evaluate, BID, ["worlds", "seed", "threads", "score"]),
        (euchre.choose, BID, ["score"]),
    ],
    ids=["analyse", "classify", "evaluate", "choose"],
)
def test_an_option_of_the_wrong_type_is_refused(function, text, names, value):
    for name in names:
        with pytest.raises(InputError):
            function(text, **{name: value})
