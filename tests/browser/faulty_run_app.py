"""A page with one gated run, whose third batch fails: for test_live.py."""

import streamlit as st

from cards.ui.kit.live import live, only_runs_on_show
from cards.ui.kit.messages import answer, last_resort, note
from cards.ui.kit.tab import exchange
from cards.work.jobs import Job
from tests.browser.gate import wait_at_gate


def work(index):
    wait_at_gate(index)
    return 1 // (index != 2)


with exchange(), only_runs_on_show(), last_resort():
    batches = int(st.query_params["batches"])
    headline = (st.container(), lambda done: answer(f"{done} done"))
    live("gated", batches, lambda: Job(batches, work, int.__add__, int), note, str, headline)
