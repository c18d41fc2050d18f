"""Runs a command as a whole process, and says what it took."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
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


def run(
    command: Sequence[str], boards: Path = Path(os.devnull), limit_is_fine: bool = False
) -> Run:
    """Gives the command `boards` as its standard input; exits if it fails."""
    with boards.open() as source, tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read()
    if process.returncode not in ((0, 3) if limit_is_fine else (0,)):
        sys.exit(f"{' '.join(command)} exited with {process.returncode}\n{text[-1000:]}")
    peak_unit = 1 if sys.platform == "darwin" else 1024
    return Run(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * peak_unit, text)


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
