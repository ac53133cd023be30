"""Zen is shown like free play."""

from glsnake.match.kinds.zen import Zen
from glsnake.screens.kinds.card import Card
from glsnake.screens.kinds.look import KindLook


class ZenLook(KindLook):
    """It has a card of its own, and never an end card."""

    kind_name = Zen.name
    cards = (Card("zen", "Nothing kills. Stop when you like.", place=2, is_classic=True),)
