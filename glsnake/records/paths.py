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

    @property
    def replays(self) -> Path:
        return self.store.with_name("replays")


def find_paths() -> Paths:
    """Use GLSNAKE_HOME if it is set, else the platform's folders. Creates nothing."""
    if home := os.environ.get("GLSNAKE_HOME"):
        config = data = _in_full(home)
    else:
        import platformdirs

        config = platformdirs.user_config_path("glsnake", appauthor=False)
        data = platformdirs.user_data_path("glsnake", appauthor=False)
        if sys.platform == "darwin":
            config, data = _folders_on_a_mac(config, data)
    return Paths(config / "config.toml", data / "glsnake.db", data / "levels", data / "recovery")


def _in_full(home: str) -> Path:
    try:
        # Unlike Path.expanduser, this leaves an unknown ~user as it is, and does not raise.
        return Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    except FileNotFoundError:
        raise MachineError("the current folder is gone: give GLSNAKE_HOME a full path") from None


def _folders_on_a_mac(usual_config: Path, usual_data: Path) -> tuple[Path, Path]:
    """There, only newer platformdirs heed the XDG variables, so files may be in either place."""
    from platformdirs.unix import Unix

    library, xdg = Path.home() / "Library/Application Support/glsnake", Unix("glsnake")
    config_folders, data_folders = [usual_config, library], [usual_data, library]
    if _is_a_full_path("XDG_CONFIG_HOME"):
        config_folders.append(xdg.user_config_path)
    if _is_a_full_path("XDG_DATA_HOME"):
        data_folders.append(xdg.user_data_path)
    return (
        _folder_in_use(config_folders, ["config.toml"]),
        _folder_in_use(data_folders, ["glsnake.db", "levels", "recovery"]),
    )


def _is_a_full_path(variable: str) -> bool:
    return Path(os.environ.get(variable, "")).is_absolute()


def _folder_in_use(folders: list[Path], names: list[str]) -> Path:
    """The one that holds the earliest of these names, or else the first."""
    for name in names:
        for folder in folders:
            if os.path.exists(folder / name):  # noqa: PTH110 - Path's raises in a barred folder
                return folder
    return folders[0]
