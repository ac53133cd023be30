"""Saves a film as an animated GIF. Importing this needs Pillow."""

from pathlib import Path

from glsnake.advice import install_command
from glsnake.errors import InputError, MachineError, printable
from glsnake.files import write_atomically
from glsnake.pixels.film import Film
from glsnake.work import Work

try:
    from glsnake.pixels.camera import Camera
    from glsnake.pixels.gif_encoder import GifEncoder
except ImportError:
    raise MachineError(f"GIF export needs Pillow: {install_command('Pillow')}") from None


def save_gif(film: Film, path: Path) -> Work[None]:
    """Yields the share that is done after each frame, so that it can be run in slices.

    The file is written when the last has been taken. Raises InputError if it cannot be.
    """
    camera, encoder = Camera(film.size), GifEncoder()
    for shot in film.shots():
        if shot:
            encoder.add(camera.shoot(shot.view, shot.time), shot.milliseconds)
        yield film.progress
    try:
        write_atomically(path, encoder.finish())
    except OSError as error:
        raise InputError(f"cannot write {printable(str(path))}: {error.strerror}") from None
