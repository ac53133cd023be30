"""`glsnake levels`: list the levels, or check level files."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict, dataclass, field, replace
from itertools import groupby
from pathlib import Path

from glsnake.cli.reading import reading_the_store
from glsnake.cli.report import say
from glsnake.cli.searching import search
from glsnake.errors import InputError, printable
from glsnake.levels import library
from glsnake.levels.book import Solved, book, puzzle_chapter, puzzle_files, puzzle_stars
from glsnake.levels.checks import check, located
from glsnake.levels.formats import read
from glsnake.levels.pits import pit_files
from glsnake.levels.stars import Cleared, stars
from glsnake.levels.text import name_from_file
from glsnake.records.paths import find_paths
from glsnake.records.read_only import UnreadableStoreError
from glsnake.solver.verdict import solution_problems
from glsnake.words import counted


@dataclass
class Report:
    """One object of the JSON output. A file that cannot be read has an error and zero sizes."""

    name: str
    path: str
    shelf: str | None = None
    number: int | None = None
    width: int = 0
    height: int = 0
    walls: int = 0
    starts: int = 0
    portals: int = 0
    goal: int | None = None
    interval: int | None = None
    edges: str | None = None
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    chapter: str | None = None
    stars: int | None = None
    kind: str = "level"
    puzzle_chapter: str | None = None
    par: int | None = None
    puzzle_stars: int | None = None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")


def main(args: Namespace) -> int:
    cleared, solved = ({}, {}) if args.files else _progress()
    return run(args.files, find_paths().levels, args.json, cleared, solved)


def _progress() -> tuple[Cleared | None, Solved | None]:
    """None if the store cannot be read."""
    try:
        with reading_the_store() as store:
            return store.cleared(), store.solved()
    except UnreadableStoreError as error:
        say(f"warning: no stars are shown: {error}")
        return None, None


def run(
    files: list[Path],
    user_dir: Path,
    as_json: bool,
    cleared: Cleared | None = None,
    solved: Solved | None = None,
) -> int:
    """Print the reports. The status is 2 if a file that was named has an error."""
    if files:
        reports = [_examine(path, searches=True) for path in files]
        errors = [error for report in reports for error in report.errors]
    else:
        reports, errors = _examine_the_shelves(user_dir, cleared), []
        reports += _examine_the_pits() + _examine_the_book(solved)
    if as_json:
        print(json.dumps([asdict(report) for report in reports], indent=2))
    elif files:
        _print_checks(reports)
    else:
        _print_shelves(reports)
    for error in errors:
        say(error)
    return 2 if errors else 0


def _examine(path: Path, searches: bool = False) -> Report:
    """Only if it `searches` is a puzzle solved, which may take seconds."""
    try:
        file = read(path)
    except InputError as error:
        return Report(name_from_file(path.name), str(path), errors=[str(error)])
    level, problems = file.level, check(file.level)
    par = level.puzzle.par if level.puzzle else None
    if level.puzzle and searches and not problems:
        solution = search(level)
        problems = solution_problems(level, solution)
        par = len(solution.moves) if solution.moves else None
    return Report(
        level.name,
        str(path),
        width=level.width,
        height=level.height,
        walls=len(level.walls),
        starts=len(level.starts),
        portals=sum(len(list(portal.cells())) for portal in level.portals if portal.exit),
        goal=level.goal,
        interval=level.interval,
        edges=level.edges,
        errors=[located(problem, file, path) for problem in problems if problem.fatal],
        warnings=[problem.message for problem in problems if not problem.fatal],
        notes=list(file.notes),
        kind="puzzle" if level.puzzle else "level",
        par=par,
    )


def _examine_the_shelves(user_dir: Path, cleared: Cleared | None) -> list[Report]:
    reports: list[Report] = []
    for _, heading, entries, chapter in library.shelves(user_dir):
        for entry in entries:
            report = _examine(entry.path)
            report.shelf = heading
            if chapter:
                report.number, report.chapter = len(reports) + 1, chapter.name
            if entry.built_in and cleared is not None:
                report.stars = stars(entry.built_in, cleared)
            reports.append(report)
    return reports


def _examine_the_pits() -> list[Report]:
    return [replace(_examine(path), shelf="For the brawl") for path in pit_files()]


def _examine_the_book(solved: Solved | None) -> list[Report]:
    reports = []
    for level, path in zip(book(), puzzle_files(), strict=True):
        report, chapter = _examine(path), puzzle_chapter(level)
        assert chapter
        report.shelf, report.puzzle_chapter = f"Puzzles: {chapter.name}", chapter.name
        report.puzzle_stars = None if solved is None else puzzle_stars(level, solved)
        reports.append(report)
    return reports


def _summary(report: Report) -> str:
    facts = [f"{report.width}x{report.height}"]
    if report.kind == "puzzle":
        facts.append(f"a puzzle, par {report.par}" if report.par else "a puzzle")
    if report.goal:
        facts.append(f"goal {report.goal}")
    if report.interval:
        facts.append(f"{report.interval} ms")
    if report.edges:
        facts.append(f"edges {report.edges}")
    if report.kind == "level":
        facts.append(counted(report.starts, "start"))
    if report.portals:
        facts.append("portals")
    return ", ".join(facts)


def _print_checks(reports: list[Report]) -> None:
    for report in reports:
        shown = printable(report.path, 1000)
        if not report.errors:
            print(f"{shown}: playable: '{report.name}', {_summary(report)}")
        for kind, messages in (("warning", report.warnings), ("note", report.notes)):
            for message in messages:
                print(f"{shown}: {kind}: {message}")


def _print_shelves(reports: list[Report]) -> None:
    for heading, shelf in groupby(reports, key=lambda report: report.shelf):
        print(heading)
        for report in shelf:
            detail = f"error: {report.errors[0]}" if report.errors else _summary(report)
            won = report.stars or report.puzzle_stars or 0
            name = f"{report.name} {'*' * won}".rstrip()
            print(f"  {report.number or '':>2} {name:<20} {detail}")
        print()
    print("Play one with: glsnake --level NAME")
