"""Fills a store with games, and opens the screens that show them."""

from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.pilot.choose import make_pilot
from glsnake.records.store import Store
from glsnake.work import Job
from tests.host import CharacterHost

TERMINAL = CharacterHost((39, 22))
"""One of 80x24."""


def played(mode="meadow", ticks=60, finish=True, seed=1, **flags):
    """Well for so many ticks, and then, to finish, straight on into something."""
    match, pilot = Match.begin(Options(mode, seed=seed, flags=flags)), make_pilot("best", 0, 1)
    while not match.game.outcome and (finish or match.game.tick < ticks):
        match.step(pilot(match.game) if match.game.tick < ticks else None)
    match.run.finished = finish
    return match.run


def opened(driver, screen, *runs):
    for run in runs:
        driver.app.store.keep(run)
    getattr(driver.app.open, screen)()
    return settled(driver)


def settled(driver):
    """With every picture made."""
    driver.advance()
    driver.wait(0)
    return driver


def forbid_waiting_for_the_store(monkeypatch):
    """From now on, the store may be read only within a job."""
    running, run_a_slice = [], Job.run_a_slice

    def noted(job):
        running.append(job)
        run_a_slice(job)
        running.pop()

    def only_in_a_job(read):
        def checked(*arguments, **options):
            assert running, "a screen waited for the store"
            return read(*arguments, **options)

        return checked

    monkeypatch.setattr(Job, "run_a_slice", noted)
    for name in ("unfinished", "tables", "top", "scores", "cleared", "days", "totals", "load"):
        monkeypatch.setattr(Store, name, only_in_a_job(getattr(Store, name)))


def listed(driver):
    return [(item.text.strip(), item.value) for item in driver.view.panel.choices if item.text]


def squares(canvas, *shapes):
    return {at for at, tile in canvas.tiles.items() if tile.shape in shapes}
