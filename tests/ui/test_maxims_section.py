"""The maxims on the Learn page."""

import html
import re
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

from cards.euchre.maxims.sayings import MAXIMS
from cards.euchre.maxims.tables import stored_verdicts
from cards.ui.euchre.learn import maxims_section


def section():
    from cards.ui.euchre.learn.maxims_section import show_maxims

    show_maxims()


@pytest.fixture
def shown(monkeypatch):
    def draw(**params):
        boards = []
        monkeypatch.setattr(maxims_section, "board", lambda key, content: boards.append(content))
        page = AppTest.from_function(section, default_timeout=60)
        page.query_params.update(params)
        assert not page.run().exception
        return html.unescape(" ".join([*boards, *(element.proto.body for element in page.get("html"))]))

    return draw


def test_each_maxim_opens_its_drill_and_its_examples_their_why(shown):
    text = shown(maxim="donate")
    assert re.findall(r"euchre-practice\?drill=([\w-]+)", text) == list(MAXIMS)
    links = [dict(parse_qsl(query)) for query in re.findall(r'href="\./euchre\?([^"]+)"', text)]
    assert [link["position"] for link in links] == [each.position for each in stored_verdicts()["donate"].examples]
    assert all(link["why"] == "1" and link["score"] in ("9-6", "9-7") and "pass" in link["compare"] for link in links)


def test_a_maxim_that_is_newer_than_the_table_is_said_to_lack_a_verdict(shown, monkeypatch):
    monkeypatch.setitem(MAXIMS, "new", MAXIMS["next"])
    assert "cardlab precompute euchre-maxims" in shown()
