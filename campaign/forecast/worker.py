"""The process that plays forecasts. In a server thread they would slow every other page.

It imports this module, so nothing here may import Django.
"""

import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache
from random import Random
from threading import BoundedSemaphore, Thread

from rules.core.dice import Dice, FastDice
from rules.day.forecast.journey import Journey
from rules.day.forecast.tally import Forecast, run_batch

# About a third of a second.
BATCH = 4000

# Each holds one of the server's threads while it waits.
_waiting = BoundedSemaphore(2)


def after_a_batch(forecast: Forecast, journey: Journey) -> Forecast:
    """The forecast after one more batch, or as it was if the worker has enough to do."""
    if not _waiting.acquire(blocking=False):
        return forecast
    try:
        return _pool().submit(run_batch, forecast, journey, dice_for, BATCH).result()
    except BrokenExecutor:
        _pool.cache_clear()
        return forecast
    finally:
        _waiting.release()


def dice_for(run: int) -> Dice:
    return FastDice(Random(run).random)


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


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
