"""Card Lab itself, with the batches of each live run held at the gate: for test_live.py."""

import runpy
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from cards.ui.kit import live
from cards.work.pool import shared_pool
from cards.work.runs import LIVE_BATCHES_AT_ONCE, Run
from tests.browser.gate import wait_at_gate
from tests.commands import ROOT


def gated_run(job, start):
    def work(index):
        wait_at_gate(index)
        return (job.executor or shared_pool()).submit(job.work, index).result()

    # They wait on threads of their own, as a held batch must not block another run.
    return Run(replace(job, work=work, executor=None), ThreadPoolExecutor(LIVE_BATCHES_AT_ONCE), start=start)


live.Run = gated_run
runpy.run_path(str(ROOT / "app.py"))
