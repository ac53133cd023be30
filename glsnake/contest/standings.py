"""The table of a contest, counted up as its rounds come in."""

from dataclasses import dataclass

from glsnake.contest.referee import Fault, Round, kind_of_fault


@dataclass
class Standing:
    """One bot's row. A round with a fault is among the lost."""

    bot: str
    name: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    faults: int = 0

    @property
    def points(self) -> int:
        return 2 * self.won + self.drawn


@dataclass
class Complaint:
    """One bot's faults of one kind, and the first of them."""

    played: Round
    fault: Fault
    rounds: int = 0


class Standings:
    """What it says does not depend on the order in which rounds are added."""

    def __init__(self, specs: list[str], names: list[str]) -> None:
        self._rows = [Standing(spec, name) for spec, name in zip(specs, names, strict=True)]
        self._complaints: dict[tuple[int, str], Complaint] = {}
        self.rounds = 0

    def add(self, played: Round) -> None:
        self.rounds += 1
        for bot in played.fixture.bots:
            row = self._rows[bot]
            if bot == played.winner:
                row.won += 1
            elif played.winner is None and not played.faults:
                row.drawn += 1
            else:
                row.lost += 1
        for fault in played.faults:
            self._rows[fault.bot].faults += 1
            key = fault.bot, kind_of_fault(fault.what)
            complaint = self._complaints.setdefault(key, Complaint(played, fault))
            complaint.rounds += 1
            if played.fixture < complaint.played.fixture:
                complaint.played, complaint.fault = played, fault

    def best_first(self) -> list[Standing]:
        return sorted(self._rows, key=lambda row: (-row.points, -row.won, row.faults))

    def complaints(self) -> list[Complaint]:
        return [self._complaints[key] for key in sorted(self._complaints)]
