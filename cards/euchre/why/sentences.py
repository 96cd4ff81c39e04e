"""A reason in a player's words: the fact, how likely it is, and what it does to the deal."""

from dataclasses import dataclass, replace

import numpy as np

from cards.decks import EUCHRE
from cards.estimates import Estimate
from cards.euchre.advice.beliefs import Floats
from cards.euchre.advice.supposing import fact_words, holder_words
from cards.euchre.advice.wording import action_label, capitalised, doing, percent
from cards.euchre.game.actions import suit_name
from cards.euchre.game.deal import PLAYING
from cards.euchre.game.facts import Fact, suit_in_play
from cards.euchre.game.position import Position
from cards.euchre.game.rules import DEALER, NOBODY, TRUMPS, suit_of
from cards.euchre.why.endings import Endings, Shift, main_shift
from cards.euchre.why.sample import Marks, Sample
from cards.euchre.why.splits import Split

_SLIGHT = 0.15  # of the difference that a fact makes: a gap under this counts as none
_OFTEN, _USUALLY, _NEARLY_ALWAYS = 0.4, 0.6, 0.9
# How far a fact must move the chance of a later call, or of an ending, for that to explain it.
_TELLING_CALL, _TELLING_SHIFT = 0.25, 0.06
_CALLS = 4 * 4  # by maker and suit


def _shift_words(shift: Shift) -> str:
    verb = "raises" if shift.after > shift.before else "cuts"
    places = int(percent(shift.before) == percent(shift.after))
    return f"{verb} {shift.ending.odds} from {percent(shift.before, places)} to {percent(shift.after, places)}"


def _sign(gap: Estimate, split: Split) -> int:
    matters = gap.is_clear and abs(gap.mean) > _SLIGHT * abs(split.gap.mean - split.otherwise.mean)
    return int(np.sign(gap.mean)) if matters else 0


@dataclass(frozen=True)
class Teller:
    """Tells of two choices, of which the first is the better."""

    position: Position
    actions: tuple[str, str]
    sample: Sample
    worth: Floats

    def _endings(self, column: int, worlds: Marks | slice = slice(None)) -> Endings:
        return Endings.of(self.sample[worlds], column, self.position.seat, self.worth)

    def _choosing(self, column: int) -> str:
        action, other = self.actions[column], self.actions[1 - column]
        if action == f"{other} alone":
            return "going alone"
        if other == f"{action} alone":
            return "taking your partner along"
        words = doing(self.position, action)
        return words if self.position.maker is None else words.replace(" ", " the ", 1)

    def _if_rival(self) -> str:
        action, rival = self.actions
        if rival == "pass":
            return "after a pass"
        if action.partition(" ")[0] == rival.partition(" ")[0]:
            return "if you go alone" if rival.endswith("alone") else "with your partner in"
        return f"if you {action_label(self.position, rival).lower().replace(' (next)', '')}"

    def _later_call(self, column: int, holds: Marks) -> str | None:
        """Where the fact decides who names trumps after a pass. That opponents take a good up-card needs no saying."""
        position, makers = self.position, self.sample.makers[:, column]
        calls = np.where(makers == NOBODY, _CALLS, 4 * makers + self.sample.trumps[:, column])
        given, otherwise = (
            np.bincount(calls[side], minlength=_CALLS)[:_CALLS] / side.sum() for side in (holds, ~holds)
        )
        call = int((given - otherwise).argmax())
        maker, trump = divmod(call, 4)
        is_ours, is_up_card = position.is_our_side(maker), trump == suit_of(position.up)
        if given[call] < _OFTEN or given[call] - otherwise[call] < _TELLING_CALL or (is_up_card and not is_ours):
            return None
        how = "nearly always" if given[call] > _NEARLY_ALWAYS else "usually" if given[call] > _USUALLY else "often"
        if maker == position.seat:
            return f"after a pass, you then {how} get to call {suit_name(trump)}"
        does = ("picks it up" if maker == DEALER else "orders it up") if is_up_card else f"calls {suit_name(trump)}"
        is_the_same_call = is_ours and self.actions[1 - column] == ("pickup" if is_up_card else suit_name(trump))
        return f"after a pass, {holder_words(maker, position)} then {how} {does}{' anyway' if is_the_same_call else ''}"

    def _bid_effect(self, split: Split, holds: Marks) -> str | None:
        """What the fact does to whichever of the two bids it moves the more."""
        given, otherwise = ([self._endings(column, side) for column in (0, 1)] for side in (holds, ~holds))
        sign = np.sign(split.gap.mean - split.otherwise.mean)
        column = int(sign * (given[0].mean - otherwise[0].mean) < sign * (otherwise[1].mean - given[1].mean))
        if self.actions[column] == "pass" and (call := self._later_call(column, holds)):
            return call
        shift = main_shift(otherwise[column], given[column], self.worth)
        if abs(shift.after - shift.before) < _TELLING_SHIFT:
            return None
        return f"{self._if_rival()}, that {_shift_words(shift)}" if column else f"that {_shift_words(shift)}"

    def _trumped(self, fact: Fact, better: int) -> str | None:
        """What a seat that is void, and has yet to play, could trump, where that is what tells for the better card."""
        deal = self.position.deal
        if deal.phase != PLAYING or fact.most or fact.is_of_one_card or deal.played[fact.holder] & deal.table:
            return None
        is_partner = self.position.is_our_side(fact.holder)
        if deal.table:
            is_suit_led = fact.cards == suit_in_play(suit_of(deal.led) ^ deal.trump, deal.trump)
            return "this trick" if is_suit_led and not is_partner else None
        good, bad = (EUCHRE.card(self.actions[column]) for column in (better, 1 - better))
        lead, other = (good, bad) if is_partner else (bad, good)
        if not fact.cards >> lead & 1 or fact.cards >> other & 1 or (is_partner and EUCHRE.rank(lead) == "A"):
            return None
        return "it" if is_partner else f"the {EUCHRE.label(lead)}"

    def _ruff(self, fact: Fact, holds: Marks, better: int) -> str:
        trumped = self._trumped(fact, better)
        if trumped is None or np.mean(self.sample.hands[holds, fact.holder] & TRUMPS != 0) < _OFTEN:
            return ""
        return f" and may trump {trumped}"

    def _effect(self, better: int, worlds: Marks | slice = slice(None)) -> str:
        """Of choosing the one and not the other."""
        return _shift_words(main_shift(self._endings(1 - better, worlds), self._endings(better, worlds), self.worth))

    def reason(self, split: Split) -> str:
        holds = self.sample.where(split.fact, self.position)
        given, otherwise = _sign(split.gap, split), _sign(split.otherwise, split)
        is_best_case = split.gap.mean > split.otherwise.mean
        if is_best_case:
            verb = "gains most" if otherwise > 0 else "pays" if given > 0 else "holds its own"
        else:
            verb = {-1: "loses", 0: "gains nothing", 1: "gains least"}[given]
        verdict, fact = f"{self._choosing(0)} {verb}", fact_words(split.fact, self.position)
        if self.position.maker is None:
            effect = self._bid_effect(split, holds)
        elif given < 0 or (given > 0 and is_best_case):
            better = int(given < 0)
            verdict = f"{self._choosing(1)} would be better" if better else verdict
            fact += self._ruff(split.fact, holds, better)
            effect = f"it then {self._effect(better, holds)}"
        elif otherwise:
            better = int(otherwise < 0)
            effect = f"otherwise {self._choosing(1) if better else 'it'} {self._effect(better, ~holds)}"
        else:
            effect = f"it then {self._effect(0, holds)}"
        return (
            f"{capitalised(verdict)} when {fact}, {percent(split.chance)} of the time{f': {effect}' if effect else ''}."
        )

    def in_the_main(self, gap: Estimate) -> str:
        """Over all the worlds."""
        both, differ = f"{self._choosing(0)} and {self._choosing(1)}", float(np.mean(np.diff(self.sample.points) != 0))
        if not differ:
            return f"{both} score the same in every deal tried"
        if gap.is_clear:
            return f"{self._choosing(0)} {self._effect(0)}"
        return f"{both} score differently in {percent(differ)} of deals, and come out level"

    def turned_round(self) -> "Teller":
        return replace(self, actions=self.actions[::-1], sample=self.sample.swapped)
