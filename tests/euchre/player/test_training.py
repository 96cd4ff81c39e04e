import pytest

from cards.building import Workshop
from cards.euchre.game.house_rules import STANDARD_RULES
from cards.euchre.player.network import as_table, for_play, from_table, stored_networks
from cards.euchre.player.training.learning import untrained
from cards.euchre.player.training.schedule import Schedule, train
from tests.euchre.matches import POLICY, duplicate_match

SHORT = Schedule(rounds=14, deals_a_round=1_600, rate=2e-3, seed=5)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    return train(SHORT, Workshop(tmp_path_factory.mktemp("training"), lambda done, total: None))


def test_a_short_run_improves_on_an_untrained_policy_and_the_shipped_one_on_that(trained):
    for better, worse in ((trained, for_play(untrained(SHORT.seed)[0])), (stored_networks(), trained)):
        lead = duplicate_match(better, worse, POLICY, 4_000, rules=STANDARD_RULES)
        assert lead.mean > 4 * lead.stderr > 0


def test_an_interrupted_run_resumes_to_the_same_weights(trained, tmp_path):
    def interrupt(done, total):
        if done == 12:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(SHORT, Workshop(tmp_path, interrupt))
    rounds = []
    resumed = train(SHORT, Workshop(tmp_path, lambda done, total: rounds.append(done)))
    assert rounds == [11, 12, 13, 14]
    assert resumed.tobytes() == trained.tobytes()


def test_weights_survive_being_a_table(trained):
    assert from_table(as_table(trained)).tobytes() == trained.tobytes()
