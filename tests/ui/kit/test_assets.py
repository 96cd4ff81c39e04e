"""The styles and scripts, as they are served."""

import re
from pathlib import Path

import pytest

from cards.ui.kit import assets
from cards.ui.kit.chart_words import figures_in_words
from cards.ui.kit.charts import histogram

UI = Path(assets.__file__).parents[1]


def test_one_file_names_streamlits_private_ids():
    sources = [path for kind in ("py", "css", "js") for path in UI.rglob(f"*.{kind}")]
    private = re.compile(r"data-test|dataset\.test|\.st[A-Z]")
    assert [path.name for path in sources if private.search(path.read_text("utf-8"))] == ["streamlit_ids.py"]


@pytest.mark.parametrize("newer", [r"light-dark\(", r"[;{]\s*&", r"\(from ", "@scope", ":popover-open"])
def test_the_styles_need_nothing_newer_than_safari_16_4(newer):
    assert not re.search(newer, assets.styles())


def test_a_script_cannot_import_what_is_not_exported(monkeypatch):
    texts = {"main.js": 'import { given, kept } from "./tab/part.js";', "tab/part.js": "export const given = 1, x = 2;"}
    monkeypatch.setattr(assets, "source", texts.__getitem__)
    with pytest.raises(ImportError, match="kept"):
        assets.script("main")


def test_a_chart_has_its_figures_in_words():
    short = histogram(["they 2", "we 1"], [0.25, 0.75], "Result", "Chance", y_format=".0%")
    assert figures_in_words(short) == "Chance, by “Result”: 25% at they 2; 75% at we 1."
    long = histogram(range(50), [2000 - (x - 30) ** 2 for x in range(50)], "Points", "Hands")
    assert figures_in_words(long) == (
        "Hands, by “Points”: 50 points, from 1,100 at 0 to 1,639 at 49. "
        "The highest is 2,000 at 30, and the lowest 1,100 at 0."
    )
