"""The lists of deals that double-dummy solvers are tested on: DDS's, and GIB's."""

import re

from cards.bridge.game.deals import SEAT_LETTERS, Deal
from cards.bridge.text.files import pbn
from cards.bridge.text.files.records import Record

DDS_DEAL = re.compile(r"PBN +(\d) +(\d) +\d +\d +(.*)", re.IGNORECASE)  # dealer, vulnerability, trumps, leader
DDS_ANSWER = re.compile(r'(?i)(?:NUMBER|FUT|TABLE|TRACE) [-\d\s]+$|(?:PLAY +\d+|PAR2?) +"[^.]*$')
GIB_DEAL = re.compile(r"([^\s:]*\.[^:]*):\s*[0-9A-D-]{20}", re.IGNORECASE)  # and then the twenty trick counts

_DDS_SEATS = dict(zip("0123", SEAT_LETTERS, strict=True))
_DDS_VULNERABILITIES = {"0": "None", "1": "All", "2": "NS", "3": "EW"}


def dds_record(line: re.Match[str]) -> Record:
    dealer, vulnerable, deal = line.groups()
    return Record(0, deal, pbn.read_deal, None, _DDS_SEATS.get(dealer), _DDS_VULNERABILITIES.get(vulnerable))


def read_gib_deal(hands: str) -> Deal:
    return pbn.read_deal(f"W:{hands}")
