"""The manual is well formed, points at things that exist, and its examples run."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest
from docutils.core import publish_doctree

import glsnake
from glsnake.cli.commands import COMMANDS, parse
from glsnake.settings.config import load_settings
from tests.e2e.window import ROOT, environment
from tests.settings.values import has_only

PAGES = [ROOT / "README.rst", *sorted((ROOT / "docs").glob("*.rst"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tree(page):
    strict = {"halt_level": 2, "syntax_highlight": "none"}
    return publish_doctree(page.read_text(encoding="utf-8"), settings_overrides=strict)


def nodes(page, kind):
    return list(tree(page).findall(lambda node: node.tagname == kind))


def commands(page):
    """The arguments of each example that starts with glsnake, without its comment."""
    lines = [line for block in nodes(page, "literal_block") for line in block.astext().splitlines()]
    examples = [re.split(r"\s{2,}", line)[0] for line in lines if re.match(r"glsnake( |$)", line)]
    return [shlex.split(example, comments=True)[1:] for example in examples]


def python_blocks(page):
    blocks = nodes(page, "literal_block")
    return [block.astext() for block in blocks if "python" in block["classes"]]


def run(arguments, folder):
    command = [sys.executable, "-m", "glsnake", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), arguments
    return done.stdout


@every_page
def test_links_images_and_named_files_exist(page):
    links = [node.get("refuri", "") for node in nodes(page, "reference")]
    targets = [link for link in links if link and "://" not in link]
    for target in targets + [node["uri"] for node in nodes(page, "image")]:
        assert (page.parent / target).exists(), target
    for name in (node.astext() for node in nodes(page, "literal")):
        if re.fullmatch(r"(glsnake|tests|scripts|benchmarks)/[\w/.]+", name):
            assert (ROOT / name).exists(), name


@every_page
def test_every_command_is_one_that_glsnake_takes(page):
    for arguments in commands(page):
        assert parse(arguments).command in ("", *arguments[:1])


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_option_is_on_the_command_lines_page(command, capsys):
    with pytest.raises(SystemExit):
        parse([*command.split(), "--help"])
    options = set(re.findall(r"--[a-z][a-z-]*", capsys.readouterr().out))
    page = (ROOT / "docs" / "command-line.rst").read_text(encoding="utf-8")
    assert "--help" in options
    assert options - set(re.findall(r"--[a-z][a-z-]*", page)) == set()


def test_the_readme_leads_to_every_page():
    links = {node.get("refuri") for node in nodes(PAGES[0], "reference")}
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in links] == []


def test_the_commands_that_need_no_display_run(tmp_path):
    headless = [
        arguments
        for arguments in commands(ROOT / "docs" / "command-line.rst")
        if arguments[0] in ("scores", "levels", "autoplay")
    ][:3]
    scores, levels, autoplay = (run(arguments, tmp_path) for arguments in headless)
    assert (scores.strip(), "Ouroboros" in levels, "3 of 3 won" in autoplay) == ("[]", True, True)


def test_the_animation_is_made_as_the_manual_says(tmp_path):
    for arguments in commands(ROOT / "docs" / "command-line.rst")[-2:]:
        run(arguments, tmp_path)
    assert (tmp_path / "play.gif").read_bytes().startswith(b"GIF89a")


@pytest.mark.parametrize(("page", "examples"), [("README.rst", 1), ("docs/python.rst", 15)])
def test_the_python_examples_run(page, examples):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted >= examples) == (0, True)


def test_every_public_name_has_a_row():
    text = (ROOT / "docs" / "python.rst").read_text(encoding="utf-8")
    assert [name for name in glsnake.__all__ if f"\n``{name}``" not in text] == []


def test_the_gymnasium_example_leaves_a_replay(tmp_path):
    page = ROOT / "docs" / "python.rst"
    [example], [_, watch] = python_blocks(page), commands(page)
    command = [sys.executable, "-W", "error", "-c", example]
    subprocess.run(command, cwd=tmp_path, env=environment(), check=True)
    assert run([*watch, "--check"], tmp_path).startswith("ok: meadow, seed 7")


def test_the_sample_config_loads_and_shows_the_defaults(tmp_path):
    blocks = nodes(ROOT / "docs" / "command-line.rst", "literal_block")
    [sample] = [block.astext() for block in blocks if "toml" in block["classes"]]
    (tmp_path / "config.toml").write_text(sample)
    game = {"width": 30, "height": 20, "interval": 120, "edges": "wrap"}
    game["apples"] = 2
    assert has_only(
        load_settings(tmp_path / "config.toml"),
        window=(816, 868),
        game=game | {"food_chance": 0.1, "length": 4},
        keys={"rewind": "r"},
    )
