"""The page on Chromium's emulated phone, with real touches."""

from dataclasses import replace
from functools import partial

import pytest

from glsnake import Game, Rules
from glsnake.levels.book import book
from glsnake.records import codes
from tests.web.visitor import SIDEWAYS, UPRIGHT

SWIPES = {"R": (90, 0), "L": (-90, 0), "U": (0, -90), "D": (0, 90)}
MARKUP = "<img src=x><b>Hi"


def swipe(you, letters):
    for letter in letters:
        you.swipe((110, 200), *SWIPES[letter])


def copied_link(you):
    you.until_noticed("Link copied")
    you.page.evaluate("told = ''")
    return you.page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("phone", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_from_a_friends_link_to_a_link_back(new_tab, host, phone):
    sent = replace(book()[0], name=MARKUP)
    you = new_tab(phone).open(f"{host.address}#{codes.code_of(sent)}")
    assert MARKUP in you.status
    assert you.page.locator("#status *:not(p)").count() == 0
    assert you.peek("tab.size") == [3 * side for side in phone["viewport"].values()]
    swipe(you, "R")
    you.choose("Undo")
    swipe(you, "RRUUULL")
    you.choose("Share")
    assert codes.read(copied_link(you)) == sent
    assert you.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]

    you.page.goto(f"{host.address}#daily")
    you.until("match.kind.name == 'daily'")
    you.steer_until(partial(swipe, you, "U"), "match.game.tick")
    you.choose("escape", "More games", "Levels", "New puzzle", "Apple")
    you.tap(you.middle_of(you.peek("frame.cell_box((6, 2))")))
    you.choose("Rules", "Name")
    you.page.get_by_role("textbox").fill("Für dich")
    you.page.get_by_role("button", name="OK").tap()
    you.until_told("Name Für dich")
    you.choose("escape", "Share")
    link = copied_link(you)
    assert link.startswith(f"{host.address}#")
    made = Game(Rules.preset("puzzle", level=codes.read(link)))
    assert (made.rules.level.name, (6, 2) in made.food) == ("Für dich", True)

    you.page.goto(link[:-9])
    you.until_told("cut short")
