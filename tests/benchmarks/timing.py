import time
from statistics import median


def seconds(action, *arguments, repeats=1, clock=time.perf_counter):
    """The median time of `action(*arguments)`."""
    times = []
    for _ in range(repeats):
        started = clock()
        action(*arguments)
        times.append(clock() - started)
    return median(times)


def spread(times):
    return f"median {median(times):.2f} s, slowest {max(times):.2f} s of {len(times)}"
