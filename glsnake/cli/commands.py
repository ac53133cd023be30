"""What each command does. Each imports only what it needs, to keep start-up light."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from glsnake.art.themes import THEMES
from glsnake.cli.session import show
from glsnake.errors import InputError, printable
from glsnake.match.options import Setup
from glsnake.records.paths import Paths, find_paths
from glsnake.records.settings import Settings, load_settings
from glsnake.records.store import Store
from glsnake.rules.game import random_seed
from glsnake.rules.modes import MODES
from glsnake.ui.app import App
from glsnake.ui.keys import KEYSETS
from glsnake.ui.screens.play import new_game, resume

RULE_FLAGS = ("interval", "edges", "food_chance", "length", "players", "bots")


def play(args: Namespace) -> int:
    app = _app(args)
    _choose_game(app.setup, args, app.paths)
    rules = app.setup.rules()
    if args.step and rules.players != 1:
        raise InputError("--step needs exactly one person: leave it out, or use --players 1")
    return show(app, args, lambda: new_game(app, app.setup))


def resume_latest(args: Namespace) -> int:
    app = _app(args)
    saved = app.store.unfinished()
    if not saved:
        why = f" ({app.store.problem})" if app.store.problem else ""
        raise InputError(f"there is no unfinished game{why}: start one with 'glsnake'")
    run = app.store.load(saved[0].id)
    if args.step and run.game.rules.players != 1:
        raise InputError(
            "--step needs exactly one person, and the saved game has not: leave it out"
        )
    return show(app, args, lambda: resume(app, run))


def replay(args: Namespace) -> int:
    from glsnake.cli import verify
    from glsnake.records.replay import load

    run = load(args.file)
    if args.check or args.trace:
        return verify.check(run) if args.check else verify.trace(run)
    app = _app(args)
    if args.gif:
        from glsnake.cli.gif import export

        _check_writable(args.gif)
        if args.gif.exists() and args.gif.samefile(args.file):
            raise InputError("the GIF would overwrite the replay: give it another name")
        return export(run, args.gif, THEMES[app.settings.theme], args.window)
    from glsnake.ui.screens.watch import Watch

    watch = Watch(app, run)
    watch.paused = args.step
    return show(app, args, lambda: app.push(watch))


def edit(args: Namespace) -> int:
    from glsnake.editor.opening import open_editor

    app = _app(args)
    open_editor(app, args.file, args.resolution)
    return show(app, args, lambda: None)


def scores(args: Namespace) -> int:
    from glsnake.cli import scores

    store = Store(find_paths().store)
    try:
        return scores.run(store, args.json)
    finally:
        store.close()


def levels(args: Namespace) -> int:
    from glsnake.cli import levels

    return levels.run(args.files, find_paths().levels, args.json)


def autoplay(args: Namespace) -> int:
    from glsnake.cli import autoplay

    paths = find_paths()
    settings = _settings(paths)
    setup = Setup(config=settings.game)
    _choose_game(setup, args, paths)
    return autoplay.run(
        setup.rules(),
        seed=random_seed() if args.seed is None else args.seed,
        games=args.games,
        jobs=args.jobs,
        pilot=args.pilot or "best",
        opponents=setup.opponents,
        record_dir=args.record,
        as_json=args.json,
    )


def doctor(args: Namespace) -> int:
    from glsnake.cli import doctor

    return doctor.run()


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "": play,
    "resume": resume_latest,
    "replay": replay,
    "scores": scores,
    "levels": levels,
    "edit": edit,
    "autoplay": autoplay,
    "doctor": doctor,
}


def _settings(paths: Paths) -> Settings:
    settings = load_settings(paths.config, THEMES, KEYSETS)
    if settings.warning:
        print(f"glsnake: warning: {settings.warning}", file=sys.stderr)
    return settings


def _app(args: Namespace) -> App:
    """An app with no screen yet: config.toml, with the display flags on top."""
    paths = find_paths()
    settings = _settings(paths)
    for name in ("window", "fullscreen", "theme", "mute"):
        setattr(settings, name, getattr(args, name) or getattr(settings, name))
    settings.fullscreen = args.fullscreen or (settings.fullscreen and not args.window)
    setup = Setup(config=settings.game, opponents=settings.opponents, step=args.step)
    setup.autopilot, setup.pilot = bool(args.autopilot or args.pilot), args.pilot or setup.pilot
    if record := getattr(args, "record", None):
        _check_writable(record)
    app = App(paths, settings, setup, record)
    if settings.warning:
        app.notify("config.toml has a mistake: using defaults")
    return app


def _choose_game(setup: Setup, args: Namespace, paths: Paths) -> None:
    setup.mode, setup.seed = args.mode, args.seed
    if args.opponents and "bots" not in MODES[args.mode]:
        raise InputError("--opponents needs the arena: add --mode arena")
    setup.opponents = args.opponents or setup.opponents
    setup.flags = {key: value for key in RULE_FLAGS if (value := getattr(args, key)) is not None}
    if args.resolution:
        if "lives" in MODES[args.mode]:
            raise InputError(f"{args.mode}'s levels set the resolution: leave --resolution out")
        setup.flags["width"], setup.flags["height"] = args.resolution
    if args.level:
        from glsnake.levels.library import find

        setup.level = find(args.level, paths.levels)


def _check_writable(path: Path) -> None:
    """Fail now rather than after a whole game."""
    import os
    from tempfile import TemporaryFile

    name = printable(str(path))
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises on a name that is too long
        raise InputError(f"{name} is a folder: name a file")
    try:
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror}; choose another place") from None
