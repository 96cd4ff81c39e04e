"""An installed Card Lab runs from any folder, and writes nothing into its installation."""

import json
import shutil
import signal
import socket
import subprocess
import sys
import time
from importlib.metadata import distributions
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import cards
from tests.commands import ROOT, environment, python
from tests.test_layering import TREES, imports

OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX scripts and signals")


def requirements(pattern):
    lines = [line for path in ROOT.glob(pattern) for line in path.read_text().splitlines()]
    return [Requirement(line) for line in lines if line and not line.startswith("#")]


def install(source, folder):
    command = [sys.executable, "-m", "pip", "install", *OFFLINE, "--no-compile", "--target", folder, source]
    subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, in a read-only folder."""
    folder = tmp_path_factory.mktemp("wheel")
    wheel = python(f"import hatchling.build; print(hatchling.build.build_wheel({str(folder)!r}))")
    install(folder / wheel, site := folder / "site")
    paths = {site, *site.rglob("*")}
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    yield site
    for path in paths:
        path.chmod(path.stat().st_mode | 0o200)
    assert {site, *site.rglob("*")} == paths  # root may write despite the modes


def command(site, *arguments):
    """What `subprocess` needs to run the installed script from outside the checkout."""
    settings = environment(PYTHONPATH=site, PYTHONDONTWRITEBYTECODE=1)
    return {"args": [site / "bin" / "cardlab", *arguments], "cwd": site, "env": settings, "text": True}


def test_the_wheel_holds_every_file_of_the_product(installed):
    def files(folder):
        paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        return {path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts)}

    bundle = installed / "cards" / "_bundle"
    assert files(ROOT / "cards") <= files(installed / "cards")
    assert files(ROOT / "precomputed") == files(bundle / "precomputed")
    assert (bundle / ".streamlit" / "config.toml").is_file()
    assert python("import cards.paths as p; print(p.bundle_folder())", installed, PYTHONDONTWRITEBYTECODE=1) == str(
        bundle
    )


@posix_only
def test_the_wheel_answers_from_outside_the_checkout(installed):
    def cardlab(*arguments):
        return subprocess.check_output(**command(installed, *arguments))

    assert json.loads(cardlab("bridge", "AKQJ.AKQ.AKQ.AKQ", "--json"))["absolute_winner"]
    assert "3876,3807" in cardlab("table", "piquet-counts")
    [packaged] = distributions(path=[str(installed)])
    assert cardlab("--version").split() == ["cardlab", packaged.version]


@posix_only
@pytest.mark.parametrize(("ending", "status"), [("SIGINT", 130), pytest.param("SIGTERM", 0, marks=pytest.mark.slow)])
def test_the_wheel_serves_the_dashboard_and_ends_quietly(installed, ending, status):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    flags = ["--server.address=127.0.0.1", "--server.port", str(port), "--server.headless=true"]
    launch = command(installed, *flags, "--browser.gatherUsageStats=false", "--server.scriptHealthCheckEnabled=true")
    with subprocess.Popen(**launch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            health, deadline = b"", time.monotonic() + 60
            while not health and server.poll() is None and time.monotonic() < deadline:
                try:  # this address runs app.py
                    health = (
                        build_opener(ProxyHandler({}))
                        .open(f"http://127.0.0.1:{port}/_stcore/script-health-check")
                        .read()
                    )
                except OSError:
                    time.sleep(0.1)
            server.send_signal(signal.Signals[ending])
            output = server.communicate(timeout=60)[0]
        finally:
            server.kill()
    assert (health, server.returncode) == (b"ok", status), output
    assert "Traceback" not in output


@pytest.mark.slow
@posix_only
@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout")
def test_an_install_from_a_git_url(tmp_path):
    install(f"git+{ROOT.as_uri()}", tmp_path)
    assert "3876,3807" in subprocess.check_output(**command(tmp_path, "table", "piquet-counts"))


def test_the_version_is_known_without_an_install():
    command = [sys.executable, "-S", "-m", "cards", "--version"]  # -S hides every installed package
    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == ["cardlab", cards.__version__]


def test_every_imported_package_is_declared():
    declared = {canonicalize_name(each.name) for each in requirements("requirements.txt")}
    imported = {name.partition(".")[0] for tree in TREES.values() for name in imports(tree)}
    assert {canonicalize_name(name) for name in imported - sys.stdlib_module_names - {"cards"}} <= declared


@pytest.mark.parametrize(
    ("system", "machine", "version", "endplay", "open_spiel"),
    [
        ("linux", "x86_64", "3.11", True, True),
        ("linux", "aarch64", "3.13", True, True),
        ("linux", "ppc64le", "3.12", False, False),
        ("linux", "x86_64", "3.14", False, True),
        ("darwin", "arm64", "3.12", True, True),
        ("darwin", "x86_64", "3.12", True, False),
        ("win32", "AMD64", "3.13", True, True),
        ("win32", "ARM64", "3.13", False, False),
    ],
)
def test_optional_solvers_are_asked_for_only_where_they_have_wheels(system, machine, version, endplay, open_spiel):
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": version}
    listed = requirements("requirements*.txt")
    wanted = {each.name for each in listed if not each.marker or each.marker.evaluate(platform)}
    assert ("endplay" in wanted, "open_spiel" in wanted) == (endplay, open_spiel)
