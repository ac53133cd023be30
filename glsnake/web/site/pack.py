"""Packs the game and what it needs of Python's library, compiled. It runs inside Pyodide.

The pack is a line of JSON, which lists each file's path and length, and then those files' bytes.
"""

import ast
import json
import marshal
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

LIBRARY = "/python"
"""page/python.js tells Python to look here."""
LIBRARY_ZIP = "/lib/python{}{}.zip".format(*sys.version_info)
IMPORTED_LATE = (
    *("_strptime", "_pylong", "_ast_unparse", "_py_warnings", "copyreg", "difflib", "shutil"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
)
"""What the library itself may import in the middle of a call."""
WITHOUT_DOCSTRINGS = 2


def pack(sources: str) -> bytes:
    """`sources` is a folder with the game's package and those that it depends on."""
    files = {}
    for path in Path(sources).rglob("*.*"):
        files[str(path.relative_to(sources))] = path.read_bytes()
    for module, names in (*_imports_in(files), *((name, []) for name in IMPORTED_LATE)):
        if module.partition(".")[0] in sys.stdlib_module_names:
            with suppress(ImportError):  # It is another system's.
                __import__(module, fromlist=names)
    sysconfig.get_paths()  # It imports a file that is named for the system.
    files |= _library_in_use()
    compiled = dict(sorted(_compiled(name, data) for name, data in files.items()))
    index = [(f"{LIBRARY}/{name}", len(data)) for name, data in compiled.items()]
    return b"".join([json.dumps(index).encode(), b"\n", *compiled.values()])


def _imports_in(files: dict[str, bytes]) -> Iterator[tuple[str, list[str]]]:
    """Each module, with the names that are taken from it."""
    for name, data in files.items():
        if name.endswith(".py"):
            for node in ast.walk(ast.parse(data)):
                if isinstance(node, ast.Import):
                    yield from ((alias.name, []) for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield node.module, [alias.name for alias in node.names]


def _library_in_use() -> dict[str, bytes]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec}
    with ZipFile(LIBRARY_ZIP) as library:
        names = [name for name in library.namelist() if f"{LIBRARY_ZIP}/{name}" in origins]
        return {name: library.read(name) for name in names}


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    reads_its_docstrings = name.startswith(("pyodide/", "_pyodide/"))
    code = compile(data, name, "exec", optimize=0 if reads_its_docstrings else WITHOUT_DOCSTRINGS)
    no_source_to_check = bytes(12)
    return f"{name}c", MAGIC_NUMBER + no_source_to_check + marshal.dumps(code)
