"""`glsnake solve`: a shortest solution of a puzzle."""

import json
from argparse import ArgumentParser, Namespace

from glsnake.cli.searching import search
from glsnake.errors import InputError, printable
from glsnake.levels.library import find
from glsnake.records.paths import find_paths
from glsnake.solver.search import Solution, letters
from glsnake.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("puzzle", metavar="FILE|NAME")


def main(args: Namespace) -> int:
    level = find(args.puzzle, find_paths().levels)
    if not level.puzzle:
        raise InputError(
            f"'{printable(args.puzzle)}' is the level '{level.name}', and not a puzzle: name one "
            "that 'glsnake levels' lists, or a file with the line 'kind: puzzle'"
        )
    solution = search(level)
    print(_as_json(solution) if args.json else f"{level.name}: {_in_words(solution)}")
    return 0


def _as_json(solution: Solution) -> str:
    moves = solution.moves
    return json.dumps(
        {
            "solvable": solution.solvable,
            "moves": letters(moves) if moves else None,
            "par": len(moves) if moves else None,
            "positions": solution.positions,
        }
    )


def _in_words(solution: Solution) -> str:
    positions = counted(solution.positions, "position")
    if solution.moves:
        par = counted(len(solution.moves), "move")
        return f"solvable in {par} ({positions} searched)\n{letters(solution.moves)}"
    if solution.solvable is None:
        return f"too large to search: stopped at {positions}. It can be played, with no par."
    return f"no solution (all {positions} searched)"
