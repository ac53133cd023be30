"""Saving, and the questions that keep work from being lost."""

from collections.abc import Callable
from pathlib import Path

from glsnake.editor.editor import Editor
from glsnake.editor.overlay import Overlay
from glsnake.errors import printable
from glsnake.levels.own import unused_path
from glsnake.ui.panel import Item

Action = Callable[[], object]
COPY_NOTE = "Makes a new file in your levels folder, and goes on with that."


class _Question(Overlay):
    """Asks whether to save. A class of its own, so that a second one can replace the first."""


def destination(editor: Editor) -> str:
    """Where Save writes, in words."""
    if path := editor.document.path:
        return f"To {printable(path.name, 60)}"
    return f"To {_copy_path(editor).name} in your levels folder."


def save(editor: Editor, then: Action | None = None) -> None:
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


def save_copy(editor: Editor, then: Action | None = None) -> None:
    _write(editor, _copy_path(editor), then)


def _copy_path(editor: Editor) -> Path:
    return unused_path(editor.app.paths.levels, editor.level.name)


def _write(editor: Editor, path: Path, then: Action | None) -> None:
    app = editor.app
    is_new_file = path != editor.document.path
    editor.cursor.end_stroke()
    try:
        editor.document.save_as(path, app.paths.levels, editor.finished_level)
    finally:
        editor.recovery.update()
    if is_new_file:
        app.notice.show(f"Saved in your levels: {printable(path.name)}", 5.0)
    else:
        app.notice.show(f"Saved {printable(path.name)}", 2.0)
    editor.close_menus()
    if then:
        then()


def leave(editor: Editor) -> None:
    if editor.document.has_unsaved_changes:
        _ask_to_save(editor, "Save and leave", "Discard and leave", lambda: leave(editor))
    else:
        editor.close_menus()
        editor.app.screens.pop()


def ask_before_quitting(editor: Editor) -> None:
    _ask_to_save(editor, "Save and quit", "Discard and quit", editor.app.screens.quit)


def _ask_to_save(editor: Editor, save_label: str, discard_label: str, then: Action) -> None:
    """Do `then` once the changes are saved or discarded."""
    app = editor.app

    def discard() -> None:
        editor.document.saved = editor.level
        editor.close_menus()
        then()

    items = [
        Item(save_label, lambda: save(editor, then), destination(editor)),
        Item(discard_label, discard, "Changes since the last save are lost.", ink="danger"),
    ]
    if isinstance(app.screens.top, _Question):
        app.screens.pop()
    app.screens.push(_Question(editor, "Save your changes?", lambda: items))
