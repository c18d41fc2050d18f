"""Runs a command as a whole process, and says what it took."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Dict, List, Sequence

Answer = Dict[str, Any]


@dataclass
class Run:
    wall: float
    cpu: float
    peak_bytes: int
    output: str

    def answers(self) -> List[Answer]:
        return [json.loads(line) for line in self.output.splitlines()]


# A child's peak memory starts from its parent's, so a small process of its own starts the command.
TIMER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as file:
    print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=file)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run(command: Sequence[str], boards: Path = Path(os.devnull)) -> Run:
    """Gives the command `boards` as its standard input; exits if it fails."""
    with boards.open() as source, tempfile.NamedTemporaryFile("w+") as figures:
        with tempfile.TemporaryFile("w+") as output:
            timed = [sys.executable, "-S", "-c", TIMER, figures.name, *command]
            status = subprocess.call(timed, stdin=source, stdout=output)
            output.seek(0)
            text = output.read()
        if status:
            sys.exit(f"{' '.join(command)} exited with {status}\n{text[-1000:]}")
        wall, cpu, peak = figures.read().split()
    return Run(float(wall), float(cpu), int(peak) * (1 if sys.platform == "darwin" else 1024), text)


def alternate(contestants: Dict[str, Callable[[], Run]], rounds: int) -> Dict[str, List[Run]]:
    """Takes turns, so that a machine's slow spells fall on all alike."""
    runs: Dict[str, List[Run]] = {name: [] for name in contestants}
    for _ in range(rounds):
        for name, contestant in contestants.items():
            runs[name].append(contestant())
    return runs


def median_ratio(slow: List[float], fast: List[float]) -> float:
    """Of times taken in the same round."""
    return statistics.median(a / b for a, b in zip(slow, fast))
