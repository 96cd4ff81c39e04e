"""What kernels run, against the plain forms."""

import numpy as np

from cards.bits import spread, squeeze
from cards.euchre.exact.matching import WAYS, WORD, covering_entry, matches
from cards.jit import kernel


@kernel()
def compiled(signatures, mask, entries, ending):
    return matches(signatures, 3, signatures[9], mask), covering_entry(entries, 1, ending), spread(ending, mask)


def test_the_instructions_do_what_the_plain_forms_say():
    rng, found = np.random.default_rng(1), set()
    for _ in range(200):
        signatures, mask = rng.integers(-8, 8, WORD + 3, np.int32), int(rng.integers(1 << 20))
        entries, ending = rng.integers(128, size=WAYS + 1) | rng.integers(-8, 8, WAYS + 1) << 48, int(rng.integers(128))
        plain = matches(signatures, 3, signatures[9], mask), covering_entry(entries, 1, ending), spread(ending, mask)
        assert compiled(signatures, mask, entries, ending) == plain
        assert squeeze(plain[2], mask) == ending & ((1 << mask.bit_count()) - 1)
        found.add(bool(plain[1]))
    assert found == {False, True}
