"""A page with one live run, whose batches wait for files in the folder GATES: for test_live.py."""

import os
import time
from pathlib import Path

import streamlit as st

from cards.batches import Job
from cards.ui.live import live, only_runs_on_show
from cards.ui.messages import answer, last_resort, note


def work(index):
    gate = Path(os.environ["GATES"], str(index))
    while not gate.exists():
        time.sleep(0.02)
    return 1 // int(gate.read_text())


with only_runs_on_show(), last_resort():
    batches = int(st.query_params["batches"])
    headline = (st.container(), lambda done: answer(f"{done} done"))
    live("gated", batches, lambda: Job(batches, work, int.__add__, int), note, str, headline)
