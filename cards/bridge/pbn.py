"""Writing Portable Bridge Notation."""

from cards.bridge.deals import Deal, deal_text


def write_board(deal: Deal, declarer: str = "?", contract: str = "?") -> str:
    """A file of one board, with the fifteen tags that PBN's export format demands."""
    tags = dict.fromkeys(("Event", "Site", "Date", "Board", "West", "North", "East", "South"), "?")
    tags |= {"Event": "Card Lab", "Date": "????.??.??", "Board": "1", "Dealer": "N", "Vulnerable": "None"}
    tags |= {"Deal": deal_text(deal), "Scoring": "?", "Declarer": declarer, "Contract": contract, "Result": "?"}
    return "\r\n".join(["% PBN 2.1", "% EXPORT", *(f'[{tag} "{value}"]' for tag, value in tags.items()), ""])
