"""The screen on which people join a brawl or a match in the arena."""

import json

import pytest

from glsnake import Direction
from glsnake.levels.pits import pits
from glsnake.match.lineup import Lineup
from glsnake.match.match import Match
from glsnake.records.replay import load
from glsnake.screens.launch import resume
from glsnake.screens.play.phase import Phase

UP, RIGHT, DOWN, LEFT = Direction


@pytest.fixture
def at_home(start, record):
    driver = start("meadow", record=record)
    driver.app.open.home()
    driver.advance()
    return driver


@pytest.fixture
def record(tmp_path):
    return tmp_path / "match.json"


@pytest.fixture
def joining(at_home):
    at_home.press("b")
    return at_home


def seats(driver):
    (block,) = (block for block in driver.view.panel.blocks if block.kind == "cards")
    return [f"{item.text} {item.value}" for item in block.items]


def facings(driver):
    return [queue.facing for queue in driver.play.match.seats.queues]


def test_two_people_get_from_home_to_a_duel_in_four_presses(at_home):
    at_home.press("b", "w", "up", "enter")
    rules = at_home.game.rules
    assert (rules.mode, rules.players, rules.bots, at_home.view.count) == ("brawl", 2, 0, "3")
    assert facings(at_home) == [snake.heading for snake in at_home.game.snakes]


def test_each_sees_their_snake_and_its_keys_and_a_person_alone_has_a_bot(joining):
    assert seats(joining) == ["Join WASD", "Join arrows", "Join IJKL", "Join 8456"]
    joining.press("k")
    assert seats(joining) == ["Blue IJKL", "Orange bot", "Join WASD", "Join arrows"]
    joining.press("enter pad3")
    assert seats(joining) == ["Blue IJKL", "Orange pad 3", "Join WASD", "Join arrows"]


def test_each_steers_with_what_they_joined_with_also_in_a_rematch_and_a_resumed_match(
    joining, record
):
    def check():
        joining.press("i", "down pad3", "up", "up pad2")
        assert facings(joining) == [UP, DOWN]
        joining.press("k", "w")  # The first keys that nobody has stand in for the pad.
        assert facings(joining) == [DOWN, UP]
        assert [part.text for part in joining.view.status[:2]] == ["Pink 5", "Orange 5"]

    joining.press("i", "enter pad3", "l", "enter pad3")
    check()
    for queue in joining.play.match.seats.queues:
        queue.clear()
    joining.ticks(1)
    joining.play.session.start_again()
    check()
    resume(joining.app, load(record))
    joining.press("i", "down pad3")  # Both are ready.
    check()


def test_a_person_alone_also_has_the_usual_keys(joining):
    joining.press("j", "enter")
    for key, way in (("i", UP), ("down", DOWN), ("w", UP), ("down pad2", DOWN)):
        joining.press(key)
        assert facings(joining) == [way]


def test_a_colour_can_be_taken_from_a_bot_but_not_from_a_person(joining):
    joining.press("w", "up", "space", "d")
    assert seats(joining)[:3] == ["Pink WASD", "Orange arrows", "Blue bot"]
    joining.press("a", "a")
    assert seats(joining)[0] == "Slate WASD"


def test_whoever_leaves_takes_no_colour_from_the_others(joining):
    joining.press("enter pad1", "w", "up", "backspace pad1")
    assert seats(joining)[:2] == ["Orange WASD", "Pink arrows"]
    joining.press("backspace")
    assert seats(joining)[:2] == ["Orange WASD", "Pink bot"]


def test_bots_fill_only_the_seats_asked_for_and_give_way_to_people(joining):
    joining.press("w", "space", "space")
    assert [seat.endswith("bot") for seat in seats(joining)] == [False, True, True, True]
    joining.press("up", "i", "8", "enter pad1")
    assert not any(seat.endswith("bot") for seat in seats(joining))
    assert joining.view.hint == "There is no seat left."


def test_the_bots_of_a_person_alone_are_remembered_but_stay_out_of_a_duel(joining):
    joining.press("w", "space", "space", "enter")
    for keys, bots in (("w",), 3), (("w", "up"), 0):
        joining.app.open.joining()
        joining.press(*keys, "enter")
        assert joining.game.rules.bots == bots


def test_the_field_and_the_skill_are_choices_behind_it_and_are_remembered(joining):
    joining.press("w", "tab")
    joining.choose("Field", "Bots", side=1)
    joining.press("enter", "enter")
    joining.app.open.joining()
    joining.press("w", "enter")
    assert (joining.game.rules.level, joining.play.match.options.opponents) == (pits()[0], "hard")


def test_a_pointer_alone_can_join_and_start(joining):
    for choice in (0, 0, 4):
        joining.app.click(choice, 0, joining.now)
    assert (joining.view.count, joining.view.status[0].text) == ("3", "Orange 5")


def test_bots_can_be_watched(joining):
    joining.press("tab")
    joining.choose("Watch bots")
    assert (joining.game.rules.players, joining.play.loop.phase) == (0, Phase.RUNNING)


def test_from_a_match_it_opens_with_those_who_are_playing(joining):
    joining.press("up", "w", "enter", "escape")
    joining.choose("Players and field")
    assert seats(joining)[:2] == ["Blue arrows", "Orange WASD"]


@pytest.mark.parametrize(
    "notes",
    [{"controls": "keys1 keys1"}, {"controls": "keys1"}, {"controls": 7}, {"skins": "0 1 9"}],
    ids=json.dumps,
)
def test_notes_that_make_no_sense_are_passed_over(start, notes):
    run = start("brawl", players=2).play.match.run
    run.options |= notes
    assert Match(run).lineup == Lineup()
