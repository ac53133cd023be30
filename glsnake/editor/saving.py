"""Saving, and the questions that keep work from being lost."""

from collections.abc import Callable
from pathlib import Path

from glsnake.editor.document import unused_path
from glsnake.editor.overlay import Overlay
from glsnake.editor.workbench import Workbench
from glsnake.errors import printable
from glsnake.ui.panel import Item

Action = Callable[[], object]
COPY_NOTE = "Makes a new file in your levels folder, and goes on with that."


class _Question(Overlay):
    """Whether to save. It is never asked twice over."""


def destination(editor: Workbench) -> str:
    """Where Save writes, in words."""
    if path := editor.document.path:
        return f"To {printable(path.name, 60)}"
    return f"To {_copy_path(editor).name} in your levels folder."


def save(editor: Workbench, then: Action | None = None) -> None:
    path = editor.document.path
    if path is None:
        save_copy(editor, then)
    elif editor.document.changed_elsewhere:
        items = [
            Item("Save a copy", lambda: save_copy(editor, then), COPY_NOTE),
            Item("Overwrite it", lambda: _write(editor, path, then), "Those changes are lost."),
        ]
        editor.app.screens.push(Overlay(editor, "Another program changed the file", lambda: items))
    else:
        _write(editor, path, then)


def save_copy(editor: Workbench, then: Action | None = None) -> None:
    _write(editor, _copy_path(editor), then)


def _copy_path(editor: Workbench) -> Path:
    return unused_path(editor.app.paths.levels, editor.level.name)


def _write(editor: Workbench, path: Path, then: Action | None) -> None:
    app, moved = editor.app, path != editor.document.path
    editor.hand.let_go()
    try:
        editor.document.save_as(path, app.paths.levels)
    finally:
        editor.recovery.keep()
    app.notice.show(
        f"Saved {'in your levels: ' * moved}{printable(path.name)}", 5.0 if moved else 2.0
    )
    editor.surface()
    if then:
        then()


def leave(editor: Workbench) -> None:
    if editor.document.dirty:
        ask_before(editor, "leave", lambda: leave(editor))
    else:
        editor.surface()
        editor.app.screens.pop()


def ask_before(editor: Workbench, verb: str, then: Action) -> None:
    """Do `then` once the changes are saved or given up."""
    app = editor.app

    def give_up() -> None:
        editor.document.saved = editor.level
        editor.surface()
        then()

    items = [
        Item(f"Save and {verb}", lambda: save(editor, then), destination(editor)),
        Item(f"Discard and {verb}", give_up, "Changes since the last save are lost.", ink="danger"),
    ]
    if isinstance(app.screens.top, _Question):
        app.screens.pop()
    app.screens.push(_Question(editor, "Save your changes?", lambda: items))
