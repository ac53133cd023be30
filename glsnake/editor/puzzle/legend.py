"""Where there is no pointer, and so no toolbar: each tool's key, and what its piece looks like."""

from glsnake.art.catalogue import THINGS
from glsnake.editor.editor import Editor
from glsnake.editor.tools import Tool
from glsnake.ui.panel import Item, Panel, cards

ROWS = 6
"""With its frame and the hint."""


def legend(editor: Editor) -> Panel | None:
    """None if the field needs the room."""
    room = editor.app.host.room
    if room and editor.level.height + ROWS > room[1]:
        return None
    tools = [_card(editor, tool) for tool in editor.tools]
    next_tool = Item(editor.app.hint("{next_tool} next tool"), ink="dim")
    selected = editor.tools.index(editor.cursor.tool)
    return Panel("", (cards(*tools, next_tool, columns=4),), selected, place="dock")


def _card(editor: Editor, tool: Tool) -> Item:
    piece = THINGS.get(tool.name.lower())
    words = f"{tool.key.upper()} {tool.name}"
    if tool not in editor.allowed_tools:
        return Item(words, ink="dim")
    return Item(words, icon=piece.tile if piece else None)
