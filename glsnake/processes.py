"""Work shared out among processes that never outlive the command."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple, NoReturn, TypeVar

from glsnake.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_ON_WINDOWS = 61
"""It cannot wait for more pipes at once."""
SECONDS_TO_END = 0.5
SPAWN = get_context("spawn")
"""The one way to start a process that every system has."""


class Died(NamedTuple):
    """Comes in place of a result whose worker has died. Its later items are left undone."""

    item: Any


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def share_out(
    task: Callable[[Item], Result], items: Sequence[Item], jobs: int
) -> Generator[Result | Died, None, None]:
    """Yield `task(item)` for each, in any order. Closing the generator ends the workers."""
    jobs = min(jobs, len(items))
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    workers: list[BaseProcess] = []
    waiting: dict[Connection, range] = {}  # The items that each worker has yet to report on.
    try:
        for job in range(jobs):
            inbox, outbox = SPAWN.Pipe(duplex=False)
            waiting[inbox] = range(job, len(items), jobs)
            with outbox:
                workers.append(start(_work, task, items[job::jobs], outbox, jobs == 1))
        while waiting:
            ready = wait(list(waiting))
            for inbox in [inbox for inbox in waiting if inbox in ready]:
                left = waiting.pop(inbox)
                try:
                    result = inbox.recv()
                except EOFError:
                    yield Died(items[left[0]])
                    continue
                if isinstance(result, InputError):
                    raise result
                if left[1:]:
                    waiting[inbox] = left[1:]
                yield result
    finally:
        _end(workers)


def start(function: Callable[..., None], *arguments: object) -> BaseProcess:
    """Run it in a new process, which ends with this one at the latest."""
    # Else the order of a set of strings differs from process to process, and a bot's moves with it.
    os.environ.setdefault("PYTHONHASHSEED", "0")
    process = SPAWN.Process(target=_as_a_child, args=(function, *arguments))
    # Ctrl-C goes to every process in the terminal. A child inherits the deafness to it, so it
    # prints no traceback even while it is starting; the parent ends it instead.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    except OSError as error:
        raise InputError(f"cannot start a process: {error.strerror}; use fewer --jobs") from error
    finally:
        signal.signal(signal.SIGINT, handler)
    return process


def _end(workers: list[BaseProcess]) -> None:
    """Each gets a moment to end the processes that it has started itself."""
    for worker in workers:
        worker.terminate()
    deadline = monotonic() + SECONDS_TO_END
    for worker in workers:
        worker.join(max(0, deadline - monotonic()))
        worker.kill()
        worker.join()


def _as_a_child(function: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: _die())
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(ConnectionError, EOFError):
        function(*arguments)


def _work(
    task: Callable[[Item], Result], items: Sequence[Item], outbox: Connection, is_alone: bool
) -> None:
    if is_alone:  # It may have the keyboard, as for a bot's breakpoint().
        with suppress(OSError):
            sys.stdin = open(0, closefd=False)  # noqa: SIM115
    try:
        for item in items:
            outbox.send(task(item))
    except InputError as error:
        outbox.send(error)


def _die_with_parent() -> None:
    """SIGKILL and SIGHUP give the parent no chance to end its children."""
    if parent := parent_process():
        parent.join()
        _die()


def _die() -> NoReturn:
    for child in active_children():
        child.kill()
    os._exit(1)
