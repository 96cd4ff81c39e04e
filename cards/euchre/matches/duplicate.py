"""One batch of a match. The same cards are played twice, the two sides changing seats, so that their luck cancels."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cards.euchre.game.deal import Records
from cards.euchre.game.game_score import Score
from cards.euchre.game.house_rules import STANDARD_RULES, Rules
from cards.euchre.game.rules import NO_ACTION
from cards.euchre.matches.dealing import dealt_twice, set_stakes
from cards.euchre.matches.decisions import Decisions
from cards.euchre.matches.in_play import carry_on, payoffs_of, rows
from cards.euchre.matches.players import BUILT_IN, Player
from cards.euchre.player.storage import stored_policy
from cards.limits import MAX_GAME_DEALS


@dataclass(frozen=True)
class Played:
    gains: NDArray[np.float64]  # of each sample: a duplicate deal, or a pair of games
    deals: Records  # of IN_PLAY, settled, and a game's in their order
    decisions: Decisions


@dataclass(frozen=True)
class Match:
    player: Player
    opponent: Player = BUILT_IN
    rules: Rules = STANDARD_RULES
    score: Score | None = None  # the player's first
    seed: int = 1

    def play(self, deals: Records, player: Player, to_the_last_card: bool = False) -> list[Records]:
        """Carry deals on, with `player` in their `team`. Returns the decisions that it made for itself."""
        policy, index, decisions = stored_policy(), np.arange(len(deals)), [deals[:0]]
        for side, team in ((player, deals["team"]), (self.opponent, 1 - deals["team"])):
            deals["asked_in"][index, team] = sum(1 << phase for phase in side.phases)
        carry_on(deals, policy, to_the_last_card=to_the_last_card)
        while (is_asked := deals["legal"] != 0).any():
            is_ours = deals["state"]["seat"] & 1 == deals["team"]
            for side, asked in ((player, is_asked & is_ours), (self.opponent, is_asked & ~is_ours)):
                if asked.any():
                    deals["answer"][asked] = side.answer(rows(deals, asked), self.rules)
            is_answered = deals["answer"] != NO_ACTION
            decisions.append(rows(deals, is_answered & is_ours & (deals["has_choice"] != 0)))
            deals["answer"] = np.where(is_asked & ~is_answered, deals["built_in"], deals["answer"])
            carry_on(deals, policy, to_the_last_card=to_the_last_card)
        return decisions

    def deals(self, start: int, count: int) -> Played:
        """A gain is what the player makes of its seats, less what the opponent would make of them."""
        deals = dealt_twice(self.rules, self.seed, start, count)
        set_stakes(deals, self.rules, self.score)
        unplayed = deals.copy()
        decisions = self.play(deals, self.player)
        gains = payoffs_of(deals)
        if self.score or self.rules.total_points:  # in net points, the opponent's two results would cancel
            self.play(unplayed, self.opponent)
            gains -= payoffs_of(unplayed)
        return Played(gains.reshape(count, 2).mean(axis=1), deals, Decisions(np.concatenate(decisions)))

    def games(self, start: int, count: int) -> Played:
        """A gain is the player's share of a pair of games. One that nobody will finish counts half."""
        scores, decisions = np.tile(self.score or (0, 0), (2 * count, 1)), []
        played: list[Records] = []
        while (is_going := scores.max(axis=1) < self.rules.game_to).any() and len(played) < MAX_GAME_DEALS:
            deals = rows(dealt_twice(self.rules, self.seed, start, count, len(played)), is_going)
            set_stakes(deals, self.rules, scores[is_going])
            decisions += self.play(deals, self.player)
            scores[is_going] += np.outer(deals["points"], (1, -1)).clip(0)
            played.append(deals)
        won = np.where(is_going, 0.5, scores[:, 0] > scores[:, 1])
        return Played(won.reshape(count, 2).mean(axis=1), np.concatenate(played), Decisions(np.concatenate(decisions)))
