from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlsplit

from hypothesis import given, settings
from hypothesis import strategies as st

from cards.ui.kit.links import href, link
from cards.ui.kit.markup import table

TEXTS = st.text("<>&\"'=/ #?%+|;abimg♠", min_size=1)


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@settings(derandomize=True, deadline=None)
@given(TEXTS)
def test_any_text_stays_text_in_a_table_and_survives_a_link(text):
    parsed = Parsed(table([text], [[link(text, href("bridge", hand=text))]]))
    assert [tag for tag, _ in parsed.tags] == ["div", "table", "thead", "tr", "th", "tbody", "tr", "td", "a"]
    assert parsed.text == text * 2
    assert parse_qsl(urlsplit(parsed.tags[-1][1]["href"]).query) == [("hand", text)]
