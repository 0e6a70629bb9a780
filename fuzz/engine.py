"""One target under atheris, in a process of its own: `python -m fuzz.engine OPTIONS_JSON`.

It carries on after a finding, and keeps the first input of each kind.
"""

import json
import os
import sys
import time
import traceback
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random

from fuzz.mutation import mutated
from fuzz.target import Target
from fuzz.targets import target_named

_LONGEST_INPUT = 20_000
#: libFuzzer ends a run that hangs. It counts wall time, so it allows for a busy machine.
_HANG_FACTOR = 40


@dataclass(frozen=True)
class Run:
    name: str
    folder: str
    seed: int
    #: Processor seconds in all, and for one input.
    seconds: float
    input_seconds: float
    megabytes: int

    def path(self, name: str) -> Path:
        return Path(self.folder, self.name, name)


@dataclass
class Tally:
    values: int = 0
    refusals: int = 0
    inputs: int = 0
    slowest: float = 0
    megabytes: int = 0
    #: What went wrong, and the file that holds the input.
    findings: dict[str, str] = field(default_factory=dict)


class Trials:
    """Runs inputs and keeps the tally, until the time is up."""

    def __init__(self, run: Run, target: Target) -> None:
        self._run, self._target = run, target
        self._tally = Tally()
        self._end = time.process_time() + run.seconds

    def try_one(self, data: bytes) -> None:
        tally, start = self._tally, time.process_time()
        tally.inputs += 1
        try:
            is_value = self._target.accepts(data)
            tally.values += is_value
            tally.refusals += not is_value
        except Exception as error:
            self._keep(_kind_of(error), data)
        now = time.process_time()
        if now - start > tally.slowest:
            tally.slowest = now - start
            self._run.path("slowest").write_bytes(data)
            if tally.slowest > self._run.input_seconds:
                tally.findings["too slow"] = str(self._run.path("slowest"))
                self._save()
        if now > self._end:
            tally.megabytes = _peak_megabytes()
            self._save()
            # libFuzzer can stop only by wall time, and takes sys.exit for a crash.
            os._exit(0)

    def _keep(self, kind: str, data: bytes) -> None:
        findings = self._tally.findings
        if kind not in findings:
            path = self._run.path(f"finding-{self._tally.inputs}")
            path.write_bytes(data)
            findings[kind] = str(path)
            self._save()

    def _save(self) -> None:
        self._run.path("tally.json").write_text(json.dumps(asdict(self._tally)))


def _peak_megabytes() -> int:
    import resource  # Windows has none, and the tests import this module there.

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def _kind_of(error: Exception) -> str:
    """The error's type and the line that raised it."""
    # The driver passes on the app's crash report, which ends in the real error.
    report = str(error) if "Traceback" in str(error) else "".join(traceback.format_exception(error))
    lines = report.splitlines()
    place = max(at for at, line in enumerate(lines) if line.startswith("  File "))
    name = next(line for line in lines[place:] if not line.startswith(" ")).partition(":")[0]
    return f"{name} at {lines[place].strip().removeprefix('File ')}"


def fuzz(run: Run) -> None:
    import atheris

    corpus = run.path("corpus")
    with atheris.instrument_imports(include=["swapsolve"]):
        target = target_named(run.name)
        # Screens and banks load on first use: that is instrumented, and is not timed.
        for seed in corpus.glob("seed-*"):
            target.accepts(seed.read_bytes())

    def mutate(data: bytes, size: int, seed: int) -> bytes:
        random = Random(seed)
        # Changing bytes at random mostly breaks JSON, and so gets no further than its reader.
        if random.random() < (0.1 if data.startswith(b"{") else 0.6):
            return atheris.Mutate(data, size)
        return mutated(data, random)[:size]

    flags = {
        "seed": run.seed,
        "max_len": _LONGEST_INPUT,
        "len_control": 0,
        "mutate_depth": 3,
        "timeout": round(run.input_seconds * _HANG_FACTOR),
        "rss_limit_mb": run.megabytes,
        "artifact_prefix": run.path("fatal-"),
    }
    arguments = [run.name, str(corpus), *(f"-{name}={value}" for name, value in flags.items())]
    atheris.Setup(arguments, Trials(run, target).try_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    fuzz(Run(**json.loads(sys.argv[1])))
