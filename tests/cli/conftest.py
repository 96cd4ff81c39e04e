import pytest

from cards.cli import main


@pytest.fixture
def cardlab(capsys):
    """Run the command, for its exit status, output and errors."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
