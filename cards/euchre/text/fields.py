"""Which of a text's runs of cards are the hands, the up-card, the discard and the tricks, and the cards of each."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cards.decks import EUCHRE
from cards.errors import AmbiguousInputError, IllegalPlayError, InputError
from cards.euchre.game.deal import DISCARDING
from cards.euchre.game.gaps import card_words
from cards.euchre.game.kinds import SIDE_CARDS, WILDS
from cards.euchre.game.position import UNSEEN_DISCARD, Position
from cards.euchre.game.rules import HAND_SIZE, SEAT_NAMES
from cards.euchre.text.grammar import Run, Said
from cards.euchre.text.runs import cut_off_last
from cards.euchre.text.shorthand import is_french, labels, read_shorthand, size_of
from cards.euchre.text.vocabulary import Who
from cards.notation.spelling import LOW_CARD
from cards.notation.tokens import quoted

_EXAMPLE = "JcTsAsAhTd|Js|PPP"
_UP_CARD_MISSING = f"The up-card is missing. It comes after the hand, as in {_EXAMPLE}, and a small heart is *h."
_FIRST_SET_APART = re.compile(r"\w{1,2}[shdc♠♥♦♣] ?[^\w\s]+\s[\w\s♠♥♦♣]+", re.IGNORECASE)


class Play(NamedTuple):
    name: str
    who: Who | None = None  # if the text says


def _with_sixth_card_apart(text: str) -> tuple[list[str], list[str]]:
    cut = cut_off_last(text)
    if size_of(text) == HAND_SIZE or not cut or size_of(cut[0]) != HAND_SIZE:
        return [text], []
    if _FIRST_SET_APART.fullmatch(text):
        raise AmbiguousInputError(f"In {quoted(text)}, the first card or the last may be up. Write “up” after it.")
    return [cut[0]], [cut[1]]


class Fields:
    """Trumps are the up-card's suit, until another is named."""

    def __init__(self, hands: Sequence[str], ups: Sequence[str], later: Sequence[Run] = ()) -> None:
        self.hands, self._later, self.up, self.trump = hands, later, "", EUCHRE.suits[0]
        self._is_french = is_french("|".join([*hands, *ups, *(run.text for run in later)]))
        for text in ups:
            suits = [suit for suit in EUCHRE.suits if [name[1] for name in self._tried(text, suit)] == [suit]]
            name = self._one(text, "The up-card") if len(suits) != 1 else self._tried(text, suits[0])[0]
            if len(suits) != 1:
                raise InputError("The up-card needs its suit, as in Js, or *s for a small spade.")
            if self.up not in ("", name):
                raise InputError(f"Two cards are given as the up-card: {labels([self.up])} and {labels([name])}.")
            self.up, self.trump = name, suits[0]

    @classmethod
    def of(cls, said: Said) -> "Fields":
        """The hand comes first unless it is labelled, and a sixth card is the up-card unless one follows."""
        first = min(said.runs, key=lambda run: (run.label != "has", bool(run.label)), default=Run("", "", 0, 0))
        is_dealt = [run.label == "has" or (not run.label and run.bids == first.bids) for run in said.runs]
        texts = [run.text for run, dealt in zip(said.runs, is_dealt, strict=True) if dealt] or [""]
        if first.label and size_of(texts[0]) == 1:
            texts.append(texts.pop(0))
        count = 4 if len(texts) > 2 and (size_of(texts[1]) or len(texts[1]) // 4) > 2 else 1
        hands, ups = texts[:count], [*said.up_cards, *texts[count : count + 1]]
        if len(hands) < count or (count == 4 and size_of(hands[-1]) == 1):
            raise InputError(f"A full deal needs four hands and then the up-card; this has {len(hands)} fields.")
        if texts[count + 1 :]:
            raise InputError(f"{quoted(texts[-1])} has no place. After the up-card come the bids, as in {_EXAMPLE}")
        if not ups and count == 1:
            hands, ups = _with_sixth_card_apart(hands[0])
        return cls(hands, ups, [run for run, dealt in zip(said.runs, is_dealt, strict=True) if not dealt])

    @classmethod
    def while_entered(cls, said: Said) -> "Fields":
        """With no bids, and perhaps with cards missing. Then only the bars tell which field is which."""
        by_place = {run.bars: run.text for run in said.runs}
        if len(by_place) < len(said.runs) or not said.bars:
            return cls.of(said)
        count = 4 if said.bars > 3 or max(by_place, default=0) > 1 or (size_of(by_place.get(1, "")) or 0) > 2 else 1
        if count == 1 and 0 in by_place:
            return cls.of(said)
        ups = [text for place, text in by_place.items() if place >= count]
        return cls([by_place.get(place, "") for place in range(count)], [*said.up_cards, *ups])

    def _tried(self, text: str, trump: str) -> list[str]:
        with suppress(InputError):
            return read_shorthand(text, trump, self._is_french)
        return []

    def _read(self, text: str, place: str) -> list[str]:
        try:
            return read_shorthand(text, self.trump, self._is_french)
        except InputError as error:
            raise type(error)(f"{place}: {error}") from None

    def _one(self, text: str, place: str, hint: str = "") -> str:
        if len(names := self._read(text, place)) != 1:
            raise InputError(f"{place} must be one card, not {len(names)}{hint}.")
        return names[0]

    def dealt(self, may_be_short: bool = False) -> list[list[str]]:
        """Each hand and the up-card, by name."""
        owners = [f"{name}'s hand" for name in SEAT_NAMES] if len(self.hands) > 1 else ["the hand"]
        dealt, places = [], {self.up: "turned up"}
        for owner, text in zip(owners, self.hands, strict=True):
            if not self.up and self._tried(text, "c") != self._tried(text, "h"):
                raise InputError(_UP_CARD_MISSING)
            dealt.append(names := self._read(text, owner.capitalize()))
            if len(names) > HAND_SIZE or (len(names) < HAND_SIZE and not may_be_short):
                hint = "" if self.up else f" Write the hand, the up-card and the bids, as in {_EXAMPLE}"
                cards = "1 card" if len(names) == 1 else f"{len(names)} cards"
                raise InputError(f"{owner.capitalize()} has {cards}, {HAND_SIZE} needed.{hint}")
            for name in names:
                if name[0] in "*?" and (name not in WILDS or len(owners) > 1):
                    raise InputError(f"{owner.capitalize()}: “{name}” cannot stand here. Name the card.")
                if name[0] not in ("*", LOW_CARD) and name in places:
                    raise InputError(f"{card_words(name).capitalize()} is both in {owner} and {places[name]}.")
                places[name] = f"in {owner}"
        if not (self.up or may_be_short):
            raise InputError(_UP_CARD_MISSING)
        return [*dealt, [self.up] if self.up else []]

    def plays(self, bidding: Position) -> list[Play]:
        """Any discard, and the cards of the tricks. Only their grouping is checked."""
        runs, discard = list(self._later), UNSEEN_DISCARD
        if runs and runs[0].text == UNSEEN_DISCARD:
            del runs[0]
        elif runs and bidding.phase == DISCARDING and runs[0].label in ("", "discard"):
            hint = ". Write ? for a discard that was not seen, before the first trick"
            discard = self._one(runs.pop(0).text, "The discard", hint)
        if runs and bidding.trump is None:
            raise IllegalPlayError(f"Cards are played ({quoted(runs[0].text)}), but nobody has named trumps.")
        tricks = self._tricks(runs, players=4 if bidding.sitting_out is None else 3)
        return [Play(discard), *tricks] if self._later and bidding.phase == DISCARDING else tricks

    def _tricks(self, runs: Sequence[Run], players: int) -> list[Play]:
        plays: list[Play] = []
        for run, last in zip(runs, [*runs[:1], *runs], strict=False):
            number, on_table = (
                len(plays) // players + 1,
                [play.name for play in plays[len(plays) // players * players :]],
            )
            if run.label == "discard" or run.text == UNSEEN_DISCARD:
                raise IllegalPlayError(f"{quoted(run.text)} is no discard: one follows only where the dealer picks up.")
            names = self._read(run.text, f"Trick {number}")
            is_cut_short = on_table and (run.label in ("trick", "lead") or (not run.label and run.bars > last.bars))
            if is_cut_short or len(on_table + names) > players:
                trick = on_table if is_cut_short else on_table + names
                raise IllegalPlayError(f"Trick {number} needs {players} cards, and has {len(trick)} ({labels(trick)}).")
            if number > HAND_SIZE or run.trick not in (None, number):
                raise IllegalPlayError(
                    f"A deal has {HAND_SIZE} tricks, in order. {quoted(run.text)} would be trick {number}."
                )
            if set(names) & set(SIDE_CARDS):
                raise InputError(f"Trick {number}: “**” cannot stand here. Write *d for a small diamond, or ??.")
            plays += [Play(name, None if place else run.who) for place, name in enumerate(names)]
        return plays
