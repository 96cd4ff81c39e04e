"""The kernel cache, tried in processes of their own on a small copy of the package."""

import os
import re
import shutil

import pytest

from cards import jit
from tests.commands import ROOT, python

CALLEE = """
from cards.jit import kernel

@kernel()
def step():
    return {step}
"""
CALLER = """
{imports}
from cards.jit import kernel

@kernel()
def climb(steps):
    return 0 if steps == 0 else step() + climb(steps - 1)
"""
CLIMB = "from cards.caller import climb; print(climb(3), 'warm' if climb.stats.cache_hits else 'cold')"
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"


def write_package(folder, step=1, imports="from cards.inner.callee import step"):
    package = folder / "cards"
    (package / "inner").mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "cards" / "jit.py", package)
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER.format(imports=imports))
    (package / "inner" / "__init__.py").write_text("from cards.inner.reexported import hop")
    (package / "inner" / "reexported.py").write_text("hop = 1")
    (package / "inner" / "callee.py").write_text(CALLEE.format(step=step))
    return package


@pytest.fixture
def run(tmp_path):
    def run(step=1, code=CLIMB, copy="first", **changes):
        write_package(tmp_path / copy, step)
        settings = {"CARDLAB_CACHE": tmp_path / "cache", "NUMBA_DISABLE_JIT": 0, "PYTHONDONTWRITEBYTECODE": 1}
        return python(code, tmp_path / copy, **settings | changes)

    return run


def test_any_copy_of_the_code_is_warm_until_a_callee_is_edited(run):
    assert [run(), run(copy="second"), run(step=2)] == ["3 cold", "3 warm", "6 cold"]


@pytest.mark.parametrize(
    ("imports", "edited"),
    [
        ("from cards.inner import hop", "reexported.py"),
        ("from cards.inner import hop", "__init__.py"),
        ("from cards.inner import callee", "callee.py"),
        ("from cards.inner import (\n    hop,\n    callee as other,\n)", "callee.py"),
        ("import cards.inner.callee as other", "callee.py"),
        ("if True:\n    from cards.inner.callee import step", "callee.py"),
    ],
)
def test_every_form_of_import_is_followed(tmp_path, monkeypatch, imports, edited):
    def digest(copy, addition):
        package = write_package(tmp_path / copy, imports=imports)
        with (package / "inner" / edited).open("a") as file:
            file.write(addition)
        monkeypatch.setattr(jit, "_SOURCE_ROOT", package.parent)
        return jit._source_digest(package / "caller.py")

    assert digest("first", "") == digest("same", "") != digest("edited", "\nimport cards.caller")


@pytest.mark.slow
def test_a_damaged_cache_is_compiled_again_and_mended(run, tmp_path):
    run()
    emptied, cut = sorted((tmp_path / "cache").rglob("*.kernel"))
    emptied.write_bytes(b"")
    cut.write_bytes(cut.read_bytes()[:-20])
    assert [run(), run()] == ["3 cold", "3 warm"]


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_a_full_disk_only_costs_a_compile(run):
    assert [run(code=f"{FULL_DISK}; {CLIMB}"), run()] == ["3 cold", "3 cold"]


def test_without_a_usable_cache_folder_nothing_is_written(run, tmp_path):
    (tmp_path / "file").touch()  # nobody, not even root, can make a folder under a file
    assert run(CARDLAB_CACHE=tmp_path / "file" / "cache", HOME=tmp_path, XDG_CACHE_HOME=tmp_path) == "3 cold"
    assert {path.name for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".py"} == {"file"}


def test_only_this_module_leans_on_what_numba_keeps_private():
    private = re.compile(
        r"numba\.core(?! import cgutils$)|magic_tuple|\b_(nrt|rebuild|reduce)\b|\._cache\b", re.MULTILINE
    )
    assert [path.name for path in ROOT.glob("cards/**/*.py") if private.search(path.read_text("utf-8"))] == ["jit.py"]


def test_kernels_run_with_the_compiler_off(run):
    assert run(code="from cards.caller import climb; print(climb(3))", NUMBA_DISABLE_JIT=1) == "3"
