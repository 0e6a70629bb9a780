"""Fuzz each parser with atheris. Every input must give a value or a refusal, quickly."""

import argparse
import json
import random
import shutil
import subprocess
import sys
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

from fuzz.engine import Run, Tally
from fuzz.targets import NAMES, target_named

_ROOT = Path(__file__).parents[1]


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m fuzz", description=__doc__)
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help=f"{', '.join(NAMES)} (default: all)")
    add("--seconds", type=float, default=20, help="processor time for each target (default: 20)")
    add("--input-seconds", type=float, default=2, help="the most for one input (default: 2)")
    add("--megabytes", type=int, default=512, help="the most memory (default: 512)")
    add("--seed", type=int, default=random.randrange(1, 10**6), help="(default: a fresh one)")
    add("--folder", type=Path, default=_ROOT / ".cache/fuzz", help="for inputs and logs")
    add("--replay", type=Path, metavar="FILE", help="run one target on this input alone")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(NAMES):
        parser.error(f"no such target: {', '.join(sorted(unknown))}")
    if options.replay and len(options.targets) != 1:
        parser.error("--replay needs exactly one target")
    if not options.replay and find_spec("atheris") is None:
        parser.error("atheris is missing. On Linux, run: pip install -e '.[dev,fuzz]'")
    return options


def _fuzzed(run: Run) -> Tally:
    shutil.rmtree(run.path("corpus"), ignore_errors=True)
    run.path("corpus").mkdir(parents=True)
    for number, seed in enumerate(target_named(run.name).seeds()):
        run.path(f"corpus/seed-{number}").write_bytes(seed)
    tally_file, log_file = run.path("tally.json"), run.path("log.txt")
    tally_file.write_text("{}")
    command = [sys.executable, "-m", "fuzz.engine", json.dumps(asdict(run))]
    with log_file.open("wb") as log:
        ended = subprocess.run(command, cwd=_ROOT, stdout=log, stderr=log, check=False)
    tally = Tally(**json.loads(tally_file.read_text()))
    if ended.returncode:
        tally.findings["it hung, ran out of memory or could not start"] = str(log_file)
    return tally


def main() -> int:
    options = _options()
    if options.replay:
        target_named(options.targets[0]).run(options.replay.read_bytes())
        return 0
    limits = options.seconds, options.input_seconds, options.megabytes
    print(f"Seed {options.seed}, {options.seconds:g} s of processor time for each target.\n")
    print("| target | inputs | values | refusals | slowest, ms | peak, MB | findings |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    findings = []
    for name in options.targets or NAMES:
        tally = _fuzzed(Run(name, str(options.folder.resolve()), options.seed, *limits))
        counts = tally.inputs, tally.values, tally.refusals, round(tally.slowest * 1000)
        cells = (f"{number:,}" for number in (*counts, tally.megabytes, len(tally.findings)))
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
        findings += [f"- {name}: {kind}: {path}" for kind, path in tally.findings.items()]
    print("", *findings, sep="\n")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
