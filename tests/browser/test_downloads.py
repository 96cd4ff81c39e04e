"""Each download holds what is on show."""

import io
import re

import pandas as pd
import pytest

from tests.browser.harness import downloaded, settled

pytestmark = pytest.mark.slow
_ROWS = """rows => rows.map((row) => ({
    link: row.querySelector("a")?.href,
    cells: [...row.cells].map((cell) => cell.textContent),
}))"""


def opened(page, server, link):
    page.goto(f"{server.address}/{link}")
    settled(page)


def csv(page, label, index=0):
    name, text = downloaded(page, label, index)
    return name, pd.read_csv(io.StringIO(text), keep_default_na=False)


def rows(page, selector):
    found = page.locator(f"{selector} tbody tr").evaluate_all(_ROWS)
    assert found
    return found


def assert_lists(page, key, table, start, describe):
    """The pager counts the file's rows, and the page on show is its rows from `start`, in order."""
    assert f"of {len(table):,}" in page.locator(f".st-key-{key} .cl-pager").inner_text()
    for row, record in zip(rows(page, f".st-key-{key}"), table.iloc[start : start + 12].itertuples(), strict=True):
        linked, cells = describe(record)
        assert linked in row["link"].replace("%7C", "|")
        assert row["cells"][-len(cells) :] == cells


def difference(row):
    return f"{row.difference:+.2f} ±{row.stderr:.2f}" if row.stderr else f"{row.difference:+.4f} "


def test_the_study_under_a_red_jack_filtered_and_sorted(page, server):
    opened(page, server, "euchre-explore?jack=h&trumps=1&aces=1&blind_sort=-pass&blind_page=2&open_list=all")
    for index, (method, start) in enumerate({"blind": 12, "open": 0}.items()):
        name, table = csv(page, "Download these hands", index)
        assert name == f"euchre-{method}-Jh.csv"
        assert table[["up", "method", "rules"]].drop_duplicates().values.tolist() == [
            ["Jh", method, "stick the dealer, no loners"]
        ]
        assert_lists(
            page,
            f"study-{method}-hands",
            table.rename(columns={"pass": "passing"}),
            start,
            lambda row: (
                f"={row.hand}|Jh|",
                [f"{row.pickup:+.2f}", f"{row.passing:+.2f}", difference(row)],
            ),
        )
        assert all(
            discard in hand + "Jh" for hand, discard in zip(table["hand"], table.get("discard", ()), strict=False)
        )

    chances = csv(page, "Download these chances")[1].pivot(index="dealers_score", columns="others_score")["dealers_win"]
    assert [row["cells"][1:] for row in rows(page, ".cl-score-grid")] == chances.map("{:.0%}".format).map(
        lambda text: text[:-1]
    ).values.tolist()
    errors = csv(page, "Download these errors")[1]
    assert [row["cells"][:2] for row in rows(page, "table:has(th:text('Typical error'))")] == [
        [f"{row.worlds:,}", f"{row.typical:.3f}"] for row in errors.itertuples()
    ]


def test_a_bid_chart_and_its_cell(page, server):
    opened(page, server, "euchre-charts?up=9d&seat=3&round=2&cell=9-2&sort=-trump")
    name, table = csv(page, "Download these hands")
    assert name == "euchre-bids-9d-seat-3-round-2-next-cell.csv"
    assert_lists(page, "bidding-hands", table, 0, lambda row: (f"={row.hand}|9d|PPPPPP", [row.bid]))
    whole = csv(page, "Download every hand of this chart")[1]
    assert f"calls on {(whole['bid'] != 'pass').mean():.0%} of hands" in page.locator(".cl-sentence").inner_text()
    assert set(whole["rules"]) == {"stick the dealer, loners allowed"}


def test_the_bridge_winners_and_distributions(page, server):
    opened(page, server, "bridge-explore?shapes=9-2-1-1,10-1-1-1&most=25&sort=points&page=3")
    table = csv(page, "Download these winners")[1]
    assert_lists(page, "bridge-gallery", table, 24, lambda row: (f"={row.hand}", [row.shape, str(row.points)]))
    for name in ("bridge-top-tricks", "bridge-points", "bridge-shapes"):
        page.locator(f".st-key-{name} .bars").wait_for(state="attached")
        heights = page.locator(f".st-key-{name} .cl-chart").evaluate("chart => chart.data[0].y")
        assert csv(page, f"Download {name}.csv")[1]["probability"].tolist() == pytest.approx(heights)


def test_a_deal_is_saved_under_its_own_ending(page, server):
    deal = "N:JT98.JT9.JT9.JT9 765.876.876.8765 AKQ2.AKQ.AKQ.AKQ 43.5432.5432.432"
    opened(page, server, f"bridge-deals?deal={deal}")
    page.evaluate("(make => URL.createObjectURL = (blob) => make((window.saved = blob)))(URL.createObjectURL), 0")
    name, text = downloaded(page, "Download as PBN")
    assert (name.endswith(".pbn"), deal in text) == (True, True)
    assert not page.evaluate("saved.type").startswith("text/")


def test_the_piquet_classes_and_counts(page, server):
    opened(page, server, "piquet-explore?top=3&size=16&search=AK&sort=-class_id")
    name, table = csv(page, "Download these classes")
    assert name == "piquet-classes-16-cards-depth-3.csv"
    assert_lists(page, "piquet-classes", table, 0, lambda row: ("top=3", [f"{row.hands:,}", str(row.class_id)]))
    counts = csv(page, "Download piquet-counts.csv")[1].pivot(index="top", columns="size")["reachable"]
    assert [row["cells"][2::2] for row in rows(page, ".cl-dense")] == counts.map("{:,}".format).values.tolist()
    shares = csv(page, "Download piquet-variance.csv")[1]
    assert [re.sub("%", "", row["cells"][1]) for row in rows(page, "table:has(th:text('Score held'))")] == [
        f"{100 * share:.1f}" for share in shares["total"]
    ]
