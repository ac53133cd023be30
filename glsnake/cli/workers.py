"""Seeds shared out among processes that never outlive the command."""

import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, TypeVar

from glsnake.errors import InputError

Result = TypeVar("Result")
MOST_ON_WINDOWS = 61
"""It cannot wait for more pipes at once."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def share_out(
    task: Callable[[int], Result], seeds: range, jobs: int
) -> Generator[Result, None, None]:
    """Yield `task(seed)` for every seed, in any order. Closing the generator ends the workers."""
    jobs = min(jobs, len(seeds))
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    if jobs == 1:
        yield from map(task, seeds)
        return
    context = get_context("spawn")
    workers: list[BaseProcess] = []
    waiting: dict[Connection, range] = {}  # The seeds that each worker has yet to report on.
    try:
        for job in range(jobs):
            inbox, outbox = context.Pipe(duplex=False)
            waiting[inbox] = seeds[job::jobs]
            with outbox:
                _start(context.Process(target=_work, args=(task, waiting[inbox], outbox)), workers)
        while waiting:
            ready = wait(list(waiting))
            for inbox in [inbox for inbox in waiting if inbox in ready]:
                yield _receive(inbox, waiting[inbox][0])
                waiting[inbox] = waiting[inbox][1:]
                if not waiting[inbox]:
                    del waiting[inbox]
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()


def _start(worker: BaseProcess, workers: list[BaseProcess]) -> None:
    # Ctrl-C goes to every process in the terminal. A worker inherits the deafness to it, so it
    # prints no traceback even while it is starting; the parent ends it instead.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
        workers.append(worker)
    except OSError as error:
        raise InputError(f"cannot start a worker: {error.strerror}; use fewer --jobs") from error
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(task: Callable[[int], Result], seeds: range, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):
        try:
            for seed in seeds:
                outbox.send(task(seed))
        except InputError as error:
            outbox.send(error)


def _die_with_parent() -> None:
    """SIGKILL and SIGHUP give the parent no chance to end its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _receive(inbox: Connection, seed: int) -> Any:
    try:
        result = inbox.recv()
    except EOFError:
        raise InputError(
            f"the process that played seed {seed} died: try that seed with --jobs 1"
        ) from None
    if isinstance(result, InputError):
        raise result
    return result
