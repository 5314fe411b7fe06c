from statistics import median
from time import perf_counter

ROUNDS = 60
WARM_UP = 5
# Of processor time, for anything within a limit.
MOST_SECONDS = 3


def seconds(request):
    start = perf_counter()
    request()
    return perf_counter() - start


def medians(**trials):
    """Run the trials in turns, so that a slow moment of the machine falls on them all.

    A trial returns the seconds that count, and can prepare and tidy up outside them.
    """
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(WARM_UP + ROUNDS)]
    return {name: median(each[name] for each in rounds[WARM_UP:]) for name in trials}


def show(what, figure, budget, unit):
    verdict = "" if budget is None else f"budget {budget:g}{'' if figure <= budget else ': MISSED'}"
    print(f"{what:<56}{figure:>8.4g} {unit:<9}{verdict}", flush=True)
