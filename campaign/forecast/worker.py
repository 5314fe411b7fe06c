"""The processes that play forecasts. In a server thread they would slow every other page.

They import this module, so nothing here may import Django.
"""

import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache, partial
from threading import BoundedSemaphore, Thread

from rules.day.forecast.journey import Journey
from rules.day.forecast.tally import Forecast, play_runs

# Each takes about 25 MB, from the first forecast on.
WORKERS = min(os.cpu_count() or 1, 3)
# The first is soon done. Later ones grow, since nothing is played while the page asks for the next.
_FIRST_BATCH, _GROWTH, _LARGEST_BATCH = 2000, 6, 32_000

# Each holds one of the server's threads while it waits.
_waiting = BoundedSemaphore(2)


def after_a_batch(forecast: Forecast, journey: Journey) -> Forecast:
    """The forecast after one more batch, or as it was if the workers have enough to do."""
    if not _waiting.acquire(blocking=False):
        return forecast
    try:
        if forecast.runs:
            return _with_more(forecast, journey, min(_GROWTH * forecast.work, _LARGEST_BATCH))
        # One run says how many make a batch.
        forecast = _with_more(forecast, journey, 0)
        is_short = forecast.work < _FIRST_BATCH
        return _with_more(forecast, journey, _FIRST_BATCH) if is_short else forecast
    except BrokenExecutor:
        _pool.cache_clear()
        return forecast
    finally:
        _waiting.release()


def _with_more(forecast: Forecast, journey: Journey, work: int) -> Forecast:
    runs = forecast.next_runs(work)
    shares = [runs[first::WORKERS] for first in range(min(WORKERS, len(runs)))]
    return sum(_pool().map(partial(play_runs, journey), shares), forecast)


@cache
def _pool() -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _settle_in)
    # A pool starts a process only for a task that finds none idle. These start them together.
    for _ in range(WORKERS):
        pool.submit(int)
    return pool


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    """Even if it is killed, and so never says goodbye."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
