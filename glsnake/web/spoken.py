"""A view's words, for a screen reader."""

from glsnake.ui.panel import CHOICES, Item
from glsnake.ui.view import View


def spoken(view: View) -> dict[str, str]:
    """In parts, so that only the one that has changed is read out again."""
    title, choice = [], []
    if panel := view.panel:
        told = [item for block in panel.blocks if block.kind not in CHOICES for item in block.items]
        title = [panel.title, *map(_words, told)]
        if panel.selected is None:  # Each has a key of its own.
            choice = [_words(item) for item in panel.choices]
        else:
            choice = [_words(panel.choices[panel.selected]), panel.note]
    parts = {
        "title": title,
        "bar": [part.text for part in view.status],
        "choice": choice,
        "hint": [view.count, view.hint],
    }
    return {name: "\n".join(filter(None, lines)) for name, lines in parts.items()}


def _words(item: Item) -> str:
    return f"{item.text} {item.value}".strip()
