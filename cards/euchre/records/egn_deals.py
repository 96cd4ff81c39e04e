"""Reading one deal of an EGN document."""

import re
from dataclasses import replace
from typing import Any

from cards.decks import EUCHRE, Card, Hand, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.deal import BIDDING, OVER
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import checked
from cards.euchre.game.position import Position, bowers
from cards.euchre.game.rules import HAND_SIZE, NOBODY, PASS, ROUND_TWO, call, next_seat, opening_leader, suit_of
from cards.euchre.records.egn_fields import Fields, of_kind, quoted
from cards.euchre.records.egn_rules import EXTRA_CHOICES, not_played
from cards.euchre.records.game import RecordedDeal, UnreadDeal, player_at, seat_of
from cards.euchre.records.recovery import recovered
from cards.limits import check_range

BIDDING_PHASE, PLAY_PHASE = "EUCHRE_BIDDING", "TRICK_PLAY"
_UNKNOWN_CARD = re.compile(r"|X.|.x")
_CARDS = {EUCHRE.code(card): card for card in EUCHRE.cards}


def _card(value: Any, place: str, trump: int | None) -> Card | None:
    """None for a card that the recorder did not see."""
    code = of_kind(value, str, f"{place}: a card").strip().replace("10", "T").capitalize()
    if _UNKNOWN_CARD.fullmatch(code):
        return None
    if code == "B":
        raise not_played("a joker")
    by_letter = {} if trump is None else {name[0].upper(): card for card, name in bowers(trump).items()}
    card = (_CARDS | by_letter).get(re.sub("^N", "9", code))
    if card is None:
        raise InputError(f"{place}: {quoted(value)} names none of the 24 cards.")
    return card


def _cards(values: Any, place: str, trump: int | None) -> list[Card | None]:
    if len(of_kind(values, list, place)) > HAND_SIZE + 1:
        raise InputError(f"{place} has {len(values):,} cards.")
    return [_card(value, place, trump) for value in values]


def _seen(values: Any, place: str, trump: int | None) -> Hand:
    return hand_of(card for card in _cards(values, place, trump) if card is not None)


def _phases(deal: Fields) -> tuple[Fields, Fields]:
    """The bidding and the play. One that is absent is empty."""
    phases: dict[str, Fields] = {}
    for value in deal.get("phases", list[Any]()):
        phase = Fields(value, "A phase")
        kind = phase.needed("type", str)
        if kind not in (BIDDING_PHASE, PLAY_PHASE) or kind in phases:
            raise InputError(f"A deal has one {BIDDING_PHASE} and one {PLAY_PHASE}; this also has {quoted(kind)}.")
        phases[kind] = phase
    absent = Fields({}, "")
    return phases.get(BIDDING_PHASE, absent), phases.get(PLAY_PHASE, absent)


def _after_calls(position: Position, calls: list[Any], alone: bool) -> Position:
    for turn, value in enumerate(calls):
        place = f"Bid {turn + 1}"
        word = of_kind(value, str, place).strip().lower()
        if word == "n":
            raise not_played(EXTRA_CHOICES["allow_no_trump"])
        if position.phase != BIDDING:
            raise IllegalPlayError(f"{place}: the bidding is already over.")
        if word == "pass":
            bid = PASS
        elif word == "order" and turn < ROUND_TWO:
            bid = call(suit_of(position.up), alone)
        elif word in tuple(EUCHRE.suits) and turn >= ROUND_TWO:
            bid = call(EUCHRE.suits.index(word), alone)
        else:
            choices = "one has Pass and Order" if turn < ROUND_TWO else "two has Pass, c, d, h and s"
            raise InputError(f"{place}: {quoted(value)} is no bid here. Round {choices}.")
        position = checked(position, bid)
    return position


def _with_leader(bid: Position, leader: int, dealer: int) -> Position:
    """Early files name the first leader, and that settles who leads against a loner."""
    out = bid.deal.sitting_out
    seat = next_seat(seat_of(leader, dealer) - 1, out)
    for rules in (bid.rules, replace(bid.rules, loner_lead=not bid.rules.loner_lead)):
        if opening_leader(out, rules.flags) == seat:
            return replace(bid, rules=rules)
    due = player_at(opening_leader(out, bid.rules.flags), dealer)
    raise IllegalPlayError(f"“initialLead” is player {leader}, but the first lead falls to player {due}.")


def _plays(tricks: list[Any], bid: Position) -> list[Card]:
    """The cards played, up to the first that is unknown."""
    if any(tricks) and bid.phase in (BIDDING, OVER):
        raise IllegalPlayError("Cards are played, but nobody has named trumps.")
    if len(tricks) > HAND_SIZE:
        raise IllegalPlayError(f"A deal has {HAND_SIZE} tricks; this has {len(tricks):,}.")
    size = 4 if bid.sitting_out is None else 3
    plays: list[Card] = []
    for number, trick in enumerate(tricks, 1):
        cards = _cards(trick, f"Trick {number}", bid.trump)
        if len(cards) > size or (len(cards) < size and any(tricks[number:])):
            raise IllegalPlayError(f"Trick {number} needs {size} cards, and has {len(cards)}.")
        for card in cards:
            if card is None:
                return plays
            plays.append(card)
    return plays


def _check_choices(bidding: Fields, alone: bool, ruleset: Fields) -> None:
    if alone and bidding.get("aloneDefender", NOBODY) != NOBODY:
        raise not_played(EXTRA_CHOICES["defend_alone"])
    if alone and ruleset.get("partners_best", False):
        raise not_played(EXTRA_CHOICES["partners_best"])
    if bidding.get("cardExchanges", list[Any]()):
        raise not_played("an exchange of cards")


def _recorded(deal: Fields, number: int, rules: Rules, ruleset: Fields) -> RecordedDeal:
    start, (bidding, play) = deal.part("initialState"), _phases(deal)
    dealer = check_range("“dealer”", start.needed("dealer", int), 0, 3)
    up = _card(start.needed("upCard", str), "The up-card", None)
    if up is None:
        raise InputError("The up-card is not known.")
    alone = bidding.get("isAlone", False) or play.get("isAlone", False)
    _check_choices(bidding, alone, ruleset)
    bid = _after_calls(Position(0, (0, 0, 0, 0), up, rules), bidding.get("calls", []), alone)
    plays = _plays(play.get("tricks", []), bid)
    if plays and "initialLead" in play:
        bid = _with_leader(bid, check_range("“initialLead”", play.get("initialLead", 0), 0, 3), dealer)

    listed = start.get("playerCards", list[Any]())
    if len(listed) > 4:
        raise InputError(f"“playerCards” has {len(listed):,} hands.")
    hands = {player: _seen(cards or [], f"Player {player}'s hand", bid.trump) for player, cards in enumerate(listed)}
    given = [hands.get(player_at(seat, dealer), 0) for seat in range(4)]
    discard = _card(bidding.get("discard", ""), "The discard", bid.trump)
    kitty = _seen(start.get("kitty", []), "The kitty", bid.trump)
    return RecordedDeal(number, dealer, recovered(bid, discard, plays, given, kitty))


def read_deal(value: Any, index: int, rules: Rules, ruleset: Fields) -> RecordedDeal | UnreadDeal:
    """`index` is its place in the file, from 0, which is its number unless it gives one."""
    if isinstance(value, str):
        return UnreadDeal(
            index, "This deal is in EGN's condensed form, which Card Lab does not read. Save it expanded."
        )
    number = index
    try:
        deal = Fields(value, "A deal")
        number = check_range("“dealNumber”", deal.get("dealNumber", index), 0, 10**9)
        return _recorded(deal, number, rules, ruleset)
    except InputError as error:
        return UnreadDeal(number, str(error))
