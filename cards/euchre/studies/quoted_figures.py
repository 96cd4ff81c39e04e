"""Other people's figures, shown only as labelled quotations beside our own."""

from math import inf

STUDY = "Euchre wisdom: pass on the bower, lose for an hour?"
STUDY_WORLDS = 100
_VALUE_EDGES = (-inf, -1, 0, 1, 2, inf)
# For each quantity, the edges of the study's bins and its counts of hands, some of which it rounds.
STUDY_BINS = {
    "pickup": (_VALUE_EDGES, ("103", "6k", "14k", "13k", "91")),
    "pass": (_VALUE_EDGES, ("33k", "197", "0", "0", "0")),
    "difference": ((-inf, 0, 0.5, 1.5, 2.5, 3.5, 4, inf), ("1", "12", "3,091", "11,733", "17,633", "1,178", "1")),
}
STUDY_LARGEST_ERRORS = {1: 3.11, 10: 1.43, 100: 0.40, 1_000: 0.15}
CFR_PASSING_SHARE = 0.31

# From Fred Benjamin's simulator: (our score, theirs, whether we deal) and our chance of the game.
BENJAMIN_WINS = {(0, 0, True): 0.51, (9, 9, True): 0.65, (9, 8, True): 0.72, (9, 6, False): 0.82}
# The share of deals on which the dealer's team nets so many points.
BENJAMIN_OUTCOMES = {1: 0.45, 2: 0.16, 4: 0.05, -1: 0.17, -2: 0.12, -4: 0.05}
