"""Where the settings, the store and the user's levels live."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from glsnake.errors import MachineError


@dataclass(frozen=True)
class Paths:
    """The files and folders that the game keeps."""

    config: Path
    store: Path
    levels: Path
    recovery: Path
    """The folder for the editor's unsaved work."""

    @property
    def state(self) -> Path:
        return self.store.with_name("state.json")


def find_paths() -> Paths:
    """Use GLSNAKE_HOME if it is set, else the platform's folders. Creates nothing."""
    if home := os.environ.get("GLSNAKE_HOME"):
        config = data = _in_full(home)
    else:
        import platformdirs

        config = platformdirs.user_config_path("glsnake", appauthor=False)
        data = platformdirs.user_data_path("glsnake", appauthor=False)
        if sys.platform == "darwin":
            config = _folder_in_use(config, "XDG_CONFIG_HOME", "config.toml")
            data = _folder_in_use(data, "XDG_DATA_HOME", "glsnake.db", "levels", "recovery")
    return Paths(config / "config.toml", data / "glsnake.db", data / "levels", data / "recovery")


def _in_full(home: str) -> Path:
    try:
        # Unlike Path.expanduser, this leaves an unknown ~user as it is, and does not raise.
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    except FileNotFoundError:
        raise MachineError("the current folder is gone: give GLSNAKE_HOME a full path") from None


def _folder_in_use(usual: Path, variable: str, *names: str) -> Path:
    """On a Mac only newer platformdirs heed the XDG variable, so files may be in either place."""
    folders = [usual, Path.home() / "Library/Application Support/glsnake"]
    if (named := Path(os.environ.get(variable, ""))).is_absolute():
        folders.append(named / "glsnake")
    for name in names:
        for folder in folders:
            if os.path.exists(folder / name):  # noqa: PTH110 - Path's raises in a barred folder
                return folder
    return usual
