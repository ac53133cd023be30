"""The status bar of a match that is only being watched."""

from glsnake.match.match import Match
from glsnake.screens.kinds import look_of
from glsnake.ui.view import Text


def status(match: Match, name: str = "") -> list[Text]:
    return look_of(match).status(name=name)
