"""Reading one deal of an EGN document."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cards.decks import EUCHRE, Hand, hand_of
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.deal import BIDDING, OVER
from cards.euchre.game.gap_filling import FORGOTTEN, GAPS
from cards.euchre.game.gaps import filled, start
from cards.euchre.game.house_rules import Rules
from cards.euchre.game.legality import checked
from cards.euchre.game.position import Position, bowers
from cards.euchre.game.rules import HAND_SIZE, NOBODY, PASS, ROUND_TWO, call, next_seat, opening_leader, suit_of
from cards.euchre.records.egn_fields import Fields, of_kind, quoted
from cards.euchre.records.egn_remarks import read_remarks
from cards.euchre.records.egn_rules import EXTRA_CHOICES, not_played
from cards.euchre.records.game import BareDeal, GameDeal, RecordedDeal, player_at, seat_of
from cards.euchre.records.recovery import recovered
from cards.euchre.records.stated import read_statement, with_result
from cards.limits import check_range

BIDDING_PHASE, PLAY_PHASE = "EUCHRE_BIDDING", "TRICK_PLAY"
_UNKNOWN_CARD = re.compile(r"|X.|.x")
_CODES = {EUCHRE.code(card) for card in EUCHRE.cards}


def _card(value: Any, place: str, trump: int | None) -> str | None:
    """Its code; None for a card that the recorder did not see. The suit `t` is trumps, and `n` is next."""
    code = of_kind(value, str, f"{place}: a card").strip().replace("10", "T").capitalize()
    if _UNKNOWN_CARD.fullmatch(code):
        return None
    if code == "B":
        raise not_played("a joker")
    code = re.sub("^N", "9", code)
    if trump is not None:
        by_letter = {name[0].upper(): EUCHRE.code(card) for card, name in bowers(trump).items()}
        code = by_letter.get(code, code).replace("t", EUCHRE.suits[trump]).replace("n", EUCHRE.suits[trump ^ 1])
    elif re.fullmatch("[RL]|[9TJQKA][tn]", code):
        raise InputError(f"{place}: {quoted(value)} depends on trumps, which are not known there. Give its own suit.")
    if code not in _CODES:
        raise InputError(f"{place}: {quoted(value)} names none of the 24 cards.")
    return code


def _cards(values: Any, place: str, trump: int | None) -> list[str | None]:
    if len(of_kind(values, list, place)) > HAND_SIZE + 1:
        raise InputError(f"{place} has {len(values):,} cards.")
    return [_card(value, place, trump) for value in values]


def _seen(values: Any, place: str, trump: int | None) -> Hand:
    return hand_of(map(EUCHRE.card, filter(None, _cards(values, place, trump))))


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
        if word in ("pass", "p"):
            bid = PASS
        elif word in ("order", "o") and turn < ROUND_TWO:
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


def _plays(tricks: list[Any], bid: Position, gaps: Iterator[str]) -> list[str | None]:
    """Each unknown card takes the next of the `gaps`, while they last."""
    if any(tricks) and bid.phase in (BIDDING, OVER):
        raise IllegalPlayError("Cards are played, but nobody has named trumps.")
    if len(tricks) > HAND_SIZE:
        raise IllegalPlayError(f"A deal has {HAND_SIZE} tricks; this has {len(tricks):,}.")
    size = 4 if bid.sitting_out is None else 3
    plays: list[str | None] = []
    for number, trick in enumerate(tricks, 1):
        cards = _cards(trick, f"Trick {number}", bid.trump)
        if len(cards) > size or (len(cards) < size and any(tricks[number:])):
            raise IllegalPlayError(f"Trick {number} needs {size} cards, and has {len(cards)}.")
        plays += [card or next(gaps, None) for card in cards]
    return plays


def _check_choices(bidding: Fields, alone: bool, ruleset: Fields) -> None:
    if alone and bidding.get("aloneDefender", NOBODY) != NOBODY:
        raise not_played(EXTRA_CHOICES["defend_alone"])
    if alone and ruleset.get("partners_best", False):
        raise not_played(EXTRA_CHOICES["partners_best"])
    if bidding.get("cardExchanges", list[Any]()):
        raise not_played("an exchange of cards")


def _gaps(remark: str) -> Iterator[str]:
    if odd := [gap for gap in remark.split() if gap not in GAPS]:
        raise InputError(f"{quoted(odd[0])} is no gap. A gap is one of {' '.join(GAPS)}.")
    return iter(remark.split())


def _recorded(
    deal: Fields, number: int, dealer: int, gaps: Iterator[str], rules: Rules, ruleset: Fields
) -> RecordedDeal:
    opening, (bidding, play) = deal.part("initialState"), _phases(deal)
    up = _card(opening.needed("upCard", str), "The up-card", None) or next(gaps, FORGOTTEN)
    if up == FORGOTTEN:
        raise InputError("The up-card is not known.")
    alone = bidding.get("isAlone", False) or play.get("isAlone", False)
    _check_choices(bidding, alone, ruleset)
    bid = _after_calls(filled(start(0, (0, 0, 0, 0), up, rules)), bidding.get("calls", []), alone)
    discard = (
        (_card(bidding.get("discard", ""), "The discard", bid.trump) or next(gaps, None))
        if "discard" in bidding
        else None
    )
    plays = _plays(play.get("tricks", []), bid, gaps)
    if plays and "initialLead" in play:
        bid = _with_leader(bid, check_range("“initialLead”", play.get("initialLead", 0), 0, 3), dealer)

    listed = opening.get("playerCards", list[Any]())
    if len(listed) > 4:
        raise InputError(f"“playerCards” has {len(listed):,} hands.")
    hands = {player: _seen(cards or [], f"Player {player}'s hand", bid.trump) for player, cards in enumerate(listed)}
    given = [hands.get(player_at(seat, dealer), 0) for seat in range(4)]
    kitty = _seen(opening.get("kitty", []), "The kitty", bid.trump)

    def through(count: int) -> RecordedDeal:
        names = [name or FORGOTTEN for name in plays[:count]]
        return RecordedDeal(number, dealer, recovered(bid, up, discard, names, given, kitty))

    if None not in plays:
        return through(len(plays))
    # An unknown card is taken to have lost, if the rest of the play bears that out. Otherwise the record ends there.
    with suppress(IllegalPlayError):
        return through(len(plays))
    return through(plays.index(None))


def read_deal(value: Any, index: int, rules: Rules, ruleset: Fields, players: Sequence[str]) -> GameDeal:
    """`index` is its place in the file, from 0, which is its number unless it gives one."""
    if isinstance(value, str):
        problem = "This deal is in EGN's condensed form, which Card Lab does not read. Save it expanded."
        return BareDeal(index, problem=problem)
    bare = BareDeal(index)
    try:
        deal = Fields(value, "A deal")
        bare = BareDeal(check_range("“dealNumber”", deal.get("dealNumber", index), 0, 10**9))
        remarks = read_remarks(_phases(deal)[0])
        bare = replace(bare, result=read_statement(remarks.result, rules).result)
        dealer = check_range("“dealer”", deal.part("initialState").needed("dealer", int), 0, 3)
        bare = replace(bare, dealer=None if remarks.dealer else dealer)
        if remarks.cards:
            return replace(bare, problem=remarks.problem or None)
        return with_result(
            _recorded(deal, bare.number, dealer, _gaps(remarks.gaps), rules, ruleset), bare.result, players
        )
    except InputError as error:
        return replace(bare, problem=str(error))
