"""What EGN has no field for in a deal. It stands among the annotations of the first bid, as `Card Lab gaps: *s ??`."""

from dataclasses import dataclass, fields
from typing import Any

from cards.euchre.records.egn_fields import Fields, one_line

NOT_KNOWN = "not known"
_FIELD = "callAnnotations"
_LONGEST = 1000  # EGN's schema allows 1,024 with the label


@dataclass(frozen=True)
class Remarks:
    result: str = ""
    gaps: str = ""  # what each `Xx` stands for, in the order of the deal
    dealer: str = ""  # NOT_KNOWN, where EGN's own field has a stand-in
    cards: str = ""  # likewise
    problem: str = ""  # why the cards were left out


_LABELS = {f"Card Lab {item.name}": item.name for item in fields(Remarks)}


def read_remarks(bidding: Fields) -> Remarks:
    """Other annotations are passed over, whatever their form."""
    match bidding.unchecked(_FIELD):
        case {"0": list(lines)}:
            parts = (line.partition(":") for line in lines if isinstance(line, str))
            return Remarks(**{_LABELS[label]: one_line(text, _LONGEST) for label, _, text in parts if label in _LABELS})
    return Remarks()


def written_remarks(remarks: Remarks) -> dict[str, Any]:
    """Part of the bidding phase."""
    lines = [f"{label}: {text[:_LONGEST]}" for label, name in _LABELS.items() if (text := getattr(remarks, name))]
    return {_FIELD: {"0": lines}} if lines else {}
