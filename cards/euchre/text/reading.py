"""From a text to a checked question: a position, one with gaps, or a kind of hand."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from cards.decks import EUCHRE, Hand
from cards.errors import IllegalPlayError, InputError
from cards.euchre.game.actions import bid_name
from cards.euchre.game.deal import BIDDING, DISCARDING, PLAYING
from cards.euchre.game.game_score import Score, read_score
from cards.euchre.game.gaps import Recalled, after_move, filled
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.kinds import WILDS, Asked, Kind, example_of
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import DEALER, PASS, suit_of
from cards.euchre.text.bidding import IN_ROUND_TWO, MARKS, WHICH_SEAT, Bid, after_letters, letters_of, up_to_the_asker
from cards.euchre.text.fields import Fields, Play
from cards.euchre.text.grammar import Said, read_clauses
from cards.euchre.text.replaying import named_cards, played_through
from cards.euchre.text.shorthand import same_colour
from cards.euchre.text.small_cards import SmallCards
from cards.notation.tokens import quoted


@dataclass(frozen=True)
class Question:
    asked: Asked  # under the rules that were given, and any that the text names
    score: Score | None
    unused: tuple[str, ...]


class CardsAlone(NamedTuple):
    """A question that is still being entered."""

    hands: tuple[Hand, ...]  # one or four, any of them short
    up: str  # by name, or empty
    wilds: tuple[str, ...]
    rules: Rules
    score: Score | None
    unused: tuple[str, ...]


def _settings(said: Said, rules: Rules, score: Score | None) -> tuple[Rules, Score | None]:
    named = replace(rules, **said.rules)
    if any(getattr(rules, name) not in (getattr(named, name), getattr(STANDARD_RULES, name)) for name in said.rules):
        raise InputError(f"The text has the rules “{named}”, but “{rules}” are set. Give them only once.")
    if said.score and score and said.score != score:
        raise InputError("The text has the score {}-{}, but {}-{} is set. Give only one.".format(*said.score, *score))
    return named, read_score(said.score or score, named)


def _seats(said: Said, is_full_deal: bool) -> list[int]:
    """Those that the text leaves to the asker."""
    claims, seats, narrowing = said.claims, {0, 1, 2, 3}, list[str]()
    if is_full_deal and [claim.seats for claim in claims if claim.heads_cards] == [{0}, {1}, {2}, {3}]:
        claims = [claim for claim in claims if not claim.heads_cards]
    for claim in claims:
        narrowing += [quoted(claim.typed)] if seats - claim.seats else []
        if not (seats := seats & claim.seats):
            reason = "do not agree" if narrowing[1:] else "cannot be so"
            raise InputError(f"{' and '.join(narrowing)} {reason}. Name your seat once, as in “second seat”.")
    if 1 < len(seats) < 4 and all(bid.letters in MARKS for bid in said.bids):
        raise InputError(f"{narrowing[-1]} leaves the seat open. {WHICH_SEAT}")
    return sorted(seats)


def _letters(said: Said, seats: list[int], up_suit: str) -> str:
    """With no bids, what is asked tells the turn: "call next?" is asked in round two, "pick it up?" by the dealer."""
    asker = seats[0] if len(seats) == 1 else None
    suits = [Bid(IN_ROUND_TWO, each.typed) for each in said.checks if each.kind == "suit" and each.value != up_suit]
    bids = said.bids or suits[:1]
    letters = letters_of(bids, asker, up_suit, in_round_one=any(each.kind == "round" for each in said.checks))
    if asker is not None:
        return letters if said.is_a_view else up_to_the_asker(bids, letters, asker)
    return letters or "P" * max((each.value[0] or 0 for each in said.checks if each.kind == "order"), default=0)


def _check_the_rest(said: Said, asked: Asked) -> None:
    """Words that add nothing to the position must still agree with it."""
    position = example_of(asked)
    up_suit = EUCHRE.suits[suit_of(position.up)]
    trump = None if position.likely_trump is None else EUCHRE.suits[position.likely_trump]
    for kind, value, typed, *_ in said.checks:
        fits = {
            "up": value == up_suit,
            "trump": trump == (same_colour(up_suit) if value == "n" else value),
            "round": not position.is_turned_down or any(bid.letters == IN_ROUND_TWO for bid in said.bids),
            "lead": position.phase not in (BIDDING, DISCARDING),
            "discard": position.phase != PLAYING or not position.is_my_turn,
        }
        if not fits.get(kind, True):
            raise InputError(f"{quoted(typed)} does not fit {asked}. Say who bid what, as in “partner calls hearts”.")


def read_question(text: str, rules: Rules = STANDARD_RULES, score: Score | None = None) -> Question:
    """Raises `InputError`, naming the words, bid or trick at fault."""
    said = read_clauses(text)
    (rules, score), fields = _settings(said, rules, score), Fields.of(said)
    if not fields.up:
        fields.dealt()  # refuses, and names a fault of the hand first
    seats = _seats(said, is_full_deal=len(fields.hands) == 4)
    bidding = after_letters(_letters(said, seats, fields.trump), fields.trump, rules)
    fields.trump = fields.trump if bidding.trump is None else EUCHRE.suits[bidding.trump]
    dealt, plays = fields.dealt(), fields.plays(bidding)
    # In prose, another seat's discard goes without saying.
    is_prose = (len(seats) == 1 and not (said.is_a_view or said.bars)) or any(
        each.kind == "lead" for each in said.checks
    )
    if is_prose and bidding.phase == DISCARDING and seats != [DEALER] and len(fields.hands) == 1:
        plays = plays or [Play(UNSEEN_DISCARD)]
    asked = played_through(seats, dealt, bidding, plays, fields.trump)
    _check_the_rest(said, asked)
    return Question(asked, score, said.unused)


def plain_position(asked: Asked) -> Position:
    if not isinstance(asked, Position):
        raise InputError("“*” and “??” cannot stand here: name each card. They are for advice, as on Js*sAh****|9s|P")
    return asked


def read_position(text: str, rules: Rules = STANDARD_RULES) -> Position:
    """For text that a program wrote. A user's may hold more, which `read_question` gives."""
    return plain_position(read_question(text, rules).asked)


def at_own_turn(asked: Asked) -> Asked | None:
    """Where others have yet to speak, the question once they have passed, or once the dealer has discarded."""
    position: Recalled = asked.public if isinstance(asked, Kind) else asked
    if filled(position).is_my_turn:
        return None
    with suppress(IllegalPlayError):
        while not filled(position).is_my_turn:
            is_discard = filled(position).phase == DISCARDING
            position = after_move(position, UNSEEN_DISCARD if is_discard else bid_name(PASS, 0))
        return replace(asked, public=filled(position)) if isinstance(asked, Kind) else position
    return None


def read_cards_alone(text: str, rules: Rules = STANDARD_RULES, score: Score | None = None) -> CardsAlone | None:
    """One hand and the up-card, or from three fields on four hands and it, where any of them may still be short.

    None for any other text: one with a seat or bids, or a card too many, or a fault that `read_question` will name.
    """
    with suppress(InputError):
        said = read_clauses(text)
        if not (said.claims or said.bids or said.checks) and all(run.label in ("", "has") for run in said.runs):
            fields = Fields.while_entered(said)
            *hands, up = SmallCards(fields.dealt(may_be_short=True), [], fields.trump).dealt
            cards = tuple(map(named_cards, hands)), "".join(up), tuple(name for name in hands[0] if name in WILDS)
            return CardsAlone(*cards, *_settings(said, rules, score), said.unused)
    return None
