"""``scripts/web``: build the browser game, and serve it on this machine."""

import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from glsnake.errors import InputError, MachineError
from glsnake.web.site.build import build
from glsnake.web.site.serve import Server

PORT = 8417
"""Always the same, because a browser keeps each port's scores apart."""


def main() -> None:
    parser = ArgumentParser("scripts/web", description="Build the browser game, and serve it.")
    parser.add_argument("--build", type=Path, metavar="DIR", help="only build it, in this folder")
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"in place of {PORT}")
    args = parser.parse_args()
    try:
        if args.build:
            build(args.build)
            print(f"The site is in {args.build}: copy that folder to any static host.")
        else:
            serve(args.port)
    except (InputError, MachineError) as error:
        sys.exit(f"glsnake: {error}")
    except OSError as error:
        sys.exit(f"glsnake: cannot write {error.filename}: {error.strerror}; name another folder")


def serve(port: int) -> None:
    with TemporaryDirectory() as folder, _open_server(Path(folder), port) as server:
        build(Path(folder))
        print(f"Open {server.address} in a browser. Ctrl-C stops the server.", flush=True)
        server.serve_forever()


def _open_server(folder: Path, port: int) -> Server:
    try:
        return Server(folder, port)
    except (OSError, OverflowError) as error:
        raise MachineError(
            f"cannot serve on port {port} ({error}): choose one with --port"
        ) from None


with suppress(KeyboardInterrupt):
    main()
