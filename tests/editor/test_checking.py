from glsnake.editor import checker
from glsnake.screens.play.screen import Play


def test_a_problem_is_marked_explained_and_cleared(desk):
    assert "OK" in desk.status
    desk.drag((4, 4))
    assert desk.flagged == {(3, 4)}
    assert "1 error" in desk.status
    desk.press("c")
    assert "faces a wall: turn it or move it" in desk.panel_text
    desk.press("enter")
    assert desk.view.markers[0].cell == (3, 4)
    assert desk.view.hint.startswith("The start faces a wall")
    desk.press("u")
    assert not desk.flagged


def test_sealed_floor_is_a_warning_that_can_be_played(desk):
    desk.press("3")
    desk.drag((6, 2), (8, 4))
    assert desk.flagged == {(7, 3)}
    assert "1 warning" in desk.status
    desk.press("t")
    assert isinstance(desk.app.screens.top, Play)


def test_a_level_with_an_error_is_not_tried(desk):
    desk.drag((3, 4), erase=True)
    assert desk.view.hint.startswith("There is no start")
    desk.press("t")
    assert desk.title == "Mend this first"


def test_a_trial_comes_back_to_the_same_work(desk):
    desk.press("up space t")
    assert desk.tile(6, 3).shape == "wall"
    assert desk.tile(3, 4).shape == "head"
    desk.press("escape")
    assert desk.app.screens.top is desk.screen
    assert desk.tile(3, 4).shape == "start"
    desk.press("u")
    assert not desk.level.walls


def test_the_largest_field_is_checked_only_when_input_pauses(open_desk, path, monkeypatch):
    checked = []
    monkeypatch.setattr(checker, "check", lambda level: checked.append(level) or [])
    desk = open_desk(path, (500, 500))
    for _ in range(10):
        desk.press("space right")
        desk.wait(1)
    assert not checked
    assert "OK" not in desk.status
    while desk.deadline:
        desk.wait(desk.deadline - desk.now)
    assert checked == [desk.level]
    assert "OK" in desk.status
