"""Where the settings, the store and the user's levels live."""

import os
from dataclasses import dataclass
from pathlib import Path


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
        # Unlike Path.expanduser, this leaves an unknown ~user as it is, and does not raise.
        config = data = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
    else:
        import platformdirs

        config = platformdirs.user_config_path("glsnake", appauthor=False)
        data = platformdirs.user_data_path("glsnake", appauthor=False)
    return Paths(config / "config.toml", data / "glsnake.db", data / "levels", data / "recovery")
