import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake import Direction
from glsnake.rules.food import SPECIALS
from glsnake.rules.twists import TWISTS
from glsnake.screens.play.phase import Phase
from glsnake.settings.actions import ARROWS, COMMANDS, KEYSETS, SEAT_ACTIONS, named_keys
from glsnake.settings.keymap import Keymap
from glsnake.ui.steering import steering_keys
from tests.screens.shelf import listed, opened

ACTIONS = [*COMMANDS, *(action for actions in SEAT_ACTIONS for action in actions)]


def rebind(driver, group, action, key):
    driver.choose(group, action)
    driver.press(key)
    news = " ".join(driver.text.split())
    driver.press("escape")
    return news


def test_the_arena_names_the_keys_that_really_steer():
    keymap = Keymap("vi", {})
    assert keymap.seat_names(2) == ["KHJL", "arrows"]
    assert keymap.seat_names(3) == ["WASD", "arrows", "IJKL"]
    assert [steering_keys(keymap, 3)[key][0] for key in "wk"] == [0, 2]


@pytest.mark.parametrize(("turns", "up"), [(1, "z"), (2, ","), (3, "k")])
def test_key_layouts(start, turns, up):
    opened(start(), "keys").choose(*["Layout"] * turns)
    driver = start()
    driver.press(up)
    driver.ticks(1)
    assert driver.game.snake.head == (20, 18)


def test_a_key_that_is_taken_swaps_the_two_and_says_so(start):
    assert "Swapped: Mute is now W." in rebind(opened(start(), "keys"), "Player 1", "Up", "m")
    driver = start()
    driver.press("m", "w")
    driver.ticks(1)
    assert (driver.game.snake.head, driver.app.settings.mute) == ((20, 18), True)


@pytest.mark.parametrize(("key", "name"), [("ö", "Ö"), ("É", "É"), ("ß", "ß"), ("²", "²")])
def test_a_key_beyond_ascii_is_bound_and_steers(start, key, name):
    driver = opened(start(), "keys")
    assert f"Player 1 up is now {name}." in rebind(driver, "Player 1", "Up", key)
    driver.press("escape", name)
    driver.ticks(1)
    assert driver.game.snake.head == (20, 18)


def test_each_of_four_players_steers_with_a_key_of_their_own(start):
    driver = opened(start(), "keys")
    for seat, key in enumerate("tyub", 1):
        rebind(driver, f"Player {seat}", "Down", key)
    table = steering_keys(start().app.keymap, 4)
    assert [table[key] for key in "tyub"] == [(seat, Direction.DOWN) for seat in range(4)]
    assert not table.keys() & {"s", "down", "k", "5"}


def test_two_players_can_trade_the_arrows_and_menus_still_follow_them(start):
    driver = opened(start(), "keys")
    for way in ARROWS:
        rebind(driver, "Player 1", way.capitalize(), way)
    keymap = start().app.keymap
    assert keymap.seat_names(2) == ["arrows", "WASD"]
    assert steering_keys(keymap, 1)["w"] == steering_keys(keymap, 1)["up"] == (0, Direction.UP)
    assert [*map(keymap.action, ARROWS)] == [*ARROWS]


def test_a_command_refuses_an_arrow_and_is_never_handed_one(start):
    driver = opened(start(), "keys")
    assert "P was taken: Pause is now B." in rebind(driver, "Player 2", "Up", "p")
    driver.choose("Other keys", "Hurry")
    driver.press("down")
    assert "cannot be used" in driver.text
    driver.press("x")
    assert start().app.keymap.action("x") == "hurry"


def test_another_layout_keeps_a_persons_own_keys_and_a_reset_can_be_undone(start):
    driver = opened(start(), "keys")
    rebind(driver, "Other keys", "Start again", "z")
    driver.choose("Layout")
    assert "Z is your key for Start again, so up has none." in driver.text
    assert start().app.settings.keys == {"restart": "z"}
    driver.choose("Reset")
    assert start().app.settings.keys == {}
    driver.choose("Undo the reset")
    assert start().app.settings.keys == {"restart": "z"}


def test_a_binding_from_the_first_release_wins_over_a_new_default(start, home):
    home.mkdir()
    (home / "config.toml").write_text('[keys]\nrewind = "r"\npause = "tab"\nup = "i"\n')
    driver = opened(start(), "keys")
    keymap = driver.app.keymap
    assert [*map(keymap.action, ("r", "tab", "i"))] == ["rewind", "pause", "up"]
    assert keymap.seat_names(3) == ["WASD", "arrows", "IJKL"]
    driver.choose("Other keys")
    assert {("Start again", "None"), ("Hurry", "None")} <= {*listed(driver)}


@given(
    st.sampled_from([*KEYSETS]),
    st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from([*"wkjpmr8", "up", "tab"]))),
)
def test_no_rebinding_leaves_an_action_without_a_key_or_a_file_with_one_twice(keyset, steps):
    own = {}
    for action, key in steps:
        if len(key) == 1 or key in named_keys(action):
            own |= Keymap(keyset, own).rebinding(action, key)
            keys = Keymap(keyset, own).keys
            assert keys[action] == key
            assert keys.keys() == {*ACTIONS}
            assert len({*own.values()}) == len(own)
            assert not {keys[command] for command in COMMANDS} & {*ARROWS}


def test_help_shows_the_keys_in_force_every_food_and_every_twist(start):
    driver = opened(start(), "keys")
    rebind(driver, "Other keys", "Rewind", "space")
    assert {("Pause", "P"), ("Rewind", "Space")} <= {*listed(opened(driver, "help"))}
    driver.press("down", "right")
    assert [i.icon.shape for i in driver.view.panel.choices if i.icon] == ["apple", *SPECIALS]
    driver.press("right")
    shown = {item.icon.text: item.note for item in driver.view.panel.choices if item.icon}
    assert shown == {name: twist.about for name, twist in TWISTS.items()}


def test_holding_the_mute_key_mutes_once_whichever_key_it_is(start):
    driver = opened(start(), "keys")
    rebind(driver, "Other keys", "Mute", "n")
    driver.press("n")
    driver.app.press("n", driver.now, repeat=True)
    assert driver.app.settings.mute


def test_g_does_what_it_is_bound_to_even_when_there_is_a_ghost_to_race(start):
    rebind(opened(start(), "keys"), "Other keys", "Rewind", "g")
    driver = start()
    driver.crash()
    assert driver.play.match.can_be_raced
    driver.press("g")
    assert (driver.play.session.rival, driver.play.match.run.marks) == (None, {"practice"})


def test_a_guest_steers_with_a_key_that_config_toml_gives_to_mute(start):
    paths = start().app.paths
    paths.config.parent.mkdir(parents=True, exist_ok=True)
    paths.config.write_text('[keys]\nmute = "i"\n')
    driver = start("arena", players=3, bots=0)
    driver.press("w", "up", "i")
    assert (driver.play.loop.phase, driver.app.settings.mute) == (Phase.COUNTING, False)
    alone = start()
    alone.press("i")
    assert alone.app.settings.mute
