"""What users' bots are called on screen. A run notes the names, so its replay shows them too."""

from collections.abc import Sequence

from glsnake.errors import printable
from glsnake.match.run import Notes, Run
from glsnake.pilot.choose import file_and_function

LONGEST_NAME = 16


def short_names(specs: Sequence[str]) -> list[str]:
    """For each bot its file's name, or whatever else tells it from the others. All differ."""
    choices = {spec: _choices(spec) for spec in specs}
    names: list[str] = []
    for spec in specs:
        others = [each for other, each in choices.items() if other != spec]
        own = (name for name in choices[spec] if not any(name in each for each in others))
        name = stem = next(own, choices[spec][0])
        number = 1
        # Names go into the names of files, where letter case may not count.
        while name.lower() in map(str.lower, names):
            number += 1
            name = f"{stem[: LONGEST_NAME - 4]} {number}"
        names.append(name)
    return names


def _choices(spec: str) -> list[str]:
    parts = file_and_function(spec)
    if not parts:
        return [spec]
    file, function = parts
    return [_tidied(name) for name in (file.stem, file.parent.name, function) if name]


def notes_of(names: Sequence[str]) -> Notes:
    """Given one for each seat. A snake with an empty name goes by its colour."""
    return {f"name{seat + 1}": name for seat, name in enumerate(names) if name}


def noted_names(run: Run) -> list[str]:
    """For each seat. The notes may come from a stranger's file."""
    seats = range(run.rules.snakes)
    return [_tidied(str(run.options.get(f"name{seat + 1}", ""))) for seat in seats]


def _tidied(name: str) -> str:
    return printable(name[:LONGEST_NAME]).strip()
