"""The game as users get it: installed outside the checkout, from a wheel and from git."""

import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile

import pytest

from tests.e2e.playthrough import play_through
from tests.e2e.window import ROOT, environment


def call(*command, cwd=None):
    env = environment(PYTHONPATH=None)
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    made = shutil.ignore_patterns("*.pyc", "node_modules")
    for name in ("glsnake", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=made)
    for name in ("setup.cfg", "setup.py", "pyproject.toml", "MANIFEST.in", "README.rst"):
        shutil.copy(ROOT / name, folder)
    return folder


def install_and_play(requirement, folder, launch):
    """The new environment borrows this one's dependencies, so that no network is needed."""
    call(sys.executable, "-m", "venv", "--without-pip", folder)
    python = folder / "bin" / "python"
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed")
    call(python, "-m", "pip", "install", *offline, requirement, cwd=folder)
    where = call(python, "-c", "import glsnake; print(glsnake.__file__)", cwd=folder)
    assert where.startswith(str(packages))
    command = [folder / "bin" / "glsnake"]
    assert "32" in call(*command, "levels", cwd=folder)
    play_through(launch, command=command, cwd=folder, PYTHONPATH=None)


def test_from_a_wheel(source, tmp_path, launch):
    call(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    [wheel], [sdist] = source.glob("dist/*.whl"), source.glob("dist/*.tar.gz")
    with zipfile.ZipFile(wheel) as built, tarfile.open(sdist) as packed:
        for names in (built.namelist(), packed.getnames()):
            assert sum(name.endswith(".level") for name in names) == 32 + 5 + 50
            assert any(name.endswith("glsnake/py.typed") for name in names)
        in_sdist = {name.partition("/")[2] for name in packed.getnames()}
        assert {"docs/minimal.py", "docs/learn.py", "docs/images/lesson-1.png"} <= in_sdist
    install_and_play(wheel, tmp_path / "venv", launch)


def test_from_a_git_url(source, tmp_path, launch):
    call("git", "init", cwd=source)
    call("git", "add", ".", cwd=source)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    call("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "All", cwd=source)
    install_and_play(f"git+{source.as_uri()}", tmp_path / "venv", launch)
