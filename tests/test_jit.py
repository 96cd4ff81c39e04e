"""The kernel cache, tried in processes of their own on a small copy of the package."""

import shutil

import pytest

from tests.commands import ROOT, python

CALLEE = """
from cards.jit import kernel

@kernel()
def step():
    return {step}
"""
CALLER = """
from cards.callee import step
from cards.jit import kernel

@kernel()
def climb(steps):
    return 0 if steps == 0 else step() + climb(steps - 1)
"""
CLIMB = "from cards.caller import climb; print(climb(3), 'warm' if climb.stats.cache_hits else 'cold')"


@pytest.fixture
def run(tmp_path):
    package = tmp_path / "cards"
    package.mkdir()
    shutil.copy(ROOT / "cards" / "jit.py", package)
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)

    def run(step, code=CLIMB, **changes):
        (package / "callee.py").write_text(CALLEE.format(step=step))
        settings = {"CARDLAB_CACHE": tmp_path / "cache", "NUMBA_DISABLE_JIT": 0, "PYTHONDONTWRITEBYTECODE": 1}
        return python(code, tmp_path, **settings | changes)

    return run


def test_a_second_process_is_warm_until_a_callee_is_edited(run):
    assert [run(step=1), run(step=1), run(step=2)] == ["3 cold", "3 warm", "6 cold"]


def test_an_unwritable_cache_folder_falls_back_on_a_temporary_one(run, tmp_path):
    (tmp_path / "file").touch()  # nobody, not even root, can make a folder under a file
    (tmp_path / "temporary").mkdir()
    assert run(step=1, CARDLAB_CACHE=tmp_path / "file" / "cache", TMPDIR=tmp_path / "temporary") == "3 cold"
    assert not list(tmp_path.rglob("*.nbi"))


def test_kernels_run_with_the_compiler_off(run):
    assert run(step=1, code="from cards.caller import climb; print(climb(3))", NUMBA_DISABLE_JIT=1) == "3"
