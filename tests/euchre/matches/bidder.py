"""The manual's example player."""


def choose(view):
    """Order up with three trumps, and otherwise leave it to the built-in player."""
    if "pickup" not in view.legal:
        return None
    trump = view.suit(view.up)
    held = [*view.hand, view.up] if view.seat == 4 else view.hand
    trumps = [card for card in held if view.suit(card, trump) == trump]
    return "pickup" if len(trumps) >= 3 else "pass"
