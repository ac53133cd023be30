"""The status bar of a match that is only being watched."""

from collections.abc import Mapping

from glsnake.match.match import Match
from glsnake.screens.kinds import look_of
from glsnake.ui.view import Text


def status(match: Match, snake_names: Mapping[str, str], name: str = "") -> list[Text]:
    return look_of(match, lambda: snake_names).status(name=name)
