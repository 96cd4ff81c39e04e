"""A question said back in words, so that a player can see whether it was understood."""

from collections.abc import Sequence

from cards.decks import EUCHRE, SUIT_SYMBOLS, Hand, cards_of
from cards.euchre.game.actions import suit_name
from cards.euchre.game.deal import DISCARDING
from cards.euchre.game.gap_filling import GAPS
from cards.euchre.game.gaps import GappedPosition, card_words, up_name
from cards.euchre.game.kinds import Asked, Kind, example_of
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, ROUND_TWO, SEAT_NAMES, TRUMPS, ranked_card
from cards.notation.tokens import NUMBER_WORDS


def _listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _card(name: str) -> str:
    return card_words(name) if name[0] in "*?" else f"the {EUCHRE.label(EUCHRE.card(name))}"


def _hand(hand: Hand, trump: int | None) -> str:
    """Trumps first, and then suit by suit."""

    def place(card: int) -> tuple[int, int]:
        if trump is not None and TRUMPS >> ranked_card(card, trump) & 1:
            return -1, -ranked_card(card, trump)
        return list(SUIT_SYMBOLS).index(EUCHRE.suit(card)), -card

    return " ".join(map(EUCHRE.label, sorted(cards_of(hand), key=place)))


def _who(position: Position, seat: int) -> str:
    return {0: "you", 2: "your partner"}.get(seat ^ position.seat, SEAT_NAMES[seat])


def _passes(count: int) -> str:
    return f"{NUMBER_WORDS[count]} {'has' if count == 1 else 'have'} passed"


def _bidding(position: Position, up: str) -> str:
    turn, maker, card = position.deal.turn, position.maker, _card(up)
    if maker is None and turn < ROUND_TWO:
        return f"{card} is up, and {_passes(turn) if turn else 'nobody has spoken'}"
    if maker is None:
        return f"{card} was turned down" + (
            f", and {_passes(turn - ROUND_TWO)} in round two" if turn > ROUND_TWO else ""
        )
    who, alone = _who(position, maker), "" if position.sitting_out is None else " alone"
    if turn >= ROUND_TWO:
        return f"{card} was turned down, and {who} called {suit_name(position.deal.trump)}{alone}"
    return f"{who} {'picked' if maker == DEALER else 'ordered'} up {card}{alone}"


def _play(position: Position, moves: Sequence[str]) -> list[str]:
    sentences = []
    if position.discard is not None and not position.tricks:
        sentences.append(f"{_who(position, DEALER)} discarded {_card(moves[-1])}")
    if position.tricks and position.tricks[0].winner is not None:
        ours, theirs = position.tricks_won
        sentences.append(f"your team has taken {ours} trick{'' if ours == 1 else 's'}, and theirs {theirs}")
    if position.deal.table:
        seats = [seat for seat, _ in position.tricks[-1].plays]
        verbs = ("led", "played", "played")
        plays = zip(seats, verbs, moves[-len(seats) :], strict=False)
        sentences.append(_listed([f"{_who(position, seat)} {verb} {_card(name)}" for seat, verb, name in plays]))
    return sentences


def _turn(position: Position) -> list[str]:
    """Said only where it is not the asker's, or where they must discard."""
    if position.phase == DISCARDING and position.is_my_turn:
        return ["you are to discard"]
    return [] if position.is_my_turn or position.to_act is None else [f"it is {_who(position, position.to_act)}'s turn"]


def said_back(asked: Asked) -> str:
    """Like "You are the dealer, with J♥ Q♥ A♠ K♣ 9♣. The 10♥ is up, and three have passed." """
    position, known = example_of(asked), asked.public if isinstance(asked, Kind) else asked
    named, wilds = (asked.named, asked.wilds) if isinstance(asked, Kind) else (position.hand, ())
    cards = _listed([*filter(None, [_hand(named, position.likely_trump)]), *map(card_words, wilds)])
    seat = SEAT_NAMES[DEALER] if position.seat == DEALER else f"in {SEAT_NAMES[position.seat]}"
    who = f"you are {seat}, {'dealt' if position.tricks else 'with'} {cards}"
    return " ".join(
        map(_sentence, [who, _bidding(position, up_name(known)), *_play(position, known.moves), *_turn(position)])
    )


def gap_note(asked: Asked, is_blind: bool = True) -> str | None:
    if not isinstance(asked, GappedPosition):
        return None
    count = sum(name in GAPS for name in asked.moves if name != asked.up or not asked.hands[DEALER]) + bool(
        asked.up_gap
    )
    cards = "One card is" if count == 1 else f"In all, {count} cards are"
    likely = "the others' bids and cards make it" if is_blind else "the number of deals that it leaves"
    return f"{cards} not remembered. The answer is over all the positions that fit, each as likely as {likely}."


def own_turn_words(ahead: Asked) -> str:
    """Offers a question that `reading.at_own_turn` has moved on."""
    others = "the others have passed" if example_of(ahead).maker is None else "the dealer has discarded"
    return f"Ask for your own turn, once {others}"
