"""Passing a level or a game on as a code or a link, and opening one that has come."""

import re
from dataclasses import replace
from datetime import date
from functools import partial

from glsnake.errors import InputError, printable
from glsnake.files import write_atomically
from glsnake.match.daily import Daily
from glsnake.match.kinds import kind_of
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.records import codes
from glsnake.records.replay import verify, verifying
from glsnake.rules.level import Level
from glsnake.screens.launch import (
    new_game,
    open_puzzle,
    puzzle_as_left,
    race,
    resume,
    without_flags,
)
from glsnake.screens.loading import SLICE, Loading
from glsnake.ui.app import App
from glsnake.ui.panel import Item, icon

DAILY = "daily"
"""What follows the "#" in a link to today's game."""


def link(app: App, code: str) -> str:
    """The link to a code or to DAILY. Empty if there is no page to link to."""
    address = app.host.address(app.settings)
    return f"{address}#{code}" if address else ""


def share_level(app: App, level: Level) -> None:
    """Raises InputError for a level that cannot be played."""
    _share(app, codes.code_of(level))


def share_run(app: App, run: Run) -> None:
    """Raises InputError for a run that is too long."""
    _share(app, codes.code_of(run))


def _share(app: App, code: str) -> None:
    if address := link(app, code):
        copy_text(app, address, "Link copied: send it to a friend")
    else:
        copy_text(app, code, "Code copied: a friend can paste it in")


def copy_text(app: App, text: str, when_copied: str = "Copied: paste it to a friend") -> None:
    """If it may not have reached the clipboard, the player is given it in another way."""

    def report(is_copied: bool) -> None:
        if is_copied:
            app.notice.show(when_copied)
        elif not app.host.show_text("If this is not on your clipboard, copy it from here.", text):
            app.attempt(partial(_save_text, app, text))

    app.last_shared = f"You shared:\n{text}"
    app.host.copy(text, report)


def _save_text(app: App, text: str) -> None:
    path = app.paths.store.with_name("shared.txt")
    shown = printable(str(path), 1000)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, f"{text}\n".encode())
    except OSError as error:
        raise InputError(
            f"nothing could be copied, or written to {shown} ({error.strerror}): "
            "it will be printed when you quit"
        ) from error
    app.last_shared = f"You shared this, which is also in {shown}:\n{text}"
    words = f"It may not be on your clipboard, so it is printed when you quit, and is in {shown}"
    app.open.message("Saved in a file", words)


def share_button(app: App, level: Level) -> Item:
    note = "Copy it, to send to a friend."
    return Item("Share", partial(share_level, app, level), note, icon=icon("share"))


def read_shared(text: str, today: date) -> Daily | Level | Run:
    """What a code or a link holds. A code says more than "#daily" beside it, and so wins."""
    if re.search(rf"(#|%23){DAILY}\b", text) and not codes.START.search(text):
        return Daily(today)
    return codes.read(text)


def open_shared(app: App, text: str) -> None:
    """Open a code, a link or "#daily", even as the first screen. Raises InputError.

    Nothing is stored before the player moves, and a replay is never stored as the player's own.
    """
    thing = read_shared(text, app.today())
    if isinstance(thing, Run) and thing.ticks > SLICE:
        play_it = partial(play_shared, app, thing, without_flags(app))
        app.screens.push(Loading(app, thing.rules, verifying(thing), play_it))
        return
    if isinstance(thing, Run):
        verify(thing)
    play_shared(app, thing, without_flags(app))


def play_shared(app: App, thing: Daily | Level | Run, steering: Options) -> None:
    """A run must have been verified. It is raced, or watched if it has no one ghost."""
    if isinstance(thing, Daily):
        resume(app, thing.new_run(), steering)
    elif isinstance(thing, Level):
        _play_level(app, thing, steering)
    elif kind_of(thing).has_a_ghost:
        race(app, thing, steering)
    else:
        app.open.replay(thing)


def _play_level(app: App, level: Level, steering: Options) -> None:
    if not level.puzzle:
        new_game(app, replace(steering, mode="campaign" if level.goal else "retro", level=level))
    elif app.screens:
        open_puzzle(app, level)
    else:
        resume(app, puzzle_as_left(app.store, level))
