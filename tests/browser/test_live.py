"""A live run whose batches the test lets through one at a time."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import answer, finished, run_status, serve


def test_a_late_first_batch_shows_polling_ends_and_a_fault_prints_no_traceback(page, tmp_path):
    def release(batch, divisor):
        (tmp_path / "draft").write_text(str(divisor))
        (tmp_path / "draft").replace(tmp_path / str(batch))

    requests = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: requests.append(frame)))
    with serve(Path(__file__).with_name("gated_run_app.py"), GATES=str(tmp_path), CARDLAB_DEBUG="") as server:
        page.goto(server.url(batches=2))
        expect(page.get_by_text("Working it out")).to_be_visible()
        release(0, 1)
        expect(answer(page)).to_have_text("1 done")
        release(1, 1)
        finished(page, "gated")
        expect(answer(page)).to_have_text("2 done")
        page.wait_for_timeout(500)
        polls = len(requests)
        page.wait_for_timeout(700)
        assert len(requests) == polls > 1

        page.goto(server.url(batches=3))
        expect(run_status(page, "gated")).to_have_text("Working: 2")
        release(2, 0)
        expect(page.get_by_role("alert")).to_contain_text("Something went wrong in Card Lab")
        assert "ZeroDivisionError" in server.log.read_text()
        assert "Traceback" not in server.log.read_text()
        page.goto("about:blank")
