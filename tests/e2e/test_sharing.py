"""Codes through a real clipboard, and through a real terminal."""

import subprocess
import sys
import textwrap

from glsnake.levels.book import book
from glsnake.records.codes import code_of, pack
from tests.e2e.terminal import Terminal, wait_until
from tests.e2e.test_puzzles import keys_to_solve
from tests.e2e.test_window import DEFAULT

PUZZLE, OTHER = book()[0], book()[1]
READ = "import copykitten; print(copykitten.paste())"
HOLD = "import copykitten, sys; copykitten.copy(sys.argv[1]); print(flush=True); input()"


def test_a_window_opens_a_code_and_copies_and_pastes_with_other_programs(launch):
    code = code_of(PUZZLE)
    window = launch("open", f"https://example.org/#{code}", "--window", "900x700")
    window.wait_for_text("Moves 0", DEFAULT["text"])
    window.press(*keys_to_solve(PUZZLE))
    window.mouse(*window.wait_for_text("Share", DEFAULT["text"]), "click", 1)
    window.wait_for_text("Code copied", DEFAULT["dim"])
    assert window.tool(sys.executable, "-c", READ) == f"{code}\n"

    command, pipe = [sys.executable, "-c", HOLD, code_of(OTHER)], subprocess.PIPE
    with subprocess.Popen(command, env=window.env, stdin=pipe, stdout=pipe) as chat:
        chat.stdout.readline()
        window.press("ctrl+v")
        window.wait_for_text(OTHER.name, DEFAULT["dim"])
        chat.communicate(b"\n")
    window.press("ctrl+q")
    assert window.process.communicate(timeout=40) == (f"You shared:\n{code}\n", "")


def paste(terminal, text):
    terminal.tmux("set-buffer", text)
    terminal.tmux("paste-buffer", "-p", "-d")


def test_a_terminal_with_no_clipboard_takes_a_paste_and_still_gives_the_code(home):
    code = code_of(PUZZLE)
    with Terminal(200, 24) as terminal:
        terminal.tmux("set", "-g", "set-clipboard", "on")
        terminal.play("--terminal")
        terminal.wait_for("Puzzles")
        terminal.press("C-v")
        terminal.wait_for("Ctrl-Shift-V")
        paste(terminal, pack("L", b"name: a\x1b[2Jb\nkind: puzzle\ngrid:\n..>o\n....\n....\n...."))
        terminal.wait_for("a?[2Jb")
        paste(terminal, "Try this, quick:\n" + "\n".join(textwrap.wrap(code, 30)))
        terminal.wait_for(PUZZLE.name)
        terminal.press(*keys_to_solve(PUZZLE))
        terminal.wait_for("Share")
        terminal.press("Right", "Enter")
        assert "opied" not in terminal.wait_for("Saved in a file")
        wait_until(lambda: terminal.tmux("list-buffers"))
        assert terminal.tmux("show-buffer") == (home / "shared.txt").read_text().strip() == code
        terminal.press("C-q")
        assert (terminal.wait_for_exit(), terminal.stderr) == (0, "")
        terminal.wait_for(f"shared.txt:\n{code}")
