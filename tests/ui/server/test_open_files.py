import pytest

from tests.commands import python

RAISED = """
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from cards.ui.server.open_files import raise_limit
setrlimit(RLIMIT_NOFILE, (256, 1000))
raise_limit()
print(getrlimit(RLIMIT_NOFILE))
"""


def test_the_limit_is_raised_as_far_as_the_system_allows():
    pytest.importorskip("resource")
    assert python(RAISED) == "(1000, 1000)"
