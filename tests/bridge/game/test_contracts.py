from itertools import product

import pytest

from cards.bridge.game.contracts import STRAINS, Contract, read_contract
from cards.errors import InputError
from tests.bridge.support import needs_endplay

EVERY_CONTRACT = [Contract(*each) for each in product(range(1, 8), STRAINS, (0, 2), range(3))]


@needs_endplay
def test_every_score_is_endplays():
    from endplay.types import Contract as Theirs
    from endplay.types import Denom, Penalty, Player, Vul

    for contract, tricks, vulnerable in product(EVERY_CONTRACT, range(14), (False, True)):
        theirs = Theirs(
            level=contract.level,
            denom=Denom(contract.strain),
            declarer=Player(contract.declarer),
            penalty=Penalty(2**contract.doubles),
            result=tricks - 6 - contract.level,
        )
        assert contract.score(tricks, vulnerable) == theirs.score(Vul.ns if vulnerable else Vul.ew), (contract, tricks)


def test_a_contract_reads_back_as_written():
    assert all(read_contract(each.spelled()) == each == read_contract(str(each)) for each in EVERY_CONTRACT)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (" 4 Spades ", "4S"),
        ("4♥️", "4H"),
        ("3n", "3NT"),
        ("3 no trump", "3NT"),
        ("3NTN", "3NT by North"),
        ("4SS", "4S"),
        ("2D doubled", "2DX"),
        ("1!cxx by partner", "1CXX by North"),
    ],
)
def test_contracts_as_people_type_them(text, meant):
    assert read_contract(text).spelled() == meant


@pytest.mark.parametrize("text", ["", "8S", "0NT", "4", "S4", "4SXXX", "4S by East", "4S+1", "44S"])
def test_what_is_no_contract_is_refused(text):
    with pytest.raises(InputError, match="no contract"):
        read_contract(text)
