"""Nothing is lost in a browser: not to a reload, another tab, a new build or no connection."""

from contextlib import closing

from glsnake.records.store import Store
from glsnake.web.main import FULL, REFUSED
from glsnake.web.site.build import BUILD_NAME
from glsnake.work import SliceWorker

SAVED_TICKS = "[app.store.load(entry.id).ticks for entry in app.store.unfinished()]"
SCORES = "app.store.totals().games"


def finish_a_game(you):
    you.press("1")
    you.steer_until("ArrowUp", "match.run.finished")


def begin_a_game(you):
    """One that goes round and round, so that it cannot end by itself."""
    you.run("""
from glsnake.match.options import Options
from glsnake.screens.launch import new_game
new_game(tab.app, Options("classic", seed=1, flags={"edges": "wrap", "interval": 50}))
""")
    you.steer_until("ArrowUp", "match.game.tick > 2")


def test_a_reload_a_second_tab_and_a_closed_tab(new_tab, host, tmp_path):
    first = new_tab().open(host.address)
    finish_a_game(first)
    begin_a_game(first)
    reached = first.peek("match.game.tick")
    first.reload()  # In full flight.
    [saved] = first.peek(SAVED_TICKS)
    assert (saved >= reached, first.peek(SCORES)) == (True, 1)
    first.until_told("Continue")
    first.press("c")
    first.until(f"match.game.tick == {saved}")
    first.steer_until("ArrowLeft", f"match.game.tick > {saved}")

    second = new_tab().open(host.address)
    assert "Open in another tab" in second.status
    second.choose("Play here")
    second.until_told("Continue")
    first.until_told("Open in another tab")
    [handed_over] = second.peek(SAVED_TICKS)
    assert handed_over > saved

    second.press("c")
    second.until(f"match.game.tick == {handed_over}")
    second.steer_until("ArrowUp", f"match.game.tick > {handed_over}")
    with second.page.expect_event("close"):
        second.page.close(run_before_unload=True)
    first.choose("Play here")
    first.until_told("Continue")
    assert first.peek(SAVED_TICKS)[0] > handed_over

    first.press("Escape")
    with first.page.expect_download() as download:
        first.choose("Options", "Download")
    download.value.save_as(tmp_path / "glsnake.db")
    with closing(Store(tmp_path / "glsnake.db", SliceWorker())) as store:
        assert (len(store.unfinished()), store.totals().games, store.problem) == (1, 1, None)


def publish_a_new_build(folder):
    [old] = [each for each in folder.iterdir() if BUILD_NAME.fullmatch(each.name)]
    new = old.rename(folder / "game-000000000000")
    for file in (folder / "index.html", folder / "offline.js", new / "page.html"):
        file.write_text(file.read_text().replace(old.name, new.name))
    return new.name


def test_a_new_build_replaces_the_old_one_and_then_starts_offline(new_tab, host):
    you = new_tab().open(host.address)
    you.page.evaluate("navigator.serviceWorker.ready")
    finish_a_game(you)
    begin_a_game(you)
    you.run("tab.app.open.puzzle_editor()")
    you.press("Space")  # A wall that is never saved.
    build = publish_a_new_build(host.folder)
    you.reload()
    assert build in you.page.get_attribute("script", "src")
    you.page.evaluate(
        """async (only) => {
          while (String(await caches.keys()) !== only) await new Promise(requestAnimationFrame);
        }""",
        f"{host.address} {build}",
    )
    host.stop()
    you.devtools.send("Network.clearBrowserCache")
    you.reload()
    you.until_told("Continue")
    assert (len(you.peek(SAVED_TICKS)), you.peek(SCORES)) == (1, 1)
    assert you.peek("app.open.has_unsaved_work()")


def test_with_storage_refused_the_game_plays_on_and_says_so(new_tab, host):
    you = new_tab()
    you.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    you.open(host.address).until_noticed(REFUSED)
    finish_a_game(you)
    assert you.peek(SCORES) == 1


def test_what_a_full_storage_would_not_take_is_stored_once_there_is_room(new_tab, host):
    you = new_tab()
    origin = {"origin": host.address.removesuffix("/games/snake/")}
    you.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 20_000})
    you.open(host.address)
    begin_a_game(you)
    you.press("p")
    you.until_noticed(FULL)
    you.devtools.send("Storage.overrideQuotaForOrigin", origin)
    assert len(you.reload().peek(SAVED_TICKS)) == 1
