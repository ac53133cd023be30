"""Puts the site together. All but three small files go in a folder named for their contents."""

import gzip
import hashlib
import json
import re
import shutil
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from PIL import Image

from glsnake.art.decor import Decor
from glsnake.art.raster import draw
from glsnake.art.themes import DEFAULT
from glsnake.art.tiles import Tile
from glsnake.errors import InputError, printable
from glsnake.pixels.emblem import emblem
from glsnake.web.site.node import run_node
from glsnake.web.site.sounds import write_sounds

WEB = Path(__file__).parents[1]
PAGE, PYODIDE = WEB / "page", WEB / "node_modules/pyodide"
PACKAGES = ("glsnake", "tomlkit", "platformdirs")
LEFT_OUT = ("cli", "contest", "gym", "terminal", "window", "node_modules", "page", "site")
"""The folders that a browser has no use for."""
ICON_SIDES = 192, 512
ABOUT = "A pixel Snake, with puzzles and a daily game."
COLOUR = "#" + bytes(Decor(DEFAULT).ink("panel")).hex()
BUILD_NAME = re.compile(r"game-[0-9a-f]{12}")
WORKER = "offline.js"


def build(site: Path) -> None:
    """An earlier build in that folder is replaced. Nothing else there is touched."""
    if (site / "index.html").exists() and not (site / WORKER).exists():
        raise InputError(f"{printable(str(site), 1000)} holds another site: name an empty folder")
    site.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporary:
        draft = Path(temporary) / "game"
        _write_game(draft, Path(temporary) / "sources")
        name = _name_for(draft)
        shutil.copytree(draft, site / name, dirs_exist_ok=True)
    _write_top(site, name)
    for older in site.iterdir():
        if BUILD_NAME.fullmatch(older.name) and older.name != name:
            shutil.rmtree(older)


def _write_game(folder: Path, sources: Path) -> None:
    folder.mkdir()
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(_write_pack, folder / "python.pack", sources)
        write_sounds(folder / "sounds")
        packing.result()
    _copy_pyodide(folder / "pyodide")
    for script in PAGE.glob("*.js"):
        shutil.copy(script, folder)
    for side in ICON_SIDES:
        _icon(side).save(folder / f"icon-{side}.png")


def _write_pack(pack: Path, sources: Path) -> None:
    skip = shutil.ignore_patterns(*LEFT_OUT, "__pycache__", ".*", "*.json")
    for package in PACKAGES:
        shutil.copytree(str(files(package)), sources / package, ignore=skip)
    run_node("pack.js", sources, pack)
    pack.write_bytes(gzip.compress(pack.read_bytes(), mtime=0))


def _copy_pyodide(folder: Path) -> None:
    """Its library is in the pack, and it will install no package."""
    folder.mkdir()
    shutil.copyfile(PYODIDE / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    for name in ("pyodide", "pyodide.asm"):  # Some hosts do not know that .mjs is JavaScript.
        shutil.copyfile(PYODIDE / f"{name}.mjs", folder / f"{name}.js")
    ZipFile(folder / "python_stdlib.zip", "w").close()
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))


def _name_for(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in (*_files_in(folder), *_files_in(PAGE)):
        digest.update(path.read_bytes())
    return f"game-{digest.hexdigest()[:12]}"


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _write_top(site: Path, name: str) -> None:
    folder = site / name
    page = _page(folder)
    (folder / "page.html").write_text(page, "utf-8")  # The service worker keeps this copy.
    listed = " ".join(path.relative_to(folder).as_posix() for path in _files_in(folder))
    worker = (PAGE / "offline" / WORKER).read_text("utf-8")
    (site / WORKER).write_text(worker.replace("$build", name).replace("$files", listed), "utf-8")
    (site / "manifest.webmanifest").write_text(json.dumps(_manifest(name), indent=1))
    (site / "index.html").write_text(page, "utf-8")


def _page(folder: Path) -> str:
    scripts = [path.relative_to(folder.parent).as_posix() for path in sorted(folder.rglob("*.js"))]
    large_files = folder / "python.pack", folder / "pyodide/pyodide.asm.wasm"
    return Template((PAGE / "index.html").read_text("utf-8")).substitute(
        build=folder.name,
        about=ABOUT,
        colour=COLOUR,
        style=(PAGE / "style.css").read_text("utf-8"),
        logo=_logo_as_address(),
        preloads="\n".join(f'<link rel="modulepreload" href="{script}">' for script in scripts),
        bytes=sum(path.stat().st_size for path in large_files),
    )


def _manifest(name: str) -> dict[str, object]:
    """What a phone needs to put the game on its home screen."""
    icons = [{"src": f"{name}/icon-{side}.png", "sizes": f"{side}x{side}"} for side in ICON_SIDES]
    return {
        "name": "glsnake",
        "description": ABOUT,
        "start_url": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": icons,
    }


def _icon(side: int) -> Image.Image:
    art_side, rgba = emblem(1)
    art = Image.frombytes("RGBA", (art_side, art_side), rgba)
    return art.resize((side, side), Image.Resampling.NEAREST)


def _logo_as_address() -> str:
    """It is part of index.html, so that it shows at once."""
    width, height, rgba, _ = draw(Tile("logo", "snake0"), Decor(DEFAULT), 16)
    png = BytesIO()
    Image.frombytes("RGBA", (width, height), rgba).save(png, "PNG")
    return "data:image/png;base64," + b64encode(png.getvalue()).decode()
