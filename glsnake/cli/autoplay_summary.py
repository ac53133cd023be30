"""What the games of ``glsnake autoplay`` came to, as JSON and as text."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from glsnake.cli.trial import OUTCOMES, Trial


def row_of(trial: Trial) -> dict[str, Any]:
    return {
        "seed": trial.seed,
        "outcome": trial.outcome,
        "ticks": trial.ticks,
        "length": trial.length,
        "score": trial.score,
        "drawn": trial.is_draw,
    }


def summarise(games: list[dict[str, Any]], think_times: Counter[int]) -> dict[str, Any]:
    """The report that ``--json`` prints. `think_times` counts moves by their microseconds."""
    outcomes = Counter(game["outcome"] for game in games)
    total_time = sum(time * moves for time, moves in think_times.items())
    return {
        "games": games,
        **{outcome: outcomes[outcome] for outcome in OUTCOMES},
        "drawn": sum(game["drawn"] for game in games),
        "ticks_to_win": _estimate([game["ticks"] for game in games if game["outcome"] == "won"]),
        "length": _estimate([game["length"] for game in games]),
        "score": _estimate([game["score"] for game in games]),
        "ms_per_move": {
            "mean": round(total_time / think_times.total() / 1000, 4),
            "p99": _percentile(think_times, 99) / 1000,
            "max": max(think_times) / 1000,
        },
    }


def as_text(report: dict[str, Any]) -> str:
    won, drawn, stalled = report["won"], report["drawn"], report["stalled"]
    others = f"{drawn} drawn, {report['lost'] - drawn} lost" if drawn else f"{report['lost']} lost"
    lines = [f"{won} of {len(report['games'])} won, {others}, {stalled} stalled"]
    labels = {"ticks_to_win": "Ticks to win", "score": "Score", "length": "Final length"}
    for key, label in labels.items():
        mean, error = report[key]["mean"], report[key]["standard_error"]
        if mean is not None:
            spread = "" if error is None else f", standard error {error:,.1f}"
            lines.append(f"{label}: mean {mean:,.1f}{spread}")
    times = report["ms_per_move"]
    lines.append(
        f"Time per move: mean {times['mean']:.3f} ms, "
        f"99% within {times['p99']:.2f} ms, slowest {times['max']:.2f} ms"
    )
    return "\n".join(lines)


def _estimate(values: Sequence[int]) -> dict[str, float | None]:
    """The mean needs one value, and its standard error needs two."""
    mean = round(fmean(values), 2) if values else None
    error = round(stdev(values) / sqrt(len(values)), 2) if len(values) > 1 else None
    return {"mean": mean, "standard_error": error}


def _percentile(counts: Counter[int], percent: int) -> int:
    """The least value that so many percent of those counted do not exceed."""
    needed, seen = counts.total() * percent / 100, 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= needed:
            break
    return value
