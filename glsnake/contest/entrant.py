"""The referee's side of a bot: it starts the bot's process, asks it, and keeps the time."""

from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic

from glsnake.contest.bot_side import Begin, Failed, Move, Reached, serve
from glsnake.errors import InputError
from glsnake.processes import SPAWN, start
from glsnake.rules.geometry import Direction

SECONDS_TO_MOVE, SECONDS_TO_LOAD = 1, 10
LONGEST_WAIT = 0.1
"""Time is counted in short waits, so that Ctrl-Z or a closed lid costs a bot only one of them."""


class Entrant:
    """A bot that hangs or exits gets a new process for its next round."""

    def __init__(self, spec: str) -> None:
        self._spec = spec
        self._running: tuple[BaseProcess, Connection] | None = None
        self.last_place = ""
        """Where the bot had got to in the last traced question, such as " on line 4"."""

    def ask(self, question: Begin | Move, is_traced: bool = False) -> Direction | Failed | None:
        _, pipe = self._running or self._start()
        is_loading = isinstance(question, Begin)
        seconds = SECONDS_TO_LOAD if is_loading else SECONDS_TO_MOVE
        try:
            pipe.send((question, is_traced))
            return self._answer(pipe, seconds)
        except TimeoutError:
            what = f"took over {seconds} s to {'load' if is_loading else 'move'}"
        except (EOFError, OSError):
            what = "ended its process"
        self.close()
        return Failed(what)

    def close(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            process.kill()
            process.join()
            process.close()
            pipe.close()

    def _start(self) -> tuple[BaseProcess, Connection]:
        ours, theirs = SPAWN.Pipe()
        with theirs:
            self._running = start(serve, self._spec, theirs), ours
        with suppress(EOFError):
            ours.recv()  # Python's own start is not on the bot's clock.
            return self._running
        raise InputError("a bot's process died before it began: use fewer --jobs")

    def _answer(self, pipe: Connection, seconds: float) -> Direction | Failed | None:
        while seconds > 0:
            began = monotonic()
            if pipe.poll(LONGEST_WAIT):
                answer: Direction | Failed | Reached | None = pipe.recv()
                if not isinstance(answer, Reached):
                    return answer
                self.last_place = answer.place
            seconds -= min(LONGEST_WAIT, monotonic() - began)
        raise TimeoutError
