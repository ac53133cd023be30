"""The editor's status bar and hint. The parts that matter most fit 40 columns."""

from glsnake.editor import edits
from glsnake.editor.document import Document
from glsnake.editor.hand import Hand
from glsnake.editor.inspector import Inspector
from glsnake.editor.tools import ONE_WAY, PORTAL
from glsnake.rules.level import Level
from glsnake.ui.view import Text, clip
from glsnake.words import counted

REMINDERS = tuple(Text(words, "dim") for words in ("? keys", "T try", "U undo", "Ctrl-S save"))
"""At the end of the status bar, where there is no toolbar."""


def status(document: Document, hand: Hand, inspector: Inspector) -> list[Text]:
    level, tool, mirror = document.level, hand.tool.name, hand.brush.mirror
    if hand.tool in (PORTAL, ONE_WAY):
        tool += " {}x{}".format(*hand.brush.portal_size)
    # Padding the position keeps the rest of the line still while the cursor moves.
    position = _position(hand).ljust(len(f"{level.width}x{level.height}"))
    parts = [
        Text(tool, "accent"),
        Text(position),
        verdict(inspector, level),
        Text(f"{mirror} mirror" if mirror != "off" else "", "accent"),
        Text("*" * document.dirty + clip(level.name, 20)),
    ]
    return [part for part in parts if part.text]


def _position(hand: Hand) -> str:
    """The cursor's cell, or the size of the shape being drawn."""
    x, y = hand.cursor
    if hand.anchor and hand.tool.shape:
        return f"{abs(x - hand.anchor[0]) + 1}x{abs(y - hand.anchor[1]) + 1}"
    return f"{x},{y}"


def verdict(inspector: Inspector, level: Level) -> Text:
    if not inspector.is_current(level):
        return Text("checking", "dim")
    errors = sum(problem.fatal for problem in inspector.problems)
    number, noun = (errors, "error") if errors else (len(inspector.problems), "warning")
    if not number:
        return Text("OK", "dim")
    return Text(counted(number, noun), "danger" if errors else "accent")


def hint(level: Level, hand: Hand, inspector: Inspector) -> str:
    if hand.anchor and hand.tool.shape:
        if hand.button_down:
            return "Let go to finish  Esc cancels"
        return "Space ends  Del erases  Esc cancels"
    if hand.tool in (PORTAL, ONE_WAY) and (waiting := edits.unpaired(level)):
        return f"Space places {'its exit' if waiting.one_way else 'the other end'}  U undoes"
    if inspector.is_current(level):
        unmarked = (problem for problem in inspector.problems if not problem.cells)
        if problem := inspector.problem_at(hand.cursor) or next(unmarked, None):
            return f"{sentence(problem.cause)}  C checks"
    return f"Space {hand.tool.verb}  Tab tool  Esc menu"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
