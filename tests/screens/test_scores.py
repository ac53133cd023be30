import sys

from glsnake.records.entry import stopwatch
from glsnake.records.replay import load, save
from glsnake.screens.watch import Watch
from tests.screens.shelf import listed, opened, played, settled


def test_each_table_shows_its_best_and_what_sets_it_apart(start):
    poor, good, sprint = played(ticks=30), played(ticks=90), played(sprint=True, goal=3)
    twisted = played(twists=("walls", "wings"))
    driver = opened(start(), "scores", poor, good, sprint, twisted, played("classic", 0))
    assert listed(driver)[:-2] == [
        ("Meadow: walls + wings", str(twisted.score)),
        ("Sprint: 3 apples", stopwatch(sprint.time_ms)),
        ("Meadow", str(good.score)),
    ]
    assert [badge.text for badge in driver.view.panel.choices[0].badges] == ["walls", "wings"]
    driver.choose("Meadow")
    assert [value for _, value in listed(driver)] == [str(good.score), str(poor.score)]


def test_a_long_name_is_whole_in_the_note(start):
    run = played(ticks=400, sprint=True, goal=10)
    run.games[0].marks.add("step")
    assert "10 apples, step by step" in opened(start(), "scores", run).view.panel.note


def test_with_no_score_it_says_what_would_count(start):
    assert "with a point" in opened(start(), "scores", played("classic", 0)).text


def test_the_stats_add_up_what_was_played(start):
    runs = played(ticks=30), played(ticks=90)
    driver = opened(start(), "scores", *runs)
    driver.choose("Stats")
    stats = dict(listed(driver))
    assert (stats["Games"], stats["Apples"]) == ("2", str(sum(run.score for run in runs)))


def test_an_exported_score_can_be_watched_and_raced_from_the_folder(start, home):
    run = played(seed=5)
    driver = opened(start(), "scores", run)
    driver.choose("Meadow", "1.", "Export", "OK")
    [path] = (home / "replays").iterdir()
    assert load(path).score == run.score
    opened(driver, "scores").choose("Replays", "meadow")
    settled(driver).choose("Watch")
    assert isinstance(driver.app.screens.top, Watch)
    driver.app.screens.pop()
    driver.choose("Race")
    assert (driver.game.seed, driver.game.rules, driver.game.tick) == (5, run.rules, 0)


def test_a_file_that_is_no_replay_or_was_altered_gives_a_message(start, home):
    run, folder = played(), home / "replays"
    run.games[0] = run.games[0].frozen()
    run.games[0].turns[:9] = b"\1" * 9
    folder.mkdir(parents=True)
    save(run, folder / "altered.json")
    escape = "" if sys.platform == "win32" else "\x1b"  # Windows allows none in a name.
    (folder / f"notes{escape}.json").write_text("hello")
    driver = opened(start(), "scores")
    driver.choose("Replays")
    assert "\x1b" not in driver.text
    for name, complaint in (("altered", "was altered"), ("notes", "cannot play")):
        driver.choose(name)
        assert complaint in " ".join(settled(driver).text.split())
        driver.choose("OK")
        assert driver.view.panel.title == "Replays"
