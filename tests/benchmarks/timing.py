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


def medians(trials, count=ROUNDS):
    """Run the trials in turns, so that a slow moment of the machine falls on them all.

    A trial returns the seconds that count, and can prepare and tidy up outside them.
    """
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(WARM_UP + count)]
    return {name: median(each[name] for each in rounds[WARM_UP:]) for name in trials}


def floor_of(table):
    """The trial for F: a signed-in request to a one-line view."""
    return lambda: seconds(lambda: table.client.get("/floor/"))


def floor_among_pages(table):
    """For a figure that is too long to take turns with. Alone in a loop, F would be lower."""
    page = {"page": lambda: seconds(lambda: table.get("dashboard"))}
    return medians(page | {"floor": floor_of(table)})["floor"]


def show_in_floors(what, taken, floor, budget):
    show(f"{what} ({1000 * taken:,.1f} ms; F {1000 * floor:.2f})", taken / floor, budget, "F")


def show_tenfold(ratio):
    show("  with ten times the days", ratio, 1.25, "×")


def show(what, figure, budget, unit):
    verdict = "" if budget is None else f"budget {budget:g}{'' if figure <= budget else ': MISSED'}"
    print(
        f"{what:<80}{round(figure, 2 if figure < 100 else None):>8,g} {unit:<9}{verdict}",
        flush=True,
    )
