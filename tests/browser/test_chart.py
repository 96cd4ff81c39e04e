"""The chart's script alone, called in the orders that Streamlit reaches only by chance."""

from importlib.resources import files

from playwright.sync_api import expect

from cards.ui.kit import assets

SET_UP = """async source => {
    const {default: mount} = await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})));
    window[Symbol.for("cardlab")] = {tab: {}};
    window.show = (parentElement, bars) => {
        const figure = JSON.stringify({data: [{type: "bar", y: Array(bars).fill(1)}], layout: {}});
        return mount({parentElement, data: {figure, label: "Bars", height: 200, library: "/plotly.js"}});
    };
    window.newHolder = () => document.body.appendChild(document.createElement("div"));
    window.microtasks = async count => { while (count--) await null; };
    show(window.holder = newHolder(), 1);
}"""


def test_a_chart_outlasts_bad_replies_and_cleanups_and_is_freed_once_it_has_left(page, server):
    library = {"path": str(files("plotly") / "package_data/plotly.min.js")}
    replies = [{"status": 502, "body": "Bad gateway"}, {"content_type": "text/html", "body": "Log in first"}, library]
    page.route("**/plotly.js", lambda route: route.fulfill(**replies.pop(0)))
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body="<body></body>"))
    page.goto(server.url("blank"))
    page.evaluate(SET_UP, assets.script("chart"))
    bars = page.locator(".bars .point")
    expect(bars).to_have_count(1)

    page.evaluate(
        """async () => {
            const cleanUpOvertaken = await show(holder, 2);
            await show(holder, 3);
            await microtasks(2);
            cleanUpOvertaken();
        }"""
    )
    expect(bars).to_have_count(3)
    page.evaluate("holder.style.width = '300px'")
    expect(page.locator(".main-svg").first).to_have_attribute("width", "300")

    page.evaluate(
        """async () => {
            const leaving = newHolder();
            const cleanUp = await show(leaving, 2);
            await microtasks(2);
            window.drawing = leaving.firstChild;
            if (!drawing.data) throw new Error("Plotly has not begun to draw");
            leaving.remove();
            cleanUp();
        }"""
    )
    page.wait_for_function("!drawing.data")
