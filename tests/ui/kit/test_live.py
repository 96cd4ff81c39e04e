import operator

import pytest

from cards.ui.kit.live import _status
from cards.work.jobs import Job
from cards.work.runs import Run


@pytest.mark.parametrize(("enough", "has_bar"), [(None, True), (lambda tally: False, False)])
def test_only_a_run_of_known_length_has_a_progress_bar(enough, has_bar):
    run = Run(Job(10**9, lambda index: 1, operator.add, int, enough))
    run.stop()
    status = _status("key", "name", run.poll(), "")
    assert ("<progress" in status) == has_bar
    assert "Resume" in status
