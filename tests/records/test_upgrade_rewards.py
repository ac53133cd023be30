"""What was won with an earlier release stays won, and its scores earn today's medals."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from glsnake.art.decor import PATTERNS
from glsnake.levels.campaign import campaign
from glsnake.levels.stars import COURSES, Course
from glsnake.match.medals import challenges
from glsnake.screens.rewards import Rewards
from tests.records.plays import V1, crash, scored

V2_STORE = V1.with_name("v2") / "glsnake.db"


@pytest.fixture
def upgraded(tmp_path, open_store):
    def upgrade(sample, *statements):
        path = shutil.copy(sample, tmp_path / "glsnake.db")
        with closing(sqlite3.connect(path)) as db, db:
            for statement in statements:
                db.execute(statement)
        return open_store(path)

    return upgrade


@pytest.fixture
def impossible_pars(monkeypatch):
    for name, course in COURSES.items():
        monkeypatch.setitem(COURSES, name, Course(course.seed, 2, 1))


@pytest.mark.parametrize(
    ("sample", "bests"),
    [
        (V1 / "glsnake.db", {"classic": 65}),
        (V1 / "lived-in.db", {"classic": 21, "retro": 16, "arcade": 67, "burrow": 78}),
        (V2_STORE, {"classic": 65, "meadow": 21}),
    ],
)
def test_stored_scores_earn_their_medals(upgraded, sample, bests):
    rewards = Rewards.read(upgraded(sample))
    assert rewards.bests == bests
    for name, score in bests.items():
        assert rewards.medals(name) == challenges()[name].marks.won(score)
    assert sum(map(rewards.medals, bests)) > 0


def test_a_twists_score_from_before_its_revision_counts(store):
    store.keep(crash(scored(3, mode="meadow", twists=["walls"], revision=0)))
    assert Rewards.read(store).best("walls") >= 3


@pytest.mark.parametrize(
    ("sample", "stars", "patterns"),
    [(V1 / "glsnake.db", 1, 0), (V1 / "lived-in.db", 4, 1), (V2_STORE, 3, 2)],
)
def test_the_frozen_stores_keep_their_stars_and_patterns(
    upgraded, impossible_pars, sample, stars, patterns
):
    rewards = Rewards.read(upgraded(sample))
    assert rewards.total_stars == stars
    assert rewards.kept_patterns == set(PATTERNS[1 : 1 + patterns])


@pytest.mark.parametrize(("time_ms", "stars"), [(15_000, 3), (15_001, 2), (21_000, 2), (21_001, 1)])
def test_a_time_keeps_the_stars_of_its_day(upgraded, impossible_pars, time_ms, stars):
    store = upgraded(V2_STORE, f"UPDATE cleared SET time_ms = {time_ms}")
    assert Rewards.read(store).stars(campaign()[0]) == stars


def test_whoever_had_every_pattern_has_them_still(upgraded):
    rows = [f"INSERT OR REPLACE INTO cleared VALUES ('{level.name}', 1)" for level in campaign()]
    rewards = Rewards.read(upgraded(V2_STORE, *rows))
    assert rewards.total_stars == 96
    assert (rewards.patterns, rewards.next_pattern) == ([*PATTERNS], None)


def test_a_save_that_was_deleted_is_gone(upgraded):
    store = upgraded(V2_STORE)
    store.unfinished()
    with closing(sqlite3.connect(store.path)) as db:
        assert ("deleted",) not in db.execute("SELECT state FROM runs").fetchall()
