"""A page's first save is slow enough to make a game stutter, so it is rehearsed before any."""

from pathlib import Path
from tempfile import TemporaryDirectory

from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.records.sql.database import Database
from glsnake.records.store import Store
from glsnake.work import SliceWorker


def warm_up(store_file: Path) -> None:
    """The browser compiles SQLite as it is used. A first visit also gets its empty store."""
    match = Match.begin(Options("meadow", seed=1))
    match.step()
    with TemporaryDirectory() as folder:
        scrap = Store(Path(folder) / store_file.name, SliceWorker())
        scrap.keep(match.run)
        scrap.close()
    if not store_file.exists():
        Database(store_file).write(lambda db: None)
