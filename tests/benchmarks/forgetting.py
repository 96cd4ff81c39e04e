"""How many of a player's mistakes a review still finds, with a third of the others' losing cards forgotten."""

from collections.abc import Iterator
from random import Random

from cards.euchre.game.position import Position
from cards.euchre.records.egn import read_game
from cards.euchre.records.review import game_review_job
from cards.textfiles import read_text
from cards.work.runs import complete
from tests.euchre.records.support import REAL_GAMES, as_recalled


def decisions_of(player, game):
    review = complete(game_review_job(game))
    return {(index, decision.step): decision for index, decision in review.decisions() if decision.player == player}


def measure() -> Iterator[tuple[str, str]]:
    rng, pairs, scores_kept = Random(1), [], []
    for number, path in enumerate(sorted(REAL_GAMES.glob("*.egn"))):
        game = read_game(read_text(str(path)))
        whole, recalled = (as_recalled(game, number % 4, rng, share) for share in (0, 1 / 3))
        scores_kept.append(recalled.scores == game.scores)
        before, after = (decisions_of(number % 4, each) for each in (whole, recalled))
        pairs += [(decision, after[place]) for place, decision in before.items() if not decision.unvalued]
    if not pairs:
        yield "mistakes still found", "the recorded games are absent"
        return
    yield "games in which every score is right", f"{sum(scores_kept)} of {len(scores_kept)}"
    # Some records omit the dealer's discard, and the dealer's hand then follows only from all the other cards.
    lost = [before.mistake for before, after in pairs if after.unvalued]
    yield "decisions that are no longer valued", f"{len(lost)}, with {sum(lost)} mistakes"
    gapped = [pair for pair in pairs if not isinstance(pair[1].view, Position) and not pair[1].unvalued]
    for name, some in (("all decisions", pairs), ("valued after a gap", gapped)):
        mistakes = [after.mistake for before, after in some if before.mistake]
        new = sum(after.mistake and not before.mistake for before, after in some)
        yield f"mistakes still found, {len(some)} {name}", f"{sum(mistakes)} of {len(mistakes)}, and {new} new"
